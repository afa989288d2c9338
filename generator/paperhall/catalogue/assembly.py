"""The order of the steps that turn records into a collection."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from paperhall.catalogue.curation.edits import Edit
from paperhall.catalogue.curation.exported_sheets import ExportedSheets, outcome_kind, with_rows
from paperhall.catalogue.curation.linked_files import LinkedFiles
from paperhall.catalogue.ledger.file import Batch, Ledger, Variant
from paperhall.catalogue.ledger.outcomes import Outcome, arrivals_of, mark_upgrades, outcomes_of
from paperhall.catalogue.matching.doubts import find_doubts
from paperhall.catalogue.matching.merging import merge, ranked_records, with_parts_of
from paperhall.catalogue.selection.choosing import Choice, Chooser
from paperhall.catalogue.selection.subject_rules import TopicJudge
from paperhall.model import Collection, Name, Paper, Record
from paperhall.model.fields import FIELDS, Shape
from paperhall.parsing.languages import split_two_titles
from paperhall.parsing.links import distinct, links_in
from paperhall.parsing.venues import UNPUBLISHED
from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.text import parse
from paperhall.workspace.layout import Layout
from paperhall.workspace.settings.config import Settings
from paperhall.workspace.settings.field_settings import topic_labels

_read = cache(parse)  # authors and keywords recur, and under `serve` every text does


@dataclass(frozen=True, slots=True)
class Assembly:
    collection: Collection
    next_ledger: Ledger  # for the caller to write to content/ids.jsonl
    outcomes: tuple[Outcome, ...]  # one for each record, in the order of origins
    doubts: tuple[Problem, ...]
    hidden: int  # papers that edits.yml hides
    rejected: int  # papers that an edit, or the decision in another dump, leaves out
    choices: tuple[Choice, ...] = ()  # one for each dump that has `keep` or `drop`
    overruled: tuple[tuple[Record, Record], ...] = ()  # a record that is left out, and one that it takes with it

    @property
    def ledger(self) -> bytes:
        return self.next_ledger.to_bytes()


def assemble(
    records: Sequence[Record],
    layout: Layout,
    settings: Settings,
    now: str,
    warnings: list[Problem],
    judge: TopicJudge,
    site: str = "",
) -> Assembly:
    """Choose among records, match them with one another and with the ledger, and apply edits. Writes nothing.

    `site` is anything that tells this catalogue from others.
    """
    sheets, files = ExportedSheets(records, layout), LinkedFiles(layout)
    while True:
        chooser = Chooser(layout, settings, now, judge)
        inventory, pairs, matching, choices = chooser.match(sheets.records)
        held = (paper for paper in matching.papers if any(variant.id in inventory.records for variant in paper))
        if not sheets.release_orphans({variant.id for paper in held for variant in paper}):
            break
    ledger, edits = inventory.ledger, chooser.edits
    if faults := list(edits.field_faults(settings.fields)):
        raise PaperhallError(*faults)
    warnings += chooser.unmatched_let_in(inventory)

    papers: list[Paper] = []
    unedited: list[Paper] = []
    published: dict[str, list[Variant]] = {}
    outcomes: list[Outcome] = []
    overruled: list[tuple[Record, Record]] = []
    hidden = rejected = 0
    categories = list(topic_labels(settings.fields))  # a list may have a paper under two headings
    for variants in sorted(matching.papers, key=lambda variants: variants[0].id):
        sources = ranked_records(variants, inventory)
        if not sources:
            continue
        mark_upgrades(variants, sources[0][0], inventory)
        outcomes += outcomes_of(variants, inventory)
        ids, record = [variant.id for variant in variants], merge(sources, categories)
        if rows := sheets.take(ids):
            record = with_rows(record, rows, warnings)
            outcomes += (Outcome(row.origin, outcome_kind(row, record), ids[0]) for row in rows)
        as_dumped = record
        if edit := edits.for_paper(ids, warnings):
            record = edits.scheduled(ids, edit, edit.corrected(record, settings.fields), settings.programme, warnings)
            record = replace(record, authors=with_parts_of(record.authors, as_dumped.authors))
        is_refused = any(source.left_out for _, source in sources)
        if edit and edit.decides:
            is_refused = record.status in UNPUBLISHED and not settings.include_rejected
        if is_refused and (held_record := next((source for _, source in sources if not source.left_out), None)):
            overruled += ((source, held_record) for _, source in sources if source.left_out)
        if edit and edit.hide:
            hidden += 1
        elif is_refused:
            rejected += 1
        else:
            founder = variants[0]
            origins = tuple(sorted(source.origin for _, source in sources))
            batch = ledger.batches[founder.batch]
            # The first release, whose batches lack `held`, published such keys, and manuscripts may cite them.
            by_id = settings.citation_keys == "id" if settings.citation_keys else not batch.held
            paper = _paper(founder.id, record, edit, origins, batch, by_id)
            if edit and record != as_dumped:
                unedited.append(_paper(founder.id, as_dumped, None, origins, batch, by_id))
            papers.append(files.checked(paper))
            published[founder.id] = variants
    warnings += (*sheets.untaken(), *files.notices())

    redirects = {
        variant.id: paper_id
        for paper_id, variants in published.items()
        for variant in variants[1:]
        if variant.has_address
    }
    arrivals = arrivals_of(published, ledger, site)
    is_of_first_release = not all(batch.held for batch in ledger.batches.values())
    former_pages = frozenset(ledger.published_pages)
    return Assembly(
        Collection(
            tuple(papers), dict(sorted(redirects.items())), arrivals, former_pages, is_of_first_release, tuple(unedited)
        ),
        ledger,
        tuple(sorted(outcomes, key=lambda outcome: (outcome.origin.file, outcome.origin.line))),
        find_doubts(inventory, pairs, matching, edits),
        hidden,
        rejected,
        choices,
        tuple(overruled),
    )


def _paper(
    id: str, record: Record, edit: Edit | None, sources: tuple[Origin, ...], batch: Batch, is_cited_by_id: bool
) -> Paper:
    values = {
        name: _parsed(value, rule.shape)
        for name, rule in FIELDS.items()
        if (value := getattr(record, name)) or rule.shape == "prose"
    }
    if titles := split_two_titles(record.title):
        chinese, english = map(_read, titles)
        values |= {"title": english, "title_zh": values["title_zh"] or chinese, "unsplit_title": values["title"].plain}
    links = distinct((*record.links, *links_in(values["abstract"])))
    values["links"] = edit.corrected_links(links) if edit else links
    return Paper(
        id=id,
        **values,
        note=_read(edit.note if edit else ""),
        sources=sources,
        first_seen=batch.time,
        run=batch.run,
        is_cited_by_id=is_cited_by_id and not (edit and "citation_key" in edit.model_fields_set),
        added_topics=edit.add_topics if edit else (),
        removed_topics=edit.remove_topics if edit else (),
    )


def _parsed(value: Any, shape: Shape) -> Any:
    if shape == "names":
        return tuple(Name(name).respelled(lambda text: _read(text).plain) for name in value)
    if shape == "list":
        return tuple(_read(item).plain for item in value)
    return _read(value) if shape == "prose" else _read(value).plain if shape == "line" else value
