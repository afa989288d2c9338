"""Formats with a tag at the start of each line: RIS, RefWorks, Web of Science, MEDLINE, EndNote and NoteExpress."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from paperhall.parsing.identifiers import PUBMED_ADDRESS
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.fields import field_names
from paperhall.readers.fields.mesh import MESH, descriptors
from paperhall.readers.fields.people import marked_if_organisation
from paperhall.readers.fields.value_cleaning import unwrap

_PEOPLE = ("authors", "author", "author full names", "editors", "editor")
_ONE_VALUE_A_LINE = (*_PEOPLE, "url")


@dataclass(frozen=True, slots=True)
class TagDialect:
    line: re.Pattern[str]  # gives the tag and the value
    tags: Mapping[str, str]
    first_tag: str
    last_tag: str = ""
    wraps_keywords: bool = True  # otherwise each line under the keyword tag is a keyword


_DIALECTS = (
    TagDialect(re.compile(r" ?([A-Z][A-Z0-9]) {1,2}-(?:\s(.*)|$)"), field_names.RIS_TAGS, "TY", "ER", False),
    TagDialect(re.compile(r"(?=.{4}-)([A-Z]{2,4}) *-(?: (.*)|$)"), field_names.MEDLINE_TAGS, "PMID"),
    TagDialect(re.compile(r"([A-Z][A-Z0-9])(?: (.*)|$)"), field_names.WEB_OF_SCIENCE_TAGS, "PT", "ER"),
    TagDialect(re.compile(r"([A-Z][A-Z0-9])(?: (.*)|$)"), field_names.RIS_TAGS, "RT", "", False),
    TagDialect(re.compile(r"%(\S)(?: (.*)|$)"), field_names.ENDNOTE_TAGS, "0", "", False),
    TagDialect(re.compile(r"\{([A-Za-z][^{}]{0,40})\}[:：] ?(.*)"), field_names.NOTEEXPRESS_TAGS, "Reference Type"),
)


def find_dialect(text: str) -> TagDialect | None:
    lines = _as_exported(text[:100_000]).split("\n", 300)[:300]
    for dialect in _DIALECTS:
        tags = [found[1] for line in lines if (found := dialect.line.match(line))]
        fields = {dialect.tags[tag] for tag in tags if tag in dialect.tags}
        is_framed = dialect.first_tag in tags[:5] or (dialect.last_tag in tags and dialect.first_tag == "TY")
        if is_framed and fields & {"title", "primary title", "abstract", "authors", "author"}:
            return dialect
    return None


def read_tagged(text: str, dump: Dump) -> Iterator[RawRecord]:
    dialect = find_dialect(text) or _DIALECTS[0]
    text = _as_exported(text)
    is_ris = dialect is _DIALECTS[0]
    is_strict = is_ris and "TY  -" in text
    start, has_first_tag = 0, False
    entries: list[tuple[str, list[str]]] = []  # each tag of the open record, with its lines
    for number, line in enumerate(text.split("\n"), 1):
        found = dialect.line.match(line.rstrip())
        if not found or (is_strict and entries and _is_running_text(found, dialect.tags.get(entries[-1][0], ""))):
            if entries and line.strip():
                entries[-1][1].append(line.strip())
            continue
        tag = found[1]
        # Some exporters of RIS put the type in the middle of a record.
        if entries and (tag == dialect.last_tag or (tag == dialect.first_tag and (has_first_tag or not is_ris))):
            yield _record(start, entries, dialect, dump)
            entries, has_first_tag = [], False
        if entries or tag == dialect.first_tag or tag in dialect.tags or (is_ris and tag != dialect.last_tag):
            start = start if entries else number
            entries.append((tag, [found[2] or ""]))
            has_first_tag = has_first_tag or tag == dialect.first_tag
    if has_first_tag or any(tag in dialect.tags for tag, _ in entries):
        if dialect.last_tag:
            message = f"The last record has no closing {dialect.last_tag} line. The file may be cut short."
            dump.warn(start, message, "Export it again, or add the line.")
        yield _record(start, entries, dialect, dump)


def _as_exported(text: str) -> str:
    """Undo what a word processor or a web page does to the hyphen after a tag."""
    return re.sub(r"(?m)^([A-Z][A-Z0-9]{1,3} {0,2})[–—](?= |$)", r"\1-", text)


def _is_running_text(line: re.Match[str], open_field: str) -> bool:
    """A wrapped line may start like a tag, as "UK - based teams" does, but lacks the two spaces of its file's tags."""
    if line[0].lstrip()[2:5] == "  -" or line[1] in ("TY", "ER") or not re.search("title|abstract", open_field):
        return False
    return line[1] not in field_names.RIS_TAGS or bool(re.match(r"[a-z]+\b(?![:.]\S)", line[2] or ""))


def _record(line: int, entries: list[tuple[str, list[str]]], dialect: TagDialect, dump: Dump) -> RawRecord:
    fields: dict[str, Any] = {}
    own_columns = {column.casefold() for own in dump.settings.own_fields.values() for column in own.column}
    for tag, lines in entries:
        name = tag if tag in dump.settings.columns.values() else dialect.tags.get(tag, "")
        if name and name.casefold() != tag.casefold() and tag.casefold() in own_columns:
            fields.setdefault(tag, []).append(unwrap(lines))
        follows_author = dialect.first_tag == "PMID" and tag in ("AD", "AUID") and name != tag
        if follows_author and (people := fields.get("author full names")):
            people[-1] = people[-1] if isinstance(people[-1], dict) else {"name": people[-1]}
            people[-1].setdefault("affiliations" if tag == "AD" else "orcid", []).append(unwrap(lines))
        elif tag == "PMID":
            fields["url"] = [PUBMED_ADDRESS.format(lines[0].strip())]
        elif name in _ONE_VALUE_A_LINE or (name == "keywords" and not dialect.wraps_keywords):
            fields.setdefault(name, []).extend(map(marked_if_organisation, lines) if name in _PEOPLE else lines)
        elif name or tag not in (dialect.first_tag, dialect.last_tag):
            fields.setdefault(name or tag, []).append(unwrap(lines))
    if MESH in fields:
        fields[MESH] = descriptors(fields[MESH])
    return RawRecord(line, fields, has_html=True)
