"""Finds the papers in text that headings, numbers, bullets or rules divide.

A mark divides papers only if most of what it encloses looks like one paper each.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from paperhall.parsing.languages import is_chinese
from paperhall.readers.dump import Dump
from paperhall.readers.headings import is_only_heading
from paperhall.readers.prose.cited_lines import count_words, parse_citation
from paperhall.readers.prose.inline_marks import is_contents_link, is_only_links
from paperhall.readers.prose.labels import NOT_A_PAPER, NUMBER, without_number
from paperhall.readers.prose.paragraphs import may_be_one_abstract
from paperhall.readers.prose.text_blocks import JOIN_OR_TITLE, MAIN_FIELDS, entries_by_blocks
from paperhall.readers.prose.text_fields import TextEntry
from paperhall.readers.prose.text_lines import (
    FULL_ABSTRACT,
    Line,
    blocks_of,
    count_title_lines,
    cut_before,
    has_label,
    is_prose,
    is_title_case,
    is_title_like,
    label_of,
    length_of,
    reads_as_abstract,
    starts_with_title,
)


def find_title_headings(lines: Sequence[Line]) -> list[Line]:
    """The Markdown headings that are papers' titles. They all have one level."""
    levels = sorted({line.level for line in lines} - {0}, reverse=True)
    return max((_titles_at(level, lines) for level in levels), key=len, default=[])


def _titles_at(level: int, lines: Sequence[Line]) -> list[Line]:
    before, *groups = cut_before(lines, lambda line: 0 < line.level <= level)
    groups = [group for group in groups if group[0].level == level and not NOT_A_PAPER.fullmatch(group[0].text)]
    titles = [group[0] for group in groups if _is_titled_paper(group, has_peers=len(groups) > 1)]
    stray = sum(map(is_prose, blocks_of(before)))
    is_labelled = len(groups) > 1 and all(has_label(group[:4], "authors") for group in groups)
    return titles if len(titles) >= len(groups) / 2 and (stray < len(titles) or is_labelled) else []


def find_title_level(lines: Sequence[Line]) -> int:
    return next((line.level for line in find_title_headings(lines)), 0)


def _is_titled_paper(group: list[Line], has_peers: bool) -> bool:
    heading, *body = group
    is_title = is_title_like(heading.text, may_end_in_stop=has_peers or heading.level > 1)
    if is_only_heading(heading.text) or not (is_title or any(line.field for line in body)):
        return False
    is_wordy = has_peers and len(heading.text.split()) >= 4
    if not body:
        return is_wordy
    if has_label(body, *MAIN_FIELDS):
        return _is_one_paper(body)
    if "http" in heading.text and parse_citation(heading.text, is_whole=True).has_paper_link:
        return True
    items = [line for line in body if not line.label and not is_only_links(line.text) and _is_item(line)]
    if body[0].level or body[0].cells or len(items) > (3 if is_wordy else 0):
        return False
    original = [line for line in body if not is_chinese(line.text)] or body
    words = count_words(heading.text)
    is_one = words > 2 and may_be_one_abstract(blocks_of(original), is_announced=has_peers or words > 4)
    return is_one or _count_paragraphs(original) <= (3 if is_wordy else 1)


def _count_paragraphs(lines: Sequence[Line]) -> int:
    long_lines = sum(len(line.text) >= FULL_ABSTRACT for line in lines)
    return max(sum(map(is_prose, blocks_of(lines))), long_lines)


def _is_one_paper(lines: Sequence[Line]) -> bool:
    labels = Counter(line.label.name for line in lines if line.label and line.field in MAIN_FIELDS)
    return max(labels.values()) == 1 if labels else _count_paragraphs(lines) <= 1


def find_entries(lines: Sequence[Line], title_level: int, dump: Dump) -> list[TextEntry]:
    if title_level:
        return _by_headings(lines, title_level, dump)
    return _by_markers(lines, dump) or _by_rules(lines, dump) or entries_by_blocks(lines, dump)


def _by_headings(lines: Sequence[Line], level: int, dump: Dump) -> list[TextEntry]:
    before, *groups = cut_before(lines, lambda line: line.level == level)
    entries = _read_preamble(before, dump)
    for heading, *body in groups:
        links_back = count_words(heading.text) < 4 and heading.text.endswith(("]", ")")) and "#" in heading.text
        is_contents = all(is_contents_link(line.content) for line in body) if body else links_back
        if is_contents or (NOT_A_PAPER.fullmatch(heading.text) and not has_label(body, "abstract", "authors")):
            continue
        title = heading.label.value if heading.label else without_number(heading.text)
        if title or not body:
            entries += _checked([replace(heading, text=title), *body], 1, dump)
        else:  # "## Paper 3"
            entries += _entries_of_group(body, heading.number, _are_titled([body]), dump)
    return entries


def _read_preamble(lines: list[Line], dump: Dump) -> list[TextEntry]:
    """Above a list stand a description or a table of contents, and sometimes bare abstracts."""
    entries = []
    for block in blocks_of(lines):
        has_abstract = any(line.label and line.label.name.lower() == "abstract" for line in block)
        if has_abstract or reads_as_abstract(block, FULL_ABSTRACT):
            entries += entries_by_blocks(block, dump)
    return entries


