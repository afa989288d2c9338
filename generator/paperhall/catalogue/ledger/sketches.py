"""Finds abstracts that are worded alike, without comparing all pairs.

An abstract becomes two sets of hashes: its phrases (runs of three words) and its terms (longer words). The ledger
keeps only the smallest hashes of each set. They are a fair sample that every abstract draws alike, so an abstract
whose dump is gone can still be compared. The hashing is part of the ledger's format.
"""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint32]  # sorted, distinct
Item = TypeVar("Item")

PHRASE_BYTES, KEPT_PHRASES = 3, 48
TERM_BYTES, KEPT_TERMS = 2, 32
SHORTEST_TERM = 5  # bytes; most shorter words are grammar
WORD_BYTES = 8  # a word stands for its beginning, which is also a stemmer that knows no language
BATCH = 256  # abstracts hashed at once: fast, in little memory

# A phrase found in more abstracts than this is boilerplate or a stock phrase, and says nothing of identity.
MOST_ABSTRACTS_A_PHRASE = 8
FEWEST_SHARED_SAMPLES = 3

SKETCH_PATTERN = r"^(?:[A-Za-z0-9+/]{4})*\.(?:[A-Za-z0-9+/]{8})*(?:[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{6}==)?$"

_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], dtype=np.uint64)
_WORD_MASKS = np.array([256**length - 1 for length in range(WORD_BYTES + 1)], dtype=np.uint64)


@dataclass(frozen=True, slots=True, eq=False)
class Sketch:
    phrases: Hashes
    terms: Hashes
    is_sample: bool = False

    @classmethod
    def decode(cls, stored: str) -> "Sketch":
        phrases, terms = stored.split(".")
        return cls(_unpack(phrases, PHRASE_BYTES), _unpack(terms, TERM_BYTES), is_sample=True)

    def encode(self) -> str:
        return f"{_pack(self.phrases[:KEPT_PHRASES], PHRASE_BYTES)}.{_pack(self.terms[:KEPT_TERMS], TERM_BYTES)}"


@dataclass(frozen=True, slots=True)
class Likeness:
    """Shares of what two abstracts hold between them (Jaccard indexes), from 0 to 1."""

    phrases: float
    terms: float
    contained: float  # the share of the shorter one's phrases that the longer one has


class SketchIndex:
    def __init__(self, sketches: Sequence[Sketch]) -> None:
        self._sketches = sketches
        phrases = np.concatenate([np.zeros(0, np.uint32), *(sketch.phrases for sketch in sketches)])
        phrases.sort()
        earlier, later = phrases[:-MOST_ABSTRACTS_A_PHRASE], phrases[MOST_ABSTRACTS_A_PHRASE:]
        self._stock_phrases = set(later[earlier == later].tolist())

    def candidates(self) -> Iterator[tuple[int, int]]:
        """Positions of the pairs whose samples share several rare phrases."""
        if not self._sketches:
            return
        samples = [sketch.phrases[:KEPT_PHRASES] for sketch in self._sketches]
        phrases = np.concatenate(samples).astype(np.int64)
        owners = np.repeat(np.arange(len(samples)), [len(sample) for sample in samples])
        is_rare = ~np.isin(phrases, list(self._stock_phrases))
        phrases, owners = np.divmod(np.sort((phrases * len(samples) + owners)[is_rare]), len(samples))
        pairs = []
        for distance in range(1, MOST_ABSTRACTS_A_PHRASE):
            same = phrases[:-distance] == phrases[distance:]
            pairs.append(owners[:-distance][same] * len(samples) + owners[distance:][same])
        codes, shared = np.unique(np.concatenate(pairs), return_counts=True)
        for code in codes[shared >= FEWEST_SHARED_SAMPLES].tolist():
            yield divmod(code, len(samples))

    def likeness(self, one: Sketch, other: Sketch) -> Likeness:
        """Exact for two whole sketches; an estimate where one is a sample."""
        if one is other:
            return Likeness(1, 1, 1)
        samples = [sketch for sketch in (one, other) if sketch.is_sample]
        phrase_limit = _limit([sketch.phrases for sketch in samples], KEPT_PHRASES)
        term_limit = _limit([sketch.terms for sketch in samples], KEPT_TERMS)
        ours, theirs = (_up_to(phrase_limit, sketch.phrases) - self._stock_phrases for sketch in (one, other))
        our_terms, their_terms = (_up_to(term_limit, sketch.terms) for sketch in (one, other))
        contained = len(ours & theirs) / max(1, min(len(ours), len(theirs)))
        return Likeness(jaccard(ours, theirs), jaccard(our_terms, their_terms), contained)


