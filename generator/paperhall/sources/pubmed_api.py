"""PubMed, through NCBI's E-utilities: the ids that match a query, then their records."""

import os
import re
from datetime import date, timedelta
from typing import Any, NamedTuple

from paperhall.parsing.json_values import text_at
from paperhall.sources.provider import FetchedList, FetchedPaper, SourceFetch, check_count
from paperhall.sources.web_client import Call, FetchError, PassingFetchError, parse_json, wrong_kind

_API = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils"
_PACE, _PACE_WITH_KEY = 0.4, 0.12
MOST_IDS = 9999  # that PubMed gives for one search
IDS_A_CALL = 200
_FIRST_DAY = date(1700, 1, 1)
_OWN_ID = re.compile(rb"<(?:MedlineCitation|BookDocument)\b[^<>]*>\s*<PMID\b[^<>]*>(\d+)")


class _Found(NamedTuple):
    total: int
    ids: set[str]
    unknown: list[str]  # words and field tags, without which PubMed searches on
    loosened: list[str]  # phrases, whose words it looks for one by one


def fetch_pubmed(fetch: SourceFetch) -> FetchedList:
    """Every record is read each time, since MeSH terms and retractions come months after a paper."""
    ids = sorted(_matching_ids(fetch), key=int)
    papers, unsent = [], set(ids)
    for start in range(0, len(ids), IDS_A_CALL):
        if start:
            fetch.tell(f"{start:,} of {len(ids):,} papers")
        call = _call("efetch", {"retmode": "xml", "id": ",".join(ids[start : start + IDS_A_CALL])})
        data = fetch.web.get(call, _check_records)
        unsent -= {found.decode() for found in _OWN_ID.findall(data)}
        # MeSH is public, and stored whether or not a field shows it yet.
        papers += [FetchedPaper(record, {"MeSH": at.get("MeSH", [])}) for record, at in fetch.read(data, "pubmed.xml")]
    missing = (
        FetchError(f"PubMed did not send {len(unsent):,} of its papers, such as {min(unsent)}.") if unsent else None
    )
    return FetchedList("pubmed", papers, is_whole_list=False, missing=missing)


def _matching_ids(fetch: SourceFetch) -> set[str]:
    since = fetch.source.since
    found = _search(fetch, (since, fetch.today) if since else None)
    if not found.total:
        raise FetchError(f"PubMed finds no papers{f' since {since}' * bool(since)}.", "Try the query on PubMed's site.")
    if found.unknown:
        message = f"PubMed does not know {', '.join(found.unknown)}, and would search without it."
        raise FetchError(message, "Correct it, or take it out of the query.")
    check_count(found.total, "Narrow the query, or set a later 'since'.")
    if found.loosened:
        fetch.notes.append(f"Not in PubMed's index of phrases: {', '.join(found.loosened)}.")
    ids = _all_ids(fetch, found, since or _FIRST_DAY, fetch.today)
    if len(ids) < found.total:
        raise FetchError(f"PubMed gave only {len(ids):,} of its {found.total:,} papers.")
    return ids


def _all_ids(fetch: SourceFetch, found: _Found, first: date, last: date) -> set[str]:
    """A search with too many results is halved by date."""
    if found.total <= MOST_IDS:
        return found.ids
    if first >= last:
        raise FetchError(f"PubMed gives {MOST_IDS:,} papers of one day, and {first} has more.", "Narrow the query.")
    middle = first + (last - first) // 2
    halves = (first, middle), (middle + timedelta(days=1), last)
    return {pmid for days in halves for pmid in _all_ids(fetch, _search(fetch, days), *days)}


def _search(fetch: SourceFetch, days: tuple[date, date] | None) -> _Found:
    query = {"term": fetch.source.pubmed, "retmode": "json", "retmax": str(MOST_IDS)}
    if days:
        query |= {"datetype": "edat", "mindate": f"{days[0]:%Y/%m/%d}", "maxdate": f"{days[1]:%Y/%m/%d}"}
    return fetch.web.get(_call("esearch", query), _parse_search)


def _parse_search(data: bytes) -> _Found:
    reply = parse_json(data)
    result = reply.get("esearchresult")
    if error := text_at(result, "ERROR") or text_at(reply, "error"):  # its own faults come this way too
        raise PassingFetchError(
            f"answered: {error[:200].rstrip('.')}.", "Try the query on PubMed's site, or try later."
        )
    if not re.fullmatch("[0-9]{1,9}", total := text_at(result, "count")):
        raise wrong_kind(data, "the result of a search")
    ids = {pmid for pmid in _texts(result, "idlist") if re.fullmatch("[0-9]{1,12}", pmid)}
    if len(ids) < int(total) <= MOST_IDS:
        raise PassingFetchError(f"sent only {len(ids):,} of {int(total):,} ids.")
    unknown = [f"'{word}'" for word in _texts(result, "errorlist", "phrasesnotfound")]
    unknown += [f"the tag [{tag}]" for tag in _texts(result, "errorlist", "fieldsnotfound")]
    return _Found(int(total), ids, unknown, _texts(result, "warninglist", "quotedphrasesnotfound"))


def _texts(value: Any, *keys: str) -> list[str]:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return [text[:80] for item in value if (text := text_at(item))] if isinstance(value, list) else []


def _check_records(data: bytes) -> bytes:
    if b"<PubmedArticleSet" not in data[:2000] and b"<ERROR>" not in data[:2000]:
        raise wrong_kind(data, "PubMed's records")
    if not data.rstrip().endswith(b"</PubmedArticleSet>") or not _OWN_ID.search(data):
        raise PassingFetchError("sent no records, or a list that is cut short.")
    return data


def _call(tool: str, query: dict[str, str]) -> Call:
    key = os.environ.get("NCBI_API_KEY", "").strip()
    query = {"db": "pubmed", "tool": "paperhall", **query, "api_key": key}
    hints = {414: "Divide the query among several sources."}
    if key:
        hints |= dict.fromkeys((400, 401, 403), "Check NCBI_API_KEY and the query.")
    return Call(f"{_API}/{tool}.fcgi", query, _PACE_WITH_KEY if key else _PACE, secrets=(key,), hints=hints)
