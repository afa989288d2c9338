"""Words to the terms that the index files them under. engine/terms.js does the same in the browser."""

from functools import cache

from paperhall.language.stemming import stem
from paperhall.language.stop_words import SEARCH_STOP_WORDS
from paperhall.language.words import fold, singular, split_words


@cache
def term_of(folded: str) -> str:
    """A folded word's stem. A stop word is marked instead, so that "on" stays apart from the stem of "one"."""
    return f"_{folded}" if folded in SEARCH_STOP_WORDS else stem(folded)


def is_stop(term: str) -> bool:
    return term.startswith("_")


def terms_of(text: str) -> list[str]:
    return [term_of(fold(word)) for word in split_words(text)]


def ending_of(folded: str, term: str) -> str:
    """What tells "generalization" from "generation": the rest of the singular, after the stem."""
    return singular(folded)[len(term) :]
