"""arXiv's export API: the papers of some categories since a day, and papers by id."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from paperhall.model import Record
from paperhall.parsing.json_values import text_at
from paperhall.sources.provider import FetchedList, FetchedPaper, SourceFetch, check_count, unknown_ids
from paperhall.sources.web_client import Call, FetchError, PassingFetchError, wrong_kind
from paperhall.workspace.settings.source_settings import DIVIDED_ARCHIVES
from paperhall.workspace.storage.fetch_marks import Bookmark

_API = "https://export.arxiv.org/api/query"
_PACE = 3.0
PAGE = 500
IDS_A_CALL = 100
DEEPEST_PAGE = 8000  # further into one query's results, arXiv is reported to fail
# A paper is dated by its submission, and appears only once it has been moderated.
_OVERLAP = timedelta(days=14)
_DEFAULT_SPAN = timedelta(days=7)
_TOTAL = re.compile(rb"totalResults[^<>]*>\s*(\d{1,9})\s*<")

Papers = dict[str, tuple[Record, str]]  # by id, with the day of submission


def fetch_arxiv(fetch: SourceFetch) -> FetchedList:
    categories = fetch.source.arxiv_categories
    ids = [entry for entry in fetch.source.arxiv if entry not in categories]
    papers, bookmark = _listing(fetch, categories) if categories else ({}, None)
    for start in range(0, len(ids), IDS_A_CALL):
        papers |= _pages(fetch, {"id_list": ",".join(ids[start : start + IDS_A_CALL])}) or {}
    missing = unknown_ids("arXiv", [id_ for id_ in ids if id_ not in papers])
    by_month = [FetchedPaper(record, {"type": "preprint"}, part=day[:7]) for record, day in papers.values()]
    return FetchedList("arxiv", by_month, False, bookmark, missing)


def _listing(fetch: SourceFetch, categories: list[str]) -> tuple[Papers, Bookmark]:
    old = fetch.bookmark
    since = fetch.source.since or (old.since if old else fetch.today - _DEFAULT_SPAN)
    through = old.through if old and (old.categories, old.since) == (categories, since) else since
    start = max(since, through - _OVERLAP)
    terms = [f"cat:{name}.*" if name in DIVIDED_ARCHIVES else f"cat:{name}" for name in categories]
    query = f"({' OR '.join(terms)})" if len(terms) > 1 else terms[0]
    papers = _days(fetch, query, start, fetch.today) if start <= fetch.today else {}
    if not papers and (through > since or fetch.today - start > _OVERLAP):
        hint = "Try again later." if through > since else "Check the categories against arXiv's list."
        raise FetchError(f"arXiv lists nothing in {', '.join(categories)} since {start}.", hint)
    if not papers:
        fetch.notes.append(f"arXiv lists nothing in {', '.join(categories)} since {start}, so far.")
    days = [date.fromisoformat(day) for _, day in papers.values() if day]
    return papers, Bookmark(categories=categories, since=since, through=min(max([through, *days]), fetch.today))


def _days(fetch: SourceFetch, query: str, first: date, last: date) -> Papers:
    search = f"{query} AND submittedDate:[{first:%Y%m%d}0000 TO {last:%Y%m%d}2359]"
    order = {"sortBy": "submittedDate", "sortOrder": "ascending"}
    papers = _pages(fetch, {"search_query": search, **order}, can_split=first < last)
    if papers is not None:
        return papers
    middle = first + (last - first) // 2
    return _days(fetch, query, first, middle) | _days(fetch, query, middle + timedelta(days=1), last)


def _pages(fetch: SourceFetch, query: dict[str, str], can_split: bool = False) -> Papers | None:
    """All results of one query, or None if they are so many that it should be split."""
    papers: Papers = {}
    start = total = 0

    def parse(data: bytes) -> tuple[int, int, Papers]:
        stated = _TOTAL.search(data)
        if not stated:
            raise wrong_kind(data, "arXiv's feed")
        if not data.rstrip().endswith(b"</feed>"):
            raise PassingFetchError("sent a feed that is cut short.")
        check_count(int(stated[1]), "Set a later 'since', or make a source of each category.")
        entries = data.count(b"</entry>")
        read = fetch.read(data, "arxiv.xml") if entries else []
        found = {record.arxiv_id: (record, _day(fields)) for record, fields in read}
        # A page that fails may also give its total as 0.
        if found.keys() <= papers.keys() and start < max(total, int(stated[1])):
            raise PassingFetchError(f"sent nothing after {start:,} of {max(total, int(stated[1])):,} papers.")
        return int(stated[1]), entries, found

    while True:
        call = Call(_API, {**query, "start": start, "max_results": PAGE}, pace=_PACE)
        total, entries, found = fetch.web.get(call, parse)
        if total > DEEPEST_PAGE and can_split:
            return None
        papers |= found
        start += entries  # a page may be short
        if start >= total:
            if len(papers) < total:
                raise FetchError(f"arXiv repeated some papers, and gave only {len(papers):,} of its {total:,}.")
            return papers
        fetch.tell(f"{start:,} of {total:,} papers, up to {max(day for _, day in found.values())}")


def _day(fields: Mapping[str, Any]) -> str:
    try:
        return date.fromisoformat(text_at(fields, "published")[:10]).isoformat()
    except ValueError:
        return ""
