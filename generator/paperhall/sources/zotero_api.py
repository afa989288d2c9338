"""Zotero: the items of a group, or of one of its collections with those inside it."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from paperhall.parsing.json_values import objects_in, text_at
from paperhall.sources.provider import FetchedList, SourceFetch, check_count, with_own_fields
from paperhall.sources.web_client import Call, FetchError, PassingFetchError, Reply, parse_json_list

_API = "https://api.zotero.org/groups"
PAGE = 100
_NO_PAPERS = ("note", "attachment", "annotation")
# Only these reach the readers. The rest of an item is the library's own: its notes, files, members and "Extra".
_BIBLIOGRAPHIC = (
    "itemType", "title", "abstractNote", "creators", "date", "DOI", "url", "publicationTitle", "proceedingsTitle",
    "conferenceName", "bookTitle", "volume", "issue", "pages", "citationKey", "publisher",
)  # fmt: skip
_HOMES = ("repository", "university", "institution")  # of a preprint, a thesis and a report
_LINE_OF_EXTRA = re.compile(r"^(DOI|arXiv|Citation Key): ?(\S+)(?: \[[\w., -]+\])? *$", re.IGNORECASE | re.MULTILINE)

Objects = dict[str, dict[str, Any]]  # the data of items or collections, by key


def fetch_zotero(fetch: SourceFetch) -> FetchedList:
    group, _, chosen = fetch.source.zotero.partition("/collections/")
    paths = dict(_paths(_listing(fetch, f"{group}/collections"), chosen))
    if chosen and not paths:
        raise FetchError(f"The group has no collection {chosen}.", "Copy the collection's address again.")
    items: Objects = {}
    for place in [f"{group}/collections/{key}" for key in paths] if chosen else [group]:
        items |= _listing(fetch, f"{place}/items/top")
        check_count(len(items), "Choose a smaller collection.")
    works = [item for item in items.values() if item.get("itemType") not in _NO_PAPERS and text_at(item, "title")]
    if len(works) < len(items):
        fetch.notes.append(f"Left out as notes, files or items without a title: {len(items) - len(works):,}.")
    read = fetch.read_objects(_as_paper(item, paths) for item in works)
    return FetchedList("zotero", [with_own_fields(record) for record, _ in read], is_mirrored=True)


def _listing(fetch: SourceFetch, place: str) -> Objects:
    """All pages, from one version of the library: an edit between two would shift an item past both."""
    found: Objects = {}
    versions = set()

    def parse(reply: Reply) -> tuple[int, Objects]:
        entries = objects_in(parse_json_list(reply.body))
        if not re.fullmatch("[0-9]{1,9}", stated := reply.headers.get("Total-Results", "")):
            raise FetchError("did not say how many items there are.")
        check_count(int(stated), "Choose a collection.")
        versions.add(reply.headers.get("Last-Modified-Version"))
        if len(versions) > 1:
            raise FetchError("was edited while it was read.")
        page = {text_at(entry, "key"): entry["data"] for entry in entries if isinstance(entry.get("data"), dict)}
        if page.keys() <= found.keys() and len(found) < int(stated):
            raise PassingFetchError(f"sent nothing after {len(found):,} of {int(stated):,} entries.")
        return int(stated), page

    while True:
        total, page = fetch.web.get_reply(_call(place, len(found)), parse)
        found |= page
        if len(found) >= total:
            return {name: data for name, data in found.items() if not data.get("deleted")}
        fetch.tell(f"{len(found):,} of {total:,} entries")


def _call(place: str, start: int) -> Call:
    key = os.environ.get("ZOTERO_API_KEY", "").strip()
    query: dict[str, str | int] = {"v": 3, "sort": "dateAdded", "direction": "asc", "limit": PAGE, "start": start}
    with_key = "Check that ZOTERO_API_KEY may read this group."
    hint = with_key if key else "For a private group, set ZOTERO_API_KEY to a key that may read it."
    return Call(f"{_API}/{place}", query, bearer=key, secrets=(key,), hints={401: hint, 403: hint})


def _paths(collections: Objects, chosen: str) -> Iterator[tuple[str, str]]:
    """Each collection's key and its name as "Outer > Inner", from the chosen one down."""
    inside = defaultdict(list)
    for key, collection in collections.items():
        inside[text_at(collection, "parentCollection")].append(key)
    waiting = [(key, "") for key in ([chosen] if chosen else inside.pop("", [])) if key in collections]
    for key, outer in waiting:
        path = outer + re.sub(" ?[;；|]", ",", text_at(collections[key], "name"))  # these would separate two values
        yield key, path
        waiting += [(inner, f"{path} > ") for inner in inside.pop(key, [])]


def _as_paper(item: dict[str, Any], paths: dict[str, str]) -> dict[str, Any]:
    paper = {name.lower(): value for name, value in _LINE_OF_EXTRA.findall(str(item.get("extra")))}
    paper |= {name: item[name] for name in _BIBLIOGRAPHIC if item.get(name)}
    keys = item["collections"] if isinstance(item.get("collections"), list) else []
    return paper | {
        "publication name": next(filter(None, (text_at(item, name) for name in _HOMES)), ""),
        "eprint": text_at(item, "archiveID") if text_at(item, "repository") == "arXiv" else "",
        "tags": [tag for tag in objects_in(item.get("tags")) if "tag" in tag],  # the gate takes out the manual ones
        "collection": sorted(paths[key] for key in map(str, keys) if key in paths),
    }
