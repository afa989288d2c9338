"""content/edits.yml: the curator's corrections, keyed by paper id."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, create_model

from paperhall.model import Link, Record
from paperhall.model.disjoint_sets import DisjointSets
from paperhall.model.events import EVENT_NAMES, in_time_order
from paperhall.model.fields import FIELDS, PublicationType, Shape, Status
from paperhall.model.strict import StrictModel
from paperhall.parsing.event_making import DOUBTS, EventMaker, ProgrammeSettings
from paperhall.parsing.identifiers import IDENTIFIERS
from paperhall.parsing.links import LINK_NAMES, file_path
from paperhall.parsing.publication_types import parse_type
from paperhall.parsing.venues import find_decision
from paperhall.problems import Notice, Problem, did_you_mean
from paperhall.workspace.layout import Layout
from paperhall.workspace.settings.field_settings import OwnField
from paperhall.workspace.settings.yaml_files import YamlFile, read_yaml

FORMAT_VERSION = 1


def _refuse_decimals(value: Any) -> Any:
    if isinstance(value, float):
        raise ValueError("Put it in quotes, since YAML drops the last zeros of a number")
    return value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) and value else () if value == "" else value


def _refuse_joined(value: Any) -> Any:
    if isinstance(value, str) and re.search("[,;]", value):
        raise ValueError("Write several in brackets, as in [a, b], and quote any that holds a comma")
    return value


def _as_cell(value: Any) -> Any:
    if isinstance(value, list):
        return "; ".join(map(str, value))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else value


def _as_typed_time(value: Any) -> Any:
    """YAML makes a date of 2026-04-23, and 630 minutes of 10:30."""
    if type(value) is int and value >= 60:
        return f"{value // 60}:{value % 60:02}"
    return value.isoformat() if isinstance(value, date) else _as_cell(_refuse_decimals(value))


def _check_address(value: str) -> str:
    if re.fullmatch(r"https?://[^\s\"<>]+", value):
        return value
    if not file_path(value) or re.match(r"www\.|[\w.-]+\.(?:com|org|net|edu|io|ai|cn)(?:/|$)", value):
        raise ValueError("Write the whole address, starting with https://, or name a file in content/pages/")
    return file_path(value)


Words = Annotated[str, BeforeValidator(_refuse_decimals)]
Names = Annotated[tuple[Words, ...], BeforeValidator(_as_list)]
SeparateNames = Annotated[Names, BeforeValidator(_refuse_joined)]
Addresses = Annotated[tuple[Annotated[str, AfterValidator(_check_address)], ...], BeforeValidator(_as_list)]
_TYPES: dict[Shape, Any] = {
    "prose": Words,
    "line": Words,
    "list": SeparateNames,
    "names": SeparateNames,
    "year": Annotated[int, Field(ge=1000, le=9999)] | None,
    "status": Status,
    "type": Annotated[PublicationType, BeforeValidator(lambda value: parse_type(str(value), True) or value)],
}


def _model(name: str, types: dict[str, Any]) -> Any:
    """Only the keys that the curator wrote take effect, so the defaults are never read."""
    fields: dict[str, Any] = {key: (annotation, None) for key, annotation in types.items()}
    return create_model(name, __base__=StrictModel, **fields)


_CORRECTABLE = {name: _TYPES[rule.shape] for name, rule in FIELDS.items() if rule.shape in _TYPES}
_CORRECTABLE |= {name: Annotated[Words, AfterValidator(kind.typed)] for name, kind in IDENTIFIERS.items()}
_EVENT_PARTS: dict[str, Any] = dict.fromkeys(EVENT_NAMES, Annotated[Words, BeforeValidator(_as_cell)])
_EVENT_PARTS |= dict.fromkeys(("date", "time", "start", "end"), Annotated[str, BeforeValidator(_as_typed_time)])
if TYPE_CHECKING:
    Links = StrictModel
    Correction = StrictModel
    TypedEvent = StrictModel
else:
    Links, Correction = _model("Links", dict.fromkeys(LINK_NAMES, Addresses)), _model("Correction", _CORRECTABLE)
    TypedEvent = _model("TypedEvent", _EVENT_PARTS)


class Edit(Correction):
    links: Links = Links()
    fields: dict[str, Annotated[str, BeforeValidator(_as_cell)]] = Field(default_factory=dict)
    events: Annotated[tuple[TypedEvent, ...], BeforeValidator(lambda v: [v] if isinstance(v, dict) else v or ())] = ()
    add_topics: Names = ()
    remove_topics: Names = ()
    note: Words = ""
    hide: bool = False
    same_as: Names = ()
    different_from: Names = ()

    @property
    def decides(self) -> bool:
        return not self.model_fields_set.isdisjoint(("decision", "status"))

    def corrected(self, record: Record, own_fields: Mapping[str, OwnField]) -> Record:
        changes = self.model_dump(include=set(_CORRECTABLE), exclude_unset=True)
        if changes.get("decision"):
            changes.setdefault("status", find_decision(changes["decision"]).status)
        if self.fields:
            own = dict(record.fields) | {name: own_fields[name].value_of(text) for name, text in self.fields.items()}
            changes["fields"] = tuple((name, value) for name, value in own.items() if value not in ("", None))
        return replace(record, **changes) if changes else record

    def corrected_links(self, links: Sequence[Link]) -> tuple[Link, ...]:
        """Each kind that the curator names replaces all links of that kind."""
        given: dict[Any, tuple[str, ...]] = self.links.model_dump(exclude_unset=True)
        own = [Link(kind, url) for kind, urls in given.items() for url in urls]
        addresses = {link.url for link in own}
        return (*own, *(link for link in links if link.kind not in given and link.url not in addresses))


class _EditsFile(StrictModel):
    version: Annotated[int, Field(ge=1)] = FORMAT_VERSION
    papers: dict[str, Edit] | None = None
    keep: Names = ()  # papers that come in whatever `keep` and `drop` say, by id, identifier or title


@dataclass(frozen=True, slots=True)
class Edits:
    file: YamlFile
    by_id: dict[str, Edit]
    let_in: tuple[str, ...]

    def among(self, ids: Collection[str]) -> "Edits":
        """Without what concerns other papers, which `keep` or `drop` left out."""
        by_id = {}
        for id, edit in self.by_id.items():
            if id in ids:
                lists = {key: getattr(edit, key) for key in ("same_as", "different_from")}
                by_id[id] = edit.model_copy(
                    update={key: tuple(o for o in own if o in ids) for key, own in lists.items()}
                )
        return replace(self, by_id=by_id)

    def forced(self) -> list[tuple[str, str]]:
        return [(id, other) for id, edit in self.by_id.items() for other in edit.same_as]

    def forbidden(self) -> dict[str, set[str]]:
        """For each id, those that it must not share a paper with, even by way of a forced merge."""
        forced = DisjointSets(self.forced())
        forbidden: dict[str, set[str]] = defaultdict(set)
        for one, edit in self.by_id.items():
            for other in edit.different_from:
                for ours, theirs in (one, other), (other, one):
                    for id in forced.subset(ours):
                        forbidden[id].update(forced.subset(theirs))
        return forbidden

    def for_paper(self, ids: Sequence[str], warnings: list[Problem]) -> Edit | None:
        """The edits under all of a paper's ids as one. Its own id comes first, and wins a disagreement."""
        edited = [id for id in ids if id in self.by_id]
        if not edited:
            return None
        combined: dict[str, Any] = {}
        for id in edited:
            given = self.by_id[id].model_dump(exclude_unset=True, exclude={"same_as", "different_from"})
            for key, value in given.items():
                if key in ("add_topics", "remove_topics"):
                    combined[key] = tuple(dict.fromkeys((*combined.get(key, ()), *value)))
                elif key == "fields":
                    combined[key] = value | combined.get(key, {})
                elif combined.setdefault(key, value) != value:
                    message = f"This is ignored: '{id}' is now part of paper '{ids[0]}', whose '{key}' is set already."
                    warnings.append(Problem(self.file.origin("papers", id, key), message, "Keep one of the two."))
                elif key == "hide" and value and id != ids[0]:
                    message = f"'{id}' is now part of paper '{ids[0]}', so the whole paper is hidden."
                    hint = f"Move this edit under '{ids[0]}', or delete it."
                    warnings.append(Problem(self.file.origin("papers", id, key), message, hint))
        return Edit.model_validate(combined)

    def field_faults(self, own_fields: Mapping[str, OwnField]) -> Iterator[Problem]:
        for id, edit in self.by_id.items():
            for name, text in edit.fields.items():
                origin = self.file.origin("papers", id, "fields", name)
                if name not in own_fields:
                    hint = did_you_mean(name, own_fields, "Add it under extra.paperhall.fields in mkdocs.yml.")
                    yield Problem(origin, f"There is no field '{name}'.", hint)
                elif text and own_fields[name].value_of(text) is None:
                    yield Problem(origin, f"'{text}' is not {own_fields[name].wanted}.", "Correct it, or empty it.")

    def scheduled(
        self, ids: Sequence[str], edit: Edit, record: Record, settings: ProgrammeSettings, warnings: list[Problem]
    ) -> Record:
        """The edit's events replace all others."""
        if "events" not in edit.model_fields_set:
            return record
        maker = EventMaker(settings)
        typed = ({part: " ".join(text.split()) for part, text in own if text} for own in edit.events)
        events = in_time_order(filter(any, (maker.make(own, record.year) for own in typed)))
        for doubt, text in dict(maker.doubts).items():
            id = next(id for id in ids if id in self.by_id and self.by_id[id].events)
            (message, hint), kind = DOUBTS[doubt], Notice if doubt in ("no zone", "offset") else Problem
            warnings.append(kind(self.file.origin("papers", id, "events"), message.format(text[:60]), hint))
        return replace(record, events=events)

    def faults(self, known_ids: Collection[str]) -> Iterator[Problem]:
        forced = DisjointSets(self.forced())
        for id, edit in self.by_id.items():
            named: list[tuple[str, tuple[str | int, ...]]] = [(id, ())]
            for key, others in ("same_as", edit.same_as), ("different_from", edit.different_from):
                named += [(other, (key, position)) for position, other in enumerate(others)]
            for typed, keys in named:
                if typed not in known_ids:
                    origin = self.file.origin("papers", id, *keys)
                    yield Problem(origin, f"No paper has the id '{typed}'.", suggest_id(typed, known_ids))
            for other in edit.different_from:
                if forced.connected(id, other):
                    message = f"'{id}' cannot differ from '{other}': they are the same id, or same_as joins them."
                    yield Problem(self.file.origin("papers", id, "different_from"), message, "Delete one of the edits.")
            for topic in sorted(set(edit.add_topics) & set(edit.remove_topics)):
                message = f"The topic '{topic}' is both added and removed."
                yield Problem(self.file.origin("papers", id, "remove_topics"), message, "Keep it in one list.")


def read_edits(layout: Layout) -> Edits:
    file = read_yaml(layout.edits, layout.name_of(layout.edits))
    file.refuse_newer(FORMAT_VERSION)
    written = file.validate(_EditsFile)
    return Edits(file, written.papers or {}, written.keep)


def suggest_id(typed: str, known_ids: Collection[str]) -> str:
    # One slip leaves either end of an id whole, and comparing with only those ids keeps this quick.
    bare = typed.lower().rstrip("/").rpartition("/")[2]
    alike = [id for id in known_ids if id[:3] == bare[:3] or id[-3:] == bare[-3:]]
    return did_you_mean(bare, alike, "Copy it from the address of the paper's page: papers/<id>/.")
