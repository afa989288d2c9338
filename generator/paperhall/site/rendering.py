"""Fills Jinja templates, a curator's before the shipped ones, so that every value is text unless it is Markup."""

import json
import re
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError
from markupsafe import Markup

from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.site.inputs import SiteInputs
from paperhall.site.strings import Strings
from paperhall.text import escape_html
from paperhall.workspace.layout import shipped_folder

_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
# JSON strings are YAML strings, except where they hold these.
_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


@dataclass(frozen=True, slots=True)
class Page:
    address: str  # from the site's root; empty or ending in a slash
    markdown: str


def without_indents(source: str) -> str:
    """Indents make a template readable, but would be repeated on every page."""
    return _INDENT.sub("", source)


class _TemplateLoader(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_current = super().get_source(environment, template)
        return without_indents(source), path, is_current


# Titles, ids and labels recur on many pages. `typed` keeps Markup apart from an equal string.
@lru_cache(maxsize=20_000, typed=True)
def _as_text(value: object) -> str:
    return value if isinstance(value, Markup) else escape_html(str(value))


def template_problem(origin: Origin, error: Exception) -> Problem:
    return Problem(
        origin, f"This template failed: {str(getattr(error, 'message', error)).rstrip('.')}.", "Correct or remove it."
    )


class Renderer:
    def __init__(self, inputs: SiteInputs, strings: Strings) -> None:
        self.inputs = inputs
        self.strings = strings
        environment = Environment(
            loader=_TemplateLoader([inputs.layout.templates, shipped_folder() / "pages"]),
            finalize=_as_text,
            undefined=StrictUndefined,
            trim_blocks=True,
            auto_reload=False,
        )
        environment.globals = {"t": strings, "words": strings.pages, "site": inputs.config}
        self._template = cache(environment.get_template)

    def fragment(self, template: str, **values: object) -> Markup:
        try:
            return Markup(self._template(template).render(values).strip())
        except (TemplateError, TypeError) as error:
            frame = [own for own in traceback.extract_tb(error.__traceback__) if not own.filename.endswith(".py")][-1]
            origin = Origin(self.inputs.layout.name_of(Path(frame.filename)), frame.lineno or 0)
            raise PaperhallError(template_problem(origin, error)) from None

    def page(self, template: str, address: str, front_matter: dict[str, object], **values: object) -> Page:
        body = self.fragment(template, root="../" * address.count("/"), **values)
        lines = "".join(f"{key}: {to_json(value)}\n" for key, value in front_matter.items() if value)
        lines = _NOT_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", lines)
        return Page(address, f"---\n{lines}---\n\n{body}\n")
