"""What a run did with each record, for a terminal or a GitHub job summary."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from paperhall.catalogue import Assembly, Outcome
from paperhall.catalogue.selection.choosing import LETTING_IN, Choice
from paperhall.commands.field_suggestions import suggested_fields
from paperhall.commands.messages import first_few
from paperhall.model import Record
from paperhall.problems import Notice, Problem, printable
from paperhall.readers.notices import UnreadNotice
from paperhall.text import escape_markdown

_COLUMNS = ("new", "upgraded", "translated", "corrected", "duplicate", "already known", "skipped")
_OF_SHEETS = {"translated", "corrected"}  # columns that few catalogues need
_MOST_RECORDS_IN_TEXT = 10
_MOST_PROBLEMS_IN_TEXT = 50
_MOST_BYTES_A_SECTION = 100_000  # a table and eight lists stay under GitHub's 1 MB for a job summary
_LONGEST_LINE = 500
_MOST_LINES_OF_NAMES = 40
_WHERE_TO_PASTE = "Paste its line into mkdocs.yml, under 'paperhall:' and a single 'fields:'."

Item = tuple[str, ...]  # its lines


@dataclass(frozen=True, slots=True)
class AddedFile:
    file: str
    dump: str  # empty if nothing of it is stored
    papers: Sequence[Record]
    left_behind: Sequence[str]
    is_exposed: bool  # the file itself lies in the catalogue's folder
    replaces: str
    changes: Sequence[str]

    def items(self) -> Iterator[Item]:
        if self.left_behind:
            stored = f"Its public records go in as {self.dump}." if self.dump else "Nothing of it is stored."
            yield f"{stored} Left behind:", *self.left_behind
            yield ("If you change its settings or 'fields' to read more of it, add the original again.",)
            if self.is_exposed:
                yield ("The file itself is in the catalogue's folder. Move it out before you push.",)
        else:
            yield (f"It goes in as {self.dump}.",)
        if self.replaces:
            heading = f"It replaces {self.replaces}{':' if self.changes else ', and changes no paper.'}"
            yield heading, *first_few(self.changes, _MOST_PROBLEMS_IN_TEXT)
        for which, paper in zip(("First", "Last"), (*self.papers[:1], *self.papers[1:][-1:]), strict=False):
            yield f"{which} paper, from line {paper.origin.line}:", *_as_understood(paper)


@dataclass(frozen=True, slots=True)
class ImportReport:
    outcomes: tuple[Outcome, ...]
    warnings: tuple[Problem, ...]
    doubts: tuple[Problem, ...]
    notes: tuple[str, ...]  # closing sentences
    notices: tuple[Notice, ...] = ()
    choices: tuple[Choice, ...] = ()
    files: tuple[AddedFile, ...] = ()

    @property
    def problems(self) -> tuple[Problem, ...]:
        return (*self.warnings, *self.doubts)

    def as_text(self) -> str:
        counts = [
            f"{_printable(file)}: " + ", ".join(f"{row[column]:,} {column}" for column in _COLUMNS if row[column])
            for file, row in self._counts().items()
        ]
        blocks, sections = [counts], list(self._sections())
        for heading, items, most in sections:
            blocks.append([f"{heading}:", *first_few([_indented(item, 2) for item in items], most, "  ")])
        if any(len(items) > _MOST_PROBLEMS_IN_TEXT == most for _, items, most in sections):
            blocks.append(["'paperhall check --format markdown' lists more."])
        blocks.append([_printable(note) for note in self.notes])
        return "\n\n".join("\n".join(block) for block in blocks if block)

    def as_markdown(self) -> str:
        """Whatever came from a dump is escaped or stands in a code block."""
        unused = _OF_SHEETS - {outcome.kind for outcome in self.outcomes}
        columns = [column for column in _COLUMNS if column not in unused]
        rows = [
            f"| {escape_markdown(_printable(file))} | " + " | ".join(f"{row[column]:,}" for column in columns) + " |"
            for file, row in self._counts().items()
        ]
        head = f"| Dump | {' | '.join(map(str.capitalize, columns))} |\n|---|{'--:|' * len(columns)}\n"
        blocks = ["## Import report", *map(escape_markdown, self.notes), head + _as_many_as_fit(rows)]
        for heading, items, _ in self._sections():
            blocks += [f"### {heading}", _as_many_as_fit([_indented(item, 4) for item in items])]
        return "\n\n".join(blocks)

    def _counts(self) -> dict[str, Counter[str]]:
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for outcome in self.outcomes:
            counts[outcome.origin.file]["already known" if outcome.kind == "known" else outcome.kind] += 1
        for warning in self.warnings:
            if warning.skipped_record:
                counts[warning.origin.file]["skipped"] += 1
        return dict(sorted(counts.items()))

    def _sections(self) -> Iterator[tuple[str, list[Item], int]]:
        """Each list's heading and items, and how many of them a terminal shows."""
        for added in self.files:
            yield _printable(added.file), list(added.items()), _MOST_RECORDS_IN_TEXT
        for heading, kind in ("Upgraded", "upgraded"), ("Duplicates", "duplicate"):
            if items := [_describe(outcome) for outcome in self.outcomes if outcome.kind == kind]:
                yield f"{heading} ({len(items):,})", items, _MOST_RECORDS_IN_TEXT
        if items := [(f"{choice.name}: {choice.counts}", *choice.near) for choice in self.choices if choice.left_out]:
            yield "Left out by keep and drop", [*items, (LETTING_IN,)], _MOST_PROBLEMS_IN_TEXT
        for heading, problems in (
            ("Skipped", [warning for warning in self.warnings if warning.skipped_record]),
            ("Warnings", [warning for warning in self.warnings if not warning.skipped_record]),
            ("Doubtful merges and near misses", list(self.doubts)),
            ("Notes", [notice for notice in self.notices if not isinstance(notice, UnreadNotice)]),
        ):
            if problems:
                items = [(f"{problem.origin}: {problem.message}", problem.hint) for problem in problems]
                yield f"{heading} ({len(items):,})", items, _MOST_PROBLEMS_IN_TEXT
        offered = [notice for notice in self.notices if isinstance(notice, UnreadNotice)]
        if unread := [notice for notice in offered if notice.names]:
            items = [_unread_names(notice) for notice in unread]
            yield "Columns and keys that were not read", [*items, (unread[0].hint,)], _MOST_PROBLEMS_IN_TEXT
        if lines := suggested_fields(column for notice in offered for column in notice.columns):
            items = [(f"{notice.origin}: {notice.message}",) for notice in offered if not notice.names]
            heading = "To publish any of them" if unread else "Topics of your own"
            yield heading, [*items[:_MOST_RECORDS_IN_TEXT], (_WHERE_TO_PASTE, *lines)], _MOST_PROBLEMS_IN_TEXT


