"""Brings files into the catalogue: as they are where all of a file may be public, and otherwise as its records."""

import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from paperhall.catalogue import Assembly
from paperhall.catalogue.ledger.file import read_ledger
from paperhall.commands.editions import Edition, first_name
from paperhall.commands.import_report import AddedFile, ImportReport, import_report
from paperhall.model import Record
from paperhall.problems import LeftOutNotice, Origin, PaperhallError, Problem
from paperhall.readers import dump_names, is_fetched, is_ignored, read_file
from paperhall.readers.gate import Reading, admit
from paperhall.readers.notices import LeftoverNotice
from paperhall.run import Run
from paperhall.workspace.fetch_advice import hint_for_missing_file
from paperhall.workspace.github_limits import oversized_dumps
from paperhall.workspace.layout import Layout
from paperhall.workspace.storage.record_rows import original_name, stored_file, stored_name
from paperhall.workspace.storage.safe_writes import exclusive_run, write_atomically
from paperhall.workspace.storage.shared_lines import write_lines


@dataclass
class _Arrival:
    """A file on its way in."""

    file: Path
    name: str  # under content/dumps/
    reading: Reading
    older: Edition | None  # which it replaces
    data: bytes = b""  # to be stored

    @property
    def left_behind(self) -> tuple[str, ...]:
        return next((own.parts for own in self.reading.problems if isinstance(own, LeftoverNotice)), ())


def add_dumps(run: Run, files: Sequence[Path], dry_run: bool) -> ImportReport:
    """Add all of the files or, if one cannot be read, none."""
    layout = run.layout
    with nullcontext() if dry_run else exclusive_run(layout):
        intake = _Intake(run)
        with run.progress("Checking the files"):
            intake.check(files)
        assembly = intake.match()
        changes = intake.changes()
        sizes = {path: len(data) for path, data in changes.items() if data}
        intake.warnings += oversized_dumps(layout, sizes)
        notes = ["This was a dry run: nothing was written."] if dry_run else _store(changes, layout, assembly.ledger)

    # Dumps that were dropped in by hand enter the ledger now too, so what they bring is reported with the rest.
    added = {intake.shown(arrival.name) for arrival in intake.arrivals}
    shown = added | {new.origin.file for new in assembly.outcomes if new.kind in ("new", "upgraded")}
    report = import_report(assembly, [*(w for w in run.warnings if w.origin.file in shown - added), *intake.warnings])
    return replace(
        report,
        files=tuple(map(intake.described, intake.arrivals)),
        outcomes=tuple(outcome for outcome in report.outcomes if outcome.origin.file in shown),
        doubts=tuple(doubt for doubt in report.doubts if doubt.origin.file in shown),
        choices=tuple(choice for choice in report.choices if choice.name in shown),
        notes=(*report.notes, *notes),
    )


