"""venues/, a page for each venue and year, and trends/."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from paperhall.model import Entry
from paperhall.site.inputs import SiteInputs
from paperhall.site.overviews.editions import AWARDED, NOT_ACCEPTED, OTHER, VenueYear, by_venue, standing_of
from paperhall.site.overviews.trends import Change, Share, changes_between, distinctive_topics, halves
from paperhall.site.pages.groups import Bar, Chart, chart_of, hue_of, percent_of
from paperhall.site.pages.page import Anchor, Page
from paperhall.site.pages.rows import PAGE_SIZE, Row, paginated
from paperhall.site.pages.topic_origins import origin_note

_MOST_TOPICS = 8
_MOST_CHARTS = 9  # under each heading
# Beyond these, and beyond its awards and talks, an edition's list is left to the search page.
_MOST_LISTED = 10 * PAGE_SIZE


@dataclass(frozen=True, slots=True)
class TopicTrend:
    change: Change
    name: str
    hue: int
    chart: Chart


@dataclass(frozen=True, slots=True)
class VenueTrends:
    venue: str
    anchor: str
    earlier: str
    later: str
    rising: list[TopicTrend]
    falling: list[TopicTrend]
    doubtful: list[TopicTrend]


def venue_pages(inputs: SiteInputs) -> Iterator[Page]:
    t, venues = inputs.strings, inputs.venues
    counts = Counter(
        slug for edition in venues.editions for entry in edition.counted for slug in entry.comparable_topics
    )
    total = sum(len(edition.counted) for edition in venues.editions)
    telling = {edition.slug: distinctive_topics(edition, counts, total)[:_MOST_TOPICS] for edition in venues.with_pages}
    years = by_venue(venues.named)

    def card(edition: VenueYear) -> tuple[Anchor, int]:
        topics = " · ".join(inputs.link_to_topic(change.topic).text for change in telling.get(edition.slug, [])[:3])
        return Anchor(edition.name, venues.address_of(edition), topics), len(edition.entries)

    if venues.index:
        cards = {venue: [card(edition) for edition in reversed(own)] for venue, own in years.items()}
        front_matter = {"title": t("nav_venues"), "kind": "venues"}
        yield Page(venues.index, "venues.md", front_matter, {"venues": cards, "trends": venues.trends})
    for edition in venues.with_pages:
        yield from _edition_pages(inputs, edition, telling[edition.slug], years[edition.venue])
    if venues.trends:
        sections = [_trends_of(inputs, own) for own in venues.series.values() if len(own) > 1]
        front_matter = {"title": t("nav_trends"), "description": t("trends_lead"), "kind": "trends"}
        yield Page(venues.trends, "trends.md", front_matter, {"venues": venues.index, "sections": sections})


def _edition_pages(
    inputs: SiteInputs, edition: VenueYear, telling: list[Change], years: list[VenueYear]
) -> Iterator[Page]:
    t, venues = inputs.strings, inputs.venues
    standings = Counter(standing_of(entry.paper) for entry in edition.entries)
    honoured = sum(count for standing, count in standings.items() if standing < OTHER)

    def heading_of(entry: Entry) -> str:
        standing = standing_of(entry.paper)
        words = {AWARDED: "awarded", OTHER: "other_papers" if honoured else "all_papers", NOT_ACCEPTED: "not_accepted"}
        return t(words[standing]) if standing in words else t.presentation(entry.paper.decision)

    entries = sorted(edition.entries, key=lambda entry: (standing_of(entry.paper), heading_of(entry)))
    sizes = Counter(map(heading_of, entries))

    def under_headings(own: Sequence[Entry]) -> list[tuple[str, int, list[Row]]]:
        return [(heading, sizes[heading], inputs.rows_of(part)) for heading, part in groupby(own, heading_of)]

    def bars(figures: Sequence[tuple[str, int, str]]) -> list[Bar]:
        longest = max((count for _, count, _ in figures), default=0)
        return [
            Bar(slug, inputs.link_to_topic(slug).text, figure, percent_of(count, longest))
            for slug, count, figure in sorted(figures, key=lambda own: -own[1])
        ]

    tagged = Counter(tag.topic for entry in edition.counted for tag in entry.tags)
    largest = sorted((-count, slug) for slug, count in tagged.items() if count > 1)[:_MOST_TOPICS]
    shares = [
        (c.topic, c.after.count, t("here_elsewhere", here=c.after.percent, rest=c.before.percent)) for c in telling
    ]
    anchor = venues.anchor_of(edition.venue)
    value = {
        "name": edition.name,
        "full_name": next((entry.paper.venue_full for entry in entries if entry.paper.venue_full), ""),
        "size": len(entries),
        "not_accepted": standings[NOT_ACCEPTED],
        "venues": venues.index,
        "search": venues.search_of(edition),
        "trends": anchor and f"{venues.trends}#{anchor}",
        "years": [
            Anchor(str(own.year or own.venue), "" if own is edition else venues.address_of(own)) for own in years
        ],
        "origin": origin_note(inputs, entries),
        "distinctive": bars(shares),
        "largest": bars([(slug, -count, inputs.strings.figure(-count)) for count, slug in largest]),
    }
    front_matter = {"title": edition.name, "description": t("papers", len(entries)), "kind": "venues"}
    first = Page(venues.address_of(edition), "venue.md", front_matter, value)
    yield from paginated(first, entries[: max(_MOST_LISTED, honoured)], t, under_headings)


def _trends_of(inputs: SiteInputs, years: list[VenueYear]) -> VenueTrends:
    t = inputs.strings
    hues = {area.slug: hue_of(number) for number, area in enumerate(inputs.analysis.areas)}
    earlier, later = halves(years)
    changes = changes_between(earlier, later)

    def drawn(own: list[Change]) -> list[TopicTrend]:
        return [trend(change) for change in own]

    def trend(change: Change) -> TopicTrend:
        topic = inputs.topic_by_slug[change.topic]
        shares = {str(year.year): Share(year.topic_counts[topic.slug], len(year.counted)) for year in years}
        return TopicTrend(change, t.name_of(topic), hues[topic.area], chart_of("", shares))

    return VenueTrends(
        years[0].venue or t("no_venue"),
        inputs.venues.anchor_of(years[0].venue),
        _span(earlier),
        _span(later),
        drawn([change for change in changes if change.is_clear and change.size > 0][:_MOST_CHARTS]),
        drawn([change for change in changes if change.is_clear and change.size < 0][:_MOST_CHARTS]),
        drawn([change for change in changes if not change.is_clear][:_MOST_CHARTS]),
    )


def _span(years: Sequence[VenueYear]) -> str:
    return "–".join(dict.fromkeys((str(years[0].year), str(years[-1].year))))
