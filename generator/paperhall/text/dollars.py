"""Tells formulas from prices, and from prose that an author wrapped in dollar signs to style it."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from paperhall.text.braces import pair_braces
from paperhall.text.formulas import MAX_FORMULA_LENGTH, TEX_TOKEN
from paperhall.text.symbols import is_known
from paperhall.text.tex_tables import (
    ABBREVIATIONS,
    CITATIONS,
    FONT_STYLES,
    LINKS,
    SILENT,
    SPACES,
    SWITCHES,
    TEXT_STYLES,
)

_MAX_INNER_DOLLARS = 8
_DOLLAR_OR_BRACE = re.compile(r"\\.|\$|\{|\}", re.DOTALL)
_MATHS_SIGN = re.compile(r"\\[A-Za-z]|[\^_=]")
_AMOUNT = re.compile(r"[\d.]*\d(?:\\?%)?")
_INNERMOST_GROUP = re.compile(r"\{[^{}]*\}")
_SPACED_WORD = re.compile(r"(?<=\s)(?!log|exp|min|max|sin|cos|mod|poly)[A-Za-z]{2,}(?=[\s,.;:)])|[\u3400-\u9fff]")
_COLOUR = re.compile(r"\\(?:text)?color(?:\[\w*\])?\{[^{}]*\}")

_TEXT = "Text"  # stands, in an outline, for whatever is certainly not maths
_NUMBER = re.compile(r"\s*(?:\d[\d.,\s]*%?|[%&#$]|\$\d[\d.,]*[KMBk]?|\^\d|)\s*")
_PROSE_CHARACTERS = re.compile(r"(?:[^\W_]|[-–—\s,.:;!?'’`\"“”()%&#@/]|\+(?!\w)|(?<=Text)\^\d)*")
_LONE_LETTER = re.compile(r"(?<![\w'’.@-])[^\W\d_aA](?![\w.]|-[A-Za-z]{3})|\b[aA]\b(?! [A-Za-z]{2})|^\s*\w-\w\b")
_WORD = re.compile(r"[^\W\d_]{3}")
_TIMES_BEFORE_WORD = re.compile(r"\\times(?=\s+[A-Za-z]{4})")
_SENTENCE = re.compile(r"(?<![\\A-Za-z])[A-Za-z]{3,},? +(?:[A-Za-z]{1,2} +)?[A-Za-z]{3,},? +[A-Za-z]{2,}")
_LAYOUT = re.compile(r"\\(?:[dt]?frac|sum|prod|int|begin|left|sqrt)(?![A-Za-z])|[_^]\{?\\text")


class Enclosed(NamedTuple):
    start: int
    end: int
    after: int  # past the closing delimiter


class DollarUse(Enum):
    FORMULA = auto()
    PROSE = auto()
    ITALIC = auto()


def find_enclosed(source: str, opener: int, start: int, limit: int) -> Enclosed | None:
    """What the `$` or `\\$` at source[opener:start] encloses, unless it is a price or a stray."""
    escaped = source[opener] == "\\"
    for closer in _possible_closers(source, start, min(limit, start + MAX_FORMULA_LENGTH), escaped):
        inside = source[start : closer.start()]
        following = source[closer.end() : closer.end() + 1]
        if escaped or closer[0] != "$":
            plausible = _is_escaped_formula(inside, following)
        else:
            plausible = _is_enclosed(inside, following)
        if plausible:
            return Enclosed(start, closer.start(), closer.end())
    return None


def _possible_closers(source: str, start: int, limit: int, escaped: bool) -> list[re.Match[str]]:
    """Likeliest first: the next dollar outside braces, the next at all, the next escaped one."""
    bare: list[re.Match[str]] = []
    quoted: list[re.Match[str]] = []
    depth = 0
    if source.find("$", start, limit) < 0:
        return []
    for match in _DOLLAR_OR_BRACE.finditer(source, start, limit):
        token = match[0]
        if token in ("$", r"\$"):
            if escaped:
                return [match]
            # Dollars inside braces come in pairs; after an odd number, it is a brace that was never closed.
            if token == "$" and depth <= 0 and len(bare) % 2 == 0:
                return [match, *bare[:1], *quoted[:1]]
            (bare if token == "$" else quoted).append(match)
            if len(bare) + len(quoted) > _MAX_INNER_DOLLARS:
                break
        else:
            depth += (token == "{") - (token == "}")
    return bare[:1] + quoted[:1]


def _spaced_words(inside: str) -> int:
    """How many words of running text there are outside braces, which may be three deep."""
    for _ in range(3):
        inside = _INNERMOST_GROUP.sub("", inside)
    return len(_SPACED_WORD.findall(inside))


def _is_escaped_formula(inside: str, following: str) -> bool:
    if (len(inside) == 1 and inside.isalpha()) or (_AMOUNT.fullmatch(inside) and not following.isdigit()):
        return True
    is_price_range = inside[:1].isdigit() and following.isdigit()
    return bool(_MATHS_SIGN.search(inside)) and not is_price_range and not _spaced_words(inside)


def _is_enclosed(inside: str, following: str) -> bool:
    if not inside:
        return False
    closer_opens = following.isalnum() or following == "\\"
    is_loose = inside[-1].isspace() or inside[-1] in "(~"
    has_maths = bool(_MATHS_SIGN.search(inside))
    words = _spaced_words(inside)
    if inside.lstrip()[:1].isdigit() and not has_maths:
        is_price = following.isdigit() or (is_loose and closer_opens) or words > 1 or (words and is_loose)
        return not is_price
    if not words:
        return not (following.isdigit() and is_loose and not has_maths)
    if following.isdigit() or (is_loose and closer_opens):
        return False
    # "5$ or 6$": a sign after each amount.
    return has_maths or not (inside[0] in " ,.;)/" or inside[-1].isdigit())


@lru_cache(maxsize=16384)
def dollar_use(tex: str, starts_word: bool) -> DollarUse:
    """`starts_word` says that letters follow at once, as in $\\mathbf{V}$ideo."""
    outline, is_styled = _outline(_COLOUR.sub("", tex))
    if _NUMBER.fullmatch(outline):
        return DollarUse.PROSE
    if is_styled and starts_word and outline.isalpha():
        return DollarUse.PROSE
    outline = _TIMES_BEFORE_WORD.sub("", outline)
    if _PROSE_CHARACTERS.fullmatch(outline) and _WORD.search(outline) and not _LONE_LETTER.search(outline):
        return DollarUse.PROSE if is_styled or _TEXT in outline else DollarUse.ITALIC
    # A formula would drop the spaces between these words, or refuse to wrap them.
    if _SENTENCE.search(tex) and not _LAYOUT.search(tex):
        return DollarUse.PROSE
    return DollarUse.PROSE if r"\url" in tex or r"\href" in tex else DollarUse.FORMULA


def _outline(tex: str) -> tuple[str, bool]:
    """The formula without fonts, braces or the content of its text; and whether it set a font."""
    closers = pair_braces(tex)
    parts = []
    is_styled = False
    position = 0
    while match := TEX_TOKEN.match(tex, position):
        token, name, position = match[0], match[0][1:], match.end()
        if name in TEXT_STYLES or name in LINKS or name in CITATIONS:
            parts.append(_TEXT)
            position += tex.startswith(" {", position)
            if tex.startswith("{", position):
                position = closers.get(position, len(tex)) + 1
        elif name in FONT_STYLES or name in SWITCHES:
            is_styled = True
        elif name in SPACES or name.isspace() or token == "~":
            parts.append(" ")
        elif name in ("%", "&", "#", "$"):
            parts.append(name)
        elif name in ABBREVIATIONS or (len(name) > 2 and (name.startswith("text") or not is_known(name))):
            parts.append(_TEXT)
        elif token not in "{}" and name not in SILENT:
            parts.append(token)
    return "".join(parts), is_styled
