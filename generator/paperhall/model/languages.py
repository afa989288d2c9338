"""Tells Chinese text from the rest."""

import re

_IDEOGRAPH = re.compile(r"[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")


def count_ideographs(text: str) -> int:
    return 0 if text.isascii() else len(_IDEOGRAPH.findall(text))


def is_chinese(text: str) -> bool:
    """Technical Chinese is full of Latin names, so a fifth of the characters is enough."""
    return count_ideographs(text) > len(text) / 5
