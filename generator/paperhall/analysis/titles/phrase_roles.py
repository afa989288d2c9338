"""The whole phrases of a tagged sentence that could stand as a title."""

import re
from collections.abc import Container
from dataclasses import dataclass

from paperhall.analysis.titles import lexicon
from paperhall.analysis.titles import word_classes as wc
from paperhall.analysis.titles.parts_of_speech import TaggedSentence
from paperhall.analysis.titles.phrase_endings import clause_ends, phrase_ends

Role = str  # a key of ROLES
# What each role adds to a candidate's score, and a phrase in that role. Word overlap cannot tell what a paper does from
# what it only mentions, so these are set, not learned.
ROLES = {
    "described": (0.04, "Heron, [a router for logs]"),
    "offered": (0.03, "We propose [a router for logs]"),
    "studied": (0.03, "We study [the routing of logs]"),
    "long form": (0.02, "We propose [Sparse Log Routing] (SLR)"),
    "question": (0.02, "We ask [why routers lose logs]"),
    "finding": (0.01, "We show that [routers lose logs]"),
    "statement": (0.0, "[Routers lose logs]"),
    "action": (-0.01, "A tool for [reading long logs]"),
    "predicate": (-0.02, "Heron, which [compresses logs]"),
    "subject": (-0.02, "[The routing of logs] is hard"),
    "object": (-0.04, "A tool for [the routing of logs]"),
    "topic": (-0.06, "A tool for [log analysis]"),
}
OFFERS: tuple[Role, ...] = ("described", "offered", "long form")
Openings = dict[int, Role]  # by the number of the first word

_PHRASE_START = (
    "(?<![HEAD ADJECTIVE NUMBER ADVERB OPENER POINTER AUXILIARY LISTING BLOCKED])"
    " (?=[ARTICLE PARTICIPLE NUMBER] CONTENT | [HEAD ADJECTIVE QUESTION] | ADVERB ADJECTIVE"
    " | VERB_ING [ARTICLE HEAD ADJECTIVE PARTICIPLE] | (?<=THAT) ADVERB [ADVERB NOUN PLURAL])"
)
_START = wc.grammar_rule(_PHRASE_START, "a tool for []long logs")
_CLAIM_START = wc.grammar_rule(  # rarely after a preposition
    "(?:(?<![LINK BE NUMBER ASIDE]) | (?=[VERB_ING QUESTION]))" + _PHRASE_START, "we propose []a router"
)
_TOPIC = wc.grammar_rule(
    "[NOUN ADJECTIVE ING_NOUN] (?<![HEAD ADJECTIVE PARTICIPLE NUMBER ADVERB OPENER LISTING BLOCKED] .)"
    " [NOUN ADJECTIVE PARTICIPLE ING_NOUN]* HEAD (?=[END PAUSE LINK THAT FINITE ADVERB])",
    "errors in [depth estimation] are common",
)
_DESCRIPTION = wc.grammar_rule(
    "(?:[PAUSE LIST_COMMA]+ | COMMA? THAT? BE) (?=ARTICLE) | ASIDE (?=[ADJECTIVE NOUN PARTICIPLE]) | (?=A_AN)",
    "Heron[, which is] a router",
)
_PREDICATE = wc.grammar_rule("(?:COMMA? THAT)? ADVERB* (?=VERB_S)", "Heron[, which] compresses logs")
_LABEL_BEFORE_NAME = wc.text_rule(
    r"(?:[,:—–-] )?(?:which |that )?(?:we |is )?(?:call|name|term|dub|coin|denot|refer)[a-z]*(?: to)?(?: as)?"
    r"(?: the)?$|[,:—–-](?: the)?$",
    "a router , which we call",
)
_IN_RELATIVE_CLAUSE = wc.grammar_rule("THAT [^PAUSE WE]* $", "a tool [that can]")
_ARTICLE = wc.grammar_rule("ARTICLE [ADJECTIVE PARTICIPLE ADVERB LISTING]* $", "we propose [a fast and sparse]")
_PASSIVE = wc.grammar_rule("BE ADVERB* PARTICIPLE", "a router [is newly introduced]")
_GOES_ON_AFTER_NAME = wc.grammar_rule("[PAUSE LIST_COMMA] [LINK THAT PARTICIPLE]", "a router, Heron[, for] logs")
_BEFORE_SUBJECT = wc.grammar_rule("(?:[LINK ADVERB] [^COMMA]* COMMA)? $", "[in practice,] routers fail")
_BEFORE_OBJECT = wc.grammar_rule("[PREPOSITION VERB VERB_S VERB_ING]", "a tool [for] logs")
_BEFORE_AN_ACTION = lexicon.word_set(". at by for of on to propose proposed proposes")
_PUT_FORWARD = lexicon.word_set("described developed introduced presented proposed")
_TELLS_NOTHING = lexicon.word_set(
    "achieves attains comprises consists contains delivers demonstrates exhibits involves outperforms shows surpasses"
)
_BEFORE_A_SETTING = lexicon.STUDYING_VERBS | {".", "for", "in", "of"}
_WHOLE_FIELDS = (["machine", "learning"], ["deep", "learning"])
_AMOUNTS = lexicon.word_set("many more multiple numerous several various")


