"""Whole words, which stems cannot stand in for: to complete a word, to correct one, and to sift a pasted passage."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from paperhall.language.stop_words import SEARCH_STOP_WORDS
from paperhall.search.lists import Lists
from paperhall.search.positions import IS_NAME
from paperhall.search.rankings import Odds
from paperhall.search.shards import Item, file_of
from paperhall.search.terms import is_character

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


class Word(NamedTuple):
    uses: int
    term: str
    is_name: bool  # somewhere it has a capital within


def count_words(lists: Lists) -> dict[str, Word]:
    """Folded words in order, without stop words, numbers and single characters."""
    as_names = np.bincount(lists.keys(), lists.values & IS_NAME, len(lists.names)).tolist()
    words = {}
    for name, uses, as_name in zip(lists.names, lists.lengths.tolist(), as_names, strict=True):
        term, word = name.split(" ")
        if len(word) > 1 and not (word in SEARCH_STOP_WORDS or word.replace(".", "").isdigit() or is_character(word)):
            words[word] = Word(uses, term, as_name > 0)
    return dict(sorted(words.items(), key=itemgetter(0)))


def word_files(words: Mapping[str, Word]) -> dict[str, bytes]:
    """Words by first letter, each with the base-2 logarithm of its count."""
    lines: list[list[str]] = [[] for _ in range(WORD_FILES)]
    for word, own in words.items():
        lines[ord(word[0]) % WORD_FILES].append(f"{word}\t{own.uses.bit_length()}")
    return {f"w{number}.txt": file_of(own) for number, own in enumerate(lines)}


def common_file(words: Mapping[str, Word], doc_counts: Mapping[str, int], odds: Odds, doc_count: int) -> bytes:
    """The commonest terms, each as in `word_files` under its usual word, then how much it says of a text's subject."""
    usual_words = {own.term: (word, own.uses) for word, own in sorted(words.items(), key=lambda item: item[1].uses)}
    terms = sorted(term for term in doc_counts if term in usual_words or is_character(term))
    lines = []
    for term in sorted(terms, key=doc_counts.__getitem__, reverse=True)[:_COMMON_TERMS]:
        word, uses = usual_words.get(term, (term, 0))
        rarity = math.log(1 + doc_count / doc_counts[term]) / math.log(1 + doc_count)
        lines.append(f"{word}\t{uses.bit_length()} {round(100 * rarity * math.sqrt(odds.of_term(term)))}")
    return file_of(sorted(lines))


def misspelling_items(words: Mapping[str, Word], odds: Odds) -> Iterator[Item]:
    """Slips that papers themselves make. Unmarked, a reader's "langauge" would find that one paper and no other."""
    term_counts: Counter[str] = Counter()
    for own in words.values():
        term_counts[own.term] += own.uses
    common = sorted((own.uses, word) for word, own in words.items() if own.uses >= _SLIP_RARITY and word.isalpha())
    slips = {slip: word for _, word in common for slip in _slips(word) if slip in words and slip != word}
    for word, right in slips.items():
        _, term, is_name = words[word]
        may_be_word = term_counts[term] > _MOST_SLIPS or len(word) <= _SHORTEST_SWAPPED
        rarity = _FREQUENT_SLIP_RARITY if may_be_word else _SLIP_RARITY
        if not is_name and term not in odds.known and term_counts[term] * rarity <= words[right].uses:
            yield term, f"?{word} {right}"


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