def import_report(assembly: Assembly, warnings: Sequence[Problem]) -> ImportReport:
    count = len(assembly.collection.papers)
    total = f"The catalogue has {count:,} {'paper' if count == 1 else 'papers'}."
    if assembly.hidden:
        total += f" Hidden by content/edits.yml: {assembly.hidden:,}."
    if assembly.rejected:
        total += f" Left out by an edit or by the decision in another dump: {assembly.rejected:,}."
    if any(outcome.kind in _OF_SHEETS for outcome in assembly.outcomes):
        total += " An exported sheet gives Chinese, replaces derived titles and fills empty fields."
        total += " Other corrections go in content/edits.yml."
    faults = tuple(warning for warning in warnings if not isinstance(warning, Notice))
    notices = tuple(warning for warning in warnings if isinstance(warning, Notice))
    return ImportReport(assembly.outcomes, faults, assembly.doubts, (total,), notices, assembly.choices)


def _as_understood(paper: Record) -> Iterator[str]:
    edition = " ".join(str(part) for part in (paper.venue, paper.year, paper.decision) if part)
    parts = {"title": paper.title, "authors": "; ".join(paper.authors), "venue": edition, "abstract": paper.abstract}
    for name, text in parts.items():
        if text := " ".join(text.split()):
            yield f"{name}: {text if len(text) <= 100 else f'{text[:64]} … {text[-33:]}'}"


def _unread_names(notice: UnreadNotice) -> Item:
    # Lines break between names only.
    names = ", ".join(name[:80].replace(" ", "\0") for name in notice.names)
    lines = textwrap.wrap(names, 110, max_lines=_MOST_LINES_OF_NAMES, placeholder=" …", break_on_hyphens=False)
    return (f"{notice.origin}:", *(line.replace("\0", " ") for line in lines))


def _describe(outcome: Outcome) -> Item:
    also = f", also at {outcome.earlier}" if outcome.earlier else ""
    return (f"{outcome.origin}: paper {outcome.paper_id}{also}",)


def _printable(line: str) -> str:
    return printable(line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…")


def _indented(item: Item, spaces: int) -> str:
    return " " * spaces + f"\n{' ' * (spaces + 2)}".join(map(_printable, item))


def _as_many_as_fit(lines: Sequence[str]) -> str:
    size = 0
    for shown, line in enumerate(lines):
        size += len(line.encode()) + 1
        if size > _MOST_BYTES_A_SECTION:
            return "\n".join(lines[:shown]) + f"\n\nAnd {len(lines) - shown:,} more."
    return "\n".join(lines)
