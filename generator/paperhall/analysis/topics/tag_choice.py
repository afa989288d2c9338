"""Turns the chances of the taxonomy's topics into each paper's tags, with the words that earned them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from paperhall.analysis.topics.cue_mentions import describe_mentions
from paperhall.analysis.topics.cues import CueHits, find_cues, find_cues_in_labels, in_context
from paperhall.analysis.topics.scoring import TopicWeights, logistic, mention_odds, topic_chances
from paperhall.analysis.topics.tag_evidence import MOST_EVIDENCE, Evidence, ProfileEvidence, cue_evidence
from paperhall.analysis.topics.taxonomy import Taxonomy
from paperhall.language.arrays import Flags, Floats, Numbers
from paperhall.language.tokens import Tokens
from paperhall.model import Paper, Tag

_LEAST_CHANCE = 0.38  # F1 peaks a little above half the best F1
_LEAST_CHANCE_OF_ONLY_TAG = 0.04
_LABEL_CHANCE = 0.95  # of a topic that the title or keywords name
_MOST_TAGS = 8
_BROAD_SHARE = 0.12  # a topic that this share of the field has gets half the score of a rare one
_FEWEST_WORDS_WITHOUT_CUE = 20  # a shorter text can resemble a topic by one chance word


@dataclass(frozen=True, slots=True)
class TopicWeighing:
    """Each array is papers by topics."""

    chances: Floats
    scores: Floats
    chosen: Flags
    hits: CueHits
    keywords: Evidence


def weigh_topics(
    papers: Sequence[Paper],
    texts: Tokens,
    terms: list[Numbers],
    taxonomy: Taxonomy,
    shipped: Taxonomy,
    models: list[TopicWeights],
    fits: Flags,
    hidden: set[str],
) -> TopicWeighing:
    """Shipped topics go only to the papers that `fits` marks; the curator's go to any. `terms` is by model."""
    hits = find_cues(texts, taxonomy)
    mentions = describe_mentions(texts, hits, taxonomy)
    chances = topic_chances(texts, terms, mentions, taxonomy, models)
    chances *= in_context(texts, taxonomy)
    has_curator_cue = _curator_cues(hits, taxonomy, shipped, models, chances.shape)
    by_mention = np.zeros_like(chances)
    by_mention[mentions.paper, mentions.topic] = logistic(mention_odds(mentions, models[0].mention_weights))
    is_short = np.diff(texts.starts) < _FEWEST_WORDS_WITHOUT_CUE
    chances[is_short] *= by_mention[is_short] > 0
    chances[has_curator_cue] = np.maximum(chances[has_curator_cue], 0.5 + by_mention[has_curator_cue] / 2)
    _, titled = find_cues_in_labels([paper.title.prose for paper in papers if paper.title], taxonomy)
    has_title = np.flatnonzero([bool(paper.title) for paper in papers])
    keywords = _keywords_by_topic(papers, taxonomy)
    named = np.array([*zip(has_title[titled.paper], titled.topic, strict=True), *keywords], np.int64).reshape(-1, 2)
    chances[*named.T] = np.maximum(chances[*named.T], _LABEL_CHANCE)

    is_shipped = np.array([topic.source == "taxonomy" for topic in taxonomy.topics])
    chances[~fits] *= ~is_shipped | has_curator_cue[~fits]
    chances[:, [topic.slug in hidden for topic in taxonomy.topics]] = 0
    shares = np.append(models[0].facts.shares, 0).astype(np.float32)[models[0].rows_of(taxonomy)]
    scores = chances / (1 + shares / _BROAD_SHARE)
    return TopicWeighing(chances, scores, _choose(chances, scores, has_curator_cue, fits), hits, keywords)


def tag_papers(
    weighing: TopicWeighing, texts: Tokens, terms: list[Numbers], taxonomy: Taxonomy, models: list[TopicWeights]
) -> list[list[Tag]]:
    scores, chosen, hits, keywords = weighing.scores, weighing.chosen, weighing.hits, weighing.keywords
    evidence = cue_evidence(texts, hits.where(chosen[hits.paper, hits.topic]))
    profiles = ProfileEvidence(texts, terms, taxonomy, models)
    tags: list[list[Tag]] = [[] for _ in range(len(texts))]
    rounded = scores[chosen].astype(float).round(3).tolist()
    for (paper, topic), score in zip(np.argwhere(chosen).tolist(), rounded, strict=True):
        slug = taxonomy.topics[topic].slug
        if (paper, topic) in keywords:
            tags[paper].append(Tag(slug, score, tuple(keywords[paper, topic][:MOST_EVIDENCE]), "keywords"))
        else:
            phrases = evidence.get((paper, topic)) or profiles.phrases(paper, topic)
            tags[paper].append(Tag(slug, score, tuple(phrases), "text"))
    return tags


def _curator_cues(
    hits: CueHits, taxonomy: Taxonomy, shipped: Taxonomy, models: list[TopicWeights], shape: tuple[int, ...]
) -> Flags:
    """Where a cue of the curator's occurs. That is enough for a tag, until weights are trained for the topic."""
    shipped_cues = {(topic.slug, cue) for topic in shipped.topics for cue in topic.cues}
    trained = {slug for model in models[1:] for slug in model.slugs} - set(models[0].slugs)
    slugs = [taxonomy.topics[cue.topic].slug for cue in hits.cues]
    is_own = [
        not cue.is_hint and (slug, cue.text) not in shipped_cues and slug not in trained
        for cue, slug in zip(hits.cues, slugs, strict=True)
    ]
    own = hits.where(np.array(is_own, bool)[hits.matches.phrase])
    has_curator_cue = np.zeros(shape, bool)
    has_curator_cue[own.paper, own.topic] = True
    return has_curator_cue


def _keywords_by_topic(papers: Sequence[Paper], taxonomy: Taxonomy) -> Evidence:
    keywords = [(number, keyword) for number, paper in enumerate(papers) for keyword in paper.keywords]
    _, hits = find_cues_in_labels([keyword for _, keyword in keywords], taxonomy)
    found: Evidence = {}
    for place, topic in dict.fromkeys(zip(hits.paper.tolist(), hits.topic.tolist(), strict=True)):
        paper, keyword = keywords[place]
        found.setdefault((paper, topic), []).append(keyword)
    return found


def _choose(chances: Floats, scores: Floats, has_curator_cue: Flags, fits: Flags) -> Flags:
    chosen = chances >= _LEAST_CHANCE
    for paper in np.flatnonzero(chosen.sum(axis=1) > _MOST_TAGS):
        surplus = np.argsort(-scores[paper] * chosen[paper], kind="stable")[_MOST_TAGS:]
        chosen[paper, surplus] &= has_curator_cue[paper, surplus]
    lacking = np.flatnonzero(fits & ~chosen.any(axis=1) & (chances.max(axis=1) >= _LEAST_CHANCE_OF_ONLY_TAG))
    chosen[lacking, chances[lacking].argmax(axis=1)] = True
    return chosen
