"""What one build keeps for the next, in .paperhall/store/.

Each kind of result has one file, which holds only what the last build used. It has a line with a checksum, a line of
JSON, and the bytes of any arrays. The checksum is of the data, its inputs, the catalogue's weights and the program, so
a file that is out of date, damaged or half written fails it.
"""

import hashlib
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_json

from paperhall.workspace.layout import Layout, shipped_folder
from paperhall.workspace.storage.file_trees import curators_files, read_file

Kept = TypeVar("Kept")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class Store:
    def __init__(self, layout: Layout, is_writing: bool = False) -> None:
        """Only a run that holds the catalogue's lock may write."""
        self._layout, self._folder, self._is_writing = layout, layout.scratch / "store", is_writing
        if is_writing:
            shutil.rmtree(layout.scratch / "cache", ignore_errors=True)  # the last release's, with hidden papers in it

    def load(self, name: str, kind: type[Kept], inputs: object) -> Kept | None:
        with suppress(OSError), (self._folder / name).open("rb") as file:
            seal, data, arrays = file.readline(), file.readline(), file.read()
            if seal == self._seal(inputs, data, arrays):
                kept: Kept = _adapter(kind).validate_json(data, context=arrays)
                return kept
        return None

    def save(self, name: str, kind: type[Kept], inputs: object, value: Kept) -> None:
        if self._is_writing:
            data = _adapter(kind).dump_json(value, context=(arrays := bytearray())) + b"\n"
            self._folder.mkdir(parents=True, exist_ok=True)
            with (self._folder / name).open("wb") as file:
                file.writelines((self._seal(inputs, data, arrays), data, arrays))

    def keep(self, name: str, kind: type[Kept], inputs: object, make: Callable[[], Kept]) -> Kept:
        """What `make` gives, which must depend only on `inputs`, the catalogue's weights and the program."""
        if (value := self.load(name, kind, inputs)) is None:
            self.save(name, kind, inputs, value := make())
        return value

    @contextmanager
    def remembering(self, name: str, kind: type[Kept], function: Callable[..., Kept]) -> Iterator[Callable[..., Kept]]:
        """The same function, but each result is kept under its arguments."""
        table: Any = dict[str, kind]  # type: ignore[valid-type]
        known: dict[str, Kept] = self.load(name, table, None) or {}
        used: dict[str, Kept] = {}

        def remembered(*arguments: object) -> Kept:
            if (key := checksum(to_json(arguments))) not in used:
                used[key] = known[key] if key in known else function(*arguments)
            return used[key]

        yield remembered
        if used.keys() != known.keys() or not used:
            self.save(name, table, None, used)

    def _seal(self, inputs: object, *data: bytes | bytearray) -> bytes:
        return checksum(_program(), self._weights, to_json(inputs), *data).encode() + b"\n"

    @cached_property
    def _weights(self) -> str:
        return checksum_of_folders([self._layout.weights])


class KeptFiles:
    """The files of a generated folder that are still what their keys gave. The store holds only checksums of them."""

    def __init__(self, store: Store, name: str, folder: Path, inputs: object) -> None:
        self._known = store.load(name, dict[str, str], inputs) or {}
        self._folder, self.checksums = folder, dict[str, str]()
        self.names: set[str] = set()  # of those that were found unchanged
        self.save = partial(store.save, name, dict[str, str], inputs, self.checksums)

    def has(self, name: str, key: str) -> bool:
        with suppress(OSError):
            if name in self._known and self._known[name] == checksum(key, read_file(f"{self._folder}/{name}")):
                self.checksums[name] = self._known[name]
                self.names.add(name)
        return name in self.names

    def add(self, name: str, key: str, data: bytes) -> bytes:
        self.checksums[name] = checksum(key, data)
        return data


def checksum(*parts: str | bytes | bytearray) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        digest.update(b"%d " % len(data))
        digest.update(data)
    return digest.hexdigest()[:32]


def checksum_of_folders(folders: Iterable[Path]) -> str:
    return checksum(
        *(
            checksum(name, (folder / name).read_bytes())
            for folder in folders
            for name in sorted(curators_files(folder, lambda name: name == "__pycache__" or name.startswith(".")))
        )
    )


@cache
def _program() -> str:
    """Paperhall's source, templates and weights, and the versions of Python and of every installed package."""
    packages = sorted(path.name for folder in sys.path for path in Path(folder).glob("*.dist-info"))
    return checksum(sys.version, *packages, checksum_of_folders([Path(__file__).parents[2], shipped_folder()]))
