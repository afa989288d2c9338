"""The JSON that scripts fetch. A paper is known there by its number, its position in the order of arrival."""

from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass

import numpy as np
from pydantic_core import to_json

from paperhall.model import Entry, SearchIndex
from paperhall.site.data.authors import author_files
from paperhall.site.data.file_names import named_by_content
from paperhall.site.data.filters import filter_data
from paperhall.site.data.identities import IDENTITIES_PER_FILE, identity_files
from paperhall.site.data.map_data import map_data
from paperhall.site.inputs import SiteInputs
from paperhall.site.pages.curator_pages import plain_text
from paperhall.site.pages.groups import hue_of
from paperhall.site.pages.outside_links import pdf_of
from paperhall.site.pages.two_languages import LanguageMarks, chinese_passage, is_bilingual
from paperhall.site.pages.wording import byline, named_authors
from paperhall.site.strings import Strings
from paperhall.workspace.storage.owned_folder import STATUS_FILE
from paperhall.workspace.storage.store import checksum

# Ten results are usually in ten files, so each must be small.
CARDS_PER_FILE = 4
NEIGHBOUR_ROWS_PER_FILE = 32


@dataclass(frozen=True, slots=True)
class BrowserData:
    files: dict[str, bytes]
    facts: dict[str, object]  # written into the pages that read the files


def browser_data(inputs: SiteInputs, wait_for_index: Callable[[], SearchIndex]) -> BrowserData:
    analysis, t, own_pages = inputs.analysis, inputs.strings, inputs.own_pages
    files = {name: to_json(value) for name, value in _documents(inputs, t)}
    filters, facets = filter_data(inputs)
    files["facets.json"] = to_json(facets)
    pages = [*map(astuple, own_pages.markdown), ("", inputs.config.name, plain_text(own_pages.introduction))]
    if searched := [(address, title, text) for address, title, text in pages if text]:
        files["pages.json"] = to_json(searched)
    index = wait_for_index()
    files |= {f"index/{name}": data for name, data in index.files.items()}
    files, checksums = named_by_content(files)
    area_numbers = {area.slug: number for number, area in enumerate(analysis.areas)}
    facts: dict[str, object] = {
        "files": checksums,
        "build": checksum(to_json(checksums))[:8],
        "count": len(analysis.entries),
        "cardsPerFile": CARDS_PER_FILE,
        "neighbourRowsPerFile": NEIGHBOUR_ROWS_PER_FILE,
        "identitiesPerFile": IDENTITIES_PER_FILE,
        "areas": [(area.slug, t.name_of(area), hue_of(number)) for number, area in enumerate(analysis.areas)],
        "topics": [(topic.slug, t.name_of(topic), area_numbers[topic.area]) for topic in analysis.topics],
        "filters": filters,
        "authorView": inputs.people.view,
        "index": index.manifest,
    }
    return BrowserData(files, facts)


def status_file(inputs: SiteInputs, offline: object) -> dict[str, bytes]:
    """The one data file with a fixed name: paper pages read it, and they must not change with every new dump."""
    newest = max((paper.first_seen for paper in inputs.collection.papers), default="")
    redirects = dict(sorted(inputs.collection.redirects.items()))
    return {STATUS_FILE: to_json({"newest": newest, "redirects": redirects, "offline": offline})}


def _documents(inputs: SiteInputs, t: Strings) -> Iterator[tuple[str, object]]:
    analysis = inputs.analysis
    topic_numbers = {topic.slug: number for number, topic in enumerate(analysis.topics)}
    for file, start in enumerate(range(0, len(analysis.entries), CARDS_PER_FILE)):
        entries = analysis.entries[start : start + CARDS_PER_FILE]
        yield f"cards/{file}.json", [_card(entry, inputs, t, topic_numbers) for entry in entries]
    percents = np.rint(analysis.similarities * 100).astype(int)
    for file, start in enumerate(range(0, len(analysis.entries), NEIGHBOUR_ROWS_PER_FILE)):
        rows = slice(start, start + NEIGHBOUR_ROWS_PER_FILE)
        yield (
            f"neighbours/{file}.json",
            {"papers": analysis.neighbours[rows].tolist(), "percents": percents[rows].tolist()},
        )
    yield from identity_files(analysis.entries)
    yield from author_files(analysis.entries, inputs.people)
    yield "ids.json", [entry.paper.id for entry in analysis.entries]
    yield "by-title.json", analysis.by_title
    yield "map.json", map_data(analysis)


def _card(entry: Entry, inputs: SiteInputs, t: Strings, topic_numbers: dict[str, int]) -> dict[str, object]:
    paper, headline = entry.paper, entry.headline
    chinese, summary_zh = chinese_passage(entry)
    marks = LanguageMarks(paper, t.language)
    languages = [marks.language(headline.title), marks.language(paper.abstract.plain)]
    card = {
        "id": paper.id,
        "title": headline.title,
        "derived": headline.is_derived,
        "status": paper.status,
        "byline": byline(paper, t, with_edition=len(inputs.editions) > 1),
        "pdf": pdf_of(paper),
        "authors": paper.authors,
        "named": named_authors(paper),
        "people": inputs.people.marks(paper),
        "venue": paper.venue,
        "year": paper.year,
        "topics": [topic_numbers[tag.topic] for tag in entry.tags],
        "abstract": paper.abstract.plain,
        "summary": headline.summary,
        "languages": languages != [None, None] and languages,
        "chinese": is_bilingual(paper) and {"title": paper.title_zh.plain, "abstract": chinese, "summary": summary_zh},
        "details": [astuple(detail) for detail in inputs.details.in_list(paper)],
        "bibtex": inputs.bibtex_by_id[paper.id],
    }
    return {key: value for key, value in card.items() if value}
