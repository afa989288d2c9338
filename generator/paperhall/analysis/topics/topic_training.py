"""Learns topic weights from abstracts. A paper is an example of a topic when its title or keywords hold a cue.

Profiles and mention weights are judged on papers that they were not learned from, as they will be in use,
and the combiner learns from those judgements.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from paperhall.analysis.regression import fit_logistic
from paperhall.analysis.topics.cue_mentions import CueMentions, FeatureBlock, describe_mentions
from paperhall.analysis.topics.cues import find_cues, find_cues_in_labels
from paperhall.analysis.topics.inputs import TopicInputs
from paperhall.analysis.topics.scoring import (
    Combiner,
    TopicFacts,
    TopicWeights,
    candidate_features,
    mention_odds,
    uncued_candidates,
)
from paperhall.analysis.topics.taxonomy import Taxonomy
from paperhall.analysis.topics.term_vectors import learn_vocabulary, text_vectors
from paperhall.analysis.topics.weights_file import FILE_NAME, encode_weights
from paperhall.language.arrays import Flags, Floats, Numbers
from paperhall.language.tokens import Tokens
from paperhall.language.words import form_of
from paperhall.model import Paper, Training

FEWEST_EXAMPLES = 10
_FEWEST_FOR_SHARED_WEIGHTS = 5000  # mentions that count, and as many that do not; with fewer, only profiles are learned
_FOLDS = 4
_MOST_PAIRS = 100_000
_PROFILE_TERMS = 1000
_TOPICS_OF_A_TERM = 16  # common words would be in most profiles, where they cost time and add nothing
_FEWEST_FEATURE_USES = 5


def train_topics(papers: Sequence[Paper], tokens: Tokens, inputs: TopicInputs) -> Training:
    """`tokens` holds the abstracts alone."""
    taxonomy = inputs.curation.extend(inputs.shipped)
    weights = learn_weights(papers, tokens.respelled(form_of), taxonomy, shipped=inputs.models[0])
    summary = f"Topics: learned {len(weights.slugs)} of {len(taxonomy.topics)} from {len(papers):,} papers."
    if len(weights.slugs) < len(taxonomy.topics):
        summary += f" The others need {FEWEST_EXAMPLES} papers with and without them, and work as before."
    return Training(summary, {FILE_NAME: encode_weights(weights)})


def topics_named_by_authors(papers: Sequence[Paper], taxonomy: Taxonomy) -> Flags:
    """Papers by topics."""
    labels = np.zeros((len(papers), len(taxonomy.topics)), bool)
    named = find_cues_in_labels(["; ".join([paper.title.prose, *paper.keywords]) for paper in papers], taxonomy)
    labels[named.paper, named.topic] = True
    return labels


def learn_weights(papers: Sequence[Paper], texts: Tokens, taxonomy: Taxonomy, shipped: TopicWeights) -> TopicWeights:
    labels = topics_named_by_authors(papers, taxonomy)
    # A topic that nearly every paper has cannot be told from the rest.
    learned = np.minimum(labels.sum(axis=0), (~labels).sum(axis=0)) >= FEWEST_EXAMPLES
    rows = np.where(learned, np.cumsum(learned) - 1, -1)
    examples, folds = labels[:, learned], np.arange(len(papers)) % _FOLDS

    forms = sorted(filter(None, texts.forms))
    vocabulary = learn_vocabulary(texts, forms, 4 if len(texts) > 2000 else 2, len(forms), _MOST_PAIRS)
    vectors = text_vectors(texts, vocabulary).tocsr()
    similarities = np.zeros(examples.shape, np.float32)
    for fold in range(_FOLDS):
        profiles = _profiles(vectors[folds != fold], examples[folds != fold])
        similarities[folds == fold] = (vectors[folds == fold] @ profiles.T).toarray()
    mentions = describe_mentions(texts, find_cues(texts, taxonomy), taxonomy)
    facts = _facts(examples, similarities, mentions, rows)

    mention_labels = labels[mentions.paper, mentions.topic]
    if np.bincount(mention_labels[learned[mentions.topic]], minlength=2).min() < _FEWEST_FOR_SHARED_WEIGHTS:
        mention_weights, combiner = shipped.mention_weights, shipped.combiner
    else:
        odds = np.zeros(len(mention_labels), np.float32)
        for fold in range(_FOLDS):
            held_out = folds[mentions.paper] == fold
            odds[held_out] = mention_odds(mentions, _mention_weights(mentions, mention_labels, ~held_out))[held_out]
        mention_weights = _mention_weights(mentions, mention_labels, np.ones(len(odds), bool))
        pair_papers, pair_topics, features = candidate_features(mentions, odds, rows, similarities, facts)
        combiner = _combiner(features, examples[pair_papers, pair_topics])
    slugs = [topic.slug for topic, row in zip(taxonomy.topics, rows, strict=True) if row >= 0]
    return TopicWeights(vocabulary, slugs, _profiles(vectors, examples), facts, mention_weights, combiner)


def _profiles(vectors: sparse.csr_array, examples: Flags) -> sparse.csr_array:
    """For each topic, a vector of the terms that its papers use most surely more than others do."""
    profiles = sparse.lil_array((examples.shape[1], vectors.shape[1]), dtype=np.float32)
    all_counts = np.bincount(vectors.indices, minlength=vectors.shape[1])
    all_means = vectors.sum(axis=0) / max(len(examples), 1)
    for topic, is_example in enumerate(examples.T):
        own = vectors[is_example]
        counts = np.bincount(own.indices, minlength=vectors.shape[1])
        terms = np.flatnonzero((counts >= 2) & (counts > all_counts * is_example.mean()))
        seen, expected = counts[terms], all_counts[terms] * is_example.mean()
        surprise = seen * np.log(seen / expected) - (seen - expected)
        best = np.sort(np.argsort(-surprise, kind="stable")[:_PROFILE_TERMS])
        excess = own.sum(axis=0)[terms[best]] / max(own.shape[0], 1) - all_means[terms[best]]
        values = np.sqrt(np.maximum(excess, 0) * np.log((seen[best] + 0.5) / (expected[best] + 0.5)))
        profiles[[topic], terms[best]] = values / max(float(np.linalg.norm(values)), 1e-9)
    return _keep_strongest_topics(profiles.tocsc())


def _keep_strongest_topics(profiles: sparse.csc_array) -> sparse.csr_array:
    for term in np.flatnonzero(np.diff(profiles.indptr) > _TOPICS_OF_A_TERM):
        values = profiles.data[profiles.indptr[term] : profiles.indptr[term + 1]]
        values[np.argsort(-values, kind="stable")[_TOPICS_OF_A_TERM:]] = 0
    profiles.eliminate_zeros()
    return profiles.tocsr()


def _facts(examples: Flags, similarities: Floats, mentions: CueMentions, rows: Numbers) -> TopicFacts:
    usual = np.maximum((similarities * examples).sum(axis=0) / examples.sum(axis=0), 0.01).astype(np.float32)
    known = rows[mentions.topic] >= 0
    papers, topics = uncued_candidates(similarities, usual, mentions.paper[known], rows[mentions.topic[known]])
    right = np.bincount(topics, examples[papers, topics], len(usual))
    return TopicFacts(examples.mean(axis=0), usual, (right + 1) / (np.bincount(topics, minlength=len(usual)) + 20))


def _mention_weights(mentions: CueMentions, labels: Flags, chosen: Flags) -> dict[str, float]:
    names = [name for block in mentions.blocks for name in block.names]
    features = sparse.hstack([_as_matrix(block, len(labels)) for block in mentions.blocks], format="csr")[chosen]
    columns = np.flatnonzero(np.bincount(features.indices) >= _FEWEST_FEATURE_USES)
    with_ones = sparse.hstack([features[:, columns], np.ones((features.shape[0], 1))], format="csr")
    *learned, constant = fit_logistic(with_ones, labels[chosen]).tolist()
    weights = zip(columns.tolist(), learned, strict=True)
    named = {names[column]: round(weight, 2) for column, weight in weights if abs(weight) > 0.05}
    return named | {"constant": round(constant, 2)}


def _as_matrix(block: FeatureBlock, row_count: int) -> sparse.csr_array:
    cells = (block.rows, block.columns)
    return sparse.csr_array((block.values.astype(np.float32), cells), shape=(row_count, len(block.names)))


def _combiner(features: Floats, labels: Flags) -> Combiner:
    lows, highs = np.quantile(features, [0.001, 0.999], axis=0).astype(np.float32)
    combiner = Combiner(lows, highs, np.zeros((len(lows) + 1, len(lows) + 1), np.float32))
    scaled = combiner.scaled(features)
    left, right = np.triu_indices(scaled.shape[1])
    products = scaled.astype(np.float64).take(left, axis=1)  # single precision is too coarse for Newton's method
    products *= scaled[:, right]
    combiner.products[left, right] = fit_logistic(products, labels)
    return combiner
