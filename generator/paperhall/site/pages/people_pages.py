"""people/, and each member's page and BibTeX."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from paperhall.language.name_keys import name_key
from paperhall.model import Entry
from paperhall.model.members import Member
from paperhall.site.inputs import SiteInputs
from paperhall.site.overviews.people import author_query, member_id
from paperhall.site.pages.groups import Bar, percent_of
from paperhall.site.pages.page import Anchor, Page
from paperhall.site.pages.topic_origins import origin_note
from paperhall.site.pages.years import by_year, newest_first, span_of_years

_MOST_TOPICS = 8
_TOPICS_IN_INDEX = 3
_MOST_COAUTHORS = 12


def people_pages(inputs: SiteInputs) -> Iterator[Page]:
    t, people, cards = inputs.strings, inputs.people, []
    for member in people.members.values():
        entries = people.entries[member.slug]
        topics = _topics(inputs, entries)
        size = " · ".join(filter(None, (t("papers", len(entries)), span_of_years(own.paper for own in entries))))
        subjects = " · ".join(bar.name for bar in topics[:_TOPICS_IN_INDEX])
        cards.append((Anchor(member.name, people.address_of(member.slug), subjects), size))
        yield from _member_pages(inputs, member, topics, size)
    if people.index:
        value = {"cards": cards, "origin": origin_note(inputs, chain(*people.entries.values()))}
        yield Page(people.index, "people.md", {"title": t("nav_people"), "kind": "people"}, value)


def member_bibliographies(inputs: SiteInputs) -> Iterator[tuple[str, bytes]]:
    for slug, entries in inputs.people.entries.items():
        if entries and (name := f"people/{slug}/papers.bib") not in inputs.people.taken:
            yield name, "\n".join(f"{inputs.bibtex_by_id[own.paper.id]}\n" for own in newest_first(entries)).encode()


def _member_pages(inputs: SiteInputs, member: Member, topics: list[Bar], size: str) -> Iterator[Page]:
    people, entries = inputs.people, inputs.people.entries[member.slug]
    address = people.address_of(member.slug)
    value = {
        "member": member,
        "size": size,
        "query": author_query(member.name, member_id(member.slug)),
        "people": people.index,
        "about": f"people/{member.slug}/" if address != f"people/{member.slug}/" else "",
        "topics": topics,
        "origin": origin_note(inputs, entries),
        "coauthors": _coauthors(inputs, member, entries),
    }
    front_matter = {"title": member.name, "description": size, "kind": "people"}
    return by_year(Page(address, "member.md", front_matter, value), entries, inputs)


def _topics(inputs: SiteInputs, entries: Sequence[Entry]) -> list[Bar]:
    counts = Counter(tag.topic for entry in entries for tag in entry.tags).most_common(_MOST_TOPICS)
    return [
        Bar(slug, inputs.link_to_topic(slug).text, inputs.strings.figure(count), percent_of(count, counts[0][1]))
        for slug, count in counts
    ]


def _coauthors(inputs: SiteInputs, member: Member, entries: Sequence[Entry]) -> list[Anchor]:
    """Those with most papers in common. Another member counts once, under all their spellings."""
    people, counts, links = inputs.people, Counter[str](), dict[str, Anchor]()
    for paper in (entry.paper for entry in entries):
        for (name, slug), link in zip(paper.signatures(), people.links(paper), strict=True):
            if slug != member.slug:
                key = link.address if slug else name_key(name)
                counts[key] += 1
                if slug:
                    links[key] = link._replace(text=people.members[slug].name)
                elif links.setdefault(key, link).address != link.address:  # no one id is theirs on every paper
                    links[key] = Anchor(name, people.view + author_query(name))
    return [
        links[key]._replace(note=inputs.strings.figure(count)) for key, count in counts.most_common(_MOST_COAUTHORS)
    ]
