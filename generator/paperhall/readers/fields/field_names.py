"""Tells which field a dump's name stands for. Case, spaces and punctuation in a name do not count."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from paperhall.model.fields import COLUMN_FIELDS, FIELDS, IMPRINT_FIELDS, TRANSLATIONS
from paperhall.parsing.links import LINK_FIELDS, LINK_NAMES

_NAMES = {
    **{field: rule.names for field, rule in FIELDS.items()},
    **{field: LINK_NAMES[kind] for field, kind in LINK_FIELDS.items()},
    # These are not kept: they only help to read the others.
    "date": """publication date, date, issued, published, published at, published date, date published, pub date,
        published print, published online, cover date, date of publication, first publication date, 发表时间, 日期,
        publish date, 发表日期""",
    "id": "id, paper id, uid, note id",
    "author_ids": "author ids, authorships author id, authorships author orcid, orcid, orcids, author orcids",
    "citation": "| bibtex",
    "title_is_derived": "title is derived",
    "derived_title": "derived title",
    "reply_to": "reply to",
    "first_page": "first page, start page, page start, beginning page, biblio first page",
    "last_page": "last page, end page, page end, ending page, biblio last page",
    "subtitle": "subtitle, 副标题",
    "retraction": """retracted, is retracted | status, type, publication type, publication types, document type,
        updated by""",
}

# Tagged formats, and one of a field's names for each tag.
RIS_TAGS = {
    "TI": "title", "T1": "primary title", "CT": "item title", "AB": "abstract", "N2": "abstract note", "AU": "authors",
    "A1": "author", "KW": "keywords", "K1": "keyword", "JF": "journal", "T2": "journal title", "JO": "journal name",
    "BT": "container title", "JA": "source title", "PY": "year", "YR": "year", "Y1": "date", "DA": "published",
    "DO": "doi", "UR": "url", "LK": "link", "L2": "full text link", "L1": "pdf",
    "TY": "reference type", "RT": "reference type", "VL": "volume", "VO": "vol", "IS": "issue", "SP": "start page",
    "EP": "end page", "ID": "citation key", "AD": "affiliations", "TT": "item title",
    "PB": "publisher", "ED": "editors", "A2": "editor",
}  # fmt: skip
WEB_OF_SCIENCE_TAGS = {
    "TI": "title", "AB": "abstract", "AF": "author full names", "AU": "authors", "DE": "keywords", "SO": "journal",
    "PY": "year", "EA": "date", "DI": "doi", "DT": "document type", "VL": "volume", "IS": "issue", "BP": "start page",
    "EP": "end page", "C3": "affiliations", "PU": "publisher", "BE": "editors", "OI": "orcids",
}  # fmt: skip
MEDLINE_TAGS = {
    "TI": "title", "BTI": "item title", "AB": "abstract", "FAU": "author full names", "AU": "authors", "CN": "creator",
    "OT": "keywords", "JT": "journal", "TA": "journal name", "DP": "date", "LID": "doi", "AID": "doi",
    "PT": "publication type", "VI": "volume", "IP": "issue", "PG": "pages", "AD": "affiliations", "MH": "MeSH",
    "PB": "publisher", "FED": "editors",
}  # fmt: skip
ENDNOTE_TAGS = {
    "T": "title", "X": "abstract", "A": "authors", "K": "keywords", "J": "journal", "B": "container title",
    "D": "year", "8": "date", "R": "doi", "U": "url", "0": "reference type", "V": "volume", "N": "issue", "P": "pages",
    "F": "citation key", "+": "affiliations", "Q": "item title", "I": "publisher", "E": "editors",
}  # fmt: skip

NOTEEXPRESS_TAGS = {
    "Title": "title", "Abstract": "abstract", "Author": "authors", "Keywords": "keywords",
    "Secondary Title": "container title", "Reference Type": "reference type", "Author Address": "affiliations",
    "Translated Title": "item title", "Publisher": "publisher",
}  # fmt: skip

# Objects that only wrap a paper's fields, as in content.title.value. "<<" is YAML's merge.
WRAPPERS = frozenset({
    "content", "paper", "note", "submission", "info", "metadata", "data", "fields", "attributes", "<<",
})  # fmt: skip
_TEXTS = ("title", "abstract", *TRANSLATIONS.values())
# Their names are everyday words, which show neither that a table lists papers nor that a line of prose has a label.
DETAILS = frozenset({
    "affiliations", "awards", "type", "venue_full", "volume", "issue", "pages", "first_page", "last_page",
    "citation_key", "slides_link", "video_link", "poster_link", "author_ids", *IMPRINT_FIELDS,
})  # fmt: skip
_NUMBERED_COLUMN = re.compile(r"(authors?|keywords?|affiliations?)\d+(?:name)?")


@dataclass(frozen=True, slots=True, order=True)
class FieldMatch:
    rank: int
    field: str
    is_weak: bool = False


@lru_cache(maxsize=8192)
def simplify(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name)).casefold()


def _index() -> dict[str, tuple[FieldMatch, ...]]:
    meanings: dict[str, tuple[FieldMatch, ...]] = {}
    for field, names in _NAMES.items():
        strong, _, weak = names.partition("|")
        for is_weak, group in ((False, strong), (True, weak)):
            for rank, name in enumerate(filter(None, map(simplify, group.split(","))), 1 + 100 * is_weak):
                meanings[name] = (*meanings.get(name, ()), FieldMatch(rank, field, is_weak))
    return meanings


_MEANINGS = _index()


def without_wrappers(name: str) -> str:
    """Simplified, so that content.Title.value is title."""
    parts = name.strip().lower().removesuffix(".value").split(".")
    wrappers = 0
    while len(parts) > wrappers + 1 and parts[wrappers] in WRAPPERS:
        wrappers += 1
    return simplify("".join(parts[wrappers:]))


@lru_cache(maxsize=8192)
def _standard_meanings(name: str) -> tuple[FieldMatch, ...]:
    simple = without_wrappers(name)
    if numbered := _NUMBERED_COLUMN.fullmatch(simple):
        simple = numbered[1]
    # CNKI names a field twice, as in "Title-题名".
    meanings = _MEANINGS.get(simple) or _MEANINGS.get(simplify(re.sub(r"^[A-Za-z]+-(?=[一-鿿]+$)", "", name)), ())
    # An entry's own value outranks a merged one.
    is_merged = name.startswith("<<.")
    return tuple(replace(meaning, rank=meaning.rank + 50) for meaning in meanings) if is_merged else meanings


def meanings_of(name: str, columns: Mapping[str, str]) -> tuple[FieldMatch, ...]:
    """The fields that a name can stand for. The curator's `columns` setting comes first."""
    if columns:
        spellings = (simplify(name), simplify(name.removeprefix("content.")))
        own = [field for field, column in columns.items() if simplify(column) in spellings]
        if own:
            return tuple(FieldMatch(0, COLUMN_FIELDS[field]) for field in own)
    return _standard_meanings(name)


def sure_fields(name: str, columns: Mapping[str, str]) -> list[str]:
    """Those that it stands for in any context, the best first."""
    return [meaning.field for meaning in sorted(meanings_of(name, columns)) if not meaning.is_weak]


def paper_score(names: Iterable[str], columns: Mapping[str, str]) -> int:
    """How many fields these names cover, or 0 if they cannot describe a paper."""
    meanings = [meaning for name in names for meaning in meanings_of(name, columns)]
    fields = {meaning.field for meaning in meanings} - {"retraction", "subtitle", *DETAILS}
    has_text = any(meaning.field in _TEXTS and not meaning.is_weak for meaning in meanings)
    return len(fields) if has_text or ("title" in fields and fields & {"abstract", "authors", "doi"}) else 0