@dataclass(slots=True)
class TitlePhrase:
    sentence: TaggedSentence
    start: int
    end: int
    role: Role
    lower: list[str]

    @property
    def words(self) -> list[str]:
        return self.sentence.words[self.start : self.end]

    @property
    def word_before(self) -> str:
        return self.sentence.lower[self.start - 1]


def phrase_at(sentence: TaggedSentence, start: int, end: int, role: Role) -> TitlePhrase:
    return TitlePhrase(sentence, start, end, role, sentence.lower[start:end])


def phrases_in(sentence: TaggedSentence, roles: Container[Role]) -> list[TitlePhrase]:
    phrases = _phrases_from(sentence, _openings(sentence, roles))
    if "statement" in roles:
        phrases += _phrases_from(sentence, {0: "statement"})
    return phrases


def phrases_about(sentence: TaggedSentence, name: str, long_form: str, is_naming: bool) -> list[TitlePhrase]:
    """What the sentence says of the named thing. No phrase holds `name`, which is going to lead the title."""
    sentence, pointed_to = _around_name(sentence, name, long_form)
    phrases = _phrases_from(sentence, pointed_to)
    if not any(phrase.role in OFFERS and len(phrase.lower) > 2 for phrase in phrases):
        named_at = min([p.start for p in phrases if p.role in OFFERS], default=len(sentence.words)) if is_naming else 0
        openings = {
            start: role
            for start, role in _openings(sentence, ("offered", "action")).items()
            if _belongs_to_name(sentence, start, role, named_at)
        }
        phrases += _phrases_from(sentence, openings)
    return [phrase for phrase in phrases if name not in phrase.words]


def _belongs_to_name(sentence: TaggedSentence, start: int, role: Role, named_at: int) -> bool:
    if role == "action":
        return sentence.lower[start - 1] in ("for", "by")
    # What the abstract offers after the name, or elsewhere, is not the thing named.
    return start + (sentence.tags[start] == wc.THE) < named_at


def _openings(sentence: TaggedSentence, roles: Container[Role]) -> Openings:
    starts = map(re.Match.start, (_START if "object" in roles else _CLAIM_START).finditer(sentence.tags))
    return {start: role for start in starts if (role := _role(sentence, start)) and role in roles}


def _phrases_from(sentence: TaggedSentence, openings: Openings) -> list[TitlePhrase]:
    phrases = []
    for start, role in openings.items():
        if role in ("question", "finding", "statement"):
            ends = clause_ends(sentence, start)
        else:
            ends = phrase_ends(sentence, start, is_object=role == "object")
        phrases += [phrase_at(sentence, start, end, role) for end in ends]
    return phrases


def topics_in(sentence: TaggedSentence, abstract: str, in_any_place: bool = False) -> list[TitlePhrase]:
    """Short noun phrases that may say what the work is for."""
    topics = []
    lower = sentence.lower
    for topic in _TOPIC.finditer(sentence.tags):
        start, end = topic.span()
        while start < end and lower[start] in lexicon.VAGUE_WORDS:
            start += 1
        if end - start < 2 or lower[end] in ("of", "models") or lower[end - 1] in lexicon.OPEN_NOUNS:
            continue
        if (words := lower[start:end]) in _WHOLE_FIELDS or not lexicon.VAGUE_WORDS.isdisjoint(words):
            continue
        if in_any_place or _is_topic(sentence, words, topic.start() - 1, abstract):
            topics.append(phrase_at(sentence, start, end, "topic"))
    return topics


def _is_topic(sentence: TaggedSentence, words: list[str], before: int, abstract: str) -> bool:
    """A setting, a task at hand, or what the abstract keeps coming back to."""
    word_before = sentence.lower[before]
    return (
        word_before in _BEFORE_A_SETTING
        or (sentence.tags[before] in wc.VERB + wc.VERB_S + wc.TO and is_task(words[-1]))
        or abstract.count(" ".join(words)) > 2
    )


