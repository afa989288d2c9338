"""The chance that a paper's authors would name a topic in their title or keywords.

Two opinions are joined: how the paper mentions the topic's cues, and how like the topic's papers it reads.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from paperhall.analysis.topics.cue_mentions import CueMentions
from paperhall.analysis.topics.taxonomy import Taxonomy
from paperhall.analysis.topics.term_vectors import Vocabulary, text_vectors
from paperhall.language.arrays import Floats, Numbers
from paperhall.language.tokens import Tokens

_LEAST_LIKENESS = 0.55  # without a cue, a paper must reach this share of the topic's usual similarity


@dataclass(frozen=True, slots=True)
class TopicFacts:
    """What training saw of each topic."""

    shares: Floats  # of all papers
    usual_similarities: Floats  # of its papers to its profile
    uncued_shares: Floats  # among papers that read like it but have no cue


@dataclass(frozen=True, slots=True)
class Combiner:
    """Logistic regression on features, scaled to their training range, and on the products of any two."""

    lows: Floats
    highs: Floats
    products: Floats  # square; the first row and column stand for a constant

    def scaled(self, features: Floats) -> Floats:
        inside = np.clip(features, self.lows, self.highs)
        scaled = (2 * inside - self.lows - self.highs) / np.maximum(self.highs - self.lows, 1e-6)
        return np.column_stack([np.ones(len(features), np.float32), scaled.astype(np.float32)])

    def chances(self, features: Floats) -> Floats:
        scaled = self.scaled(features)
        return logistic(((scaled @ self.products) * scaled).sum(axis=1))


@dataclass(frozen=True, slots=True)
class TopicWeights:
    vocabulary: Vocabulary
    slugs: list[str]  # of the topics that had enough examples
    profiles: sparse.csr_array  # topics by terms
    facts: TopicFacts
    mention_weights: dict[str, float]  # by feature name
    combiner: Combiner

    def rows_of(self, taxonomy: Taxonomy) -> Numbers:
        """The row of each of a taxonomy's topics, or -1."""
        rows = {slug: row for row, slug in enumerate(self.slugs)}
        return np.array([rows.get(topic.slug, -1) for topic in taxonomy.topics], np.int64)


def logistic(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def mention_odds(mentions: CueMentions, weights: dict[str, float]) -> Floats:
    odds = np.full(len(mentions.paper), weights["constant"], np.float32)
    for block in mentions.blocks:
        by_column = np.array([weights.get(name, 0) for name in block.names], np.float32)
        odds += np.bincount(block.rows, block.values * by_column[block.columns], len(odds))
    return odds


def uncued_candidates(similarities: Floats, usual: Floats, papers: Numbers, topics: Numbers) -> tuple[Numbers, Numbers]:
    """Papers and topics, other than these mentioned ones, that are alike enough to consider."""
    alike = similarities > _LEAST_LIKENESS * usual
    alike[papers, topics] = False
    more_papers, more_topics = np.nonzero(alike)
    return more_papers, more_topics


def candidate_features(
    mentions: CueMentions, odds: Floats, rows: Numbers, similarities: Floats, facts: TopicFacts
) -> tuple[Numbers, Numbers, Floats]:
    """Papers, topic rows and features of every pair worth judging. `rows` maps the mentions' topics to rows."""
    known = rows[mentions.topic] >= 0
    papers, topics = mentions.paper[known], rows[mentions.topic[known]]
    cued = np.column_stack([np.ones(len(odds), np.float32), logistic(odds), odds, mentions.measures])[known]
    more_papers, more_topics = uncued_candidates(similarities, facts.usual_similarities, papers, topics)
    papers, topics = np.concatenate([papers, more_papers]), np.concatenate([topics, more_topics])
    cued = np.pad(cued, ((0, len(more_papers)), (0, 0)))
    rivals = np.bincount(papers, cued[:, 1])[papers] - cued[:, 1]
    similarity = similarities[papers, topics]
    likeness = similarity / facts.usual_similarities[topics]
    columns = [
        np.log1p(rivals),
        likeness,
        np.log(likeness + 0.05),
        likeness - (similarities / facts.usual_similarities).max(axis=1, initial=0)[papers],
        similarity - similarities.max(axis=1, initial=0)[papers],
        np.log(facts.shares[topics]),
        np.log(facts.uncued_shares[topics]),
    ]
    return papers, topics, np.column_stack([cued, *(column.astype(np.float32) for column in columns)])


def topic_chances(
    texts: Tokens, terms: list[Numbers], mentions: CueMentions, taxonomy: Taxonomy, models: list[TopicWeights]
) -> tuple[Floats, Floats]:
    """Papers by topics, and then each mention's chance by the first model alone.

    Where several models know a topic, each counts by the examples that it saw.
    """
    chances = np.zeros((len(texts), len(taxonomy.topics)), np.float32)
    examples = np.zeros(len(taxonomy.topics), np.float32)
    all_odds = [mention_odds(mentions, model.mention_weights) for model in models]
    for model, model_terms, odds in zip(models, terms, all_odds, strict=True):
        rows = model.rows_of(taxonomy)
        similarities = (text_vectors(texts, model.vocabulary, model_terms) @ model.profiles.T).toarray()
        papers, topics, features = candidate_features(mentions, odds, rows, similarities, model.facts)
        seen = model.facts.shares * model.vocabulary.papers
        topic_of_row = np.full(len(seen), -1)
        topic_of_row[rows[rows >= 0]] = np.flatnonzero(rows >= 0)
        known = topic_of_row[topics] >= 0
        chances[papers[known], topic_of_row[topics[known]]] += (model.combiner.chances(features) * seen[topics])[known]
        examples[rows >= 0] += seen[rows[rows >= 0]]
    return chances / np.maximum(examples, 1), logistic(all_odds[0])
