"""Papers as JSON Lines, CSV or BibTeX."""

import csv
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, TextIO
from urllib.parse import quote

from paperhall.model import Entry, Paper
from paperhall.model.fields import FIELDS, PROSE_FIELDS
from paperhall.model.venues import UNPUBLISHED, is_preprint_server
from paperhall.text import escape_tex

DERIVED_MARK = "[derived title]"
# Programs may count columns, so these keep their places and further fields follow them.
_FIRST_COLUMNS = (
    "id", "url", "title", "title_is_derived", "abstract", "authors", "venue", "year", "topics", "keywords", "decision",
    "status", "tldr", "note", "doi", "arxiv_id", "openreview_id", "links", "related", "first_seen", "sources",
)  # fmt: skip
_COLUMNS = tuple(dict.fromkeys((*_FIRST_COLUMNS, *FIELDS)))

# A spreadsheet runs a cell that starts with one of these, in either width, as a formula.
_FORMULA_START = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ufeff]*[=+\-@＝＋－＠]|[\t\r\n\0]")
# JSON allows these inside a string, but many tools would end the line there.
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")
_WORD_AND = re.compile(r"\sand\s", re.IGNORECASE)
_JOURNAL = re.compile(
    r"(?i:\b(?:journal|transactions|letters|annals)\b)|^(?:J[A-Z]{2,4}|TMLR|TACL|BM[CJ]|PNAS|PL[Oo]S)\b"
)
_CONFERENCE = re.compile(r"(?i:\b(?:conference|workshop|symposium|meeting)\b)|^(?:[A-Z][a-z]*){3,}(?: \d+)?$")


def write_export(
    entries: Sequence[Entry], topic_names: Mapping[str, str], format: str, site_url: str, stream: TextIO
) -> None:
    """Write every entry. `site_url` is empty or ends in a slash; JSON Lines always has relative addresses."""
    WRITERS[format](entries, topic_names, site_url, stream)


def _jsonl(entries: Sequence[Entry], topic_names: Mapping[str, str], site_url: str, stream: TextIO) -> None:
    for entry in entries:
        line = json.dumps(_fields(entry, topic_names), ensure_ascii=False)
        stream.write(_LINE_BREAKS.sub(lambda match: f"\\u{ord(match[0]):04x}", line) + "\n")


def _csv(entries: Sequence[Entry], topic_names: Mapping[str, str], site_url: str, stream: TextIO) -> None:
    # Without the byte-order mark, Excel reads UTF-8 as a legacy encoding.
    own = sorted({name for entry in entries for name, _ in entry.paper.fields})
    names = [column for column in _COLUMNS if column != "fields"] + [f"fields.{name}" for name in own]
    stream.write("\ufeff" + ",".join(names) + "\n")
    writer = csv.writer(stream, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows(_csv_row(entry, topic_names, site_url, own) for entry in entries)


def _bibtex(entries: Sequence[Entry], topic_names: Mapping[str, str], site_url: str, stream: TextIO) -> None:
    stream.writelines(bibtex_entry(entry, site_url, with_abstract=True) + "\n\n" for entry in entries)


# cli.py repeats the names, since importing this would make --help slow.
WRITERS = {"jsonl": _jsonl, "csv": _csv, "bibtex": _bibtex}


def bibtex_entry(entry: Entry, site_url: str, with_abstract: bool) -> str:
    """One entry, without a final line break. Its key holds the paper's id, so it never changes."""
    paper, headline = entry.paper, entry.headline
    # The inner braces keep styles from lower-casing names such as BERT.
    title = f"{escape_tex(headline.title)} {DERIVED_MARK}" if headline.is_derived else paper.title.to_tex()
    kind, venue_field = _bibtex_kind(paper)
    notes = [
        "Title derived from the abstract, not the authors' own" if headline.is_derived else "",
        paper.status.capitalize(),
    ]
    fields = {
        "title": f"{{{title}}}",
        "author": " and ".join(map(_bibtex_name, paper.authors)),
        venue_field: escape_tex(
            f"Submitted to {paper.venue}" if paper.status in UNPUBLISHED and paper.venue else paper.venue
        ),
        "year": str(paper.year or ""),
        "doi": _verbatim(paper.doi),
        "eprint": _verbatim(paper.arxiv_id),
        "archiveprefix": "arXiv" if paper.arxiv_id else "",
        "url": _verbatim(_best_address(paper, site_url)),
        "note": ". ".join(filter(None, notes)),
    }
    if with_abstract:
        fields |= {"keywords": escape_tex(", ".join(paper.keywords)), "abstract": paper.abstract.to_tex()}
    body = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@{kind}{{paperhall-{paper.id},\n{body}}}"


def _fields(entry: Entry, topic_names: Mapping[str, str]) -> dict[str, Any]:
    paper = entry.paper
    fields = {name: getattr(paper, name).plain if name in PROSE_FIELDS else getattr(paper, name) for name in FIELDS}
    fields |= {
        "id": paper.id,
        "url": paper.url,
        "title": entry.headline.title,
        "title_is_derived": entry.headline.is_derived,
        "topics": [topic_names[tag.topic] for tag in entry.tags],
        "note": paper.note.plain,
        "links": [{"kind": link.kind, "url": link.url} for link in paper.links],
        "fields": dict(paper.fields),
        "related": [related.id for related in entry.related],
        "first_seen": paper.first_seen,
        "sources": [{"file": source.file, "line": source.line} for source in paper.sources],
    }
    return {column: fields[column] for column in _COLUMNS}


def _csv_row(entry: Entry, topic_names: Mapping[str, str], site_url: str, own: Sequence[str]) -> list[str]:
    paper = entry.paper
    fields = _fields(entry, topic_names) | {
        "url": site_url + paper.url,
        "title_is_derived": "true" if entry.headline.is_derived else "false",
        "year": str(paper.year or ""),
        "links": [link.url for link in paper.links],
        "sources": map(str, paper.sources),
    }
    del fields["fields"]
    fields |= {f"fields.{name}": str(dict(paper.fields).get(name, "")) for name in own}
    cells = (value if isinstance(value, str) else "; ".join(value) for value in fields.values())
    return [f"'{cell}" if _FORMULA_START.match(cell) else cell for cell in cells]


def _bibtex_kind(paper: Paper) -> tuple[str, str]:
    """The entry type and the field for the venue. Only the venue's name can tell a journal from a conference."""
    if paper.status not in UNPUBLISHED and not is_preprint_server(paper.venue):
        if _JOURNAL.search(paper.venue):
            return "article", "journal"
        if _CONFERENCE.search(paper.venue):
            return "inproceedings", "booktitle"
    return "misc", "howpublished"


def _bibtex_name(name: str) -> str:
    """Braces keep a name whole where BibTeX would split it."""
    escaped = escape_tex(name)
    return f"{{{escaped}}}" if "," in name or _WORD_AND.search(f" {name} ") else escaped


def _best_address(paper: Paper, site_url: str) -> str:
    own_page = site_url + paper.url if site_url else ""
    return next((link.url for link in paper.links if link.kind == "paper"), own_page)


def _verbatim(value: str) -> str:
    """Addresses and identifiers are not TeX-escaped, so whatever could end the field is percent-encoded."""
    return re.sub(r"[{}\\\s]", lambda match: quote(match[0]), value)
