"""How likely each word of an abstract is to stand in the paper's real title."""

from collections.abc import Iterable
from functools import cache
from itertools import chain
from math import exp, fsum

from paperhall.analysis.titles.title_weights import TitleWeights
from paperhall.language.stop_words import ENGLISH_FUNCTION_WORDS
from paperhall.language.words import form_of, split_words

_USUAL_TITLE_WORDS = 7.5
_OFTEN = 6  # uses; more tell nothing new


@cache
def terms_of(word: str) -> tuple[str, ...]:
    """The parts of a word that titles are compared by."""
    return tuple(form_of(part) for part in split_words(word) if part.lower() not in ENGLISH_FUNCTION_WORDS)


def terms_in(words: Iterable[str]) -> set[str]:
    return set(chain.from_iterable(map(terms_of, words)))


def term_contexts(abstract: str, first_sentence: str, wanted: Iterable[str]) -> dict[str, str]:
    """For each wanted term, a code for how often the abstract has it, and whether it opens with it."""
    text, first = abstract.lower(), first_sentence.lower()
    return {term: _context(text.count(term), term in first) for term in wanted}


@cache
def _context(count: int, in_first: bool) -> str:
    return f"{min(max(count, 1), _OFTEN)}x{' first' * in_first}"


def term_chances(contexts: dict[str, str], weights: TitleWeights) -> dict[str, float]:
    of_word, of_context = weights.words.get, weights.contexts.get
    return {term: 1 / (1 + exp(-of_word(term, 0.0) - of_context(code, 0.0))) for term, code in contexts.items()}


def expected_overlap(terms: set[str], chances: dict[str, float], is_named: bool) -> float:
    """The F1 that a title of these terms can expect against the real one. A name counts as one sure term."""
    shared = fsum(map(chances.__getitem__, terms)) + is_named
    return 2 * shared / (len(terms) + is_named + _USUAL_TITLE_WORDS)
