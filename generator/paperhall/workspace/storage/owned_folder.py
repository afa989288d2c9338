"""Updates a generated folder in place, and touches only the files that Paperhall wrote there.

The folder itself is never moved, as it may be a mount point, a link or a git repository. Changed files are staged,
brought onto the folder's disk, and only then renamed into place, in an order that keeps the site whole at every step.
"""

import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path

from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.workspace.layout import Layout
from paperhall.workspace.storage.file_trees import files_under, in_batches, parents_of, read_file, walk, write_files
from paperhall.workspace.storage.safe_writes import write_atomically

# Every generated folder holds this file, so one that plain MkDocs built can be recognised.
STATUS_FILE = "data/status.json"
# The list lies in the folder, and so goes wherever the folder goes.
FILE_LIST = ".paperhall-files"
DATA_FILE = re.compile(r"data/.+\.[0-9a-f]{6}\.\w+")  # named by its content, and fetched only by scripts
# Should that list be lost, these are still known by their names. They may hold a paper that is now hidden.
_GENERATED = re.compile(
    r"papers/([a-z][a-z2-7]{7}|\d+)/index\.(html|md)|(topics|new|venues|programme)/.+/(index\.(html|md)|feed\.xml)"
    rf"|data/[0-9a-f]{{8}}/.+|{DATA_FILE.pattern}"
)
_INCOMING = ".paperhall-incoming"
_CHANGES_AT_ONCE = 16


@dataclass(frozen=True)
class Update:
    names: set[str]  # every file of the next version
    changed: set[str]  # those of them that wait in the staging folder


