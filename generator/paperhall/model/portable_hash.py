"""Shares keys out among a site's data files."""

from functools import cache


@cache
def portable_hash(key: str) -> int:
    """A script finds a key's file by the same sum."""
    value = 0
    for character in key:
        value = (value * 31 + ord(character)) % 1_000_003
    return value
