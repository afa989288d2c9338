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
# Python-Markdown takes a backslash before these alone, so the others become entities.
_TAKES_BACKSLASH = "\\`*_{}[]#!>-+.)"
_ENTITIES = {"&": "&amp;", "<": "&lt;"}
_ONLY_WORDS = re.compile(r"[A-Za-z]++(?:(?:,? |-)[A-Za-z]++)*+")  # most labels, and quick to tell
_NOT_FOR_HTML = re.compile(r"""\\.|["']""")


def escape_markdown(text: str) -> str:
    """One line that stays text in a heading, paragraph, list item, link or table cell, in MkDocs and on GitHub."""
    return _at_line_start(_escape_inline(on_one_line(text).strip()))


def escape_anywhere(text: str) -> str:
    """The same with entities for backslashes, so that it also stays text in an HTML block or a quoted attribute."""
    return text if _ONLY_WORDS.fullmatch(text) else _as_entities(escape_markdown(text))


def write_markdown(plain: str, runs: Sequence[StyledRun]) -> str:
    """Styles and formulas are inline HTML, since Markdown's own marks depend on what stands beside them."""
    written = write_html(plain, runs, {}, lambda text: _as_entities(_escape_inline(text)), _escape_formula)
    opening = _OPENS_BLOCK.match(written)
    return (_as_entities(_escape_last(opening)) + written[opening.end() :] if opening else written).strip()


def link_target(address: str) -> str:
    return quote(address, safe="%/:?#=&@+,;!*").replace("&", "&amp;")


def _as_entities(markdown: str) -> str:
    return _NOT_FOR_HTML.sub(_last_as_entity, markdown)


def _last_as_entity(match: re.Match[str]) -> str:
    return "&gt;" if match[0][-1] == ">" else f"&#{ord(match[0][-1])};"


def _escape_inline(text: str) -> str:
    return _ACTIVE.sub(_escape_last, text) if _SIGN.search(text) else text


def _escape_formula(mathml: str) -> str:
    return _TEXT_BETWEEN_TAGS.sub(lambda text: re.sub(r"""[|~^$@:!"]""", _last_as_entity, text[0]), mathml)


def _at_line_start(markdown: str) -> str:
    if markdown.startswith("\\["):  # PyMdown would open a formula
        return "&#91;" + markdown[2:]
    opening = _OPENS_BLOCK.match(markdown)
    return _escape_last(opening) + markdown[opening.end() :] if opening else markdown


def _escape_last(match: re.Match[str]) -> str:
    sign = match[0][-1]
    return match[0][:-1] + (f"\\{sign}" if sign in _TAKES_BACKSLASH else _ENTITIES.get(sign, f"&#{ord(sign)};"))
