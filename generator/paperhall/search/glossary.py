"""The Chinese terms that a query may use for English ones. engine/lazy/chinese.js reads their file."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from paperhall.language.words import fold, is_unspaced, split_words
from paperhall.model import SearchIndex, Topic
from paperhall.model.strict import StrictModel
from paperhall.problems import Locate, PaperhallError, Problem
from paperhall.search.shards import file_of

VERSION = 1
_SEPARATOR = re.compile(r"[,;/、，；]")
_Texts = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value or [])]


class Glossary(StrictModel):
    version: int = VERSION
    terms: dict[str, _Texts] = Field(default_factory=dict)  # either language may come first
    ignore: _Texts = ()

    def translations(self, locate: Locate) -> dict[str, str]:
        """Each Chinese term's English, or "" for one to ignore."""
        english_of = {chinese: "" for text in self.ignore for chinese in _renderings(text)}
        problems = []
        for key, values in self.terms.items():
            english, chinese = (" ".join(values), key) if _is_chinese(key) else (key, ",".join(values))
            renderings = list(_renderings(chinese))
            if _is_chinese(english) or not split_words(english) or not all(map(_is_chinese, renderings or [""])):
                message = f"'{key}' does not pair an English term with Chinese ones."
                problems.append(Problem(locate("terms", key), message, "Write it as 'dexterous hand: 灵巧手 机械手'."))
            english_of |= dict.fromkeys(renderings, _plain_words(english))
        if problems:
            raise PaperhallError(*problems)
        return english_of


def with_glossary(index: SearchIndex, translations: dict[str, str], topics: Sequence[Topic]) -> SearchIndex:
    """A topic's Chinese name stands for its English one, unless the glossary says otherwise."""
    named = (topic for topic in topics if _is_chinese(topic.name_zh) and not _is_chinese(topic.name))
    english_of = {_spelled(topic.name_zh): _plain_words(topic.name.lower()) for topic in named} | translations
    lines = (f"{chinese}\t{english}" for chinese, english in english_of.items())
    return SearchIndex(index.files | {"glossary.txt": file_of(lines)}, index.manifest)


def _is_chinese(text: str) -> bool:
    return any(map(is_unspaced, text))


def _renderings(text: str) -> Iterator[str]:
    """Spaces separate them too, except beside a word in Latin letters, as in "KV 缓存"."""
    for part in _SEPARATOR.split(text):
        pieces = part.split()
        yield from filter(None, map(_spelled, pieces if all(map(_is_chinese, pieces)) else [part]))


def _spelled(chinese: str) -> str:
    return "".join(map(fold, split_words(chinese)))


def _plain_words(english: str) -> str:
    """Nothing in a translation may act as an operator."""
    return " ".join(re.sub(r'["“”:()]|(?<!\w)-', " ", english).split())
