"""How a paper mentions a topic's cues: how often, how early, and among which words."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from paperhall.analysis.topics.cues import CueHits
from paperhall.analysis.topics.taxonomy import Taxonomy
from paperhall.analysis.topics.term_vectors import OPENING_WORDS
from paperhall.language.arrays import Floats, Numbers
from paperhall.language.tokens import BREAK, Tokens

MEASURES = ("count", "opening", "first", "claimed", "several words", "capitalised", "text length")
_CLAIM_VERBS = ("propose", "introduce", "present", "study", "investigate", "develop")
_CLAIM_WORDS = 20  # how far a claim reaches after its verb
# Named groups of places around a cue: negative before its first word, positive after its last.
SURROUNDINGS = {"-1": [-1], "-2": [-2], "+1": [1], "+2": [2], "before": range(-8, -2)}


class FeatureBlock(NamedTuple):
    """Features of one kind. Values for the same row and column add up."""

    names: list[str]  # by column
    rows: Numbers
    columns: Numbers
    values: Floats


@dataclass(frozen=True, slots=True)
class CueMentions:
    """A row for each paper and each topic that it has a cue for."""

    paper: Numbers
    topic: Numbers
    measures: Floats  # a column for each of MEASURES
    blocks: list[FeatureBlock]  # the measures, then the topic, the cues used and the words around them


def describe_mentions(texts: Tokens, hits: CueHits, taxonomy: Taxonomy) -> CueMentions:
    keys = hits.paper.astype(np.int64) * len(taxonomy.topics) + hits.topic
    _, first_hits, rows, counts = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
    papers, topics = hits.paper[first_hits], hits.topic[first_hits]
    starts, lengths = hits.matches.start, hits.matches.length
    offsets = texts.offsets(starts)
    text_lengths = np.diff(texts.starts)[papers]
    is_capitalised = np.array([word[:1].isupper() and not word[:2].isupper() for word in texts.words])
    capitalised = is_capitalised[texts.word_at[starts]] & (texts.form_at[starts - 1] != BREAK)
    flags = [_words_since_claim(texts, starts) <= np.minimum(offsets, _CLAIM_WORDS), lengths > 1, capitalised]
    measures = np.column_stack(
        [
            np.log(counts),
            np.exp(offsets[first_hits] / -OPENING_WORDS),
            offsets[first_hits] / text_lengths,
            *(np.bincount(rows, flag, len(counts)) > 0 for flag in flags),
            np.log(text_lengths / 200),
        ]
    ).astype(np.float32)

    slugs = [topic.slug for topic in taxonomy.topics]
    cue_names = [f"cue {slugs[cue.topic]} {cue.text}" for cue in hits.cues]
    measure_rows, measure_columns = np.indices(measures.shape).reshape(2, -1)
    blocks = [
        FeatureBlock(list(MEASURES), measure_rows, measure_columns, measures.ravel()),
        FeatureBlock([f"topic {slug}" for slug in slugs], np.arange(len(counts)), topics, np.ones(len(counts))),
        FeatureBlock(cue_names, rows, hits.matches.phrase, 1 / counts[rows]),
    ]
    # The small value makes training shrink these many weights more than the others.
    values = (0.3 / np.sqrt(counts[rows])).astype(np.float32)
    begins, ends = texts.starts[hits.paper], texts.starts[hits.paper + 1]
    for group, steps in SURROUNDINGS.items():
        places = np.array([starts + step if step < 0 else starts + lengths - 1 + step for step in steps])
        forms = np.where((begins <= places) & (places < ends), texts.form_at.take(places, mode="clip"), BREAK).ravel()
        is_seen = np.bincount(forms) > 0
        names = [f"{group} {texts.forms[form]}" for form in np.flatnonzero(is_seen).tolist()]
        columns = (np.cumsum(is_seen) - 1)[forms]
        blocks.append(FeatureBlock(names, np.tile(rows, len(steps)), columns, np.tile(values, len(steps))))
    return CueMentions(papers, topics, measures, blocks)


def _words_since_claim(texts: Tokens, positions: Numbers) -> Numbers:
    is_verb = np.array([form in _CLAIM_VERBS for form in texts.forms])
    verbs = np.concatenate([[-_CLAIM_WORDS - 1], np.flatnonzero(is_verb[texts.form_at])])
    return np.asarray(positions - verbs[np.searchsorted(verbs, positions) - 1])
