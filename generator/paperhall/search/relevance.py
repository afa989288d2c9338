"""How likely a paper is to be about each word and pair that it holds."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from paperhall.language.arrays import Flags, Numbers
from paperhall.model import Entry
from paperhall.search.lists import Lists
from paperhall.search.packing import FIRST_FINE, HEAVIEST
from paperhall.search.postings import Postings
from paperhall.search.stream import Field

Floats = NDArray[np.float32]

# Logistic regressions of "the authors put it in the title or keywords", as benchmarks/search_weights.py prints them.
WORD_MODEL = {
    "constant": -2.12,
    "odds": 0.72,
    "count": 1.7,
    "lateness": -0.3,
    "title": 0.97,
    "summary": 0.68,
    "topic": 0.72,
    "implied": -2.74,
    "commonness": -0.65,
}
PAIR_MODEL = {
    "constant": -1.27,
    "odds": 1.36,
    "count": 1.76,
    "lateness": -0.28,
    "title": 1.26,
    "summary": 0.7,
    "topic": 0.28,
    "implied": -1.57,
    "commonness": -2.5,
}
# What those cannot learn, since it is their answer, or missing from bare abstracts. A topic's name also tells more
# of a searched phrase than of one word.
_BONUSES = {Field.TITLE: 4.5, Field.KEYWORDS: 4.5, Field.AUTHORS: 5.0, Field.TOPICS: 1.2}

# These two work on the models' own chances. Their weights were chosen by how well keywords were then searched.
_FOR_RELATED = 1.1  # related papers that are about the same word confirm it
_FOR_CROWDING = -0.75  # a paper that seems to be about many words is less about each
_USUAL_TOTAL = 11  # of the chances of an abstract's words
_LEAST_CROWDING = 0.5  # or a paper without an abstract would pass all others

_TABLE_CELLS = 1 << 18

LOWEST_LOGIT = -6.5
LOGIT_STEP = 0.36
FINE_STEPS = 8  # to one such step, from level FIRST_FINE up


def related_numbers(entries: Sequence[Entry]) -> Numbers:
    """A row of document numbers for each paper, padded with -1."""
    numbers = {entry.paper.id: doc for doc, entry in enumerate(entries)}
    rows = np.full((len(entries), max((len(entry.related) for entry in entries), default=0)), -1, np.int32)
    for row, entry in zip(rows, entries, strict=True):
        row[: len(entry.related)] = [numbers.get(related.id, -1) for related in entry.related]
    return rows


def own_inputs(postings: Postings, odds: Sequence[float]) -> Iterator[tuple[str, Floats | Flags]]:
    """The inputs that lie in the paper itself, one at a time to spare memory. `odds` is by distinct key."""
    _, doc_counts = postings.lists()
    own_odds = np.array(odds, np.float32).clip(0.003, 0.9)
    yield "constant", np.ones(len(postings.doc), bool)
    yield "odds", np.log(own_odds / (1 - own_odds)).repeat(doc_counts)
    yield "count", np.log1p(postings.count, dtype=np.float32)
    yield "lateness", np.log1p(postings.first_place / np.float32(8), dtype=np.float32)
    yield "title", postings.in_field(Field.TITLE, Field.DERIVED_TITLE)
    yield "summary", postings.in_field(Field.SUMMARY, Field.TLDR)
    yield "topic", postings.in_field(Field.TOPICS)
    yield "implied", ~postings.is_written


def commonness(doc_counts: Numbers, doc_count: int) -> Floats:
    """The one input that depends on other papers."""
    return np.sqrt(doc_counts / max(doc_count, 1), dtype=np.float32).repeat(doc_counts)


def _among_related(lists: Lists, chances: Floats, related: Numbers) -> Floats:
    """The mean chance of each posting's key in its related papers, from a table of a few keys at a time."""
    width = len(related) + 1  # the spare cell, never set, is where padding points
    keys_at_once = max(1, _TABLE_CELLS // width)
    table = np.zeros(min(keys_at_once, len(lists.lengths)) * width, np.float32)
    sums = np.zeros(len(chances), np.float32)
    columns, start = related.T.astype(np.intp, order="C"), 0
    for first_key in range(0, len(lists.lengths), keys_at_once):
        counts = lists.lengths[first_key : first_key + keys_at_once]
        rows = (np.arange(len(counts), dtype=np.intp) * width).repeat(counts)
        batch = slice(start, start := start + len(rows))
        docs = lists.docs[batch].astype(np.intp)
        table[rows + docs] = chances[batch]
        for column in columns:
            sums[batch] += table.take(column.take(docs) + rows)
        table[rows + docs] = 0
    sums /= (np.count_nonzero(related >= 0, axis=1) + 1)[lists.docs]
    return sums


def _chances(logits: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-logits)))


def modelled_logits(postings: Postings, odds: Sequence[float], model: Mapping[str, float]) -> Floats:
    logit = np.zeros(len(postings.doc), np.float32)
    for name, values in own_inputs(postings, odds):
        logit += np.float32(model[name]) * values
    return logit


def crowding_of(words: Postings, logits: Floats, doc_count: int) -> Floats:
    """By paper, what its number of likely words adds to the log odds of each."""
    shares = np.bincount(words.doc, _chances(logits), doc_count) / _USUAL_TOTAL
    return np.asarray(_FOR_CROWDING * np.log(shares.clip(min=_LEAST_CROWDING)), np.float32)


def own_logits(postings: Postings, modelled: Floats, crowding: Floats) -> NDArray[np.float16]:
    logit = modelled + crowding[postings.doc]
    for field, bonus in _BONUSES.items():
        logit[postings.in_field(field)] += bonus
    return logit.astype(np.float16)


def levels(lists: Lists, related: Numbers, model: Mapping[str, float]) -> Numbers:
    """Each posting's log odds, as a step above LOWEST_LOGIT. The lists' values are from own_logits."""
    logit = lists.values.astype(np.float32)
    logit += np.float32(_FOR_RELATED) * np.sqrt(_among_related(lists, _chances(logit), related))
    logit += np.float32(model["commonness"]) * commonness(lists.lengths, len(related))
    steps = (logit - LOWEST_LOGIT) / LOGIT_STEP
    steps += (steps - FIRST_FINE).clip(min=0) * (FINE_STEPS - 1)
    return np.rint(steps).clip(0, HEAVIEST).astype(np.uint16)
