"""Has MkDocs build only the files that the site does not hold already."""

import os
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from paperhall.workspace.storage.owned_folder import DATA_FILE
from paperhall.workspace.storage.store import KeptFiles, Store, checksum, checksum_of_folders

_MEMORY_ADDRESS = re.compile(r" at 0x\w+(?=>)")  # as in a setting that names a function


class ChangedFiles(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """It keeps only data, and pages that Paperhall's plugin drew: any other may include a snippet or pass a hook."""

    def __init__(self, store: Store, site: Path, pages: Mapping[str, str]) -> None:
        """`pages` has a checksum of each generated page in content/docs/."""
        self._store, self._site, self._pages = store, site, pages
        self._make_folder = cache(partial(os.makedirs, exist_ok=True))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.kept = KeptFiles(self._store, "site", self._site, _shared_by_pages(nav, config))
        for file in files:
            if file.src_dir != config.docs_dir or file.inclusion is InclusionLevel.EXCLUDED:
                continue
            if key := self._pages.get(file.src_uri):
                if self.kept.has(file.dest_uri, key):
                    file.inclusion = InclusionLevel.EXCLUDED  # links to it still resolve
            elif DATA_FILE.match(file.src_uri) and self._is_linked(file.src_uri, config):
                file.inclusion = InclusionLevel.EXCLUDED

    def _is_linked(self, name: str, config: MkDocsConfig) -> bool:
        """Thousands of small files are quicker to link than to copy. Where the disk refuses, MkDocs copies them."""
        source, staged = f"{config.docs_dir}/{name}", f"{config.site_dir}/{name}"
        with suppress(OSError):
            if os.path.samefile(source, f"{self._site}/{name}"):
                self.kept.names.add(name)
                return True
        with suppress(OSError):
            self._make_folder(os.path.dirname(staged))
            os.link(source, staged)
            return True
        return False

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> None:
        name, key = page.file.dest_uri, self._pages.get(page.file.src_uri)
        if key and name in getattr(config.plugins.get("paperhall"), "drawn", ()):
            self.kept.add(name, key, output.encode(errors="xmlcharrefreplace"))


def _shared_by_pages(nav: Navigation, config: MkDocsConfig) -> str:
    """The settings as MkDocs resolved them, the theme's own folder, and what the menu shows of its pages."""
    menu = []
    for page in nav.pages:
        page.read_source(config)
        menu.append((page.url, page.title, [page.meta.get(key) for key in ("icon", "status", "subtitle")]))
    own_theme = [Path(config.theme.custom_dir)] if config.theme.custom_dir else []
    shows_time = any(b"build_date" in path.read_bytes() for own in own_theme for path in own.rglob("*.html"))
    settings = {**config, "theme": dict(config.theme), "plugins": list(config.plugins), "site_dir": ""}
    described = _MEMORY_ADDRESS.sub("", repr(settings)).replace(str(Path(config.config_file_path).parent), "")
    return checksum(described, repr((menu, shows_time and time.time())), checksum_of_folders(own_theme))
