"""Keeps the preview in step with the catalogue's files."""

import gc
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click

from paperhall.builder.preview import Preview, Showing, folder_reader
from paperhall.commands.messages import print_error, print_written
from paperhall.commands.progress import show_progress
from paperhall.pipeline import Run
from paperhall.problems import PaperhallError
from paperhall.readers import is_ignored
from paperhall.workspace.config import Config, load_config
from paperhall.workspace.file_trees import curators_files
from paperhall.workspace.layout import PUBLISHED_DOT_NAMES, Layout
from paperhall.workspace.safe_writes import exclusive_run

_SECONDS_BETWEEN_LOOKS = 0.15

Stamps = dict[Path, tuple[int, int]]  # each file's time and size


def serve_catalogue(layout: Layout, host: str, port: int) -> None:
    load_config(layout)  # so that nothing is written outside a catalogue
    with Preview(host, port) as preview, suppress(KeyboardInterrupt):
        watcher = _Watcher(layout, preview)
        watcher.build()
        click.echo(f"Serving {preview.origin}{preview.showing.mount} (Ctrl+C stops)", err=True)
        with preview.answering():
            watcher.watch()


class _Watcher:
    def __init__(self, layout: Layout, preview: Preview) -> None:
        self._layout = layout
        self._preview = preview
        self._built_from: Stamps = {}

    def watch(self) -> None:
        last = self._built_from
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            stamps = self._stamps()
            # A file that is still being written is given time to finish.
            if stamps != self._built_from and stamps == last:
                with self._showing_failure():
                    self.build()
            last = stamps

    def build(self) -> None:
        layout = self._layout
        gc.collect()
        with exclusive_run(layout, is_preview=True):
            self._built_from = self._stamps()
            try:
                run = Run(layout, load_config(layout), show_progress)
                count = len(run.build().collection.papers)
            finally:
                # What the build itself writes must not start another.
                self._built_from |= _stamps_of([layout.ledger, layout.found_topics])
        print_written(run.warnings, count, run.config.site_dir)
        self._preview.showing = Showing(folder_reader(layout.root / run.config.site_dir), _mount(run.config))

    @contextmanager
    def _showing_failure(self) -> Iterator[None]:
        try:
            yield
        except (PaperhallError, OSError) as error:
            self._show_failure(print_error(error, self._layout))
        except Exception:  # as from a curator's MkDocs hook; the next save may mend it
            traceback.print_exc()
            self._show_failure(traceback.format_exc())

    def _show_failure(self, lines: str) -> None:
        self._preview.showing = replace(self._preview.showing, failure=lines, version=time.time_ns())

    def _stamps(self) -> Stamps:
        layout, paths = self._layout, [self._layout.config]
        with suppress(OSError):  # a folder went while it was being listed, and the next look will differ
            for path in layout.docs.parent.iterdir():
                if path != layout.docs and not _is_litter(path.name):
                    paths += [path / name for name in curators_files(path, _is_litter)] if path.is_dir() else [path]
        return _stamps_of(paths)


def _stamps_of(paths: list[Path]) -> Stamps:
    stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


def _is_litter(name: str) -> bool:
    return is_ignored(name) and name not in PUBLISHED_DOT_NAMES


def _mount(config: Config) -> str:
    return unquote(urlsplit(config.url).path) or "/"
