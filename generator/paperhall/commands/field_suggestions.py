"""The lines of the `fields` setting that would keep the columns which were not read."""

import json
import re
from collections.abc import Iterable, Iterator

from paperhall.model.fields import NO, YES
from paperhall.parsing.links import address_in
from paperhall.readers.dump import HEADING
from paperhall.readers.fields.field_names import WRAPPERS
from paperhall.readers.fields.private_text import has_email
from paperhall.readers.notices import UnreadColumn
from paperhall.workspace.settings.field_settings import TAKEN_NAMES, Look, parse_number

_MOST_LINES = 20
_MOST_VALUES_OF_FILTER = 29
_LONGEST_VALUE_OF_FILTER = 100
_IMAGE = re.compile(r"(?i)\.(?:png|jpe?g|gif|webp|avif|svg)$")
_FILE = re.compile(r"(?i)\.(?:pdf|pptx?|zip|mp4|html|md)$")
_SUBJECTS = re.compile(
    r"(?i)(?<![a-z])(?:(?:sub)?(?:topic|categor(?:y|ie)|subject|theme|area)s?|collections?|mesh)(?![a-z])"
    r"|分类|类别|主题|领域|方向"
)
# What Paperhall's own export works out afresh.
_EXPORTED = ("id", "url", "topics", "related", "first_seen", "sources")


def suggested_fields(columns: Iterable[UnreadColumn]) -> list[str]:
    lines = dict(_lines(sorted(columns, key=lambda column: _look_of(column) != "topic")))
    return ["fields:", *list(lines.values())[:_MOST_LINES]] if lines else []


def _lines(columns: Iterable[UnreadColumn]) -> Iterator[tuple[str, str]]:
    for column in columns:
        is_unfit = any(has_email(example) or example.startswith(("{", "[{")) for example in column.examples)
        if (name := _name_for(column.name)) and not is_unfit and column.name not in _EXPORTED:
            yield name, f"  {_quoted(name)}: {{column: {_quoted(column.name)}, as: {_look_of(column)}}}"


def _name_for(column: str) -> str:
    if column == HEADING:
        return "section"
    outer, _, inner = column.partition(".")
    name = re.sub(r"[\W_]+", "_", (inner if outer in WRAPPERS else column).lower()).strip("_")[:36]
    return f"our_{name}" if name in TAKEN_NAMES or name[:1].isdigit() else name


def _quoted(text: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d][\w .]*", text) and text.lower() not in (*YES, *NO, "on", "off", "null")
    return text if is_plain else json.dumps(text, ensure_ascii=not text.isprintable())


def _look_of(column: UnreadColumn) -> Look:
    if not (values := column.examples):  # headings and MeSH are offered without any
        return "topic"
    if all(_IMAGE.search(value) for value in values):
        return "image"
    if all(address_in(value) and ("://" in value or _FILE.search(value)) for value in values):
        return "link"
    if all(value.lower() in YES | NO for value in values):
        return "badge"
    if all(parse_number(value) is not None for value in values):
        return "number"
    terms = (term for value in values for term in re.split("[;；|]|', '", value))
    if _SUBJECTS.search(column.name) and max(map(len, terms)) <= _LONGEST_VALUE_OF_FILTER:
        return "topic"
    is_few = len(values) <= min(_MOST_VALUES_OF_FILTER, column.filled / 2)
    return "filter" if is_few and max(map(len, values)) <= _LONGEST_VALUE_OF_FILTER else "text"
