"""The terms of a collection: stems, and pairs of adjacent stems, without function words."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from paperhall.language.stop_words import FUNCTION_WORDS
from paperhall.language.tokens import BREAK, Tokens


def is_content_word(word: str) -> bool:
    """False for function words and numbers. Capitals make an acronym of a function word: IT, DE."""
    if not any(map(str.isalpha, word)):
        return False
    return word.lower() not in FUNCTION_WORDS or (len(word) > 1 and word.isupper())


@dataclass(frozen=True, slots=True)
class Terms:
    """Numbered terms. A single stem's number is its stem number, so BREAK is no term; sorted pairs follow."""

    stems: list[str]
    first_stem: NDArray[np.int32]  # by term number
    second_stem: NDArray[np.int32]  # BREAK for a single stem
    single_at: NDArray[np.int32]  # the term at each position of the tokens
    pair_at: NDArray[np.int32]  # the pair that starts there, or BREAK

    def __len__(self) -> int:
        return len(self.first_stem)

    def pair_of(self, first: int, second: int) -> int:
        """The term that two stem numbers make, or BREAK if no text has them side by side."""
        start, end = self.first_stem[len(self.stems) :].searchsorted(np.array([first, first + 1], np.int32))
        start, end = start + len(self.stems), end + len(self.stems)
        at = start + self.second_stem[start:end].searchsorted(np.int32(second))
        return int(at) if at < end and self.second_stem[at] == second else BREAK

    def names(self, numbers: NDArray[np.integer]) -> list[str]:
        """Each term as its stem, or its two stems joined by a space."""
        stems = self.stems
        parts = zip(self.first_stem[numbers].tolist(), self.second_stem[numbers].tolist(), strict=True)
        return [f"{stems[first]} {stems[second]}" if second else stems[first] for first, second in parts]


def find_terms(tokens: Tokens) -> Terms:
    """`tokens` is spelled in stems."""
    is_content = np.array([is_content_word(word) for word in tokens.words], np.bool_)
    single_at = np.where(is_content[tokens.word_at], tokens.form_at, BREAK).astype(np.int32)
    stem_count = len(tokens.forms)
    starts = np.flatnonzero((single_at[:-1] != BREAK) & (single_at[1:] != BREAK))
    keys = single_at[starts].astype(np.int64) * stem_count + single_at[starts + 1]
    pairs, pair_numbers = np.unique(keys, return_inverse=True)
    pair_at = np.zeros_like(single_at)
    pair_at[starts] = pair_numbers + stem_count
    first_stem = np.concatenate([np.arange(stem_count), pairs // stem_count]).astype(np.int32)
    second_stem = np.concatenate([np.full(stem_count, BREAK), pairs % stem_count]).astype(np.int32)
    return Terms(tokens.forms, first_stem, second_stem, single_at, pair_at)
