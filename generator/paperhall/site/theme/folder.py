"""The theme folder that MkDocs reads: Paperhall's blocks for Material, the curator's own, and the 404 page."""

import re
from collections.abc import Collection, Mapping
from urllib.parse import quote, urlsplit

from pydantic_core import to_json

from paperhall.site.exports.downloads import download_names
from paperhall.site.inputs import SiteInputs
from paperhall.site.pages.rendering import Renderer, without_indents
from paperhall.site.pages.two_languages import is_bilingual
from paperhall.site.theme.assets import Assets
from paperhall.site.theme.customisation import own_theme_templates
from paperhall.site.theme.menu import menu_of
from paperhall.text import escape_html
from paperhall.workspace.layout import shipped_folder
from paperhall.workspace.storage.fetch_marks import providers_of

_EXTENDS_MATERIAL = re.compile(r"""(extends\s+)["']base\.html["']""")
# The providers that ask for credit, and where the credit leads.
_CREDITS = {
    "arxiv": "https://arxiv.org/",
    "anthology": "https://aclanthology.org/faq/copyright/",
    "pubmed": "https://www.ncbi.nlm.nih.gov/home/about/policies/",
}
_FRAME_WORDS = ("search", "search_papers", "all_papers", "feed", "main_site")
_LANGUAGE = (
    '{%% import "partials/languages/%s.html" as lang %%}{%% import "partials/languages/en.html" as fallback %%}'
    "{%% macro t(key) %%}{{ lang.t(key) or fallback.t(key) or key }}{%% endmacro %%}"
)


def theme_files(inputs: SiteInputs, renderer: Renderer, assets: Assets, addresses: Collection[str]) -> dict[str, bytes]:
    config = inputs.config
    files = {path.name: without_indents(path.read_text("utf-8")) for path in (shipped_folder() / "theme").iterdir()}
    own = own_theme_templates(inputs.layout)
    opening = _assignments(_site_values(inputs, assets, addresses))
    missing = {
        "title": escape_html(inputs.strings("not_found")),
        "body": renderer.fragment("404.html", site_path=urlsplit(config.url).path),
        "path": escape_html(urlsplit(config.url).path or "/"),
    }
    files["paperhall.html"] = '{% extends "base.html" %}' + opening + files["paperhall.html"]
    files["partials/language.html"] = _LANGUAGE % config.theme.language
    files |= {name: _EXTENDS_MATERIAL.sub(r'\1"paperhall.html"', source) for name, source in own.items()}
    files.setdefault("main.html", '{% extends "paperhall.html" %}')
    files["404.html"] = _assignments({"missing": missing}) + files["main.html"]
    # Empty, so that MkDocs skips its own sitemap, which holds today's date and is never split.
    files["sitemap.xml"] = ""
    return {f".theme/{name}": source.encode() for name, source in sorted(files.items())}


def _site_values(inputs: SiteInputs, assets: Assets, addresses: Collection[str]) -> dict[str, object]:
    """Escaped here, once, since neither MkDocs nor Zensical escapes what a template prints."""
    config, t = inputs.config, inputs.strings
    menu = [
        (escape_html(label), [(escape_html(address), escape_html(text)) for address, text in links])
        for label, links in menu_of(config.nav, inputs.own_pages, addresses, inputs.timetable.address, t)
    ]
    logo = config.theme.logo or config.settings.logo
    return {
        "site_name": escape_html(config.name),
        "site_url": escape_html(config.url),
        "site_is_bilingual": any(map(is_bilingual, inputs.collection.papers)),
        "site_assets": assets.folder,
        "site_styles": assets.inline_styles,
        "site_stylesheets": assets.stylesheets,
        "site_logo": _image(logo),
        "site_logo_icon": (config.theme.icon or {}).get("logo") or "",
        "site_icon": _image(config.theme.favicon or logo) or f"{assets.folder}icon.svg",
        "site_menu": menu,
        "site_homepage": escape_html(config.homepage),
        "site_downloads": download_names(config),
        "site_credits": _credits(inputs),
        "site_words": {key: escape_html(t(key)) for key in _FRAME_WORDS},
    }


def _credits(inputs: SiteInputs) -> list[tuple[str, str]]:
    providers = providers_of(inputs.layout, {origin.file for own in inputs.collection.papers for origin in own.sources})
    asking = sorted(providers & _CREDITS.keys())
    return [(_CREDITS[name], escape_html(inputs.strings(f"credit_{name}"))) for name in asking]


def _image(path: str) -> str:
    return escape_html(path) if "//" in path else quote(path)


def _assignments(values: Mapping[str, object]) -> str:
    return "".join(f"{{% set {name} = {to_json(value).decode()} %}}" for name, value in values.items())
