"""What each record brought: for this run's report, and for the history of arrivals."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from paperhall.catalogue.ledger import Ledger, Variant
from paperhall.catalogue.variants import Inventory
from paperhall.model import Arrival
from paperhall.problems import Origin

OutcomeKind = Literal["new", "upgraded", "duplicate", "known"]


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


def arrivals_of(papers: Mapping[str, Sequence[Variant]], ledger: Ledger) -> tuple[Arrival, ...]:
    """Newest first. A dump keeps the name under which it arrived, so that renaming it changes no feed entry."""
    added: dict[tuple[str, str], set[str]] = defaultdict(set)
    upgraded: dict[tuple[str, str], set[str]] = defaultdict(set)
    runs: dict[tuple[str, str], int] = defaultdict(int)
    for paper_id, variants in papers.items():
        for variant in variants:
            if variant.id == paper_id or variant.upgrade:
                batch = ledger.batches[variant.batch]
                event = batch.time, batch.dump
                (added if variant.id == paper_id else upgraded)[event].add(paper_id)
                runs[event] = max(runs[event], batch.run)
    events = sorted(sorted(runs), key=lambda event: (event[0], runs[event]), reverse=True)
    return tuple(
        Arrival(dump, time, tuple(sorted(added[time, dump])), tuple(sorted(upgraded[time, dump] - added[time, dump])))
        for time, dump in events
    )
