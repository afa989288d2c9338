"""What a curator can say about one source, under extra.paperhall.sources in mkdocs.yml."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Self
from urllib.parse import parse_qs, urlsplit

from pydantic import AfterValidator, BeforeValidator, model_validator

from paperhall.model.strict import StrictModel
from paperhall.parsing.identifiers import IDENTIFIERS, parse_arxiv_id
from paperhall.workspace.settings.dump_settings import DumpSettings
from paperhall.workspace.settings.yaml_files import split_items

_KINDS = ("conference", "arxiv", "openreview", "openalex", "doi", "pubmed", "zotero", "url")
# arXiv's archives. Those of the first line are divided into categories.
DIVIDED_ARCHIVES = ("astro-ph", "cond-mat", "cs", "econ", "eess", "math", "nlin", "physics", "q-bio", "q-fin", "stat")
_ARCHIVES = ("gr-qc", "hep-ex", "hep-lat", "hep-ph", "hep-th", "math-ph", "nucl-ex", "nucl-th", "quant-ph")
_DOI = re.compile(r"(?:\S*doi\.org/|doi: ?)?10\.\d+/", re.IGNORECASE)
_VARIABLE = re.compile(r"!ENV ([A-Za-z_][A-Za-z0-9_]*)")
# After a group's number, its address may have its name, a collection, and the item that was open.
_ZOTERO_PLACE = re.compile(
    r"(?:(?:https?://)?(?:www\.|api\.)?zotero\.org/groups/)?(\d+)(?:/(?!collections/)[^/?#]+)??"
    r"(?:/(?:collections|items/collectionKey)/([A-Z0-9]{8}))?(?:/items(?:/[A-Z0-9]{8}|/top)?)?"
    r"(?:/(?:library|collection|item-list|item-details))?/?"
)
_OPENALEX_FILTER = re.compile(r"[a-z_.]+:\S")


def _arxiv_entry(value: Any) -> str:
    if isinstance(value, float):  # YAML took the id for a number, and dropped its outer zeros
        value = f"{value:09.{5 if value >= 1501 else 4}f}"
    archive, dot, category = str(value).lower().removesuffix(".*").partition(".")
    if archive in _ARCHIVES and not dot:
        return archive
    if archive in DIVIDED_ARCHIVES and re.fullmatch(r"[a-z-]*", category):
        return (archive + dot + (category.upper() if len(category) == 2 else category)).rstrip(".")
    if found := parse_arxiv_id(str(value)):
        return found
    raise ValueError(f"'{value}' is neither a category such as cs.RO nor an id such as 2401.01234")


def _arxiv_entries(value: Any) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_arxiv_entry, split_items(value, r"[\s,;+，]"))))


def _dois(value: Any) -> tuple[str, ...]:
    items = value if isinstance(value, list | tuple) else re.split(r"(?<!:)[,;]?\s+", str(value).strip())
    return tuple(dict.fromkeys(IDENTIFIERS["doi"].typed(str(item)) for item in items if item))


def check_web_address(value: str) -> str:
    parts = urlsplit(value.strip())
    if value and (parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0):
        raise ValueError("Write the whole address, starting with https://")
    return value.strip()


def _check_file_address(value: str) -> str:
    if value.startswith("!ENV") and not _VARIABLE.fullmatch(value):
        raise ValueError("Name one environment variable, as in url: !ENV LAB_SHEET_URL")
    return value if _VARIABLE.fullmatch(value) else check_web_address(value)


def _venue_id(value: str) -> str:
    """Also from the address of the venue's page."""
    venue = parse_qs(urlsplit(value).query).get("id", [""])[0] if "/group?" in value else value.strip()
    if value and not re.fullmatch(r"[^\s:?]+", venue):
        raise ValueError("Give the id in the address of the venue's page, such as ICLR.cc/2025/Workshop/WRL")
    return venue


def _zotero_place(value: Any) -> str:
    """As "123456" or "123456/collections/ABCD2345". A search or a tag is refused: all of the group would come."""
    text = str(value or "").strip().rstrip("?")
    if not (found := _ZOTERO_PLACE.fullmatch(text)) and text:
        raise ValueError(
            "Give a group's number, or the address of its library or of a collection, such as "
            "https://www.zotero.org/groups/123456/lab/collections/ABCD2345"
        )
    return "/collections/".join(filter(None, found.groups())) if found else ""


