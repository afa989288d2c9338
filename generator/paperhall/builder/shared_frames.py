"""Draws Material's template once for all the pages that differ only in their words, and fills those in."""

import copy
import re
from collections.abc import Mapping
from typing import Any

from jinja2 import Template
from markupsafe import escape
from mkdocs.structure.pages import Page

# Letters and digits, which no filter changes.
_GAP = "paperhall0gap{}x"
_GAPS = re.compile(_GAP.format(r"(\d+)"))
_WORDS = ("title", "description")
_PER_PAGE = {*_WORDS, "citation", "tags"}  # any other front matter gives a page another frame


class SharedFrames:
    """Stands in for the theme's main.html."""

    def __init__(self, template: Template) -> None:
        self._template = template
        self._frames: dict[object, list[str]] = {}

    def render(self, context: Mapping[str, Any]) -> str:
        page: Page = context["page"]
        parent, _, name = page.url.rstrip("/").rpartition("/")
        meta, content = page.meta, page.content or ""
        if not parent or "commonmark" not in meta or "<!--: " in content:
            return self._template.render(context)
        words = [key for key in _WORDS if key in meta]
        citation = meta.get("citation", ())
        others = repr([item for item in meta.items() if item[0] not in _PER_PAGE])
        key = (parent, others, *words, *(tag for tag, _ in citation))
        if key not in self._frames:
            self._frames[key] = self._draw(context, parent, words)
        texts = [*(meta[word] for word in words), *(value for _, value in citation)]
        fillings = [name, content, *map(escape, texts)]
        pieces = self._frames[key].copy()
        pieces[1::2] = [fillings[int(number)] for number in pieces[1::2]]
        return "".join(pieces)

    def _draw(self, context: Mapping[str, Any], parent: str, words: list[str]) -> list[str]:
        """Text and the numbers of its gaps, in turns."""
        page = copy.copy(context["page"])
        page.file = copy.copy(page.file)
        page.file.url, page.content = f"{parent}/{_GAP.format(0)}/", _GAP.format(1)
        page.meta = page.meta | {word: _GAP.format(number) for number, word in enumerate(words, start=2)}
        tags = enumerate(page.meta.get("citation", ()), start=2 + len(words))
        page.meta["citation"] = [(tag, _GAP.format(number)) for number, (tag, _) in tags]
        return _GAPS.split(self._template.render({**context, "page": page}))
