"""Repairs the TeX of a formula, and typesets it as MathML."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from paperhall.text.braces import pair_braces
from paperhall.text.symbols import is_maths_command, maths_symbol, text_symbol, to_mathml
from paperhall.text.tex_tables import ABBREVIATIONS, ACCENTS, MATHS_ALIASES, SILENT, SIZES, TEXT_STYLES

MAX_FORMULA_LENGTH = 1500
TEX_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)

_CACHED_FORMULAS = 16384
# math-core's time doubles with each bracket left open. Which are open can only be estimated, hence the total too.
_MAX_OPEN_BRACKETS = 8
_MAX_BRACKETS = 16
_STRETCHED_BRACKET = re.compile(r"\\(?:left|right) ?[()\[\]]")
_OTHER_OPENER = re.compile(r"\\(?:l[vV]ert|lmoustache|[bB]igg?l|[ul]lcorner|mathopen)|[⎰⌜⌞]")
_OTHER_CLOSER = re.compile(r"\\(?:r[vV]ert|rmoustache|[bB]igg?r|[ul]rcorner|mathclose)|[⎱⌝⌟]")
_UNWANTED = re.compile(
    r"\\(?:(?:text)?color|label|tag|[hv]space)\*? ?(?:\[\w*\])?\{[^{}]*\}|\\m?(?:kern|h?skip) ?[-+\d.]+ ?[a-z]{2}"
)
_NUMBERED_ENVIRONMENT = re.compile(r"\\(begin|end)\{(align|eqnarray|gather|multline|split|equation|displaymath)\*?\}")
_UNNUMBERED = {
    "align": "aligned",
    "eqnarray": "aligned",
    "split": "aligned",
    "gather": "gathered",
    "multline": "gathered",
}
_FENCED = re.compile(r"\\(norm|abs|set|paren) ?\{((?:[^{}]|\{[^{}]*\})*)\}")
_FENCES = {"norm": (r"\|", r"\|"), "abs": ("|", "|"), "set": (r"\{", r"\}"), "paren": ("(", ")")}
# Outside snake_case, an escaped underscore is a subscript protected from Markdown.
_ESCAPED_SUBSCRIPT = re.compile(r"(?<![A-Za-z]{2})\\_|\\_(?![A-Za-z]{2})")
_TEXT_ACCENT = re.compile(r"\\(['`\"])(?:\{([A-Za-z])\}|([A-Za-z]))")
# math-core does not escape the name of an operator, so only plain names may reach it.
_ODD_OPERATOR = re.compile(r"\\operatorname(?:withlimits)?(?![A-Za-z])(?!\*? ?\{[A-Za-z0-9 .-]+\})\*?")
_ELEMENTS = (
    "math|mi|mn|mo|mrow|mspace|mtext|msub|msup|msubsup|mmultiscripts|mprescripts|munder|mover|munderover|mfrac"
    "|msqrt|mroot|mstyle|mpadded|mphantom|menclose|mtable|mtr|mtd|b|i|em|code|span"
)
_SAFE_MATHML = re.compile(
    rf"(?:[^<&]++|&(?:lt|gt|amp);|</?(?:{_ELEMENTS})"
    r"(?: (?!on|id=|href=)[a-z]+=\"[^\"<>&]*\")*/?>)*+"
)
_ANYWHERE = {"%": r"\%", "#": r"\#", "$": "", r"\*": "*", r"\<": "<", r"\+": "+", "\\": ""}
_IN_MATHS = {r"\^": "^", "’": "'", r"\(": "(", r"\)": ")", r"\[": "[", r"\]": "]", r"\~": r"\sim "}
_IN_TEXT = {"_": r"\_", "&": r"\&", r"\(": "", r"\)": ""}
_ENDS_IN_COMMAND = re.compile(r"\\(?!operatorname)[A-Za-z]+$")


class Tidied(NamedTuple):
    tex: str
    unknown_macros: tuple[str, ...]


class Typeset(NamedTuple):
    mathml: str = ""
    error: str = ""


@lru_cache(maxsize=_CACHED_FORMULAS)
def tidy(typed: str) -> Tidied:
    """Standard TeX with balanced braces, in which an unknown macro is its upright name."""
    tex = _UNWANTED.sub("", " ".join(typed.split()))
    tex = _NUMBERED_ENVIRONMENT.sub(_unnumbered, tex)
    tex = _FENCED.sub(lambda match: match[2].join(_FENCES[match[1]]), tex)
    tex = _ESCAPED_SUBSCRIPT.sub("_", tex)
    tex = _ODD_OPERATOR.sub(r"\\mathrm ", tex)
    tex = _TEXT_ACCENT.sub(lambda match: unicodedata.normalize("NFC", (match[2] or match[3]) + ACCENTS[match[1]]), tex)
    closers = pair_braces(tex)
    paired = {*closers, *closers.values()}
    has_rows = r"\begin" in tex
    text_end = -1
    tokens: list[str] = []
    unknown: list[str] = []
    for match in TEX_TOKEN.finditer(tex):
        token, name = match[0], match[0][1:]
        in_text = match.start() < text_end
        if token in "{}" and match.start() not in paired:
            continue
        if name.isascii() and name.isalpha():
            if name in TEXT_STYLES and not name.endswith("script"):
                text_end = max(text_end, closers.get(match.end() + tex.startswith(" ", match.end()), -1))
            command = _text_command(name) if in_text else _maths_command(name)
            if command is None:
                unknown.append(name)
                command = name if in_text else rf"{{\mathrm{{{name}}}}}"
            token = command
        elif token in ("&", r"\\") and not has_rows:
            token = r"\&" if token == "&" else " "
        else:
            token = _ANYWHERE.get(token, (_IN_TEXT if in_text else _IN_MATHS).get(token, token))
        # A letter or a star would be read as part of the command before it.
        if (token[:1].isalpha() or token == "*") and tokens and _ENDS_IN_COMMAND.search(tokens[-1]):
            tokens.append(" ")
        if token:
            tokens.append(token)
    return Tidied("".join(tokens), tuple(unknown))


def _unnumbered(match: re.Match[str]) -> str:
    return rf"\{match[1]}{{{_UNNUMBERED[match[2]]}}}" if match[2] in _UNNUMBERED else " "


def _maths_command(name: str) -> str | None:
    if name in MATHS_ALIASES:
        return MATHS_ALIASES[name]
    if name in SIZES or name in SILENT:
        return ""
    if is_maths_command(name):
        return "\\" + name
    symbol = ABBREVIATIONS.get(name) or text_symbol(name)
    return rf"\text{{{symbol}}}" if symbol and symbol not in "\\{}_^%#&$" else None


def _text_command(name: str) -> str | None:
    if name in TEXT_STYLES:
        return _maths_command(name)
    if is_maths_command(name):
        return maths_symbol(name).strip("\\{}")
    return _maths_command(name)


@lru_cache(maxsize=_CACHED_FORMULAS)
def typeset(tex: str, display: bool) -> Typeset:
    if _has_too_many_brackets(tex):
        return Typeset(error="it has too many brackets")
    try:
        mathml = to_mathml(tex, display).replace("&ApplyFunction;", "\u2061")
    except ValueError as error:
        reason = str(error) or "Not valid TeX"
        return Typeset(error=reason[0].lower() + reason[1:])
    return Typeset(mathml) if _SAFE_MATHML.fullmatch(mathml) else Typeset(error="it is not plain MathML")


def _has_too_many_brackets(tex: str) -> bool:
    total = depth = 0
    for token in TEX_TOKEN.findall(_STRETCHED_BRACKET.sub("", tex)):
        symbol = maths_symbol(token[1:]) if len(token) > 1 else token.strip("{}")
        category = unicodedata.category(symbol) if len(symbol) == 1 else ""
        if category == "Ps" or _OTHER_OPENER.fullmatch(token):
            total += 1
            depth += 1
            if depth > _MAX_OPEN_BRACKETS or total > _MAX_BRACKETS:
                return True
        elif category == "Pe" or _OTHER_CLOSER.fullmatch(token):
            depth = max(depth - 1, 0)
    return False
