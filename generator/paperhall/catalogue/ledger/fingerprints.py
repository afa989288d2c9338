"""Text reduced to what identifies a paper.

Ledgers store these results, so nothing here may change without a new NORMALISER_VERSION. For the same reason this
does not use paperhall.text: better handling of TeX must not move an address.
"""

import base64
import hashlib
import html
import re
import string
import unicodedata
from collections.abc import Iterable
from zlib import crc32

NORMALISER_VERSION = 1

_ENDLESS_ENTITY = re.compile(r"&#\d{10,}")  # html.unescape raises on a number of thousands of digits
_TAGS = re.compile(r"</?(?:jats:[a-z]+|p|br|i|b|em|strong|sub|sup|inf|span|italic|bold)\s*/?>", re.IGNORECASE)
_TEX_STYLE = re.compile(
    r"\\(?:text[a-z]*|math[a-z]*|emph|underline|boldsymbol|operatorname|url|href|bf|it|em|rm|tt|sc|bm)(?![a-zA-Z])"
    r"|\\[`'^\"~=.]|\\[cuvHkr](?=\{)"
)
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*")  # with a +, the regex engine would not skip ahead
_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_UNSPACED_RUN = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]+")  # Thai, Lao, Japanese, Chinese

_INSIDE_WORDS = b"{}*$"
_BETWEEN_WORDS = bytes(code for code in range(128) if not chr(code).isalnum())
_TO_SPACES = bytes.maketrans(_BETWEEN_WORDS, b" " * len(_BETWEEN_WORDS))
_ID_ALPHABET = string.ascii_lowercase + "234567"
_MARK_ALPHABET = string.ascii_letters + string.digits + "-_"
_MARKS = [first + second for first in _MARK_ALPHABET for second in _MARK_ALPHABET]


def normalise(text: str) -> bytes:
    """Words in UTF-8 between spaces, without case, accents, markup or punctuation."""
    if "&" in text:
        text = html.unescape(_ENDLESS_ENTITY.sub(" ", text))
    if "<" in text:
        text = _TAGS.sub("", text)
    if "\\" in text:
        text = _TEX_STYLE.sub("", text)
    if not text.isascii():
        text = _NOT_ASCII.sub(_fold, text)
    return text.encode().lower().translate(_TO_SPACES, _INSIDE_WORDS).strip()


def fingerprint(normalised: bytes) -> str:
    """Equal for texts with the same letters and digits, however they are spaced or hyphenated. Empty for none."""
    return digest(normalised.translate(None, b" ")) if normalised else ""


def word_marks(words: Iterable[bytes]) -> str:
    """Two characters for each distinct word: enough to tell whether two titles or author lists overlap."""
    return "".join([_MARKS[mark] for mark in sorted({crc32(word) % len(_MARKS) for word in words})])


def split_marks(marks: str) -> set[str]:
    return {marks[start : start + 2] for start in range(0, len(marks), 2)}


def digest(data: bytes, length: int = 12) -> str:
    """Up to 16 characters of 6 bits each."""
    return base64.urlsafe_b64encode(hashlib.blake2b(data, digest_size=12).digest()).decode()[:length]


def id_from(seed: str) -> str:
    """Eight characters. The first is a letter, so that neither YAML nor a spreadsheet takes an id for a number."""
    number = int.from_bytes(hashlib.blake2b(seed.encode(), digest_size=8).digest())
    rest = [_ID_ALPHABET[number >> shift & 31] for shift in range(0, 35, 5)]
    return _ID_ALPHABET[(number >> 35) % 26] + "".join(rest)


def _fold(run: re.Match[str]) -> str:
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", run[0].casefold()))
    return _UNSPACED_RUN.sub(_character_pairs, re.sub(r"\W", " ", letters))


def _character_pairs(run: re.Match[str]) -> str:
    """Overlapping pairs stand in for the words of a script that has no spaces."""
    characters = run[0]
    return f" {' '.join(characters[start : start + 2] for start in range(max(1, len(characters) - 1)))} "
