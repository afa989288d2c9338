"""Finds the columns or keys that place a paper in a programme, and sorts them into its talk and its poster."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from paperhall.model.events import EVENT_NAMES, Event, in_time_order
from paperhall.model.fields import NO, YES, split_list
from paperhall.parsing.event_making import DOUBTS, EventMaker
from paperhall.parsing.typed_times import parse_time
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.fields.field_names import meanings_of, simplify, without_wrappers
from paperhall.readers.fields.value_cleaning import clean, is_placeholder
from paperhall.readers.fields.values import flatten, unpack_literal
from paperhall.text.cleaning import single_spaced

_PARTS = {
    simplify(name): (part, rank) for part, names in EVENT_NAMES.items() for rank, name in enumerate(names.split(","))
}
# These also mean other things, so alone they make no event.
_VAGUE = frozenset({"location", "place", "where", "地点", "time", "times", "when", "datetime", "时间", "from", "begin"})
_KINDS = {
    "talk": "Talk", "oral": "Oral", "spotlight": "Spotlight", "lightningtalk": "Lightning talk", "demo": "Demo",
    "presentation": "", "poster": "Poster", "口头报告": "口头报告", "报告": "报告", "海报": "海报", "墙报": "墙报",
}  # fmt: skip
_POSTERS = ("Poster", "海报", "墙报")
_BOARD_WORDS = frozenset({"number", "no", "nr", "num", "id", "position", "stand", "编号", "号", "位置"})
_NAME = re.compile(rf"({'|'.join(_KINDS)})?(\d?)(.*?)(\d?)")
_REMARK = re.compile(r"\s*[(（]([^()（）]{1,40})[)）]_*$")
_BOARD = re.compile(r"#?[A-Za-z]{0,3}[ -]?#?\d{1,4}(?:[.-]#?\d{1,4})?[a-z]?")
_UNDECIDED = re.compile(r"(?i)t\.?b\.?[acd]\.?|待定")
_SERIAL = re.compile(r"\d{5}(?:\.\d+)?|0\.\d{3,}")  # as a spreadsheet saves a day or time to CSV
_TIMES = ("time", "start")
_MOST_EVENTS = 50
_LONGEST = 300

_Parts = dict[str, str]


class _Column(NamedTuple):
    rank: int
    part: str  # empty for a column that is only called "Talk" or "Poster"
    kind: str = ""
    number: str = ""  # as in "Session 2"
    is_vague: bool = False
    zone: str = ""  # as in "Time (UTC+8)"


class EventColumns:
    """Its doubts are notices, since a dump may have such columns and yet not be meant as a programme."""

    def __init__(self, raws: Sequence[RawRecord], dump: Dump, taken: set[str]) -> None:
        """Adds the names that it reads to `taken`."""
        self._dump, self._taken, self._column = dump, taken, cache(self._column_named)
        self._doubts: dict[str, tuple[int, str]] = {}
        cells = [self._cells(raw.fields) for raw in raws]
        # A column "Poster" may hold ticks, and then 1 is no board.
        self._worded = {name for own in cells for name, _, text in own if text.lower() not in YES | NO}
        self._parts = [[*self._listed(raw), *self._events(own)] for raw, own in zip(raws, cells, strict=True)]
        self._maker = EventMaker.for_all([parts for own in self._parts for parts in own], dump.settings.programme)

    def events_of(self, position: int, line: int, year: int | None) -> tuple[Event, ...]:
        events = [self._maker.make(parts, year) for parts in self._parts[position]]
        for doubt, text in self._maker.doubts:
            self._doubts.setdefault(doubt, (line, text))
        self._maker.doubts.clear()
        return in_time_order(filter(any, events))

    def report(self) -> None:
        for doubt, (line, text) in self._doubts.items():
            message, hint = DOUBTS[doubt]
            self._dump.note(line, f"{message.format(text[:60])} This is the first such row.", hint)

    def _column_named(self, name: str) -> _Column | None:
        meanings = [own.field for own in meanings_of(name, self._dump.settings.columns) if not own.rank]
        if meanings:  # the curator's word
            return next((_Column(-1, part) for part in meanings if part in EVENT_NAMES), None)
        remark = _REMARK.search(name)
        match = _NAME.fullmatch(without_wrappers(name[: remark.start()] if remark else name))
        assert match
        kind, rest = _KINDS.get(match[1], ""), match[3]
        if kind in _POSTERS and (rest in _BOARD_WORDS or (not rest and "#" in name)):
            return _Column(50, "board", kind)
        if rest not in _PARTS:
            return _Column(99, "", kind, is_vague=True) if kind and not rest else None
        (part, rank), typed = _PARTS[rest], parse_time(remark[1]) if remark else None
        number = (match[2] or match[4]).replace("1", "")
        return _Column(rank, part, kind, number, rest in _VAGUE and not match[1], typed.zone if typed else "")

    def _cells(self, fields: Mapping[str, Any]) -> list[tuple[str, _Column, str]]:
        named = ((name, column, value) for name, value in flatten(fields, {}) if (column := self._column(name)))
        cells = [(name, column, text) for name, column, value in named if (text := _text(value, column.part))]
        return sorted(cells, key=lambda cell: cell[1].rank)

    def _listed(self, raw: RawRecord) -> Iterator[_Parts]:
        """As exports and fetched dumps have them."""
        for name in ("events", "Events", "sessions"):
            listed = unpack_literal(raw.fields.get(name))
            for item in listed[:_MOST_EVENTS] if isinstance(listed, list) else [listed] * bool(listed):
                if isinstance(item, dict):
                    cells = self._cells({str(key): value for key, value in item.items()})
                    for parts in self._events(cells, is_event=name != "sessions"):
                        self._taken.add(name)
                        yield parts
            if isinstance(listed, list) and len(listed) > _MOST_EVENTS and name in self._taken:
                message = f"Only the first {_MOST_EVENTS} of this record's {name} are read."
                self._dump.note(raw.line, message, "Shorten the list.")

    def _events(self, cells: Sequence[tuple[str, _Column, str]], is_event: bool = False) -> Iterator[_Parts]:
        groups: dict[tuple[str, str], _Parts] = defaultdict(dict)
        names = []
        for name, column, text in cells:
            part = column.part or (_part_shown_by(text, column.kind) if name in self._worded else "")
            if not part:
                continue
            own, typed = groups[column.kind, column.number], parse_time(text) if part in _TIMES else None
            if part in own and part == "date" and parse_time(both := f"{own[part]} {text}"):
                own[part] = both  # "Day" beside "Date"
            elif part in own:
                continue
            own.setdefault(part, text)
            if column.zone:
                own.setdefault("zone", column.zone)
            names.append(name)
            if typed and typed.clocks:  # a vague name with a date and one time may be when a script ran
                is_event |= not (column.is_vague and typed.year and len(typed.clocks) == 1)
            is_event |= part in ("session", "room", "board") and not (column.is_vague and column.part)
        if is_event:
            self._taken.update(names)
            for parts in _shared_out(groups):
                sessions = split_list(parts["session"]) if parts.keys() == {"session"} else ()
                yield from [{"session": name} for name in sessions[:_MOST_EVENTS]] or [parts]


def _shared_out(groups: dict[tuple[str, str], _Parts]) -> Iterator[_Parts]:
    """Columns that name no kind of event are one of their own if they have a time, and otherwise serve the others."""
    plain = groups.pop(("", ""), {})
    for key in [key for key, own in groups.items() if not own.keys() & {"session", "date", *_TIMES}]:
        if not plain.keys() & groups[key].keys() and not any(own.keys() & _TIMES for own in groups.values()):
            plain |= groups.pop(key)  # a poster's number beside the row's one session
    if posters := [own for (kind, _), own in groups.items() if kind in _POSTERS and "board" in plain]:
        posters[0].setdefault("board", plain.pop("board"))
    is_named = "session" in plain and all("session" in own for own in groups.values())
    if not groups or is_named or plain.keys() & _TIMES:
        yield plain
        plain = {part: text for part, text in plain.items() if part in ("date", "zone")}
    for (kind, _), own in groups.items():
        yield ({"session": kind} if kind else {}) | plain | own


def _part_shown_by(text: str, kind: str) -> str:
    if kind in _POSTERS and _BOARD.fullmatch(text) and text != "0":
        return "board"
    if (typed := parse_time(text)) and typed.clocks and not re.fullmatch(r"[\d.]+", text):
        return "time"
    return "session" if re.search(r"(?i)(?<!\S)session(?!\S)", text) and "/" not in text else ""


def _text(value: Any, part: str) -> str:
    if isinstance(value := unpack_literal(value), list):
        value = "; ".join(item for item in value if isinstance(item, str))
    if value is None or isinstance(value, bool | dict):
        return ""
    if part in ("date", "end", "duration", *_TIMES) and (
        isinstance(value, int | float) or _SERIAL.fullmatch(str(value))
    ):
        value = _from_number(float(value) if isinstance(value, str) else value, part)
    text = single_spaced(clean(str(value).removesuffix(".0")[:_LONGEST]))
    if part == "date" and re.fullmatch(r"\d", text):
        return f"Day {text}"
    return "" if is_placeholder(text) or _UNDECIDED.fullmatch(text) else text


def _from_number(value: float, part: str) -> object:
    """A spreadsheet's cell that has lost its format counts days since 1899."""
    if 36_000 < value < 73_000 or (0 < value < 1 and part != "date"):
        moment = datetime(1899, 12, 30) + timedelta(minutes=round(value * 24 * 60))
        return moment.time() if value < 1 else moment if value % 1 else moment.date()
    return value
