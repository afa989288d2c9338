"""Finds each record's variant in the ledger, and enters those that it has never seen."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import compress, count
from operator import attrgetter

from paperhall.catalogue.ledger.boilerplate import identifying_abstract, is_section_title
from paperhall.catalogue.ledger.file import READING, Batch, Ledger, Variant
from paperhall.catalogue.ledger.fingerprints import digest, fingerprint, id_from, normalise, word_marks
from paperhall.catalogue.ledger.rereading import update_reread_variants
from paperhall.catalogue.ledger.sketches import Sketch, sketch_all
from paperhall.model import Record
from paperhall.model.fields import FIELDS
from paperhall.parsing.identifiers import ARXIV_DOI

# The curator's own fields follow the settings, and a change of settings does not count as a change.
_LETTERS = {name: rule.letter for name, rule in FIELDS.items() if name not in ("abstract", "fields")}
_field_values = attrgetter(*_LETTERS)
# The first ledgers' keys were made of the fields up to `links`, and of links of these kinds.
_LATER_FIELDS = list(_LETTERS)[list(_LETTERS).index("links") + 1 :]
_FIRST_LINK_KINDS = ("paper", "pdf", "code", "data", "project")

_AUTHORS_COMPARED = 6
_NOT_NAMES = {b"et", b"al", b"and", b"others"}
_NOBODY = re.compile(r"anonym|unknown|\bauthors\b|\bno author|\bn/a\b", re.IGNORECASE)
_SHORTEST_TITLE_WORD = 4  # bytes


@dataclass(frozen=True, slots=True)
class Inventory:
    """The ledger with this run's new variants entered, and what the dumps hold today."""

    ledger: Ledger
    records: dict[str, list[Record]]  # by variant id, in the order of origins; lacks variants whose dumps are gone
    fresh: set[str]  # the ids that this run entered
    unreconciled: set[str]  # the ids that a merge in git brought together, or that have other identifiers now
    sketches: dict[str, Sketch]  # by the abstract's fingerprint

    def files(self, variant: Variant) -> set[str]:
        return {record.origin.file for record in self.records.get(variant.id, ())}


def take_inventory(records: Sequence[Record], ledger: Ledger, now: str) -> Inventory:
    """Adds to `ledger`, in memory."""
    described: dict[str, Variant] = {}
    by_key: dict[str, list[Record]] = defaultdict(list)
    texts: dict[str, bytes] = {}
    repeats: Counter[str] = Counter()
    ids = {variant.key: variant.id for variant in sorted(ledger.variants.values(), key=ledger.seniority, reverse=True)}
    for record in sorted(records, key=lambda record: (record.origin.file, record.origin.line)):
        abstract = identifying_abstract(record.abstract)
        variant = _describe(record, abstract)
        keys = list(_possible_keys(record, variant))
        if variant.label and not (record.authors or record.links):
            # Nothing shows that two bare records titled "Preface" are one paper, so each is its own.
            repeats[keys[-1]] += 1
            keys = [digest(f"{key} {repeats[keys[-1]]}".encode()) for key in keys]
        variant.key = next((key for key in keys if key in ids), keys[0])
        described[variant.key] = variant
        by_key[variant.key].append(record)
        if abstract:
            texts[variant.abstract] = min(abstract, texts.get(variant.abstract, abstract))

    reidentified = update_reread_variants(ledger, described, by_key, ids)
    unseen = [variant for key, variant in described.items() if key not in ids]
    merged_batches = ledger.unreconciled()
    unreconciled = {variant.id for variant in ledger.variants.values() if variant.batch in merged_batches}
    unreconciled |= reidentified
    if unseen or merged_batches:
        _enter(unseen, by_key, ledger, now)
    ids |= {variant.key: variant.id for variant in unseen}

    sketches = dict(zip(texts, sketch_all(list(texts.values())), strict=True))
    _exchange_sketches(ledger, sketches)
    by_id = {ids[key]: found for key, found in by_key.items()}
    return Inventory(ledger, by_id, {new.id for new in unseen}, unreconciled, sketches)


def outline(record: Record) -> Variant:
    """What identifies a record, without entering it in a ledger."""
    variant = _describe(record, identifying_abstract(record.abstract))
    variant.key = next(_possible_keys(record, variant))
    variant.id = next(_possible_ids(variant))
    return variant


def is_named(author: str) -> bool:
    """False for stand-ins such as "Anonymous submission"."""
    return not _NOBODY.search(author)


def has_section_title(variant: Variant) -> bool:
    return _LETTERS["title"] in variant.fields and not variant.title


