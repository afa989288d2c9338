"""The sites of ICLR, NeurIPS, ICML, CVPR and others. They list events, and a paper can have several."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from scipy.cluster.hierarchy import DisjointSet

from paperhall.model.identifiers import openreview_id_in, parse_openreview_id
from paperhall.model.venues import find_decision
from paperhall.sources.harvest import Errand, FetchedPaper, Harvest, check_count, objects_in, text_at, web_address
from paperhall.sources.web_client import Call, FetchError, PassingFetchError, parse_json, wrong_kind
from paperhall.workspace.known_conferences import Edition

Event = dict[str, Any]

_SLOT = {"session": "session", "start": "starttime", "end": "endtime", "room": "room_name", "board": "poster_position"}
_MEDIA = ("slides", "video", "poster")


def fetch_conference_site(errand: Errand, edition: Edition) -> Harvest:
    site = f"https://{edition.place}"
    stem = f"{site}/static/virtual/data/{edition.name.lower()}-{edition.year}"
    listed = _events(errand, edition, f"{stem}-orals-posters.json")
    events = [event for event in listed if event.get("visible") is not False]
    if len(events) < len(listed):
        errand.notes.append(f"Left out as hidden by the conference: {len(listed) - len(events):,}.")
    groups = _papers(events)
    bare = [group for group in groups if not _first(group, "abstract")]
    abstracts = _abstracts(errand, f"{stem}-abstracts.json", len(bare) > len(groups) / 2) if bare else {}
    papers = (_as_paper(group, abstracts, site) | {"group": number} for number, group in enumerate(groups))
    read = errand.read_objects(papers, venue=edition.name, year=edition.year)
    return Harvest(edition.place, [FetchedPaper(record, _details(groups[at["group"]], site)) for record, at in read])


def _events(errand: Errand, edition: Edition, url: str) -> list[Event]:
    events: dict[str, Event] = {}

    def parse(data: bytes) -> dict[str, Any]:
        page = parse_json(data, count=int, results=list)
        check_count(page["count"], "Check the address.")
        if page["count"] > len(events) and all(_name(event) in events for event in objects_in(page["results"])):
            raise PassingFetchError("sent an empty page.")
        return page

    try:
        page = errand.web.get(Call(url), parse)
    except FetchError as error:
        error.hint = f"{edition} may have no list yet, or none at this site." if error.status == 404 else error.hint
        raise
    while True:
        events |= {_name(event): event for event in objects_in(page["results"])}
        if len(events) >= page["count"]:
            return [events[name] for name in sorted(events, key=lambda name: (len(name), name))]
        errand.tell(f"{len(events):,} of {page['count']:,} events")
        short = f"The site gave only {len(events):,} of its {page['count']:,} events."
        hint = "Try again later, or use 'openreview:' for this conference."
        if not (following := text_at(page, "next")):
            raise FetchError(short, hint)
        # The next page is on the same site, whatever scheme and host its address gives.
        following = f"https://{edition.place}/" + following.split("://", 1)[-1].partition("/")[2]
        try:
            page = errand.web.get(Call(following), parse)
        except FetchError as error:
            raise FetchError(f"{short} {error.message}", hint) from None


def _name(event: Event) -> str:
    return text_at(event, "id") or repr(event)


def _abstracts(errand: Errand, url: str, are_needed: bool) -> dict[str, Any]:
    def parse(data: bytes) -> dict[str, Any]:
        abstracts = parse_json(data)
        if not all(map(str.isdecimal, abstracts)):
            raise wrong_kind(data, "abstracts")
        return abstracts

    try:
        return errand.web.get(Call(url), parse)
    except FetchError as error:
        if are_needed and error.status != 404:  # just after the decisions, there is no such file
            raise
        errand.notes.append(f"No separate abstracts: {error.message}")
        return {}


def _papers(events: list[Event]) -> list[list[Event]]:
    """The events of each paper. The first is the one to trust: a talk's title and forum may be made up."""
    groups = DisjointSet(range(len(events)))
    forums = [_forum(event) for event in events]  # at each group's root, that of the group
    for one, other in _pairs(events):
        own = {forums[groups[one]], forums[groups[other]]} - {""}
        if len(own) < 2:
            groups.merge(one, other)
            forums[groups[one]] = min(own, default="")
    return [
        sorted((events[index] for index in sorted(group)), key=lambda event: (not _forum(event), _is_copy(event)))
        for group in sorted(groups.subsets(), key=min)
    ]


