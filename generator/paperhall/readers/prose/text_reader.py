"""Plain text and Markdown: finds the shape that a dump repeats, and the venue that its headings give each paper."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from paperhall.parsing.venues import NO_VENUE, Venue, known_venue, parse_decision, parse_year
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.headings import LIST_ENDINGS, LONGEST_HEADING, parse_heading
from paperhall.readers.prose.arxiv_text import arxiv_entries
from paperhall.readers.prose.cited_lines import count_words, parse_citation
from paperhall.readers.prose.inline_marks import is_contents_link, without_emphasis, without_links
from paperhall.readers.prose.listed_papers import listed_entries
from paperhall.readers.prose.markdown_tables import table_entries
from paperhall.readers.prose.paragraphs import with_sections_joined
from paperhall.readers.prose.reference_lists import reference_entries
from paperhall.readers.prose.sections import sections_of
from paperhall.readers.prose.text_fields import TextEntry, fields_of
from paperhall.readers.prose.text_lines import (
    FULL_ABSTRACT,
    Line,
    blocks_of,
    cut_before,
    ends_sentence,
    has_label,
    is_title_like,
    read_lines,
    reads_as_abstract,
)
from paperhall.readers.prose.text_lists import find_entries, find_title_headings, find_title_level
from paperhall.readers.prose.unused_text import account_for

Section = tuple[Venue, list[Line]]

_TRIAL_LINES = 200


def read_text(text: str, dump: Dump) -> Iterator[RawRecord]:
    lines = with_sections_joined(read_lines(text, dump.settings.columns))
    found = sorted(_find_papers(lines, dump), key=lambda pair: pair[1].lines[0].number)
    entries = [entry for _, entry in found]
    papers = [fields_of(entry, dump.settings.columns) for entry in entries]
    account_for(lines, entries, papers, dump)
    for (context, entry), fields, heading in zip(found, papers, sections_of(lines, entries), strict=True):
        if fields:
            is_stated = entry.fields or (not entry.is_bare and has_label(entry.lines, "title"))
            yield RawRecord(entry.lines[0].number, fields, context, is_guessed=not is_stated, heading=heading)


def _find_papers(lines: list[Line], dump: Dump) -> list[tuple[Venue, TextEntry]]:
    if entries := arxiv_entries(lines):
        return [(NO_VENUE, entry) for entry in entries]
    if entries := reference_entries(lines, dump):
        return _under_headings(lines, entries)
    rows = list(table_entries(lines, dump))
    listed = listed_entries(lines)
    if (rows or listed is not None or any(line.cells for line in lines)) and _is_list(lines, rows + (listed or [])):
        return _under_headings(lines, rows + (listed or []))
    found = _under_headings(lines, rows)
    taken = {entry.lines[0].number for entry in rows}
    is_page = any(line.level and not line.field for line in lines)
    # Contents, and tables of other things, are left to the accounting.
    rest = [line for line in lines if line.number not in taken and not (line.cells and (is_page or rows))]
    rest = [line for line in rest if line.level or not is_contents_link(line.content)]
    for venue, section in _by_venue(rest, dump):
        title_level = find_title_level(section)
        for context, part in _by_subheading(section, venue, title_level):
            found += [(context, entry) for entry in find_entries(part, title_level, dump)]
    return _without_opening_heading(found, lines, dump)


def _is_list(lines: list[Line], entries: list[TextEntry]) -> bool:
    """Whether items, bold lines and rows are the papers, and not parts of papers that headings or paragraphs are."""
    headings = [line.number for line in lines if line.level]
    under = defaultdict(list)
    for entry in entries:
        place = bisect_right(headings, entry.lines[0].number)
        under[headings[place - 1] if place else 0].append(entry)
    below = {line.number: following for line, following in pairwise(lines)}
    titles = {
        line.number
        for line in find_title_headings(lines)
        if _outranks(line, below.get(line.number), under[line.number])
    }
    count = sum(_is_cited(entry) for number, group in under.items() if number not in titles for entry in group)
    if len(titles) >= max(1, 0.75 * count):
        return False
    taken = {line.number for entry in entries for line in entry.lines}
    others = blocks_of(line for line in lines if line.number not in taken and not line.depth and not line.cells)
    abstracts = sum(
        has_label(block, "abstract", "title") or reads_as_abstract(block, FULL_ABSTRACT / 2) for block in others
    )
    return abstracts < max(1, len(entries))


def _outranks(heading: Line, below: Line | None, entries: list[TextEntry]) -> bool:
    """Whether a heading is a paper's title, although lines under it may cite papers too."""
    title = parse_citation(heading.text, is_whole=True)
    starts = [entry.lines[0] for entry in entries if _is_cited(entry)]
    has_own_label = below and below.field not in ("", "title") and len(starts) <= 2
    is_wordy = count_words(title.title) >= 3 and len(starts) <= 1
    return title.has_paper_link or ((has_own_label or is_wordy) and below not in starts)


