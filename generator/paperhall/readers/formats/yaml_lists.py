"""YAML lists, as personal and lab sites keep them. They are rewritten as JSON, line for line, and read as that."""

import json
import re
from dataclasses import dataclass, field

import yaml

from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.formats.json_files import read_json
from paperhall.readers.limits import MAX_NESTING, MEGABYTE

YAML_SUFFIXES = (".yml", ".yaml")

_START = re.compile(r"(?:[ \t]*(?:#.*)?\n)*+ *(?:---|%YAML|-\s|[^\s,;|@][^\n,;|]*:\s)")
_PAPER_PAGE = re.compile(r"---\n(?:(?!---).*\n)*?abstract:.*\n(?:.*\n)*?(?=---)")
_MOST_GROWTH = 10  # aliases of aliases would grow without bound


def is_yaml(text: str, dump: Dump) -> bool:
    """Labelled text looks the same, so the name must say it too, unless it is the front matter of one paper's page."""
    return bool(_START.match(text) if dump.suffix in YAML_SUFFIXES else _front_matter(text))


def _front_matter(text: str) -> str:
    return page[0] if text.count("\nabstract:") == 1 and (page := _PAPER_PAGE.match(text)) else ""


def read_yaml_list(text: str, dump: Dump) -> list[RawRecord]:
    if dump.suffix not in YAML_SUFFIXES and (front := _front_matter(text)):
        if text[len(front) :].strip("-\n "):
            dump.passed_over.add("the text under the front matter")
        text = front
    writer = _JsonWriter(dump, room=MEGABYTE + _MOST_GROWTH * len(text))
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            writer.take(event)
    except yaml.YAMLError as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", "it has a control character")
        hint = "Check the indentation, and put quotes around text that holds a colon."
        raise dump.error(mark.line + 1 if mark else 0, f"This is not valid YAML: {cause}.", hint) from None
    return read_json("".join(writer.pieces), dump, "YAML")


@dataclass(slots=True)
class _Container:
    is_mapping: bool
    anchor: str | None
    start: int  # among the pieces
    members: int = 0  # keys and values alike
    keys: set[str] = field(default_factory=set)


class _JsonWriter:
    """Every value stays text: as a number, the arXiv id 2001.01230 would lose its zero."""

    def __init__(self, dump: Dump, room: int) -> None:
        self.dump, self.room = dump, room
        self.pieces: list[str] = []
        self.open: list[_Container] = []
        self.anchors: dict[str, str] = {}
        self.line = 1

    def take(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            closed = self.open.pop()
            self.pieces.append("}" if closed.is_mapping else "]")
            if closed.anchor:
                self.anchors[closed.anchor] = self.counted("".join(self.pieces[closed.start :]).replace("\n", ""))
        elif isinstance(event, yaml.NodeEvent):
            is_key = self.separate(event)
            if isinstance(event, yaml.ScalarEvent):
                is_null = not is_key and not event.style and event.value in ("", "~", "null")
                self.pieces.append(json.dumps(None if is_null else event.value, ensure_ascii=False))
                if event.anchor:
                    self.anchors[event.anchor] = self.pieces[-1]
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in self.anchors:
                    raise self.dump.error(self.line, f"*{event.anchor} names no anchor.", "Put the text in quotes.")
                self.pieces.append(self.counted(self.anchors[event.anchor]))
            elif len(self.open) >= MAX_NESTING:
                raise self.dump.too_deep(self.line)
            else:
                self.open.append(_Container(isinstance(event, yaml.MappingStartEvent), event.anchor, len(self.pieces)))
                self.pieces.append("{" if self.open[-1].is_mapping else "[")
            if is_key:
                self.check_key(self.pieces[-1])

    def separate(self, event: yaml.Event) -> bool:
        """Write what comes before a key or value, and tell whether it is a key."""
        line = event.start_mark.line + 1 if event.start_mark else self.line
        self.pieces.append("\n" * (line - self.line))
        self.line = max(line, self.line)
        if not self.open:
            return False
        parent = self.open[-1]
        is_key = parent.is_mapping and parent.members % 2 == 0
        if parent.members:
            self.pieces.append(":" if parent.is_mapping and not is_key else ",")
        parent.members += 1
        return is_key

    def check_key(self, key: str) -> None:
        if not key.startswith('"'):
            raise self.dump.error(self.line, "This key is not text.", "Put text that starts with { or [ in quotes.")
        if key in self.open[-1].keys:
            raise self.dump.error(self.line, f"{key} appears twice in one entry.", "Start each paper with '- '.")
        self.open[-1].keys.add(key)

    def counted(self, text: str) -> str:
        self.room -= len(text)
        if self.room < 0:
            raise self.dump.error(self.line, "These aliases repeat too much text.", "Write the papers out in full.")
        return text
