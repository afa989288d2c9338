"""Tells the reader which topics the curator set, and which are guesses."""

from collections.abc import Iterable, Sequence

from paperhall.model import Entry, Topic
from paperhall.site.inputs import SiteInputs
from paperhall.site.pages.paper_details import PaperDetail
from paperhall.site.pages.rows import Row


def origin_of(topics: Sequence[Topic], entries: Iterable[Entry]) -> str:
    """The key of the words that say how these papers came to have these topics."""
    if all(topic.source != "category" for topic in topics):
        return "automatic_topics"
    slugs = {topic.slug for topic in topics}
    is_curated = all(tag.source == "curator" for entry in entries for tag in entry.tags if tag.topic in slugs)
    return "curated_topics" if is_curated else "mixed_topics"


def origin_note(inputs: SiteInputs, entries: Iterable[Entry]) -> str:
    """The key of a note beside the topics of some papers."""
    origin = origin_of(inputs.analysis.topics, entries)
    return "assigned_automatically" if origin == "automatic_topics" else origin


def origin_of_topic(topic: Topic, entries: Iterable[Entry]) -> str:
    if topic.source == "category":
        return "curated_topic" if origin_of([topic], entries) == "curated_topics" else "mixed_topic"
    return "found_topic" if topic.source == "found" else "automatic_topic"


def rows_in_topic(topic: Topic, entries: Sequence[Entry], inputs: SiteInputs) -> list[Row]:
    """In a category, the papers that the curator did not put there are marked."""
    rows = inputs.rows_of(entries)
    if topic.source != "category":
        return rows
    mark = PaperDetail("badge", "", inputs.strings("assigned_automatically"))
    return [
        row if origin_of([topic], [entry]) == "curated_topics" else row._replace(details=[mark, *row.details])
        for entry, row in zip(entries, rows, strict=True)
    ]
