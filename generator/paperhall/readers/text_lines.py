"""The lines of a text or Markdown dump, and what each looks like by itself."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from paperhall.readers.headings import split_glued_heading
from paperhall.readers.labels import Label, is_only_links, parse_label, without_links
from paperhall.readers.people import looks_like_names
from paperhall.readers.value_cleaning import count_ideographs, is_placeholder, unwrap

FULL_ABSTRACT = 600  # characters; a paragraph this long can be a whole abstract

_LONGEST_TITLE = 300
_RULE = re.compile(r"([-=*_~#—–─━])(?: ?\1){2,}+")
_FENCE = re.compile(r"```([\w-]*)")
_FOLDED = re.compile(r"(?:<details> ?)?<summary>(?:<\w+>)?([^<>]+)(?:</\w+>)?</summary>")
_HEADING = re.compile(r"(#{1,6})\s+(.+)")
_DECORATION = re.compile(r"<!--[^>]*-->|</?(?:details|div|p|br|hr|a)\b[^<>]*>(?:</a>)?|\[?!\[[^\]]*\]\(\S*\)")
_SENTENCE_END = re.compile(r"[.。!?！？][\"”’)）}*$]{0,2}$")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    typed: str
    text: str  # without the marks of a heading
    opens_block: bool
    follows_rule: bool = False
    is_indented: bool = False
    level: int = 0  # of a Markdown heading
    label: Label | None = None

    @property
    def field(self) -> str:
        return self.label.field if self.label else ""


def read_lines(text: str, columns: Mapping[str, str]) -> list[Line]:
    """Every line that says something. Blank lines and rules become marks on the line after them."""
    lines: list[Line] = []
    opens_block, follows_rule, is_in_citation = True, False, False
    has_paired_fences = text.count("```") % 2 == 0
    for number, raw in enumerate(_without_front_matter(text).split("\n"), 1):
        typed = raw.strip().strip("\u200b")
        if not typed or typed == ">":
            opens_block = True
        elif fence := _FENCE.fullmatch(typed):
            is_in_citation = has_paired_fences and fence[1].startswith("bib")
        elif is_in_citation or _DECORATION.fullmatch(typed):
            continue
        elif _RULE.fullmatch(typed):
            if not opens_block and typed[0] in "=-" and _can_be_underlined(lines[-1]):
                lines[-1] = replace(lines[-1], level=1 if typed[0] == "=" else 2, label=None)
            else:
                follows_rule = True
            opens_block = True
        else:
            if folded := _FOLDED.fullmatch(typed):
                typed = f"**{folded[1]}**"
            typed, glued = split_glued_heading(typed)
            line = Line(number, typed, typed, opens_block, follows_rule, raw[:2] == "  " or raw[0] == "\t")
            is_wrapped = typed[:2] == "# " and not opens_block and _was_wrapped(lines[-1])
            lines.append(line if is_wrapped else classified(line, typed, columns))
            if glued:
                lines.append(classified(Line(number, glued, glued, opens_block=True), glued, columns))
            opens_block = follows_rule = False
    return lines


def classified(line: Line, typed: str, columns: Mapping[str, str]) -> Line:
    """The line with this text, and with the heading level or label that the text shows."""
    text, level = typed.removeprefix("> "), 0
    if (heading := _HEADING.match(typed)) and len(typed) <= FULL_ABSTRACT:
        text, level = heading[2].rstrip("# ") if heading[2].endswith(" #") else heading[2], len(heading[1])
    label = parse_label(text, columns, is_heading=bool(level))
    if label and label.field == "title" and label.value and not _fits_title(label.value):
        label = None
    if label and level and label.value:  # "## Code: A Study" is a title
        label = label if label.field == "title" else None
    elif label and level:
        level = 0
    return Line(line.number, typed, text, line.opens_block, line.follows_rule, line.is_indented, level, label)


def _without_front_matter(text: str) -> str:
    front = re.match(r"---\n(?:[a-z_]+:.{0,200}\n|[ -] .{0,200}\n){1,30}---\n", text)
    return (
        "\n" * front[0].count("\n") + text[front.end() :]
        if front and not re.search("abstract:|authors:", front[0])
        else text
    )


def _was_wrapped(line: Line) -> bool:
    return 55 <= len(line.text) <= 130 and not line.level and not ends_sentence(line.text) and "://" not in line.text


def _can_be_underlined(line: Line) -> bool:
    return line.opens_block and not line.field and not line.follows_rule and is_title_like(line.text)


def size(text: str) -> int:
    """Length in Latin letters. A Chinese character says about as much as three."""
    return len(text) + 2 * count_ideographs(text)


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-3:]) is not None


def _fits_title(text: str) -> bool:
    if size(text) > _LONGEST_TITLE or "。" in text[:-1] or " Abstract:" in text:
        return False
    sentence_ends = len(re.findall(r"[a-z]{3}\.(?: [A-Z]|$)", text))
    return len(text) <= 100 or sentence_ends <= 1


def is_title_like(text: str, may_end_in_stop: bool = False) -> bool:
    if len(text) > 4 * _LONGEST_TITLE or is_only_links(text):
        return False
    text = without_links(text).strip("*_ ")
    if not _fits_title(text) or is_placeholder(text) or not re.search(r"\w", text):
        return False
    return not text.endswith((",", ";", "，", "；")) and (may_end_in_stop or not text.endswith((".", "。")))


def is_title_case(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 3]
    return len(words) >= 2 and sum(not word.islower() for word in words) >= 0.7 * len(words)


def count_title_lines(block: Sequence[Line], expected: bool = False) -> int:
    """How many lines at the top of a block are a title that has no label."""
    if len(block) < 2 or block[0].field or len(block[0].text) > 4 * _LONGEST_TITLE:
        return 0
    width = max(len(line.text) for line in block[1:])
    if len(block) > 3 and len(block[0].text) > width + (0 if expected else 8) and is_title_like(block[0].text):
        return int(not _starts_in_lower_case(block[1].text))  # only the abstract was wrapped
    width = max(width, len(block[0].text))
    for count, following in enumerate(block[1:4], 1):
        title = unwrap([line.text for line in block[:count]])
        is_announced = following.field in ("authors", "abstract")
        # The first sentence of an abstract can stand on its own line too.
        may_end_in_stop = expected or is_announced or (len(block) == 2 and len(following.text) > 2.5 * len(title))
        if not is_title_like(title, may_end_in_stop):
            break
        next_word = 1 if count_ideographs(following.text[0]) else min(25, len(following.text.split()[0]))
        if is_announced or len(block[count - 1].text) + next_word + 3 < width:
            if is_announced or not _starts_in_lower_case(following.text):
                return count
            break
    # A title that fills its line looks like wrapped text, so it needs the word of the other blocks.
    return int(expected and is_title_like(block[0].text) and block[1].text[0].isupper())


def starts_with_title(block: Sequence[Line]) -> bool:
    return len(block) > 1 and count_title_lines(block, expected=is_title_case(block[0].text)) > 0


def _starts_in_lower_case(text: str) -> bool:
    return re.match(r"[a-z]+(?:[ ,.;]|$)", text) is not None


def blocks_of(lines: Iterable[Line]) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in lines:
        if line.opens_block or not blocks:
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def is_prose(block: Sequence[Line]) -> bool:
    """Whether a block has running text before any label."""
    texts = []
    for line in block:
        if line.field or (line.label and line.label.is_marked and len(line.text) < _LONGEST_TITLE):
            break
        texts.append("" if is_only_links(line.text) else line.text)
    text = " ".join(texts).strip()
    return bool(text) and not is_title_like(text) and not (len(text) < FULL_ABSTRACT and looks_like_names(text))
