"""Writes runs as the value of a BibTeX field."""

import re
from collections.abc import Sequence
from itertools import groupby
from urllib.parse import quote

from paperhall.text.cleaning import on_one_line
from paperhall.text.formulas import TEX_TOKEN, typeset
from paperhall.text.portable_tex import portable_formula, portable_text
from paperhall.text.runs import Role, Style, StyledRun, with_gaps_filled

_COMMANDS = {
    Style.BOLD: "textbf",
    Style.ITALIC: "emph",
    Style.UNDERLINE: "underline",
    Style.SMALL_CAPS: "textsc",
    Style.SUPERSCRIPT: "textsuperscript",
    Style.SUBSCRIPT: "textsubscript",
    Style.CODE: "texttt",
}
# BibTeX counts braces even when they are escaped, so they are written by name.
_NAMED = {
    "\\": r"\textbackslash{}",
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
}
_NAMED_IN_MATHS = {r"\{": r"\lbrace ", r"\}": r"\rbrace "}
_SPECIAL = re.compile(r"[\\{}~^%&#_$]")


def escape_tex(text: str) -> str:
    """Plain text as a BibTeX value on one line, with balanced braces."""
    return _SPECIAL.sub(lambda match: _NAMED.get(match[0], "\\" + match[0]), on_one_line(text))


def write_tex(plain: str, runs: Sequence[StyledRun], is_printed: bool) -> str:
    parts = []
    for href, group in groupby(with_gaps_filled(runs, len(plain)), key=lambda run: run.href):
        linked = list(group)
        parts += [_styled(plain, run, is_printed) for run in linked]
        if href and all(run.role is not Role.ADDRESS for run in linked):
            parts.append(f" ({_url(href)})")
    return portable_text("".join(parts)) if is_printed else "".join(parts)


def _url(href: str) -> str:
    return rf"\url{{{quote(href, safe=':/?#@!&()+,;=%~[]')}}}"


def _formula(run: StyledRun, is_printed: bool) -> str:
    """Empty where the run is better written as text."""
    if not (run.tex and typeset(run.tex, run.role is Role.DISPLAY_FORMULA).mathml):
        return ""
    tex = "".join(_NAMED_IN_MATHS.get(token, token) for token in TEX_TOKEN.findall(run.tex))
    return portable_formula(tex) if is_printed else tex


def _styled(plain: str, run: StyledRun, is_printed: bool) -> str:
    if run.role is Role.ADDRESS:
        tex = _url(run.href)
    elif formula := _formula(run, is_printed):
        # The braces keep a bibliography style from changing the case of the formula.
        tex = "{$" + formula + "$}"
    else:
        tex = escape_tex(plain[run.start : run.end])
    for style in reversed(run.styles):
        tex = rf"\{_COMMANDS[style]}{{{tex}}}"
    return tex