def _pairs(events: list[Event]) -> Iterator[tuple[int, int]]:
    """Events that show one paper, the surest signs first."""
    places = {_name(event): index for index, event in enumerate(events)}
    alike: dict[tuple[str, ...], int] = {}
    originals = defaultdict(list)
    for index, event in enumerate(events):
        if forum := _forum(event):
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


def _is_copy(event: Event) -> bool:
    return text_at(event, "eventtype").lower() != "poster"


def _forum(event: Event) -> str:
    addresses = [text_at(event, "paper_url"), *(text_at(item, "uri") for item in objects_in(event.get("eventmedia")))]
    return next(filter(None, (parse_openreview_id(openreview_id_in(address)) for address in addresses)), "")


def _first(group: list[Event], key: str) -> Any:
    return next((event[key] for event in group if event.get(key)), None)


def _as_paper(group: list[Event], abstracts: dict[str, Any], site: str) -> dict[str, Any]:
    first, forum = partial(_first, group), _forum(group[0])
    addresses = (text_at(event, "paper_url") for event in group)
    return {
        "title": _unescaped(text_at(first("name"))),
        "abstract": first("abstract") or next(filter(None, (abstracts.get(_name(event)) for event in group)), None),
        "authors": [_unescaped(text_at(author, "fullname")) for author in objects_in(first("authors"))],
        "keywords": first("keywords"),
        "decision": _decision(group),
        "paper_url": [
            f"https://openreview.net/forum?id={forum}" if forum else "",
            *(address for address in addresses if "openreview.net/" not in address),
        ],
        "virtualsite_url": _on_site(text_at(first("virtualsite_url")), site),
        "pdf_url": _on_site(text_at(first("paper_pdf_url")), site),
        "url": first("url"),
    }


def _decision(group: list[Event]) -> str:
    """The most telling: "Accept (regular)" says less than a talk on the programme."""
    texts = [text_at(event, key) for key in ("decision", "eventtype") for event in group]
    decisions = [decision for text in texts if (decision := find_decision(text).decision)]
    return min(decisions, key=lambda decision: (decision == "Accept", decision == "Poster"), default="Accept")


def _details(group: list[Event], site: str) -> dict[str, Any]:
    slots = ({name: _unescaped(text_at(event, key)) for name, key in _SLOT.items()} for event in group)
    media = [item for event in group for item in objects_in(event.get("eventmedia")) if item.get("visible", True)]
    details: dict[str, Any] = {
        "type": "paper-conference",
        "affiliations": [_unescaped(text_at(author, "institution")) for author in objects_in(_first(group, "authors"))],
        "events": sorted(slots, key=lambda slot: (slot["start"], *slot.values())),
        "award": text_at(_first(group, "award")),
    }
    for kind in _MEDIA:
        named = (item for item in media if kind in f"{text_at(item, 'name')} {text_at(item, 'type')}".lower())
        addresses = (_on_site(text_at(item, "uri") or text_at(item, "file"), site) for item in named)
        details[kind] = next((url for url in addresses if url and "-thumb" not in urlsplit(url).path), "")
    return details


def _on_site(address: str, site: str) -> str:
    return web_address(site + address.replace(" ", "%20") if address.startswith("/") else address)


def _unescaped(text: str) -> str:
    """Some names are escaped twice. Without its semicolon, "R&D" or "&para" is no entity."""
    return re.sub(r"&(?:amp;)*(#?\w+;)", lambda entity: html.unescape(f"&{entity[1]}"), text)
