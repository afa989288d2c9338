"""Text to words, and the spellings by which words are compared. engine/terms.js splits and folds alike."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from paperhall.language.stemming import stem

Phrase = tuple[str, ...]

HYPHENS = "-\u2010\u2011\u2013"
_UNSPACED = "\u3040-\u30fa\u30fc\u3400-\u9fff\U00020000-\U0003ffff"  # Chinese and Japanese: a word a character
_LETTER = rf"[^\W_{_UNSPACED}]"
_ACCENT = "[\u0300-\u036f]"
# From Hebrew to Khmer, vowels are marks on letters. Hebrew and Arabic may leave theirs out.
_VOWEL_MARKS = "".join(mark for mark in map(chr, range(0x590, 0x1800)) if unicodedata.category(mark)[0] == "M")
_OPTIONAL_MARKS = "".join(mark for mark in _VOWEL_MARKS if mark < "\u0700")
MARK = f"[\u0300-\u036f{_VOWEL_MARKS}]"
WORD = re.compile(
    rf"{_LETTER}+(?:(?:{MARK}+|(?<=[0-9])\.(?=[0-9])){_LETTER}*)*(?:\+\+|(?<=(?<!{_LETTER})[CFcf])#)?|[{_UNSPACED}]"
)

_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_DROPPED = re.compile(rf"{_ACCENT}|[{_OPTIONAL_MARKS}\u0640\s]")  # U+0640 only stretches an Arabic word
_PLAIN_LETTERS = str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"})
_ONLY_LOOKS_PLURAL = re.compile(r"(?:ss|...us|thus|plus|sis|bias|news)$")
_PLURAL_IN_ES = ("sses", "xes", "shes", "oaches", "tches", "rches", "biases")
_BRITISH = re.compile(r"(?<=..[lmnrt])is(?=ation$|e$|ed$|er$|ing$)")


def split_words(text: str) -> list[str]:
    """Words as spelled. Hyphens split; "3.5" and "C++" stay whole."""
    return WORD.findall(text)


def is_unspaced(word: str) -> bool:
    return not word.isascii() and _IS_UNSPACED.match(word) is not None


def fold(word: str) -> str:
    """A word in lower case, without accents, ligatures or optional vowel marks."""
    if word.isascii():
        return word.lower()
    bare = _DROPPED.sub("", unicodedata.normalize("NFKD", word).lower())
    return unicodedata.normalize("NFC", bare.translate(_PLAIN_LETTERS)) or word


def singular(word: str) -> str:
    """A word without its regular English plural ending, in its own case: "policies", "approaches", "LMs"."""
    if not word.endswith("s") or _ONLY_LOOKS_PLURAL.search(word) or (len(word) < 4 and not word[1:-1].isupper()):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(_PLURAL_IN_ES) else word[:-1]


@cache
def form_of(word: str) -> str:
    """Folded, singular and American. Unlike a stem, it keeps "general" apart from "generation"."""
    word = word.removesuffix("++")
    form = singular(fold(word)) if len(word) > 3 else fold(singular(word))  # only capitals tell "LMs" from "gas"
    return _BRITISH.sub("iz", form).replace("elling", "eling").replace("iour", "ior")


def stem_of(word: str) -> str:
    """The spelling under which search files a word, and under which term weights are learned."""
    return stem(fold(word))


def phrase_of(text: str, spelling: Callable[[str], str] = form_of) -> Phrase:
    return tuple(map(spelling, split_words(text)))


def stems_of(text: str) -> Phrase:
    return phrase_of(text, stem_of)
