"""OpenAlex: the works that match a search or a filter, and works by DOI."""

import os
from collections.abc import Mapping
from functools import partial
from typing import Any
from urllib.parse import quote

from paperhall.parsing.json_values import objects_in, text_at
from paperhall.sources.provider import FetchedList, FetchedPaper, SourceFetch, check_count, unknown_ids
from paperhall.sources.web_client import Call, FetchError, PassingFetchError, parse_json

_API = "https://api.openalex.org/works"
_PACE = 0.1
PAGE = 100
_SELECTED = (
    "id,doi,title,publication_year,type,authorships,primary_location,best_oa_location,biblio,keywords,is_retracted,"
    "abstract_inverted_index"
)
_TYPES = {"journal": "article-journal", "conference": "paper-conference"}  # by the type of a work's source


def fetch_openalex(fetch: SourceFetch) -> FetchedList:
    source, papers, seen = fetch.source, [], set[str]()
    since = f"from_publication_date:{source.since}" if source.since else ""
    filters = ",".join(filter(None, (source.openalex.filter, since)))
    query = {"search": source.openalex.search, "filter": filters, "per_page": PAGE}
    count = 0

    def parse(data: bytes) -> tuple[int, str, list[dict[str, Any]]]:
        page = parse_json(data, meta=dict, results=list)
        stated = int(text) if (text := text_at(page, "meta", "count")).isdecimal() else 0
        check_count(stated, "Narrow it with a filter or 'since'.")
        works = [work for work in objects_in(page["results"]) if text_at(work, "id") not in seen]
        if not works and len(seen) < (stated or count):
            raise PassingFetchError(f"sent nothing after {len(seen):,} of {stated or count:,} works.")
        return stated, text_at(page, "meta", "next_cursor"), works

    cursor = "*"
    while cursor:
        count, cursor, works = fetch.web.get(_call(_API, query | {"cursor": cursor}), parse)
        seen.update(text_at(work, "id") for work in works)
        papers += _papers(fetch, works)
        if not seen:
            raise FetchError("OpenAlex finds no works.", "Check the search and the filter.")
        if len(seen) >= count:
            # A search drifts from day to day, so a work that it misses has not been taken back.
            return FetchedList("openalex", papers, is_whole_list=False)
        fetch.tell(f"{len(seen):,} of {count:,} works")
    raise FetchError(f"OpenAlex gave only {len(seen):,} of its {count:,} works.")


def fetch_dois(fetch: SourceFetch) -> FetchedList:
    """One call each: those cost nothing of the day's allowance."""
    works, unknown = [], []
    for number, doi in enumerate(fetch.source.doi, 1):
        try:
            works.append(fetch.web.get(_call(f"{_API}/doi:{quote(doi)}", {}), partial(parse_json, id=str)))
        except FetchError as error:
            if error.status != 404:
                raise
            unknown.append(doi)
        if number % PAGE == 0:
            fetch.tell(f"{number:,} of {len(fetch.source.doi):,} DOIs")
    return FetchedList("openalex", _papers(fetch, works), False, missing=unknown_ids("OpenAlex", unknown))


def _call(url: str, query: Mapping[str, Any]) -> Call:
    key = os.environ.get("OPENALEX_API_KEY", "").strip()
    with_key = "Check OPENALEX_API_KEY, and what is left of its allowance for the day."
    hint = with_key if key else "Set OPENALEX_API_KEY to a free key from openalex.org."
    hints = dict.fromkeys((401, 403, 409, 429), hint)
    return Call(url, {**query, "select": _SELECTED, "api_key": key}, _PACE, secrets=(key,), hints=hints)


def _papers(fetch: SourceFetch, works: list[dict[str, Any]]) -> list[FetchedPaper]:
    titled = [work for work in works if work.get("title") or work.get("abstract_inverted_index")]
    if len(titled) < len(works):
        fetch.notes.append(f"Left out for having neither a title nor an abstract: {len(works) - len(titled):,}.")
    return [FetchedPaper(record, _details(work)) for record, work in fetch.read_objects(titled)]


def _details(work: Mapping[str, Any]) -> dict[str, Any]:
    kind, home = text_at(work, "type"), partial(text_at, work, "primary_location", "source")
    kind = _TYPES.get(home("type"), kind) if kind in ("article", "review") else kind
    pages = dict.fromkeys(filter(None, (text_at(work, "biblio", key) for key in ("first_page", "last_page"))))
    name = home("display_name") or text_at(work, "primary_location", "raw_source_name")
    return {
        "type": kind,
        "journal" if kind == "article-journal" else "booktitle": name if kind != "preprint" else "",
        "volume": text_at(work, "biblio", "volume"),
        "pages": "-".join(pages),
    }
