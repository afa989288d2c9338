"""Words to the terms that the index files them under. engine/terms.js does the same in the browser."""

import re
import unicodedata
from functools import cache

from paperhall.language.stemming import stem
from paperhall.language.stop_words import SEARCH_STOP_WORDS
from paperhall.language.words import MARK, fold, is_unspaced, singular, split_words
from paperhall.search.spellings import usual_spelling

# Thai, Lao, Burmese and Khmer put no spaces between words, and Korean none before a particle. The last is narrow kana.
_RUN_TOGETHER = "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\uac00-\ud7a3\uff66-\uff9f]"
_IS_RUN_TOGETHER = re.compile(_RUN_TOGETHER)
_CHARACTER = re.compile(rf"{_RUN_TOGETHER}(?<=\w)(?:{MARK}|[\uff9e\uff9f])*")
_GREEK_SYMBOL = re.compile("(?<![α-ω])[α-ω](?![α-ω])")


def spaced_out(text: str) -> str:
    """With each character of those scripts as a word, as each Chinese one is already."""
    return text if text.isascii() else _CHARACTER.sub(r" \g<0> ", text)


def is_character(word: str) -> bool:
    """Such words are matched by pairs."""
    return not word.isascii() and (is_unspaced(word) or _IS_RUN_TOGETHER.match(word) is not None)


def as_typed(word: str) -> str:
    """Folded, and with a lone Greek letter by its name: "pi3" for "π³"."""
    return word.lower() if word.isascii() else _GREEK_SYMBOL.sub(_name_of_letter, fold(word))


def _name_of_letter(letter: re.Match[str]) -> str:
    return unicodedata.name(letter[0]).split()[-1].lower().replace("lamda", "lambda")


def words_of(text: str) -> list[str]:
    return list(map(as_typed, split_words(spaced_out(text))))


@cache
def term_of(folded: str) -> str:
    """A folded word's stem. A stop word is marked instead, so that "on" stays apart from the stem of "one"."""
    return f"_{folded}" if folded in SEARCH_STOP_WORDS else stem(usual_spelling(folded))


def is_stop(term: str) -> bool:
    return term.startswith("_")


def terms_of(text: str) -> list[str]:
    return list(map(term_of, words_of(text)))


def ending_of(folded: str, term: str) -> str:
    """What tells "generalization" from "generation": the rest of the singular, after the stem."""
    return singular(usual_spelling(folded))[len(term) :]