def _is_cited(entry: TextEntry) -> bool:
    return entry.cited is None or entry.cited.is_scholarly or any("http" in line.text for line in entry.lines)


def _under_headings(lines: list[Line], entries: list[TextEntry]) -> list[tuple[Venue, TextEntry]]:
    """Each entry with the venue, year and decision that the headings above it give."""
    starts = {entry.lines[0].number: entry for entry in entries}
    taken = {line.number for entry in entries for line in entry.lines}
    outer, found = {0: NO_VENUE}, []
    for line in lines if entries else ():
        if line.number in starts:
            found.append((outer[max(outer)], starts[line.number]))
        elif line.number not in taken and len(line.text) <= 2 * LONGEST_HEADING and not is_contents_link(line.item):
            text = without_emphasis(without_links(line.content))
            heading = parse_heading(text)
            if heading and not heading.is_certain and not known_venue(heading.venue.name.partition(" ")[0]):
                text = ""  # "Robot papers, 2016 to today" names no venue
            if line.level or (heading and heading.is_certain):
                level = line.level or (7 if line is not lines[0] else 0)
                above = {known: venue for known, venue in outer.items() if known < level} or {0: NO_VENUE}
                outer = above | {level: _venue_under(replace(line, text=text), above[max(above)])}
    return found


def _without_opening_heading(
    found: list[tuple[Venue, TextEntry]], lines: list[Line], dump: Dump
) -> list[tuple[Venue, TextEntry]]:
    """A few words above bare abstracts, on the first line of the file, name the list."""
    if len(found) < 3 or not all(entry.is_bare for _, entry in found):
        return found
    first, *rest = found[0][1].lines
    is_short = count_words(first.text) <= 8 and is_title_like(first.text) and not first.label
    if rest or first.number != lines[0].number or not is_short or not ends_sentence(found[1][1].lines[-1].text):
        return found
    hint = "If it is a heading, start it with '#'. If it is a title, write 'Title:' before it."
    dump.warn(first.number, f"{first.text!r} was read as the name of the list, not as a paper.", hint)
    return found[1:]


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
    if not place or line.level or line.text.lower().endswith(LIST_ENDINGS):
        return True
    above = lines[place - 1]
    is_value = above.field and above.is_bare_label
    if line.bullet or "http" in line.text or is_value or (above.level and not line.follows_rule):
        return False
    return line.opens_block or len(above.text) > 3 * LONGEST_HEADING


def _is_title(lines: list[Line], dump: Dump) -> bool:
    """Whether a first line such as "Ranking Scientific Papers" heads one abstract, as other titles here do."""
    sample = lines[:_TRIAL_LINES]
    entries = find_entries(sample, find_title_level(sample), replace(dump, warnings=[]))
    if not entries or entries[0].lines[0].number != lines[0].number or not entries[0].title_lines:
        return False
    has_body = len(entries[0].lines) > 1 and not has_label(entries[0].lines, "title")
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
    before, *groups = cut_before(lines, lambda line: line.level and line.number in numbers)
    outer, sections = {0: venue}, [(venue, before)]
    for heading, *body in groups:
        outer = {level: known for level, known in outer.items() if level < heading.level}
        outer[heading.level] = _venue_under(heading, outer[max(outer)])
        sections.append((outer[heading.level], body))
    return [section for section in sections if section[1]]


def _venue_under(line: Line, outer: Venue) -> Venue:
    if (heading := parse_heading(line.text)) and (heading.venue.name or heading.venue.year):
        return heading.venue if heading.venue.name else heading.venue.filled_from(outer)
    if sum(map(str.isupper, line.text)) > 2 and (name := known_venue(line.text)):  # "Science" may be a subject
        return Venue(name, outer.year)
    year = parse_year(line.text) if len(line.text) == 4 else None
    verdict = parse_decision(line.text.lower().removesuffix("papers"))
    if not verdict.decision:
        verdict = outer
    return Venue(outer.name, year or outer.year, verdict.decision, verdict.status)