def _describe(record: Record, abstract: bytes) -> Variant:
    """A variant with no id, key or batch yet."""
    title = normalise(record.title)
    identifying_title = b"" if not title or is_section_title(title) else title
    is_arxiv_doi = record.doi.startswith(ARXIV_DOI)
    filled = "".join(compress(_LETTERS.values(), _field_values(record)))
    variant = Variant(
        id="",
        key="",
        batch="",
        fields=FIELDS["abstract"].letter + filled if abstract else filled,
        doi="" if is_arxiv_doi else record.doi,
        arxiv_id=record.arxiv_id or (record.doi.removeprefix(ARXIV_DOI) if is_arxiv_doi else ""),
        openreview_id=record.openreview_id,
        venue=_venue_mark(record.venue),
        year=record.year,
        title=fingerprint(identifying_title),
        title_words=_title_marks(identifying_title) if identifying_title else "",
        author_words=_author_marks(record.authors) if record.authors else "",
        abstract=fingerprint(abstract),
    )
    if not (abstract or identifying_title or record.doi or record.arxiv_id or record.openreview_id):
        variant.label = digest(title + b"\n" + normalise(record.abstract))
    return variant


def _possible_keys(record: Record, variant: Variant) -> Iterator[str]:
    """The record's key, then those that it had for a Paperhall that read less: reading more changes no paper."""
    text = (variant.abstract, variant.title or fingerprint(normalise(record.title)), variant.label)
    details = (record.venue, str(record.year), record.decision, record.status, record.tldr)
    first = (*text, record.doi, record.arxiv_id, record.openreview_id, *details, *record.authors, "", *record.keywords)
    later = [json.dumps([name, value]) for name in _LATER_FIELDS if (value := getattr(record, name))]
    first_links = tuple(link for link in record.links if link.kind in _FIRST_LINK_KINDS and not link.is_local)
    for links in dict.fromkeys((record.links, first_links)):
        for known in range(len(later), -1, -1):
            whole = "\n".join((*first, "", *(link.url for link in links), *later[:known]))
            yield digest(whole.encode(errors="replace"))


@lru_cache(maxsize=1024)
def _venue_mark(venue: str) -> str:
    """A mark of the first word, so that "ICLR" agrees with "ICLR 2026 Conference"."""
    words = [word for word in normalise(venue).split() if not word.isdigit()]
    return word_marks(words[:1])


def _title_marks(title: bytes) -> str:
    return word_marks(word for word in title.split() if len(word) >= _SHORTEST_TITLE_WORD)


def _author_marks(authors: Sequence[str]) -> str:
    """Marks of given and family names alike, since exports disagree on which comes first."""
    names = normalise(" ".join(filter(is_named, authors[:_AUTHORS_COMPARED]))).split()
    return word_marks(name for name in names if len(name) > 1 and name not in _NOT_NAMES)


def _enter(unseen: list[Variant], records: dict[str, list[Record]], ledger: Ledger, now: str) -> None:
    run = max((batch.run for batch in ledger.batches.values()), default=0) + 1
    batches: dict[str, Batch] = {}
    for variant in sorted(unseen, key=lambda variant: (bool(variant.title), len(variant.fields), variant.key)):
        dump = records[variant.key][0].origin.file.encode(errors="replace").decode()  # a name may not be UTF-8
        if dump not in batches:
            # Named for its first record, so that the file's name changes one line of the ledger only.
            batches[dump] = Batch(digest(f"{run} {now} {variant.key}".encode(), 6), run, now, dump)
        variant.batch = batches[dump].batch
        variant.id = next(free for free in _possible_ids(variant) if free not in ledger.variants)
        ledger.variants[variant.id] = variant
    entered = list(batches.values()) or [Batch(digest(f"{run} {now}".encode(), 6), run, now, "")]
    held = len(ledger.batches) + len(entered)
    ledger.batches.update((batch.batch, replace(batch, held=held, reading=READING)) for batch in entered)


def _possible_ids(variant: Variant) -> Iterator[str]:
    yield id_from(variant.id_seed)
    for attempt in count():
        yield id_from(f"{variant.key} {attempt}")


def _exchange_sketches(ledger: Ledger, sketches: dict[str, Sketch]) -> None:
    """Take from the ledger the sketches of abstracts that are gone, and give it those that it lacks."""
    stored = {variant.abstract: variant.sketch for variant in ledger.variants.values() if variant.sketch}
    for abstract in stored.keys() - sketches.keys():
        sketches[abstract] = Sketch.decode(stored[abstract])
    lacking = [variant for variant in ledger.variants.values() if variant.abstract not in stored]
    for variant in sorted(lacking, key=ledger.seniority):
        if variant.abstract in sketches and variant.abstract not in stored:
            stored[variant.abstract] = variant.sketch = sketches[variant.abstract].encode()
