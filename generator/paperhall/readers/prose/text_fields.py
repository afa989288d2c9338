"""The fields of one paper, from the lines of text that belong to it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from paperhall.model.fields import FIELDS
from paperhall.parsing.bylines import looks_like_names
from paperhall.parsing.languages import is_chinese
from paperhall.parsing.links import LINK_FIELDS
from paperhall.readers.fields.field_names import sure_fields
from paperhall.readers.fields.value_cleaning import unwrap
from paperhall.readers.headings import stated_venue
from paperhall.readers.prose.cited_lines import NOTES, Citation, is_running_text, parse_citation, parse_details
from paperhall.readers.prose.inline_marks import (
    is_contents_link,
    is_only_links,
    link_fields,
    link_name,
    spans_of,
    without_emphasis,
    without_links,
)
from paperhall.readers.prose.labels import VAGUE_ABSTRACT_LABELS, Label, parse_label
from paperhall.readers.prose.paragraphs import SECTION
from paperhall.readers.prose.text_lines import FULL_ABSTRACT, SHORTEST_ABSTRACT, Line, blocks_of, ends_sentence, text_of

_CHINESE_NAMES = {"title": "中文标题", "abstract": "中文摘要"}
_MAY_WRAP = {"aside", *(name for name, rule in FIELDS.items() if rule.shape in ("prose", "list", "names"))}


@dataclass(frozen=True, slots=True)
class TextEntry:
    """The lines of one paper."""

    lines: Sequence[Line]
    title_lines: int = 0
    is_bare: bool = False  # all of it is the abstract, whatever it looks like
    cited: Citation | None = None  # its title lines, if they were taken apart already
    fields: Mapping[str, Any] | None = None  # if they are known already; empty for lines that are no paper


def fields_of(entry: TextEntry, columns: Mapping[str, str]) -> Mapping[str, Any]:
    if entry.fields is not None:
        return entry.fields
    if entry.is_bare:
        return {"abstract": "\n\n".join(unwrap([line.typed for line in block]) for block in blocks_of(entry.lines))}
    lines = [part for line in entry.lines[entry.title_lines :] for part in _parts_of(line, columns)]
    reader = _FieldReader(lines, is_listed=entry.cited is not None)
    if entry.title_lines:
        reader.take_title(entry.cited or parse_citation(text_of(entry.lines[: entry.title_lines]), is_whole=True))
    for line in lines:
        reader.take(line)
    return separate_chinese(reader.finish())


def add_fields(fields: dict[str, Any], more: Mapping[str, Any]) -> None:
    """Lists grow; of other values the first that is filled stays."""
    for name, value in more.items():
        if isinstance(value, list) and isinstance(known := fields.get(name), list | str):
            fields[name] = [*(known if isinstance(known, list) else [known]), *value]
        elif not fields.get(name):
            fields[name] = value


def separate_chinese(fields: dict[str, Any]) -> dict[str, Any]:
    """Beside a title or an abstract in another language, a Chinese one is a translation, whatever its label."""
    for field, chinese_name in _CHINESE_NAMES.items():
        names = [name for name in fields if name != chinese_name and field in sure_fields(name, {})]
        paragraphs = {name: text.split("\n\n") for name in names if isinstance(text := fields[name], str) and text}
        chinese = [text for texts in paragraphs.values() for text in texts if is_chinese(text)]
        others = [text for texts in paragraphs.values() for text in texts if not is_chinese(text)]
        has_original = any(len(text.split()) > (10 if field == "abstract" else 1) for text in others)
        if chinese and has_original and chinese_name not in fields:
            for name, texts in paragraphs.items():
                fields[name] = "\n\n".join(text for text in texts if not is_chinese(text))
            fields[chinese_name] = "\n\n".join(chinese)
    return fields


def _parts_of(line: Line, columns: Mapping[str, str]) -> list[Line]:
    """A line such as "[PDF](...) | **Categories:** cs.AI" as one line for each part."""
    texts = [text.strip() for text in re.split(r" \| |｜", line.text)]
    if len(texts) == 1 or not all(texts):
        return [line]
    parts = [replace(line, text=text, item="", label=parse_label(text, columns)) for text in texts]
    are_apart = ((part.label and (part.label.is_marked or part.field)) or is_only_links(part.text) for part in parts)
    return parts if all(are_apart) else [line]


class _FieldReader:
    """Gives each line to the field that is open, until a label opens another."""

    def __init__(self, lines: Sequence[Line], is_listed: bool) -> None:
        self.fields: dict[str, Any] = {}
        self.lines: dict[str, list[str]] = {}  # by label
        self.abstract_name = "abstract"
        self.name, self.field = "", ""
        self.open: list[str] | None = None
        self.has_abstract = False
        self.is_listed = is_listed  # then a few words under the title are a remark
        # Where a label will announce the abstract, nothing above that label is part of it.
        self.awaits_abstract = any(
            line.label and line.field == "abstract" and line.label.name.lower() not in VAGUE_ABSTRACT_LABELS
            for line in lines
        )

    def take_title(self, cited: Citation) -> None:
        if (earlier := self.fields.get("title")) and is_chinese(earlier) != is_chinese(cited.title):
            self.fields["item title"] = earlier
        self.fields["title"] = cited.title
        add_fields(self.fields, cited.fields)

    def take(self, line: Line) -> None:
        if line.label and self.is_label(line.label, line):
            self.start(line.label.name, line.field, line.label.value)
        elif line.level and self.has_abstract:  # what follows "### Notes" is not the abstract
            self.start(line.text, "aside", "")
        elif line.level:
            self.field, self.open = "aside", None
        elif is_contents_link(line.content):
            return
        elif self.open != [] and self.is_links(line):
            add_fields(self.fields, link_fields(spans_of(line.text)))
        elif self.open is not None and self.continues(line):
            self.open += ["\n", line.text] if line.opens_block and self.open else [line.text]
        elif self.has_abstract and not self.awaits_abstract:
            self.start(*((NOTES, "aside") if self.field == "aside" else (self.abstract_name, "abstract")), line.text)
        elif not self.take_unlabelled_detail(line):
            text = line.content if self.is_listed and line.depth > 1 else line.text
            self.start(*((NOTES, "") if self.awaits_abstract else ("abstract", "abstract")), text)

    def is_links(self, line: Line) -> bool:
        """A bare address at the end of an abstract is part of it."""
        stands_apart = (line.opens_block or bool(line.bullet) or self.is_listed) and "](" in line.text
        return (self.field != "abstract" or stands_apart) and is_only_links(line.text)

    def start(self, name: str, field: str, value: str) -> None:
        self.name, self.field = name, field
        self.open = self.lines.setdefault(name, [])
        if self.open:
            self.open.append("\n")
        self.open += [value] if value else []
        if field == "abstract":
            self.has_abstract, self.abstract_name = True, name
            self.awaits_abstract &= name.lower() in VAGUE_ABSTRACT_LABELS

    def is_label(self, label: Label, line: Line) -> bool:
        """Running text has colons too, as in "Results: ..." or "Our method: ..."."""
        is_short = len(label.value) < FULL_ABSTRACT / 5 and not ends_sentence(label.value)
        is_section = not self.awaits_abstract and bool(SECTION.fullmatch(label.name))
        if self.field != "abstract" or not self.open:
            may_be_wrapped = self.open == [] or (bool(self.open) and not line.opens_block and self.was_wrapped())
            is_brief = (is_short or self.awaits_abstract) and len(label.name.split()) <= 2
            return bool(label.field) or ((label.is_marked or (is_brief and not may_be_wrapped)) and not is_section)
        if not label.field or label.name.lower() in VAGUE_ABSTRACT_LABELS:
            is_other_language = is_chinese(label.value) and not is_chinese(self.open[0])
            return is_other_language or (label.is_marked and is_short and not is_section)
        if label.field in LINK_FIELDS and label.value and not is_only_links(label.value):
            return False
        is_mid_sentence = not line.opens_block and not ends_sentence(self.open[-1])
        return label.is_marked or not (is_mid_sentence and label.name[0].islower() != self.name[0].islower())

    def continues(self, line: Line) -> bool:
        if not self.open or self.field == "abstract":
            return True
        if line.opens_block or len(line.text) > FULL_ABSTRACT / 2:
            return self.field == "aside" and (self.has_abstract or self.awaits_abstract)
        if self.field == "authors" and any(span.is_tag for span in spans_of(line.text)):
            return False
        if self.open[-1].endswith(":") or (self.field == "aside" and self.has_abstract and not line.bullet):
            return True
        if self.field in _MAY_WRAP:
            # With no label above it, the abstract begins where a line was ended early.
            is_next_item = bool(line.bullet) and not self.open[-1].startswith(line.bullet)
            return (line.is_indented and not is_next_item) or self.was_wrapped() or line.text[0].islower()
        return False

    def was_wrapped(self) -> bool:
        last = self.open[-1] if self.open else ""
        return last.endswith((",", ";")) or (55 <= len(last) <= 100 and not ends_sentence(last) and "://" not in last)

    def take_unlabelled_detail(self, line: Line) -> bool:
        """Between a title and its abstract may stand the authors, the venue and links."""
        if ("title" not in self.fields and not self.lines) or is_running_text(line.text):
            return False
        text = without_emphasis(line.content)
        names = re.sub(r"<sup>[^<]*</sup>", "", without_links(text))
        details = parse_details(line.content)
        most_words = 20 if self.is_listed and "author" in details else 8
        is_wordy = "description" in details or len(" ".join(details.get(NOTES, ())).split()) > most_words
        is_sentence = NOTES in details and ends_sentence(text) and not self.is_listed and "doi" not in details
        if "http" not in text and stated_venue(text):
            self.fields["conf"] = text
        elif details.keys() <= {"author", NOTES, "description"} and not self.has_authors() and looks_like_names(names):
            self.start("author", "authors", names.removesuffix(".") if names[-3:-1].islower() else names)
        elif details.keys() - {NOTES} and not is_wordy and not is_sentence:
            if "author" in details and self.has_authors():
                details[NOTES] = [details.pop("author"), *details.get(NOTES, ())]
            add_fields(self.fields, details)
            self.field, self.open = "", None
        elif text != line.content and len(text) < SHORTEST_ABSTRACT * 2 and not ends_sentence(text):
            # Set in bold, italics or code, it is a translated title, a place or a tag.
            is_translation = is_chinese(text) != is_chinese(self.fields.get("title", text)) and len(self.lines) == 0
            add_fields(self.fields, {"item title": text} if is_translation else {NOTES: [text]})
        else:
            return False
        return True

    def is_remark(self, text: str) -> bool:
        return self.is_listed and len(text) < 2 * SHORTEST_ABSTRACT and not ends_sentence(text)

    def has_authors(self) -> bool:
        return "author" in self.fields or "author" in self.lines

    def finish(self) -> dict[str, Any]:
        for name, lines in self.lines.items():
            paragraphs = "\0".join(lines).split("\0\n\0")
            text = "\n\n".join(unwrap(paragraph.split("\0")) for paragraph in paragraphs)
            meanings = sure_fields(name, {})
            if name.lower() == "title" and text:
                self.take_title(parse_citation(text, is_whole=True))
            elif "authors" in meanings:
                is_list = len(lines) > 1 and all(line.startswith("- ") for line in lines if line != "\n")
                self.fields[name] = without_emphasis(without_links(text.replace("- ", ";") if is_list else text))
            elif name == NOTES or (name == "abstract" and self.is_remark(text)):
                add_fields(self.fields, {NOTES: [text]})
            elif not meanings and link_name(name) not in ("", "other links") and is_only_links(text):
                add_fields(self.fields, link_fields(spans_of(text), link_name(name)))
            elif isinstance(self.fields.get(name), list):
                self.fields[name].append(text)
            elif text or name.lower() != "title":
                self.fields[name] = text if name == self.abstract_name else without_emphasis(text)
        return self.fields
