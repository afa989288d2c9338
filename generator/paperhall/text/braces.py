"""Pairs up braces."""

import re

_BRACE = re.compile(r"\\.|\{|\}", re.DOTALL)  # the regex engine skips ahead only if each branch begins with a literal


def pair_braces(source: str) -> dict[int, int]:
    """For each opening brace that is closed, where. Escaped braces do not count."""
    closers = {}
    opened = []
    if "{" in source:
        for match in _BRACE.finditer(source):
            if match[0] == "{":
                opened.append(match.start())
            elif match[0] == "}" and opened:
                closers[opened.pop()] = match.start()
    return closers
