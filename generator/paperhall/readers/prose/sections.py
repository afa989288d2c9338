"""The headings above each paper of a list, as the value of a column."""

import re
from collections.abc import Iterator, Sequence

from paperhall.model.fields import NESTING
from paperhall.readers.headings import names_subject
from paperhall.readers.prose.inline_marks import without_emphasis, without_links
from paperhall.readers.prose.labels import NOT_A_PAPER
from paperhall.readers.prose.text_fields import TextEntry
from paperhall.readers.prose.text_lines import Line
from paperhall.text.cleaning import single_spaced

_LONGEST_NAME = 200
_ORNAMENT = re.compile(
    r"!\[[^\[\]]*\]\([^()]*\)|\[[^\[\]]*\]\(#(?:top|readme|(?:table-of-)?contents?)\)|<[^<>]*>|\{#[\w-]+\}"
    r"|(?<!\w):[a-z0-9_+-]+:|[\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]|\(\d+(?: papers?)?\)$"
)
_NUMBER = re.compile(r"^(?:\d{1,2}(?:\.\d{1,2})*[.)、]\s*(?!\d)|\d{1,2}(?:\.\d{1,2})+\s|[一二三四五六七八九十]+、)")
_SEPARATORS = str.maketrans({";": ",", "；": "，", "|": "/", NESTING.strip(): "›"})


def sections_of(lines: Sequence[Line], entries: Sequence[TextEntry]) -> Iterator[str]:
    """For each entry, in the order of the text, such as "Vision > Detection". The list's own title is left out."""
    taken = {line.number for entry in entries for line in entry.lines}
    headings = [line for line in lines if line.is_heading and line.number not in taken]
    if [line for line in headings if _level_of(line) == 1] == headings[:1]:
        headings = headings[1:]
    headings.reverse()
    above: dict[int, str] = {}
    for entry in entries:
        while headings and headings[-1].number < entry.lines[0].number:
            level = _level_of(line := headings.pop())
            above = {outer: name for outer, name in above.items() if outer < level} | {level: _name_of(line)}
        yield NESTING.join(filter(None, above.values()))


def _level_of(line: Line) -> int:
    return line.level or len(line.typed) - len(line.typed.lstrip("#"))


def _name_of(line: Line) -> str:
    text = without_emphasis(without_links(_ORNAMENT.sub("", line.text[: 2 * _LONGEST_NAME]).strip("# ")))
    name = _NUMBER.sub("", single_spaced(text)).strip(" :：")[:_LONGEST_NAME]
    return name.translate(_SEPARATORS) if names_subject(name) and not NOT_A_PAPER.fullmatch(name) else ""
