"""What a site is made from."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from paperhall.model import Analysis, Collection, Entry, Topic
from paperhall.site.exports.citation_forms import bibtex_entry
from paperhall.site.exports.citation_keys import citation_keys
from paperhall.site.overviews.people import People
from paperhall.site.overviews.themes import Theme, find_themes
from paperhall.site.overviews.timetable import Timetable
from paperhall.site.overviews.venue_addresses import VenueAddresses
from paperhall.site.pages.curator_pages import CuratorPages
from paperhall.site.pages.page import Anchor
from paperhall.site.pages.paper_details import DetailTable
from paperhall.site.pages.rows import Row, row_of
from paperhall.site.strings import Strings
from paperhall.workspace.layout import Layout
from paperhall.workspace.settings.config import Config


@dataclass(frozen=True)
class SiteInputs:
    layout: Layout
    config: Config
    collection: Collection
    analysis: Analysis
    own_pages: CuratorPages
    lunr_script: bytes

    @cached_property
    def strings(self) -> Strings:
        return Strings.of(self.config)

    @cached_property
    def rows(self) -> dict[str, Row]:
        """By paper id. Each stands in many lists."""
        with_edition = len(self.editions) > 1
        return {
            id: row_of(entry, self.details, self.people, self.strings, with_edition)
            for id, entry in self.entry_by_id.items()
        }

    @cached_property
    def entry_by_id(self) -> dict[str, Entry]:
        return {entry.paper.id: entry for entry in self.analysis.entries}

    @cached_property
    def bibtex_by_id(self) -> dict[str, str]:
        keys, url = citation_keys(self.analysis.entries), self.config.url
        return {id: bibtex_entry(entry, keys[id], url, with_abstract=False) for id, entry in self.entry_by_id.items()}

    @cached_property
    def details(self) -> DetailTable:
        return DetailTable(self.collection.papers, self.config.settings.fields)

    @cached_property
    def topic_by_slug(self) -> dict[str, Topic]:
        return {topic.slug: topic for topic in self.analysis.topics}

    @cached_property
    def editions(self) -> list[str]:
        """Each venue with its year, such as "ICLR 2026", latest first."""
        pairs = {(-(paper.year or 0), paper.venue) for paper in self.collection.papers}
        return [edition for year, venue in sorted(pairs) if (edition := f"{venue} {-year or ''}".strip())]

    @cached_property
    def venues(self) -> VenueAddresses:
        return VenueAddresses(self.analysis.entries_by_title, self.own_pages.addresses)

    @cached_property
    def people(self) -> People:
        return People(self.collection.members, self.analysis.entries_by_title, self.own_pages.addresses)

    @cached_property
    def themes(self) -> dict[str, list[Theme]]:
        return find_themes(self.analysis, self.strings)

    @cached_property
    def timetable(self) -> Timetable:
        return Timetable(self.analysis.entries_by_title, self.own_pages.addresses)

    def rows_of(self, entries: Iterable[Entry]) -> list[Row]:
        return [self.rows[entry.paper.id] for entry in entries]

    def link_to_topic(self, slug: str, note: str = "") -> Anchor:
        return Anchor(self.strings.name_of(self.topic_by_slug[slug]), f"topics/{slug}/", note)

    def size_of(self, slug: str) -> int:
        """The number of papers in an area or a topic."""
        return len(self.analysis.members.get(slug, ()))
