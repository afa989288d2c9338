"""The whole catalogue at addresses that never change, and llms.txt, which tells a program of them."""

import gzip
import io
from collections.abc import Collection
from urllib.parse import quote

from paperhall.site.exports.formats import ExportInputs, published_lines
from paperhall.site.inputs import SiteInputs
from paperhall.text import escape_markdown
from paperhall.text.markdown_writer import link_target
from paperhall.workspace.settings.config import Config

PAPERS, BIBLIOGRAPHY, GUIDE = "papers.jsonl.gz", "papers.bib", "llms.txt"
_QUICK_LEVEL = 4  # the best level takes twice as long, and saves a twentieth

_ABOUT_FILES = {
    PAPERS: "every paper, one JSON object a line, gzipped, with `id`, `url` (from the site's root), `title`, "
    "`title_is_derived`, `abstract`, `authors`, `venue`, `year`, `topics`, `links`, `related` and more",
    BIBLIOGRAPHY: "every paper's BibTeX entry, without abstracts",
    "feed.xml": "an Atom feed of what was added. Each topic has one too, at `topics/<slug>/feed.xml`",
    "papers/": "all papers, in pages that need no JavaScript. A paper's own page is `papers/<id>/`",
}
_CAUTION = (
    "Topics and related papers are assigned automatically. A title that is marked as derived was made from the "
    "abstract and is not the authors' own, so do not cite it as theirs."
)


def download_names(config: Config) -> list[str]:
    return [PAPERS, BIBLIOGRAPHY, GUIDE] if config.settings.downloads else [GUIDE]


def packed_papers(inputs: SiteInputs) -> bytes:
    """With no name or time in its header, so that the same papers give the same bytes."""
    lines = published_lines(ExportInputs.of(inputs.analysis, inputs.config)) if inputs.config.settings.downloads else ()
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=_QUICK_LEVEL, mtime=0) as stream:
        stream.writelines(lines)
    return packed.getvalue()


def download_files(inputs: SiteInputs, packed: bytes) -> dict[str, bytes]:
    """A curator's own file keeps its address."""
    names = [name for name in download_names(inputs.config) if name not in inputs.own_pages.files]
    bibliography = "".join(f"{entry}\n\n" for _, entry in sorted(inputs.bibtex_by_id.items()))
    files = {PAPERS: packed, BIBLIOGRAPHY: bibliography.encode(), GUIDE: _guide(inputs, names).encode()}
    return {name: files[name] for name in names}


def _guide(inputs: SiteInputs, downloads: Collection[str]) -> str:
    """As llmstxt.org lays it out: a name, a summary, remarks, and then lists of links."""
    config, analysis, t = inputs.config, inputs.analysis, inputs.strings

    def link(text: str, address: str, note: str = "") -> str:
        return f"- [{escape_markdown(text)}]({link_target(config.url + address)})" + (note and f": {note}")

    size = t("papers", len(analysis.entries))
    files = (name for name in _ABOUT_FILES if name in downloads or name not in (PAPERS, BIBLIOGRAPHY))
    sections = {
        "Data": [link(name, name, _ABOUT_FILES[name]) for name in files],
        "Pages": [link(page.title, page.address) for page in inputs.own_pages.markdown if page.text],
        "Areas": [
            link(t.name_of(area), f"topics/{quote(area.slug)}/", escape_markdown(t("papers", count)))
            for area in analysis.areas
            if (count := inputs.size_of(area.slug))
        ],
    }
    blocks = [
        f"# {escape_markdown(config.name)}",
        f"> {escape_markdown(' · '.join(filter(None, (config.description.strip(), size))))}",
        _CAUTION,
        *(f"## {heading}\n\n" + "\n".join(links) for heading, links in sections.items() if links),
    ]
    return "\n\n".join(blocks) + "\n"
