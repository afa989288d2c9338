"""The titles that an English abstract could have: whole phrases, alone or joined by "for"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from paperhall.analysis.titles import lexicon
from paperhall.analysis.titles import word_classes as wc
from paperhall.analysis.titles.method_names import MethodName
from paperhall.analysis.titles.parts_of_speech import TaggedSentence, tag_sentence
from paperhall.analysis.titles.phrase_roles import (
    OFFERS,
    TitlePhrase,
    phrase_at,
    phrases_about,
    phrases_in,
    topics_in,
)
from paperhall.analysis.titles.title_words import TermChances, terms_in

ENOUGH_WORDS = 13
_FEWEST_TERMS = 3  # besides the name
_ENOUGH_WITHOUT_TOPIC = 6  # terms
_OTHER_CLAIMS_READ = 2
_BARE_THING = wc.grammar_rule("ARTICLE? [CONTENT LISTING]+", "[a fast and sparse router] for logs")

_CLAIMS = frozenset({"offered", "studied", "question", "finding", "action"})
_MENTIONS = frozenset({"subject", "object", "statement"})


@dataclass(slots=True)
class EnglishAbstract:
    abstract: str
    sentences: Sequence[str]
    name: MethodName | None
    claim: int  # a sentence number
    chances: TermChances


@dataclass(slots=True)
class TitleCandidate:
    phrase: TitlePhrase
    topic: TitlePhrase | None  # follows the phrase after "for"
    place: str  # which sentence the phrase is from
    terms: set[str]  # the name's left out
    is_telling: bool  # it has one of the paper's strongest terms, and more to say than that one
    overlap: float = 0.0  # expected, with the real title
    promise: float = 0.0  # the overlap and the set preferences together


def candidates_of(reading: EnglishAbstract) -> list[list[TitleCandidate]]:
    """The telling candidates, then all, in case none of those can be written out. A list may be empty."""
    return _CandidateMaker(reading).candidates()


class _CandidateMaker:
    def __init__(self, reading: EnglishAbstract) -> None:
        self.reading = reading
        self.name = reading.name
        self.idle_terms = lexicon.PUFFERY.union(terms_in(self.name.text.split())) if self.name else lexicon.PUFFERY
        self.main = self.name.sentence if self.name else reading.claim
        self.tagged_so_far: dict[int, TaggedSentence] = {}

    def candidates(self) -> list[list[TitleCandidate]]:
        """Other sentences are read only when the main one offers nothing that would do."""
        claims = self._claims(self.main)
        winners = _having(_FEWEST_TERMS + 1, _telling(self._as_candidates(filter(_says_it_all, claims), "main")))
        if winners:
            return [[max(winners, key=lambda candidate: len(candidate.terms))]]
        candidates = self._as_candidates(claims, "main")
        if (
            self.name
            and " " in self.name.long_form
            and all(candidate.phrase.role != "long form" for candidate in candidates)
        ):
            candidates += self._as_candidates([_as_phrase(self.name.long_form)], "main")
        things = list(filter(_is_bare_offer, candidates))
        if aimless := _without_purpose(things, candidates):
            candidates += _joined(aimless, self._topics())
        if things and not _telling(candidates):
            candidates += _joined(things, _telling(self._topics(in_any_place=True)))
        if not self._will_do(_telling(candidates)):
            candidates += self._from_elsewhere(has_claim=self._will_do(candidates))
        full = _having(_FEWEST_TERMS, candidates)
        telling = [candidate for candidate in _telling(full) if candidate.phrase.role != "topic"]
        return [telling, full or _having(_FEWEST_TERMS - 1, candidates)]

    def _will_do(self, candidates: list[TitleCandidate]) -> bool:
        if self.name:
            return bool(_having(_FEWEST_TERMS, candidates))
        return any(candidate.phrase.role != "action" for candidate in _having(_FEWEST_TERMS + 1, candidates))

    def _from_elsewhere(self, has_claim: bool) -> list[TitleCandidate]:
        """The next claim that will do. Failing any claim, what the abstract only mentions."""
        candidates = []
        for number in self._other_claims()[:_OTHER_CLAIMS_READ]:
            candidates += self._as_candidates(self._claims(number), "other")
            if self._will_do(_telling(candidates)):
                return candidates
        if has_claim:
            return candidates
        if not self.name:
            candidates += self._mentions(reads_middle=not self._will_do(candidates))
        return candidates + self._topics()

    def _mentions(self, reads_middle: bool) -> list[TitleCandidate]:
        """The middle of the abstract is read only until it gives a telling phrase."""
        count = len(self.reading.sentences)
        places = {count - 1: "last", 0: "first", self.main: "main"}
        candidates: list[TitleCandidate] = []
        for number in dict.fromkeys([*places, *range(count)]):
            if number not in places and (_telling(candidates) or not reads_middle):
                break
            # A first sentence states what was known before, unless it is nearly all there is.
            roles = _MENTIONS if (number and number in places) or count < 3 else _MENTIONS - {"statement"}
            phrases = phrases_in(self._tagged(number), roles | {"finding"})
            candidates += self._as_candidates(phrases, places.get(number, "other"))
        return candidates

    def _other_claims(self) -> list[int]:
        others = [(number, text) for number, text in enumerate(self.reading.sentences) if number != self.main]
        if self.name:
            return [number for number, text in others if number == self.reading.claim or self.name.text in text]
        return [number for number, text in others if " we " in text or text.startswith(("We ", "Our ", "This "))]

    def _claims(self, number: int) -> list[TitlePhrase]:
        if self.name:
            return phrases_about(self._tagged(number), self.name.text, self.name.long_form, number == self.main)
        return phrases_in(self._tagged(number), _CLAIMS)

    def _topics(self, in_any_place: bool = False) -> list[TitleCandidate]:
        topics = topics_in(self._tagged(0), self.reading.abstract, in_any_place)
        if self.main:
            topics += topics_in(self._tagged(self.main), self.reading.abstract, in_any_place)
        return self._as_candidates(
            [topic for topic in topics if not self.name or self.name.text not in topic.words], "topic"
        )

    def _tagged(self, number: int) -> TaggedSentence:
        if number not in self.tagged_so_far:
            self.tagged_so_far[number] = tag_sentence(self.reading.sentences[number])
        return self.tagged_so_far[number]

    def _as_candidates(self, phrases: Iterable[TitlePhrase], place: str) -> list[TitleCandidate]:
        candidates = []
        for phrase in phrases:
            terms = terms_in(phrase.lower) - self.idle_terms
            own = terms - lexicon.EMPTY_TERMS
            is_telling = len(own) + bool(self.name) > 1 and self.reading.chances.has_strong(own)
            candidates.append(TitleCandidate(phrase, None, place, terms, is_telling))
        return candidates


def _telling(candidates: list[TitleCandidate]) -> list[TitleCandidate]:
    return [candidate for candidate in candidates if candidate.is_telling]


def _having(fewest_terms: int, candidates: list[TitleCandidate]) -> list[TitleCandidate]:
    return [candidate for candidate in candidates if len(candidate.terms) >= fewest_terms]


def _as_phrase(long_form: str) -> TitlePhrase:
    """A long form that stands in brackets, where no other phrase is looked for."""
    words = long_form.split()
    nouns = TaggedSentence(words, [*long_form.lower().split(), "."], wc.NOUN * len(words) + wc.END)
    return phrase_at(nouns, 0, len(words), "long form")


def _says_it_all(phrase: TitlePhrase) -> bool:
    """As "a sparse router for log analysis" does: what is offered, and what for. Stopping here saves time."""
    return "for" in phrase.lower and phrase.role in OFFERS and len(phrase.lower) <= ENOUGH_WORDS


def _is_bare_offer(candidate: TitleCandidate) -> bool:
    phrase = candidate.phrase
    is_short = phrase.role in OFFERS and len(candidate.terms) < _ENOUGH_WITHOUT_TOPIC
    return is_short and bool(_BARE_THING.fullmatch(phrase.sentence.tags, phrase.start, phrase.end))


def _without_purpose(things: list[TitleCandidate], candidates: list[TitleCandidate]) -> list[TitleCandidate]:
    """The things that no longer candidate goes on from, to say what they are for."""
    says_what_for = {candidate.phrase.start for candidate in candidates if "for" in candidate.phrase.lower}
    return [thing for thing in things if thing.phrase.start not in says_what_for]


def _joined(things: list[TitleCandidate], topics: list[TitleCandidate]) -> list[TitleCandidate]:
    """What the paper offers, then "for", then what the abstract is about."""
    return [
        TitleCandidate(
            thing.phrase, topic.phrase, thing.place, thing.terms | topic.terms, thing.is_telling or topic.is_telling
        )
        for thing in things
        for topic in topics
        if thing.terms.isdisjoint(topic.terms)
    ]
