"""Spares a build the reading of dumps that have not changed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from paperhall.model import Record
from paperhall.model.links import Address
from paperhall.problems import Origin, Problem
from paperhall.readers import read_dump
from paperhall.readers.dump import Dump
from paperhall.readers.notices import LeftoverNotice
from paperhall.readers.unpacking import load_bytes
from paperhall.workspace.settings.dump_settings import DumpSettings
from paperhall.workspace.storage.store import Store, checksum

_Readings = dict[str, tuple[list[Record], list[tuple[str, Any]]]]  # each problem has the name of its class


class KeptDumps:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known, self._used = store.load("records", _Readings, None) or {}, _Readings()

    def read(self, path: Path, name: str, settings: DumpSettings, warnings: list[Problem]) -> list[Record]:
        key = checksum(name, repr((settings, settings.own_fields)), load_bytes(path, Dump(name, settings)))
        if key in self._known:
            records, described = self._used[key] = self._known[key]
            kinds = {kind.__name__: kind for kind in _kinds_of(Problem)}
            problems = [TypeAdapter(kinds[kind]).validate_python(values) for kind, values in described]
        else:
            records = read_dump(path, name, settings, problems := [])
            leftover = next((own for own in problems if isinstance(own, LeftoverNotice)), None)
            told = [own for own in problems if not getattr(own, "is_for_reports_only", False)]
            if leftover and len(told) == 1:  # a problem may quote what is private
                told = [LeftoverNotice(leftover.origin, "This file holds more than the site shows.", leftover.hint)]
            if not leftover or len(told) == 1:
                self._used[key] = records, [(type(problem).__name__, asdict(problem)) for problem in told]
        warnings += problems
        return records

    def save(self, published: Iterable[Origin]) -> None:
        """Only a dump of which the site shows every record. JSON would lose an Address."""
        counts = Counter(origin.file for origin in published)
        kept = {
            key: (records, problems)
            for key, (records, problems) in self._used.items()
            if records and counts[records[0].origin.file] == len(records)
            if not any(isinstance(value, Address) for record in records for _, value in record.fields)
        }
        if kept.keys() != self._known.keys() or not kept:
            self._store.save("records", _Readings, None, kept)


def _kinds_of(kind: type[Problem]) -> Iterator[type[Problem]]:
    yield kind
    for narrower in kind.__subclasses__():
        yield from _kinds_of(narrower)
