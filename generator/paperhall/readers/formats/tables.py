"""Rows of cells, from any kind of table: finds the header and names each row's cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from paperhall.parsing.venues import NO_VENUE, Venue
from paperhall.problems import PaperhallError, did_you_mean
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.fields.field_names import WEB_OF_SCIENCE_TAGS, paper_score, simplify, sure_fields
from paperhall.readers.headings import parse_heading, stated_venue

HEADER_SEARCH_ROWS = 50

_LONGEST_NAME = 120
_TOTAL = re.compile(r"(?:grand |sub)?totals?:?(?: \d+)?|sum|合计|总计", re.IGNORECASE)
# The apostrophe by which exports keep a spreadsheet from running a cell as a formula.
_FORMULA_GUARD = re.compile(r"'(?=[=+@-])")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: Sequence[Any]

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if cell is not None and (text := str(cell).strip())]


def column_names(row: Row) -> list[str]:
    names = [str(cell).strip() if len(str(cell)) <= _LONGEST_NAME else "" for cell in row.cells]
    if "TI" in names and ("AU" in names or "AB" in names):
        return [WEB_OF_SCIENCE_TAGS.get(name, name) for name in names]
    return names


def find_header(rows: Sequence[Row], dump: Dump) -> tuple[int, int]:
    """The position of the row that names most fields, and how many. None does if that is 0."""
    scores = [paper_score(column_names(row), dump.settings.columns) for row in rows[:HEADER_SEARCH_ROWS]]
    best = max(scores, default=0)
    # Of two joined tables, the first may have fewer columns.
    return next(((place, score) for place, score in enumerate(scores) if score >= min(best, 2)), (0, 0))


def no_header_error(rows: Sequence[Row], dump: Dump) -> PaperhallError:
    widest = max(rows[:HEADER_SEARCH_ROWS], key=lambda row: len(row.filled), default=Row(0, []))
    shown = ", ".join(repr(name[:30]) for name in widest.filled[:12])
    message = "This table has no title or abstract column." + (f" Its columns are {shown}." if shown else "")
    example = dump.setting("columns: {title: NAME, abstract: NAME}")
    return dump.error(widest.line, message, f"Name them in a header row, or set {example}.")


def read_table(rows: Iterable[Row], dump: Dump, context: Venue = NO_VENUE) -> Iterator[RawRecord]:
    rows = (row for row in rows if row.filled)
    top = list(islice(rows, HEADER_SEARCH_ROWS))
    place, score = find_header(top, dump)
    if not score:
        raise no_header_error(top, dump)
    for row in top[:place]:
        context = heading.venue if (heading := parse_heading(row.filled[0])) else context
    names = _checked_names(top[place], dump)
    for row in chain(top[place + 1 :], rows):
        filled = row.filled
        if _is_header(row, filled, dump):
            names = _checked_names(row, dump)
        elif len(filled) == 1 and len(names) > 1 and (venue := stated_venue(filled[0])):
            context = venue
        elif _is_remark(row, filled, names):
            continue
        elif any(str(cell).strip() for cell in row.cells[len(names) :]):
            message = f"This row has {len(row.cells)} cells, but the header has {len(names)}."
            dump.skip(row.line, message, "Put quotes around each cell that holds the separator.")
        else:
            yield RawRecord(row.line, _named_cells(names, row), context)


def _checked_names(header: Row, dump: Dump) -> list[str]:
    names = column_names(header)
    for field, column in dump.settings.columns.items():
        if simplify(column) not in map(simplify, names):
            hint = did_you_mean(column, names, f"The columns are: {', '.join(filter(None, names[:30]))}.")
            message = f"The columns setting takes {field} from '{column}', which is not here."
            raise dump.error(header.line, message, hint)
    return names


def _is_header(row: Row, filled: list[str], dump: Dump) -> bool:
    """Joined exports repeat their header."""
    if any(len(text) > _LONGEST_NAME for text in filled):
        return False
    sure = [field for text in filled for field in sure_fields(text, dump.settings.columns)]
    return len(sure) >= min(2, len(row.cells)) and paper_score(filled, dump.settings.columns) > 0


def _is_remark(row: Row, filled: list[str], names: list[str]) -> bool:
    """A comment, a rule or a total, which no one means as a paper."""
    if len(row.cells) == 1 < len(names) and filled[0].startswith("#"):
        return True
    if all(not text.strip("-=:+ ") for text in filled):
        return True
    return bool(_TOTAL.fullmatch(filled[0])) and not any(re.search(r"[^\W\d]", text) for text in filled[1:])


def _named_cells(names: list[str], row: Row) -> dict[str, Any]:
    fields: dict[str, Any] = dict.fromkeys(names, "")
    seen = set()
    for position, (name, cell) in enumerate(zip(names, row.cells, strict=False)):
        if isinstance(cell, str):
            cell = cell[1:] if _FORMULA_GUARD.match(cell) else cell
            cell = cell.replace("_x000D_", "").strip()
        # Punctuation does not count in a name, so it can tell repeated columns apart.
        fields[name + "_" * position if name and name in seen else name] = cell
        seen.add(name)
    return fields
