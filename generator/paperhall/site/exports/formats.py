"""Papers as JSON Lines, CSV, BibTeX or Markdown."""

import csv
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TextIO

from pydantic_core import to_json

from paperhall.model import Analysis, Area, Entry, Topic
from paperhall.model.fields import FIELDS, PROSE_FIELDS
from paperhall.model.links import Address
from paperhall.model.title_copies import sealed
from paperhall.site.exports.citation_forms import bibtex_entry
from paperhall.site.exports.citation_keys import citation_keys
from paperhall.site.exports.topic_list import topic_list
from paperhall.site.pages.paper_details import site_address
from paperhall.workspace.settings.config import Config

# Programs may count columns, so these keep their places and further fields follow them.
_FIRST_COLUMNS = (
    "id", "url", "title", "title_is_derived", "abstract", "authors", "venue", "year", "topics", "keywords", "decision",
    "status", "tldr", "note", "doi", "arxiv_id", "openreview_id", "links", "related", "first_seen", "sources",
)  # fmt: skip
_COLUMNS = tuple(dict.fromkeys((*_FIRST_COLUMNS, *FIELDS)))

# A spreadsheet runs a cell that starts with one of these, in either width, as a formula.
_FORMULA_START = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ufeff]*[=+\-@＝＋－＠]|[\t\r\n\0]")
# JSON allows these inside a string, but many tools would end the line there.
_LINE_BREAKS = {sign: f"\\u{ord(sign):04x}" for sign in "\x85\u2028\u2029"}
_to_json = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class ExportInputs:
    entries: Sequence[Entry]
    areas: Sequence[Area]
    topics: Sequence[Topic]
    config: Config

    @classmethod
    def of(cls, analysis: Analysis, config: Config) -> "ExportInputs":
        return cls(sorted(analysis.entries, key=lambda entry: entry.paper.id), analysis.areas, analysis.topics, config)

    @cached_property
    def topic_names(self) -> dict[str, str]:
        return {topic.slug: topic.name for topic in self.topics}


def write_export(inputs: ExportInputs, format: str, stream: TextIO) -> None:
    WRITERS[format](inputs, stream)


def published_lines(inputs: ExportInputs) -> Iterator[bytes]:
    """The JSON Lines export for strangers: it names no dump, and gives the site's own files by their addresses."""

    def whole(address: str) -> str:
        return address if "://" in address else inputs.config.url + site_address(address)

    for entry in inputs.entries:
        paper, fields = entry.paper, _fields(entry, inputs.topic_names)
        del fields["sources"]
        fields["links"] = [{"kind": link.kind, "url": whole(link.url)} for link in paper.links]
        fields["fields"] |= {name: whole(value) for name, value in paper.fields if isinstance(value, Address)}
        yield _on_one_line(to_json(fields).decode()).encode()


def _on_one_line(line: str) -> str:
    for sign, escape in _LINE_BREAKS.items():
        line = line.replace(sign, escape)
    return line + "\n"


def _jsonl(inputs: ExportInputs, stream: TextIO) -> None:
    stream.writelines(_on_one_line(_to_json(_fields(entry, inputs.topic_names))) for entry in inputs.entries)


def _csv(inputs: ExportInputs, stream: TextIO) -> None:
    # Without the byte-order mark, Excel reads UTF-8 as a legacy encoding.
    own = sorted({name for entry in inputs.entries for name, _ in entry.paper.fields})
    names = [column for column in _COLUMNS if column != "fields"]
    names += [*(f"fields.{name}" for name in own), "derived_title"]
    stream.write("\ufeff" + ",".join(names) + "\n")
    writer = csv.writer(stream, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows(_csv_row(entry, inputs.topic_names, inputs.config.url, own) for entry in inputs.entries)


def _bibtex(inputs: ExportInputs, stream: TextIO) -> None:
    keys = citation_keys(inputs.entries)
    for entry in inputs.entries:
        stream.write(bibtex_entry(entry, keys[entry.paper.id], inputs.config.url, with_abstract=True) + "\n\n")


def _markdown(inputs: ExportInputs, stream: TextIO) -> None:
    stream.writelines(f"{line}\n" for line in topic_list(inputs.entries, inputs.areas, inputs.topics, inputs.config))


# cli.py repeats the names, since importing this would make --help slow.
WRITERS = {"jsonl": _jsonl, "csv": _csv, "bibtex": _bibtex, "markdown": _markdown}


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
        "events": [event._asdict() for event in paper.events],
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
    fields["events"] = json.dumps(fields["events"], ensure_ascii=False) if paper.events else ""
    del fields["fields"]
    fields |= {f"fields.{name}": str(dict(paper.fields).get(name, "")) for name in own}
    fields["derived_title"] = sealed(entry.headline.title) if entry.headline.is_derived else ""
    cells = (value if isinstance(value, str) else "; ".join(value) for value in fields.values())
    return [f"'{cell}" if _FORMULA_START.match(cell) else cell for cell in cells]
