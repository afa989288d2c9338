"""Where each line of a text stands in its Markdown tree: in a heading, a list item or a table."""

import re
from dataclasses import dataclass
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

# Indentation is no sign of code here, <think> opens no element, and a rule under an abstract does not underline it.
_PARSER = MarkdownIt("commonmark").enable("table").disable(["code", "html_block", "lheading", "inline"])
_TEXT_FENCES = ("", "text", "txt", "plaintext", "markdown", "md")
_TICK_BOX = re.compile(r"\[[ xX]\] ")


@dataclass(slots=True)
class TreePlace:
    content: str = ""  # of a heading, or of an item's first line
    level: int = 0  # of a heading
    depth: int = 0  # how many list items hold the line
    bullet: str = ""  # on an item's first line: "-", "*" or "+", or the sign after its number
    cells: tuple[str, ...] = ()
    is_header: bool = False
    is_markup: bool = False  # a fence, a BibTeX entry in one, a table's rule or a link's definition


def find_places(lines: list[str]) -> tuple[list[TreePlace], dict[str, str]]:
    """The place of every line, and the addresses that the text defines for links."""
    env: dict[str, Any] = {}
    has_paired_fences = sum(line.lstrip().startswith("```") for line in lines) % 2 == 0
    tokens = _PARSER.parse("\n".join(_outline(line, has_paired_fences) for line in lines), env)
    places = [TreePlace() for _ in lines]
    depth, bullet, inner, level = 0, "", "", 0
    for token in tokens:
        start, end = token.map or (0, 0)
        if token.type == "list_item_close":
            depth, bullet, inner = depth - 1, "", ""
        elif token.type == "list_item_open":
            # In "- 1. The effects" the number is part of the item's text.
            inner += f"{token.info}. " if bullet and token.info else ""
            depth, bullet = depth + 1, bullet or token.markup
        elif token.type in ("heading_open", "heading_close"):
            level = len(token.markup) if token.nesting > 0 else 0
        elif token.type == "thead_open":
            places[start].is_header = places[end].is_markup = True
        elif token.type == "tr_open" and "|" in lines[start]:
            places[start].cells = cells_of(lines[start])
        elif token.type == "fence":
            _place_fence(token, lines, places)
        elif token.type == "inline" and token.map:
            for place in places[start:end]:
                place.depth = depth
            first = inner + token.content.partition("\n")[0].strip()
            places[start].content = first[4:] if bullet and _TICK_BOX.match(first) else first
            places[start].level, places[start].bullet, bullet, inner = level, bullet, "", ""
    addresses = {name: link for name, link in env.get("references", {}).items() if link["href"].startswith("http")}
    for link in addresses.values():
        places[link["map"][0]].is_markup = True
    return places, {name: link["href"] for name, link in addresses.items()}


def cells_of(line: str) -> tuple[str, ...]:
    """All of a row's cells. The tree drops those that the header has no room for."""
    cells = [cell.strip() for cell in escapedSplit(line.strip().removeprefix(">").strip())]
    return tuple(cells[not cells[0] : len(cells) - (not cells[-1])])


def _outline(line: str, has_paired_fences: bool) -> str:
    """A line as the parser needs it. Of running text that is only its start, which saves most of the time."""
    text = line.lstrip(" \t")
    if not text.strip() or text.startswith("~~~") or (text.startswith("```") and not has_paired_fences):
        return ""
    if text.startswith("• "):
        return line.replace("•", "-", 1)
    return line[: len(line) - len(text) + 1] if text[0].isalpha() and "|" not in text else line


def _place_fence(token: Token, lines: list[str], places: list[TreePlace]) -> None:
    start, end = token.map or (0, 0)
    language = token.info.strip().lower()
    is_closed = end - start > 1 and not lines[end - 1].strip("`> \t")
    inner = lines[start + 1 : end - is_closed]
    if language.startswith("bib") or token.content.lstrip().startswith("@"):
        places[start + 1 : end - is_closed] = [TreePlace(is_markup=True) for _ in inner]
    elif language in _TEXT_FENCES and "```" not in token.content:
        places[start + 1 : end - is_closed] = find_places(inner)[0]
    places[start].is_markup = " " not in language
    places[end - 1].is_markup |= is_closed
