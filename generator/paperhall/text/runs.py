"""What is known about stretches of plain text. Runs never overlap, so no writer can nest tags wrongly."""

from collections.abc import Iterable, Iterator
from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Style(IntEnum):
    """In the order in which they nest."""

    BOLD = auto()
    ITALIC = auto()
    UNDERLINE = auto()
    SMALL_CAPS = auto()
    SUPERSCRIPT = auto()
    SUBSCRIPT = auto()
    CODE = auto()


class Role(Enum):
    WORDS = auto()
    ADDRESS = auto()
    CITATION = auto()
    FORMULA = auto()
    DISPLAY_FORMULA = auto()
    BREAK = auto()  # the space before a paragraph or a list item


class StyledRun(NamedTuple):
    start: int
    end: int
    role: Role = Role.WORDS
    styles: tuple[Style, ...] = ()  # outermost first
    href: str = ""
    tex: str = ""  # of a formula, tidied


def with_gaps_filled(runs: Iterable[StyledRun], length: int) -> Iterator[StyledRun]:
    """The runs, and unmarked ones for the text between them."""
    position = 0
    for run in runs:
        if position < run.start:
            yield StyledRun(position, run.start)
        yield run
        position = run.end
    if position < length:
        yield StyledRun(position, length)
