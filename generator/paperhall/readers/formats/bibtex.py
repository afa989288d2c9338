"""BibTeX and BibLaTeX."""

import logging
import re
from collections.abc import Iterator, Mapping
from typing import Any

from paperhall.parsing.venues import NO_VENUE, Venue, parse_venue, parse_year
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.fields.markup import with_tags_unescaped, without_case_braces, without_double_escapes
from paperhall.readers.formats.delimited import TABLE_SUFFIXES
from paperhall.readers.limits import MAX_FIELD_CHARACTERS
from paperhall.text.cleaning import single_spaced

BIBTEX_ENTRY = re.compile(r"^[ \t]*@[A-Za-z]+[ \t]*[{(]\s*+(?:[^\s,={}]*+\s*+,\s*+)?[\w-]+\s*+=", re.MULTILINE)

_STRUCTURE = re.compile(r'(^[ \t]*@[A-Za-z]+[ \t]*[{(])|\\.|[{}"]|(?<![^\s,}"%])%|(?<=\d)%(?=\s)', re.MULTILINE)
_NOT_PAPERS = ("proceedings", "xdata", "set")
_INSTITUTION_AS = {"thesis": "school", "phdthesis": "school", "techreport": "publisher", "report": "publisher"}
_MEND = "Check its braces, quotes and commas."


def is_bibtex(text: str, dump: Dump) -> bool:
    """A table or a Markdown list may quote entries, but does not start with one."""
    text = _without_comments(text[:100_000])
    first = BIBTEX_ENTRY.search(text)
    if not first:
        return False
    lines_above = [line for line in text[: first.start()].split("\n") if line.strip() and line.lstrip()[0] not in "%@"]
    is_quoted = "```" in text[: first.start()] or dump.suffix in (".md", *TABLE_SUFFIXES)
    return not lines_above or (not is_quoted and sum(map(len, lines_above)) < 200 and "," not in lines_above[0])


def read_bibtex(text: str, dump: Dump) -> Iterator[RawRecord]:
    entries = list(_entries(text, dump))
    volumes = {key.lower(): _venue_of_volume(fields) for _, kind, key, fields in entries if kind == "proceedings"}
    # PMLR's files start with their one volume, and its papers do not refer to it.
    whole_file = next(iter(volumes.values())) if len(volumes) == 1 and entries[0][1] == "proceedings" else NO_VENUE
    for line, kind, key, fields in entries:
        if kind not in _NOT_PAPERS:
            is_in_volume = kind == "inproceedings" and "booktitle" not in fields
            context = volumes.get(fields.get("crossref", "").lower(), whole_file if is_in_volume else NO_VENUE)
            unescaped = {name: with_tags_unescaped(value) for name, value in fields.items()}
            named = {"entry type": kind, "citation key": key} | _converted(unescaped)
            if kind in _INSTITUTION_AS and "institution" in named:
                named.setdefault(_INSTITUTION_AS[kind], named["institution"])
            yield RawRecord(line, named, context, has_html=unescaped != fields)


def _entries(text: str, dump: Dump) -> Iterator[tuple[int, str, str, dict[str, str]]]:
    """The line, type, key and fields of each entry."""
    from bibtexparser import model
    from bibtexparser.entrypoint import parse_string

    logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)  # its faults are reported as Problems
    macros: dict[str, str] = {}
    follows_failure = False
    for parsed in parse_string(_without_comments(text), parse_stack=[]).blocks:
        # A repeated key or field is no reason to lose a paper.
        block = getattr(parsed, "ignore_error_block", None) or parsed
        line = (parsed.start_line or 0) + 1
        if isinstance(block, model.String):
            macros[block.key.lower()] = _value(block.value, macros)
        elif isinstance(block, model.Entry):
            fields = {field.key.lower(): _value(str(field.value), macros) for field in reversed(block.fields)}
            for field in block.fields:
                if _runs_on(str(field.value)):
                    dump.warn(line, f"Text follows the end of this entry's {field.key}, so it may be misread.", _MEND)
            yield line, block.entry_type.lower(), block.key, fields
        elif isinstance(block, model.ParsingFailedBlock):
            dump.skip(line, "This BibTeX entry is broken or cut short.", _MEND)
        elif isinstance(block, model.ImplicitComment) and not follows_failure and _holds_fields(block.comment):
            dump.warn(line, "These fields are outside any BibTeX entry, so they were not read.", _MEND)
        follows_failure = isinstance(block, model.ParsingFailedBlock)


