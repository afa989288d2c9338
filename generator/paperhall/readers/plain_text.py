"""Plain text and Markdown: cuts a dump at its headings, then finds the papers under each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from paperhall.model.venues import NO_VENUE, Venue, parse_decision, parse_year
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.headings import LONGEST_HEADING, parse_heading
from paperhall.readers.text_fields import fields_of
from paperhall.readers.text_lines import Line, is_title_like, read_lines
from paperhall.readers.text_lists import find_entries, find_title_level

Section = tuple[Venue, list[Line]]

_TRIAL_LINES = 200


def read_text(text: str, dump: Dump) -> Iterator[RawRecord]:
    for venue, lines in _by_venue(read_lines(text, dump.settings.columns), dump):
        title_level = find_title_level(lines)
        for context, part in _by_subheading(lines, venue, title_level):
            for entry in find_entries(part, title_level, dump):
                yield RawRecord(entry.lines[0].number, fields_of(entry), context)


def _by_venue(lines: list[Line], dump: Dump) -> list[Section]:
    sections: list[Section] = [(NO_VENUE, [])]
    for place, line in enumerate(lines):
        heading = parse_heading(line.text) if len(line.text) <= LONGEST_HEADING and not line.field else None
        if heading and (
            _stands_apart(lines, place) if heading.is_certain else not place and not _is_title(lines, dump)
        ):
            sections.append((heading.venue, []))
        else:
            sections[-1][1].append(line)
    return [section for section in sections if section[1]]


def _stands_apart(lines: Sequence[Line], place: int) -> bool:
    """Among one paper's lines, "ICLR 2026 Poster" is that paper's venue."""
    line = lines[place]
    if not place or line.level or line.text.lower().endswith(("papers", "abstracts", "论文", "列表")):
        return True
    above = lines[place - 1]
    if (above.label and above.field and not above.label.value) or (above.level and not line.follows_rule):
        return False
    return line.opens_block or len(above.text) > 3 * LONGEST_HEADING


def _is_title(lines: list[Line], dump: Dump) -> bool:
    """Whether a first line such as "Ranking Scientific Papers" heads one abstract, as other titles here do."""
    sample = lines[:_TRIAL_LINES]
    entries = find_entries(sample, find_title_level(sample), replace(dump, warnings=[]))
    if not entries or entries[0].lines[0].number != lines[0].number or not entries[0].title_lines:
        return False
    has_body = len(entries[0].lines) > 1 and not any(line.field == "title" for line in entries[0].lines)
    is_only_paper = len(entries) == 1 and has_body and not lines[1].opens_block
    return has_body and (is_only_paper or sum(bool(entry.title_lines) for entry in entries) > 1)


def _by_subheading(lines: list[Line], venue: Venue, title_level: int) -> list[Section]:
    """Headings that are not titles group the papers, and may give their year or decision."""
    if title_level:
        headings = [line for line in lines if 0 < line.level < title_level]
    else:
        headings = [line for line in lines if line.level and not line.field and is_title_like(line.text)]
        # Among bare abstracts, a lone "# of layers matters" is kept, with a warning.
        if len(headings) == 1 and headings[0].level == 1 and headings[0].number > 1:
            headings = [line for line in headings if _venue_under(line, NO_VENUE) != NO_VENUE]
    numbers = {line.number for line in headings}
    outer = {0: venue}
    sections: list[Section] = [(venue, [])]
    for line in lines:
        if line.level and line.number in numbers:
            outer = {level: known for level, known in outer.items() if level < line.level}
            outer[line.level] = _venue_under(line, outer[max(outer)])
            sections.append((outer[line.level], []))
        else:
            sections[-1][1].append(line)
    return [section for section in sections if section[1]]


def _venue_under(line: Line, outer: Venue) -> Venue:
    if (heading := parse_heading(line.text)) and (heading.venue.name or heading.venue.year):
        return heading.venue if heading.venue.name else heading.venue.filled_from(outer)
    year = parse_year(line.text) if len(line.text) == 4 else None
    verdict = parse_decision(line.text.lower().removesuffix("papers"))
    if not verdict.decision:
        verdict = outer
    return Venue(outer.name, year or outer.year, verdict.decision, verdict.status)
