"""The home page, the lists of topics, arrivals, people and all papers, and the pages that scripts fill."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup
from pydantic_core import to_json

from paperhall.model import Entry
from paperhall.site.data.browser_data import BrowserData
from paperhall.site.inputs import SiteInputs
from paperhall.site.overviews.themes import in_turns
from paperhall.site.pages.arrivals import arrival_summary
from paperhall.site.pages.featured import featured_papers
from paperhall.site.pages.groups import AreaView, ShareCharts, area_views, most_named, theme_views
from paperhall.site.pages.page import Anchor, Page
from paperhall.site.pages.people_pages import people_pages
from paperhall.site.pages.rows import PAGE_SIZE, paginated
from paperhall.site.pages.topic_origins import origin_note, origin_of, origin_of_topic, rows_in_topic
from paperhall.site.pages.years import by_year, span_of_years

_MOST_EDITIONS = 6
_MOST_LINKED_EDITIONS = 4
_MOST_ARRIVALS_WITH_PAPERS = 10
_PAPERS_OF_ARRIVAL = 3
# Preloading saves a round trip for each level of imports. With the page's own script these are six files, which
# HTTP/1.1 fetches at once; for the same reason the frame puts the stylesheet inside the search page.
_SEARCH_MODULES = ("strings.js", "core/dom.js", "core/catalogue.js", "search/address.js", "engine/engine.js")


def list_pages(inputs: SiteInputs) -> Iterator[Page]:
    t, areas = inputs.strings, area_views(inputs)
    yield _home_page(inputs, areas)
    value = {
        "areas": areas,
        "trends": inputs.venues.trends,
        "origin": origin_of(inputs.analysis.topics, inputs.analysis.entries),
    }
    yield Page("topics/", "topics.md", {"title": t("nav_topics"), "kind": "topics"}, value)
    yield from _topic_pages(inputs, areas)
    yield from _arrival_pages(inputs)
    yield from people_pages(inputs)
    first = Page("papers/", "papers.md", {"title": t("all_papers"), "kind": "papers"})
    yield from by_year(first, inputs.analysis.entries_by_title, inputs)


def app_pages(inputs: SiteInputs, data: BrowserData) -> Iterator[Page]:
    t, fields = inputs.strings, inputs.config.settings.fields
    filled = {name for paper in inputs.collection.papers for name, _ in paper.fields}
    facts = to_json(data.facts).decode()
    value = {
        "numbers": [(key, own.label_for(key)) for key, own in fields.items() if own.look == "number" and key in filled],
        "facts": Markup(facts.replace("<", "\\u003c").replace("&", "\\u0026")),
    }
    for kind, title in (("search", "search_papers"), ("map", "nav_map"), ("list", "nav_list")):
        modules = _SEARCH_MODULES if kind == "search" else ()
        front_matter = {"title": t(title), "kind": kind, "script": f"{kind}/page.js", "modules": modules}
        yield Page(f"{kind}/", f"{kind}.html", front_matter, value)
    front_matter = {"title": t("author"), "kind": "author", "script": "authors/page.js"}
    origin = origin_note(inputs, inputs.analysis.entries)
    yield Page(inputs.people.view, "author.html", front_matter, value | {"origin": origin})


def _home_page(inputs: SiteInputs, areas: Sequence[AreaView]) -> Page:
    t, entries, venues = inputs.strings, inputs.analysis.entries, inputs.venues
    editions = ", ".join(inputs.editions) if len(inputs.editions) <= _MOST_EDITIONS else _span_of_editions(inputs)
    holdings = [t("papers", len(entries)), editions, t("topics", len(inputs.analysis.topics))]
    featured, featured_why = featured_papers(inputs, areas)
    latest = [Anchor(own.name, venues.address_of(own)) for own in venues.with_pages if own.accepted]
    shortcuts = [
        Anchor(t("nav_people"), inputs.people.index),
        *latest[:_MOST_LINKED_EDITIONS],
        Anchor(t("all_venues"), venues.index if venues.named[1:] or not latest else ""),
        Anchor(t("nav_trends"), venues.trends),
    ]
    value = {
        "areas": areas,
        "shortcuts": [link for link in shortcuts if link.address],
        "featured": inputs.rows_of(featured),
        "featured_why": featured_why,
        "editions": "" if latest else editions,
        "paper_count": len(entries),
        "topic_count": len(inputs.analysis.topics),
        "derived_count": sum(entry.headline.is_derived for entry in entries),
        "introduction": inputs.own_pages.introduction,
        "origin": origin_of(inputs.analysis.topics, entries),
    }
    description = inputs.config.description or " · ".join(filter(None, holdings))
    return Page("", "home.md", {"description": description, "kind": "home"}, value)


def _topic_pages(inputs: SiteInputs, areas: Sequence[AreaView]) -> Iterator[Page]:
    t, shares, trends = inputs.strings, ShareCharts(inputs), inputs.venues.trends

    def members(slug: str) -> list[Entry]:
        numbers = in_turns(inputs.themes.get(slug, ()), inputs.analysis.members[slug])
        return [inputs.analysis.entries[number] for number in numbers]

    for area in areas:
        own = members(area.slug)
        value = {"area": area, "charts": shares.of(area.slug), "trends": trends}
        value["origin"] = origin_of([inputs.topic_by_slug[bar.slug] for bar in area.topics], own)
        value["rows"] = inputs.rows_of(own[: PAGE_SIZE // 2])
        yield Page(f"topics/{area.slug}/", "area.md", {"title": area.name, "kind": "topics"}, value)
        for bar in area.topics:
            topic, own = inputs.topic_by_slug[bar.slug], members(bar.slug)
            value = {
                "slug": topic.slug,
                "name": bar.name,
                "description": bar.description,
                "is_found": topic.source == "found",
                "origin": origin_of_topic(topic, own),
                "area": Anchor(area.name, f"topics/{area.slug}/"),
                "hue": area.hue,
                "neighbours": [inputs.link_to_topic(slug) for slug in topic.neighbours if inputs.size_of(slug)],
                "themes": theme_views(inputs.themes.get(topic.slug, ()), inputs),
                "names": most_named(topic.slug, own),
                "charts": shares.of(topic.slug),
                "trends": trends,
            }
            front_matter = {"title": bar.name, "description": bar.description, "kind": "topics"}
            yield from paginated(
                Page(f"topics/{topic.slug}/", "topic.md", front_matter, value), rows_in_topic(topic, own, inputs), t
            )


def _arrival_pages(inputs: SiteInputs) -> Iterator[Page]:
    t, sections = inputs.strings, []
    for number, arrival in enumerate(inputs.collection.arrivals):
        summary, rows = arrival_summary(arrival, t), [inputs.rows[id] for id in arrival.added + arrival.upgraded]
        sections.append((summary, rows[:_PAPERS_OF_ARRIVAL] if number < _MOST_ARRIVALS_WITH_PAPERS else []))
        first = Page(summary.address, "arrival.md", {"title": summary.dump, "kind": "new"}, {"arrival": summary})
        yield from paginated(first, rows, t)
    yield Page("new/", "new.md", {"title": t("nav_new"), "kind": "new"}, {"sections": sections})


def _span_of_editions(inputs: SiteInputs) -> str:
    papers = inputs.collection.papers
    venues = {paper.venue for paper in papers} - {""}
    venue_text = next(iter(venues)) if len(venues) == 1 else inputs.strings("venues", len(venues)) if venues else ""
    return ", ".join(filter(None, (venue_text, span_of_years(papers))))
