"""What a curator can say about one dump, under extra.paperhall.dumps in mkdocs.yml."""

from typing import Annotated

from pydantic import AfterValidator, Field

from paperhall.model.fields import COLUMN_FIELDS
from paperhall.model.strict import StrictModel
from paperhall.problems import did_you_mean


def _check_encoding(name: str) -> str:
    try:
        if name and "text".encode(name).decode(name) != "text":
            raise LookupError(name)
    except (LookupError, ValueError):
        raise ValueError("Name a text encoding, such as utf-8, windows-1252, gb18030 or utf-16") from None
    return name


def _check_columns(columns: dict[str, str]) -> dict[str, str]:
    for field in columns:
        if field not in COLUMN_FIELDS:
            hint = did_you_mean(field, COLUMN_FIELDS, f"The fields are {', '.join(COLUMN_FIELDS)}")
            raise ValueError(f"Write 'field: column name'; '{field}' is not a field. {hint}")
    return columns


class DumpSettings(StrictModel):
    venue: str = ""
    year: Annotated[int, Field(ge=1000, le=2999)] | None = None
    encoding: Annotated[str, AfterValidator(_check_encoding)] = ""
    # A field -> the dump's name for it.
    columns: Annotated[dict[str, str], AfterValidator(_check_columns)] = Field(default_factory=dict)
