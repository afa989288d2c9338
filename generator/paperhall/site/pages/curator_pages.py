"""The curator's own files in content/pages/."""

import contextlib
import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import quote, unquote

import pyromark
import yaml
from markupsafe import Markup
from pathspec import GitIgnoreSpec

from paperhall.model.fields import YES
from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.workspace.layout import PUBLISHED_DOT_NAMES, Layout
from paperhall.workspace.storage.file_trees import curators_files

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)---[ \t]*\n", re.DOTALL)
_HEADING = re.compile(r"<h1[^>]*>(.*?)</h1>", re.DOTALL)
_UNSEEN = re.compile(r"<(script|style|template)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL | re.IGNORECASE)
_END_OF_BLOCK = re.compile(r"</(?:t[dh]|li|p|div|h\d|summary)>|<br\b[^<>]*>")
# What Material's extensions act on: the marks of a box or a tab, and attribute lists.
_EXTENSION_MARKS = re.compile(
    r'^[ \t]*(?:(?:!!!|\?\?\?\+?) [\w -]+|=== )(?:"(.*)")?[ \t]*$|\{:? *(?:[.#]|\w+=)[^{}\n]*\}', re.MULTILINE
)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class CuratorPage:
    address: str
    title: str
    text: str  # all that search may find in it; empty for a page that is kept from search


@dataclass(frozen=True, slots=True)
class CuratorPages:
    files: dict[str, bytes]  # pages, images and anything else, copied as they are
    markdown: list[CuratorPage]
    introduction: str  # index.md, which ends the home page

    @property
    def addresses(self) -> set[str]:
        return {address_of(name) if name.endswith(".md") else name.removesuffix("index.html") for name in self.files}


def read_curator_pages(layout: Layout, unpublished: Sequence[str] = ()) -> CuratorPages:
    """`unpublished` has the patterns by which MkDocs leaves files out."""
    is_left_out = GitIgnoreSpec.from_lines(unpublished).match_file
    names = curators_files(layout.pages, lambda name: name.startswith(".") and name not in PUBLISHED_DOT_NAMES)
    files = {name: (layout.pages / name).read_bytes() for name in sorted(names)}
    texts = {name: decode_text(f"content/pages/{name}", data) for name, data in files.items() if name.endswith(".md")}
    files.pop("index.md", None)
    introduction = _FRONT_MATTER.sub("", texts.pop("index.md", "")).strip()
    return CuratorPages(files, [_describe(name, text, is_left_out(name)) for name, text in texts.items()], introduction)


def plain_text(markdown: str) -> str:
    """Without its indents, the inside of a box is not taken for code."""
    source = _INDENT.sub("", _EXTENSION_MARKS.sub(r"\1", markdown))
    html = _UNSEEN.sub(" ", pyromark.html(source, options=pyromark.Options.ENABLE_TABLES))
    return Markup(_END_OF_BLOCK.sub(" ", html)).striptags()


def check_names(built_names: Mapping[str, str], taken: set[str]) -> None:
    """Refuse the curator's files that would replace generated ones."""
    message, hint = "Paperhall writes a file at this address.", "Rename yours. Text for the home page goes in index.md."
    if clashes := [name for name, built in built_names.items() if built in taken]:
        raise PaperhallError(*(Problem(Origin(f"content/pages/{name}"), message, hint) for name in clashes))


def decode_text(name: str, data: bytes) -> str:
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        origin = Origin(name, data.count(b"\n", 0, error.start) + 1)
        raise PaperhallError(Problem(origin, "This is not UTF-8 text.", "Save it as UTF-8.")) from None


def address_of(name: str) -> str:
    """The address of a Markdown file."""
    path = re.sub(r"(^|/)(index|README)$", "", posixpath.normpath(name).lstrip("/").removesuffix(".md"))
    return f"{quote(path)}/" if path else ""


def _describe(name: str, text: str, is_left_out: bool) -> CuratorPage:
    address, settings, body = address_of(name), _front_matter(text), _FRONT_MATTER.sub("", text)
    title = str(settings.get("title", "")) or _first_heading(body)
    title = title or unquote(address).rstrip("/").replace("-", " ").capitalize()
    search = settings.get("search")  # as Material's own search reads it
    if is_left_out or (isinstance(search, dict) and str(search.get("exclude")).lower() in YES):
        return CuratorPage(address, title, "")
    return CuratorPage(address, title, plain_text(body).removeprefix(f"{title} ") or title)


def _front_matter(text: str) -> dict[str, object]:
    with contextlib.suppress(yaml.YAMLError):
        if (match := _FRONT_MATTER.match(text)) and isinstance(values := yaml.load(match[1], yaml.BaseLoader), dict):
            return values
    return {}


def _first_heading(markdown: str) -> str:
    heading = _HEADING.search(pyromark.html(markdown, options=pyromark.Options.ENABLE_HEADING_ATTRIBUTES))
    return Markup(heading[1]).striptags() if heading else ""
