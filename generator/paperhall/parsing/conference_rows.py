"""Which rows of a conference site's list show one paper: an oral has a row for its talk and one for its poster."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from paperhall.model.disjoint_sets import DisjointSets
from paperhall.parsing.identifiers import openreview_id_in, parse_openreview_id
from paperhall.parsing.json_values import objects_in, text_at

SiteRow = Mapping[str, Any]


def rows_by_paper(events: Sequence[SiteRow]) -> list[list[int]]:
    """The positions of each paper's rows. The first is the one to trust: a talk's title and forum may be made up."""
    groups = DisjointSets[int]()
    forums = [forum_of(event) for event in events]  # at each group's root, that of the group
    for one, other in _pairs(events):
        own = {forums[groups[one]], forums[groups[other]]} - {""}
        if len(own) < 2:
            groups.merge(one, other)
            forums[groups[one]] = min(own, default="")
    return [
        sorted(groups.subset(root), key=lambda index: (not forum_of(events[index]), _is_copy(events[index]), index))
        for root in dict.fromkeys(groups[index] for index in range(len(events)))
    ]


def _pairs(events: Sequence[SiteRow]) -> Iterator[tuple[int, int]]:
    """Events that show one paper, the surest signs first."""
    places = {row_name(event): index for index, event in enumerate(events)}
    alike: dict[tuple[str, ...], int] = {}
    originals = defaultdict(list)
    for index, event in enumerate(events):
        if forum := forum_of(event):
            yield index, alike.setdefault((forum,), index)
        if isinstance(related := event.get("related_events_ids"), list):
            yield from ((index, places[name]) for name in map(str, related) if name in places)
        originals[text_at(event, "uid"), text_at(event, "sourceid")].append(index)
    for index, event in enumerate(events):
        if authors := [text_at(author, "fullname") for author in objects_in(event.get("authors"))]:
            yield index, alike.setdefault((text_at(event, "name").casefold(), *authors), index)
        # A talk has its poster's number, negated. The numbers start anew in each track.
        if (number := text_at(event, "sourceid")).startswith("-") and (uid := text_at(event, "uid")):
            posters = originals[uid, number[1:]]
            for key in "sourceurl", "name":
                if len(posters) > 1:
                    posters = [at for at in posters if events[at].get(key) == event.get(key)] or posters
            if len(posters) == 1:
                yield index, posters[0]


def _is_copy(event: SiteRow) -> bool:
    return text_at(event, "eventtype").lower() != "poster"


def forum_of(event: SiteRow) -> str:
    addresses = [text_at(event, "paper_url"), *(text_at(item, "uri") for item in objects_in(event.get("eventmedia")))]
    return next(filter(None, (parse_openreview_id(openreview_id_in(address)) for address in addresses)), "")


def is_session(event: SiteRow) -> bool:
    """Such as "Lightning Talks 4B-1". Its papers have rows of their own."""
    is_parent = event.get("children_ids") and not (event.get("authors") or forum_of(event))
    return bool(is_parent) or "/session/" in text_at(event, "virtualsite_url")


def row_name(event: SiteRow) -> str:
    return text_at(event, "id") or repr(event)
