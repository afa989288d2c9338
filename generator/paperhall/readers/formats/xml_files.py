"""XML: Atom and RSS feeds, the ACL Anthology, PubMed, EndNote, DBLP, and flat records with known field names."""

import re
from html.entities import html5
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from paperhall.parsing.identifiers import PUBMED_ADDRESS
from paperhall.parsing.venues import NO_VENUE, Venue, known_venue, parse_venue, parse_year
from paperhall.problems import Origin
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.fields.markup import render_element, tidy_breaks
from paperhall.readers.fields.mathml import formula_of
from paperhall.readers.fields.mesh import MESH, descriptors
from paperhall.readers.fields.people import marked_if_organisation
from paperhall.readers.limits import MAX_NESTING
from paperhall.readers.notices import EmptyFeedNotice
from paperhall.text.cleaning import single_spaced

XML_START = re.compile(r"\s*<(?:\?xml|!DOCTYPE|!--|[\w:-]+(?:\s[^<>]*)?>\s*<)", re.IGNORECASE)

_RECORD_TAGS = frozenset({
    "entry", "item", "paper", "record", "row", "article", "inproceedings", "incollection", "phdthesis", "info",
    "publication", "PubmedArticle", "PubmedBookArticle",
})  # fmt: skip
# Elements that only group fields. Reference lists and corrections, which hold other papers' ids, are not among them.
_GROUPS = frozenset({
    "metadata", "dc", "arXiv", "titles", "contributors", "authors", "keywords", "dates", "urls", "related-urls",
    "periodical", "MedlineCitation", "BookDocument", "Article", "Abstract", "AuthorList", "KeywordList", "JournalIssue",
    "PubDate", "PubmedData", "ArticleIdList", "Journal", "PublicationTypeList",
})  # fmt: skip
# (parent, tag) -> a name in the table of field names, where the tag alone would mislead or mean nothing.
_RENAMED = {
    ("Journal", "Title"): "journal",
    ("PubDate", "MedlineDate"): "date",
    ("titles", "secondary-title"): "journal",
    ("periodical", "full-title"): "journal name",
    ("record", "electronic-resource-num"): "doi",
    ("record", "number"): "issue",
    ("record", "ref-type"): "reference type",
    ("titles", "translated-title"): "item title",
    ("arXiv", "id"): "arxiv id",
    ("arXiv", "created"): "date",
    ("dc", "identifier"): "url",
}
# What arXiv's feeds put before an abstract, or after a title.
_ARXIV_ADDITION = re.compile(r"^arXiv:\S+ Announce Type: \S+ Abstract: |\.? \(arXiv:\S+ \[[\w.-]+\][A-Z ]*\)$")


def is_xml(text: str, dump: Dump) -> bool:
    return bool(XML_START.match(text)) and (dump.suffix != ".md" or text.startswith("<?xml"))


def read_xml(text: str, dump: Dump) -> list[RawRecord]:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser

    document = text.lstrip()
    collector = _RecordCollector(dump, text.count("\n", 0, len(text) - len(document)))
    parser: Any = DefusedXMLParser(target=collector)
    collector.expat = parser.parser
    # DBLP names accented letters in a DTD, which is never fetched. They are HTML's names.
    parser.entity.update({name.rstrip(";"): letter for name, letter in html5.items()})
    try:
        parser.feed(document.encode("utf-8", "replace").decode())
        parser.close()
    except DefusedXmlException:
        message = "This XML declares entities, which are never expanded or fetched."
        raise dump.error(collector.line, message, "Delete the <!ENTITY> declarations and their uses.") from None
    except ParseError as error:
        message = f"This XML is broken or cut short: {str(error).partition(':')[0]}."
        line = error.position[0] + collector.lines_before
        raise dump.error(line, message, "Export or download it again, or mend it there.") from None
    if not collector.records and collector.is_feed:
        hint = "Delete it, or download it again on another day."
        dump.warnings.append(EmptyFeedNotice(Origin(dump.name), "This feed has no entries.", hint))
    elif not collector.records:
        hint = "Use an Atom, RSS, ACL Anthology, PubMed, EndNote or DBLP export, or export as RIS or CSV."
        raise dump.error(1, "This XML holds no papers in a known form.", hint)
    return collector.records


