"""`keep` and `drop`: which records come in. Those left out never reach the ledger."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from paperhall.catalogue.curation.edits import read_edits
from paperhall.catalogue.ledger.file import Variant, read_ledger
from paperhall.catalogue.ledger.fingerprints import fingerprint, normalise
from paperhall.catalogue.ledger.variants import Inventory, outline, take_inventory
from paperhall.catalogue.matching.candidates import CandidatePair, find_pairs
from paperhall.catalogue.matching.decisions import Matching
from paperhall.catalogue.selection.refusals import still_relevant
from paperhall.catalogue.selection.subject_rules import RuleResult, TopicJudge, apply_rules
from paperhall.model import Record
from paperhall.parsing.identifiers import IDENTIFIERS
from paperhall.problems import Notice, Origin, PaperhallError, Problem, printable
from paperhall.text import plain
from paperhall.workspace.layout import Layout
from paperhall.workspace.settings.config import Settings, names_dump
from paperhall.workspace.settings.dump_settings import ChoosingRules
from paperhall.workspace.settings.yaml_files import YamlFile, read_yaml

NEAR_SHOWN = 3
LETTING_IN = "To let one in, list its id or title under 'keep:' in content/edits.yml."
_MARKS = ("id", *IDENTIFIERS, "abstract", "title")

Mark = tuple[str, str]  # a field of a Variant, and its value


@dataclass(frozen=True, slots=True)
class Choice:
    """What the rules made of one dump or source."""

    name: str
    kept: list[Record]
    left_out: int
    near: tuple[str, ...]  # a line for each of a few that nearly came in

    @property
    def counts(self) -> str:
        return f"Kept {len(self.kept):,} and left out {self.left_out:,}.{' Near the line:' if self.near else ''}"

    def lines(self) -> list[str]:
        near = [*(f"  {line}" for line in self.near), LETTING_IN] if self.near else []
        return [self.counts, *near] if self.left_out else []


@dataclass(slots=True)
class _Candidate:
    record: Record
    outline: Variant
    result: RuleResult
    is_in: bool = False
    must_be_known: bool = False


class Chooser:
    """Applies rules, and matches the records that pass."""

    def __init__(self, layout: Layout, settings: Settings, now: str, judge: TopicJudge) -> None:
        self._layout, self._settings, self._now, self._judge = layout, settings, now, judge
        self.edits = read_edits(layout)
        self._let_in_marks = {mark for typed in self.edits.let_in for mark in _typed_marks(typed)}

    def choose(
        self, records: Sequence[Record], rules: ChoosingRules, where: Sequence[str], held: Sequence[Record]
    ) -> Choice:
        """Among a source's records. `held` are those of the catalogue's dumps, which only `known` needs."""
        if not (rules.keep or rules.drop):
            return Choice(where[-1], list(records), 0, ())
        candidates = self._screen(records, rules, {"keep": where, "drop": where})
        if any(candidate.must_be_known for candidate in candidates):
            free, by_dump = self._screen_dumps([record for record in held if not record.left_out])
            self._settle(free, [*(own for dump in by_dump.values() for own in dump), *candidates], [])
        return _choice(where[-1], candidates)

    def match(self, records: Sequence[Record]) -> tuple[Inventory, list[CandidatePair], Matching, tuple[Choice, ...]]:
        """Among the records of the catalogue's dumps."""
        free, by_dump = self._screen_dumps([record for record in records if not record.left_out])
        candidates = [candidate for dump in by_dump.values() for candidate in dump]
        inventory, pairs, matching = self._settle(free, candidates, [own for own in records if own.left_out])
        grounds = {id(candidate.record): candidate.result.grounds for candidate in candidates}
        for variant_id, own in inventory.records.items() if grounds else ():
            variant = inventory.ledger.variants[variant_id]
            all_grounds = set(variant.chosen.split()).union(*(grounds.get(id(record), ()) for record in own))
            variant.chosen = " ".join(sorted(all_grounds))
        return inventory, pairs, matching, tuple(_choice(name, dump) for name, dump in by_dump.items())

    def unmatched_let_in(self, inventory: Inventory) -> Iterator[Problem]:
        present = (inventory.ledger.variants[id] for id in inventory.records if self._let_in_marks)
        met = {mark for variant in present for mark in _marks(variant)}
        for position, typed in enumerate(self.edits.let_in):
            if met.isdisjoint(_typed_marks(typed)):
                hint = (
                    "Check the spelling. If a source left it out, fetch it: 'paperhall fetch' takes an arXiv id or DOI."
                )
                yield Problem(self.edits.file.origin("keep", position), f"No dump holds the paper '{typed}'.", hint)

    def _screen_dumps(self, records: Sequence[Record]) -> tuple[list[Record], dict[str, list[_Candidate]]]:
        """The records of dumps without rules, and the others by dump. Dumps with the same rules are judged at once."""
        by_file: dict[str, list[Record]] = defaultdict(list)
        for record in records:
            by_file[record.origin.file].append(record)
        free: list[Record] = []
        groups: dict[tuple[str, str], list[Record]] = defaultdict(list)
        for file, own in by_file.items():
            name = file.removeprefix(f"{self._layout.name_of(self._layout.dumps)}/")
            matching = [item for item in self._settings.dumps.items() if names_dump(item[0], name)]
            last = {key: pattern for pattern, settings in matching for key in settings.model_fields_set}
            is_ruled = "keep" in last or "drop" in last
            (groups[last.get("keep", ""), last.get("drop", "")] if is_ruled else free).extend(own)
        by_dump: dict[str, list[_Candidate]] = defaultdict(list)
        for patterns, own in groups.items():
            keeping, dropping = (self._settings.dumps.get(pattern, ChoosingRules()) for pattern in patterns)
            places = {"keep": ("dumps", patterns[0]), "drop": ("dumps", patterns[1])}
            for candidate in self._screen(own, ChoosingRules(keep=keeping.keep, drop=dropping.drop), places):
                by_dump[candidate.record.origin.file].append(candidate)
        return free, by_dump

    def _screen(
        self, records: Sequence[Record], rules: ChoosingRules, places: Mapping[str, Sequence[str]]
    ) -> list[_Candidate]:
        def place(rule: str, *keys: str | int) -> Origin:
            return self._config.origin("extra", "paperhall", *places[rule], rule, *keys)

        candidates = []
        for record in records:
            variant = outline(record)
            grounds = {ground for mark in _marks(variant) for ground in self._grounds.get(mark, ())}
            candidates.append(_Candidate(record, variant, RuleResult(grounds)))
        apply_rules(records, [candidate.result for candidate in candidates], rules, place, self._judge)
        for own in candidates:
            passes = own.result.is_kept or not self._let_in_marks.isdisjoint(_marks(own.outline))
            own.must_be_known = not passes and rules.keep.known and not own.result.dropped_for
            own.is_in = passes or own.must_be_known
        return candidates

    def _settle(
        self, free: list[Record], candidates: list[_Candidate], refused: list[Record]
    ) -> tuple[Inventory, list[CandidatePair], Matching]:
        """Match, send away those that had to be known and are not, and match again until none is."""
        met: set[str] = set()
        while True:
            ledger = read_ledger(self._layout)
            chosen = (own.record for own in candidates if own.is_in)
            inventory = take_inventory([*free, *chosen, *refused], ledger, self._now)
            met.update(ledger.variants, (own.outline.id for own in candidates if not own.is_in))
            if faults := list(self.edits.faults(met)):
                raise PaperhallError(*faults)
            edits = self.edits.among(ledger.variants)
            pairs = find_pairs(inventory)
            matching = Matching(inventory, pairs, edits)
            on_trial, refused = refused, list(still_relevant(inventory, matching, edits)) if refused else []
            if not _send_away_strangers(candidates, inventory, pairs, matching) and len(refused) == len(on_trial):
                self.edits = edits
                return inventory, pairs, matching

    @cached_property
    def _config(self) -> YamlFile:
        return read_yaml(self._layout.config, "mkdocs.yml")

    @cached_property
    def _grounds(self) -> dict[Mark, set[str]]:
        """Why earlier builds took papers in. Any mark finds them, so that a revised abstract stays in too."""
        grounds: dict[Mark, set[str]] = defaultdict(set)
        for variant in read_ledger(self._layout).variants.values():
            for mark in _marks(variant) if variant.chosen else ():
                grounds[mark].update(variant.chosen.split())
        return grounds


