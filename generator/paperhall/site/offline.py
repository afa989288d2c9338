"""What a browser needs to install the site and keep a copy: a manifest, the service worker, and the list of files."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

from pydantic_core import to_json

from paperhall import __version__
from paperhall.site.data.browser_data import CARDS_PER_FILE, BrowserData
from paperhall.site.inputs import SiteInputs
from paperhall.site.pages.curator_pages import address_of
from paperhall.workspace.layout import shipped_folder
from paperhall.workspace.storage.store import checksum

WORKER = "paperhall-worker.js"
# Firefox runs no worker made of modules before version 147, so they are joined and share one scope.
_WORKER_PARTS = ("network", "shelf", "keeping", "answering", "events")
_MODULE_SYNTAX = re.compile(r"^import .*\n|^export ", re.MULTILINE)
_ICON_SIZES = (192, 512)
_COLOUR = "#fcfbf8"
_HASHED_FOLDER = re.compile(r"\w+/([0-9a-f]{8})/")
_READ_BY_LIST_PAGE = ("data/ids.", "data/facets.")
_PART_OF_FRAME = (".css", ".js", ".mjs", ".woff2")
_USUAL_PAGE_SIZE = 30_000
_DRAWN_FROM_DATA = ("papers/", "topics/")  # by offline/page.js, from a card or as a search
_MOST_PAGES_OF_A_SECTION = 50
_DIGITS = 12
_DIGITS_AFTER_ID = 6


@dataclass(frozen=True, slots=True)
class SiteParts:
    page_keys: Mapping[str, str]  # by address
    frame: str  # a checksum of the templates and the theme
    assets: Mapping[str, bytes]
    data: BrowserData
    programme: Mapping[str, bytes]


def manifest_files(inputs: SiteInputs) -> dict[str, bytes]:
    """A curator's own file keeps its address, and so replaces an icon or the manifest."""
    icons = {f"assets/app-icon-{size}.png": size for size in _ICON_SIZES}
    manifest = {
        "name": inputs.config.name,
        "description": inputs.config.description,
        "lang": inputs.strings.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _COLOUR,
        "theme_color": _COLOUR,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for name, size in icons.items()
        ],
    }
    files = {name: (shipped_folder() / name).read_bytes() for name in icons}
    files["manifest.webmanifest"] = to_json(manifest)
    return {name: data for name, data in files.items() if name not in inputs.own_pages.files}


def offline_files(inputs: SiteInputs, parts: SiteParts) -> tuple[dict[str, bytes], object]:
    """The worker and its list of files, and what data/status.json says of them."""
    if not inputs.config.settings.offline or WORKER in inputs.own_pages.files:
        return {}, False
    file_list, size = _file_list(inputs, parts)
    content = to_json(file_list)
    name = f"data/offline.{checksum(content)[:6]}.json"
    sources = ((shipped_folder() / f"worker/{part}.js").read_text("utf-8") for part in _WORKER_PARTS)
    script = _MODULE_SYNTAX.sub("", "\n".join(['"use strict";', *sources]))
    return {name: content, WORKER: script.encode()}, {"list": name, "bytes": size + len(content)}


def _file_list(inputs: SiteInputs, parts: SiteParts) -> tuple[dict[str, object], int]:
    """As worker/shelf.js reads it, and about how many bytes its files take, the papers' pages aside."""
    config, data, programme = inputs.config, parts.data.files, inputs.timetable.address
    settings, curators = inputs.layout.config.read_bytes(), inputs.own_pages.files
    frame = checksum(__version__, settings, parts.frame)

    def of_files(files: Mapping[str, bytes]) -> dict[str, str]:
        return {quote(name): checksum(content)[:_DIGITS] for name, content in files.items()}

    def of_page(key: str | bytes, digits: int = _DIGITS) -> str:
        return checksum(frame, key)[:digits]

    images = (config.settings.logo, config.theme.logo, config.theme.favicon)
    own = {name: file for name, file in curators.items() if name.endswith(_PART_OF_FRAME) or name in images}
    # Every page loads those that mkdocs.yml names. The others may be large, and wait for "Keep offline".
    in_frame = {name: file for name, file in own.items() if name.encode() in settings}
    basics = {**parts.assets, **parts.programme, **in_frame}
    basics |= {name: file for name, file in data.items() if name.startswith(_READ_BY_LIST_PAGE)}
    cards = {name: file for name, file in data.items() if name.startswith("data/cards/")}
    rest = {name: file for name, file in (data | own).items() if name not in basics and name not in cards}

    first_pages = {
        address: of_page(key)
        for address, key in parts.page_keys.items()
        if address in ("", "list/") or (programme and address.startswith(programme))
    }
    sizes = Counter(address.partition("/")[0] for address in parts.page_keys)
    short = {f"{section}/" for section, size in sizes.items() if size <= _MOST_PAGES_OF_A_SECTION}
    whole_sections = tuple(short.difference(_DRAWN_FROM_DATA))
    other_pages = {
        address: of_page(key)
        for address, key in parts.page_keys.items()
        if (address.count("/") == 1 or address.startswith(whole_sections)) and address not in first_pages
    }
    other_pages |= {address_of(name): of_page(file) for name, file in curators.items() if name.endswith(".md")}
    ids = [entry.paper.id for entry in inputs.analysis.entries]
    folders = {found[1] for found in map(_HASHED_FOLDER.match, basics) if found}
    file_list: dict[str, object] = {
        "basics": of_files(basics) | first_pages,
        "cards": of_files(cards),
        "rest": of_files(rest) | other_pages,
        "papers": {id: of_page(parts.page_keys[f"papers/{id}/"], _DIGITS_AFTER_ID) for id in ids},
        "cardsPerFile": CARDS_PER_FILE,
        "sections": sorted({*sizes, *(address.partition("/")[0] for address in other_pages)}),
        "signs": [parts.data.facts["build"], *sorted(folders)],
    }
    size = sum(len(file) for files in (basics, cards, rest) for file in files.values())
    return file_list, size + _USUAL_PAGE_SIZE * (len(first_pages) + len(other_pages))
