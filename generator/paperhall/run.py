"""One pass over a catalogue: where it lies, its settings, and the steps that several commands share."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from paperhall.analysis.base import Numbering
from paperhall.analysis.meaning.placement import place_papers
from paperhall.analysis.study import Description, analyse, describe
from paperhall.analysis.topics import TopicAssignment, assign_topics
from paperhall.analysis.topics.named_topics import judge_named_topics
from paperhall.catalogue import Assembly, assemble
from paperhall.catalogue.curation.members import Roster
from paperhall.catalogue.selection.choosing import Choice, Chooser
from paperhall.loading import (
    load_salience,
    load_title_weights,
    load_topic_inputs,
    load_translations,
    load_word_vectors,
)
from paperhall.model import Analysis, Collection, Paper, Record, SearchIndex
from paperhall.model.entries import NamedTopic
from paperhall.problems import LeftOutNotice, Origin, PaperhallError, Problem
from paperhall.readers import dump_names, read_dump, read_dumps, read_reply
from paperhall.readers.kept_dumps import KeptDumps
from paperhall.search import build_index, with_glossary, with_meaning
from paperhall.search.rankings import Odds
from paperhall.workspace import clock
from paperhall.workspace.github_limits import oversized_dumps
from paperhall.workspace.layout import Layout
from paperhall.workspace.settings.config import Config
from paperhall.workspace.settings.dump_settings import ChoosingRules
from paperhall.workspace.storage.store import Store

if TYPE_CHECKING:
    from paperhall.sources import Fetcher

# Is told the name of each stage, and stays open while it runs.
Progress = Callable[[str], AbstractContextManager[object]]


@dataclass(frozen=True)
class Run:
    """The caller of a step that writes holds the catalogue's lock."""

    layout: Layout
    config: Config
    progress: Progress
    is_building: bool = False  # any other run only reads the store
    warnings: list[Problem] = field(default_factory=list)

    @cached_property
    def store(self) -> Store:
        return Store(self.layout, self.is_building)

    @cached_property
    def _dumps(self) -> KeptDumps:
        return KeptDumps(self.store)

    def read(self) -> list[Record]:
        with self.progress("Reading dumps"):
            read = self._dumps.read if self.is_building else read_dump  # reports tell more than the store keeps
            return read_dumps(self.layout, self.config.settings, self.warnings, read)

    def match(self, records: Sequence[Record]) -> Assembly:
        with self.progress("Matching records"):
            settings, site = self.config.settings, f"{self.config.url} {self.config.name}"
            return assemble(records, self.layout, settings, clock.now(), self.warnings, self._judge, site)

    def choose(self, records: Sequence[Record], rules: ChoosingRules, where: Sequence[str]) -> Choice:
        """Apply a source's rules, which stand at `where` in the settings, to records that are in no dump yet."""
        needs_dumps = records and rules.keep.known and dump_names(self.layout)
        held = read_dumps(self.layout, self.config.settings, []) if needs_dumps else []
        own_folder = f"{self.layout.name_of(self.layout.dumps / where[-1])}/"  # it cannot vouch for its own papers
        held = [record for record in held if not record.origin.file.startswith(own_folder)]
        return Chooser(self.layout, self.config.settings, clock.now(), self._judge).choose(records, rules, where, held)

    def fetcher(self) -> "Fetcher":
        from paperhall.readers.fields.value_cleaning import clean
        from paperhall.readers.limits import MAX_FILE_BYTES
        from paperhall.sources import Fetcher

        return Fetcher(self.layout, date.fromisoformat(clock.now()[:10]), read_reply, clean, MAX_FILE_BYTES)

    def _judge(self, papers: Sequence[Paper], names: Sequence[tuple[str, Origin]]) -> list[NamedTopic]:
        return judge_named_topics(papers, names, load_topic_inputs(self.layout))

    def assemble(self) -> Assembly:
        """The papers of the catalogue's dumps, of which there must be one."""
        self.warnings.extend(self.layout.misplaced_files())
        roster = Roster(self.layout)
        assembly = self.match(self.read())
        if self.is_building:
            ids = {paper.id for paper in assembly.collection.papers}
            self._dumps.save(own.origin for own in assembly.outcomes if own.paper_id in ids)
        dumps = [self.layout.dumps / name for name in dump_names(self.layout)]
        self.warnings.extend(oversized_dumps(self.layout, {dump: dump.stat().st_size for dump in dumps}))
        if not assembly.collection.papers:
            hint = "Look at 'keep', 'drop' and 'include_rejected' in mkdocs.yml, and 'hide' in content/edits.yml."
            causes = (warning for warning in self.warnings if isinstance(warning, LeftOutNotice))
            raise PaperhallError(
                Problem(Origin("content/dumps"), "Every paper is left out of the site.", hint), *causes
            )
        known_ids = {own.paper_id for own in assembly.outcomes}
        return replace(assembly, collection=roster.marked(assembly.collection, known_ids, self.warnings))

    def assign_topics(self, collection: Collection) -> tuple[Numbering, TopicAssignment]:
        with self.progress("Assigning topics"):
            numbering = Numbering(collection.papers, collection.unedited)
            inputs = load_topic_inputs(self.layout, self.config.settings.fields)
            return numbering, assign_topics(numbering, inputs, self.store.keep, self.warnings)

    def analyse(self, numbering: Numbering, assignment: TopicAssignment) -> Analysis:
        describing = partial(describe, weights=load_title_weights(self.layout))
        with self.progress("Finding titles and links"), self.store.remembering("titles", Description, describing) as of:
            salience, vectors = load_salience(self.layout), load_word_vectors(self.layout)
            return analyse(numbering, of, assignment, salience, vectors, self.store.keep)

    def index(self, numbering: Numbering, analysis: Analysis) -> SearchIndex:
        entries, topics, salience, keep = analysis.entries, analysis.topics, load_salience(self.layout), self.store.keep
        words = build_index(entries, analysis.base, topics, Odds(salience.odds, salience.default), keep)
        words = with_glossary(words, load_translations(self.layout), topics)
        vectors = load_word_vectors(self.layout)
        space = place_papers(numbering, entries, topics, vectors, vectors is not load_word_vectors(), keep)
        return with_meaning(words, space, entries, topics)
