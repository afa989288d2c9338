"""What each record brought: for this run's report, and for the history of arrivals."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from paperhall.catalogue.ledger.file import Batch, Ledger, Variant
from paperhall.catalogue.ledger.variants import Inventory
from paperhall.model import Arrival
from paperhall.model.papers import ARRIVAL_DIGITS
from paperhall.problems import Origin

OutcomeKind = Literal["new", "upgraded", "duplicate", "known", "translated", "corrected"]


@dataclass(frozen=True, slots=True)
class Outcome:
    origin: Origin
    kind: OutcomeKind
    paper_id: str
    earlier: Origin | None = None  # another record of the paper, for an upgrade or a duplicate


def mark_upgrades(variants: Sequence[Variant], best: Variant, inventory: Inventory) -> None:
    """Flag the fresh variants that fill an empty field, or whose new wording is now the one shown."""
    seen: set[str] = set()
    for position, variant in enumerate(sorted(variants, key=inventory.ledger.seniority)):
        wording = {variant.title, variant.abstract} - {""}
        if position and variant.id in inventory.fresh:
            variant.upgrade = not seen.issuperset(variant.fields) or (variant is best and not seen >= wording)
        seen.update(variant.fields, wording)


def outcomes_of(variants: Sequence[Variant], inventory: Inventory) -> Iterator[Outcome]:
    """One for each record of a paper."""
    first: Origin | None = None
    for variant in variants:
        dump = inventory.ledger.batches[variant.batch].dump
        origins = [record.origin for record in inventory.records.get(variant.id, ())]
        for position, origin in enumerate(sorted(origins, key=lambda origin: origin.file != dump)):
            kind: OutcomeKind
            if position:
                kind = "duplicate"
            elif variant.id not in inventory.fresh:
                kind = "known"
            elif variant is variants[0]:
                kind = "new"
            elif variant.upgrade:
                kind = "upgraded"
            else:
                kind = "duplicate" if first else "known"
            yield Outcome(origin, kind, variants[0].id, first if kind in ("upgraded", "duplicate") else None)
            first = first or origin


def arrivals_of(papers: Mapping[str, Sequence[Variant]], ledger: Ledger, site: str) -> tuple[Arrival, ...]:
    """Newest first. A dump keeps the name under which it arrived, so that renaming it changes no feed entry."""
    added: dict[tuple[str, str], set[str]] = defaultdict(set)
    upgraded: dict[tuple[str, str], set[str]] = defaultdict(set)
    batches: dict[tuple[str, str], list[Batch]] = defaultdict(list)
    for batch in ledger.batches.values():
        batches[batch.time, batch.dump].append(batch)
    for paper_id, variants in papers.items():
        for variant in variants:
            if variant.id == paper_id or variant.upgrade:
                batch = ledger.batches[variant.batch]
                (added if variant.id == paper_id else upgraded)[batch.time, batch.dump].add(paper_id)
    events = sorted(added.keys() | upgraded.keys())
    events.sort(key=lambda event: (event[0], max(batch.run for batch in batches[event])), reverse=True)
    return tuple(_arrival(batches[event], added[event], upgraded[event] - added[event], site) for event in events)


def _arrival(batches: list[Batch], added: set[str], upgraded: set[str], site: str) -> Arrival:
    """Its name goes into the ledger, so that neither papers which leave nor a site which moves change it."""
    time = batches[0].time
    identity = f"{time} {min(added, default='')} {min(upgraded, default='')}"
    known = (own.page_name for own in sorted(batches, key=lambda own: (own.run, own.batch)) if own.page_name)
    # The first release, whose batches lack `held`, published names without recording them.
    identity, digits = (f"{site} {identity}", ARRIVAL_DIGITS) if batches[0].held else (identity, 6)
    name = next(known, f"{time[:10]}-{hashlib.sha256(identity.encode()).hexdigest()[:digits]}")
    for batch in batches:
        batch.page_name = batch.page_name or name
    return Arrival(name, batches[0].dump, time, tuple(sorted(added)), tuple(sorted(upgraded)))