def is_task(noun: str) -> bool:
    """Whether the noun looks like the name of an activity, as "alignment" does."""
    return noun.endswith(
        ("ion", "ing", "ment", "sis", "nce", "ery", "trol", "val", "sign", "search", "tasks", "problems")
    )


def _around_name(sentence: TaggedSentence, name: str, long_form: str) -> tuple[TaggedSentence, Openings]:
    """The sentence with the name cut out or blocked, and the phrases that the name points to."""
    opening: Openings = {}
    short, spelled_out = _find(sentence, name), _find(sentence, long_form)
    if spelled_out:
        sentence = _retagged(sentence, *spelled_out, wc.NOUN)
        opening[_with_article(sentence, *spelled_out)] = "long form"
    if not (spans := [span for span in (short, spelled_out) if span]):
        return sentence, opening
    for _, end in spans:
        if description := _DESCRIPTION.match(sentence.tags, end):
            opening[description.end()] = "described"
    if not short:
        return sentence, opening
    start, end = short
    if not opening and sentence.tags[(cut := _label_start(sentence, start)) - 1] in wc.HEAD:
        # "a router, called Heron, for logs" reads on as "a router for logs"
        end += bool(_GOES_ON_AFTER_NAME.match(sentence.tags, end))
        return _without(sentence, cut, end), opening
    predicate = _PREDICATE.match(sentence.tags, end)
    if predicate and sentence.lower[predicate.end()] not in _TELLS_NOTHING:
        opening[predicate.end()] = "predicate"
    return _retagged(sentence, start, end, wc.BLOCKED), opening


def _with_article(sentence: TaggedSentence, start: int, end: int) -> int:
    """Where a long form begins: "a sparse routing (SR) model" needs its article, unlike "Sparse Routing"."""
    article = _ARTICLE.search(sentence.tags, 0, start)
    is_plain = article and article[0][0] == wc.A_AN and sentence.words[end - 1].islower()
    return article.start() if article and (is_plain or sentence.tags[end] == wc.NOUN) else start


def _label_start(sentence: TaggedSentence, name_start: int) -> int:
    """Where wording such as ", which we call" begins."""
    label = _LABEL_BEFORE_NAME.search(" ".join(sentence.lower[max(0, name_start - 5) : name_start]))
    return name_start - len(label[0].split()) if label else name_start


def _find(sentence: TaggedSentence, text: str) -> tuple[int, int] | None:
    words = text.split()
    if words and words[0] in sentence.words:
        for start in range(sentence.words.index(words[0]), len(sentence.words)):
            if sentence.words[start : start + len(words)] == words:
                return start, start + len(words)
    return None


def _without(sentence: TaggedSentence, start: int, end: int) -> TaggedSentence:
    words, lower, tags = sentence.words, sentence.lower, sentence.tags
    return TaggedSentence(words[:start] + words[end:], lower[:start] + lower[end:], tags[:start] + tags[end:])


def _retagged(sentence: TaggedSentence, start: int, end: int, tag: str) -> TaggedSentence:
    tags = sentence.tags[:start] + tag * (end - start) + sentence.tags[end:]
    return TaggedSentence(sentence.words, sentence.lower, tags)


def _role(sentence: TaggedSentence, start: int) -> Role | None:
    tags, lower = sentence.tags, sentence.lower
    before, tag_before = lower[start - 1], tags[start - 1]
    if tags[start] == wc.QUESTION:
        return "question" if tag_before in wc.VERB_FORM + wc.PREPOSITION else None
    if tag_before == wc.THAT:
        return "finding" if lower[start - 2] in lexicon.FINDING_VERBS else None
    if tags[start] == wc.VERB_ING and before in _BEFORE_AN_ACTION:
        return "action"
    if tag_before in wc.VERB_FORM and before in lexicon.OFFERING_VERBS:
        return None if _IN_RELATIVE_CLAUSE.search(tags, 0, start - 1) else "offered"
    if before in lexicon.STUDYING_VERBS:  # "we test twelve routers" tells only what was tried
        return None if tags[start] == wc.NUMBER or lower[start] in _AMOUNTS else "studied"
    if _BEFORE_SUBJECT.match(tags, 0, start):
        passive = _PASSIVE.search(tags, start)
        verb = lower[passive.end() - 1] if passive else ""
        return "studied" if verb in lexicon.STUDYING_VERBS else "offered" if verb in _PUT_FORWARD else "subject"
    return "object" if _BEFORE_OBJECT.match(tag_before) else None
