"""The sites of ICLR, NeurIPS, ICML, CVPR and others. They list events, and a paper can have several."""

import html
import re
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from paperhall.parsing.conference_rows import SiteRow, forum_of, is_session, row_name, rows_by_paper
from paperhall.parsing.json_values import objects_in, text_at
from paperhall.parsing.tracks import track_in_source
from paperhall.parsing.venues import find_decision
from paperhall.sources.provider import FetchedList, FetchedPaper, SourceFetch, check_count, web_address
from paperhall.sources.web_client import Call, FetchError, PassingFetchError, parse_json, wrong_kind
from paperhall.workspace.settings.known_conferences import Edition

_SLOT = {"session": "session", "start": "starttime", "end": "endtime", "room": "room_name", "board": "poster_position"}
_MEDIA = ("slides", "video", "poster")


def fetch_conference_site(fetch: SourceFetch, edition: Edition) -> FetchedList:
    site = f"https://{edition.place}"
    stem = f"{site}/static/virtual/data/{edition.name.lower()}-{edition.year}"
    listed = _events(fetch, edition, f"{stem}-orals-posters.json")
    events = [event for event in listed if event.get("visible") is not False]
    if len(events) < len(listed):
        fetch.notes.append(f"Left out as hidden by the conference: {len(listed) - len(events):,}.")
    if sessions := sum(map(is_session, events)):
        fetch.notes.append(f"Left out as sessions, not papers: {sessions:,}.")
        events = [event for event in events if not is_session(event)]
    groups = [[events[at] for at in group] for group in rows_by_paper(events)]
    bare = [group for group in groups if not _first(group, "abstract")]
    abstracts = _abstracts(fetch, f"{stem}-abstracts.json", len(bare) > len(groups) / 2) if bare else {}
    papers = (_as_paper(group, abstracts, site) | {"group": number} for number, group in enumerate(groups))
    read = fetch.read_objects(papers, venue=edition.name, year=edition.year)
    return FetchedList(
        edition.place, [FetchedPaper(record, _details(groups[at["group"]], site)) for record, at in read]
    )


def _events(fetch: SourceFetch, edition: Edition, url: str) -> list[SiteRow]:
    events: dict[str, SiteRow] = {}

    def parse(data: bytes) -> dict[str, Any]:
        page = parse_json(data, count=int, results=list)
        check_count(page["count"], "Check the address.")
        if page["count"] > len(events) and all(row_name(event) in events for event in objects_in(page["results"])):
            raise PassingFetchError("sent an empty page.")
        return page

    page = fetch.web.get(Call(url, hints={404: f"{edition} may have no list yet, or none at this site."}), parse)
    while True:
        events |= {row_name(event): event for event in objects_in(page["results"])}
        if len(events) >= page["count"]:
            return [events[name] for name in sorted(events, key=lambda name: (len(name), name))]
        fetch.tell(f"{len(events):,} of {page['count']:,} events")
        short = f"The site gave only {len(events):,} of its {page['count']:,} events."
        hint = f"Try again later, or {_other_way(edition)}."
        if not (following := text_at(page, "next")):
            raise FetchError(short, hint)
        # The next page is on the same site, whatever scheme and host its address gives.
        following = f"https://{edition.place}/" + following.split("://", 1)[-1].partition("/")[2]
        try:
            page = fetch.web.get(Call(following), parse)
        except FetchError as error:
            raise FetchError(f"{short} {error.message}", hint) from None


def _other_way(edition: Edition) -> str:
    if edition.openreview:
        return f"use 'openreview: {edition.openreview}', which needs your login"
    return "export the proceedings from DBLP or their publisher, and give that file to 'paperhall add'"


def _abstracts(fetch: SourceFetch, url: str, are_needed: bool) -> dict[str, Any]:
    def parse(data: bytes) -> dict[str, Any]:
        abstracts = parse_json(data)
        if not all(map(str.isdecimal, abstracts)):
            raise wrong_kind(data, "abstracts")
        return abstracts

    try:
        return fetch.web.get(Call(url), parse)
    except FetchError as error:
        if are_needed and error.status != 404:  # just after the decisions, there is no such file
            raise
        fetch.notes.append(f"No separate abstracts: {error.message}")
        return {}


def _first(group: list[SiteRow], key: str) -> Any:
    return next((event[key] for event in group if event.get(key)), None)


def _as_paper(group: list[SiteRow], abstracts: dict[str, Any], site: str) -> dict[str, Any]:
    first, forum = partial(_first, group), forum_of(group[0])
    addresses = (text_at(event, "paper_url") for event in group)
    return {
        "title": _unescaped(text_at(first("name"))),
        "abstract": first("abstract") or next(filter(None, (abstracts.get(row_name(event)) for event in group)), None),
        "authors": [
            {part: _unescaped(text_at(author, part)) for part in ("fullname", "institution")}
            for author in objects_in(first("authors"))
        ],
        "keywords": first("keywords"),
        "decision": _decision(group),
        "venue_track": track_in_source(text_at(first("sourceurl"))),
        "paper_url": [
            f"https://openreview.net/forum?id={forum}" if forum else "",
            *(address for address in addresses if "openreview.net/" not in address),
        ],
        "virtualsite_url": _on_site(text_at(first("virtualsite_url")), site),
        "paper_pdf_url": _on_site(text_at(first("paper_pdf_url")), site),
        "url": first("url"),
    }


def _decision(group: list[SiteRow]) -> str:
    """The most telling: "Accept (regular)" says less than a talk on the programme."""
    texts = [text_at(event, key) for key in ("decision", "eventtype") for event in group]
    decisions = [decision for text in texts if (decision := find_decision(text).decision)]
    return min(decisions, key=lambda decision: (decision == "Accept", decision == "Poster"), default="Accept")


def _details(group: list[SiteRow], site: str) -> dict[str, Any]:
    slots = ({name: _unescaped(text_at(event, key)) for name, key in _SLOT.items()} for event in group)
    media = [item for event in group for item in objects_in(event.get("eventmedia")) if item.get("visible", True)]
    details: dict[str, Any] = {
        "type": "paper-conference",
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
