"""What every format's reader is given, and what it hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from paperhall.parsing.venues import NO_VENUE, Venue
from paperhall.problems import Notice, Origin, PaperhallError, Problem
from paperhall.readers.limits import MAX_NESTING
from paperhall.workspace.settings.dump_settings import DumpSettings

HEADING = "heading"  # under this name the `fields` setting finds the headings of a list


@dataclass(frozen=True, slots=True)
class RawRecord:
    """One record under the dump's own field names. Values are text, numbers, lists or mappings.

    A reader hands over every name, known or not: those that no field takes are then reported as not read.
    """

    line: int
    fields: Mapping[str, Any]
    context: Venue = NO_VENUE  # what a heading or a wrapper says of the records under it
    has_html: bool = False
    is_guessed: bool = False  # only the layout showed what is a title or an abstract
    heading: str = ""  # all those above it that name a subject


def quoted(text: str) -> str:
    """The start of a text, for a message."""
    return repr(text if len(text) <= 60 else f"{text[:57]}...")


@dataclass(frozen=True, slots=True)
class Dump:
    """The file being read, and the place to report on it."""

    name: str
    settings: DumpSettings
    warnings: list[Problem] = field(default_factory=list)
    # The names of parts that lie outside every record and were not read, such as a wrapper's other keys.
    passed_over: set[str] = field(default_factory=set)
    unplaced: dict[int, str] = field(default_factory=dict)  # running text that reached no field, by its line

    @property
    def suffix(self) -> str:
        """Only a tie-breaker, for content that shows no format."""
        return PurePosixPath(self.name.lower().removesuffix(".gz")).suffix

    def warn(self, line: int, message: str, hint: str) -> None:
        self.warnings.append(Problem(Origin(self.name, line), message, hint))

    def note(self, line: int, message: str, hint: str) -> None:
        self.warnings.append(Notice(Origin(self.name, line), message, hint))

    def skip(self, line: int, message: str, hint: str) -> None:
        self.warnings.append(Problem(Origin(self.name, line), message, hint, skipped_record=True))

    def error(self, line: int, message: str, hint: str) -> PaperhallError:
        return PaperhallError(Problem(Origin(self.name, line), message, hint))

    def too_deep(self, line: int) -> PaperhallError:
        return self.error(line, f"This is nested more than {MAX_NESTING} levels deep.", "Export a flat list of papers.")

    def setting(self, example: str) -> str:
        """A setting for this dump, as a hint spells it out."""
        key = self.name.partition("content/dumps/")[2] or PurePosixPath(self.name).name
        return f'"{key}": {{{example}}} under extra.paperhall.dumps in mkdocs.yml'
