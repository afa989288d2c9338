"""Texts as TF-IDF vectors over a fixed vocabulary, so that a paper's vector does not depend on its neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from paperhall.language.arrays import Floats, Numbers
from paperhall.language.tokens import BREAK, Tokens
from paperhall.language.words import Phrase

OPENING_WORDS = 30  # the extra weight of a word falls by e over this distance from the start
_TEXTS_AT_ONCE = 2000
_MOST_TERMS = 100_000


@dataclass(frozen=True)
class Vocabulary:
    """Terms are numbered words first, then pairs of adjacent words."""

    words: list[str]
    pairs: Numbers  # sorted; first word * len(words) + second word
    paper_counts: Numbers  # by term
    papers: int

    def __len__(self) -> int:
        return len(self.paper_counts)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def _pair_table(self) -> sparse.csr_array:
        """By first and second word, a pair's term number plus one."""
        numbers = np.arange(len(self.words), len(self), dtype=np.int32) + 1
        firsts, seconds = np.array(np.divmod(self.pairs, max(len(self.words), 1)), np.int32)
        return sparse.csr_array((numbers, (firsts, seconds)), shape=(len(self.words), len(self.words)))

    def terms_at(self, word_at: Numbers) -> Numbers:
        """Two rows: the word at each position, and the pair that starts there. -1 stands for no term."""
        terms = np.stack([word_at, np.full_like(word_at, -1)])
        firsts = np.flatnonzero((word_at[:-1] >= 0) & (word_at[1:] >= 0))
        if len(firsts):
            terms[1, firsts] = self._pair_table[word_at[firsts], word_at[firsts + 1]] - 1
        return terms

    def terms_in(self, texts: Tokens) -> Numbers:
        word_at = self.numbers_of(texts.forms)[texts.form_at]
        terms = np.empty((2, len(word_at)), np.int32)
        for _, span in _blocks(texts):
            terms[:, span] = self.terms_at(word_at[span])
        return terms

    def numbers_of(self, forms: list[str]) -> Numbers:
        """Each form's term number, or -1."""
        return np.array([self._numbers.get(form, -1) for form in forms], np.int32)

    def shares_of(self, forms: list[str]) -> Floats:
        """The share of training papers that use each form; 0 for an unknown one."""
        return np.asarray(np.append(self.paper_counts, 0)[self.numbers_of(forms)] / self.papers)

    def share_of(self, phrase: Phrase) -> float:
        """At most this share of training papers use a phrase: that of its rarest word or pair."""
        terms = self.terms_at(self.numbers_of(list(phrase)))
        terms = terms[terms >= 0]
        return float(self.paper_counts[terms].min() / self.papers) if len(terms) == 2 * len(phrase) - 1 else 0.0


def learn_vocabulary(texts: Tokens) -> Vocabulary:
    fewest = 4 if len(texts) > 2000 else 2
    forms, form_counts = _paper_counts(texts.form_at, texts.text_at, len(texts))
    kept = np.flatnonzero((form_counts >= fewest) & (forms != BREAK))
    kept = np.array(sorted(kept, key=lambda place: texts.forms[forms[place]]), np.int64)
    word_of_form = np.full(len(texts.forms), -1)
    word_of_form[forms[kept]] = np.arange(len(kept))
    word_at = word_of_form[texts.form_at]
    at = np.flatnonzero((word_at[:-1] >= 0) & (word_at[1:] >= 0))
    pairs, pair_counts = _paper_counts(word_at[at] * len(kept) + word_at[at + 1], texts.text_at[at], len(texts))
    commonest = np.argsort(-pair_counts, kind="stable")[:_MOST_TERMS]
    chosen = np.sort(commonest[pair_counts[commonest] >= fewest])
    counts = np.concatenate([form_counts[kept], pair_counts[chosen]])
    return Vocabulary([texts.forms[form] for form in forms[kept]], pairs[chosen], counts, len(texts))


def _paper_counts(keys: Numbers, papers: Numbers, paper_count: int) -> tuple[Numbers, Numbers]:
    once_a_paper, _ = np.unique(keys.astype(np.int64) * paper_count + papers, return_counts=True)
    return np.unique(once_a_paper // paper_count, return_counts=True)


def _blocks(texts: Tokens) -> Iterator[tuple[range, slice]]:
    """The numbers and positions of a few texts at a time, to bound memory."""
    for first in range(0, len(texts), _TEXTS_AT_ONCE):
        last = min(first + _TEXTS_AT_ONCE, len(texts))
        yield range(first, last), slice(*texts.starts[[first, last]])


def vector_blocks(texts: Tokens, terms: Numbers, vocabulary: Vocabulary) -> Iterator[sparse.csr_array]:
    """Terms by texts, each column of unit length. `terms` is from Vocabulary.terms_in."""
    rarity = np.log((vocabulary.papers + 1) / vocabulary.paper_counts).astype(np.float32)
    for numbers, span in _blocks(texts):
        offsets = texts.offsets(np.arange(span.start, span.stop)).astype(np.float32)
        counts = np.tile(1 + np.exp(offsets / -OPENING_WORDS), 2)
        rows, columns = terms[:, span].ravel(), np.tile(texts.text_at[span] - numbers.start, 2)
        known = rows >= 0
        block = sparse.csr_array((counts[known], (rows[known], columns[known])), shape=(len(vocabulary), len(numbers)))
        block.data = (1 + np.log(block.data)) * np.repeat(rarity, np.diff(block.indptr))
        block.data /= np.sqrt(np.bincount(block.indices, block.data**2)).astype(np.float32)[block.indices]
        yield block
