"""The fields of one paper, from the lines of text that belong to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from paperhall.model.fields import FIELDS
from paperhall.model.links import LINK_FIELDS
from paperhall.readers.headings import parse_heading
from paperhall.readers.labels import (
    is_only_links,
    link_fields,
    split_title_line,
    without_emphasis,
    without_links,
)
from paperhall.readers.people import looks_like_names
from paperhall.readers.text_lines import FULL_ABSTRACT, Line, ends_sentence
from paperhall.readers.value_cleaning import unwrap

_SECTIONS_OF_ABSTRACT = re.compile(
    r"background|objectives?|aims?|purpose|introduction|motivation|methods?|design|results?|findings|conclusions?|目的|背景",
    re.IGNORECASE,
)
_IGNORED = ""
_MAY_WRAP = {"unwanted", *(name for name, rule in FIELDS.items() if rule.shape in ("prose", "list"))}


@dataclass(frozen=True, slots=True)
class TextEntry:
    """The lines of one paper."""

    lines: Sequence[Line]
    title_lines: int = 0
    is_bare: bool = False  # all of it is the abstract, whatever it looks like


def fields_of(entry: TextEntry) -> dict[str, Any]:
    if entry.is_bare:
        return {"abstract": unwrap([line.typed for line in entry.lines])}
    reader = _FieldReader()
    if entry.title_lines:
        reader.take_title(unwrap([line.text for line in entry.lines[: entry.title_lines]]))
    for line in entry.lines[entry.title_lines :]:
        reader.take(line)
    return reader.finish()


class _FieldReader:
    """Gives each line to the field that is open, until a label opens another."""

    def __init__(self) -> None:
        self.fields: dict[str, Any] = {}
        self.lines: dict[str, list[str]] = {}  # by label
        self.abstract_name = "abstract"
        self.name, self.field = _IGNORED, ""
        self.open: list[str] | None = None
        self.has_abstract = False

    def take_title(self, text: str) -> None:
        self.fields |= split_title_line(text)
        if remainder := self.fields.pop("remainder", ""):
            if looks_like_names(remainder):
                self.fields["author"] = without_emphasis(remainder)
            elif len(remainder) > FULL_ABSTRACT / 3:
                self.fields["description"] = remainder
            elif heading := parse_heading(remainder.strip("()[]")):
                self.fields |= {"conf": heading.venue.name, "pub year": heading.venue.year}

    def take(self, line: Line) -> None:
        if line.label and self.is_label(line):
            self.start(
                line.label.name if line.field not in ("", "unwanted") else _IGNORED, line.field, line.label.value
            )
        elif line.level:  # what follows "### Notes" is not the abstract, unless there is none yet
            self.field, self.open = "unwanted", [] if self.has_abstract else None
        elif self.field != "abstract" and is_only_links(line.text) and self.open != []:
            self.take_links(line.text)
        elif self.open is not None and self.continues(line):
            self.open += ["\n", line.text] if line.opens_block and self.open else [line.text]
        elif not self.has_abstract and not self.take_unlabelled_detail(line):
            self.start("abstract", "abstract", line.text)
        elif self.has_abstract and self.field != "unwanted":
            self.start(self.abstract_name, "abstract", line.text)

    def start(self, name: str, field: str, value: str) -> None:
        self.name, self.field = name, field
        self.open = self.lines.setdefault(name, []) if name else []
        if self.open:
            self.open.append("\n")
        self.open += [value] if value else []
        if field == "abstract":
            self.has_abstract, self.abstract_name = True, name

    def is_label(self, line: Line) -> bool:
        """Running text has colons too, as in "Results: ..." or "Our method: ..."."""
        assert line.label
        label = line.label
        is_short = len(label.value) < FULL_ABSTRACT / 5 and not ends_sentence(label.value)
        if self.field != "abstract" or not self.open:
            may_be_wrapped = self.open == [] or (bool(self.open) and not line.opens_block and self.was_wrapped())
            is_detail = label.is_marked or (is_short and len(label.name.split()) <= 2 and not may_be_wrapped)
            return bool(label.field) or (is_detail and not _SECTIONS_OF_ABSTRACT.fullmatch(label.name))
        if not label.field or label.name.lower() in ("summary", "description"):
            return label.is_marked and is_short and not _SECTIONS_OF_ABSTRACT.fullmatch(label.name)
        if label.field in LINK_FIELDS and label.value and not is_only_links(label.value):
            return False
        is_mid_sentence = not line.opens_block and not ends_sentence(self.open[-1])
        return label.is_marked or not (is_mid_sentence and label.name[0].islower() != self.name[0].islower())

    def continues(self, line: Line) -> bool:
        if not self.open or self.field == "abstract":
            return True
        if line.opens_block or len(line.text) > FULL_ABSTRACT / 2:
            return self.field == "unwanted" and self.has_abstract
        if self.field in _MAY_WRAP:
            # With no label above it, the abstract begins where a line was ended early.
            return line.is_indented or self.was_wrapped() or line.text[0].islower()
        return False

    def was_wrapped(self) -> bool:
        last = self.open[-1] if self.open else ""
        return last.endswith((",", ";")) or (55 <= len(last) <= 100 and not ends_sentence(last) and "://" not in last)

    def take_links(self, text: str) -> None:
        for name, urls in (link_fields(text) or {"url": [text]}).items():
            self.fields.setdefault(name, []).extend(urls)

    def take_unlabelled_detail(self, line: Line) -> bool:
        """Between a title and its abstract may stand the authors and the venue."""
        if "title" not in self.fields and not self.lines:
            return False
        text = without_emphasis(line.text.removeprefix("- "))
        if (heading := parse_heading(text)) and heading.is_certain:
            self.fields["conf"] = text
        elif len(text) < 2 * FULL_ABSTRACT and "author" not in self.fields and looks_like_names(without_links(text)):
            self.start("author", "authors", text)
            self.fields["author"] = text
        else:
            return False
        return True

    def finish(self) -> dict[str, Any]:
        for name, lines in self.lines.items():
            paragraphs = "\0".join(lines).split("\0\n\0")
            text = "\n\n".join(unwrap(paragraph.split("\0")) for paragraph in paragraphs)
            if name.lower() == "title":
                self.fields |= split_title_line(text) if text else {}
            elif name.lower().startswith("author"):
                is_list = len(lines) > 1 and all(line.startswith("- ") for line in lines if line != "\n")
                self.fields[name] = without_links(without_emphasis(text.replace("- ", ";") if is_list else text))
            else:
                self.fields[name] = text if name == self.abstract_name else without_emphasis(text)
        return self.fields
