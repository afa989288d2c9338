"""The kinds of notice that only reading gives."""

from dataclasses import dataclass, field
from typing import ClassVar

from paperhall.problems import Notice


@dataclass(slots=True)
class UnreadColumn:
    name: str  # as the `columns` setting takes it
    line: int  # of the first record that fills it
    filled: int = 0  # records
    examples: list[str] = field(default_factory=list)  # its first distinct values


@dataclass(frozen=True, slots=True)
class UnreadNotice(Notice):
    is_for_reports_only: ClassVar[bool] = True
    columns: tuple[UnreadColumn, ...] = ()
    names: tuple[str, ...] = ()  # as a report lists them: an object of which nothing was read has one name


@dataclass(frozen=True, slots=True)
class LeftoverNotice(Notice):
    """The file itself is not fit for a public folder."""

    parts: tuple[str, ...] = ()


class EmptyFeedNotice(Notice):
    """Excuses a dump from holding papers: arXiv announces none at weekends."""
