"""The theme folder that MkDocs reads: one shell around every page, and the 404 page."""

from collections.abc import Mapping
from urllib.parse import quote, urlsplit

from paperhall.site.assets import Assets
from paperhall.site.curator_pages import CuratorPages
from paperhall.site.rendering import Renderer, to_json, without_indents
from paperhall.text import escape_html
from paperhall.workspace.layout import shipped_folder

_SECTIONS = ("search", "topics", "map", "new", "list")


def theme_files(renderer: Renderer, assets: Assets, own_pages: CuratorPages) -> dict[str, bytes]:
    config, t = renderer.inputs.config, renderer.strings
    own_shell = renderer.inputs.layout.templates / "shell.html"
    shell = (own_shell if own_shell.is_file() else shipped_folder() / "theme/shell.html").read_text("utf-8")
    links = [(f"{section}/", t(f"nav_{section}")) for section in _SECTIONS]
    links += [(page.address, page.title) for page in own_pages.markdown if page.address.count("/") == 1]
    # Escaped here, once, since neither MkDocs nor Zensical escapes what a template prints.
    site = {
        "site_name": escape_html(config.name),
        "site_url": escape_html(config.url),
        "site_language": t.language,
        "site_assets": assets.folder,
        "site_styles": assets.stylesheet,
        "site_logo": quote(config.settings.logo),
        "site_links": [(address, escape_html(title)) for address, title in links],
        "site_words": {key: escape_html(t(key)) for key in ("skip", "search", "search_papers", "all_papers", "feed")},
    }
    missing = {
        "title": escape_html(t("not_found")),
        "body": renderer.fragment("404.html", site_path=urlsplit(config.url).path),
        "path": escape_html(urlsplit(config.url).path or "/"),
    }

    def template(values: Mapping[str, object]) -> bytes:
        assignments = ", ".join(f"{name} = {to_json(value)}" for name, value in values.items())
        return f"{{% with {assignments} %}}{without_indents(shell)}{{% endwith %}}".encode()

    return {
        ".theme/main.html": template(site | {"missing": False}),
        ".theme/404.html": template(site | {"missing": missing}),
        # Empty, so that MkDocs skips its own sitemap, which holds today's date and is never split.
        ".theme/sitemap.xml": b"",
    }
