"""Dumps in, Records out: bytes, then text, then one format's raw records, then Records."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from paperhall.model import Record
from paperhall.problems import LeftOutNotice, Notice, Origin, PaperhallError, Problem, did_you_mean
from paperhall.readers.dump import Dump
from paperhall.readers.notices import EmptyFeedNotice, LeftoverNotice, UnreadNotice
from paperhall.readers.unpacking import load_bytes
from paperhall.workspace.layout import Layout
from paperhall.workspace.settings.config import Settings, names_dump
from paperhall.workspace.settings.dump_settings import DumpSettings
from paperhall.workspace.settings.yaml_files import read_yaml
from paperhall.workspace.storage.fetch_marks import read_mark
from paperhall.workspace.storage.file_trees import curators_files

if TYPE_CHECKING:
    from paperhall.readers.gate import Reading

__all__ = ["dump_names", "is_fetched", "is_ignored", "read_dump", "read_dumps", "read_file", "read_reply"]

# What editors, office programs, browsers and file managers leave beside a file.
_LITTER = re.compile(
    r"\..*|~\$.*|.*~|#.*#|.*\.(?:swp|swo|tmp|bak|orig|lock|crdownload|part)|.*:Zone\.Identifier"
    r"|Thumbs\.db|desktop\.ini|__MACOSX|Icon\r",
    re.IGNORECASE,
)
_PROBLEMS_SHOWN = 5


def read_file(path: Path, name: str, settings: DumpSettings) -> "Reading":
    """Its origins carry `name`. A file that holds no papers is an error."""
    from paperhall.readers.gate import admit  # slow to load, and a build whose dumps are all kept reads none

    reading = admit(load_bytes(path, Dump(name, settings)), name, settings)
    problems = reading.problems
    if not reading.records and not any(isinstance(problem, EmptyFeedNotice | LeftOutNotice) for problem in problems):
        nothing = Problem(Origin(name), "This file holds no papers.", "Put papers in it, or delete it.")
        faults = [problem for problem in problems if not isinstance(problem, Notice)]
        causes = [replace(problem, skipped_record=False) for problem in faults[:_PROBLEMS_SHOWN]]
        raise PaperhallError(*(causes or [nothing]))
    return reading


def read_dump(path: Path, name: str, settings: DumpSettings, warnings: list[Problem]) -> list[Record]:
    reading = read_file(path, name, settings)
    warnings += reading.problems
    return reading.records


def read_reply(
    data: bytes, name: str, settings: DumpSettings, warnings: list[Problem]
) -> list[tuple[Record, Mapping[str, Any]]]:
    """Each record of what `fetch` was sent, with its fields as the reply has them."""
    from paperhall.readers.gate import admit

    reading = admit(data, name, settings)
    warnings += (problem for problem in reading.problems if not isinstance(problem, LeftoverNotice))
    return list(zip(reading.records, reading.originals, strict=True))


def dump_names(layout: Layout) -> list[str]:
    """The path under content/dumps/ of every dump, sorted by code point."""
    return sorted(curators_files(layout.dumps, is_ignored))


def is_ignored(file_name: str) -> bool:
    return bool(_LITTER.fullmatch(file_name))


def is_fetched(layout: Layout, name: str) -> bool:
    """Whether this path under content/dumps/ is a file that `fetch` wrote."""
    folder, _, file = name.partition("/")
    return file.startswith(folder) and file.endswith(".jsonl") and bool(read_mark(layout, layout.dumps / folder))


def read_dumps(
    layout: Layout,
    settings: Settings,
    warnings: list[Problem],
    read: Callable[[Path, str, DumpSettings, list[Problem]], list[Record]] = read_dump,
) -> list[Record]:
    """The records of every dump. All unreadable files are reported in one error."""
    names = dump_names(layout)
    if not names:
        hint = "Run 'paperhall add FILE' or 'paperhall fetch', or copy a file of abstracts into this folder."
        raise PaperhallError(Problem(Origin(layout.name_of(layout.dumps)), "The catalogue has no dumps yet.", hint))
    warnings += _unused_settings(layout, settings, names)
    records: list[Record] = []
    failures: list[Problem] = []
    for name in names:
        path = layout.dumps / name
        try:
            records += read(path, layout.name_of(path), settings.for_dump(name), warnings)
        except PaperhallError as error:
            failures += error.problems
    if failures:
        # A mistyped file name in the settings may be the very cause.
        raise PaperhallError(*failures, *_unused_settings(layout, settings, names))
    # What providers say beyond a record's fields is public, and `fetch` stored it on purpose.
    fetched = {layout.name_of(layout.dumps / name) for name in names if is_fetched(layout, name)}
    warnings[:] = [own for own in warnings if not (isinstance(own, LeftoverNotice) and own.origin.file in fetched)]
    warnings += _unfilled_fields(layout, settings, records, warnings)
    return records


def _unfilled_fields(layout: Layout, settings: Settings, records: list[Record], seen: list[Problem]) -> list[Problem]:
    """A field that names no column may be meant for edits.yml alone."""
    filled = {name for record in records for name, _ in record.fields}
    unread = {column.name for notice in seen if isinstance(notice, UnreadNotice) for column in notice.columns}
    hint = "'paperhall check' lists the columns that were not read. If 'paperhall add' left it behind, add that again."
    if any(source.is_curators_own for source in settings.sources.values()):
        hint += " If it is a column of a 'url' or 'zotero' source, fetch that again."
    return [
        Problem(
            read_yaml(layout.config, "mkdocs.yml").origin("extra", "paperhall", "fields", name),
            f"No dump has anything under '{own.column[0]}', so the field '{name}' is empty.",
            did_you_mean(own.column[0], unread, hint),
        )
        for name, own in settings.fields.items()
        if own.column and name not in filled
    ]


def _unused_settings(layout: Layout, settings: Settings, names: list[str]) -> list[Problem]:
    unused = [pattern for pattern in settings.dumps if not any(names_dump(pattern, name) for name in names)]
    if not unused:
        return []
    file, problems = read_yaml(layout.config, "mkdocs.yml"), []
    for number, pattern in enumerate(unused):
        hint = "Name a file by its path under content/dumps/, or remove the setting."
        if number < _PROBLEMS_SHOWN:  # each suggestion compares with every name
            hint = did_you_mean(pattern.removeprefix("content/dumps/"), names, hint)
        origin = file.origin("extra", "paperhall", "dumps", pattern)
        problems.append(Problem(origin, f"The settings for '{pattern}' match no dump.", hint))
    return problems
