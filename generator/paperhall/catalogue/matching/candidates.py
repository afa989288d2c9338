"""Finds the pairs of variants that may be one paper, and weighs each pair by itself."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import product

from paperhall.catalogue.ledger.boilerplate import share_only_a_passage
from paperhall.catalogue.ledger.file import Variant
from paperhall.catalogue.ledger.fingerprints import split_marks
from paperhall.catalogue.ledger.sketches import Likeness, SketchIndex, jaccard
from paperhall.catalogue.ledger.variants import Inventory, has_section_title
from paperhall.model import Record
from paperhall.parsing.identifiers import IDENTIFIERS
from paperhall.parsing.languages import is_chinese
from paperhall.parsing.venues import is_preprint_server

# Shares of phrases in common. docs/reference/measurements.md gives the figures behind them.
CLOSE = 0.5  # one paper
NOTABLE = 0.35  # more than follow-up papers by the same authors share
LOOSE = 0.08  # one paper only if the circumstances agree
FAINT = 0.05  # worth a look, if the circumstances agree
CONTAINED = 0.8  # of the shorter abstract: the other was cut short, or added to
SAME_SUBJECT = 0.12  # terms shared outside the shared phrases: a rewording has them, and boilerplate does not
RELATED_TITLES = 0.2  # share of title words
RETYPED_TITLE = 0.7  # the same
DUMP_OVERLAP = 0.1  # share of the smaller dump that must match the other, for one to count as a revision of the other

FULL_ABSTRACT = 25  # phrases
FULL_TITLE = 3  # longer words
MOST_TITLES_A_KEY = 2  # in one dump; an identifier or abstract with more is a volume's, or boilerplate
NEIGHBOURS = 8  # in a crowd that shares a key, each is compared with this many, which keeps time linear


class Basis(IntEnum):
    """Strongest first."""

    IDENTIFIER = 1
    ABSTRACT = 2
    TITLE_AND_WORDING = 3
    CLOSE_WORDING = 4
    LOOSE_WORDING = 5
    TITLE = 6
    LABEL = 7
    TOO_LITTLE = 8


@dataclass(frozen=True, slots=True)
class CandidatePair:
    one: Variant
    other: Variant
    basis: Basis
    likeness: Likeness | None  # None unless both have an abstract
    is_doubtful: bool
    may_be_chapters: bool  # of one book, whose DOI they carry; or abstracts in one supplement; or one has a wrong link

    @property
    def shared_phrases(self) -> float:
        return self.likeness.phrases if self.likeness else 0

    @property
    def has_same_title(self) -> bool:
        return bool(self.one.title) and self.one.title == self.other.title


def find_pairs(inventory: Inventory) -> list[CandidatePair]:
    """Strongest first, in an order that depends on content alone."""
    variants = inventory.ledger.variants
    abstracts = sorted(inventory.sketches)
    index = SketchIndex([inventory.sketches[abstract] for abstract in abstracts])
    crowds = _crowds(inventory)
    void = {key for key, crowd in crowds.items() if key[0] != "title" and _has_many_titles(crowd, inventory)}

    id_pairs = {id_pair for key, crowd in crowds.items() if key not in void for id_pair in _neighbouring_pairs(crowd)}
    for positions in index.candidates():
        keys = [("abstract", abstracts[position]) for position in positions]
        if void.isdisjoint(keys):
            ours, theirs = (crowds[key][:NEIGHBOURS] for key in keys)
            id_pairs.update((min(one.id, other.id), max(one.id, other.id)) for one, other in product(ours, theirs))

    pairs = []
    for first, second in id_pairs:
        one, other = variants[first], variants[second]
        likeness = None
        if all(v.abstract in inventory.sketches and ("abstract", v.abstract) not in void for v in (one, other)):
            likeness = index.likeness(inventory.sketches[one.abstract], inventory.sketches[other.abstract])
        shares_identifier = any(key[0] in IDENTIFIERS and key not in void for key in _keys(one) & _keys(other))
        evidence = _Evidence(one, other, likeness, inventory)
        if verdict := evidence.weigh(shares_identifier):
            basis, is_doubtful = verdict
            pairs.append(CandidatePair(one, other, basis, likeness, is_doubtful, evidence.suggests_chapters()))
    pairs = _without_chance_likeness(pairs, inventory)
    return sorted(pairs, key=lambda p: (p.basis, p.is_doubtful, -p.shared_phrases, p.one.id, p.other.id))


def dumps_of(variant: Variant, inventory: Inventory) -> set[str]:
    """The dumps that hold it today, and the batch that it came in, which stands for a dump that is gone."""
    return inventory.files(variant) | {variant.batch}


def authors_differ(ours: set[str], theirs: set[str]) -> bool:
    """Whether two lists of authors share at most half of the words of the shorter."""
    return bool(ours and theirs) and 2 * len(ours & theirs) <= min(len(ours), len(theirs))


Key = tuple[str, str]  # a field's name and value
Verdict = tuple[Basis, bool]  # and whether it is doubtful
_NEAR_MISS = (Basis.TOO_LITTLE, True)


def _keys(variant: Variant) -> set[Key]:
    return {(name, value) for name in (*IDENTIFIERS, "abstract", "title", "label") if (value := getattr(variant, name))}


def _crowds(inventory: Inventory) -> dict[Key, list[Variant]]:
    crowds = defaultdict(list)
    for _, variant in sorted(inventory.ledger.variants.items()):
        for key in _keys(variant):
            crowds[key].append(variant)
    return crowds


def _has_many_titles(crowd: list[Variant], inventory: Inventory) -> bool:
    if len(crowd) <= MOST_TITLES_A_KEY:
        return False
    titles = {(dump, variant.title) for variant in crowd if variant.title for dump in dumps_of(variant, inventory)}
    return any(count > MOST_TITLES_A_KEY for count in Counter(dump for dump, _ in titles).values())


def _neighbouring_pairs(crowd: list[Variant]) -> Iterator[tuple[str, str]]:
    if len(crowd) > NEIGHBOURS:  # bring the likeliest partners side by side
        crowd = sorted(crowd, key=lambda variant: (variant.author_words, variant.year or 0, variant.title))
    for position, one in enumerate(crowd):
        for other in crowd[position + 1 : position + 1 + NEIGHBOURS]:
            yield min(one.id, other.id), max(one.id, other.id)


@dataclass(frozen=True, slots=True)
class _Evidence:
    one: Variant
    other: Variant
    likeness: Likeness | None
    inventory: Inventory

    def weigh(self, shares_identifier: bool) -> Verdict | None:
        one, other, likeness = self.one, self.other, self.likeness
        if shares_identifier:
            return Basis.IDENTIFIER, self._titles_clash() and not (likeness and likeness.phrases >= LOOSE)
        if has_section_title(one) and has_section_title(other) and not self._same_edition():
            return None  # each year's preface may reuse the last one's words
        if likeness and one.abstract == other.abstract:
            is_short = len(self.inventory.sketches[one.abstract].phrases) < FULL_ABSTRACT
            return _NEAR_MISS if is_short and self._titles_clash() else (Basis.ABSTRACT, self._titles_clash())
        if one.title and one.title == other.title:
            return self._weigh_same_title()
        if likeness:
            return self._weigh_wording(likeness)
        # A record with only boilerplate can at most take over from one that is gone.
        is_successor = (one.id in self.inventory.records) != (other.id in self.inventory.records)
        if one.label and one.label == other.label and is_successor and self._same_edition():
            return Basis.LABEL, False
        return None

    def suggests_chapters(self) -> bool:
        """They share an identifier and little else. A translation does too, so it takes one script."""
        one, other, records = self.one, self.other, self._records()
        shared = [name for name in IDENTIFIERS if getattr(one, name) == getattr(other, name) != ""]
        if len(shared) != 1 or (self.likeness and self.likeness.phrases >= LOOSE):
            return False
        ours, theirs = split_marks(one.title_words), split_marks(other.title_words)
        if ours <= theirs or theirs <= ours or jaccard(ours, theirs) >= RETYPED_TITLE:
            return False
        our_names, their_names = split_marks(one.author_words), split_marks(other.author_words)
        has_other_authors = authors_differ(our_names, their_names)
        if shared != ["doi"]:  # in a list, a link may be pasted under the wrong title
            return self._share_a_dump() and (has_other_authors or not (our_names and their_names))
        if self._share_a_dump():
            return True
        if records and is_chinese(records[0].title) != is_chinese(records[1].title):
            return False
        has_chapter = any(record.type == "chapter" for record in records)
        return has_chapter or has_other_authors or (self.likeness is not None and self._titles_clash())

    def _weigh_same_title(self) -> Verdict | None:
        one, other, likeness = self.one, self.other, self.likeness
        years_apart = self._years_apart()
        if likeness and (likeness.phrases >= NOTABLE or likeness.contained >= CONTAINED):
            return Basis.TITLE_AND_WORDING, years_apart > 1
        if years_apart > 1 or (not (likeness and likeness.phrases >= LOOSE) and self._are_two_publications()):
            return _NEAR_MISS
        shares_authors = bool(split_marks(one.author_words) & split_marks(other.author_words))
        is_telling = shares_authors or len(split_marks(one.title_words)) >= FULL_TITLE
        if likeness is None:
            return Basis.TITLE, not (is_telling and (shares_authors or years_apart == 0))
        if _share_a_subject(likeness) or (shares_authors and self._same_edition()):
            return Basis.LOOSE_WORDING, not (is_telling and self._same_edition() and likeness.phrases >= LOOSE)
        return _NEAR_MISS

    def _weigh_wording(self, likeness: Likeness) -> Verdict | None:
        shorter = min(len(self.inventory.sketches[variant.abstract].phrases) for variant in (self.one, self.other))
        is_retitled = bool(self.one.title and self.other.title)
        is_doubtful = is_retitled or not self._same_edition()
        # Another title in another year is typically the next of a series, written from the same template.
        is_contradicted = self._titles_clash() or (is_retitled and self._years_apart() > 0)
        is_contradicted = is_contradicted or (likeness.phrases >= LOOSE and self._share_only_a_passage())
        if likeness.phrases >= CLOSE or (likeness.contained >= CONTAINED and shorter >= FULL_ABSTRACT):
            return _NEAR_MISS if is_contradicted else (Basis.CLOSE_WORDING, is_doubtful)
        if is_contradicted or not _share_a_subject(likeness):
            return _NEAR_MISS if likeness.phrases >= NOTABLE else None
        if likeness.phrases >= NOTABLE:
            return Basis.LOOSE_WORDING, is_doubtful
        if likeness.phrases >= FAINT and self._same_edition():
            return (Basis.LOOSE_WORDING, True) if likeness.phrases >= LOOSE else _NEAR_MISS
        return None

    def _titles_clash(self) -> bool:
        one, other = self.one, self.other
        if not one.title or not other.title or one.title == other.title:
            return False
        return jaccard(split_marks(one.title_words), split_marks(other.title_words)) < RELATED_TITLES

    def _are_two_publications(self) -> bool:
        """As a thesis and a paper of its name are, or a talk and the journal's article. A preprint is no second one."""
        records = self._records()
        if not records or self._same_edition():
            return False
        ours, theirs = records
        if ours.authors and theirs.authors and len(ours.authors) != len(theirs.authors) and self._years_apart():
            return True
        are_venues = all(record.venue and not is_preprint_server(record.venue) for record in records)
        # Two dumps may spell one venue in two ways.
        return are_venues and self.one.venue != self.other.venue and (self._years_apart() > 0 or self._share_a_dump())

    def _share_only_a_passage(self) -> bool:
        records = self._records()
        return bool(records) and share_only_a_passage(records[0].abstract, records[1].abstract)

    def _share_a_dump(self) -> bool:
        return not dumps_of(self.one, self.inventory).isdisjoint(dumps_of(self.other, self.inventory))

    def _records(self) -> list[Record]:
        """A record of each, for what the ledger cannot tell; none unless both are still in a dump."""
        found = [self.inventory.records.get(variant.id) for variant in (self.one, self.other)]
        return [own[0] for own in found if own] if all(found) else []

    def _years_apart(self) -> int:
        return abs(self.one.year - self.other.year) if self.one.year and self.other.year else 0

    def _same_edition(self) -> bool:
        """Neither venue nor year tells them apart."""
        facts = (self.one.venue, self.other.venue), (self.one.year, self.other.year)
        return all(ours == theirs or not ours or not theirs for ours, theirs in facts)


