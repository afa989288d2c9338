"""The base of every model that a curator's YAML is read into."""

from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator


class StrictModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, data: Any) -> Any:
        """A key with nothing under it, as when its lines are commented out, keeps its default."""
        if not isinstance(data, dict):
            return {} if data is None else data
        if None not in data.values():
            return data
        # Where None is a value, as for a year in edits.yml, it stays.
        droppable = {name for name, field in cls.model_fields.items() if field.default is not None}
        return {key: value for key, value in data.items() if value is not None or key not in droppable}
