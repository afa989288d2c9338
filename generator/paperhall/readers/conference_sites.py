"""What is peculiar to the lists of conference sites, such as iclr.cc, whose rows are events and not papers."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from paperhall.model.identifiers import arxiv_id_in, doi_in_address, openreview_id_in
from paperhall.model.links import find_links
from paperhall.readers.dump import Dump, RawRecord


def with_events_as_papers(records: Iterable[RawRecord], dump: Dump) -> Iterator[RawRecord]:
    """An oral has a second row, with a made-up address and at times another title. It gets its poster's address."""
    events = []
    for raw in records:
        if "virtualsite_url" in raw.fields or ("eventtype" in raw.fields and "sourceurl" in raw.fields):
            events.append(raw)
        else:
            yield raw
    addresses = {
        mark: raw.fields["paper_url"] for raw in events if _has_forum(raw.fields) for mark in _marks(raw.fields, "id")
    }
    for raw in events:
        fields = dict(raw.fields)
        if not _has_forum(fields):
            shared = {addresses[mark] for mark in _marks(fields, "related_events_ids") if mark in addresses}
            if len(shared) == 1:
                fields["paper_url"] = shared.pop()
        if _is_project_page(fields.get("url")) and "url" not in dump.settings.columns.values():
            fields["project page"] = fields.pop("url")
        yield replace(raw, fields=fields)


def _has_forum(fields: Mapping[str, Any]) -> bool:
    return bool(openreview_id_in(str(fields.get("paper_url"))))


def _marks(fields: Mapping[str, Any], key: str) -> Iterator[str]:
    """What ties two rows: the event ids under this key, or one uid with a source id of either sign."""
    ids = fields.get(key)
    yield from map(str, filter(None, ids if isinstance(ids, list) else [ids]))
    if fields.get("uid") and fields.get("sourceid"):
        yield f"{fields['uid']} {str(fields['sourceid']).lstrip('-')}"


def _is_project_page(url: Any) -> bool:
    """Authors fill in `url` as they like, mostly with their project's page."""
    if not isinstance(url, str) or arxiv_id_in(url) or doi_in_address(url) or "openreview.net/" in url:
        return False
    return any(link.kind == "paper" for link in find_links(url, "paper"))
