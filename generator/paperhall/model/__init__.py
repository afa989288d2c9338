"""The values that stages hand to one another: Record, then Paper, then Entry."""

from paperhall.model.entries import Analysis, Area, Entry, Headline, Mention, Related, SearchIndex, Tag, Topic, Training
from paperhall.model.papers import Arrival, Collection, Link, LinkKind, Paper, Record, Status

__all__ = [
    "Analysis",
    "Area",
    "Arrival",
    "Collection",
    "Entry",
    "Headline",
    "Link",
    "LinkKind",
    "Mention",
    "Paper",
    "Record",
    "Related",
    "SearchIndex",
    "Status",
    "Tag",
    "Topic",
    "Training",
]
