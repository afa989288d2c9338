"""Doubtful merges and near misses. They are found anew on every run, until edits.yml settles them."""

from collections.abc import Iterator

from paperhall.catalogue.curation.edits import Edits
from paperhall.catalogue.ledger.variants import Inventory
from paperhall.catalogue.matching.candidates import CLOSE, LOOSE, NOTABLE, Basis, CandidatePair
from paperhall.catalogue.matching.decisions import Matching, Obstacle
from paperhall.model.disjoint_sets import DisjointSets
from paperhall.parsing.identifiers import IDENTIFIERS
from paperhall.problems import Problem

_REASONS = {
    Obstacle.IDENTIFIERS: "their identifiers differ",
    Obstacle.AUTHORS: "their authors differ",
    Obstacle.SAME_DUMP: "one dump lists both",
    Obstacle.CHAPTERS: "they look like chapters of one book, or one has the wrong link",
    Obstacle.ABSTRACTS: "their abstracts differ",
    Obstacle.BOTH_PUBLISHED: "each already has a page",
    None: "that is too little to go on",
}


def find_doubts(
    inventory: Inventory, pairs: list[CandidatePair], matching: Matching, edits: Edits
) -> tuple[Problem, ...]:
    """Doubtful merges, the weakest first; then near misses, the strongest first."""
    merges = [
        _problem(pair, inventory, "Merged with {other}, though {evidence}.", "different_from")
        for pair in sorted(_doubtful_merges(pairs, matching, edits), key=lambda pair: pair.shared_phrases)
    ]
    misses = [
        _problem(pair, inventory, "Kept apart from {other}: {evidence}, but " + f"{_REASONS[obstacle]}.", "same_as")
        for pair, obstacle in _near_misses(pairs, matching)
    ]
    return tuple(problem for problem in (*merges, *misses) if problem)


def _doubtful_merges(pairs: list[CandidatePair], matching: Matching, edits: Edits) -> Iterator[CandidatePair]:
    """The doubtful pairs without which a paper would fall apart."""
    inner = [pair for pair in pairs if matching.together(pair)]
    sure_pairs = [
        *edits.forced(),
        *((pair.one.id, pair.other.id) for pair in inner if not pair.is_doubtful),
    ]
    certain = DisjointSets(sure_pairs)
    return (pair for pair in inner if certain.merge(pair.one.id, pair.other.id))


def _near_misses(pairs: list[CandidatePair], matching: Matching) -> Iterator[tuple[CandidatePair, Obstacle | None]]:
    """One for each further paper, so that a crowd of look-alikes does not give one for each pair."""
    reported = DisjointSets((first.id, other.id) for first, *rest in matching.papers for other in rest)
    for pair in pairs:
        if not reported.connected(pair.one.id, pair.other.id):
            obstacle = matching.obstacle(pair)
            if _is_worth_a_look(pair, obstacle):
                reported.merge(pair.one.id, pair.other.id)
                yield pair, obstacle


def _is_worth_a_look(pair: CandidatePair, obstacle: Obstacle | None) -> bool:
    if obstacle == Obstacle.FORBIDDEN or pair.basis == Basis.LABEL:
        return False
    if obstacle in (None, Obstacle.BOTH_PUBLISHED) or pair.basis <= Basis.CLOSE_WORDING:
        return True
    if obstacle in (Obstacle.IDENTIFIERS, Obstacle.AUTHORS):
        return pair.shared_phrases >= CLOSE or (pair.has_same_title and pair.shared_phrases >= LOOSE)
    return pair.shared_phrases >= NOTABLE or pair.has_same_title


def _evidence(pair: CandidatePair) -> str:
    if pair.basis == Basis.IDENTIFIER:
        shared = (
            kind.label for key, kind in IDENTIFIERS.items() if getattr(pair.one, key) == getattr(pair.other, key) != ""
        )
        evidence = f"they have the same {next(shared)}"
    elif pair.likeness and pair.one.abstract == pair.other.abstract:
        evidence = "they have the same abstract"
    elif pair.likeness:
        evidence = f"their abstracts share {pair.shared_phrases:.0%} of their phrases"
    else:
        return "only their titles match"
    if pair.one.title and pair.other.title:
        return f"{evidence} under {'the same title' if pair.has_same_title else 'different titles'}"
    return evidence


def _problem(pair: CandidatePair, inventory: Inventory, template: str, remedy: str) -> Problem | None:
    """Placed at the later record. None when the dumps of both are gone."""
    older, newer = sorted(
        (pair.one, pair.other), key=lambda v: (v.id in inventory.records, inventory.ledger.seniority(v))
    )
    if newer.id not in inventory.records:
        return None
    place = inventory.records[older.id][0].origin if older.id in inventory.records else "its dump is gone"
    message = template.format(other=f"{older.id} ({place})", evidence=_evidence(pair))
    cases = {"different_from": "two papers", "same_as": "one paper"}
    [opposite] = cases.keys() - {remedy}
    hint = (
        f"If they are {cases[remedy]}, put '{older.id}: {{{remedy}: [{newer.id}]}}' under papers in content/edits.yml;"
        f" if not, use {opposite}."
    )
    return Problem(inventory.records[newer.id][0].origin, message, hint)
