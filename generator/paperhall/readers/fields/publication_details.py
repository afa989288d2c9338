"""What a citation needs beyond the venue."""

import re
from typing import Any

from paperhall.parsing.publication_types import parse_type
from paperhall.parsing.tracks import track_in_venue_id
from paperhall.parsing.venues import Venue, is_preprint_server, parse_venue, parse_year
from paperhall.readers.fields.people import editors_of
from paperhall.readers.fields.values import FieldValues

_BOOKS = ("book", "chapter", "report")
_IMPRINTED = {"publisher": (*_BOOKS, "thesis"), "editors": _BOOKS, "school": ("thesis",)}
_FEWEST_WORDS_OF_FULL_NAME = 3
_CITED_KEY = re.compile(r"^@\w+\s*\{\s*([^\s,{}]+)\s*,")
_CITED_VENUE = re.compile(r"\b(?:booktitle|journal) ?= ?\{([^{}]+)\}")
_CITED_YEAR = re.compile(r"\byear ?= ?\{?(\d{4})")


def cited_venue(values: FieldValues) -> Venue:
    """Older OpenReview notes and Paper Copilot name the venue only in a ready-made BibTeX entry."""
    return Venue(year=parse_year(_cited(values, _CITED_YEAR))).filled_from(parse_venue(_cited(values, _CITED_VENUE)))


def _cited(values: FieldValues, part: re.Pattern[str]) -> str:
    found = part.search(" ".join(values.texts("citation")))
    return found[1].strip() if found else ""


def citation_details(values: FieldValues, venue: str) -> dict[str, str]:
    kind = parse_type(";".join(values.texts("type")), names_journal=bool(values.names & {"journal", "journaltitle"}))
    venues = (*values.texts("venue", weak=False), _cited(values, _CITED_VENUE))
    names = (name for name in venues if _is_full_name(name, venue))
    ends = dict.fromkeys(text for field in ("first_page", "last_page") for text in values.texts(field)[:1])
    tracks = (*values.texts("venue_track"), *map(track_in_venue_id, values.texts("venue")))
    return {
        "type": "preprint" if kind == "article-journal" and is_preprint_server(venue) else kind,
        "venue_full": values.first("venue_full") or next(names, ""),
        "pages": re.sub(r" ?[-–—]+ ?", "-", values.first("pages") or "-".join(ends)),
        "venue_track": next(filter(None, tracks), ""),
        "citation_key": values.first("citation_key") or _cited(values, _CITED_KEY),
    }


def _is_full_name(name: str, venue: str) -> bool:
    if name == venue or len(name.split()) < _FEWEST_WORDS_OF_FULL_NAME or is_preprint_server(venue):
        return False
    parsed = parse_venue(name)
    return parsed.name == venue and not parsed.decision and not re.match(rf"{re.escape(venue)}\W*\d", name)


def imprint_of(values: FieldValues, kind: str) -> dict[str, Any]:
    """Only for works that are cited by it, or from a column that the curator names: an "Editor" may be private."""
    found: dict[str, Any] = {"publisher": "", "editors": (), "school": ""}
    for field in found:
        if kind in _IMPRINTED[field] or (values.has(field) and values.best_rank(field) == 0):
            found[field] = editors_of(values) if field == "editors" else values.first(field)
    if kind == "thesis" and not found["school"]:  # RIS and CSL give it as the publisher
        found["school"], found["publisher"] = found["publisher"], ""
    return found
