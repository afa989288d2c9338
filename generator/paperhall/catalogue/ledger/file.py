"""content/ids.jsonl: every variant of a paper ever read, so that ids outlive the dumps they came from."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config

from paperhall.catalogue.ledger.fingerprints import NORMALISER_VERSION
from paperhall.catalogue.ledger.sketches import SKETCH_PATTERN
from paperhall.parsing.identifiers import PAPER_ID
from paperhall.problems import Origin, PaperhallError, Problem, refuse_newer
from paperhall.workspace.layout import Layout
from paperhall.workspace.storage.shared_lines import parts_of

FORMAT_VERSION = 2  # version 1 lacks pages, and all that a batch has after its `dump`
READING = 2  # goes up with each release whose readers make other records of the same bytes
HEADER = {"paperhall_ledger": FORMAT_VERSION, "normaliser": NORMALISER_VERSION}

_RESTORE = "Restore it with 'git restore {}' or from a backup. Deleting it can move papers' addresses."
_CONFLICT_MARKER = re.compile(rb"<{7}|={7}|>{7}|\|{7}")
_NO_UNKNOWN_KEYS = ConfigDict(extra="forbid", strict=True)

Id = Annotated[str, Field(pattern=PAPER_ID)]


@with_config(_NO_UNKNOWN_KEYS)
@dataclass(frozen=True, slots=True)
class PublishedPage:
    """The address of a list that a site has had. Once it is gone, it redirects."""

    page: Annotated[str, Field(pattern=r"^([\w-]+/)+$")]


@with_config(_NO_UNKNOWN_KEYS)
@dataclass(slots=True)
class Batch:
    """The variants that one run first read from one dump."""

    batch: str
    run: int  # counts the runs that changed the ledger, since clocks can tie or go back
    time: Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$")]
    dump: str  # empty for a run that only reconciled two git branches
    held: int = 0  # batches in the ledger after that run; finding more of that age reveals a merge in git
    # Its name under new/ and in the feed, once published.
    page_name: Annotated[str, Field(pattern=r"^[\w-]*$", alias="news")] = ""
    reading: int = 0  # the READING by which its variants were last described


@with_config(_NO_UNKNOWN_KEYS)
@dataclass(slots=True)
class Variant:
    """One way in which dumps have described a paper. A paper's id is that of its first variant."""

    id: Id
    key: str  # a digest of the whole record
    batch: str
    paper: Id | None = None  # the paper's id, where that is another variant's
    redirect: bool = False  # this id was once a paper's own
    upgrade: bool = False  # it added to a paper that was already there
    fields: str = ""  # a letter for each filled field
    doi: str = ""
    arxiv_id: str = ""
    openreview_id: str = ""
    venue: str = ""
    year: int | None = None
    title: str = ""  # a fingerprint
    title_words: str = ""
    author_words: str = ""
    label: str = ""  # a fingerprint of the boilerplate, for a record that has nothing else
    abstract: str = ""  # a fingerprint
    sketch: Annotated[str, Field(pattern=SKETCH_PATTERN)] = ""  # only on the first variant with this abstract
    chosen: str = ""  # the topics that `keep` found in it, and after a minus those that `drop` did not

    @property
    def id_seed(self) -> str:
        """The abstract comes first, so that a bare dump and a rich one give the same id."""
        return self.abstract or self.title or self.key

    @property
    def has_address(self) -> bool:
        """Whether papers/<id>/ is a page or a redirect."""
        return self.redirect or not self.paper


@dataclass(frozen=True, slots=True)
class Ledger:
    variants: dict[str, Variant]  # by id
    batches: dict[str, Batch]
    pages: set[str] = field(default_factory=set)

    @property
    def published_pages(self) -> set[str]:
        return self.pages | self._arrival_pages

    @property
    def _arrival_pages(self) -> set[str]:
        return {f"new/{batch.page_name}/" for batch in self.batches.values() if batch.page_name}

    def unreconciled(self) -> set[str]:
        """The batches that came on different git branches, whose variants no run has yet compared."""
        runs = defaultdict(list)
        for batch in self.batches.values():
            runs[batch.run].append(batch)
        held, found = 0, set[str]()
        for _, batches in sorted(runs.items()):
            held += len(batches)
            if any(batch.held == held for batch in batches):
                found.clear()
            elif found or any(batch.held or batch.time != batches[0].time for batch in batches):
                found.update(batch.batch for batch in batches)
        return found

    def seniority(self, variant: Variant) -> tuple[int, bool, int, str]:
        """Sorts the oldest first, and within a run the barest, as if richer records had followed."""
        return self.batches[variant.batch].run, bool(variant.title), len(variant.fields), variant.id

    def to_bytes(self, new_pages: Iterable[str] = ()) -> bytes:
        """Sorted lines. Batches come last, so that a file cut short at the end of a line is noticed too."""
        lines = [json.dumps(HEADER, separators=(",", ":")).encode()]
        lines += [_VARIANT.dump_json(variant, exclude_defaults=True) for _, variant in sorted(self.variants.items())]
        pages = self.pages.union(new_pages) - self._arrival_pages
        lines += [_PAGE.dump_json(PublishedPage(page)) for page in sorted(pages)]
        batches = (batch for _, batch in sorted(self.batches.items()))
        lines += [_BATCH.dump_json(batch, exclude_defaults=True, by_alias=True) for batch in batches]
        return b"\n".join([*lines, b""])


