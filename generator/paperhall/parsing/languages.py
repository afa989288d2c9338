"""Tells Chinese text from the rest."""

import re

_IDEOGRAPH = re.compile(r"[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_KANA = re.compile(r"[\u3041-\u30fa]")
_ENGLISH = re.compile(r"\b(?:the|and|with|that|this|from|for)\b", re.IGNORECASE)
_LONGEST_WITHOUT_SMALL_WORDS = 200
_MOST_CHARACTERS_A_WORD = 3.5  # in a title and its translation


def count_ideographs(text: str) -> int:
    return 0 if text.isascii() else len(_IDEOGRAPH.findall(text))


def is_chinese(text: str) -> bool:
    """Technical Chinese is full of Latin names, so a fifth of the characters is enough."""
    # Each takes three bytes, so counting bytes rules most texts out.
    return len(text.encode(errors="replace")) > 1.4 * len(text) and count_ideographs(text) > len(text) / 5


def split_two_titles(title: str) -> tuple[str, str] | None:
    """The Chinese and the English of a title written 中文(English). A bracket that glosses one term is no title."""
    if title.isascii() or not title.endswith((")", "）")):
        return None
    depth = 0
    for place in reversed(range(len(title))):
        depth += (title[place] in ")）") - (title[place] in "(（")
        if not depth:
            break
    chinese, english = title[:place].strip(), title[place + 1 : -1].strip()
    words, characters = len(re.findall("[A-Za-z]{2,}", english)), count_ideographs(chinese)
    is_whole = words >= max(3, characters / _MOST_CHARACTERS_A_WORD) and not is_chinese(english)
    return (chinese, english) if is_whole and is_chinese(chinese) and not _KANA.search(chinese) else None


def language_of(text: str) -> str:
    """As the lang attribute takes it: "zh", "en", or empty where it seems to be neither."""
    if is_chinese(text):
        return "" if _KANA.search(text) else "zh"
    is_english = _ENGLISH.search(text) or (text.isascii() and len(text) < _LONGEST_WITHOUT_SMALL_WORDS)
    return "en" if is_english else ""
