"""The order of the steps that give papers their topics."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from paperhall.analysis.topics.corrections import corrected_tags
from paperhall.analysis.topics.curation import Curation
from paperhall.analysis.topics.fit import fits_taxonomy
from paperhall.analysis.topics.found.areas import find_areas, without_stray_topics
from paperhall.analysis.topics.found.discovery import Discovery, discover_topics
from paperhall.analysis.topics.found.name_words import root_of
from paperhall.analysis.topics.found.state import FoundTopic, encode_state
from paperhall.analysis.topics.relations import with_neighbours
from paperhall.analysis.topics.scoring import TopicWeights
from paperhall.analysis.topics.tag_choice import tag_papers, weigh_topics
from paperhall.analysis.topics.taxonomy import Taxonomy
from paperhall.language.tokens import Tokens
from paperhall.language.words import form_of, phrase_of
from paperhall.model import Area, Paper, Tag, Topic
from paperhall.problems import Locate, Problem

_MOST_TOPICS = 395  # more are too many to browse


@dataclass(frozen=True, slots=True)
class TopicInputs:
    shipped: Taxonomy
    curation: Curation
    remembered: list[FoundTopic]  # topics found by earlier builds
    models: list[TopicWeights]  # the shipped weights, then the catalogue's own if it has any
    place_in_edits: Locate


@dataclass(frozen=True, slots=True)
class TopicAssignment:
    areas: tuple[Area, ...]
    topics: tuple[Topic, ...]  # only those with papers
    tags: tuple[tuple[Tag, ...], ...]  # for each paper, best first
    redirects: Mapping[str, str]  # a merged or retired slug -> that of a topic or area above
    vacant: Mapping[str, str]  # each known slug that has no papers -> its area's, if it has one
    found_state: bytes  # the new content of found-topics.jsonl; empty when there is nothing to keep


def assign_topics(
    papers: Sequence[Paper], tokens: Tokens, inputs: TopicInputs, warnings: list[Problem]
) -> TopicAssignment:
    curation, known, models = inputs.curation, inputs.remembered, inputs.models
    taxonomy = curation.extend(inputs.shipped)
    if not papers:
        return TopicAssignment((), (), (), {}, {}, encode_state(known))
    texts = tokens.respelled(form_of)
    terms = [model.vocabulary.terms_in(texts) for model in models]
    fits = fits_taxonomy(texts, terms[0], models[0].vocabulary)
    outsiders = np.flatnonzero(~fits).tolist()
    taken = {area.slug for area in taxonomy.areas} | {topic.slug for topic in taxonomy.topics}
    room = _MOST_TOPICS - min(len(inputs.shipped.topics), 3 * int(fits.sum()))
    discovery = discover_topics([papers[number] for number in outsiders], known, models[0].vocabulary, taken, room)

    found, superseded = _found_topics(discovery, taxonomy, taken)
    arrangement = curation.arrange(taxonomy, found)
    weighing = weigh_topics(papers, texts, terms, taxonomy, inputs.shipped, models, fits, arrangement.hidden)
    computed = tag_papers(weighing, texts, terms, taxonomy, models)
    for number, own in zip(outsiders, discovery.tags, strict=True):
        computed[number] += [tag for tag in own if tag.topic not in superseded and tag.topic not in taken]
    tags = corrected_tags(papers, computed, arrangement, inputs.place_in_edits, warnings)
    tags = without_stray_topics(tags, {topic.slug for topic in found if topic in arrangement.topics})

    used = {tag.topic for own in tags for tag in own}
    topics = [topic for topic in arrangement.topics if topic.slug in used]
    grouping = find_areas([topic for topic in topics if not topic.area], tags, discovery.topics, taken)
    topics = [replace(topic, area=topic.area or grouping.area_of[topic.slug]) for topic in topics]
    areas = tuple(area for area in (*taxonomy.areas, *grouping.areas) if any(t.area == area.slug for t in topics))
    redirects = _redirects(discovery.redirects | superseded | arrangement.merged, grouping.remembered, topics, areas)
    vacant = {slug: "" for topic in grouping.remembered for slug in (topic.slug, topic.area) if slug}
    vacant |= {area.slug: "" for area in taxonomy.areas} | {topic.slug: topic.area for topic in taxonomy.topics}
    vacant = {slug: vacant[slug] for slug in vacant.keys() - used - {area.slug for area in areas}}
    warnings += curation.unmatched({topic.slug for topic in arrangement.topics} - used)
    state = encode_state(grouping.remembered)
    return TopicAssignment(areas, with_neighbours(topics, tags), tags, redirects, vacant, state)


def _found_topics(discovery: Discovery, taxonomy: Taxonomy, taken: set[str]) -> tuple[list[Topic], dict[str, str]]:
    """Found topics with no area yet, and for those that are a cue of a curator's topic, that topic's slug."""
    owners = {phrase_of(cue, root_of): t.slug for t in taxonomy.topics if t.source == "curator" for cue in t.cues}
    superseded = {topic.slug: owners[topic.theme.key] for topic in discovery.topics if topic.theme.key in owners}
    found = []
    for topic in sorted(discovery.topics, key=lambda topic: topic.slug):
        if topic.slug not in taken:
            name, cues = topic.theme.name, tuple(filter(None, (topic.phrase, topic.acronym)))
            found.append(Topic(topic.slug, name, name, "", "", "found", cues))
    return found, superseded


def _redirects(
    moved: dict[str, str], remembered: list[FoundTopic], topics: list[Topic], areas: Sequence[Area]
) -> dict[str, str]:
    """From addresses that have no page to those that have one. A former area leads to where its leader now is."""
    area_of = {topic.slug: topic.area for topic in topics}

    def destination(slug: str) -> str:
        for _ in range(3):  # a merge into a retired topic, whose heir was merged in turn
            slug = slug if slug in area_of else moved.get(slug, slug)
        return slug if slug in area_of else ""

    redirects = {slug: destination(slug) for slug in moved}
    redirects |= {topic.area: area_of.get(destination(topic.slug), "") for topic in remembered if topic.area}
    pages = {*area_of, *(area.slug for area in areas)}
    return {slug: target for slug, target in sorted(redirects.items()) if target and slug not in pages}