_VARIANT, _PAGE, _BATCH = TypeAdapter(Variant), TypeAdapter(PublishedPage), TypeAdapter(Batch)


def read_ledger(layout: Layout) -> Ledger:
    """The catalogue's ledger. Lines may be repeated or out of order, as they are after a merge in git."""
    ledger = Ledger({}, {})
    placed: list[tuple[Origin, Variant]] = []
    for part in parts_of(layout, layout.ledger):
        _read_part(part, layout.name_of(part), ledger, placed)
    _admit(placed, ledger)
    return ledger


def _read_part(path: Path, name: str, ledger: Ledger, placed: list[tuple[Origin, Variant]]) -> None:
    try:
        data = path.read_bytes()
    except OSError as error:
        hint = _RESTORE.format(name)
        raise PaperhallError(Problem(Origin(name), f"This cannot be read: {error.strerror}.", hint)) from None
    has_header = False
    for number, line in enumerate(data.removeprefix(b"\xef\xbb\xbf").splitlines(), 1):
        origin = Origin(name, number)
        try:
            if b'"paperhall_ledger":' in line:
                _check_header(json.loads(line), origin)
                has_header = True
            elif b'"id":' in line:
                placed.append((origin, _VARIANT.validate_json(line)))
            elif b'"page":' in line:
                ledger.pages.add(_PAGE.validate_json(line).page)
            elif line.strip():
                batch = _BATCH.validate_json(line)
                if (twin := ledger.batches.get(batch.batch)) and twin.page_name:
                    names = {twin.page_name, batch.page_name} - {""}
                    ledger.pages.update(f"new/{name}/" for name in names)
                    batch.page_name = min(names)
                batch.reading = min(batch.reading, (twin or batch).reading)
                ledger.batches[batch.batch] = batch
        except (ValidationError, ValueError, RecursionError):
            if _CONFLICT_MARKER.match(line):
                hint = "Delete the marker lines (<<<<<<<, ======= and >>>>>>>) and keep the lines of both sides."
                raise PaperhallError(Problem(origin, "The ledger holds a git merge conflict.", hint)) from None
            raise _damage(origin, "this line is not one that Paperhall writes") from None
    if not has_header:
        raise _damage(Origin(name, 1), "its first line is missing")


def _check_header(header: Any, origin: Origin) -> None:
    if header in (HEADER, HEADER | {"paperhall_ledger": 1}):
        return
    found = [(header.get(key), ours) for key, ours in HEADER.items()] if isinstance(header, dict) else []
    for theirs, ours in found:
        if isinstance(theirs, int):
            refuse_newer(origin, theirs, ours)
    raise _damage(origin, "it names no format that Paperhall has had")


def _admit(placed: list[tuple[Origin, Variant]], ledger: Ledger) -> None:
    for origin, variant in placed:
        if variant.batch not in ledger.batches:
            raise _damage(origin, f"it lacks the line for batch '{variant.batch}', so it may be cut short")
        rival = ledger.variants.get(variant.id)
        if rival and (rival.id_seed == variant.id_seed or _is_read_again(rival, variant, ledger)):
            variant = _reconciled(rival, variant, ledger)
        elif rival:
            raise _damage(origin, f"it gives the id '{variant.id}' to two papers")
        ledger.variants[variant.id] = variant
    for origin, variant in placed:
        if variant.paper and variant.paper not in ledger.variants:
            raise _damage(origin, f"it lacks the line for paper '{variant.paper}'")


def _is_read_again(one: Variant, other: Variant, ledger: Ledger) -> bool:
    """One branch may still hold a line as an earlier release wrote it."""
    return one.batch == other.batch and ledger.batches[one.batch].reading < READING


def _reconciled(one: Variant, other: Variant, ledger: Ledger) -> Variant:
    """Two branches read the same text. The first sighting stands, with the address and the paper from either."""
    first, second = sorted((one, other), key=lambda own: (ledger.batches[own.batch].time, not own.paper, repr(own)))
    paper = first.paper or second.paper
    has_address = first.has_address or second.has_address
    sketch, chosen = first.sketch or second.sketch, " ".join(sorted({*first.chosen.split(), *second.chosen.split()}))
    return replace(first, paper=paper, redirect=bool(paper) and has_address, sketch=sketch, chosen=chosen)


def _damage(origin: Origin, cause: str) -> PaperhallError:
    return PaperhallError(Problem(origin, f"The ledger is damaged: {cause}.", _RESTORE.format(origin.file)))
