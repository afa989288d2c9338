"""Many texts' words as flat integer arrays, so that each distinct word is spelled only once."""

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from itertools import count

import numpy as np

from paperhall.language.arrays import Numbers
from paperhall.language.words import HYPHENS, WORD, stem_of
from paperhall.model import Paper

BREAK = 0  # the word and form number of punctuation


class Mark(IntEnum):
    """Punctuation, weakest first."""

    NONE = 0
    HYPHEN = 1
    QUOTE = 2
    PAUSE = 3
    STOP = 4


_BREAKS = {
    **dict.fromkeys('“”"', Mark.QUOTE),
    **dict.fromkeys(",:()[]—，：、（）", Mark.PAUSE),
    **dict.fromkeys(".;!?。；！？", Mark.STOP),
}
_HYPHENS = dict.fromkeys(HYPHENS, Mark.HYPHEN)
_TOKEN = re.compile(f"({WORD.pattern}|[{re.escape(''.join(_BREAKS))}])")


@dataclass(frozen=True, slots=True)
class Tokens:
    """An array named `…_at` has an item for each position: all texts end to end, each closed by a BREAK."""

    sources: list[str]
    starts: Numbers  # text i has the positions from starts[i] up to starts[i + 1]
    words: list[str]  # by word number, as written
    forms: list[str]  # by form number: the spellings by which words are compared, such as their stems
    form_numbers: dict[str, int]
    word_at: Numbers
    form_at: Numbers
    text_at: Numbers
    character_at: Numbers  # where the word begins in its own text
    mark_at: Numbers  # a BREAK's own Mark, or the hyphen that ends a word

    def __len__(self) -> int:
        return len(self.sources)

    def respelled(self, spelling: Callable[[str], str]) -> "Tokens":
        numbers = {"": BREAK}
        forms = np.array([BREAK, *(numbers.setdefault(spelling(w), len(numbers)) for w in self.words[1:])], np.int32)
        return replace(self, forms=list(numbers), form_numbers=numbers, form_at=forms[self.word_at])

    def offsets(self, positions: Numbers) -> Numbers:
        """How many positions into its own text each one lies."""
        return positions - self.starts[self.text_at[positions]]

    def spelled(self, start: int, length: int = 1) -> str:
        """These words as their text has them, with whatever stands between them."""
        last = start + length - 1
        end = self.character_at.item(last) + len(self.words[self.word_at.item(last)])
        return self.sources[self.text_at.item(start)][self.character_at.item(start) : end]


def tokenise(texts: Iterable[str], spelling: Callable[[str], str] = stem_of) -> Tokens:
    # A chunk is a word or a break, or neither, with the characters up to the next. Chunks' lengths give the offsets.
    chunks: defaultdict[tuple[str, str], int] = defaultdict(count().__next__)

    @cache  # most of what stands between two spaces has been seen before
    def packed(piece: str) -> bytes:
        parts, numbers = _TOKEN.split(f"{piece} "), array("i")
        if parts[0]:
            numbers.append(chunks["", parts[0]])
        for place in range(1, len(parts), 2):
            numbers.append(chunks[parts[place], parts[place + 1]])
        return numbers.tobytes()

    sources, chunk_numbers, bounds = list(texts), array("i"), [0]
    for text in sources:
        chunk_numbers.frombytes(b"".join(map(packed, f"{text} .".split(" "))))
        bounds.append(len(chunk_numbers))
    chunk_at = np.frombuffer(chunk_numbers, np.intc)
    length_at = np.array([len(token) + len(rest) for token, rest in chunks], np.int32)[chunk_at]
    character_at = np.cumsum(length_at, dtype=np.int32) - length_at
    character_at -= character_at[bounds[:-1]].repeat(np.diff(bounds))

    is_token = np.array([bool(token) for token, _ in chunks], bool)[chunk_at]
    starts = bounds - np.searchsorted(np.flatnonzero(~is_token), bounds)
    chunk_at, character_at = chunk_at[is_token], character_at[is_token]
    numbers = {".": BREAK}
    words = [
        numbers.setdefault(token, len(numbers)) if token and token not in _BREAKS else BREAK for token, _ in chunks
    ]
    word_at = np.array(words, np.int32)[chunk_at]
    marks = [_BREAKS.get(token) or _HYPHENS.get(rest, Mark.NONE) for token, rest in chunks]
    mark_at = np.array(marks, np.int8)[chunk_at]
    text_at = np.arange(len(sources), dtype=np.int32).repeat(np.diff(starts))
    tokens = Tokens(sources, starts, list(numbers), [], {}, word_at, word_at, text_at, character_at, mark_at)
    return tokens.respelled(spelling)


def tokenise_papers(papers: Sequence[Paper]) -> Tokens:
    """Each paper's real title, if it has one, then its abstract."""
    return tokenise(f"{paper.title.prose}. {paper.abstract.prose}" for paper in papers)
