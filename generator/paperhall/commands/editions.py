"""Tells a new edition of a dump from another dump, and says what it changed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from paperhall.catalogue.ledger.pairing import Traits, pair_off
from paperhall.catalogue.ledger.variants import outline
from paperhall.model import Record
from paperhall.model.fields import FIELDS
from paperhall.parsing.languages import is_chinese
from paperhall.workspace.settings.dump_settings import DumpSettings
from paperhall.workspace.storage.record_rows import original_name, whole_row

# What browsers and file managers add to the name of a second copy.
_COPY_MARK = re.compile(r"(?: ?\(\d+\)| (?:- )?(?:copy|副本)(?: \d+)?)+(?=\.[\w.]+$|$)", re.IGNORECASE)
_SAME_KIND = {".tsv": ".csv", ".xlsx": ".csv", ".xls": ".csv", ".jsonl": ".json", ".yaml": ".yml"}
_LONGEST_SHOWN = 60


def first_name(name: str) -> str:
    """The name of which "a (1).csv" or "a.csv.jsonl" is a later form."""
    return _COPY_MARK.sub("", original_name(name))


@dataclass
class Edition:
    name: str  # under content/dumps/
    records: Sequence[Record]  # those that are left out too
    columns: frozenset[str] = frozenset()  # the fields for which it has a place, even an empty one

    def likeness(self, old: "Edition", settings: DumpSettings) -> float:
        """Above 0 if it has mostly the same papers and columns. Under the same name, it may also have grown.

        `settings` are those of `old`, which this would take over.
        """
        ours, theirs = (PurePosixPath(first_name(own.name).casefold().removesuffix(".gz")) for own in (self, old))
        is_namesake = ours.name == theirs.name
        if _SAME_KIND.get(ours.suffix, ours.suffix) != _SAME_KIND.get(theirs.suffix, theirs.suffix):
            return 0
        public = sum(not record.left_out for record in self.records)  # the dump may hold no others
        size = len(old.records) if is_namesake else max(len(old.records), public)
        if len(self.records) < size / 2 or self._nature != old._nature:
            return 0
        stated = {"venue", "year"} if settings.venue or settings.year else set()
        lost, gained = old._filled - self._filled - self.columns - stated, self._filled - old._filled
        kept = len(old._filled) - len(lost)
        # Under another name, a file that lacks columns more likely complements the dump.
        if len(lost | gained) > kept or (not is_namesake and len(lost) > kept / 4):
            return 0
        shared = len(pair_off(self._traits, old._traits))
        is_mostly_same = shared > size / 2 or (is_namesake and shared == len(self.records))
        return shared / size + is_namesake if is_mostly_same else 0

    def changes(self, old: "Edition") -> Iterator[str]:
        pairs = pair_off(self._traits, old._traits)
        before = {at: record for at, record in enumerate(old.records) if not record.left_out}
        for at, record in enumerate(self.records):
            if record.left_out:
                continue
            if not (earlier := before.pop(pairs.get(at, -1), None)):
                yield f"New: {_label(record)}"
            elif differences := list(_differences(whole_row(earlier), whole_row(record))):
                yield f"Changed: {_label(record)}: {'; '.join(differences)}"
        yield from (f"Gone: {_label(record)}" for record in before.values())

    @cached_property
    def _filled(self) -> set[str]:
        return {name for name in FIELDS if any(getattr(record, name) for record in self.records)} - {"status"}

    @cached_property
    def _nature(self) -> list[bool]:
        """Bare abstracts, a list of titles and a translated sheet do not stand in for one another."""
        traits = (
            (record.title, record.abstract, record.paper_id, is_chinese(record.title or record.abstract))
            for record in self.records
        )
        return [sum(map(bool, trait)) > len(self.records) / 2 for trait in zip(*traits, strict=True)]

    @cached_property
    def _traits(self) -> list[Traits]:
        return [(own.key, own.abstract, own.title, own.label) for own in map(outline, self.records)]


def _differences(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    for name in FIELDS:
        if name != "status" and old.get(name) != new.get(name):
            before, after = _shown(old.get(name)), _shown(new.get(name))
            yield name if max(len(before), len(after)) > 2 * _LONGEST_SHOWN else f"{name} {before} → {after}"


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(map(_shown, value.values()))
    return ", ".join(map(_shown, value)) if isinstance(value, list | tuple) else str(value or "(none)")


def _label(record: Record) -> str:
    text = " ".join((record.title or record.abstract).split())
    return text if len(text) <= _LONGEST_SHOWN else f"{text[: _LONGEST_SHOWN - 1]}…"
