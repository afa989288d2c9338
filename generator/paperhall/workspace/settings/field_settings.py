"""The curator's own columns, under extra.paperhall.fields in mkdocs.yml."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal
from unicodedata import normalize

from pydantic import BeforeValidator, Field, model_validator

from paperhall.model.events import EVENT_NAMES
from paperhall.model.fields import COLUMN_FIELDS, FIELDS, IMPRINT_FIELDS, OwnValue
from paperhall.model.strict import StrictModel
from paperhall.parsing.links import address_in
from paperhall.workspace.settings.yaml_files import as_list

Look = Literal["topic", "filter", "badge", "text", "link", "image", "number"]

# A field's name is also a parameter of the search page's address and an operator of its queries.
_SEARCH_WORDS = """
    q sort page not all area topic dump added new author name keyword affiliation award
    session id relevance typing exact
"""
_NUMBER = re.compile(r"[-+]?(?:\d{1,15}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d\d?)?")
TAKEN_NAMES = frozenset({*FIELDS, *(COLUMN_FIELDS.keys() - EVENT_NAMES.keys()), *_SEARCH_WORDS.split()})
TAKEN_NAMES -= set(IMPRINT_FIELDS)  # curators had fields of these names before Paperhall did


class OwnField(StrictModel):
    # Several, where dumps differ. Without any, the column is called as the field is.
    column: Annotated[tuple[str, ...], BeforeValidator(as_list)] = ()
    look: Annotated[Look, BeforeValidator(lambda value: str(value).lower())] = Field("text", alias="as")
    label: str = ""

    @model_validator(mode="before")
    @classmethod
    def _read_short_form(cls, value: Any) -> Any:
        return {"as": value} if isinstance(value, str) else value

    def label_for(self, name: str) -> str:
        column = name if self.column in ((), ("heading",)) else self.column[0]
        words = (column if " " in column else column.rpartition(".")[2] or column).replace("_", " ").rstrip("?？")
        return self.label or words[:1].upper() + words[1:]

    @property
    def wanted(self) -> str:
        return "a number" if self.look == "number" else "a web address or the name of a file"

    def value_of(self, text: str) -> OwnValue | None:
        """None if a number or an address is wanted and this is none."""
        if self.look in ("link", "image"):
            return address_in(text)
        return parse_number(text) if self.look == "number" else text


def topic_labels(fields: Mapping[str, OwnField]) -> dict[str, str]:
    """By name, the fields whose values are topics."""
    return {name: own.label_for(name) for name, own in fields.items() if own.look == "topic"}


def parse_number(text: str) -> int | float | None:
    """Also as spreadsheets write them: 1,234.5, 1 234, 7,5 or 45%."""
    text = re.sub(r"\s|%$", "", normalize("NFKC", text)).replace("\u2212", "-")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?", text):
        text = text.replace(",", "")
    elif re.fullmatch(r"[-+]?[1-9]\d{0,2}(?:\.\d{3})+,\d+", text):
        text = text.replace(".", "")
    if not _NUMBER.fullmatch(text := text.replace(",", ".")):
        return None
    return int(number) if (number := float(text)).is_integer() else number


def check_field_names(fields: dict[str, OwnField]) -> dict[str, OwnField]:
    for name in fields:
        if not re.fullmatch(r"[^\W\d_]\w{0,39}", name) or name != name.lower():
            raise ValueError(f"Name a field with one word in lower case, such as poster_size, and not '{name}'")
        if name in TAKEN_NAMES:
            raise ValueError(f"Paperhall uses the name '{name}' itself. Choose another, such as our_{name}")
    return fields