class _Intake:
    def __init__(self, run: Run) -> None:
        self.run, self.layout, self.settings = run, run.layout, run.config.settings
        self.arrivals: list[_Arrival] = []
        self.warnings: list[Problem] = []
        by_file = defaultdict(list)
        names = dump_names(self.layout)
        for record in run.read() if names else ():
            by_file[record.origin.file].append(record)
        # The dumps as they will be, by name.
        self.dumps = {name: Edition(name, by_file[self.shown(name)]) for name in names}
        self.replaced: list[str] = []

    def shown(self, name: str) -> str:
        return self.layout.name_of(self.layout.dumps / name)

    def check(self, files: Sequence[Path]) -> None:
        errors = [problem for file in files if (problem := _unfit(file))]
        # Of two editions, the one that was saved later counts.
        for file in sorted((file for file in files if not _unfit(file)), key=lambda file: file.stat().st_mtime):
            try:
                self._take(file)
            except PaperhallError as error:
                errors += error.problems
        if errors:
            places = {str(file): place for place, file in enumerate(files)}
            raise PaperhallError(*sorted(errors, key=lambda problem: places.get(problem.origin.file, 0)))

    def _take(self, file: Path) -> None:
        in_place = next((own for name, own in self.dumps.items() if self._is_dump(file, name)), None)
        name = in_place.name if in_place else file.name
        if is_fetched(self.layout, name):
            raise PaperhallError(Problem(Origin(str(file)), "This was fetched.", "'paperhall fetch' updates it."))
        settings_name = name if self._has_settings(name) else first_name(name)
        reading = self._read(file, name, settings_name)
        older = in_place or self._older(Edition(name, reading.records, reading.columns), settings_name)
        if older and not in_place:
            name = original_name(older.name)
        elif not older:
            name = next(filter(self._is_free, _possible_names(name)))
            if self._has_settings(file.name) and self.settings.for_dump(name) != self.settings.for_dump(file.name):
                message = f"A different dump has this name, and its settings in mkdocs.yml would not apply to {name}."
                hint = "Rename this file and give it settings of its own, or delete the older dump."
                raise PaperhallError(Problem(Origin(str(file)), message, hint))
        if name != file.name or settings_name != name:
            reading = self._read(file, name, name)
        arrival = _Arrival(file, name, reading, older)
        if arrival.left_behind or Path(name).suffix != file.suffix:
            arrival.name = stored_name(name)
        else:
            arrival.data = file.read_bytes()
        if older:
            del self.dumps[older.name]
            self.replaced.append(older.name)
            self.arrivals = [own for own in self.arrivals if own.name != older.name]
        if arrival.name in self.dumps:
            message = f"Its records would be stored as {self.shown(arrival.name)}, which is another dump."
            raise PaperhallError(Problem(Origin(str(file)), message, "Rename one of the two."))
        self.dumps[arrival.name] = Edition(arrival.name, reading.records)
        self.arrivals.append(arrival)

    def _is_dump(self, file: Path, name: str) -> bool:
        return file.parent.resolve() / file.name == self.layout.dumps.resolve() / name

    def _has_settings(self, name: str) -> bool:
        return self.settings.for_dump(name) != self.settings.for_dump(f"\0{Path(name).suffix}")

    def _read(self, file: Path, name: str, settings_name: str) -> Reading:
        try:
            reading = read_file(file, self.shown(name), self.settings.for_dump(settings_name))
        except PaperhallError as error:
            raise PaperhallError(*_moved(error.problems, file)) from None
        ids = {record.paper_id for record in reading.records} - {""}
        if ids and ids.isdisjoint(read_ledger(self.layout).variants):  # then they are cells of some other column
            records = [replace(own, paper_id="") if own.title or own.abstract else own for own in reading.records]
            return replace(reading, records=records)
        return reading

    def _older(self, new: Edition, settings_name: str) -> Edition | None:
        """A file with settings of its own is no edition of a dump that has others."""
        own = self.settings.for_dump(settings_name) if self._has_settings(settings_name) else None
        fitting = [
            (likeness, name)
            for name, old in self.dumps.items()
            if not is_fetched(self.layout, name)
            and own in (None, settings := self.settings.for_dump(name))
            and (likeness := new.likeness(old, settings))
        ]
        return self.dumps[max(fitting)[1]] if fitting else None

    def _is_free(self, name: str) -> bool:
        # Names that differ only in case would be one file in a checkout on macOS or Windows.
        taken = {stored_name(own).casefold() for own in self.dumps}
        path = self.layout.dumps / name
        return stored_name(name).casefold() not in taken and not path.exists() and not path.is_symlink()

    def match(self) -> Assembly:
        """Settles what is stored of each file, and matches that as the next build will."""
        refusals: list[tuple[Record, Record]] = []
        if len(self.dumps) > 1 and any(own.left_out for new in self.arrivals for own in new.reading.records):
            refusals += self._match([]).overruled
        for arrival in self.arrivals:
            problems = [own for own in arrival.reading.problems if not isinstance(own, LeftoverNotice)]
            if arrival.data:
                self.warnings += problems
                continue
            self.warnings += _moved(problems, arrival.file)
            records = [record for record in arrival.reading.records if not record.left_out]
            mine = set(map(id, arrival.reading.records))
            records += (_refusal(refused, held) for refused, held in refusals if id(refused) in mine)
            if records:
                arrival.data = stored_file(records, arrival.name)
                records = admit(arrival.data, self.shown(arrival.name), self.settings.for_dump(arrival.name)).records
            elif not arrival.older and (causes := [own for own in problems if isinstance(own, LeftOutNotice)]):
                raise PaperhallError(*_moved(causes, arrival.file))
            self.dumps[arrival.name] = Edition(arrival.name, records)
        return self._match(self.warnings)

    def _match(self, warnings: list[Problem]) -> Assembly:
        records = [record for _, dump in sorted(self.dumps.items()) for record in dump.records]
        return replace(self.run, warnings=warnings).match(records)

    def changes(self) -> dict[Path, bytes]:
        """The new content of each dump, which is empty for one that goes."""
        by_name = dict.fromkeys(self.replaced, b"") | {arrival.name: arrival.data for arrival in self.arrivals}
        return {self.layout.dumps / name: data for name, data in by_name.items()}

    def described(self, arrival: _Arrival) -> AddedFile:
        file, new = arrival.file, Edition(arrival.name, arrival.reading.records)
        is_outside_dumps = not file.resolve().is_relative_to(self.layout.dumps.resolve())
        return AddedFile(
            file=str(file),
            dump=self.shown(arrival.name) if arrival.data else "",
            papers=[record for record in new.records if not record.left_out],
            left_behind=arrival.left_behind,
            is_exposed=is_outside_dumps and file.resolve().is_relative_to(self.layout.root.resolve()),
            replaces=self.shown(arrival.older.name) if arrival.older else "",
            changes=list(new.changes(arrival.older)) if arrival.older else [],
        )


