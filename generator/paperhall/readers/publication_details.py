"""What a citation needs beyond the venue, and the authors' affiliations."""

import re
from collections.abc import Iterator
from typing import Any

from paperhall.model.fields import split_list
from paperhall.model.publication_types import parse_type
from paperhall.model.venues import is_preprint_server, parse_venue
from paperhall.readers.values import FieldValues, unpack_literal

_AFFILIATION_KEYS = ("affiliations", "affiliation", "institutions", "institution")
_FOOTNOTE_MARK = re.compile(r"^(?:\(?\d\d?[.):] ?|[¹²³⁴-⁹*†]+ ?)")
_FEWEST_WORDS_OF_FULL_NAME = 3


def citation_details(values: FieldValues, venue: str, cited_venue: str) -> dict[str, str]:
    kind = parse_type(";".join(values.texts("type")), names_journal=bool(values.names & {"journal", "journaltitle"}))
    key = re.match(r"\s*@\w+\s*\{\s*([^\s,{}]+)\s*,", " ".join(values.texts("citation")))
    names = (name for name in (*values.texts("venue", weak=False), cited_venue) if _is_full_name(name, venue))
    ends = dict.fromkeys(text for field in ("first_page", "last_page") for text in values.texts(field)[:1])
    return {
        "type": "preprint" if kind == "article-journal" and is_preprint_server(venue) else kind,
        "venue_full": next(iter(values.texts("venue_full")), "") or next(names, ""),
        "pages": re.sub(r" ?[-–—]+ ?", "-", next(iter(values.texts("pages")), "") or "-".join(ends)),
        "citation_key": next(iter(values.texts("citation_key")), key[1] if key else ""),
    }


def _is_full_name(name: str, venue: str) -> bool:
    if name == venue or len(name.split()) < _FEWEST_WORDS_OF_FULL_NAME or is_preprint_server(venue):
        return False
    parsed = parse_venue(name)
    return parsed.name == venue and not parsed.decision and not re.match(rf"{re.escape(venue)}\W*\d", name)


def affiliations_of(values: FieldValues) -> tuple[str, ...]:
    """From their own column, or else from the objects that describe the authors."""
    texts = values.texts("affiliations")
    if not texts:
        texts = [text for value in values.raw("authors") for text in _of_authors(unpack_literal(value))]
    names = (_FOOTNOTE_MARK.sub("", name) for name in split_list(";".join(texts)))
    return tuple(dict.fromkeys(filter(None, names)))


def _of_authors(authors: Any) -> Iterator[str]:
    authors = authors.get("author", authors) if isinstance(authors, dict) else authors
    for author in authors if isinstance(authors, list) else [authors]:
        for key in _AFFILIATION_KEYS if isinstance(author, dict) else ():
            if author.get(key):
                yield from FieldValues.texts_in(author[key], "affiliations")
