"""Papers and their analysis to the files of content/docs/: Markdown, browser data, assets, feed and sitemap."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from paperhall.model import SearchIndex
from paperhall.site.data.browser_data import browser_data, status_file
from paperhall.site.exports.downloads import download_files, packed_papers
from paperhall.site.exports.feed import feed_files
from paperhall.site.exports.sitemap import sitemap_files
from paperhall.site.inputs import SiteInputs
from paperhall.site.offline import SiteParts, manifest_files, offline_files
from paperhall.site.pages.curator_pages import check_names, read_curator_pages
from paperhall.site.pages.list_pages import app_pages, list_pages
from paperhall.site.pages.page import Page
from paperhall.site.pages.paper_pages import paper_page
from paperhall.site.pages.people_pages import member_bibliographies
from paperhall.site.pages.programme_pages import ProgrammePages
from paperhall.site.pages.redirects import list_addresses, redirect_pages
from paperhall.site.pages.rendering import Renderer
from paperhall.site.pages.venue_pages import venue_pages
from paperhall.site.theme.assets import collect_assets
from paperhall.site.theme.customisation import check_customisation
from paperhall.site.theme.folder import theme_files
from paperhall.workspace.storage.store import KeptFiles, checksum

__all__ = [
    "MadeApart",
    "Renderer",
    "SiteInputs",
    "built_name",
    "check_customisation",
    "list_addresses",
    "read_curator_pages",
    "site_files",
]


class MadeApart(NamedTuple):
    """What shares little work with the pages, and so can be made beside them."""

    search: SearchIndex
    feeds: dict[str, bytes]
    packed_papers: bytes

    @classmethod
    def of(cls, inputs: SiteInputs, renderer: Renderer, index: SearchIndex) -> "MadeApart":
        return cls(index, dict(feed_files(inputs, renderer)), packed_papers(inputs))


def site_files(
    inputs: SiteInputs, renderer: Renderer, kept: KeptFiles, apart: Callable[[], MadeApart]
) -> Iterator[tuple[str, bytes | None]]:
    """Each file by its name, or None for a page that content/docs/ holds already."""
    own_pages, assets, programme = inputs.own_pages, collect_assets(inputs), ProgrammePages(inputs)
    papers = (paper_page(inputs, entry) for entry in inputs.analysis.entries)
    keys, templates = dict[str, str](), set()

    def rendered(page: Page) -> tuple[str, bytes | None]:
        name, key = page.file, page.key
        keys[page.address] = key
        return name, None if kept.has(name, key) else kept.add(name, key, renderer.markdown(page))

    for page in chain(list_pages(inputs), venue_pages(inputs), programme.pages(), papers):
        templates.add(page.template)
        yield rendered(page)
    data = browser_data(inputs, lambda: apart().search)
    yield from map(rendered, app_pages(inputs, data))
    addresses_with_own = [*keys, *(page.address for page in own_pages.markdown)]
    theme = theme_files(inputs, renderer, assets, set(addresses_with_own))
    frame = checksum(renderer.key, *theme.values())
    for_offline, offline = offline_files(inputs, SiteParts(keys, frame, assets.files, data, programme.files))
    others = {
        **assets.files,
        **data.files,
        **programme.files,
        **for_offline,
        **manifest_files(inputs),
        **status_file(inputs, offline),
        **theme,
        **{f".theme/outlines/{name}": renderer.outline(name).encode() for name in sorted(templates)},
        **redirect_pages(inputs, renderer, {*keys, *own_pages.addresses}),
        **sitemap_files(inputs.config.url, addresses_with_own),
        **apart().feeds,
        **dict(member_bibliographies(inputs)),
        **download_files(inputs, apart().packed_papers),
    }
    yield from others.items()
    taken = {*(f"{address}index.html" for address in keys), *map(built_name, others)}
    check_names({name: built_name(name) for name in own_pages.files}, taken)
    yield from own_pages.files.items()
    kept.save()


def built_name(name: str) -> str:
    """Where MkDocs puts a file of content/docs/."""
    if name.endswith(".md"):
        folder, slash, stem = name.removesuffix(".md").rpartition("/")
        return f"{folder}{slash}index.html" if stem in ("index", "README") else f"{folder}{slash}{stem}/index.html"
    return name.removeprefix(".theme/")