def sketch_all(texts: Sequence[bytes]) -> list[Sketch]:
    """A sketch for each normalised text."""
    return [sketch for start in range(0, len(texts), BATCH) for sketch in _sketch_batch(texts[start : start + BATCH])]


def jaccard(one: set[Item], other: set[Item]) -> float:
    shared = len(one & other)
    return shared / max(1, len(one) + len(other) - shared)


def _limit(samples: list[Hashes], kept: int) -> int:
    """The largest hash up to which all of these samples are complete."""
    return min((int(sample[-1]) for sample in samples if len(sample) >= kept), default=256**PHRASE_BYTES)


def _up_to(limit: int, hashes: Hashes) -> set[int]:
    return set(hashes[hashes <= limit].tolist())


def _sketch_batch(texts: Sequence[bytes]) -> Iterator[Sketch]:
    joined = b" " + b" ".join(texts) + b" " * WORD_BYTES
    is_space = np.frombuffer(joined, np.uint8) == ord(" ")
    word_edges = np.flatnonzero(is_space[:-1] != is_space[1:]) + 1
    starts, lengths = word_edges[::2], word_edges[1::2] - word_edges[::2]
    eight_bytes_from = np.ndarray(len(joined) - WORD_BYTES + 1, "<u8", joined, strides=1)
    words = eight_bytes_from[starts] & _WORD_MASKS[np.minimum(lengths, WORD_BYTES)]
    words *= _MIXERS[0]
    words ^= words >> np.uint64(29)
    word_counts = np.diff(np.searchsorted(starts, np.cumsum([len(text) + 1 for text in texts])), prepend=0)
    owners = np.repeat(np.arange(len(texts), dtype=np.uint32), word_counts)

    phrases = words[:-2] * _MIXERS[0] + words[1:-1] * _MIXERS[1] + words[2:] * _MIXERS[2]
    is_phrase, is_term = owners[:-2] == owners[2:], lengths >= SHORTEST_TERM
    return map(
        Sketch,
        _sets_by_owner(phrases[is_phrase], owners[2:][is_phrase], PHRASE_BYTES, len(texts)),
        _sets_by_owner(words[is_term] * _MIXERS[1], owners[is_term], TERM_BYTES, len(texts)),
    )


def _sets_by_owner(mixed: NDArray[np.uint64], owners: NDArray[np.uint32], width: int, count: int) -> list[Hashes]:
    """Each owner's distinct top `width` bytes. An owner is below BATCH, so one 32-bit sort orders both."""
    keys = np.sort(owners << 24 | (mixed >> np.uint64(64 - 8 * width)).astype(np.uint32))
    keys = np.concatenate([keys[:1], keys[1:][keys[1:] != keys[:-1]]])
    hashes = keys & 0xFFFFFF
    return [hashes[start:end] for start, end in pairwise(np.searchsorted(keys >> 24, np.arange(count + 1)).tolist())]


def _pack(hashes: Hashes, width: int) -> str:
    kept = hashes.astype("<u4").view(np.uint8).reshape(-1, 4)[:, :width]
    return base64.b64encode(kept.tobytes()).decode()


def _unpack(stored: str, width: int) -> Hashes:
    kept = np.frombuffer(base64.b64decode(stored, validate=True), np.uint8).reshape(-1, width)
    padded = np.zeros((len(kept), 4), np.uint8)
    padded[:, :width] = kept
    return padded.view("<u4").ravel()
