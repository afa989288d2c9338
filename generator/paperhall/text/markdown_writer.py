"""Writes plain text into Markdown. export/formats.js follows the same rule."""

import re

from paperhall.text.cleaning import on_one_line

# Signs that act anywhere; those that open a block; and those that GitHub makes a link or an emoji of.
_ACTIVE = re.compile(r"[\\`*_{}\[\]#!<>&|~^$@]|^[-+=:]|^\d+[.)](?= |$)|:(?=[!-~])|www\.", re.ASCII)
# Python-Markdown takes a backslash before these alone, so the others become entities.
_TAKES_BACKSLASH = "\\`*_{}[]#!>-+.)"
_ENTITIES = {"&": "&amp;", "<": "&lt;"}


def escape_markdown(text: str) -> str:
    """One line that stays text in a heading, paragraph, list item, link or table cell, in MkDocs and on GitHub."""
    return _ACTIVE.sub(lambda match: match[0][:-1] + _escaped(match[0][-1]), on_one_line(text).strip())


def _escaped(sign: str) -> str:
    return f"\\{sign}" if sign in _TAKES_BACKSLASH else _ENTITIES.get(sign, f"&#{ord(sign)};")
