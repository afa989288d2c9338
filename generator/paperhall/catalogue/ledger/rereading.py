"""When a release reads an old dump better, its records take over their lines in the ledger, as unchanged."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from operator import attrgetter

from paperhall.catalogue.ledger.file import READING, Ledger, Variant
from paperhall.catalogue.ledger.fingerprints import normalise, split_marks
from paperhall.catalogue.ledger.pairing import Traits, pair_off
from paperhall.catalogue.ledger.sketches import Sketch, sketch_all
from paperhall.model import Record
from paperhall.parsing.identifiers import IDENTIFIERS

_identifiers = attrgetter(*IDENTIFIERS)
_MOST_TITLE_PAIRS = 1_000_000


def update_reread_variants(
    ledger: Ledger, described: Mapping[str, Variant], records: Mapping[str, list[Record]], ids: dict[str, str]
) -> set[str]:
    """Changes `ledger` and `ids`, and returns the ids whose identifiers changed. All three mappings are by key."""
    outdated = {name: {batch.dump} for name, batch in ledger.batches.items() if batch.reading < READING}
    if not outdated:
        return set()
    files = {key: {record.origin.file for record in found} for key, found in records.items()}
    variants = [variant for variant in ledger.variants.values() if variant.batch in outdated]
    for variant in variants:  # its dump may have been renamed
        outdated[variant.batch] |= files.get(variant.key, set())
    lost, unknown = defaultdict(list), defaultdict(list)
    for variant in sorted(variants, key=ledger.seniority):
        for file in outdated[variant.batch] if variant.key not in described else ():
            lost[file].append(variant)
    for key in sorted(described.keys() - ids.keys()):
        for file in files[key]:
            unknown[file].append(described[key])

    reidentified = set()
    for file in sorted(unknown):
        olds = [old for old in lost[file] if ledger.variants[old.id] is old]
        for old, new in _pairs(olds, [new for new in unknown[file] if new.key not in ids], records):
            standing = {name: getattr(old, name) for name in ("id", "batch", "paper", "redirect", "upgrade")}
            ledger.variants[old.id] = replace(
                new, **standing, sketch=old.sketch if old.abstract == new.abstract else ""
            )
            ids[new.key] = old.id
            if _identifiers(old) != _identifiers(new):
                reidentified.add(old.id)
    for name in outdated:
        ledger.batches[name].reading = READING
    return reidentified


def _pairs(
    olds: list[Variant], unseen: list[Variant], records: Mapping[str, list[Record]]
) -> Iterator[tuple[Variant, Variant]]:
    """Each is in one pair at most. Of several old variants that fit, the last is taken."""
    olds = olds[::-1]
    paired = pair_off(list(map(_traits, unseen)), list(map(_traits, olds)))
    unpaired = {old.id: old for old in olds}
    yield from ((unpaired.pop(olds[place].id), unseen[at]) for at, place in paired.items())
    unseen = [new for at, new in enumerate(unseen) if at not in paired]
    if len(unseen) * len(unpaired) <= _MOST_TITLE_PAIRS:
        words = {old.id: split_marks(old.title_words) for old in unpaired.values()}
        bare = {id: _hashes(Sketch.decode(old.sketch)) for id, old in unpaired.items() if old.sketch and not old.title}
        titles = sketch_all([normalise(records[new.key][0].title) for new in unseen])
        for new, title in zip(unseen, map(_hashes, titles), strict=True):
            ours = split_marks(new.title_words)
            fitting = [id for id, old in unpaired.items() if _is_retitled(old, new, words[id], ours)]
            if not fitting and len(title) > 1:  # a whole citation was read as an abstract
                fitting = [id for id, hashes in bare.items() if id in unpaired and title <= hashes]
            if len(fitting) == 1:
                yield unpaired.pop(fitting[0]), new


def _traits(variant: Variant) -> Traits:
    """What two readings of one record may have in common."""
    whole = variant.title and variant.abstract and (variant.title, variant.abstract, _identifiers(variant))
    return whole, *_identifiers(variant), variant.abstract, variant.title, variant.label


def _hashes(sketch: Sketch) -> set[int]:
    return {*sketch.phrases.tolist(), *sketch.terms.tolist()}


def _is_retitled(old: Variant, new: Variant, old_words: set[str], new_words: set[str]) -> bool:
    """The title has gained its subtitle, or lost markup or details that were read as part of it."""
    if not old_words or not new_words or (old.abstract and new.abstract):
        return False
    has_same_authors = old.author_words == new.author_words != ""
    return old_words <= new_words or new_words <= old_words or (has_same_authors and bool(old_words & new_words))
