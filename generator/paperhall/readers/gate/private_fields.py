"""Takes out of raw records what their own source marks as not for the public, before any of it is read."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from paperhall.model.fields import split_list
from paperhall.problems import LeftOutNotice, Origin
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.fields.field_names import simplify
from paperhall.readers.fields.values import parse_literal

# Fields that only a reference manager writes into BibTeX.
_OF_LIBRARIES = frozenset({
    "file", "annote", "annotation", "urldate", "owner", "groups", "mendeley-tags", "mendeley-groups", "date-added",
    "date-modified", "bdsk-file-1", "local-url", "readstatus",
})  # fmt: skip
# How Zotero, and in part Mendeley, fill a field in BibTeX, RIS, CSL and EndNote's XML.
_MARKS_OF_LIBRARIES = {
    "citation key": r"[a-z-]+_[\w-]+_(?:\d{4}|nodate)(?:-\d+)?$",
    "published": r"\d{4}/\d*//",
    "date": r"\d{4}/\d*//",
    "Y2": r"\d{4}/\d\d/\d\d/\d\d:",
    "pdf": r"files/\d+/|file:|internal-pdf:|/Users/|/home/|[A-Z]:\\",
    "id": r"https?://(?:www\.)?zotero\.org/",
    "source-app": r"Zotero|Mendeley",
}
_MIXED_TAGS = ("keywords", "keyword", "tags")


def public_parts(raws: list[RawRecord], dump: Dump) -> Iterator[RawRecord]:
    """What is taken out is reported as not read. The `columns` setting can still ask for a library's tags."""
    asked = set(map(simplify, dump.settings.columns.values()))
    is_library = _is_library(raw.fields for raw in raws)
    private_lines = []
    for raw in raws:
        if not _is_public(raw.fields):
            private_lines.append(raw.line)
            continue
        fields = _public_fields(raw.fields, is_library, asked, dump.passed_over)
        yield raw if fields == raw.fields else replace(raw, fields=fields)
    if private_lines:
        dump.passed_over.add("notes that are not public")
        message = f"Left out as not public: {len(private_lines):,}."
        hint = "On OpenReview, their readers do not include everyone."
        dump.warnings.append(LeftOutNotice(Origin(dump.name, private_lines[0]), message, hint))


def _is_library(records: Iterable[Mapping[str, Any]]) -> bool:
    """These exports put their owner's tags and the authors' keywords in one list."""
    for fields in records:
        if "entry type" in fields and not _OF_LIBRARIES.isdisjoint(fields):
            return True
        for name in _MARKS_OF_LIBRARIES.keys() & fields.keys():
            value = fields[name][0] if isinstance(fields[name], list) and fields[name] else fields[name]
            if re.match(_MARKS_OF_LIBRARIES[name], str(value)):
                return True
    return False


def _is_public(value: Any, key: str = "readers") -> bool:
    """By OpenReview's list of readers. A reading group's list of names is none."""
    if not isinstance(value, dict) or (readers := parse_literal(value.get(key))) in (None, ""):
        return True
    names = list(map(str, readers)) if isinstance(readers, list) else split_list(str(readers).replace(",", ";"))
    is_note = not {"forum", "content", "invitation", "invitations", "value"}.isdisjoint(value)
    return "everyone" in names or not (is_note or any(re.match(r"~|\S+/\S+/", name) for name in names))


def _public_fields(fields: Mapping[str, Any], is_library: bool, asked: set[str], gone: set[str]) -> dict[str, Any]:
    public = {}
    for name, value in fields.items():
        simple = simplify(name)
        # A table has a field's readers in a column of their own, or in its cell.
        if not _is_public(parse_literal(value)) or not _is_public(fields, f"{name.removesuffix('.value')}.readers"):
            gone.add(f"{name} (not public)")
        elif simple in asked or not value:
            public[name] = value
        elif simple == "manualtags" or (is_library and simple in _MIXED_TAGS and not _are_typed_tags(value)):
            gone.add(f"{name} (a library's own tags)")
        elif is_library and name == "pdf" and "http" not in str(value):
            gone.add("the library's files")
        elif simple == "tags" and _are_typed_tags(value):
            public[name] = [tag for tag in value if tag.get("type") in (1, "1")]
            gone.update(["manual tags"] * (len(public[name]) < len(value)))
        elif name in ("content", "data", "note", "paper", "submission") and isinstance(value, dict):
            public[name] = _public_fields(value, is_library, asked, gone)
        else:
            public[name] = value
    return public


def _are_typed_tags(value: Any) -> bool:
    """As Zotero's JSON has them, where type 1 is automatic."""
    return isinstance(value, list) and all(isinstance(tag, dict) and "tag" in tag for tag in value)
