"""PubMed's "Abstract (text)" export, in which a paragraph's place says what it is."""

import re
from collections.abc import Iterator
from typing import Any

from paperhall.parsing.identifiers import PUBMED_ADDRESS
from paperhall.parsing.name_notes import numbered_places
from paperhall.parsing.names import dotted
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.fields.value_cleaning import clean_affiliation, unwrap
from paperhall.text.cleaning import single_spaced

_PARAGRAPH = re.compile(r"^[ \t]*+\S.*(?:\n[ \t]*+\S.*)*", re.MULTILINE)
_NUMBER = re.compile(r"\d{1,6}\. ")
_CITATION = re.compile(r"(.{2,150}?)\. ((?:1[6-9]|20)\d\d)(?: [A-Z][a-z]{2}[\w -]{0,20})?[;:.]")
_PMID = re.compile(r"^PMID: (\d+) *+(?:\[[^\]\n]*\])? *$", re.MULTILINE)
_IDENTIFIER = re.compile(r"^(DOI|PMCID|PMID): (\S+)", re.MULTILINE)
_RETRACTED = "RETRACTED ARTICLE"
_ASIDE = re.compile(
    r"(Author information|Collaborators|Conflict of interest statement|Publisher|Plain Language Summary|In)(?=:)"
    r"|((?:Comment|Erratum|Update|Retraction|Republished|Corrected and republished|Expression of concern|Reprint"
    r"|Summary for patients|Original report|Dataset (?:described|use reported)) (?:in|on|of|for|from))(?=:| *\n)"
    r"|\[(Article in) |(?:Published by |Copyright\b|©|\([Cc]\) ?\d{4}|This article is protected by copyright)"
)
_PERSON = re.compile(r"(.+) ([A-ZÀ-Þ]{1,4})(?: (Jr|Sr|II|III|IV|2nd|3rd))?")


def is_pubmed_text(text: str, dump: Dump) -> bool:
    sample = text[:200_000]
    openings = [unwrap(found[0].split("\n")) for found in _PARAGRAPH.finditer(sample, 0, 1000)][:3]
    is_labelled = re.search(r"(?im)^\W*(?:title|abstract)\W*:", sample[:1000])
    has_source = any(_CITATION.match(opening) or opening.startswith("In: ") for opening in openings)
    return bool(has_source and not is_labelled and _PMID.search(sample))


def read_pubmed_text(text: str, dump: Dump) -> Iterator[RawRecord]:
    paragraphs: list[str] = []
    start, line, position, is_closed = 0, 1, 0, False
    for found in _PARAGRAPH.finditer(text):
        line += text.count("\n", position, found.start())
        position, paragraph = found.start(), found[0].strip()
        number = _NUMBER.match(paragraph)
        is_source = _CITATION.match(single_spaced(paragraph)) or paragraph == _RETRACTED
        # A statement of conflicts follows the PMID, and belongs to the same record.
        if paragraphs and (number or is_source if is_closed else number and is_source) and not _ASIDE.match(paragraph):
            yield _record(start, paragraphs, dump)
            paragraphs, is_closed = [], False
        if not paragraphs:
            start, paragraph = line, paragraph[number.end() if number else 0 :]
        paragraphs.append(paragraph)
        is_closed = is_closed or bool(_PMID.search(paragraph))
    if paragraphs:
        yield _record(start, paragraphs, dump)


def _record(line: int, paragraphs: list[str], dump: Dump) -> RawRecord:
    fields: dict[str, Any] = {}
    aside = ""
    for paragraph in paragraphs:
        text = unwrap(paragraph.split("\n"))
        if text.startswith(_RETRACTED) and "title" not in fields:
            fields["retracted"] = True
            if not (text := text.removeprefix(_RETRACTED).strip(" .:")):
                continue
        if _IDENTIFIER.match(paragraph):
            fields |= _IDENTIFIER.findall(paragraph)
        elif not fields.keys() & {"journal", "title"} and (citation := _CITATION.match(text)):
            doi = re.search(r"doi: ?(\S+)", text)
            fields |= {"journal": citation[1], "year": citation[2], "DOI": doi[1] if doi else ""}
        elif "title" not in fields:
            fields["title"] = text
        elif (label := _ASIDE.match(paragraph)) or "PMID" in fields:
            aside = (label[1] or label[2] or label[3] or "Copyright") if label else aside or "After the PMID"
            fields.setdefault(aside, []).append(text)
        elif "authors" not in fields and (names := _names(text)) is not None:
            fields["authors"] = names
        else:
            fields.setdefault("authors", [])
            fields.setdefault("abstract", []).append(text)
    places = numbered_places(clean_affiliation(" ".join(fields.pop("Author information", ())).partition(":")[2]))
    for person in fields.get("authors", ()):
        person["affiliations"] = list(filter(None, map(places.get, person["affiliations"])))
    if fields.pop("Retraction in", None):
        fields["retracted"] = True
    if "In" in fields:  # a book's chapter
        book = fields.pop("In")[0].removeprefix("In: ")
        fields |= {"booktitle": re.split(r" \[|\. ", book.rpartition("editors. ")[2])[0], "year": book}
    if pmid := fields.pop("PMID", ""):
        fields["url"] = PUBMED_ADDRESS.format(pmid)
    else:
        dump.warn(line, "This record has no closing PMID line. The file may be cut short.", "Export it again.")
    return RawRecord(line, fields)


def _names(text: str) -> list[dict[str, Any]] | None:
    """The authors in "Reed P(1), Plas IM(2); Shore Study Group.", or None if this is running text."""
    if text.startswith("[No authors listed]"):
        return []
    people: list[dict[str, Any]] = []
    for typed in re.split("[,;] ", text.removesuffix(".")):
        name = re.sub(r"\((?:\d+|#)\)", "", typed)
        found = _PERSON.fullmatch(name)
        person = {"family": found[1], "given": dotted(found[2]), "suffix": found[3]} if found else {"literal": name}
        people += [person | {"affiliations": re.findall(r"\((\d+)\)", typed)}] if name != "et al" else []
    return None if sum("family" in one for one in people) < len(people) / 2 and len(text) > 150 else people
