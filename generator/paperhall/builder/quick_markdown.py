"""Renders a generated page's Markdown to the HTML that Python-Markdown and theme/arrange.html give, but faster."""

import re

import pyromark
from mkdocs.config.defaults import MkDocsConfig

# Extensions that escaped text and the shipped templates give nothing to act on.
INERT_EXTENSIONS = {
    *("abbr", "admonition", "attr_list", "codehilite", "def_list", "fenced_code", "footnotes", "md_in_html"),
    *("sane_lists", "tables", "toc"),
    *(f"pymdownx.{name}" for name in ("arithmatex", "betterem", "caret", "critic", "details", "emoji", "highlight")),
    *(f"pymdownx.{name}" for name in ("inlinehilite", "keys", "magiclink", "mark", "smartsymbols", "snippets")),
    *(f"pymdownx.{name}" for name in ("superfences", "tabbed", "tasklist", "tilde", "blocks.caption")),
}
_ACTIVE_OPTIONS = {"anchorlink", "auto_append", "baselevel", "marker", "permalink_class"}

_KEPT_ENTITY = re.compile("&(?=#|quot;)")
_PAGE_LINK = re.compile(r'(<a href="[^":?]*)index\.md(?=["?])')
_HEADING_ID = re.compile(r'(<h[123]) id="[^"]*"')


def reads_as_commonmark(config: MkDocsConfig) -> bool:
    names = {str(name).removeprefix("markdown.extensions.") for name in config.markdown_extensions}
    options = {option for own in config.mdx_configs.values() for option in own}
    return names <= INERT_EXTENSIONS and not options & _ACTIVE_OPTIONS


def render_quickly(markdown: str) -> str:
    # Python-Markdown leaves entities as they are. Control characters never come from a dump.
    html = pyromark.html(_KEPT_ENTITY.sub("\1", markdown)).replace("\1", "&")
    html = "".join(_PAGE_LINK.split(html)).replace('<a href=""', '<a href="./"')
    return _arranged(_HEADING_ID.sub(r"\1", html) if ' id="' in html else html)


def _arranged(html: str) -> str:
    title, *parts = html.split("<!--: ")
    pieces: list[str] = []
    for part in parts:
        note, _, rest = part.partition(" -->\n")
        if note[0] == "<":
            pieces += (note, title, rest)
        else:
            tag, _, inside = rest.partition(">")
            if note.startswith("papers"):
                items, end, after = inside.partition("</ol>")
                inside = "".join(map(_paper, items[1:].split("</li>\n")[:-1])) + end + after
            pieces += (title, tag, ' class="', note, '">', inside)
        title = ""
    return "".join(pieces) or title.rstrip()


def _paper(item: str) -> str:
    title, *lines = item.removeprefix("<li>").split("<br>\n")
    paper_id, summary = title.split('"', 2)[1].split("/")[-2], lines.pop() if lines else ""
    for line in lines:
        title += f'<div class="byline">{line}</div>'
    return f'<li data-paper-id="{paper_id}">{title}<p>{summary}</p></li>'
