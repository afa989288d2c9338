"""Doubtful merges and near misses. They are found anew on every run, until edits.yml settles them."""

from collections.abc import Iterator

from paperhall.catalogue.clues import CLOSE, LOOSE, NOTABLE, Basis, Clue
from paperhall.catalogue.edits import Edits, disjoint_sets
from paperhall.catalogue.matching import Matching, Obstacle
from paperhall.catalogue.variants import Inventory
from paperhall.model.identifiers import IDENTIFIERS
from paperhall.problems import Problem

_REASONS = {
    Obstacle.IDENTIFIERS: "their identifiers differ",
    Obstacle.AUTHORS: "their authors differ",
    Obstacle.SAME_DUMP: "one dump lists both",
    Obstacle.ABSTRACTS: "their abstracts differ",
    Obstacle.BOTH_PUBLISHED: "each already has a page",
    None: "that is too little to go on",
}


def find_doubts(inventory: Inventory, clues: list[Clue], matching: Matching, edits: Edits) -> tuple[Problem, ...]:
    """Doubtful merges, the weakest first; then near misses, the strongest first."""
    merges = [
        _problem(clue, inventory, "Merged with {other}, though {evidence}.", "different_from")
        for clue in sorted(_doubtful_merges(clues, matching, edits), key=lambda clue: clue.shared_phrases)
    ]
    misses = [
        _problem(clue, inventory, "Kept apart from {other}: {evidence}, but " + f"{_REASONS[obstacle]}.", "same_as")
        for clue, obstacle in _near_misses(clues, matching)
    ]
    return tuple(problem for problem in (*merges, *misses) if problem)


def _doubtful_merges(clues: list[Clue], matching: Matching, edits: Edits) -> Iterator[Clue]:
    """The doubtful clues without which a paper would fall apart."""
    inner = [clue for clue in clues if matching.together(clue)]
    sure_pairs = [*edits.forced(), *((clue.one.id, clue.other.id) for clue in inner if not clue.is_doubtful)]
    certain = disjoint_sets(matching.ids, sure_pairs)
    return (clue for clue in inner if certain.merge(clue.one.id, clue.other.id))


def _near_misses(clues: list[Clue], matching: Matching) -> Iterator[tuple[Clue, Obstacle | None]]:
    """One for each further paper, so that a crowd of look-alikes does not give one for each pair."""
    reported = disjoint_sets(matching.ids, ((first.id, other.id) for first, *rest in matching.papers for other in rest))
    for clue in clues:
        if not reported.connected(clue.one.id, clue.other.id):
            obstacle = matching.obstacle(clue)
            if _is_worth_a_look(clue, obstacle):
                reported.merge(clue.one.id, clue.other.id)
                yield clue, obstacle


def _is_worth_a_look(clue: Clue, obstacle: Obstacle | None) -> bool:
    if obstacle == Obstacle.FORBIDDEN or clue.basis == Basis.LABEL:
        return False
    if obstacle in (None, Obstacle.BOTH_PUBLISHED) or clue.basis <= Basis.CLOSE_WORDING:
        return True
    if obstacle in (Obstacle.IDENTIFIERS, Obstacle.AUTHORS):
        return clue.shared_phrases >= CLOSE or (clue.has_same_title and clue.shared_phrases >= LOOSE)
    return clue.shared_phrases >= NOTABLE or clue.has_same_title


def _evidence(clue: Clue) -> str:
    if clue.basis == Basis.IDENTIFIER:
        shared = (
            kind.label for key, kind in IDENTIFIERS.items() if getattr(clue.one, key) == getattr(clue.other, key) != ""
        )
        evidence = f"they have the same {next(shared)}"
    elif clue.likeness and clue.one.abstract == clue.other.abstract:
        evidence = "they have the same abstract"
    elif clue.likeness:
        evidence = f"their abstracts share {clue.shared_phrases:.0%} of their phrases"
    else:
        return "only their titles match"
    if clue.one.title and clue.other.title:
        return f"{evidence} under {'the same title' if clue.has_same_title else 'different titles'}"
    return evidence


def _problem(clue: Clue, inventory: Inventory, template: str, remedy: str) -> Problem | None:
    """Placed at the later record. None when the dumps of both are gone."""
    older, newer = sorted(
        (clue.one, clue.other), key=lambda v: (v.id in inventory.records, inventory.ledger.seniority(v))
    )
    if newer.id not in inventory.records:
        return None
    place = inventory.records[older.id][0].origin if older.id in inventory.records else "its dump is gone"
    message = template.format(other=f"{older.id} ({place})", evidence=_evidence(clue))
    cases = {"different_from": "two papers", "same_as": "one paper"}
    [opposite] = cases.keys() - {remedy}
    hint = (
        f"If they are {cases[remedy]}, put '{older.id}: {{{remedy}: [{newer.id}]}}' under papers in content/edits.yml;"
        f" if not, use {opposite}."
    )
    return Problem(inventory.records[newer.id][0].origin, message, hint)
