"""An MkDocs plugin that draws the generated pages faster than MkDocs would, with the same result."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.commands.build import get_context
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from paperhall.builder.quick_markdown import QuickMarkdown, with_built_links
from paperhall.builder.shared_frames import SharedFrames
from paperhall.workspace.layout import PUBLISHED_DOT_NAMES
from paperhall.workspace.storage.file_trees import in_batches, read_file, write_files

# Generated front matter has a JSON value on each line, which reads several times faster than YAML.
_FRONT_MATTER = re.compile(rb'---\n((?:[a-z]+: .*\n)*)outline: "([\w.-]+)"\n---\n\n')
_FIELD = re.compile(r"([a-z]+): (.*)\n")
_PAPERHALLS_TEMPLATES = ("paperhall.html", "404.html")
_READS = r"""\{[{%%][^}]*?(?<![\w."'])(?:%s)\b"""
_READS_ALL_PAGES = re.compile(_READS % "pages")
_READS_THE_PAGE = re.compile(_READS % """page|meta|title|here|nav|["']partials/(?!lang)""")


class PaperhallPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """MkDocs makes a new Markdown parser and runs Material's template for each page, so those are kept from it."""

    def on_config(self, config: MkDocsConfig) -> None:
        if not any(str(name).endswith("md_in_html") for name in config.markdown_extensions):
            config.markdown_extensions.append("md_in_html")
        self._taken: list[tuple[File, bytes]] = []
        self.drawn: set[str] = set()  # names in the site, of pages that depend on their own Markdown and no other

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in files:
            if file.src_uri.startswith(PUBLISHED_DOT_NAMES) and file.inclusion is InclusionLevel.EXCLUDED:
                step = "Follow 'Hidden files' in Paperhall's CHANGELOG.md."
                raise PluginError(f"exclude_docs keeps content/pages/{file.src_uri} out of the site. {step}")

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav, self._markdown = nav, QuickMarkdown(config)
        # Other plugins and hooks expect to be shown every page.
        if any(not name.startswith("paperhall") for name in config.plugins) or _theme_has(_READS_ALL_PAGES, config):
            return
        in_menu = {page.file.src_uri for page in nav.pages}
        for file in files.documentation_pages():
            if file.src_uri not in in_menu:
                found = _FRONT_MATTER.match(source := read_file(f"{file.src_dir}/{file.src_uri}"))
                if found and self._markdown.can_render(found[2].decode()):
                    file.inclusion = InclusionLevel.EXCLUDED  # links to it still resolve
                    self._taken.append((file, source))

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self._env = env

    @event_priority(100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write_files(config.site_dir, in_batches(self._pages(config)))

    def _pages(self, config: MkDocsConfig) -> Iterator[tuple[str, bytes]]:
        def in_frame(address: str, meta: dict[str, Any], body: str) -> str:
            page = Page(None, File(f"{address}index.md", config.docs_dir, config.site_dir, True), config)
            page.meta, page.content, page.markdown = meta, body, ""
            return self._env.get_template("main.html").render(get_context(self._nav, [], config, page))

        draw = in_frame if _theme_has(_READS_THE_PAGE, config) else SharedFrames(in_frame).draw
        while self._taken:
            file, source = self._taken.pop()
            front_matter, _, markdown = source.decode().partition("---\n\n")
            meta = json.loads("{" + ",".join(f'"{key}":{value}' for key, value in _FIELD.findall(front_matter)) + "}")
            body = with_built_links(self._markdown.render(markdown))
            output = draw(file.src_uri.removesuffix("index.md"), meta, body)
            self.drawn.add(file.dest_uri)
            if file.page and (output := config.plugins.on_post_page(output, page=file.page, config=config)):
                yield file.dest_uri, output.encode(errors="xmlcharrefreplace")


def _theme_has(pattern: re.Pattern[str], config: MkDocsConfig) -> bool:
    """Whether one of the curator's own templates for Material does."""
    paths = Path(config.theme.custom_dir).rglob("*.html") if config.theme.custom_dir else ()
    return any(pattern.search(path.read_text("utf-8")) for path in paths if path.name not in _PAPERHALLS_TEMPLATES)
