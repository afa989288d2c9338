"""Finds a raw record's values for each field, and reads the shapes that values come in."""

import ast
import json
import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import Any, TypeVar

from paperhall.parsing.links import LINK_FIELDS
from paperhall.readers.fields.field_names import WRAPPERS, FieldMatch, meanings_of, simplify
from paperhall.readers.fields.value_cleaning import clean, clean_affiliation, is_placeholder
from paperhall.readers.limits import MAX_FIELD_CHARACTERS
from paperhall.text.cleaning import single_spaced

# Where an object keeps its text, as in {"value": ...}, {"name": ...} or {"date-parts": ...}.
_TEXT_KEYS = (
    "value", "text", "#text", "display_name", "fullname", "full_name", "name", "public_name", "literal", "tag",
    "term", "keyword", "descriptor_name", "url", "URL", "href", "date-parts", "raw", "year", "rendered", "en", "$",
)  # fmt: skip
_ADDRESS_KEYS = ("url", "URL", "href", "value")
_DEEPEST_FIELD = 4
_LITERAL = re.compile(r"\[\s*['\"{\]]|\{\s*['\"]")

_Item = TypeVar("_Item")


class FieldTooLongError(Exception):
    """Holds the field's name."""


def flatten(fields: Mapping[str, Any], columns: Mapping[str, str], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Every value under its dotted name. Lists are not entered: they hold other things' titles."""
    for key, value in fields.items():
        name = prefix + key
        if not isinstance(value, dict):
            yield name, value
            continue
        is_field = bool(meanings_of(name, columns)) and (key not in WRAPPERS or bool(columns))
        if is_field:
            yield name, value
        if name.count(".") < _DEEPEST_FIELD and (columns or not is_field):
            yield from flatten(value, columns, f"{name}.")


class FieldValues:
    """One record's values by field, best name first."""

    def __init__(self, fields: Mapping[str, Any], columns: Mapping[str, str]) -> None:
        self.names: set[str] = set()
        self.entries = [(name, value, meanings_of(name, columns)) for name, value in flatten(fields, columns)]
        self._found: dict[str, list[tuple[FieldMatch, Any]]] = defaultdict(list)
        for name, value, meanings in self.entries:
            self.names.add(simplify(name.rpartition(".")[2]))
            for meaning in meanings:
                if not (meaning.is_weak and meaning.field == "title" and isinstance(value, dict)):
                    self._found[meaning.field].append((meaning, value))
        for candidates in self._found.values():
            candidates.sort(key=lambda candidate: candidate[0].rank)

    def has(self, field: str) -> bool:
        """Whether the record has a place for this field under a sure name, even an empty one."""
        return any(not meaning.is_weak for meaning, _ in self._found.get(field, ()))

    def raw(self, field: str, weak: bool = True) -> list[Any]:
        return [value for meaning, value in self._found.get(field, ()) if weak or not meaning.is_weak]

    def texts(self, field: str, weak: bool = True) -> list[str]:
        if field not in self._found:
            return []
        return [text for value in self.raw(field, weak) if value for text in texts_in(value, field)]

    def first(self, field: str) -> str:
        return next(iter(self.texts(field)), "")

    def best_rank(self, field: str, read: Callable[[Any], object] | None = None) -> int | None:
        """The rank of the best name that holds something for this field."""
        for meaning, value in self._found.get(field, ()):
            if read(value) if read else texts_in(value, field):
                return meaning.rank
        return None

    def best_list(self, field: str, read: Callable[[list[Any]], tuple[_Item, ...]]) -> tuple[_Item, ...]:
        """What `read` finds under the best name that has anything. "Author 1" and "Author 2" are one name."""
        groups = groupby(self._found.get(field, ()), lambda candidate: candidate[0].rank)
        return next(filter(None, (read([value for _, value in group]) for _, group in groups)), ())


def texts_in(value: Any, field: str) -> list[str]:
    """The strings in a value, each cleaned and on one line."""
    return [line for text in texts_of(unpack_literal(value), field) if (line := _cleaned_line(text, field))]


@lru_cache(maxsize=256)  # each value is asked for several times, and venues and decisions recur
def _cleaned_line(text: str, field: str) -> str:
    mark = "@" if field in LINK_FIELDS else ""  # in an address, the remaining "@" shows that it held a user name
    line = clean_affiliation(text) if field == "affiliations" else single_spaced(clean(text, mark))
    return "" if is_placeholder(line) else line


def texts_of(value: Any, field: str, depth: int = 0) -> list[str]:
    """The strings in a value of any shape."""
    if isinstance(value, str):
        if len(value) > MAX_FIELD_CHARACTERS:
            raise FieldTooLongError(field)
        return [value]
    if isinstance(value, bool) or value is None or depth > _DEEPEST_FIELD:
        return []
    if isinstance(value, list):
        return [text for item in value for text in texts_of(item, field, depth + 1)]
    if isinstance(value, dict):
        if field == "abstract" and (text := _from_inverted_index(value)):
            return texts_of(text, field)
        if field in LINK_FIELDS:  # as {name: PDF, url: ...}, or {pdf: ..., code: ...}
            addresses = [value[key] for key in _ADDRESS_KEYS if value.get(key)]
            return texts_of(addresses[:1] or list(value.values()), field, depth + 1)
        if field == "retraction":  # Crossref's updates
            return ["retracted"] if value.get("type") == "retraction" else []
        return texts_of(next((value[key] for key in _TEXT_KEYS if value.get(key)), None), field, depth + 1)
    if isinstance(value, float) and field == "arxiv_id":  # a spreadsheet took the id for a number
        return [f"{value:09.{5 if value >= 1501 else 4}f}"]
    return [str(value).removesuffix(".0")]


def _from_inverted_index(index: Mapping[str, Any]) -> str:
    """OpenAlex gives each word with its positions."""
    if not all(isinstance(places, list) and all(isinstance(at, int) for at in places) for places in index.values()):
        return ""
    if sum(len(word) * len(places) for word, places in index.items()) > MAX_FIELD_CHARACTERS:
        raise FieldTooLongError("abstract")
    return " ".join(word for _, word in sorted((place, word) for word, places in index.items() for place in places))


def parse_literal(value: Any) -> Any:
    """The list or object that a script wrote into a cell as JSON or Python."""
    if isinstance(value, str) and len(value) <= MAX_FIELD_CHARACTERS and _LITERAL.match(value):
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError), warnings.catch_warnings():
                warnings.simplefilter("ignore")  # Python complains of TeX's backslashes
                if isinstance(parsed := parse(value), list | dict):
                    return parsed
    return value


def unpack_literal(value: Any) -> Any:
    """Also takes the value out of {"value": ...}."""
    value = parse_literal(value)
    is_wrapped = isinstance(value, dict) and "value" in value and value.keys() <= {"value", "readers"}
    return value["value"] if is_wrapped else value


def _without_stars(keyword: str) -> str:
    """Stars mark emphasis, or a major subject in MeSH, but A* and RRT* are names."""
    is_name = re.search(r"(?:[A-Z]|\b\w)\*$", keyword) and not keyword.startswith("*")
    return keyword if is_name else keyword.strip(" .*")


def keywords_in(values: list[Any]) -> tuple[str, ...]:
    words = (_without_stars(single_spaced(word).strip(" .")) for value in values for word in _keywords_of(value))
    return tuple(dict.fromkeys(word for word in words if word and not is_placeholder(word)))


def _keywords_of(value: Any) -> list[str]:
    texts = [clean(text) for text in texts_of(unpack_literal(value), "keywords")]
    if len(texts) == 1 and not re.search(r"[;|；\n]", texts[0]):
        return re.split(r"[,，、·](?![^()]{0,60}\))", texts[0])
    return [word for text in texts for word in re.split(r"[;|；\n]", text)]
