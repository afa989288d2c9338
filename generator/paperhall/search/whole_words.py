"""Whole words, which stems cannot stand in for: to complete a word, to correct one, and to sift a pasted passage."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from paperhall.language.stop_words import SEARCH_STOP_WORDS
from paperhall.search.rankings import Odds
from paperhall.search.shards import Item, file_of
from paperhall.search.stream import Stream
from paperhall.search.terms import is_character, term_of

WORD_FILES = 32  # each of a to z has one to itself, shared only with digits and other scripts
_COMMON_TERMS = 3000
# A slip is so many times rarer than the right spelling. A short or frequent one may be a word, unless far rarer.
_SLIP_RARITY = 25
_MOST_SLIPS = 3
_FREQUENT_SLIP_RARITY = 500
# In shorter words, such a change too often makes another word.
_SHORTEST_SWAPPED = 5
_SHORTEST_MISSPELT = 8
_VOWELS = "aeio"


def count_words(stream: Stream) -> Counter[str]:
    """Folded words, without stop words, numbers and single characters."""
    counts: Counter[str] = Counter()
    for word, count in zip(stream.folded, np.bincount(stream.spelling).tolist(), strict=True):
        if (
            len(word) > 1
            and word not in SEARCH_STOP_WORDS
            and not word.replace(".", "").isdigit()
            and not is_character(word)
        ):
            counts[word] += count
    return counts


def word_files(counts: Counter[str]) -> dict[str, bytes]:
    """Words by first letter, each with the base-2 logarithm of its count."""
    lines: list[list[str]] = [[] for _ in range(WORD_FILES)]
    for word in sorted(counts):
        lines[ord(word[0]) % WORD_FILES].append(f"{word}\t{counts[word].bit_length()}")
    return {f"w{number}.txt": file_of(own) for number, own in enumerate(lines)}


def common_file(counts: Counter[str], doc_counts: dict[str, int], odds: Odds, doc_count: int) -> bytes:
    """The commonest terms, each as in `word_files` under its usual word, then how much it says of a text's subject."""
    usual_words = {term_of(word): word for word in sorted(sorted(counts), key=counts.__getitem__)}
    terms = sorted(term for term in doc_counts if term in usual_words or is_character(term))
    lines = []
    for term in sorted(terms, key=doc_counts.__getitem__, reverse=True)[:_COMMON_TERMS]:
        word = usual_words.get(term, term)
        rarity = math.log(1 + doc_count / doc_counts[term]) / math.log(1 + doc_count)
        lines.append(f"{word}\t{counts[word].bit_length()} {round(100 * rarity * math.sqrt(odds.of_term(term)))}")
    return file_of(sorted(lines))


def misspelling_items(stream: Stream, counts: Counter[str], odds: Odds) -> Iterator[Item]:
    """Slips that papers themselves make. Unmarked, a reader's "langauge" would find that one paper and no other."""
    term_counts: defaultdict[str, int] = defaultdict(int)
    for word, count in counts.items():
        term_counts[term_of(word)] += count
    common = sorted((count, word) for word, count in counts.items() if count >= _SLIP_RARITY and word.isalpha())
    slips = {slip: word for _, word in common for slip in _slips(word) if slip in counts and slip != word}
    names = {folded for own, folded in zip(stream.spellings, stream.folded, strict=True) if not own[1:].islower()}
    for word in slips.keys() - names:
        right, term = slips[word], term_of(word)
        may_be_word = term_counts[term] > _MOST_SLIPS or len(word) <= _SHORTEST_SWAPPED
        rarity = _FREQUENT_SLIP_RARITY if may_be_word else _SLIP_RARITY
        if term not in odds.known and term_counts[term] * rarity <= counts[right]:
            yield term, f"?{word}", right


def _slips(word: str) -> list[str]:
    """The word with an inner letter swapped with the next, dropped or doubled, or with another vowel."""
    cuts = [(word[:place], word[place], word[place + 1 :]) for place in range(1, len(word) - 1)]
    slips = []
    if len(word) >= _SHORTEST_SWAPPED:
        slips += [start + end[0] + letter + end[1:] for start, letter, end in cuts]
    if len(word) >= _SHORTEST_MISSPELT:
        slips += [start + times + end for start, letter, end in cuts for times in ("", letter * 2)]
        slips += [start + vowel + end for start, letter, end in cuts if letter in _VOWELS for vowel in _VOWELS]
    return slips
