"""The order of the steps that analyse a collection."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from paperhall.analysis.base import Numbering
from paperhall.analysis.links.mentions import Naming, find_mentions, names_in
from paperhall.analysis.links.related import link_papers
from paperhall.analysis.map_layout import map_positions
from paperhall.analysis.meaning.placement import paper_meanings
from paperhall.analysis.meaning.word_vectors import WordVectors
from paperhall.analysis.salience import Salience
from paperhall.analysis.titles import TitleWeights, headline_of
from paperhall.analysis.topics import TopicAssignment
from paperhall.analysis.vectors import most_central_first
from paperhall.model import Analysis, Entry, Headline, Paper
from paperhall.model.keeping import Keep
from paperhall.text import Text


@dataclass(frozen=True, slots=True)
class Description:
    """What can be said of a paper without any other."""

    headline: Headline
    names: dict[str, Naming]


def describe(title: Text, abstract: Text, weights: TitleWeights) -> Description:
    headline = headline_of(title.plain, abstract.plain, weights)
    return Description(headline, names_in(abstract.prose, headline))


def analyse(
    numbering: Numbering,
    description_of: Callable[[Text, Text], Description],
    assignment: TopicAssignment,
    salience: Salience,
    vectors: WordVectors,
    keep: Keep,
) -> Analysis:
    papers, tags = numbering.papers, assignment.tags
    of_base = [_description(paper, description_of) for paper in numbering.base.papers]
    described = numbering.joined(of_base, (_description(paper, description_of) for paper in numbering.later.papers))
    headlines = [own.headline for own in described]
    mentions = find_mentions(numbering, [own.names for own in described])
    links = link_papers(
        numbering, assignment, paper_meanings(numbering, assignment.fits, vectors, keep), salience, keep
    )
    columns = papers, headlines, tags, links.related, mentions, assignment.comparable, assignment.fits
    entries = tuple(Entry(*parts) for parts in zip(*columns, strict=True))
    base = zip(numbering.base.papers, (own.headline for own in of_base), assignment.base_tags, strict=True)

    area_of = {topic.slug: topic.area for topic in assignment.topics}
    area_numbers = {area.slug: number for number, area in enumerate(assignment.areas)}
    main_areas = np.array([area_numbers[area_of[own[0].topic]] if own else -1 for own in tags])
    members: defaultdict[str, list[int]] = defaultdict(list)
    for number, own_tags in enumerate(tags):
        for slug in {slug for tag in own_tags for slug in (tag.topic, area_of[tag.topic])}:
            members[slug].append(number)
    return Analysis(
        entries=entries,
        by_title=_by_title(entries),
        base=tuple(Entry(paper, headline, tuple(own)) for paper, headline, own in base),
        areas=assignment.areas,
        topics=assignment.topics,
        topic_redirects=assignment.redirects,
        vacant_topics=assignment.vacant,
        members={slug: most_central_first(links.vectors, own) for slug, own in members.items()},
        neighbours=links.neighbours.indices,
        similarities=links.neighbours.scores,
        positions=map_positions(numbering, links, main_areas),
        area_numbers=main_areas,
    )


def _description(paper: Paper, description_of: Callable[[Text, Text], Description]) -> Description:
    own = description_of(paper.title, paper.abstract)
    if not paper.abstract_zh:
        return own
    chinese = description_of(paper.title_zh, paper.abstract_zh).headline
    return replace(own, headline=replace(own.headline, summary_zh=chinese.summary or chinese.claim))


def _by_title(entries: Sequence[Entry]) -> list[int]:
    """Alphabetical, with titles that open on a digit or symbol last."""
    titles = [entry.headline.title.casefold().lstrip("\"'“‘([") for entry in entries]
    return sorted(range(len(titles)), key=lambda n: (not titles[n][:1].isalpha(), titles[n], entries[n].paper.id))
