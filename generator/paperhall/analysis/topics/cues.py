"""Where each topic's cue phrases occur in abstracts, titles and keywords.

Words are compared by form_of: stems would make one word of "general", "generation" and "generalization".
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from paperhall.analysis.topics.taxonomy import Taxonomy
from paperhall.language.arrays import Flags, Numbers
from paperhall.language.phrases import Matches, find_phrases
from paperhall.language.tokens import BREAK, Tokens, tokenise
from paperhall.language.words import Phrase, form_of, phrase_of

_MOST_HYPHENS = 3


class Cue(NamedTuple):
    topic: int
    text: str
    is_hint: bool = False


@dataclass(frozen=True, slots=True)
class CueHits:
    """Occurrences in order of position, the longest first. `matches.phrase` indexes `cues`."""

    cues: list[Cue]
    matches: Matches
    paper: Numbers
    topic: Numbers

    def where(self, chosen: Flags | Numbers) -> "CueHits":
        return CueHits(self.cues, self.matches.where(chosen), self.paper[chosen], self.topic[chosen])


def find_cues(texts: Tokens, taxonomy: Taxonomy, any_case: bool = False) -> CueHits:
    """A cue in capitals, such as SAT, does not match a lower-case word unless `any_case` is set."""
    cues, exceptions = [], []
    topics_sought = taxonomy.topics if len(texts) else ()  # bare abstracts have no titles or keywords to search
    for number, topic in enumerate(topics_sought):
        cues += [Cue(number, text) for text in topic.cues]
        hints = (*taxonomy.hints.get(topic.slug, ()), *taxonomy.related.get(topic.slug, ()))
        cues += [Cue(number, text, is_hint=True) for text in hints if text not in topic.cues]
        exceptions += [Cue(number, text) for text in taxonomy.exceptions.get(topic.slug, ())]
    sought = cues + exceptions
    spellings = [(number, phrase) for number, cue in enumerate(sought) for phrase in spellings_of(cue.text)]
    found = find_phrases(texts.form_at, texts.form_numbers, [phrase for _, phrase in spellings])
    found = Matches(np.array([number for number, _ in spellings], np.int64)[found.phrase], found.start, found.length)
    if not any_case:
        is_acronym = np.array([cue.text.isalpha() and cue.text.isupper() for cue in sought], bool)
        is_lower = np.array([word.islower() for word in texts.words], bool)
        found = found.where(~(is_acronym[found.phrase] & is_lower[texts.word_at[found.start]]))
    topics = np.array([cue.topic for cue in sought], np.int64)[found.phrase]
    hits = CueHits(cues, found, texts.text_at[found.start], topics)
    return hits.where(_outermost(found, topics, len(texts.form_at)) & (found.phrase < len(cues)))


def find_cues_in_labels(labels: Sequence[str], taxonomy: Taxonomy) -> CueHits:
    """The same for titles and keywords. Here case is ignored, and a hint counts only as a whole keyword."""
    texts = tokenise(labels, form_of)
    hits = find_cues(texts, replace(taxonomy, related={}), any_case=True)
    start, length = hits.matches.start, hits.matches.length
    is_whole = (texts.form_at[start - 1] == BREAK) & (texts.form_at[start + length] == BREAK)
    is_hint = np.array([cue.is_hint for cue in hits.cues], bool)[hits.matches.phrase]
    return hits.where(is_whole | ~is_hint)


def in_context(texts: Tokens, taxonomy: Taxonomy) -> Flags:
    """Texts by topics: false where a text has none of the phrases that a topic needs."""
    needs = [taxonomy.needs.get(topic.slug, ()) for topic in taxonomy.topics]
    sought = [(topic, phrase) for topic, own in enumerate(needs) for text in own for phrase in spellings_of(text)]
    found = find_phrases(texts.form_at, texts.form_numbers, [phrase for _, phrase in sought])
    is_met = np.tile([not own for own in needs], (len(texts), 1))
    is_met[texts.text_at[found.start], np.array([topic for topic, _ in sought], np.int64)[found.phrase]] = True
    return is_met


@cache
def spellings_of(cue: str) -> tuple[Phrase, ...]:
    """A cue with each of its hyphens kept or closed up: "fine-tuning" is also "finetuning"."""
    first, *rest = cue.split("-", _MOST_HYPHENS)
    joined = (first + "".join(parts) for parts in product(*((" " + part, part) for part in rest)))
    return tuple(sorted(set(map(phrase_of, joined)) - {()}))


def _outermost(found: Matches, topics: Numbers, text_length: int) -> Flags:
    """Which matches lie inside no other match for the same topic, be that a cue or an exception."""
    order = np.argsort(topics, kind="stable")
    ends = (topics * text_length + found.start + found.length)[order]
    outermost = np.ones(len(ends), bool)
    outermost[order[1:]] = ends[1:] > np.maximum.accumulate(ends)[:-1]
    return outermost
