"""Applies merges, hidden topics and the edits of single papers to computed tags."""

from collections.abc import Sequence
from dataclasses import replace

from paperhall.analysis.topics.curation import Arrangement
from paperhall.analysis.topics.tag_evidence import MOST_EVIDENCE
from paperhall.model import Paper, Tag
from paperhall.problems import Locate, Origin, PaperhallError, Problem


def corrected_tags(
    papers: Sequence[Paper],
    tags: list[list[Tag]],
    arrangement: Arrangement,
    place_in_edits: Locate,
    warnings: list[Problem],
) -> tuple[tuple[Tag, ...], ...]:
    """Each paper's final tags, best first."""
    problems: list[Problem] = []

    def slugs(typed: Sequence[str], origin: Origin) -> list[str]:
        named = (arrangement.index.slug_of(name, origin, problems) for name in typed)
        return [arrangement.merged.get(slug, slug) for slug in named if slug]

    corrected = []
    for paper, computed in zip(papers, tags, strict=True):
        own = _merged(computed, arrangement)
        if paper.added_topics or paper.removed_topics:
            for slug in slugs(paper.removed_topics, place_in_edits("papers", paper.id, "remove_topics")):
                own.pop(slug, None)
            origin = place_in_edits("papers", paper.id, "add_topics")
            for slug in slugs(paper.added_topics, origin):
                if slug in arrangement.hidden:
                    message = f"The topic '{slug}' is hidden, so {paper.id} does not get it."
                    warnings.append(Problem(origin, message, "Take it off the 'hide' list in content/topics.yml."))
                else:
                    own[slug] = Tag(slug, 1.0, (), "curator")
        corrected.append(tuple(sorted(own.values(), key=lambda tag: (tag.source != "curator", -tag.score, tag.topic))))
    if problems:
        raise PaperhallError(*problems)
    return tuple(corrected)


def _merged(tags: list[Tag], arrangement: Arrangement) -> dict[str, Tag]:
    own: dict[str, Tag] = {}
    for tag in sorted(tags, key=lambda tag: -tag.score):
        if tag.topic in arrangement.hidden:
            continue
        slug = arrangement.merged.get(tag.topic, tag.topic)
        if slug in own:
            evidence = tuple(dict.fromkeys(own[slug].evidence + tag.evidence))[:MOST_EVIDENCE]
            own[slug] = replace(own[slug], evidence=evidence)
        else:
            own[slug] = tag if slug == tag.topic else replace(tag, topic=slug)
    return own
