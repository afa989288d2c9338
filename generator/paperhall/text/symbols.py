"""What a single TeX command stands for, asked of math-core and pylatexenc."""

import html
import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from paperhall.text.tex_tables import ABBREVIATIONS, MATHS_ALIASES, TEXT_COMMANDS

if TYPE_CHECKING:
    from math_core import LatexToMathML

# A dump may not define macros, or put anchors and links in a page through a formula.
_REFUSED = re.compile(r"[egx]?def|let|(?:re)?newcommand|providecommand|DeclareMathOperator|(?:eq)?ref|label|tag")
_NOT_SHOWN = re.compile("<[^>]*>|[\u2061-\u2064\ufe00-\ufe0f]")
_TEXT_SYMBOLS = {
    "LaTeX": "LaTeX",
    "TeX": "TeX",
    "textbackslash": "\\",
    "textbraceleft": "{",
    "textbraceright": "}",
    "textasciicircum": "^",
    "textasciitilde": "~",
    "textunderscore": "_",
    "textless": "<",
    "textgreater": ">",
    "textbar": "|",
    "slash": "/",
}


@cache
def _converter() -> "LatexToMathML":
    from math_core import LatexToMathML

    return LatexToMathML(fancy_error=False)


def to_mathml(tex: str, display: bool = False) -> str:
    """Raises ValueError, with the reason, for TeX that math-core cannot read."""
    from math_core import LatexError

    try:
        return _converter().convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        raise ValueError(str(error).partition(": ")[2].rstrip(".")) from error


@lru_cache(maxsize=4096)
def is_maths_command(name: str) -> bool:
    if _REFUSED.fullmatch(name):
        return False
    try:
        to_mathml("\\" + name)
    except ValueError as error:
        return not str(error).startswith(("Unknown command", "Not valid in math mode"))
    return True


@lru_cache(maxsize=4096)
def maths_symbol(name: str) -> str:
    """α for alpha and log for log; nothing for a command that is unknown or takes arguments."""
    try:
        return html.unescape(_NOT_SHOWN.sub("", to_mathml("\\" + name).replace("&ApplyFunction;", "")))
    except ValueError:
        return ""


@cache
def _text_macros() -> Any:
    from pylatexenc.latex2text import get_default_latex_context_db

    return get_default_latex_context_db()


@lru_cache(maxsize=4096)
def text_symbol(name: str) -> str:
    """ß for ss and × for texttimes; nothing for a command that is not one character."""
    if name in _TEXT_SYMBOLS:
        return _TEXT_SYMBOLS[name]
    symbol = getattr(_text_macros().get_macro_spec(name), "simplify_repl", None)
    return symbol if isinstance(symbol, str) and len(symbol) == 1 and symbol.isprintable() else ""


def is_known(name: str) -> bool:
    return (
        name in TEXT_COMMANDS
        or name in ABBREVIATIONS
        or name in MATHS_ALIASES
        or is_maths_command(name)
        or bool(text_symbol(name))
    )


def unknown_macro_fault(name: str) -> str:
    return f"The macro \\{name[:60]} is unknown, and is shown as plain text."
