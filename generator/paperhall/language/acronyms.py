"""Acronyms, and the words that a text defines them with: "Long Form (LF)", "LF (Long Form)", "(Long Form, LF)"."""

import re
from collections.abc import Iterator
from functools import lru_cache

from paperhall.language.stop_words import ENGLISH_FUNCTION_WORDS
from paperhall.language.words import WORD, Phrase, fold

_ACRONYM = r"(?=[a-z0-9]*[A-Z][a-z0-9]*[A-Z])[A-Za-z0-9]{2,8}"
_BRACKET = re.compile(r"[(（]([^()（）,;，；]{2,160})[)）,;，；]")
_WHOLE_ACRONYM = re.compile(_ACRONYM)
_ACRONYM_BEFORE = re.compile(rf"(?<![A-Za-z0-9])({_ACRONYM}) ?\Z")
_ACRONYM_AFTER = re.compile(rf"(?<=[,，]) ?({_ACRONYM})[)）]")
_CLAUSE_END = re.compile(r"[.;:!?] |[()\[\]—，。；：（）]")
_DIGITS = {"one": "1", "to": "2", "two": "2", "three": "3", "for": "4", "four": "4"}
_LONGEST_ACRONYM = 24  # characters; a coined name may be this long
_REACH = 20  # characters of a long form for each of its acronym's
_MOST_SILENT_WORDS = 2


def is_acronym(word: str) -> bool:
    """Short, with two capitals or more: GCN, LLMs, LoRA, T2I, 3DGS."""
    return _WHOLE_ACRONYM.fullmatch(word) is not None


def definitions(text: str) -> Iterator[tuple[str, str]]:
    """Each acronym that the text defines, without a plural s, and its long form."""
    for bracket in _BRACKET.finditer(text):
        start = bracket.start()
        if is_acronym(short := bracket[1]):
            start += 1
        elif after := _ACRONYM_AFTER.match(text, bracket.end()):
            short, start = after[1], after.start(1)
        elif before := _ACRONYM_BEFORE.search(text, max(start - 9, 0), start):
            short, start = before[1], before.start()
        else:
            continue
        if long := long_form_at(text, short, start):
            yield short.removesuffix("s"), long


def long_form_at(text: str, short: str, start: int) -> str:
    """The words that define `short` where it stands at `start`, or ""."""
    is_bracketed = start and (bracket := _BRACKET.match(text, start - 1)) and bracket[1] == short
    if is_bracketed or _ACRONYM_AFTER.match(text, start - (text[start - 1 : start] == " ")):
        return long_form_ending(text[max(start - _REACH * len(short), 0) : start - 1], short)
    end = start + len(short)
    bracket = _BRACKET.match(text, end + text.startswith(" ", end))
    return bracket[1] if bracket and long_form_ending(bracket[1], short) == bracket[1] else ""


def long_form_ending(text: str, short: str) -> str:
    """The words at the end of `text` that `short` stands for, or "". The best fit of initials wins, then the fewest."""
    letters = "".join(filter(str.isalnum, fold(short.removesuffix("s"))))
    if not 2 <= len(letters) <= _LONGEST_ACRONYM:
        return ""
    clause, words = _CLAUSE_END.split(text[-_REACH * len(short) :])[-1], Phrase()
    found = list(WORD.finditer(clause))
    best, long = 0, ""
    for first in reversed(found):
        words = (fold(first[0]), *words)
        if letters[0] in _initials(words[0]) and (fit := _fit(letters, words)) > best:
            ending = clause[first.start() : found[-1].end()]
            if ending.partition(" ")[0] not in ENGLISH_FUNCTION_WORDS:  # "in-context" may open one, and "in" may not
                best, long = fit, ending
        if best == len(letters):
            break
    return long


def _initials(word: str) -> str:
    return word[0] + _DIGITS.get(word, "")


@lru_cache(maxsize=10_000)
def _fit(letters: str, words: Phrase) -> int:
    """The words that give their initial, less those that are silent; 0 unless they hold all the letters in order."""
    remaining = iter(joined := "".join(words))
    if letters in (words[0], words[-1]) or len(joined) <= len(letters) + 2:
        return 0
    if not all(letter in remaining for letter in letters if letter.isalpha()):
        return 0
    giving = silent = 0
    for word in words:
        if places := [place for initial in _initials(word) if (place := letters.find(initial)) >= 0]:
            giving, letters = giving + 1, letters[min(places) + 1 :]
        elif word not in ENGLISH_FUNCTION_WORDS:
            silent += 1
    return giving - silent if silent <= _MOST_SILENT_WORDS else 0