@dataclass(frozen=True)
class OwnedFolder:
    """Serves for one update."""

    layout: Layout
    path: Path
    label: str

    def stage(self, files: Iterable[tuple[str, bytes | None]]) -> Update:
        """Set aside the files that differ from the folder's. None stands for one that is known not to."""
        staging, (present, _) = self.empty_staging(), self._listing
        update = Update(set(), set())

        def changed() -> Iterator[tuple[str, bytes]]:
            for name, data in in_batches(files):
                update.names.add(name)
                if data is not None and (name not in present or not self._holds(name, data)):
                    update.changed.add(name)
                    yield name, data

        write_files(staging, changed())
        return update

    def empty_staging(self) -> Path:
        _remove(self._staging)
        self._staging.mkdir(parents=True)
        return self._staging

    def compare_staged(self, kept: set[str]) -> Update:
        """For a next version that something else wrote to the staging folder, but for the files that it keeps."""
        staged, (present, _) = files_under(self._staging), self._listing
        same = {name for name in staged & present if self._holds(name, read_file(f"{self._staging}/{name}"))}
        for name in same:
            os.unlink(f"{self._staging}/{name}")
        return Update(staged | kept, staged - same)

    def places(self, update: Update) -> dict[str, Path]:
        """The folder in which each file of the next version lies until that is published."""
        return dict.fromkeys(update.names, self.path) | dict.fromkeys(update.changed, self._staging)

    def lost_in(self, update: Update) -> set[str]:
        return (self._listing[0] | _decode(self.path / FILE_LIST)) - update.names - {FILE_LIST}

    def expect(self, names: set[str]) -> None:
        """Note files that a plain `mkdocs build` may write here next, and that are still Paperhall's to delete."""
        present, _ = self._listing
        ours = self._ours(present, names)
        if ours.isdisjoint(present):
            self._refuse(names & present)
        write_atomically(self._expected, _encode(_decode(self._expected) | (names - (present - ours))))

    def publish(self, update: Update, warnings: list[Problem]) -> None:
        present, folders = self._listing
        ours = self._ours(present, update.names)
        foreign = present - ours - (update.names - update.changed)
        needed_folders = {parent for name in update.changed for parent in parents_of(name)}
        in_the_way = {name for name in present - update.names if not update.changed.isdisjoint(parents_of(name))}
        in_the_way |= present & needed_folders
        self._refuse(foreign & (update.changed | in_the_way))

        stale = ours - update.names
        # Where letter case does not count, an old spelling is the same file as the new one.
        respelled = {name.casefold() for name in update.changed - present}
        in_the_way |= {name for name in stale & present if name.casefold() in respelled}
        self.path.resolve().mkdir(parents=True, exist_ok=True)
        try:
            # On record before they exist, so that a killed run leaves no file unaccounted for.
            write_atomically(self.path / FILE_LIST, _encode(ours | update.names))
            shutil.move(self._staging, self.path / _INCOMING)
            self._delete(in_the_way, present, folders)
            self._move_in(update.changed, present, folders)
        finally:
            _remove(self.path / _INCOMING)
        self._delete(stale - in_the_way, present, folders)
        write_atomically(self.path / FILE_LIST, _encode(update.names))
        self._expected.unlink(missing_ok=True)
        self._warn_of(foreign, warnings)

    def _move_in(self, changed: set[str], present: set[str], folders: set[str]) -> None:
        """New files go first, as nothing links to them yet. Pages follow their data, and the home page comes last."""
        # A new folder moves whole.
        moves = {min((name, *(p for p in parents_of(name) if p not in folders)), key=len) for name in changed}
        _in_rounds(
            lambda name: os.replace(f"{self.path}/{_INCOMING}/{name}", f"{self.path}/{name}"),
            moves,
            round_of=lambda name: (name in present, name.endswith(".html"), name == "index.html"),
        )

    def _delete(self, names: set[str], present: set[str], folders: set[str]) -> None:
        """Also drops the folders that this leaves empty, from the disk and from `folders`."""
        _in_rounds(
            lambda name: os.unlink(f"{self.path}/{name}"), names & present, lambda name: (not name.endswith(".html"),)
        )
        for folder in sorted(folders.intersection(p for name in names for p in parents_of(name)), reverse=True):
            with suppress(OSError):  # it holds other files
                os.rmdir(f"{self.path}/{folder}")
                folders.remove(folder)

    def _ours(self, present: set[str], names: set[str]) -> set[str]:
        listed = _decode(self.path / FILE_LIST)
        if STATUS_FILE not in present:
            return listed
        return (
            (listed or names & present) | _decode(self._expected) | set(filter(_GENERATED.fullmatch, present - listed))
        )

    def _holds(self, name: str, data: bytes) -> bool:
        try:
            return read_file(f"{self.path}/{name}") == data
        except OSError:
            return False

    def _refuse(self, taken: set[str]) -> None:
        if taken:
            message = "Paperhall did not write this file, and needs its name."
            hint = f"Move your own files out of {self.layout.name_of(self.path)}/; pages belong in content/pages/."
            raise PaperhallError(Problem(Origin(self.layout.name_of(self.path / min(taken))), message, hint))

    def _warn_of(self, foreign: set[str], warnings: list[Problem]) -> None:
        if visible := sorted(name for name in foreign if not name.startswith(".") and "/." not in name):
            others = f" (and {len(visible) - 1} more)" if len(visible) > 1 else ""
            message = f"Paperhall did not write this file{others}, and has left it in a folder that git ignores."
            hint = "Move it to content/pages/ to publish it, or delete it."
            warnings.append(Problem(Origin(self.layout.name_of(self.path / visible[0])), message, hint))

    @cached_property
    def _listing(self) -> tuple[set[str], set[str]]:
        """The files and folders before this update, without what a killed one left."""
        shutil.rmtree(self.path / _INCOMING, ignore_errors=True)
        return walk(self.path)

    @property
    def _staging(self) -> Path:
        return self.layout.scratch / f"next-{self.label}"

    @property
    def _expected(self) -> Path:
        return self.layout.scratch / f"{self.label}-files.txt"


def _in_rounds(change: Callable[[str], None], names: set[str], round_of: Callable[[str], tuple[int, ...]]) -> None:
    """Freeing a file's space waits for the disk, so the changes of one round overlap."""
    with ThreadPoolExecutor(_CHANGES_AT_ONCE) as pool:
        for _, same_round in groupby(sorted(names, key=round_of), round_of):
            own = list(same_round)
            shares = (own[first::_CHANGES_AT_ONCE] for first in range(min(len(own), _CHANGES_AT_ONCE)))
            list(pool.map(lambda share: list(map(change, share)), shares))


def _remove(folder: Path) -> None:
    """Each page leaves an empty folder of its own in the staging one."""

    def remove_if_empty(name: str) -> None:
        with suppress(OSError):
            os.rmdir(f"{folder}/{name}")

    _in_rounds(remove_if_empty, walk(folder)[1], lambda name: (-name.count("/"),))
    shutil.rmtree(folder, ignore_errors=True)


def _encode(names: set[str]) -> bytes:
    return os.fsencode("\n".join(sorted(names)))


def _decode(path: Path) -> set[str]:
    return set(os.fsdecode(path.read_bytes()).split("\n")) - {""} if path.is_file() else set()
