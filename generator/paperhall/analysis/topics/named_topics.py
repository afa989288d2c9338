"""Which papers have the topics and areas that a curator names in `keep` and `drop`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from paperhall.analysis.base import Group
from paperhall.analysis.topics.curation import TopicIndex
from paperhall.analysis.topics.found.state import as_topics
from paperhall.analysis.topics.inputs import TopicInputs
from paperhall.analysis.topics.tag_choice import Tagger
from paperhall.analysis.topics.taxonomy import Taxonomy
from paperhall.language.arrays import Flags, Floats
from paperhall.model import Paper, Topic
from paperhall.model.entries import NamedTopic
from paperhall.problems import Origin, PaperhallError, Problem


def judge_named_topics(
    papers: Sequence[Paper], names: Sequence[tuple[str, Origin]], inputs: TopicInputs
) -> list[NamedTopic]:
    """One for each name. A paper is judged alone, so that the day on which it comes does not matter."""
    taxonomy = inputs.curation.extend(inputs.shipped)
    found = as_topics(inputs.remembered, taxonomy)
    arrangement = inputs.curation.arrange(taxonomy, found, is_strict=False)  # it may name categories, unknown as yet
    taxonomy = replace(taxonomy, topics=(*taxonomy.topics, *found))
    areas = [Topic(area.slug, area.name, area.name_zh, "", "", "taxonomy") for area in taxonomy.areas]
    index = TopicIndex([*taxonomy.topics, *arrangement.topics, *areas])
    problems: list[Problem] = []
    slugs = [index.slug_of(typed, origin, problems) for typed, origin in names]
    if problems:
        raise PaperhallError(*problems)

    chances, chosen = _weigh(papers, taxonomy, inputs)
    area_of = {topic.slug: topic.area for topic in (*taxonomy.topics, *arrangement.topics)}
    heirs = [arrangement.merged.get(topic.slug, topic.slug) for topic in taxonomy.topics]
    judged = []
    for slug in slugs:
        wanted = arrangement.merged.get(slug, slug)
        columns = [column for column, heir in enumerate(heirs) if wanted in (heir, area_of[heir])]
        members = tuple(taxonomy.topics[column].slug for column in columns)
        tags = [[members[place] for place in np.flatnonzero(row)] for row in chosen[:, columns]]
        judged.append(NamedTopic(slug, members, tags, chances[:, columns].max(axis=1, initial=0).tolist()))
    return judged


def _weigh(papers: Sequence[Paper], taxonomy: Taxonomy, inputs: TopicInputs) -> tuple[Floats, Flags]:
    if not papers:
        nothing = np.zeros((0, len(taxonomy.topics)), np.float32)
        return nothing, nothing > 0
    tagger = Tagger(Group(papers), inputs)
    weighing = tagger.weigh(taxonomy, tagger.fits(statistics=None), hidden=set())
    return weighing.chances, weighing.chosen
