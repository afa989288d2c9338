"""Text to words and words to terms. engine/terms.js does the same in the browser."""

import re
import unicodedata
from functools import cache

from lunr.stop_word_filter import WORDS as LUNR_STOP_WORDS

from paperhall.language.stemming import stem

# Some of lunr's stop words carry meaning in papers ("least squares", "off policy"); "s" follows an apostrophe.
STOP_WORDS = frozenset(LUNR_STOP_WORDS - {"least", "off", "no"} | {"s", "via"})

_UNSPACED = "\u3040-\u30fa\u30fc\u3400-\u9fff\U00020000-\U0003ffff"  # Chinese and Japanese: a word a character
_LETTER = rf"[^\W_{_UNSPACED}]"
_ACCENT = "[\u0300-\u036f]"
WORD = (
    rf"{_LETTER}+(?:(?:{_ACCENT}+|(?<=[0-9])\.(?=[0-9])){_LETTER}*)*(?:\+\+|(?<=(?<!{_LETTER})[CFcf])#)?|[{_UNSPACED}]"
)

_WORD = re.compile(WORD)
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_DROPPED = re.compile(rf"{_ACCENT}|\s")
_PLAIN_LETTERS = str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"})


def split_words(text: str) -> list[str]:
    return _WORD.findall(text)


def is_unspaced(word: str) -> bool:
    return _IS_UNSPACED.match(word) is not None


def fold(word: str) -> str:
    """A word in lower case, without accents or ligatures."""
    if word.isascii():
        return word.lower()
    bare = _DROPPED.sub("", unicodedata.normalize("NFKD", word).lower())
    return unicodedata.normalize("NFC", bare.translate(_PLAIN_LETTERS)) or word


@cache
def term_of(folded: str) -> str:
    """A folded word's stem. A stop word is marked instead, so that "on" stays apart from the stem of "one"."""
    return f"_{folded}" if folded in STOP_WORDS else stem(folded)


def is_stop(term: str) -> bool:
    return term.startswith("_")


def terms_of(text: str) -> list[str]:
    return [term_of(fold(word)) for word in split_words(text)]


def ending_of(folded: str, term: str) -> str:
    """What tells "generalization" from "generation": the rest of the singular, after the stem."""
    singular = folded[:-3] + "y" if folded.endswith("ies") else folded.removesuffix("s")
    return singular[len(term) :]
