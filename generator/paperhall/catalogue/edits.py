"""content/edits.yml: the curator's corrections, keyed by paper id."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from paperhall.catalogue.partition import Partition
from paperhall.model import Link, Record, Status
from paperhall.model.strict import StrictModel
from paperhall.problems import PaperhallError, Problem, did_you_mean
from paperhall.workspace.layout import Layout
from paperhall.workspace.yaml_files import YamlFile, read_yaml

FORMAT_VERSION = 1
_STATUS_OF_DECISION = {"reject": "rejected", "rejected": "rejected", "withdraw": "withdrawn", "withdrawn": "withdrawn"}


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


def _check_address(value: str) -> str:
    if not re.fullmatch(r"https?://[^\s\"<>]+", value):
        raise ValueError("Write the whole address, starting with https://")
    return value


def _identifier(pattern: str, example: str) -> AfterValidator:
    """Accepts nothing, or text in which the pattern's first group finds the bare identifier."""

    def bare(value: str) -> str:
        found = re.fullmatch(pattern, value.strip(), re.IGNORECASE)
        if value and not found:
            raise ValueError(f"It should look like {example}")
        return found[1] if found else ""

    return AfterValidator(bare)


Words = Annotated[str, BeforeValidator(_refuse_decimals)]
Names = Annotated[tuple[Words, ...], BeforeValidator(_as_list)]
Addresses = Annotated[tuple[Annotated[str, AfterValidator(_check_address)], ...], BeforeValidator(_as_list)]
Doi = Annotated[Words, _identifier(r"(?:\S*doi\.org/|doi:)?(10\.\d+/\S+)", "10.1000/xyz"), AfterValidator(str.lower)]
ArxivId = Annotated[Words, _identifier(r"(?:\S*/abs/|arxiv:)?(\d{4}\.\d{4,5}|[a-z.-]+/\d{7})(?:v\d+)?", "2401.01234")]
OpenReviewId = Annotated[Words, _identifier(r"(?:\S*\?id=)?([\w-]+)", "aB3dE5fG7h")]


class Links(StrictModel):
    paper: Addresses = ()
    pdf: Addresses = ()
    code: Addresses = ()
    data: Addresses = ()
    project: Addresses = ()


class Correction(StrictModel):
    """Fields of a Record. Only those that the curator wrote take effect."""

    title: Words = ""
    abstract: Words = ""
    authors: Annotated[Names, BeforeValidator(_refuse_joined)] = ()
    keywords: Annotated[Names, BeforeValidator(_refuse_joined)] = ()
    venue: Words = ""
    year: Annotated[int, Field(ge=1000, le=9999)] | None = None
    decision: Words = ""
    status: Status = ""
    tldr: Words = ""
    doi: Doi = ""
    arxiv_id: ArxivId = ""
    openreview_id: OpenReviewId = ""


class Edit(Correction):
    links: Links = Links()
    add_topics: Names = ()
    remove_topics: Names = ()
    note: Words = ""
    hide: bool = False
    same_as: Names = ()
    different_from: Names = ()

    def corrected(self, record: Record) -> Record:
        changes = self.model_dump(include=set(Correction.model_fields), exclude_unset=True)
        if self.decision:
            changes.setdefault("status", _STATUS_OF_DECISION.get(self.decision.lower(), ""))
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


@dataclass(frozen=True, slots=True)
class Edits:
    file: YamlFile
    by_id: dict[str, Edit]

    def forced(self) -> list[tuple[str, str]]:
        return [(id, other) for id, edit in self.by_id.items() for other in edit.same_as]

    def forbidden(self) -> dict[str, set[str]]:
        """For each id, those that it must not share a paper with, even by way of a forced merge."""
        forced = self.forced()
        groups = {id: group for group in Partition(forced).sets({id for pair in forced for id in pair}) for id in group}
        forbidden: dict[str, set[str]] = defaultdict(set)
        for one, edit in self.by_id.items():
            for other in edit.different_from:
                for ours, theirs in (one, other), (other, one):
                    for id in groups.get(ours, [ours]):
                        forbidden[id].update(groups.get(theirs, [theirs]))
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
                elif combined.setdefault(key, value) != value:
                    message = f"This is ignored: '{id}' is now part of paper '{ids[0]}', whose '{key}' is set already."
                    warnings.append(Problem(self.file.origin("papers", id, key), message, "Keep one of the two."))
                elif key == "hide" and value and id != ids[0]:
                    message = f"'{id}' is now part of paper '{ids[0]}', so the whole paper is hidden."
                    hint = f"Move this edit under '{ids[0]}', or delete it."
                    warnings.append(Problem(self.file.origin("papers", id, key), message, hint))
        return Edit.model_validate(combined)

    def faults(self, known_ids: Collection[str]) -> Iterator[Problem]:
        forced = Partition(self.forced())
        for id, edit in self.by_id.items():
            named: list[tuple[str, tuple[str | int, ...]]] = [(id, ())]
            for key, others in ("same_as", edit.same_as), ("different_from", edit.different_from):
                named += [(other, (key, position)) for position, other in enumerate(others)]
            for typed, keys in named:
                if typed not in known_ids:
                    origin = self.file.origin("papers", id, *keys)
                    yield Problem(origin, f"No paper has the id '{typed}'.", _suggest_id(typed, known_ids))
            for other in edit.different_from:
                if forced.together(id, other):
                    message = f"'{id}' cannot differ from '{other}': they are the same id, or same_as joins them."
                    yield Problem(self.file.origin("papers", id, "different_from"), message, "Delete one of the edits.")
            for topic in sorted(set(edit.add_topics) & set(edit.remove_topics)):
                message = f"The topic '{topic}' is both added and removed."
                yield Problem(self.file.origin("papers", id, "remove_topics"), message, "Keep it in one list.")


def read_edits(layout: Layout, known_ids: Collection[str]) -> Edits:
    name = layout.name_of(layout.edits)
    file = read_yaml(layout.edits, name)
    file.refuse_newer(FORMAT_VERSION)
    edits = Edits(file, file.validate(_EditsFile).papers or {})
    if faults := list(edits.faults(known_ids)):
        raise PaperhallError(*faults)
    return edits


def _suggest_id(typed: str, known_ids: Collection[str]) -> str:
    # One slip leaves either end of an id whole, and comparing with only those ids keeps this quick.
    bare = typed.lower().rstrip("/").rpartition("/")[2]
    alike = [id for id in known_ids if id[:3] == bare[:3] or id[-3:] == bare[-3:]]
    return did_you_mean(bare, alike, "Copy it from the address of the paper's page: papers/<id>/.")
