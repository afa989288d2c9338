"""The order of the steps that give papers their topics."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from paperhall.analysis.base import Group, Numbering, Statistics
from paperhall.analysis.topics.categories import find_categories, resembled_categories
from paperhall.analysis.topics.common_evidence import common_fields, with_common_evidence
from paperhall.analysis.topics.corrections import corrected_tags
from paperhall.analysis.topics.found.areas import find_areas
from paperhall.analysis.topics.found.outside import find_topics, with_found
from paperhall.analysis.topics.found.state import FoundTopic, as_topics, encode_state, names_by_slug
from paperhall.analysis.topics.inputs import TopicInputs
from paperhall.analysis.topics.relations import with_neighbours
from paperhall.analysis.topics.tag_choice import Tagger
from paperhall.analysis.topics.taxonomy import Taxonomy
from paperhall.language.arrays import Flags
from paperhall.model import Area, Paper, Tag, Topic
from paperhall.model.keeping import Array, Keep, afresh
from paperhall.problems import Problem


@dataclass(frozen=True, slots=True)
class TopicAssignment:
    areas: tuple[Area, ...]
    topics: tuple[Topic, ...]  # only those with papers
    tags: tuple[tuple[Tag, ...], ...]  # for each paper, best first
    redirects: Mapping[str, str]  # a merged or retired slug -> that of a topic or area above
    vacant: Mapping[str, str]  # each known slug that has no papers -> its area's, if it has one
    found_state: bytes  # the new content of found-topics.jsonl; empty when there is nothing to keep
    base_tags: list[list[Tag]]  # as computed, before the curator's merges and edits
    later_tags: list[list[Tag]]
    comparable: list[tuple[str, ...]]  # for each paper, the slugs that it earns from the evidence that all years have
    fits: list[bool]  # for each paper, whether it is of the field that the shipped taxonomy describes


def assign_topics(numbering: Numbering, inputs: TopicInputs, keep: Keep, warnings: list[Problem]) -> TopicAssignment:
    curation, papers = inputs.curation, numbering.papers
    with_cues = curation.extend(inputs.shipped)
    categories = find_categories(papers, inputs.category_labels, with_cues, names_by_slug(inputs.remembered))
    taxonomy = categories.taxonomy
    base, later = Tagger(numbering.base, inputs), Tagger(numbering.later, inputs)
    checksum, learned = numbering.base.checksum, Statistics()
    base_fits, statistics = keep("fits", tuple[Array, Statistics], checksum, lambda: (base.fits(learned), learned))
    later_fits = later.fits(statistics)
    fits = numbering.joined_rows(base_fits, later_fits)

    findings = find_topics(numbering, (base_fits, later_fits), taxonomy, inputs, keep)
    arrangement = curation.arrange(taxonomy, as_topics(findings.topics, taxonomy))
    pinned = arrangement.named.union(*(map(arrangement.index.find, paper.added_topics) for paper in papers))
    found_tags, heirs = findings.tagged(list(compress(papers, ~fits)), pinned)

    hidden = arrangement.hidden & {topic.slug for topic in with_cues.topics}
    rules = checksum, with_cues, sorted(hidden)
    base_tags = keep("tags", list[list[Tag]], rules, lambda: base.tags(with_cues, base_fits, hidden))
    by_cues = numbering.joined(base_tags, later.tags(with_cues, later_fits, hidden))

    def wanted(tags: list[list[Tag]], fits: Flags, found: list[list[Tag]]) -> list[list[Tag]]:
        return [[tag for tag in own if tag.topic not in arrangement.unwanted] for own in with_found(tags, fits, found)]

    by_words = wanted(by_cues, fits, found_tags)
    computed = categories.laid_over(papers, by_words)
    if curation.changes.automatic:
        for number, tag in resembled_categories(numbering, categories, inputs.salience, keep):
            computed[number] = [*computed[number], tag]
    tags = corrected_tags(papers, computed, arrangement, inputs.place_in_edits, warnings)
    used = {tag.topic for own in tags for tag in own}

    counted = tags
    if (plainer := with_common_evidence(papers)) or categories.fields:
        if plainer:
            retagged = _retagged(plainer, numbering, inputs, keep, (with_cues, fits, hidden))
            more, _ = findings.tagged([plainer.get(n, paper) for n, paper in enumerate(papers) if not fits[n]], pinned)
            by_words = wanted([retagged.get(number, own) for number, own in enumerate(by_cues)], fits, more)
        again = replace(categories, fields=common_fields(papers, categories.fields)).laid_over(papers, by_words)
        counted = corrected_tags(papers, again, arrangement, inputs.place_in_edits, [])
    comparable = [tuple(tag.topic for tag in own if tag.topic in used) for own in counted]

    topics = [topic for topic in arrangement.topics if topic.slug in used]
    grouping = find_areas([topic for topic in topics if not topic.area], tags, findings.topics, taxonomy.slugs)
    topics = [replace(topic, area=topic.area or grouping.area_of[topic.slug]) for topic in topics]
    homes = {topic.area for topic in topics}
    areas = tuple(area for area in (*taxonomy.areas, *grouping.areas) if area.slug in homes)
    redirects = _redirects(heirs | findings.superseded | arrangement.merged, grouping.remembered, topics, areas)
    vacant = dict.fromkeys(names_by_slug(grouping.remembered), "")
    vacant |= {area.slug: "" for area in taxonomy.areas} | {topic.slug: topic.area for topic in taxonomy.topics}
    vacant = {slug: vacant[slug] for slug in vacant.keys() - used - homes}
    warnings += curation.unmatched({topic.slug for topic in arrangement.topics} - used)
    return TopicAssignment(
        areas=areas,
        topics=with_neighbours(topics, tags),
        tags=tags,
        redirects=redirects,
        vacant=vacant,
        found_state=encode_state(grouping.remembered),
        base_tags=categories.laid_over(numbering.base.papers, wanted(base_tags, base_fits, findings.base_tags)),
        later_tags=[computed[number] for number in numbering.later_numbers],
        comparable=comparable,
        fits=fits.tolist(),
    )


def _retagged(
    papers: dict[int, Paper],
    numbering: Numbering,
    inputs: TopicInputs,
    keep: Keep,
    rules: tuple[Taxonomy, Flags, set[str]],
) -> dict[int, list[Tag]]:
    """The taxonomy's tags for other forms of some papers, by number. Those of the base are kept."""
    taxonomy, fits, hidden = rules

    def tagged(numbers: list[int], keep: Keep) -> dict[int, list[Tag]]:
        tagger, own_fits = Tagger(Group(papers[number] for number in numbers), inputs), fits[numbers]
        key = tagger.group.checksum, own_fits.tolist(), taxonomy, sorted(hidden)
        tags = keep("comparable-tags", list[list[Tag]], key, lambda: tagger.tags(taxonomy, own_fits, hidden))
        return dict(zip(numbers, tags, strict=True))

    later = papers.keys() & numbering.later_numbers
    return tagged(sorted(papers.keys() - later), keep) | tagged(sorted(later), afresh)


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