class _RecordCollector:
    """A parser target that converts each record as it closes, so that the whole tree is never held."""

    def __init__(self, dump: Dump, lines_before: int) -> None:
        self.dump, self.lines_before = dump, lines_before
        self.expat: Any = None
        self.builder = TreeBuilder()
        self.data = self.builder.data
        self.open: list[tuple[Element, int, int]] = []  # with its line, and the number of records before it
        self.records: list[RawRecord] = []
        self.volume = NO_VENUE
        self.is_feed = False

    @property
    def line(self) -> int:
        return int(self.expat.CurrentLineNumber) + self.lines_before

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) >= MAX_NESTING:
            raise self.dump.too_deep(self.line)
        self.open.append((self.builder.start(tag.rpartition("}")[2], attributes), self.line, len(self.records)))

    def end(self, tag: str) -> None:
        element, line, records_before = self.open.pop()
        self.builder.end(element.tag)
        self.is_feed |= element.tag in ("feed", "channel", "PubmedArticleSet")
        is_anthology = bool(self.open) and self.open[-1][0].tag == "volume"
        if element.tag == "meta" and is_anthology:
            self.volume = _venue_of_volume(element)
        elif element.tag in _RECORD_TAGS and len(element) and len(self.records) == records_before:
            fields = _fields(element, {})
            if is_anthology:
                _add_anthology_links(fields, self.open[0][0].get("id", ""), self.open[-1][0].get("id", ""), element)
            elif element.tag.startswith("Pubmed") and (pmid := element.findtext("*/PMID")):
                fields["url"] = PUBMED_ADDRESS.format(pmid)
            self._add(line, fields, self.volume if is_anthology else NO_VENUE)
            element.clear()

    def close(self) -> None:
        pass

    def _add(self, line: int, fields: dict[str, Any], context: Venue) -> None:
        identifier = "".join(fields.get("id", []))
        if "arxiv.org/api/errors" in identifier:
            message = f"This is an error from arXiv, not a list of papers: {''.join(fields.get('summary', []))[:200]}."
            raise self.dump.error(line, message, "Correct the query, and download it again.")
        if "arxiv.org" in identifier.lower():
            context = Venue("arXiv")
        # A feed escapes the HTML of its descriptions. arXiv's are plain text.
        self.records.append(RawRecord(line, fields, context, has_html="description" in fields))


def _fields(parent: Element, fields: dict[str, Any]) -> dict[str, Any]:
    for child in parent:
        is_group = child.tag in _GROUPS and len(child) and child.get("Type") != "editors"
        if is_group and (child.tag != "Abstract" or child[0].tag == "AbstractText"):
            _fields(child, fields)
        elif parent.tag in ("item", "entry") and child.tag == "creator":  # a feed has all names in one element
            fields["creator"] = "; ".join(filter(None, (fields.get("creator"), _text(child))))
        elif child.tag == "secondary-authors" or child.get("Type") == "editors":
            fields["editors"] = list(map(_person, child))
        elif child.tag.lower() in ("author", "creator"):
            fields.setdefault("author", []).append(_person(child))
        elif child.tag == "MeshHeadingList":
            fields[MESH] = descriptors(map(_mesh_heading, child))
        elif child.tag == "Pagination":  # PubMed has the two ends, and again as "11-9"
            ends = dict.fromkeys(filter(None, map(child.findtext, ("StartPage", "EndPage"))))
            fields["pages"] = "-".join(ends) if len(ends) == 2 else child.findtext("MedlinePgn") or _text(child)
        elif child.tag == "retracted":
            fields["retracted"] = True
        elif child.get("IdType", child.get("EIdType")) == "doi":
            fields.setdefault("doi", []).append(_text(child))
        else:
            text = child.get("name" if child.tag == "ref-type" else "href") or _text(child) or child.get("term", "")
            text = _ARXIV_ADDITION.sub("", text) if "arXiv:" in text else text
            if child.tag == "AbstractText" and (label := child.get("Label", "")) not in ("", "UNLABELLED"):
                text = f"{label.capitalize()}: {text}"
            fields.setdefault(_RENAMED.get((parent.tag, child.tag), child.tag), []).append(text)
    return fields


def _mesh_heading(element: Element) -> str:
    return element.findtext("DescriptorName", "") + "*" * any(part.get("MajorTopicYN") == "Y" for part in element)


def _person(element: Element) -> str | dict[str, Any]:
    person: dict[str, Any] = {key: element.get(key) for key in ("orcid", "openreview") if element.get(key)}
    if not len(element) or element[0].tag == "style":
        name = marked_if_organisation(_text(element))
        return person | {"name": name} if person else name
    for part in element:
        text = _text(part[0] if part.tag == "AffiliationInfo" and len(part) else part)
        is_repeated = part.tag.lower().startswith("affiliation") and part.tag in person
        person[part.tag] = f"{person[part.tag]}; {text}" if is_repeated else text
    return person


def _text(element: Element) -> str:
    return tidy_breaks(_inline(element)) if len(element) else single_spaced(element.text or "")


def _inline(element: Element) -> str:
    pieces = [(element.text or "").replace("\n", " ")]
    for child in element:
        tag = child.get("face", "") if child.tag == "style" else child.tag  # EndNote's <style face="italic">
        tag = {"superscript": "sup", "subscript": "sub"}.get(tag, tag)
        if tag != "math":
            pieces.append(render_element(tag, _inline(child), child.get("href", "")))
        elif element.find("tex-math") is None:
            pieces.append(formula_of(child))
        pieces.append((child.tail or "").replace("\n", " "))
    return "".join(pieces)


def _venue_of_volume(meta: Element) -> Venue:
    booktitle = meta.find("booktitle")
    acronym = meta.findtext("venue", "").strip()
    name = known_venue(acronym) or ("Findings" if acronym == "findings" else acronym.upper())
    if acronym in ("", "ws") and booktitle is not None:
        name = parse_venue(_text(booktitle)).name
    return Venue(name, parse_year(meta.findtext("year", "")))


def _add_anthology_links(fields: dict[str, Any], collection: str, volume: str, paper: Element) -> None:
    """The Anthology's <url> holds an id. Newer files leave even that to be composed."""
    composed = f"{collection}-{volume}.{paper.get('id')}" if collection[:4].isdigit() and paper.get("id") else ""
    name = next(iter(fields.get("url", [])), composed)
    if name and "://" not in name:
        fields |= {"url": f"https://aclanthology.org/{name}/", "pdf": f"https://aclanthology.org/{name}.pdf"}
