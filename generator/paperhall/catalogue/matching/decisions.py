"""Decides which variants are one paper. What the ledger says stands; only new records and the curator change it."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto

from paperhall.catalogue.curation.edits import Edits
from paperhall.catalogue.ledger.file import Variant
from paperhall.catalogue.ledger.fingerprints import split_marks
from paperhall.catalogue.ledger.variants import Inventory
from paperhall.catalogue.matching.candidates import LOOSE, Basis, CandidatePair, authors_differ, dumps_of
from paperhall.model.disjoint_sets import DisjointSets
from paperhall.parsing.identifiers import IDENTIFIERS


class Obstacle(Enum):
    FORBIDDEN = auto()
    IDENTIFIERS = auto()
    AUTHORS = auto()
    SAME_DUMP = auto()
    CHAPTERS = auto()
    ABSTRACTS = auto()
    BOTH_PUBLISHED = auto()


@dataclass(slots=True)
class _Profile:
    """What the variants of one paper say between them. A pair joins papers, so it must suit all of their variants."""

    identifiers: dict[str, set[str]] = field(default_factory=dict)
    titles: dict[str, set[str]] = field(default_factory=dict)  # by dump; empty where that has no title for it
    authors: set[str] = field(default_factory=set)
    ids: set[str] = field(default_factory=set)
    forbidden: set[str] = field(default_factory=set)
    fellow_chapters: set[str] = field(default_factory=set)
    has_abstract: bool = False
    is_published: bool = False

    def absorb(self, other: "_Profile") -> None:
        for ours, theirs in (self.identifiers, other.identifiers), (self.titles, other.titles):
            for name, values in theirs.items():
                ours.setdefault(name, set()).update(values)
        self.authors |= other.authors
        self.ids |= other.ids
        self.forbidden |= other.forbidden
        self.fellow_chapters |= other.fellow_chapters
        self.has_abstract |= other.has_abstract
        self.is_published |= other.is_published

    def obstacle(self, other: "_Profile", pair: CandidatePair) -> Obstacle | None:
        basis = pair.basis
        if not self.forbidden.isdisjoint(other.ids):
            return Obstacle.FORBIDDEN
        if any(_clash(values, other.identifiers.get(name, set())) for name, values in self.identifiers.items()):
            return Obstacle.IDENTIFIERS
        if basis == Basis.IDENTIFIER:
            return None if self.fellow_chapters.isdisjoint(other.ids) else Obstacle.CHAPTERS
        shared_dumps = self.titles.keys() & other.titles.keys()
        # A dump seldom lists a paper twice with different words, but often lists papers that are alike.
        if shared_dumps and basis not in (Basis.ABSTRACT, Basis.TITLE_AND_WORDING, Basis.TITLE):
            return Obstacle.SAME_DUMP
        if any(_clash(self.titles[dump], other.titles[dump]) for dump in shared_dumps):
            return Obstacle.SAME_DUMP
        is_same_text = basis == Basis.ABSTRACT and pair.has_same_title  # names may be in another script
        if _clash(self.authors, other.authors) and not is_same_text:
            return Obstacle.AUTHORS
        rests_on_title = pair.has_same_title and pair.shared_phrases < LOOSE
        if rests_on_title and authors_differ(self.authors, other.authors):
            return Obstacle.AUTHORS
        if basis == Basis.TITLE and self.has_abstract and other.has_abstract:
            return Obstacle.ABSTRACTS
        if basis in (Basis.LOOSE_WORDING, Basis.LABEL) and self.is_published and other.is_published:
            return Obstacle.BOTH_PUBLISHED
        return None


class Matching:
    """Joins variants along the pairs, and writes the result into the inventory's ledger."""

    def __init__(self, inventory: Inventory, pairs: list[CandidatePair], edits: Edits) -> None:
        self._inventory = inventory
        self._variants = inventory.ledger.variants
        self._forbidden = edits.forbidden()
        self._published = {id for id, variant in self._variants.items() if variant.has_address} - inventory.fresh
        self._by_age = [variant.id for variant in sorted(self._variants.values(), key=inventory.ledger.seniority)]
        self._sets = DisjointSets[str]()
        self._profiles: dict[str, _Profile] = {}
        self._fellow_chapters: defaultdict[str, set[str]] = defaultdict(set)
        for pair in pairs:
            if pair.may_be_chapters:
                self._fellow_chapters[pair.one.id].add(pair.other.id)
                self._fellow_chapters[pair.other.id].add(pair.one.id)

        unsettled = inventory.fresh | inventory.unreconciled | self._keep_ledger()
        for pair in pairs:
            is_open = pair.one.id in unsettled or pair.other.id in unsettled
            if is_open and pair.basis != Basis.TOO_LITTLE and not self.obstacle(pair):
                self._join(pair.one.id, pair.other.id)
        for first, *others in self._papers(self._published):
            first.paper, first.redirect = None, False
            for variant in others:
                variant.paper, variant.redirect = first.id, variant.id in self._published

        # Forced merges stay out of the ledger, so that deleting the edit undoes one.
        for id_pair in edits.forced():
            self._join(*id_pair)
        self.papers = self._papers({id for id, variant in self._variants.items() if variant.has_address})

    def together(self, pair: CandidatePair) -> bool:
        return self._sets.connected(pair.one.id, pair.other.id)

    def obstacle(self, pair: CandidatePair) -> Obstacle | None:
        return self._profile(pair.one.id).obstacle(self._profile(pair.other.id), pair)

    def _keep_ledger(self) -> set[str]:
        """Join what the ledger joins, but for papers that hold a forbidden pair. Returns the variants of those."""
        id_pairs = [(variant.paper, id) for id, variant in self._variants.items() if variant.paper]
        recorded = DisjointSets(id_pairs)
        broken = {
            recorded[id] for id, others in self._forbidden.items() if any(recorded.connected(id, o) for o in others)
        }
        freed: set[str] = set()
        for id_pair in id_pairs:
            if recorded[id_pair[0]] in broken:
                freed.update(id_pair)
            else:
                self._join(*id_pair)
        return freed

    def _join(self, one: str, other: str) -> None:
        profiles = {self._sets[id]: self._profile(id) for id in (one, other)}
        if self._sets.merge(one, other):
            [absorbed] = profiles.keys() - {self._sets[one]}
            self._profile(one).absorb(self._profiles.pop(absorbed))

    def _profile(self, id: str) -> _Profile:
        root = self._sets[id]
        if root not in self._profiles:
            variant = self._variants[root]
            self._profiles[root] = _Profile(
                identifiers={name: {value} for name in IDENTIFIERS if (value := getattr(variant, name))},
                titles={dump: {variant.title} - {""} for dump in dumps_of(variant, self._inventory)},
                authors=split_marks(variant.author_words),
                ids={root},
                forbidden=set(self._forbidden.get(root, ())),
                fellow_chapters=set(self._fellow_chapters[root]),
                has_abstract=bool(variant.abstract),
                is_published=root in self._published,
            )
        return self._profiles[root]

    def _papers(self, addresses: set[str]) -> list[list[Variant]]:
        """Each paper's variants. The first, the oldest that has an address, gives the paper its id."""
        by_root: dict[str, list[Variant]] = {}
        for id in sorted(self._by_age, key=lambda id: id not in addresses):
            by_root.setdefault(self._sets[id], []).append(self._variants[id])
        return list(by_root.values())


def _clash(ours: set[str], theirs: set[str]) -> bool:
    return bool(ours and theirs and ours.isdisjoint(theirs))
