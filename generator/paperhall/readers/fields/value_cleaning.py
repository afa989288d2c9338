"""What is taken out of every value: control characters, and what is private."""

import re
import unicodedata

from paperhall.parsing.languages import count_ideographs
from paperhall.readers.fields.private_text import without_private_parts
from paperhall.text.cleaning import single_spaced

TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_CONTROL = re.compile(r"[\x00-\x07\x0e-\x1f\x7f\ufeff\ufffe\uffff]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_PLACEHOLDER = re.compile(
    r"[\[(]?(?:nan|none|null|#?n/?a|\\N|-+|—|无|暂无(?:摘要)?|no abstract(?: is)?(?: available| provided| found)?"
    r"|(?:abstract )?(?:not |un)available|no (?:title|author name) available)\.?[\])]?",
    re.IGNORECASE,
)
_CONTACT = r"(?:(?:electronic|e-?mail|邮箱)(?: address(?:es)?)? ?[:：] ?)?\0"
_CONTACTS = re.compile(
    rf"(\.)?(?:[ ,;，；]{{0,3}}(?:and |or )?(?:[(<（]{_CONTACT}[)>）]|{_CONTACT}))+(?(1)\.?)", re.IGNORECASE
)


def clean(text: str, instead_of_email: str = "") -> str:
    if not text.isprintable():
        text = _CONTROL.sub("", TERMINAL_COLOUR.sub("", text)).replace("\xa0", " ")
        text = _SURROGATE.sub("\ufffd", text).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", without_private_parts(text, instead_of_email)).strip()


def clean_affiliation(text: str) -> str:
    """An e-mail address goes with its label and its punctuation, so the place reads as it does for a colleague."""
    text = single_spaced(clean(text, instead_of_email="\0"))
    return _CONTACTS.sub(r"\1", text).lstrip(" .,;") if "\0" in text else text


def is_placeholder(text: str) -> bool:
    """Whether an exporter wrote this for want of a value."""
    return _PLACEHOLDER.fullmatch(text) is not None


def unwrap(lines: list[str]) -> str:
    """Undo line wrapping, which also breaks after hyphens and between Chinese characters."""
    if len(lines) == 1:
        return lines[0].strip()
    pieces: list[str] = []
    for line in filter(None, map(str.strip, lines)):
        if pieces and not _broke_inside_word(pieces[-1], line):
            pieces.append(" ")
        pieces.append(line)
    return "".join(pieces)


def _broke_inside_word(before: str, after: str) -> bool:
    if re.search(r"[^\s-]-{1,3}$", before[-4:]):
        return not after.startswith(("and ", "or ")) and after not in ("and", "or")
    return bool(re.match(r"--+\w", after)) or count_ideographs(before[-1] + after[0]) == 2