def _pubmed_query(value: Any) -> str:
    """Also from the address of a search."""
    if not isinstance(value, str):
        raise ValueError('Write one query, in quotes, as in pubmed: "nudge[tiab]"')
    if not re.match(r"\s*https?://", value):
        return " ".join(value.split())
    asked = parse_qs(urlsplit(value).query)
    if "term" not in asked or "filter" in asked:
        raise ValueError("Give the query itself, with any filters written into it, as in nudge[tiab] AND review[pt]")
    return " ".join(asked["term"][0].split())


def _read_date(value: Any) -> Any:
    """A year or a month stands for its first day."""
    if isinstance(value, date) or value is None:
        return value and date(value.year, value.month, value.day)
    parts = re.fullmatch(r"(\d{4})(?:[-/.年]?(\d\d?)月?(?:[-/.]?(\d\d?)日?)?)?", str(value).strip())
    if not parts:
        raise ValueError("Write the year first, as in 2026-01-31")
    return date(*(int(part or 1) for part in parts.groups()))


class OpenAlexQuery(StrictModel):
    search: str = ""
    filter: str = ""

    @model_validator(mode="before")
    @classmethod
    def _read_short_forms(cls, value: Any) -> Any:
        if isinstance(value, str):
            return {"filter" if _OPENALEX_FILTER.match(value) else "search": value}
        if isinstance(value, dict) and isinstance(filters := value.get("filter"), dict):
            return value | {"filter": ",".join(f"{key}:{item}" for key, item in filters.items())}
        return value

    def __bool__(self) -> bool:
        return bool(self.search or self.filter)


class SourceSettings(DumpSettings):
    conference: str = ""
    arxiv: Annotated[tuple[str, ...], BeforeValidator(_arxiv_entries)] = ()  # categories and ids
    openreview: Annotated[str, AfterValidator(_venue_id)] = ""
    openalex: OpenAlexQuery = OpenAlexQuery()
    doi: Annotated[tuple[str, ...], BeforeValidator(_dois)] = ()
    pubmed: Annotated[str, BeforeValidator(_pubmed_query)] = ""
    zotero: Annotated[str, BeforeValidator(_zotero_place)] = ""
    url: Annotated[str, AfterValidator(_check_file_address)] = ""
    since: Annotated[date | None, BeforeValidator(_read_date)] = None
    base_url: Annotated[str, AfterValidator(check_web_address)] = ""

    @property
    def kind(self) -> str:
        return next(kind for kind in _KINDS if getattr(self, kind))

    @property
    def is_curators_own(self) -> bool:
        """Its other columns may be private, so only those that `fields` names are stored."""
        return self.kind in ("url", "zotero")

    @property
    def url_variable(self) -> str:
        """The environment variable that holds the address, if that is a secret."""
        return found[1] if (found := _VARIABLE.fullmatch(self.url)) else ""

    @property
    def arxiv_categories(self) -> list[str]:
        return sorted(entry for entry in self.arxiv if not parse_arxiv_id(entry))

    @model_validator(mode="before")
    @classmethod
    def _move_dois(cls, data: Any) -> Any:
        """OpenAlex is where DOIs are looked up, so they may stand under its name."""
        asked = data.get("openalex") if isinstance(data, dict) and "doi" not in data else None
        if isinstance(asked, list) or (isinstance(asked, str) and _DOI.match(asked)):
            return {("doi" if key == "openalex" else key): value for key, value in data.items()}
        return data

    @model_validator(mode="after")
    def _check_kind(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in _KINDS) != 1:
            raise ValueError(f"A source needs exactly one of {', '.join(_KINDS)}, as in {{conference: ICLR 2026}}")
        if self.since and not (self.arxiv_categories or self.openalex or self.pubmed):
            raise ValueError("'since' goes with arXiv categories, and with OpenAlex and PubMed queries only")
        return self


def check_source_names(sources: Mapping[str, SourceSettings]) -> Mapping[str, SourceSettings]:
    for name in sources:
        if not re.fullmatch(r"\w(?:[\w .-]{0,58}\w)?", name):
            raise ValueError(f"'{name}' will name a folder, so use up to 60 letters, digits and hyphens")
    if len({name.casefold() for name in sources}) < len(sources):
        raise ValueError("Two names differ only in case, and would be one folder on macOS and Windows")
    return sources
