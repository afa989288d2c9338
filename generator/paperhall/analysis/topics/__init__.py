"""Gives papers their topics: from the taxonomy where it fits, and from the collection itself where it does not."""

from paperhall.analysis.topics.assignment import TopicAssignment, assign_topics
from paperhall.analysis.topics.suggestions import suggest_topics
from paperhall.analysis.topics.topic_training import train_topics

__all__ = ["TopicAssignment", "assign_topics", "suggest_topics", "train_topics"]
