"""What is peculiar to the lists of conference sites, such as iclr.cc, whose rows are events and not papers."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from paperhall.parsing.conference_rows import forum_of, is_session, rows_by_paper
from paperhall.parsing.identifiers import IDENTIFIERS, arxiv_id_in, doi_in_address
from paperhall.parsing.json_values import text_at
from paperhall.parsing.links import find_links
from paperhall.parsing.tracks import track_in_source
from paperhall.problems import LeftOutNotice, Origin
from paperhall.readers.dump import Dump, RawRecord


def with_events_as_papers(records: Iterable[RawRecord], dump: Dump) -> Iterator[RawRecord]:
    """An oral has a second row, with a made-up address and at times another title. It gets its poster's address."""
    events = []
    for raw in records:
        if "virtualsite_url" in raw.fields or ("eventtype" in raw.fields and "sourceurl" in raw.fields):
            events.append(raw)
        else:
            yield raw
    if sessions := [raw.line for raw in events if is_session(raw.fields)]:
        message = f"Left out as sessions, not papers: {len(sessions):,}."
        dump.warnings.append(LeftOutNotice(Origin(dump.name, sessions[0]), message, "Their papers are kept."))
        events = [raw for raw in events if not is_session(raw.fields)]
    rows = [raw.fields for raw in events]
    firsts = {at: rows[group[0]] for group in rows_by_paper(rows) for at in group}
    for at, raw in enumerate(events):
        fields = dict(raw.fields)
        if not forum_of(fields) and (forum := forum_of(firsts[at])):
            fields["paper_url"] = IDENTIFIERS["openreview_id"].address_prefix + forum
        if _is_project_page(fields.get("url")) and "url" not in dump.settings.columns.values():
            fields["project page"] = fields.pop("url")
        if _is_web_page(fields.get("paper_pdf_url")):
            fields["urls"] = fields.pop("paper_pdf_url")
        if track := track_in_source(text_at(firsts[at], "sourceurl") or text_at(fields, "sourceurl")):
            fields.setdefault("venue_track", track)
        yield replace(raw, fields=fields)


def _is_web_page(url: Any) -> bool:
    """Older lists give a paper's page in the proceedings as its PDF."""
    return isinstance(url, str) and any(link.kind != "pdf" for link in find_links(url, "paper"))


def _is_project_page(url: Any) -> bool:
    """Authors fill in `url` as they like, mostly with their project's page."""
    if not isinstance(url, str) or arxiv_id_in(url) or doi_in_address(url) or "openreview.net/" in url:
        return False
    return any(link.kind == "paper" for link in find_links(url, "paper"))