def _has_bullet(line: Line) -> bool:
    return line.is_bulleted and not line.is_indented


def _is_item(line: Line) -> bool:
    return _has_bullet(line) or (not line.is_indented and bool(NUMBER.match(line.typed)))


def _by_markers(lines: Sequence[Line], dump: Dump) -> list[TextEntry]:
    starts = _numbered_lines(lines) or _bulleted_lines(lines)
    before, *groups = cut_before(lines, lambda line: line.number in starts)
    is_lone_item = len(lines) == len(groups) == 1 and lines[0].item.startswith(("**", "["))
    if (len(groups) < 2 and not is_lone_item) or length_of(before) > FULL_ABSTRACT / 2:
        return []
    if sum(map(_is_one_paper, groups)) < len(groups) / 2 or (before and _count_paragraphs(groups[-1]) > 1):
        return []
    entries = _read_preamble(before, dump)
    is_titled = _are_titled(groups)
    for first, *rest in groups:
        number = None if first.is_indented else NUMBER.match(first.typed)
        text = first.typed[number.end() :] if number else first.item or first.typed
        first = replace(first, typed=text, text=text, item="", label=label_of(text, dump.settings.columns))
        group = [first, *rest] if text else rest
        entries += _entries_of_group(group, first.number, is_titled, dump) if group else []
    return entries


def _numbered_lines(lines: Sequence[Line]) -> set[int]:
    """The lines of a list whose numbers rise. An abstract may start with "1.", or count its own points."""
    has_blocks = sum(line.opens_block for line in lines) > 1
    starts: set[int] = set()
    values: list[int] = []
    for line in lines:
        found = NUMBER.match(line.typed)
        if found and (not line.is_indented or not values or line.opens_block):
            value = int(next(filter(None, found.groups())))
            is_next = not values or value == values[-1] + 1
            if (line.opens_block and (has_blocks or is_next)) or (is_next and (not has_blocks or len(line.text) > 130)):
                values.append(value)
                starts.add(line.number)
    rising = sum(one < other for one, other in pairwise(values))
    return starts if rising >= max(1, 0.7 * (len(values) - 1)) else set()


def _bulleted_lines(lines: Sequence[Line]) -> set[int]:
    items = [line for line in lines if _has_bullet(line)]
    if sum(line.field in MAIN_FIELDS for line in items) > sum(line.field == "title" for line in items):
        return set()  # the bullets are one paper's fields
    return {line.number for line in items if line.field in ("", "title")}


def _by_rules(lines: Sequence[Line], dump: Dump) -> list[TextEntry]:
    groups = [group for group in cut_before(lines, lambda line: line.follows_rule) if group]
    if len(groups) < 2 or sum(map(_is_one_paper, groups)) < len(groups) / 2:
        return []
    is_titled = _are_titled(groups)
    return [entry for group in groups for entry in _entries_of_group(group, group[0].number, is_titled, dump)]


def _are_titled(groups: list[list[Line]]) -> bool:
    return sum(starts_with_title(blocks_of(group)[0]) for group in groups) > len(groups) / 2


def _entries_of_group(lines: list[Line], first_line: int, is_titled: bool, dump: Dump) -> list[TextEntry]:
    lines = [replace(lines[0], number=first_line), *lines[1:]]
    has_labels = has_label(lines, *MAIN_FIELDS)
    if has_labels and not _is_one_paper(lines):
        return entries_by_blocks(lines, dump)
    top = blocks_of(lines)[0]
    title_lines = count_title_lines(top, expected=is_titled)
    if not is_titled and not has_labels and not is_title_case(top[0].text):
        title_lines = 0
    if not title_lines and not lines[0].field:
        is_marked_up = lines[0].text.startswith(("**", "[")) and len(lines) == 1 and len(lines[0].text) < FULL_ABSTRACT
        stands_alone = len(top) == 1 or not is_prose(top)
        title_lines = int(is_title_like(lines[0].text, may_end_in_stop=is_marked_up) and stands_alone)
    if not title_lines and not has_labels and len(top) == len(lines):
        return [TextEntry(lines, is_bare=True)]
    return _checked(lines, title_lines, dump)


def _checked(lines: list[Line], title_lines: int, dump: Dump) -> list[TextEntry]:
    """One paper, unless whole abstracts with no mark of their own follow it."""
    blocks = blocks_of(lines)
    full: list[int] = []
    for place, block in enumerate(blocks):
        first = block[0]
        if first.field == "aside" or (place and first.level):
            break
        if first.field == "abstract":
            full = []
        is_other_part = first.field != "abstract" and first.label and (first.field or first.label.is_marked)
        if length_of(block) >= FULL_ABSTRACT and not is_other_part:
            full.append(place)
    if len(full) < 2:
        return [TextEntry(lines, title_lines)]
    second = blocks[full[1]][0]
    if len(full) == 2:
        dump.warn(second.number, "This long paragraph was read as part of the abstract above.", JOIN_OR_TITLE)
        return [TextEntry(lines, title_lines)]
    dump.warn(second.number, "From here on, each paragraph was read as a paper of its own.", JOIN_OR_TITLE)
    split = lines.index(second)
    return [TextEntry(lines[:split], title_lines), *entries_by_blocks(lines[split:], dump)]
