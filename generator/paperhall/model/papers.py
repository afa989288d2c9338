"""A paper as a dump describes it, and as the catalogue holds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from paperhall.problems import Origin
from paperhall.text import Text

Status = Literal["", "rejected", "withdrawn"]
LinkKind = Literal["paper", "pdf", "code", "data", "project"]


@dataclass(frozen=True, slots=True)
class Link:
    kind: LinkKind
    url: str  # always http or https


@dataclass(frozen=True, slots=True)
class Record:
    """One paper as one dump describes it. Text is as typed, TeX and Markdown included."""

    origin: Origin
    title: str = ""
    abstract: str = ""
    authors: tuple[str, ...] = ()  # each "Given Family" where the dump allows
    keywords: tuple[str, ...] = ()
    venue: str = ""
    year: int | None = None
    decision: str = ""
    status: Status = ""
    tldr: str = ""
    doi: str = ""  # bare and lower-case: 10.1000/xyz
    arxiv_id: str = ""  # without a version: 2401.01234
    openreview_id: str = ""
    links: tuple[Link, ...] = ()


@dataclass(frozen=True, slots=True)
class Paper:
    """All records of one paper, merged and corrected. Fields of type str are plain text."""

    id: str
    title: Text  # empty when no record has one
    abstract: Text
    authors: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    venue: str = ""
    year: int | None = None
    decision: str = ""
    status: Status = ""
    tldr: Text = field(default_factory=Text)
    note: Text = field(default_factory=Text)
    doi: str = ""
    arxiv_id: str = ""
    openreview_id: str = ""
    links: tuple[Link, ...] = ()
    sources: tuple[Origin, ...] = ()
    first_seen: str = ""  # UTC, as 2026-01-31T09:00:00Z
    added_topics: tuple[str, ...] = ()  # slugs or names, from edits.yml
    removed_topics: tuple[str, ...] = ()

    @property
    def url(self) -> str:
        return f"papers/{self.id}/"


@dataclass(frozen=True, slots=True)
class Arrival:
    """What one dump brought to the catalogue when it was first read, or when it grew."""

    dump: str
    time: str  # as Paper.first_seen
    added: tuple[str, ...]
    upgraded: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Collection:
    papers: tuple[Paper, ...]  # the published ones, sorted by id
    redirects: Mapping[str, str]  # a merged id -> the id of a published paper
    arrivals: tuple[Arrival, ...]  # newest first; only ids of published papers
