"""Writes a tidied formula as one line of Unicode: O(n³), 1/√T, ≤1."""

import re
import unicodedata
from functools import lru_cache

from paperhall.text.formulas import TEX_TOKEN
from paperhall.text.symbols import maths_symbol
from paperhall.text.tex_tables import TEXT_STYLES

_MAX_DEPTH = 40
_SCRIPTS = {
    "^": dict(
        zip(
            "0123456789+-=()abcdefghijklmnoprstuvwxyzT⊤∘*∗⋆†′",
            "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀ°***†′",
            strict=True,
        )
    ),
    "_": dict(zip("0123456789+-=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)),
}
_MARKS = {"tilde": "\u0303", "hat": "\u0302", "bar": "\u0304", "overline": "\u0304", "dot": "\u0307", "vec": "\u20d7"}
_NUMBER_SETS = {"R": "ℝ", "N": "ℕ", "Z": "ℤ", "Q": "ℚ", "C": "ℂ"}
_FRACTIONS = {"frac", "tfrac", "dfrac", "cfrac"}
_SPACES = {"~", r"\ ", r"\,", r"\;", r"\:", r"\quad", r"\qquad"}
_LITERALS = {r"\\": "; ", "&": " ", r"\|": "‖", r"\!": "", "'": "′", "}": "", r"\setminus": "∖", r"\backslash": "∖"}
_SIZED_FENCE = re.compile(r"left|right|middle|[bB]igg?[lrm]?")
_SINGLE_TERM = re.compile(r"√?(?:[\d.]+|[A-Za-z]{3,}|.)[\u0300-\u036f⁰¹²³⁴-ₜᵃ-ᵪʰ-ʸ]*|\([^()]*\)")
_NEEDLESS_SPACE = re.compile(r"(?<=[(\[{√/]) | (?=[)\]},/])|(?<=[OÕΘΩ]) (?=\()|(?<=\b[α-ωΑ-Ω]) (?=\w\b|\*)")
_OPERATOR_END = "\0"  # becomes a space unless a bracket follows: log n, but log(n)


def as_script(text: str, sign: str) -> str:
    """The text raised (^) or lowered (_), in Unicode where that exists and is legible."""
    table = _SCRIPTS[sign]
    text = text.replace(_OPERATOR_END, "").strip()
    packed = text.replace(" ", "").replace("−", "-")
    if all(char in table for char in packed) and not re.search("[a-z]{2}", packed):
        return "".join(table[char] for char in packed)
    return sign + (text if text.isalnum() or len(text) == 1 else f"({text})")


@lru_cache(maxsize=16384)
def formula_text(tex: str) -> str:
    text = _Reader(tex).until("")
    text = re.sub(rf"{_OPERATOR_END}(?: *(?=[(\[{{])|([⁰¹²³⁴-ₜ]+))?", _after_operator, text)
    return unicodedata.normalize("NFC", _NEEDLESS_SPACE.sub("", " ".join(text.split())))


def _after_operator(match: re.Match[str]) -> str:
    following = match.string[match.end() : match.end() + 1]
    return (match[1] or "") + ("" if following in "([{^_" else " ")


def _bracketed(text: str) -> str:
    text = text.strip()
    return text if _SINGLE_TERM.fullmatch(text.replace(_OPERATOR_END, "")) else f"({text})"


def _would_merge(previous: str, part: str) -> bool:
    """Whether two neighbours need a space: n log n, √r d, 1/2 x, x^α y."""
    if part.endswith(_OPERATOR_END):
        return previous[-1:].isalnum()
    is_open_ended = len(previous) > 1 and previous[-1] != ")" and (previous[0] in "√^_" or "/" in previous)
    is_factor = part[:1] in "√|" or unicodedata.category(part[0]) in ("Ll", "Lu", "Nd")
    return bool(part) and is_open_ended and is_factor


class _Reader:
    def __init__(self, tex: str) -> None:
        self._tokens = TEX_TOKEN.findall(tex)[::-1]
        self._depth = 0
        self._in_text = False

    def until(self, closer: str) -> str:
        parts: list[str] = []
        while self._tokens and (token := self._tokens.pop()) != closer:
            part = self._read(token)
            previous = parts[-1] if parts else ""
            if token in _SCRIPTS and previous == " ":
                parts.pop()
            elif _would_merge(previous, part):
                parts.append(" ")
            elif token[1:].isalpha() and len(part) == 1 and not part.isalpha() and previous != " ":
                self._accept(" ")  # with no space before an operator, the one after only ends its name
            if part:
                parts.append(part)
        return "".join(parts)

    def _argument(self) -> str:
        while self._accept(" "):
            pass
        return self._read(self._tokens.pop()) if self._tokens else ""

    def _accept(self, token: str) -> bool:
        if self._tokens and self._tokens[-1] == token:
            self._tokens.pop()
            return True
        return False

    def _read(self, token: str) -> str:
        if token in _SPACES:
            return " "
        if token in _LITERALS:
            return token if self._in_text and token == "'" else _LITERALS[token]
        if token[0] not in "\\{^_":
            return token
        if self._depth >= _MAX_DEPTH:
            return ""
        self._depth += 1
        if token == "{":
            text = self.until("}")
        elif token in _SCRIPTS:
            text = as_script(self._argument(), token)
        else:
            text = self._command(token[1:])
        self._depth -= 1
        return text

    def _command(self, name: str) -> str:
        if not name.isalpha():
            return name
        if name in _FRACTIONS:
            return self._fraction()
        if name == "sqrt":
            index = as_script(self.until("]"), "^") if self._accept("[") else ""
            return f"{index}√{_bracketed(self._argument())}"
        if name == "binom":
            return f"C({self._argument()}, {self._argument()})"
        if name in _MARKS:
            base = self._argument().strip()
            return base[:1] + _MARKS[name] + base[1:] if base else ""
        if name == "mathbb":
            letters = self._argument()
            return _NUMBER_SETS.get(letters, letters)
        if name == "operatorname":
            self._accept("*")
            return self._argument() + _OPERATOR_END
        if name == "not":
            return self._argument() + "\u0338"
        if name in ("begin", "end", "phantom"):
            self._argument()
            return " "
        if _SIZED_FENCE.fullmatch(name):
            return "" if self._accept(".") else self._argument()
        if name in TEXT_STYLES:
            return self._text_argument()
        return self._symbol(name)

    def _fraction(self) -> str:
        numerator = self._argument().strip()
        if not numerator.isalnum():
            numerator = _bracketed(numerator)
        return f"{numerator}/{_bracketed(self._argument())}"

    def _text_argument(self) -> str:
        outer, self._in_text = self._in_text, True
        text = self._argument()
        self._in_text = outer
        return text

    def _symbol(self, name: str) -> str:
        symbol = maths_symbol(name)
        if len(symbol) > 1 and symbol.isascii():
            return symbol + _OPERATOR_END
        if not symbol:  # a font, or something else that plain text cannot show
            return self._argument() if self._tokens[-1:] != ["}"] else ""
        return symbol.replace("ϵ", "ε")
