"""Every paper's words as flat integer arrays, so that analysis splits and stems text only once."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from paperhall.language.stemming import stem
from paperhall.model import Paper

BREAK = 0  # the word and stem number of punctuation that no phrase crosses
_HAN = "\u3400-\u9fff"
_TOKEN = re.compile(rf"[{_HAN}]|[^\W_{_HAN}]+|[.,;:!?()\[\]—，。；：！？、（）“”\"]")


def split_words(text: str) -> list[str]:
    """Words as spelled, phrase-ending punctuation, and Chinese one character at a time. Hyphens split."""
    return _TOKEN.findall(text)


def stems_of(phrase: str) -> tuple[str, ...]:
    return tuple(stem(word.lower()) for word in split_words(phrase) if word.isalnum())


@dataclass(frozen=True, slots=True)
class Tokens:
    words: list[str]  # by word number, in the text's own case
    stems: list[str]  # by stem number
    stem_numbers: dict[str, int]
    word_at: NDArray[np.int32]  # all texts end to end, each closed by a BREAK
    stem_at: NDArray[np.int32]
    starts: NDArray[np.int64]  # text i is [starts[i], starts[i + 1])

    def __len__(self) -> int:
        return len(self.starts) - 1

    def text_at(self) -> NDArray[np.int32]:
        """The number of the text that each position belongs to."""
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.starts))


def tokenise(texts: Iterable[str]) -> Tokens:
    word_numbers: defaultdict[str, int] = defaultdict(count().__next__)

    @cache  # most of what stands between two spaces has been seen before
    def packed_numbers(piece: str) -> bytes:
        return array("i", [word_numbers[word] for word in split_words(piece)]).tobytes()

    end = packed_numbers(".")
    rows = [np.frombuffer(b"".join(map(packed_numbers, text.split())) + end, np.int32) for text in texts]
    stem_numbers = {"": BREAK}
    stem_of_word = np.array(
        [stem_numbers.setdefault(stem(w.lower()), len(stem_numbers)) if w.isalnum() else BREAK for w in word_numbers],
        np.int32,
    )
    word_at = np.concatenate(rows) if rows else np.zeros(0, np.int32)
    stem_at = stem_of_word[word_at]
    word_at[stem_at == BREAK] = BREAK
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int64)
    return Tokens(list(word_numbers), list(stem_numbers), stem_numbers, word_at, stem_at, starts)


def tokenise_papers(papers: Sequence[Paper]) -> Tokens:
    """Each paper's real title, if it has one, then its abstract."""
    return tokenise(f"{paper.title.prose}. {paper.abstract.prose}" for paper in papers)
