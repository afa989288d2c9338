"""Texts as TF-IDF vectors over a fixed vocabulary, so that a paper's vector does not depend on its neighbours."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from paperhall.language.arrays import Floats, Numbers
from paperhall.language.tokens import Tokens
from paperhall.language.words import Phrase

OPENING_WORDS = 30  # the extra weight of a word falls by e over this distance from the start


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

    @property
    def rarity(self) -> Floats:
        return np.asarray(np.log((self.papers + 1) / self.paper_counts), np.float32)

    def terms_in(self, texts: Tokens) -> Numbers:
        return self.terms_at(self.numbers_of(texts.forms)[texts.form_at])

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


def learn_vocabulary(texts: Tokens, forms: list[str], fewest: int, most_words: int, most_pairs: int) -> Vocabulary:
    """The commonest of these forms, in their order, and of their pairs. Each is in `fewest` texts or more."""

    def place_among(words: list[str]) -> Numbers:
        places = np.full(len(texts.forms), -1)
        places[[texts.form_numbers[word] for word in words]] = np.arange(len(words))
        return places[texts.form_at]

    def commonest(key_at: Numbers, most: int) -> tuple[Numbers, Numbers]:
        """Rising keys other than -1, and how many texts have each."""
        once_a_text, _ = np.unique((key_at * len(texts) + texts.text_at)[key_at >= 0], return_counts=True)
        keys, counts = np.unique(once_a_text // len(texts), return_counts=True)
        best = np.argsort(-counts, kind="stable")[:most]
        chosen = np.sort(best[counts[best] >= fewest])
        return keys[chosen], counts[chosen]

    kept, word_counts = commonest(place_among(forms), most_words)
    words = [forms[place] for place in kept]
    first = place_among(words)
    second = np.roll(first, -1)
    pairs, pair_counts = commonest(np.where((first >= 0) & (second >= 0), first * len(words) + second, -1), most_pairs)
    return Vocabulary(words, pairs, np.concatenate([word_counts, pair_counts]), len(texts))


def count_terms(texts: Tokens, vocabulary: Vocabulary, terms: Numbers | None = None) -> sparse.csc_array:
    """Texts by terms. An opening word counts more, and each repeat less. `terms` is from Vocabulary.terms_in."""
    terms = vocabulary.terms_in(texts) if terms is None else terms
    lengths = np.diff(texts.starts).tolist() or [0]
    by_offset = 1 + np.exp(np.arange(max(lengths), dtype=np.float32) / -OPENING_WORDS)
    count_at = np.concatenate([by_offset[:length] for length in lengths])
    known = terms >= 0
    counts, rows = (np.broadcast_to(column, terms.shape)[known] for column in (count_at, texts.text_at))
    # Stored by term, the entries come in order and need no sorting.
    matrix = sparse.csc_array((counts, (rows, terms[known])), shape=(len(texts), len(vocabulary)))
    matrix.data = 1 + np.log(matrix.data)
    return matrix


def text_vectors(texts: Tokens, vocabulary: Vocabulary, terms: Numbers | None = None) -> sparse.csc_array:
    """The same, weighed by rarity, with each row of unit length."""
    matrix = count_terms(texts, vocabulary, terms)
    matrix.data *= vocabulary.rarity.repeat(np.diff(matrix.indptr))
    matrix.data /= np.sqrt(np.bincount(matrix.indices, matrix.data**2)).astype(np.float32)[matrix.indices]
    return matrix
