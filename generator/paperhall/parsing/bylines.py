"""Tells a line that names people from a title, where no label says which it is."""

import re

from paperhall.model.names import PARTICLES
from paperhall.parsing.name_notes import INSTITUTION
from paperhall.parsing.names import parse_names

EDGE = " \n-–—,.:;|/\\*_`，。："  # what stands between the parts of a citation
ET_AL = re.compile(r",? et\.? ?al\b\.?")
INITIAL = re.compile(r"(?<![\w.])[A-Z]\.")

_LONGEST = 3000
_NO_PERSON = re.compile(
    r"\b(?:Universit|Institut|Research|Lab(?:s|orator)|Press|Journal|Conference|Transactions|Proceedings|Workshop|IEEE"
    r"|ACM|Learning|Neural|Network|Model|Comput|System|Review|Letters|Science|Intelligence|Google|Paper|Report|Deep\b"
    r"|Survey|Data(?:sets?)?\b|Language|Vision|Generat|Analysis|Robot|Image|Best\b|Code\b|Project|Method)|\b[A-Z]{2,}[a-z]|\d\d"
)
# Endings and hyphens that ordinary words have, and names rarely.
_ORDINARY_WORD = re.compile(
    r"(?:\w{3}(?:ing|ed|al|ive|ic|ity|ent|ous|ble|ly|gy|ry|ce|ize|ism|or|ar)|[ts]ion|[cdgkmpt]s|ers|\w{4}es)\b"
    r"|\b(?:An?|The|On|In|Of|For|To|With|Towards?|From|At|By|Under|Over|Is|Are|How|Why|What|New|Part|Talk)\b(?!\.)"
    r"|[A-Z]{2}|\d"
)
_PERSON = re.compile(rf"(?:(?:[A-ZÀ-Þ][\w.'’-]*|{'|'.join(sorted(PARTICLES))}) ){{1,3}}[A-ZÀ-Þ][\w'’-]+")
_AFFILIATION = re.compile(r"(?<=[^\W\d]{2}) \((?:[^()\d]|\([^()]*\))++\)")
_ORGANISATION = re.compile(rf"\([^()]*(?:{INSTITUTION.pattern})")
_CHINESE_NAMES = re.compile(r"[一-鿿]{2,3}(?:[,，、] ?[一-鿿]{2,3})+(?:[,，]? ?等)?")
# Only the first author is turned round, as in "Reed, Paul, Ida Plas, and Tom Marsh".
_FIRST_TURNED = re.compile(r"^([^\s,]+), ([^\s,.]{2,}(?: [A-Z]\.)*), (?=[^\s,]+ [^\s,]+)")
_NO_NAME = re.compile(r"[:?]| (?:vs|of|for|the|in|on|at|to|with|via|is)\b")


def looks_like_names(line: str) -> bool:
    """Whether a line with no label is a list of people."""
    names = [] if ":" in line else [name.split() for name in parse_names(line.strip("*_ "))]
    return bool(names) and all(
        2 <= len(words) <= 4 and all(word[0].isupper() or word in PARTICLES for word in words) for words in names
    )


def count_people(text: str) -> int:
    """How many names a text lists, with or without affiliations. 0 if it may as well be a title."""
    names = re.split(r",? and |[,;] | & ", _AFFILIATION.sub("", text[:_LONGEST]).strip(EDGE))
    if not all(map(_PERSON.fullmatch, names)):
        return 0
    doubtful = sum(bool(_ORDINARY_WORD.search(name) or _NO_PERSON.search(name)) for name in names)
    return len(names) if doubtful <= len(names) / 3 or (names[1:] and _ORGANISATION.search(text)) else 0


def has_affiliations(text: str) -> bool:
    return bool((text.count("(") > 1 or _ORGANISATION.search(text)) and count_people(text))


def is_byline(text: str, is_sure: bool = False) -> bool:
    """Whether a text names people. To be sure, it needs an initial, "et al." or several names."""
    text = _FIRST_TURNED.sub(r"\2 \1, ", re.sub(r"<sup>[^<]*</sup>|\\?[*†‡]", "", text).strip(EDGE))
    if count_people(text) > 1 or has_affiliations(text) or _CHINESE_NAMES.fullmatch(text):
        return True
    names, others = ET_AL.subn("", text)
    if not names or len(names) > _LONGEST or _NO_PERSON.search(names):
        return False
    words = [word for word in re.split(r"[\s,;&]+", names) if word not in ("", "and")]
    if others or (INITIAL.search(f"{names}.") and "," in names):  # as in "Reed, P., and Ida Plas"
        parts = re.split(r"[,;&]| and ", names)
        is_capitalised = sum(word[0].isupper() for word in words) >= 0.66 * len(words) > 0
        return is_capitalised and not _NO_NAME.search(names) and all(len(part.split()) <= 4 for part in parts)
    parts = [part for part in re.split("[,;]", names) if part.strip()]
    if is_sure and not INITIAL.search(names) and (len(parts) < 2 or not all(" " in part.strip() for part in parts)):
        return False
    return looks_like_names(names) or (" and " in names and looks_like_names(names.replace(",", "", 1)))
