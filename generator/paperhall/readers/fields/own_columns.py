"""The values of the columns that the curator's `fields` setting names."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from paperhall.model.fields import OwnValue
from paperhall.readers.dump import HEADING, Dump, RawRecord
from paperhall.readers.fields.field_names import meanings_of, simplify, without_wrappers
from paperhall.readers.fields.mesh import MESH_NAMES, descriptors
from paperhall.readers.fields.values import keywords_in, texts_in, unpack_literal

_DEEPEST = 4


class OwnColumns:
    def __init__(self, dump: Dump) -> None:
        self._dump, self._fields = dump, dump.settings.own_fields
        self._columns = {  # the last is its name in an export
            name: [*_with_synonyms(own.column or [name]), simplify(f"fields.{name}")]
            for name, own in self._fields.items()
        }
        self._spellings = cache(lambda name: (simplify(name), without_wrappers(name)))
        self._misfits: dict[tuple[str, str], list[tuple[int, str]]] = {}
        self._commas: dict[tuple[str, bool], tuple[int, str]] = {}  # by name, and whether it was read as a decimal
        self.taken: set[str] = set()  # the dump's names

    def values_of(self, raw: RawRecord) -> tuple[tuple[str, OwnValue], ...]:
        if not self._fields:
            return ()
        cells: dict[str, tuple[str, Any]] = {}
        for name, value in _every_value(raw.fields):
            for spelling in self._spellings(name):
                cells.setdefault(spelling, (name, value))
        cells.setdefault(HEADING, (HEADING, raw.heading))
        found = []
        for field, columns in self._columns.items():
            for column in filter(cells.get, columns):
                name, value = cells[column]
                self.taken.add(name)
                if self._fields[field].look in ("topic", "filter") and not name.startswith("fields."):
                    value = _terms_in(value, column)
                if not (text := _text_of(value, field)):
                    continue
                if (own := self._fields[field].value_of(text)) is None:
                    self._misfits.setdefault((field, name), []).append((raw.line, text))
                else:
                    found.append((field, own))
                    if "," in text and "." not in text and not isinstance(own, str):
                        self._commas.setdefault((name, abs(own) < 1000), (raw.line, text))
                break
        return tuple(found)

    def report(self) -> None:
        for (name, is_decimal), (line, text) in self._commas.items():
            if not is_decimal and (other := self._commas.get((name, True))):
                message = f"'{text}' under '{name}' is read as thousands, but '{other[1]}' has a decimal comma."
                self._dump.warn(line, message, "If it is a decimal, write it with a point.")
        for (field, name), faults in self._misfits.items():
            line, text = faults[0]
            others = f" So are {len(faults) - 1:,} more of its values." if len(faults) > 1 else ""
            message = f"'{text[:40]}' under '{name}' is not {self._fields[field].wanted}, and is left out.{others}"
            self._dump.warn(line, message, "Correct it, or show the field 'as: text'.")


def _with_synonyms(columns: Iterable[str]) -> Iterator[str]:
    for column in map(simplify, columns):
        yield from MESH_NAMES if column in MESH_NAMES else [column]


def _terms_in(value: Any, column: str) -> Any:
    """Keywords and MeSH have their own ways to fill a cell."""
    if column in MESH_NAMES:
        return descriptors(texts_in(value, column))
    return list(keywords_in([value])) if any(own.field == "keywords" for own in meanings_of(column, {})) else value


def _every_value(fields: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in fields.items():
        yield prefix + key, value
        if isinstance(value, dict) and prefix.count(".") < _DEEPEST:
            yield from _every_value(value, f"{prefix}{key}.")


def _text_of(value: Any, field: str) -> str:
    if isinstance(value := unpack_literal(value), bool):
        return str(value).lower()
    return "; ".join(dict.fromkeys(texts_in(value, field)))