def _unfit(file: Path) -> Problem | None:
    origin = Origin(str(file))
    if file.is_dir():
        return Problem(origin, "This is a folder.", f"Name its files, as in {file / '*'}.")
    if not file.is_file():
        address = re.sub("^(https?:/)", r"\1/", str(file))  # a path loses one slash
        return Problem(origin, "There is no such file.", hint_for_missing_file(address))
    message = "Builds skip a file with this name, taking it for a hidden or temporary one."
    return Problem(origin, message, "Rename it.") if is_ignored(file.name) else None


def _moved(problems: Sequence[Problem], file: Path) -> Iterator[Problem]:
    """To name the file where the curator can find it."""
    return (replace(problem, origin=Origin(str(file), problem.origin.line)) for problem in problems)


def _refusal(refused: Record, held: Record) -> Record:
    """Keeps a paper of another dump out, and tells nothing of it that the other dump does not."""
    verdict = {name: getattr(refused, name) for name in ("venue", "year", "decision", "status", "left_out")}
    return replace(held, **verdict, events=(), fields=())


def _possible_names(name: str) -> Iterator[str]:
    """papers.csv.gz, then papers-2.csv.gz, and so on."""
    stem, dot, suffixes = name.partition(".")
    yield name
    yield from (f"{stem}-{number}{dot}{suffixes}" for number in count(2))


def _store(changes: dict[Path, bytes], layout: Layout, ledger: bytes) -> list[str]:
    """Gives the closing notes. The ledger goes last: if the run is killed before that, the next enters the dumps."""
    changes = {path: data for path, data in changes.items() if data != (path.read_bytes() if path.exists() else b"")}
    # A dump that is replaced may be the only copy, and may be private. So it is kept, but outside the catalogue.
    aside = {path: Path(tempfile.mkdtemp(prefix="paperhall-"), path.name) for path in changes if path.exists()}
    for path, copy in aside.items():
        shutil.copyfile(path, copy)
    try:
        for path, data in sorted(changes.items(), key=lambda change: not change[1]):
            if not data or path.is_symlink():  # the file that a link leads to is an original
                path.unlink()
            if data:
                write_atomically(path, data)
        write_lines(layout, layout.ledger, ledger)
    except OSError:
        for path in changes:
            path.unlink(missing_ok=True)
        for path, copy in aside.items():
            shutil.move(copy, path)
        raise
    notes = [f"The former {layout.name_of(path)} is now {copy}, a temporary file." for path, copy in aside.items()]
    return [*notes, "Run 'paperhall build' to update the site."]
