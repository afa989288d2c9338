"""Reads JSON whose shape nobody promised."""

from collections.abc import Mapping
from typing import Any

from paperhall.text.cleaning import single_spaced


def objects_in(value: Any) -> list[dict[str, Any]]:
    """A provider may leave any list out, or put anything in it."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def text_at(value: Any, *keys: str) -> str:
    """The text under these nested keys, or the first of a list of texts."""
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    value = value[0] if isinstance(value, list) and value else value
    return single_spaced(str(value)) if type(value) in (str, int) else ""
