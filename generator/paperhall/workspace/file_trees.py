"""Lists, reads and writes folders of many small files."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path


def walk(folder: Path) -> tuple[set[str], set[str]]:
    """The files and the folders within, as relative paths with forward slashes. A link counts as a file."""
    files: set[str] = set()
    folders: set[str] = set()
    pending = [""] if folder.is_dir() else []
    while pending:
        prefix = pending.pop()
        with os.scandir(f"{folder}/{prefix}") as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    folders.add(prefix + entry.name)
                    pending.append(f"{prefix}{entry.name}/")
                else:
                    files.add(prefix + entry.name)
    return files, folders


def files_under(folder: Path) -> set[str]:
    return walk(folder)[0]


def curators_files(folder: Path, is_skipped: Callable[[str], bool], ancestors: tuple[Path, ...] = ()) -> Iterator[str]:
    """The files within, following links to folders, but not in circles."""
    if not folder.is_dir() or folder.resolve() in ancestors:
        return
    for path in folder.iterdir():
        if is_skipped(path.name):
            continue
        if path.is_dir():
            yield from (
                f"{path.name}/{name}" for name in curators_files(path, is_skipped, (*ancestors, folder.resolve()))
            )
        else:
            yield path.name


def parents_of(name: str) -> Iterator[str]:
    """For a/b/c: a/b, then a."""
    while name := name.rpartition("/")[0]:
        yield name


def read_file(path: str) -> bytes:
    with open(path, "rb", buffering=0) as stream:
        return stream.read()


def write_file(path: str, data: bytes) -> None:
    try:
        with open(path, "wb") as stream:
            stream.write(data)
    except FileNotFoundError:
        os.makedirs(os.path.dirname(path))
        write_file(path, data)