def left_out_notices(choices: Sequence[Choice]) -> Iterator[Notice]:
    """All that a build says."""
    if count := sum(choice.left_out for choice in choices):
        message = f"Left out by keep and drop: {count:,}."
        yield Notice(Origin("mkdocs.yml"), message, "'paperhall check' shows a few near the line.")


def _send_away_strangers(
    candidates: list[_Candidate], inventory: Inventory, pairs: list[CandidatePair], matching: Matching
) -> bool:
    on_trial = {id(own.record): own for own in candidates if own.is_in and own.must_be_known}
    strangers: dict[str, list[_Candidate]] = {}
    for variants in matching.papers if on_trial else ():
        held = {variant.id: inventory.records.get(variant.id, []) for variant in variants}
        if all(id(record) in on_trial for records in held.values() for record in records):
            strangers |= {key: [on_trial[id(record)] for record in records] for key, records in held.items()}
    for pair in pairs:
        for ours, theirs in (pair.one.id, pair.other.id), (pair.other.id, pair.one.id):
            if theirs not in strangers and theirs in inventory.records:
                edit = f"{theirs}: {{same_as: [{ours}]}}"
                reason = f"resembles {inventory.records[theirs][0].origin}; if it is that paper, the edit is '{edit}'"
                for own in strangers.get(ours, ()):
                    own.result.come_near(1 + pair.shared_phrases, reason)
    for own in (own for group in strangers.values() for own in group):
        own.is_in = False
    return any(strangers.values())


def _choice(name: str, candidates: list[_Candidate]) -> Choice:
    out = [own for own in candidates if not own.is_in]
    near = {own.outline.id: own for own in out if own.result.nearness}.values()
    nearest = heapq.nlargest(NEAR_SHOWN, near, key=lambda own: own.result.nearness)
    return Choice(name, [own.record for own in candidates if own.is_in], len(out), tuple(map(_near_line, nearest)))


def _near_line(candidate: _Candidate) -> str:
    record, variant = candidate.record, candidate.outline
    handle = f"arXiv:{variant.arxiv_id}" if variant.arxiv_id else variant.doi or variant.id
    text = plain(record.title or record.abstract)
    return printable(f"{handle}  {text if len(text) <= 80 else f'{text[:79]}…'} ({candidate.result.reason})")


def _marks(variant: Variant) -> list[Mark]:
    return [(name, value) for name in _MARKS if (value := getattr(variant, name))]


def _typed_marks(typed: str) -> list[Mark]:
    """All that a curator may have meant: a paper's id, an identifier or its address, or a title."""
    marks = [("id", typed.strip().lower()), ("title", fingerprint(normalise(typed)))]
    return marks + [(name, kind.parse(typed.strip())) for name, kind in IDENTIFIERS.items()]
