"""Keeps count of the columns, keys, tags and labels of a dump whose values reached no record."""

from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import unquote

from paperhall.model import Record
from paperhall.model.fields import FIELDS, TRANSLATIONS
from paperhall.parsing.identifiers import IDENTIFIERS
from paperhall.parsing.links import FILE_KINDS, LINK_FIELDS
from paperhall.parsing.publication_types import parse_type
from paperhall.parsing.venues import parse_decision
from paperhall.problems import Origin
from paperhall.readers.dump import HEADING, Dump, RawRecord
from paperhall.readers.fields.field_names import WRAPPERS, FieldMatch
from paperhall.readers.fields.mesh import MESH
from paperhall.readers.fields.people import names_in
from paperhall.readers.fields.value_cleaning import is_placeholder
from paperhall.readers.fields.values import FieldValues, texts_in
from paperhall.readers.notices import UnreadColumn, UnreadNotice

_EXAMPLES = 30
_LONGEST_EXAMPLE = 200


class ColumnAccount:
    """A name is unread if some record fills it and no record takes its value."""

    def __init__(self, dump: Dump, own_columns: set[str]) -> None:
        self._dump = dump
        self._own_columns = own_columns
        self._read: set[str] = set()
        self._unread: dict[str, UnreadColumn] = {}

    def offers(self, raws: Sequence[RawRecord]) -> Iterator[UnreadNotice]:
        """Headings, and MeSH that stands in for keywords, could be topics too. Neither makes a file private."""
        has_mesh = MESH in self._read and any(raw.fields.get(MESH) for raw in raws)
        filled = {HEADING: len({raw.heading for raw in raws} - {""}) > 1, MESH: has_mesh}
        for name in filter(filled.get, sorted(filled.keys() - self._own_columns)):
            message = f"Its {'headings' if name == HEADING else 'MeSH terms'} could be topics."
            yield UnreadNotice(Origin(self._dump.name), message, "", columns=(UnreadColumn(name, 1),))

    def enter(self, values: FieldValues, record: Record) -> None:
        for name, value, meanings in values.entries:
            if name in self._read or _is_blank(value):
                continue
            is_own = self._own_columns and not self._own_columns.isdisjoint(_outer_names(name))
            if is_own or any(_was_taken(meaning, value, values, record) for meaning in meanings):
                self._read.add(name)
                self._unread.pop(name, None)
                continue
            if name not in self._unread:
                self._unread[name] = UnreadColumn(name.removesuffix(".value"), record.origin.line)
            column = self._unread[name]
            column.filled += 1
            if len(column.examples) < _EXAMPLES and (example := str(value)[:_LONGEST_EXAMPLE]) not in column.examples:
                column.examples.append(example)

    def notice(self, also_read: set[str]) -> UnreadNotice | None:
        self._read |= also_read
        read = {outer for name in self._read for outer in _outer_names(name)}
        # With a `columns` setting, the keys inside an object that was read whole are listed too.
        columns = [row for name, row in self._unread.items() if self._read.isdisjoint(_outer_names(name))]
        if not columns and not (self._read and self._dump.passed_over):
            return None
        shortest = (next((n for n in _outer_names(row.name) if n not in read), row.name) for row in columns)
        names = tuple(dict.fromkeys(name or "(no name)" for name in (*shortest, *sorted(self._dump.passed_over))))
        hint = f"To read one as a field, set {self._dump.setting('columns: {FIELD: NAME}')}."
        return UnreadNotice(
            Origin(self._dump.name), f"Not read: {', '.join(names)}.", hint, columns=tuple(columns), names=names
        )


def _outer_names(name: str) -> Iterator[str]:
    """For a.b.c these are a, a.b and a.b.c. A full stop in a column's name, as in "No. of pages", nests nothing."""
    parts = [name] if " " in name or name.endswith(".") else name.split(".")
    for end in range(1, len(parts) + 1):
        if end == len(parts) or parts[end - 1] not in WRAPPERS:
            yield ".".join(parts[:end])


def _is_blank(value: Any) -> bool:
    if isinstance(value, dict | list):
        members = value.values() if isinstance(value, dict) else value
        return all(not member if isinstance(member, dict | list) else _is_blank(member) for member in members)
    return value is None or (isinstance(value, str) and (not value.strip() or is_placeholder(value.strip())))


def _was_taken(meaning: FieldMatch, value: Any, values: FieldValues, record: Record) -> bool:
    name = meaning.field
    if name == "decision":
        words = texts_in(value, name)
        return not meaning.is_weak or record.decision in words or any(parse_decision(word).decision for word in words)
    if name == "retraction":
        return not meaning.is_weak or record.status == "retracted"
    if name == "id" or name in IDENTIFIERS or name in LINK_FIELDS:
        kept = [getattr(record, key) for key in IDENTIFIERS] + [link.url.partition("://")[2] for link in record.links]
        text = unquote(str(value)).replace("\\", "").lower()
        kept.append(record.paper_id)
        is_composed = any(name == f"{link.kind}_link" for link in record.links if link.kind in FILE_KINDS)
        return is_composed or any(part and unquote(part).lower() in text for part in kept)
    if name == "author_ids":
        return any(id.partition(":")[2] in str(value) for author in record.authors for id in author.ids)
    if name == "type":
        return not meaning.is_weak or bool(parse_type(str(value), names_journal=record.type == "article-journal"))
    if name in ("awards", "affiliations") or name in TRANSLATIONS.values():
        return True
    if name in TRANSLATIONS and value == getattr(record, TRANSLATIONS[name]):
        return True
    taken = getattr(record, "year" if name == "date" else name, True)
    if not taken or name not in FIELDS or name in ("venue", "year"):
        return bool(taken)
    # One name gives each other field. Its rivals are passed over, unless they only say the same.
    if isinstance(taken, tuple) and FIELDS[name].shape == "names":
        is_as_long = len(names_in([value])) == len(taken)
        return is_as_long or meaning.rank == values.best_rank(name, lambda own: names_in([own]))
    return value == taken or meaning.rank == values.best_rank(name)
