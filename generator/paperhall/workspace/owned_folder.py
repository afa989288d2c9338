"""Replaces a generated folder in one step, deleting only the files that Paperhall wrote there."""

import os
import shutil
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.workspace.layout import Layout
from paperhall.workspace.safe_writes import write_atomically

# Every generated folder holds this file, so one can be recognised after the list of its files is lost.
STATUS_FILE = "data/status.json"


def files_under(folder: Path) -> set[str]:
    """Paths relative to the folder, with forward slashes. Links count as files and are not followed."""
    found: set[str] = set()
    pending = [""] if folder.is_dir() else []
    while pending:
        prefix = pending.pop()
        with os.scandir(f"{folder}/{prefix}") as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    pending.append(f"{prefix}{entry.name}/")
                else:
                    found.add(prefix + entry.name)
    return found


def write_files(folder: Path, files: Iterable[tuple[str, bytes]]) -> set[str]:
    """Fill a new folder, and return the names written."""
    names, made = set(), set()
    for name, data in files:
        parent = name.rpartition("/")[0]
        if parent not in made:
            os.makedirs(f"{folder}/{parent}", exist_ok=True)
            made.add(parent)
        with open(f"{folder}/{name}", "wb") as stream:
            stream.write(data)
        names.add(name)
    return names


def _remove(folder: Path) -> None:
    """Deleting mostly waits for the disk, so several threads share the pages' folders."""
    with ThreadPoolExecutor(8) as threads:
        sections = (section for section in folder.glob("*/") if not section.is_symlink())
        threads.map(partial(shutil.rmtree, ignore_errors=True), (page for own in sections for page in own.glob("*/")))
    shutil.rmtree(folder, ignore_errors=True)


@dataclass(frozen=True)
class OwnedFolder:
    layout: Layout
    path: Path
    label: str

    def fresh(self) -> Path:
        """An empty place in which to make the next version."""
        folder = self.layout.scratch / f"next-{self.label}"
        _remove(folder)
        return folder

    def claim(self, names: set[str]) -> None:
        """Record files as Paperhall's before they exist, so that a killed run leaves none unaccounted for."""
        self._record(self._claimed() | names)

    def replace_with(self, fresh: Path, names: set[str], warnings: list[Problem]) -> None:
        self._carry_over(files_under(self.path) - self._claimed(), fresh, names, warnings)
        self.claim(names)
        target, previous = self.path.resolve(), self.layout.scratch / f"previous-{self.label}"
        _remove(previous)
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists():
            shutil.move(target, previous)
        shutil.move(fresh, target)
        self._record(names)
        _remove(previous)

    def refuse_foreign(self, names: set[str]) -> None:
        """Stop if one of these names is taken in a folder that Paperhall did not make."""
        if (self.path / STATUS_FILE).is_file():
            return
        if taken := sorted((files_under(self.path) - self._claimed()) & names):
            message = "Paperhall did not write this file, and needs its name."
            hint = f"Move your own files out of {self.layout.name_of(self.path)}/; pages belong in content/pages/."
            raise PaperhallError(Problem(Origin(self.layout.name_of(self.path / taken[0])), message, hint))

    def _carry_over(self, foreign: set[str], fresh: Path, names: set[str], warnings: list[Problem]) -> None:
        self.refuse_foreign(names)
        kept = sorted(foreign - names)
        for name in kept:
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(self.path / name, fresh / name, follow_symlinks=False)
        if visible := [name for name in kept if not name.startswith(".") and "/." not in name]:
            others = f" (and {len(visible) - 1} more)" if len(visible) > 1 else ""
            message = f"Paperhall did not write this file{others}, and has left it in a folder that git ignores."
            hint = "Move it to content/pages/ to publish it, or delete it."
            warnings.append(Problem(Origin(self.layout.name_of(self.path / visible[0])), message, hint))

    @property
    def _list(self) -> Path:
        return self.layout.scratch / f"{self.label}-files.txt"

    def _claimed(self) -> set[str]:
        return set(os.fsdecode(self._list.read_bytes()).split("\n")) if self._list.is_file() else set()

    def _record(self, names: set[str]) -> None:
        write_atomically(self._list, os.fsencode("\n".join(sorted(names))))
