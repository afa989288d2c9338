"""Serves the built site on this machine, and rebuilds it when its inputs change."""

import contextlib
import errno
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.livereload import LiveReloadServer

from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.workspace.config import Config
from paperhall.workspace.layout import Layout


class Preview:
    def __init__(self, layout: Layout, config: Config, host: str, port: int) -> None:
        self._layout = layout
        self._site = layout.root / config.site_dir
        self._folders = (layout.dumps, layout.pages, layout.templates, layout.weights)
        self._built_from: list[tuple[Path, int, int]] = []
        self.is_built = False
        self._server = LiveReloadServer(self.rebuild, host, port, str(self._site), urlsplit(config.url).path or "/")
        self._server.error_handler = self._error_page
        self.url = self._server.url

    def rebuild(self) -> None:
        """Build in a process of its own, which reports its own errors and leaves the last good site."""
        for folder in filter(Path.is_dir, self._folders):
            self._server.watch(str(folder))
        inputs = self._inputs()
        # The ledger lies beside the watched files, and writing it must not start another build.
        if inputs == self._built_from:
            return
        self._built_from = inputs
        build = subprocess.run([sys.executable, "-m", "paperhall", "build"], cwd=self._layout.root)
        self.is_built |= build.returncode == 0

    def serve(self) -> None:
        self._server.watch(str(self._layout.config))
        self._server.watch(str(self._layout.edits.parent), recursive=False)
        try:
            with contextlib.suppress(KeyboardInterrupt):
                self._server.serve()  # type: ignore[no-untyped-call]
        except OSError as error:
            hint = "Choose another with --port." if error.errno == errno.EADDRINUSE else "Check --host and --port."
            raise PaperhallError(Problem(Origin(self.url), f"Cannot serve here: {error.strerror}.", hint)) from None
        finally:
            self._server.shutdown()

    def _inputs(self) -> list[tuple[Path, int, int]]:
        paths = [self._layout.config, self._layout.edits, self._layout.topics]
        paths += sorted(path for folder in self._folders for path in folder.rglob("*"))
        return [(path, path.stat().st_mtime_ns, path.stat().st_size) for path in paths if path.is_file()]

    def _error_page(self, status: int) -> bytes | None:
        page = self._site / f"{status}.html"
        return page.read_bytes() if page.is_file() else None