def _share_a_subject(likeness: Likeness) -> bool:
    return likeness.terms - likeness.phrases >= SAME_SUBJECT * (1 - likeness.phrases)


def _without_chance_likeness(pairs: list[CandidatePair], inventory: Inventory) -> list[CandidatePair]:
    """Loose wording means a revision between two editions of a list, but a companion paper between two lists."""
    homes = [dumps_of(variant, inventory) for variant in inventory.ledger.variants.values()]
    sizes = Counter(dump for dumps in homes for dump in dumps)
    overlaps = Counter(both for dumps in homes for both in product(dumps, dumps))
    for pair in pairs:
        if pair.basis != Basis.TOO_LITTLE:
            for ours, theirs in product(dumps_of(pair.one, inventory), dumps_of(pair.other, inventory)):
                overlaps.update([(ours, theirs), (theirs, ours)])

    def is_chance(pair: CandidatePair) -> bool:
        if pair.basis != Basis.LOOSE_WORDING or pair.has_same_title or pair.shared_phrases >= NOTABLE:
            return False
        ours, theirs = (inventory.files(variant) or {variant.batch} for variant in (pair.one, pair.other))
        return all(overlaps[a, b] < DUMP_OVERLAP * min(sizes[a], sizes[b]) for a, b in product(ours, theirs))

    return [replace(pair, basis=Basis.TOO_LITTLE) if is_chance(pair) else pair for pair in pairs]
