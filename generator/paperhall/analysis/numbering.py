"""Numbers the papers, and restates all that is known of them by number."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from paperhall.analysis.map_layout import lay_out_map
from paperhall.analysis.salience import Salience
from paperhall.analysis.topics import TopicAssignment
from paperhall.analysis.vectors import Neighbours, Vectors, most_central_first
from paperhall.language.arrays import Numbers
from paperhall.language.tokens import Tokens
from paperhall.model import Analysis, Entry


@dataclass(frozen=True, slots=True)
class Study:
    """What is known of each paper, in the order that the papers were given."""

    entries: list[Entry]
    tokens: Tokens
    assignment: TopicAssignment
    salience: Salience
    vectors: Vectors
    neighbours: Neighbours


def number_papers(study: Study) -> Analysis:
    """Number the papers by title, order each topic's papers, and place them on the map."""
    topics, areas = study.assignment.topics, study.assignment.areas
    area_of_topic = {topic.slug: topic.area for topic in topics}
    area_numbers = {area.slug: number for number, area in enumerate(areas)}
    members: defaultdict[str, list[int]] = defaultdict(list)
    for position, entry in enumerate(study.entries):
        for slug in {slug for tag in entry.tags for slug in (tag.topic, area_of_topic[tag.topic])}:
            members[slug].append(position)
    main_area = np.array([area_numbers[area_of_topic[e.tags[0].topic]] if e.tags else -1 for e in study.entries])

    order = title_order(study)
    number_of = np.append(np.argsort(order), -1).astype(np.int32)  # the last item maps "no neighbour" to itself
    return Analysis(
        entries=tuple(study.entries[position] for position in order),
        areas=tuple(areas),
        topics=tuple(topics),
        topic_redirects=study.assignment.redirects,
        vacant_topics=study.assignment.vacant,
        members={slug: number_of[most_central_first(study.vectors, own)].tolist() for slug, own in members.items()},
        neighbours=number_of[study.neighbours.indices[order]],
        similarities=study.neighbours.scores[order],
        positions=lay_out_map(study.vectors, study.neighbours, main_area)[order],
        area_numbers=main_area[order],
    )


def title_order(study: Study) -> Numbers:
    """The position in the study of the paper that has each number."""
    return np.array(sorted(range(len(study.entries)), key=lambda position: _title_key(study.entries[position])))


def _title_key(entry: Entry) -> tuple[bool, str, str]:
    """Alphabetical, with titles that open on a digit or symbol last."""
    title = entry.headline.title.casefold().lstrip("\"'“‘([")
    return not title[:1].isalpha(), title, entry.paper.id
