"""content/people.yml: the people who matter to a catalogue, and which authors they are."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from paperhall.catalogue.curation.edits import SeparateNames, suggest_id
from paperhall.language.name_keys import name_key
from paperhall.model import Collection, Paper
from paperhall.model.members import Member
from paperhall.model.names import Name
from paperhall.model.strict import StrictModel
from paperhall.parsing.names import parse_names
from paperhall.problems import Notice, PaperhallError, Problem
from paperhall.workspace.layout import Layout
from paperhall.workspace.settings.yaml_files import matching, read_yaml

FORMAT_VERSION = 1

_SLUG = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_ORCID = re.compile(r"(?i)(?:(?:https?://)?(?:www\.)?orcid\.org/)?(\d{4})-?(\d{4})-?(\d{4})-?(\d{3}[\dX])/?")


def _orcid(typed: str) -> str:
    if match := _ORCID.fullmatch(typed.strip()):
        return "-".join(match.groups()).upper()
    if typed:
        raise ValueError("An ORCID looks like 0000-0002-1825-0097")
    return ""


def _spelling(typed: str) -> str:
    if not name_key(typed):
        raise ValueError("Write the person's name")
    if re.search("[;；、，]|,.*,", typed):
        raise ValueError("Write one name here. Several go under 'also', as in [a, b]")
    if typed.isascii() and not re.search(r"\w\w", typed):
        raise ValueError('Initials alone are no name. Quote a spelling that has a comma, as in ["Plas, I."]')
    return " ".join(typed.split())


def _bare_name(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


def _as_ids(value: Any) -> Any:
    return () if value is None else [value] if isinstance(value, int) else value


class _Person(StrictModel):
    name: Annotated[str, AfterValidator(_spelling)]
    also: Annotated[SeparateNames, AfterValidator(lambda names: tuple(map(_spelling, names)))] = ()
    orcid: Annotated[str, AfterValidator(_orcid)] = ""
    url: Annotated[str, matching(r"(https?://[^\s\"<>]+)?", "Write the whole address, starting with https://")] = ""
    not_: Annotated[SeparateNames, BeforeValidator(_as_ids)] = Field((), alias="not")


class _PeopleFile(StrictModel):
    version: int = FORMAT_VERSION
    people: dict[str, Annotated[_Person, BeforeValidator(_bare_name)]] = {}  # noqa: RUF012


class Roster:
    def __init__(self, layout: Layout) -> None:
        self._file = read_yaml(layout.people, layout.name_of(layout.people))
        self._file.refuse_newer(FORMAT_VERSION)
        self._people = self._file.validate(_PeopleFile).people
        if faults := list(self._faults()):
            raise PaperhallError(*faults)
        self.members = tuple(Member(slug, own.name, own.also, own.orcid, own.url) for slug, own in self._people.items())
        self._by_orcid = {member.orcid: member for member in self.members if member.orcid}
        self._by_spelling: defaultdict[str, list[Member]] = defaultdict(list)
        for member in self.members:
            for key in {name_key(name) for name in (member.name, *member.also, *spellings_of(member))}:
                self._by_spelling[key].append(member)

    def marked(self, collection: Collection, known_ids: set[str], warnings: list[Problem]) -> Collection:
        """With its members, and each paper saying which of its authors they are."""
        if not self.members:
            return collection
        denied = {(slug, collection.redirects.get(id, id)) for slug, own in self._people.items() for id in own.not_}

        def marked_paper(paper: Paper) -> Paper:
            slugs = []
            for author in paper.authors:
                fitting = [own.slug for own in self._candidates(author) if (own.slug, paper.id) not in denied]
                if fitting[1:]:
                    message = f"'{author}' in {paper.id} could be {' or '.join(fitting)}, so it counts for no member."
                    hint = f"Put {paper.id} under 'not' for whoever did not write it."
                    warnings.append(Problem(self._file.origin("people", fitting[-1]), message, hint))
                slugs.append(fitting[0] if len(fitting) == 1 else "")
            return replace(paper, members=self._each_once(paper, slugs)) if any(slugs) else paper

        papers = tuple(map(marked_paper, collection.papers))
        warnings += self._unused(papers, known_ids | collection.redirects.keys())
        return replace(collection, papers=papers, members=self.members)

    def _candidates(self, author: Name) -> list[Member]:
        """An ORCID outweighs any spelling, for a member and against one."""
        orcid = author.parts.orcid
        if orcid in self._by_orcid:
            return [self._by_orcid[orcid]]
        return [member for member in self._by_spelling.get(name_key(author), ()) if not (orcid and member.orcid)]

    def _each_once(self, paper: Paper, slugs: list[str]) -> tuple[str, ...]:
        """Nobody signs a paper twice. Of two authors who fit, the member is the one with the ORCID or the full name."""

        def likeness(place: int) -> tuple[bool, bool, int]:
            author, name = paper.authors[place], self._people[slugs[place]].name
            return author.parts.orcid in self._by_orcid, name_key(author) == name_key(name), -place

        places = {slugs[at]: at for at in sorted((at for at, slug in enumerate(slugs) if slug), key=likeness)}
        return tuple(slug if places.get(slug) == place else "" for place, slug in enumerate(slugs))

    def _faults(self) -> Iterator[Problem]:
        owners: dict[str, str] = {}
        for slug, person in self._people.items():
            if not _SLUG.fullmatch(slug):
                hint = "Use lower-case letters a to z, digits and hyphens, and put the name under 'name'."
                yield Problem(self._file.origin("people", slug), f"'{slug}' cannot be part of an address.", hint)
            if person.orcid and owners.setdefault(person.orcid, slug) != slug:
                message, hint = f"'{owners[person.orcid]}' has this ORCID too.", "Correct one, or join the two."
                yield Problem(self._file.origin("people", slug, "orcid"), message, hint)

    def _unused(self, papers: Iterable[Paper], known_ids: set[str]) -> Iterator[Problem]:
        found = {slug for paper in papers for slug in paper.members}
        for slug, person in self._people.items():
            if slug not in found:
                hint = "If they have some, add the spelling that those use under 'also'."
                yield Notice(self._file.origin("people", slug), f"No paper is by {person.name}.", hint)
            for place, id in enumerate(person.not_):
                if id not in known_ids:
                    origin = self._file.origin("people", slug, "not", place)
                    yield Problem(origin, f"No paper has the id '{id}'.", suggest_id(id, known_ids))


def spellings_of(member: Member) -> list[Name]:
    """As a dump that held the same would be read."""
    return [name for typed in (member.name, *member.also) for name in parse_names([typed]) or [Name(typed)]]
