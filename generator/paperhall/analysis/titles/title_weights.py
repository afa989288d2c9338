"""The learned numbers, and the JSON file that holds them."""

import json
from dataclasses import dataclass, field
from math import isfinite

from paperhall.language.words import form_of
from paperhall.problems import Origin, refuse_newer

FILE_NAME = "titles.json"
FORMAT = 2


@dataclass(frozen=True, slots=True)
class TitleWeights:
    words: dict[str, float] = field(default_factory=dict)  # a word's log odds of reaching the title
    contexts: dict[str, float] = field(default_factory=dict)  # what its place in the abstract adds to them
    phrases: dict[str, float] = field(default_factory=dict)  # what each trait of a phrase adds to its score
    well_known: frozenset[str] = frozenset()  # names that many papers use, such as "LLM"

    def to_json(self) -> bytes:
        tables = {"words": self.words, "contexts": self.contexts, "phrases": self.phrases}
        document = {"format": FORMAT, "well_known": sorted(self.well_known), **tables}
        return (json.dumps(document, ensure_ascii=False, sort_keys=True, indent=0) + "\n").encode()


def decode_weights(data: bytes, origin: Origin) -> TitleWeights:
    document = json.loads(data)
    refuse_newer(origin, document["format"], FORMAT)
    words, contexts, phrases = (_numbers(document[table]) for table in ("words", "contexts", "phrases"))
    if document["format"] == 1:
        words = _respelled(words)
    return TitleWeights(words, contexts, phrases, frozenset(document["well_known"]))


def _respelled(words: dict[str, float]) -> dict[str, float]:
    """Format 1 cut any final "s", so its "proces" stood for "process". A word that is spelled as now keeps its own."""
    respelled = {form_of(word + ending): value for ending in ("s", "") for word, value in words.items()}
    return respelled | {word: value for word, value in words.items() if form_of(word) == word}


def _numbers(table: dict[str, float]) -> dict[str, float]:
    if not all(isfinite(value) and abs(value) < 100 for value in table.values()):
        raise ValueError("weight out of range")
    return table
