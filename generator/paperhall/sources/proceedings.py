"""Proceedings that come as one file: a volume of PMLR, or a collection of the ACL Anthology."""

import re
from collections.abc import Mapping
from typing import Any

from defusedxml.ElementTree import fromstring

from paperhall.model import Record
from paperhall.parsing.json_values import text_at
from paperhall.sources.provider import FetchedList, FetchedPaper, SourceFetch, web_address
from paperhall.sources.web_client import Call, FetchError, PassingFetchError, wrong_kind
from paperhall.workspace.settings.known_conferences import Edition

_PMLR = "https://proceedings.mlr.press/v{}/assets/bib/bibliography.bib"
_ANTHOLOGY = "https://raw.githubusercontent.com/acl-org/acl-anthology/master/data/xml/{}.xml"


def fetch_pmlr(fetch: SourceFetch, edition: Edition) -> FetchedList:
    data = _whole_file(fetch, edition, _PMLR, rb"(?im)^\W*@inproceedings", b"}", "BibTeX")
    # A volume bears the year in which it came out, which may be that after the meeting.
    read = fetch.read(data, "bibliography.bib", venue=edition.name, year=edition.year)
    papers = [FetchedPaper(record, {"volume": edition.place} | _details(fields)) for record, fields in read]
    return FetchedList("pmlr", papers)


def fetch_anthology(fetch: SourceFetch, edition: Edition) -> FetchedList:
    data = _whole_file(fetch, edition, _ANTHOLOGY, rb"<collection\b", b"</collection>", "the Anthology's XML")
    if b"<paper " not in data and (others := re.findall(rb"<volume-id>(\d{4}\.\w+)-", data)):
        names = ", ".join(dict.fromkeys(map(bytes.decode, others[:10])))
        hint = f"Its papers are under another name, as those of a joint meeting are. It points to {names}."
        raise FetchError(f"The Anthology's {edition.place} only describes the meeting.", hint)
    read = fetch.read(data, f"{edition.place}.xml", venue=edition.name if edition.is_joint else "")
    volumes = _volumes(data)
    return FetchedList(
        "anthology", [FetchedPaper(r, _details(fields) | volumes.get(_volume(r), {})) for r, fields in read]
    )


def _whole_file(fetch: SourceFetch, edition: Edition, url: str, sign: bytes, ending: bytes, kind: str) -> bytes:
    def check(data: bytes) -> bytes:
        if not re.search(sign, data[:100_000]):
            raise wrong_kind(data, kind)
        if not data.rstrip().endswith(ending):
            raise PassingFetchError("sent a file that is cut short.")
        return data

    hints = {404: f"The proceedings of {edition} may not be out yet."}
    return fetch.web.get(Call(url.format(edition.place), hints=hints), check)


def _details(fields: Mapping[str, Any]) -> dict[str, Any]:
    details = {key: text_at(fields, key) for key in ("booktitle", "pages", "award")}
    details |= {kind: web_address(text_at(fields, kind)) for kind in ("slides", "video", "poster")}
    return details | {"type": "paper-conference"}


def _volumes(data: bytes) -> dict[str, dict[str, str]]:
    """The full name of each volume, which its papers do not repeat."""
    volumes = {}
    for volume in fromstring(data).iterfind("volume"):
        title = " ".join("".join(text for tag in volume.iterfind("meta/booktitle") for text in tag.itertext()).split())
        is_journal = volume.get("type") == "journal"
        journal = {"type": "article-journal", "journal": title, "volume": volume.findtext("meta/journal-volume", "")}
        volumes[volume.get("id", "")] = journal if is_journal else {"booktitle": title}
    return volumes


def _volume(record: Record) -> str:
    """From a paper's id: 2024.acl-long.1 is in "long", and P19-1001 in "1"."""
    ids = (re.search(r"aclanthology\.org/(?:\d{4}\.\w+-(\w+)\.|[A-Z]\d\d-(\d))", link.url) for link in record.links)
    return next((found[1] or found[2] for found in ids if found), "")
