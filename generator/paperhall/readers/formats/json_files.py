"""JSON and JSON Lines: finds the papers at whatever depth they are, with the line of each."""

import json
import re
from collections.abc import Iterator
from typing import Any

from paperhall.parsing.venues import NO_VENUE, Venue, parse_decision, parse_venue, parse_year
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.fields.field_names import WRAPPERS, meanings_of, paper_score, simplify, sure_fields
from paperhall.readers.fields.values import flatten, unpack_literal
from paperhall.readers.formats.tables import Row, find_header, read_table
from paperhall.readers.headings import parse_heading
from paperhall.readers.limits import MAX_NESTING
from paperhall.text.cleaning import single_spaced

JSON_START = re.compile(r"\s*(?:\{\s*(?:[\"'}]|$)|\[\s*(?:\[\s*)*+(?:[\"\]]|\{\s*(?:[\"'}]|$)|$))")

_DECODER = json.JSONDecoder(strict=False)  # scrapers leave raw line breaks in strings
_SPACE = re.compile(r"[ \t\n]*")
_PUNCTUATION = re.compile(r"[ \t\n]*[,:]?[ \t\n]*")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|,(?=\s*+[\]}])', re.DOTALL)
_LISTS_OF_PAPERS = frozenset({
    "papers", "notes", "results", "items", "data", "records", "entries", "submissions", "publications", "articles",
    "works", "hits", "rows", "talks", "posters", "presentations", "contributions",
})  # fmt: skip
# These have titles too, but are not the papers of the dump.
_OTHER_THINGS = frozenset({
    "meta", "references", "reference", "citations", "reviews", "replies", "directreplies", "comments", "revisions",
    "details", "attachments", "collections", "schema", "facets", "sections", "figures", "links", "related", "similar",
    "recommendations", "versions", "translations",
})  # fmt: skip
_SHORTEST_BARE_ABSTRACT = 80


def read_json(text: str, dump: Dump, kind: str = "JSON") -> list[RawRecord]:
    """`kind` is what the curator knows the file as."""
    records = _read_lines(text, dump) if kind == "JSON" and _is_json_lines(text) else _read_documents(text, dump)
    if not records and not any(problem.skipped_record for problem in dump.warnings):
        example = dump.setting("columns: {title: NAME, abstract: NAME}")
        hint = f"Export the papers again, or say which keys to read: {example}."
        raise dump.error(1, f"This {kind} holds no object with a title or an abstract.", hint)
    return records


def _is_json_lines(text: str) -> bool:
    lines = [line.strip() for line in text[:2_000_000].lstrip().split("\n", 20)[:20] if line.strip()]
    whole = sum(line.startswith("{") and line.endswith(("}", "},")) for line in lines)
    return (
        len(lines) > 1
        and lines[0] != "{"
        and not lines[0].endswith("[")
        and lines[0][0] != "["
        and whole >= len(lines) / 2
        and not _opens_with_a_longer_value(text.lstrip())
    )


def _opens_with_a_longer_value(text: str) -> bool:
    """One document may have a record on each line, too."""
    try:
        return "\n" in text[: _DECODER.raw_decode(text)[1]] and text.partition("\n")[0].rstrip().endswith(("}", "},"))
    except (ValueError, RecursionError):
        return False


def _read_lines(text: str, dump: Dump) -> list[RawRecord]:
    found, barren = [], []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.startswith(("#", "//")):
            continue
        value = line.rstrip(", ")
        if value.startswith("{'") and isinstance(printed := unpack_literal(value), dict):  # Python's print
            value = json.dumps(printed, default=str, skipkeys=True)
        try:
            records = list(_RecordFinder(value, number, dump).documents())
        except ValueError as error:
            dump.skip(number, _describe(error, line), "Mend the line, or delete it.")
            continue
        found += records
        barren += [] if records else [RawRecord(number, {})]
    return found and found + barren


def _read_documents(text: str, dump: Dump) -> list[RawRecord]:
    try:
        return list(_RecordFinder(text, 1, dump).documents())
    except ValueError as error:
        line = min(getattr(error, "lineno", 0), text.rstrip().count("\n") + 1)
        raise dump.error(line, _describe(error, text), "Export or download it again, or mend it there.") from None


