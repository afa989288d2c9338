"""Turns the chances of the taxonomy's topics into each paper's tags, with the words that earned them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from paperhall.analysis.base import Group, Statistics
from paperhall.analysis.topics.cue_mentions import describe_mentions
from paperhall.analysis.topics.cues import CueHits, find_cues, find_cues_in_labels, in_context
from paperhall.analysis.topics.fit import fits_taxonomy
from paperhall.analysis.topics.inputs import TopicInputs
from paperhall.analysis.topics.scoring import topic_chances
from paperhall.analysis.topics.tag_evidence import MOST_EVIDENCE, Evidence, cue_evidence, profile_evidence
from paperhall.analysis.topics.taxonomy import Taxonomy
from paperhall.language.arrays import Flags, Floats, Numbers
from paperhall.language.tokens import Tokens
from paperhall.language.words import form_of
from paperhall.model import Tag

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


@dataclass(frozen=True)
class Tagger:
    """For a group of papers, whose words are read only if something is asked."""

    group: Group
    inputs: TopicInputs

    @cached_property
    def _texts(self) -> Tokens:
        return self.group.tokens.respelled(form_of)

    @cached_property
    def _terms(self) -> list[Numbers]:
        return [model.vocabulary.terms_in(self._texts) for model in self.inputs.models]

    def fits(self, statistics: Statistics | None) -> Flags:
        return fits_taxonomy(self._texts, self._terms[0], self.inputs.models[0].vocabulary, statistics)

    def weigh(self, taxonomy: Taxonomy, fits: Flags, hidden: set[str]) -> TopicWeighing:
        """Shipped topics go only to the papers that `fits` marks; the curator's go to any."""
        papers, texts, models = self.group.papers, self._texts, self.inputs.models
        hits = find_cues(texts, taxonomy)
        mentions = describe_mentions(texts, hits, taxonomy)
        chances, of_mentions = topic_chances(texts, self._terms, mentions, taxonomy, models)
        chances *= in_context(texts, taxonomy)
        has_curator_cue = _curator_cues(hits, taxonomy, self.inputs, chances.shape)
        by_mention = np.zeros_like(chances)
        by_mention[mentions.paper, mentions.topic] = of_mentions
        is_short = np.diff(texts.starts) < _FEWEST_WORDS_WITHOUT_CUE
        chances[is_short] *= by_mention[is_short] > 0
        chances[has_curator_cue] = np.maximum(chances[has_curator_cue], 0.5 + by_mention[has_curator_cue] / 2)
        titles = _topics_named([[paper.title.prose] if paper.title else [] for paper in papers], taxonomy)
        keywords = _topics_named([paper.keywords for paper in papers], taxonomy)
        named = np.array([*titles, *keywords], np.int64).reshape(-1, 2)
        chances[*named.T] = np.maximum(chances[*named.T], _LABEL_CHANCE)

        is_shipped = np.array([topic.source == "taxonomy" for topic in taxonomy.topics])
        chances[~fits] *= ~is_shipped | has_curator_cue[~fits]
        chances[:, [topic.slug in hidden for topic in taxonomy.topics]] = 0
        shares = np.append(models[0].facts.shares, 0).astype(np.float32)[models[0].rows_of(taxonomy)]
        scores = chances / (1 + shares / _BROAD_SHARE)
        return TopicWeighing(chances, scores, _choose(chances, scores, has_curator_cue, fits), hits, keywords)

    def tags(self, taxonomy: Taxonomy, fits: Flags, hidden: set[str]) -> list[list[Tag]]:
        if not self.group.papers:
            return []
        weighing, texts, models = self.weigh(taxonomy, fits, hidden), self._texts, self.inputs.models
        chosen, hits, keywords = weighing.chosen, weighing.hits, weighing.keywords
        cues = cue_evidence(texts, hits.where(chosen[hits.paper, hits.topic]))
        tags: list[list[Tag]] = [[] for _ in self.group.papers]
        scores = weighing.scores[chosen].astype(float).round(3).tolist()
        for (paper, topic), score in zip(np.argwhere(chosen).tolist(), scores, strict=True):
            slug = taxonomy.topics[topic].slug
            if (paper, topic) in keywords:
                tags[paper].append(Tag(slug, score, tuple(keywords[paper, topic][:MOST_EVIDENCE]), "keywords"))
            else:
                phrases = cues.get((paper, topic)) or profile_evidence(texts, self._terms, models, paper, slug)
                tags[paper].append(Tag(slug, score, tuple(phrases), "text"))
        return tags


def _curator_cues(hits: CueHits, taxonomy: Taxonomy, inputs: TopicInputs, shape: tuple[int, ...]) -> Flags:
    """Where a cue of the curator's occurs. That is enough for a tag, until weights are trained for the topic."""
    shipped_cues = {(topic.slug, cue) for topic in inputs.shipped.topics for cue in topic.cues}
    trained = {slug for model in inputs.models[1:] for slug in model.slugs} - set(inputs.models[0].slugs)
    slugs = [taxonomy.topics[cue.topic].slug for cue in hits.cues]
    is_own = [
        not cue.is_hint and (slug, cue.text) not in shipped_cues and slug not in trained
        for cue, slug in zip(hits.cues, slugs, strict=True)
    ]
    own = hits.where(np.array(is_own, bool)[hits.matches.phrase])
    has_curator_cue = np.zeros(shape, bool)
    has_curator_cue[own.paper, own.topic] = True
    return has_curator_cue


def _topics_named(labels_by_paper: Sequence[Sequence[str]], taxonomy: Taxonomy) -> Evidence:
    labels = [(paper, label) for paper, own in enumerate(labels_by_paper) for label in own]
    hits = find_cues_in_labels([label for _, label in labels], taxonomy)
    found: Evidence = {}
    for place, topic in dict.fromkeys(zip(hits.paper.tolist(), hits.topic.tolist(), strict=True)):
        paper, label = labels[place]
        found.setdefault((paper, topic), []).append(label)
    return found


def _choose(chances: Floats, scores: Floats, has_curator_cue: Flags, fits: Flags) -> Flags:
    chosen = chances >= _LEAST_CHANCE
    for paper in np.flatnonzero(chosen.sum(axis=1) > _MOST_TAGS):
        surplus = np.argsort(-scores[paper] * chosen[paper], kind="stable")[_MOST_TAGS:]
        chosen[paper, surplus] &= has_curator_cue[paper, surplus]
    lacking = np.flatnonzero(fits & ~chosen.any(axis=1) & (chances.max(axis=1) >= _LEAST_CHANCE_OF_ONLY_TAG))
    chosen[lacking, chances[lacking].argmax(axis=1)] = True
    return chosen
