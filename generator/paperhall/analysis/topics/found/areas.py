"""Areas for found topics, each named after its largest topics."""

from collections.abc import Sequence
from dataclasses import dataclass

from paperhall.analysis.topics.found.discovery import free_slug
from paperhall.analysis.topics.found.state import FoundTopic
from paperhall.analysis.topics.relations import group_topics
from paperhall.model import Area, Tag, Topic

_TOPICS_IN_A_NAME = 3
_PAPERS_FOR_EACH_STRAY = 10


@dataclass(frozen=True, slots=True)
class FoundAreas:
    areas: list[Area]
    area_of: dict[str, str]  # by topic slug
    remembered: list[FoundTopic]  # with the slugs of new areas noted on the topics that lead them


def without_stray_topics(tags: tuple[tuple[Tag, ...], ...], found: set[str]) -> tuple[tuple[Tag, ...], ...]:
    """Where no two papers share a found topic, those topics would make an area of strays beside the real ones.

    `found` holds those that the curator has left as they were. They stay on record, and return with a second paper.
    """
    uses = [tag for own in tags for tag in own if tag.topic in found]
    others = sum(any(tag.topic not in found for tag in own) for own in tags)
    strays = sum(any(tag.topic in found for tag in own) for own in tags)
    if len({tag.topic for tag in uses}) < len(uses) or others < _PAPERS_FOR_EACH_STRAY * strays:
        return tags
    return tuple(tuple(tag for tag in own if tag.topic not in found or tag.source == "curator") for own in tags)


def find_areas(
    topics: Sequence[Topic], tags: Sequence[Sequence[Tag]], remembered: list[FoundTopic], taken: set[str]
) -> FoundAreas:
    """A group inherits the address of the area that its largest former leader led."""
    by_slug = {topic.slug: topic for topic in remembered}
    used = taken | {slug for topic in remembered for slug in (topic.slug, topic.area)}
    areas: list[Area] = []
    area_of: dict[str, str] = {}
    for group in group_topics(topics, tags):
        inherited = (by_slug[topic.slug].area for topic in group)
        slug = next((slug for slug in inherited if slug and slug not in taken), "")
        if not slug:
            slug = free_slug(f"around-{group[0].slug}", used)
            used.add(slug)
            by_slug[group[0].slug] = by_slug[group[0].slug].model_copy(update={"area": slug})
        name = " · ".join(topic.name.split(" (")[0] for topic in group[:_TOPICS_IN_A_NAME])
        areas.append(Area(slug, name, name))
        area_of |= {topic.slug: slug for topic in group}
    return FoundAreas(areas, area_of, list(by_slug.values()))
