"""What a curator can say about one dump, under extra.paperhall.dumps in mkdocs.yml."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PrivateAttr, model_validator

from paperhall.language.words import split_words
from paperhall.model.fields import COLUMN_FIELDS
from paperhall.model.strict import StrictModel
from paperhall.parsing.event_making import ProgrammeSettings
from paperhall.problems import did_you_mean
from paperhall.workspace.settings.field_settings import OwnField
from paperhall.workspace.settings.yaml_files import as_list, split_items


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


def _check_words(text: str) -> str:
    if not split_words(text):
        raise ValueError("It should hold at least one word")
    return " ".join(text.split())


_Phrase = Annotated[str, AfterValidator(_check_words)]
Decisions = Annotated[tuple[str, ...], BeforeValidator(as_list)]
_Names = Annotated[tuple[_Phrase, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Subjects(StrictModel):
    """A paper matches if it has any of these."""

    topics: _Names = ()  # slugs or names, of topics or areas
    areas: _Names = ()
    words: Annotated[tuple[_Phrase, ...], BeforeValidator(lambda value: split_items(value, "[,;，；、]"))] = ()

    @model_validator(mode="before")
    @classmethod
    def _refuse_bare_names(cls, value: Any) -> Any:
        if isinstance(value, str | list):
            raise ValueError("Say what these are, as in {topics: [robot-manipulation]} or {words: [tactile]}")
        return value

    def __bool__(self) -> bool:
        return any(getattr(self, name) for name in type(self).model_fields)


class WantedSubjects(Subjects):
    known: bool = False  # also the papers that other dumps bring


def _read_known(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if value.lower() != "known":
        raise ValueError("Write 'known', or subjects such as {topics: [robot-manipulation], words: [tactile]}")
    return {"known": True}


class ChoosingRules(StrictModel):
    """Which papers of a dump or source are taken. An empty `keep` takes all, and `drop` outweighs it."""

    keep: Annotated[WantedSubjects, BeforeValidator(_read_known)] = WantedSubjects()
    drop: Subjects = Subjects()


class DumpSettings(ChoosingRules):
    venue: str = ""
    year: Annotated[int, Field(ge=1000, le=2999)] | None = None
    encoding: Annotated[str, AfterValidator(_check_encoding)] = ""
    # A field -> the dump's name for it.
    columns: Annotated[dict[str, str], AfterValidator(_check_columns)] = Field(default_factory=dict)
    programme: ProgrammeSettings = ProgrammeSettings()
    accepted: Decisions = ()  # of the curator's own, that may be published
    include_rejected: bool = False
    _own_fields: dict[str, OwnField] = PrivateAttr(default_factory=dict)

    @property
    def own_fields(self) -> dict[str, OwnField]:
        """The `fields` setting, which holds for every dump."""
        return self._own_fields
