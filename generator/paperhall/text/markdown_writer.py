"""Writes text into Markdown. export/formats.js follows the same rule for plain text."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from paperhall.text.cleaning import on_one_line
from paperhall.text.html_writer import write_html
from paperhall.text.runs import StyledRun

# Each active sequence opens with one of these. Looking for them first is far quicker.
_SIGN = re.compile(r"[!-&(-+./-@\[-`{-~]")
# The last character of each match is escaped.
_ACTIVE = re.compile(
    rf"(?={_SIGN.pattern})(?:"
    r"[\\`*_{}\[\]#!<>&|~^$@]"  # signs that act anywhere
    r"|:(?=[!-~])|\.(?<=[wW]{3}\.)"  # what GitHub makes a link or an emoji of
    r"|\+(?=\+[^\s+).,:;])|=(?==)"  # PyMdown's keys and marks
    r"|\((?=(?:c|r|tm)\))|/(?:(?<=[\d+=c]/)(?=[\d=o-]))"  # its symbols, such as (c), 1/2 and +/-
    r"|(?<![A-Za-z\d])\d{1,5}[snrt](?=[tdh]\b)"  # its ordinals, of which none is as long as a paper's id
    r'|"(?<==")'  # and what a link checker would take for an attribute
    r")",
    re.ASCII,
)
_OPENS_BLOCK = re.compile(r"[-+=:?/]|(?:\d+|[A-Za-z]|[ivxIVX]+)[.)](?= |$)", re.ASCII)
_TEXT_BETWEEN_TAGS = re.compile(r"(?<=>)[^<]+")
_NOT_IN_TITLE = re.compile(r"[^\w ,.;-]|_", re.ASCII)
# Python-Markdown takes a backslash before these alone, so the others become entities.
_TAKES_BACKSLASH = "\\`*_{}[]#!>-+.)"
_ENTITIES = {"&": "&amp;", "<": "&lt;"}


def escape_markdown(text: str) -> str:
    """One line that stays text in a heading, paragraph, list item, link or table cell, in MkDocs and on GitHub."""
    if not text.isprintable() or "  " in text:
        text = on_one_line(text)
    return _at_line_start(_escape_inline(text.strip()))


def write_markdown(plain: str, runs: Sequence[StyledRun]) -> str:
    """Styles and formulas are inline HTML, since Markdown's own marks depend on what stands beside them."""
    return _at_line_start(write_html(plain, runs, {}, _escape_inline, _escape_formula)).strip()


def link_target(address: str) -> str:
    return quote(address, safe="%/:?#=&@+,;!*").replace("&", "&amp;")


def link_title(text: str) -> str:
    """For the quotes that follow a link's target."""
    return _NOT_IN_TITLE.sub(
        lambda sign: f"&#{ord(sign[0])};" if sign[0].isascii() else sign[0], on_one_line(text)
    ).strip()


def _escape_inline(text: str) -> str:
    return _ACTIVE.sub(_escape_last, text) if _SIGN.search(text) else text


def _escape_formula(mathml: str) -> str:
    return _TEXT_BETWEEN_TAGS.sub(lambda text: re.sub(r"""[|~^$@:!"]""", _escape_last, text[0]), mathml)


def _at_line_start(markdown: str) -> str:
    if markdown.startswith("\\["):  # PyMdown would open a formula
        return "&#91;" + markdown[2:]
    opening = _OPENS_BLOCK.match(markdown)
    return _escape_last(opening) + markdown[opening.end() :] if opening else markdown


def _escape_last(match: re.Match[str]) -> str:
    sign = match[0][-1]
    return match[0][:-1] + (f"\\{sign}" if sign in _TAKES_BACKSLASH else _ENTITIES.get(sign, f"&#{ord(sign)};"))
