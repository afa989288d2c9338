"""content/found-topics.jsonl: every topic ever found, so that each keeps its address."""

import json
from collections.abc import Iterable

from pydantic import BaseModel, Field, ValidationError

from paperhall.analysis.topics.found.naming import Theme
from paperhall.analysis.topics.taxonomy import SLUG
from paperhall.problems import Origin, PaperhallError, Problem, refuse_newer

VERSION = 1


class _Header(BaseModel):
    version: int


class FoundTopic(BaseModel, frozen=True):
    slug: str = Field(pattern=SLUG)
    phrase: str = Field(min_length=1)
    acronym: str = ""
    area: str = Field(default="", pattern=f"^$|{SLUG}")  # the slug of the area that this topic leads, or once led

    @property
    def theme(self) -> Theme:
        return Theme(self.phrase, self.acronym)


def decode_state(data: bytes, name: str) -> list[FoundTopic]:
    data, topics = data.removeprefix(b"\xef\xbb\xbf"), dict[str, FoundTopic]()
    lines = [(number, line) for number, line in enumerate(data.splitlines(), 1) if line.strip()]
    for number, line in lines:
        origin = Origin(name, number)
        try:
            if number > lines[0][0]:
                topic = FoundTopic.model_validate_json(line)
                topics.setdefault(topic.slug, topic)  # a git merge may repeat a line
            else:
                refuse_newer(origin, _Header.model_validate_json(line).version, VERSION)
        except ValidationError:
            hint = "Restore the file from git, or remove the line if it is left from a merge conflict."
            raise PaperhallError(Problem(origin, "This line is damaged.", hint)) from None
    return list(topics.values())


def encode_state(topics: Iterable[FoundTopic]) -> bytes:
    rows = [topic.model_dump(exclude_defaults=True) for topic in sorted(topics, key=lambda topic: topic.slug)]
    lines = [json.dumps(row, ensure_ascii=False) + "\n" for row in [{"version": VERSION}, *rows]]
    return "".join(lines).encode() if rows else b""
