"""Where a paper's authors work, and which of them works where."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace

from paperhall.model import Name, Record
from paperhall.model.fields import split_list
from paperhall.model.names import Parts
from paperhall.readers.dump import RawRecord
from paperhall.readers.fields.values import FieldValues

_FOOTNOTE_MARK = re.compile(r"^(?:\(?\d\d?[.):] ?|[¹²³⁴-⁹*†]+ ?)")


def affiliations_of(values: FieldValues, authors: Sequence[Name]) -> tuple[str, ...]:
    """From their own column, or else from what describes the authors."""
    texts = values.texts("affiliations") or [place for author in authors for place in author.parts.affiliations]
    names = (_FOOTNOTE_MARK.sub("", name) for name in split_list(";".join(texts).replace("、", ";")))
    return tuple(dict.fromkeys(filter(None, names)))


def give_to_authors(records: list[Record], raws: Sequence[RawRecord], columns: Mapping[str, str]) -> None:
    """Changes `records`. Numbers pair a column of affiliations with the authors, or else their order does."""
    rows = {
        at: FieldValues(raws[at].fields, columns)
        for at, record in enumerate(records)
        if record.affiliations and record.authors and not any(one.parts.affiliations for one in record.authors)
    }
    cells = {at: re.split(" ?[;；|、] ?", ";".join(values.texts("affiliations"))) for at, values in rows.items()}
    # A list of the distinct institutions may be as long by chance. Databases, which also state a type, give those.
    are_in_order = all(len(cells[at]) == len(records[at].authors) and not records[at].type for at in rows)
    for at, values in rows.items():
        if any(map(_FOOTNOTE_MARK.match, cells[at])):
            places = _by_numbers(" ".join(values.texts("authors")), cells[at])
        else:
            places = [(place,) if place else () for place in cells[at]] if are_in_order else []
        if len(places) == len(authors := records[at].authors):
            placed = (one.completed(Parts(affiliations=own)) for one, own in zip(authors, places, strict=True))
            records[at] = replace(records[at], authors=tuple(placed))


def _by_numbers(byline: str, places: list[str]) -> list[tuple[str, ...]]:
    """For each mark in a byline, as in "Paul Reed¹,²", the places that it names. Nothing, if a number names none."""
    marks = filter(None, map(_FOOTNOTE_MARK.match, places))
    numbered = {unicodedata.normalize("NFKC", mark[0]).strip("().: "): mark.string[mark.end() :] for mark in marks}
    groups = [re.findall(r"\d+", mark) for mark in re.findall(r"\d[\d, *†]*", unicodedata.normalize("NFKC", byline))]
    are_known = all(number in numbered for group in groups for number in group)
    return [tuple(numbered[number] for number in group) for group in groups] if are_known else []