def _without_comments(text: str) -> str:
    """A % starts a comment between entries and between fields. Inside a value it is a per cent sign."""
    if "%" not in text:
        return text
    pieces, start, depth, is_quoted = [], 0, 0, False
    for token in _STRUCTURE.finditer(text):
        sign = token[0][-1]
        if token.start() < start:
            continue
        if token[1]:  # a broken entry spoils no other
            depth, is_quoted = 1, False
        elif token[0] in ("{", "}"):
            depth = depth + 1 if sign == "{" else max(depth - 1, 0)
        elif token[0] == '"' and depth == 1:
            is_quoted = not is_quoted
        elif token[0] == "%" and depth <= 1 and not is_quoted:
            pieces.append(text[start : token.start()])
            start = end if (end := text.find("\n", token.start())) >= 0 else len(text)
    return "".join([*pieces, text[start:]])


def _runs_on(source: str) -> bool:
    """Whether a value goes on after its closing brace or quote, as it does when a comma is missing."""
    if source[:1] not in ('"', "{") or not re.search(r'[}"]\s+[^\s#]', source):
        return False
    return "#" not in source and len(_split_outside_braces(source.strip(), r"\s", quotes_enclose=True)) > 1


def _holds_fields(comment: str) -> bool:
    return re.search(r"(?im)^[ \t,]*+(?:title|abstract|author)\s*=", comment) is not None


def _split_outside_braces(text: str, separator: str, quotes_enclose: bool = False) -> list[str]:
    parts, start, depth, is_quoted = [], 0, 0, False
    for token in re.finditer(rf'\\.|[{{}}"]|({separator})', text):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        is_quoted ^= quotes_enclose and token[0] == '"' and depth == 0
        if token[1] and depth == 0 and not is_quoted:
            parts.append(text[start : token.start()])
            start = token.end()
    return [*parts, text[start:]]


def _value(source: str, macros: Mapping[str, str]) -> str:
    """A value without its delimiters, with @string names filled in and joined at each #."""
    parts = _split_outside_braces(source, "#", quotes_enclose=True) if "#" in source else [source]
    pieces, size = [], 0
    for part in map(str.strip, parts):
        pieces.append(part[1:-1] if part[:1] + part[-1:] in ("{}", '""') else macros.get(part.lower(), part))
        size += len(pieces[-1])
        if size > MAX_FIELD_CHARACTERS:  # names that repeat one another would grow without bound
            return "".join(pieces)[: MAX_FIELD_CHARACTERS + 1]
    return "".join(pieces)


def _converted(fields: Mapping[str, str]) -> dict[str, Any]:
    converted: dict[str, Any] = {}
    for name, value in fields.items():
        if len(value) > MAX_FIELD_CHARACTERS:
            converted[name] = value
        elif name in ("author", "editor"):
            names = _split_outside_braces(re.sub(r"(?<!\\)~", " ", single_spaced(value)), " (?i:and) ")
            converted[name] = [_name(name.strip()) for name in names]
        elif name == "abstract":
            abstract = without_double_escapes(single_spaced(value))
            converted[name] = abstract[1:-1] if re.fullmatch(r"\{[^\\{}][^{}]*\}", abstract) else abstract
        else:
            converted[name] = without_case_braces(without_double_escapes(single_spaced(value)))
    if (fields.get("eprinttype") or fields.get("archiveprefix") or "arxiv").lower() != "arxiv":
        converted[f"eprint ({fields.get('eprinttype') or fields['archiveprefix']})"] = converted.pop("eprint", "")
    if fields.get("volume", "").startswith("abs/"):  # DBLP's place for an arXiv id
        converted["arxiv"] = converted.pop("volume")
    if "number" in converted and "issue" not in converted:
        converted["issue"] = converted.pop("number")
    if "http" in fields.get("howpublished", ""):
        converted["link"] = fields["howpublished"]
        del converted["howpublished"]
    return {name: value for name, value in converted.items() if name not in ("eprinttype", "archiveprefix")}


def _name(name: str) -> str:
    if re.search(r"\bfamily ?=", name):  # BibLaTeX's extended form
        pairs = (part.partition("=") for part in _split_outside_braces(name, ","))
        parts = {key.strip(): without_case_braces(value.strip().strip('"')) for key, _, value in pairs}
        family = " ".join(filter(None, map(parts.get, ("prefix", "family"))))
        return ", ".join(filter(None, (family, parts.get("suffix"), parts.get("given"))))
    if "," not in name and (braced := re.fullmatch(r"(.+) (\{[^\\{}][^{}]* [^{}]+\})", name)):  # as in Eva {Lund Holm}
        name = f"{braced[2]}, {braced[1]}"
    is_organisation = re.fullmatch(r"\{[^\\{}]+\}", name)
    return name if is_organisation else without_case_braces(name)


def _venue_of_volume(fields: Mapping[str, str]) -> Venue:
    name = fields.get("shortname") or fields.get("booktitle") or fields.get("title", "")
    year = parse_year(fields.get("year", ""))
    return Venue(year=year).filled_from(parse_venue(without_case_braces(single_spaced(name))))