def _describe(error: ValueError, text: str) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return "This JSON holds a number that is too long to read."
    if error.msg.startswith("Unterminated") or error.pos >= len(text.rstrip()):
        return "This JSON is cut short: it ends in the middle of a value."
    return f"This is not valid JSON at column {error.colno}: {error.msg.removesuffix(' at')}."


class _RecordFinder:
    """Walks the text, not the parsed value, since only the text knows its lines."""

    def __init__(self, text: str, first_line: int, dump: Dump) -> None:
        self.text, self.dump, self.columns = text, dump, dump.settings.columns
        self.counted_to, self.line = 0, first_line

    def documents(self) -> Iterator[RawRecord]:
        """Pages of an API are often saved one after another."""
        position = self.skip(_SPACE, 0)
        while position < len(self.text):
            try:
                value, end = self.decode(position)
            except json.JSONDecodeError:
                # Lists kept by hand have a comma after their last member. A space in its place moves nothing.
                self.text = _STRING_OR_LAST_COMMA.sub(lambda found: found[1] or " ", self.text)
                value, end = self.decode(position)
            yield from self.papers(value, position, NO_VENUE, 0)
            position = self.skip(_SPACE, end)

    def papers(self, value: Any, position: int, context: Venue, depth: int) -> list[RawRecord]:
        if not isinstance(value, dict | list):
            return []
        line = self.line_at(position)
        if depth > MAX_NESTING:
            raise self.dump.too_deep(line)
        if isinstance(value, list):
            return self.papers_in_array(position, context, depth)
        if not self.is_paper(value):
            lists = {key for key, member in value.items() if self.count_papers(key, member, levels=0)}
        elif not (lists := self.lists_that_outrank(value)):
            return [RawRecord(line, _with_decision(fields), context) for fields in self.transposed(value)]
        context = _venue_of_wrapper(value).filled_from(context)
        found: list[RawRecord] = []
        barren, unread = [], []
        for key, member, start in self.members(position):
            inner = []
            if key in lists or not (lists or simplify(key) in _OTHER_THINGS):
                inner = self.papers(member, start, _venue_of_key(key).filled_from(context), depth + 1)
                found += inner
                if not inner and isinstance(member, dict):
                    barren.append(RawRecord(self.line_at(start), {}))
            if member and not inner and _venue_of_wrapper({key: member}) == NO_VENUE:
                unread.append(key)
        self.dump.passed_over.update(unread if found else ())
        # Where papers are keyed by id, an object that is no paper is a broken one.
        are_objects = all(isinstance(item, dict) for item in value.values())
        return found + barren if are_objects and len(barren) < len(found) <= len(value) else found

    def papers_in_array(self, position: int, context: Venue, depth: int) -> list[RawRecord]:
        found, barren, rows, strings = [], [], [], []
        for _, item, start in self.members(position):
            line = self.line_at(start)
            if inner := self.papers(item, start, context, depth + 1):
                found += inner
                continue
            barren.append(RawRecord(line, {}))
            if isinstance(item, list):
                rows.append(Row(line, item))
            elif isinstance(item, str):
                strings.append(RawRecord(line, {"abstract": item}, context))
        if found:
            return found + barren
        if len(rows) == len(barren) and find_header(rows, self.dump)[1] > 1:
            return list(read_table(rows, self.dump, context))
        is_prose = any(len(raw.fields["abstract"]) >= _SHORTEST_BARE_ABSTRACT for raw in strings)
        return strings if depth == 0 and is_prose and len(strings) == len(barren) else []

    def is_paper(self, value: dict[str, Any]) -> bool:
        return paper_score((name for name, _ in flatten(value, self.columns)), self.columns) > 0

    def has(self, field: str, value: dict[str, Any]) -> bool:
        return any(field in sure_fields(name, self.columns) for name, _ in flatten(value, self.columns))

    def lists_that_outrank(self, value: dict[str, Any]) -> set[str]:
        """A meeting, a session or a volume has a title too, and may have an abstract. The papers in it come first."""
        counts = {key: count for key, member in value.items() if (count := self.count_papers(key, member))}
        if counts and self.has("authors", value):
            return {key for key in counts if simplify(key) in _LISTS_OF_PAPERS and not self.has("abstract", value)}
        return {key for key, count in counts.items() if count > self.has("abstract", value)}

    def count_papers(self, key: str, member: Any, levels: int = 6) -> int:
        """Roughly, in a list and in the `levels` of objects under it."""
        if not isinstance(member, list | dict) or simplify(key) in _OTHER_THINGS or meanings_of(key, self.columns):
            return 0
        if isinstance(member, dict) and (not levels or key in WRAPPERS):
            return 0
        is_named = simplify(key) in _LISTS_OF_PAPERS
        items = [item for item in (member if isinstance(member, list) else member.values()) if isinstance(item, dict)]
        count = sum(self.has("abstract", item) or (is_named and self.is_paper(item)) for item in items[:20])
        inner = (pair for item in (items if isinstance(member, list) else [member]) for pair in item.items())
        return count or (levels and sum(self.count_papers(*pair, levels - 1) for pair in inner))

    def transposed(self, value: dict[str, Any]) -> list[dict[str, Any]]:
        """The paper itself, or the rows of a data frame that was saved column by column."""
        if isinstance(value.get("abstracts"), list) and "title" not in value:
            return [{"abstract": text} for text in value["abstracts"]]
        texts = [item for key, item in value.items() if simplify(key) in ("title", "abstract")]
        if texts and all(isinstance(item, dict) and item and all(map(str.isdigit, item)) for item in texts):
            columns = {key: item for key, item in value.items() if isinstance(item, dict)}
            return [{key: column.get(row) for key, column in columns.items()} for row in texts[0]]
        if len(texts) == 2 and all(isinstance(item, list) and len(item) == len(texts[0]) > 1 for item in texts):
            lists = {key: item for key, item in value.items() if isinstance(item, list) and len(item) == len(texts[0])}
            return [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]
        return [value]

    def members(self, position: int) -> Iterator[tuple[str, Any, int]]:
        """The key, value and start of each member of a container that is known to be valid."""
        is_object, key = self.text[position] == "{", ""
        position = self.skip(_SPACE, position + 1)
        while self.text[position] not in "]}":
            if is_object:
                key, end = self.decode(position)
                position = self.skip(_PUNCTUATION, end)
            value, end = self.decode(position)
            yield key, value, position
            position = self.skip(_PUNCTUATION, end)

    def decode(self, position: int) -> tuple[Any, int]:
        try:
            return _DECODER.raw_decode(self.text, position)
        except RecursionError:
            raise self.dump.too_deep(self.line_at(position)) from None

    def skip(self, pattern: re.Pattern[str], position: int) -> int:
        return found.end() if (found := pattern.match(self.text, position)) else position

    def line_at(self, position: int) -> int:
        self.line += self.text.count("\n", self.counted_to, position) - self.text.count("\n", position, self.counted_to)
        self.counted_to = position
        return self.line


def _venue_of_wrapper(wrapper: dict[str, Any]) -> Venue:
    venue = NO_VENUE
    for key, value in wrapper.items():
        if isinstance(value, str | int) and simplify(key) in ("venue", "conference"):
            venue = venue.filled_from(parse_venue(single_spaced(str(value))))
        elif isinstance(value, str | int) and simplify(key) == "year":
            venue = Venue(year=parse_year(str(value))).filled_from(venue)
    return venue


def _venue_of_key(key: str) -> Venue:
    """Papers may be grouped under "ICLR 2026" or "rejected"."""
    heading = parse_heading(key)
    return heading.venue if heading and heading.is_certain else parse_decision(key[:40])


def _with_decision(note: dict[str, Any]) -> dict[str, Any]:
    """An OpenReview note may carry its decision among its replies. Nothing else is taken from them."""
    details = note.get("details")
    replies = details.get("directReplies") or details.get("replies") if isinstance(details, dict) else None
    for reply in replies if isinstance(replies, list) else []:
        if isinstance(reply, dict) and isinstance(content := reply.get("content"), dict) and "decision" in content:
            is_announced = "everyone" in str(reply.get("readers", "everyone"))
            return note | {"final decision": content["decision"] if is_announced else "Not announced"}
    return note
