"""The learned numbers, and the JSON file that holds them."""

import json
from dataclasses import dataclass, field
from math import isfinite

from paperhall.problems import Origin, refuse_newer

FILE_NAME = "titles.json"
FORMAT = 1


@dataclass(frozen=True, slots=True)
class Weights:
    words: dict[str, float] = field(default_factory=dict)  # a word's log odds of reaching the title
    contexts: dict[str, float] = field(default_factory=dict)  # what its place in the abstract adds to them
    phrases: dict[str, float] = field(default_factory=dict)  # what each trait of a phrase adds to its score
    well_known: frozenset[str] = frozenset()  # names that many papers use, such as "LLM"

    def to_json(self) -> bytes:
        tables = {"words": self.words, "contexts": self.contexts, "phrases": self.phrases}
        document = {"format": FORMAT, "well_known": sorted(self.well_known), **tables}
        return (json.dumps(document, ensure_ascii=False, sort_keys=True, indent=0) + "\n").encode()


def decode_weights(data: bytes, origin: Origin) -> Weights:
    document = json.loads(data)
    refuse_newer(origin, document["format"], FORMAT)
    words, contexts, phrases = (_numbers(document[table]) for table in ("words", "contexts", "phrases"))
    return Weights(words, contexts, phrases, frozenset(document["well_known"]))


def _numbers(table: dict[str, float]) -> dict[str, float]:
    if not all(isfinite(value) and abs(value) < 100 for value in table.values()):
        raise ValueError("weight out of range")
    return table
