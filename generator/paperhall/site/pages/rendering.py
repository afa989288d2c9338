"""Fills Jinja templates, a curator's before the shipped ones, so that every value is text unless it is Markup."""

import html
import re
import traceback
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote_plus

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError
from markupsafe import Markup
from pydantic_core import to_json

from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.site.pages.page import Page, key_of
from paperhall.site.pages.two_languages import TwoLanguages
from paperhall.site.strings import Strings
from paperhall.text import Text
from paperhall.text.markdown_writer import escape_anywhere, link_target
from paperhall.workspace.layout import Layout, shipped_folder
from paperhall.workspace.settings.config import Config
from paperhall.workspace.storage.file_trees import curators_files

UPGRADE_STEP = "If it was written for an earlier release, follow 'Page templates' in Paperhall's CHANGELOG.md."

_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
# JSON strings are YAML strings, except where they hold these.
_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_END_OF_FOLDER = re.compile(r"^(?:[^?#]*/)?(?=[?#]|$)")


class _Site(NamedTuple):
    name: str
    description: str
    url: str
    repo_url: str


class WayToRoot(str):
    """Prints as the way from a page to the site's root. Its methods take a web address, or one from that root."""

    _folders: list[str]

    def __new__(cls, address: str) -> "WayToRoot":
        way = super().__new__(cls, "../" * address.count("/"))
        way._folders = address.split("/")[:-1]
        return way

    def to(self, address: str) -> Markup:
        """For a Markdown link, which names a page's file."""
        return Markup(self._way(_target(address, "index.md")))

    def href(self, address: str) -> Markup:
        """For an HTML attribute."""
        return Markup(self._way(_target(address, "")) or "./")

    def _way(self, target: str) -> str:
        """The shortest, which is the one that MkDocs writes."""
        if "://" in target:
            return target
        up = len(self._folders)
        for folder in self._folders:
            if not target.startswith(f"{folder}/"):
                break
            up, target = up - 1, target[len(folder) + 1 :]
        return "../" * up + target


@lru_cache(maxsize=20_000)
def _target(address: str, index: str) -> str:
    return link_target(address if "://" in address else _END_OF_FOLDER.sub(rf"\g<0>{index}", address, count=1))


def without_indents(source: str) -> str:
    """Indents make a template readable, but would be repeated on every page."""
    return _INDENT.sub("", source)


def template_problem(origin: Origin, error: Exception) -> Problem:
    message = f"This template failed: {str(getattr(error, 'message', error)).rstrip('.')}."
    return Problem(origin, message, f"Correct or remove it. {UPGRADE_STEP}")


class _TemplateLoader(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_current = super().get_source(environment, template)
        return source if template.endswith(".md") else without_indents(source), path, is_current


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every page copies the globals, which is slow for the ChainMap that Jinja gives."""
        return {**self.globals, **(d or {})}


def _printed(value: object) -> str:
    return value if isinstance(value, Markup) else _escaped(value)


@lru_cache(maxsize=100_000, typed=True)  # titles, summaries and labels recur on many pages
def _escaped(value: object) -> str:
    if isinstance(value, TwoLanguages):
        return value.written(_escaped)
    return value.to_markdown() if isinstance(value, Text) else escape_anywhere(str(value))


def _html(value: object, links: Mapping[str, str] | None = None, root: str = "") -> Markup:
    """A long text is quicker to write for an HTML block alone. `links` has the addresses of names in it."""
    if isinstance(value, Text):
        return Markup(value.to_html({name: root + address for name, address in (links or {}).items()}))
    return Markup(_printed(value))


def _preformatted(text: str) -> Markup:
    """On one line, and with no pair of characters that a template engine would act on."""
    return Markup(html.escape(text).replace("{", "&#123;").replace("\n", "&#10;"))


class Renderer:
    """What it makes of a page depends on nothing but the page, `key` and Paperhall's version."""

    def __init__(self, layout: Layout, config: Config) -> None:
        self._layout = layout
        t = Strings.of(config)
        site = _Site(config.name, config.description, config.url, config.repo_url)
        own = sorted(curators_files(layout.templates, lambda name: name.startswith(".")))
        templates = [(name, (layout.templates / name).read_bytes().hex()) for name in own]
        self.key = key_of((site, t.language, config.words, templates))
        self._names = {*own, *(path.name for path in (shipped_folder() / "pages").iterdir())}
        self._loader = _TemplateLoader([layout.templates, shipped_folder() / "pages"], encoding="utf-8-sig")
        self._templates = _Templates(
            loader=self._loader,
            finalize=_printed,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.globals |= {"t": t, "words": t.pages, "site": site}
        self._templates.filters |= {
            "html": _html,
            "preformatted": _preformatted,
            "query": lambda text: Markup(quote_plus(text)),
            "block": lambda source: Markup(source.strip()),
        }

    def markdown(self, page: Page) -> bytes:
        body = str(self.fragment(page.template, root=WayToRoot(page.address), **page.value))
        front_matter = {key: value for key, value in page.front_matter.items() if value or key == "tags"}
        if introduction := page.value.get("introduction"):  # the curator's own Markdown
            body += f'\n\n<section class="md-typeset" markdown>\n\n{introduction}\n\n</section>'
        elif page.template.endswith(".md"):
            front_matter["outline"] = page.template
        lines = "".join(f"{key}: {to_json(value).decode()}\n" for key, value in front_matter.items())
        lines = _NOT_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", lines)
        return f"---\n{lines}---\n\n{body}\n".encode()

    def fragment(self, template: str, **values: object) -> Markup:
        try:
            return Markup(self._templates.get_template(template).render(values).strip())
        except (TemplateError, TypeError) as error:
            frame = [own for own in traceback.extract_tb(error.__traceback__) if not own.filename.endswith(".py")][-1]
            origin = Origin(self._layout.name_of(Path(frame.filename)), frame.lineno or 0)
            raise PaperhallError(template_problem(origin, error)) from None

    def outline(self, template: str) -> str:
        """All the Markdown that a template and those that it names can write, with an x for each value."""
        names = [template]
        page, *parts = ("".join(self._own_text(name, names)) for name in names)
        return page + "".join(f"\n\n<div markdown>\n\n{part}\n\n</div>" for part in parts)

    def _own_text(self, template: str, names: list[str]) -> Iterator[str]:
        """Adds to `names` those of the other templates that this one names."""
        for _, kind, text in self._templates.lex(self._loader.get_source(self._templates, template)[0]):
            if kind in ("data", "variable_begin"):
                yield text if kind == "data" else "x"
            elif kind == "string" and text[1:-1] in self._names.difference(names):
                names.append(text[1:-1])
