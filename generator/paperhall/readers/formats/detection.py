"""Tells a dump's format from its content, and hands it to that format's reader."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from paperhall.readers import prose
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.formats import bibtex, delimited, json_files, pubmed_text, tagged, xml_files, yaml_lists

Reader = Callable[[str, Dump], Iterable[RawRecord]]


class DumpFormat(NamedTuple):
    recognises: Callable[[str, Dump], object]
    read: Reader
    # For content that shows no format: a broken file then gets its own format's message, and is not read as prose.
    suffixes: tuple[str, ...] = ()


# The first to recognise a dump reads it.
_FORMATS = (
    DumpFormat(lambda text, _: json_files.JSON_START.match(text), json_files.read_json, (".json", ".jsonl", ".ndjson")),
    DumpFormat(xml_files.is_xml, xml_files.read_xml, (".xml",)),
    DumpFormat(yaml_lists.is_yaml, yaml_lists.read_yaml_list, yaml_lists.YAML_SUFFIXES),
    DumpFormat(lambda text, _: tagged.find_dialect(text), tagged.read_tagged, (".ris",)),
    DumpFormat(pubmed_text.is_pubmed_text, pubmed_text.read_pubmed_text),
    DumpFormat(bibtex.is_bibtex, bibtex.read_bibtex, (".bib",)),
    DumpFormat(prose.has_markdown_table, prose.read_text),
    DumpFormat(delimited.find_separator, delimited.read_delimited),
)
_PROGRAM_SUFFIXES = (".toml", ".js", ".py", ".sh", ".tex")
_WEB_PAGE = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|table)\b", re.IGNORECASE)
_OPENING_FENCE = re.compile(r"(\s*)```[\w-]* *(?=\n)")
_CONFLICT_MARKER = re.compile(r"^<<<<<<< ", re.MULTILINE)
_LEADING_COMMENTS = re.compile(r"(?:[ \t]*(?:(?:#|//)[^\n]*)?\n)*+")


def read_raw_records(text: str, dump: Dump) -> Iterable[RawRecord]:
    text = _without_fence(text)
    if not text or text.isspace():
        raise dump.error(0, "This file is empty.", "Put papers in it, or delete it.")
    if "<<<<<<< " in text and (conflict := _CONFLICT_MARKER.search(text)):
        line = text.count("\n", 0, conflict.start()) + 1
        raise dump.error(line, "This file holds an unresolved Git conflict.", "Resolve it, and delete the markers.")
    if _WEB_PAGE.match(text):
        hint = "If a download failed, fetch it again. Otherwise copy the page's text into a text file."
        raise dump.error(0, "This is a web page, not an export.", hint)
    comments = _LEADING_COMMENTS.match(text)
    if comments and comments[0].strip() and json_files.JSON_START.match(text, comments.end()):
        text = "\n" * comments[0].count("\n") + text[comments.end() :]
    return _choose_reader(text, dump)(text, dump)


def _choose_reader(text: str, dump: Dump) -> Reader:
    by_content = (row.read for row in _FORMATS if row.recognises(text, dump))
    by_suffix = (row.read for row in _FORMATS if dump.suffix in row.suffixes)
    reader = next(by_content, None) or next(by_suffix, None)
    if not reader and dump.suffix in _PROGRAM_SUFFIXES:
        raise dump.error(0, f"Files of the kind {dump.suffix} are not read.", "Save the papers as JSON, CSV or text.")
    return reader or prose.read_text


def _without_fence(text: str) -> str:
    """Text copied from a chat or a README may still be in its code fence."""
    opening = _OPENING_FENCE.match(text)
    if opening and text.rstrip().endswith("```") and text.count("```") == 2:
        return opening[1] + text[opening.end() :].rstrip().removesuffix("```")
    return text
