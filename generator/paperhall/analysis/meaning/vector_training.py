"""Learns word vectors, by drawing each paper's title, keywords and sentences towards the rest of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from paperhall.analysis.meaning.latent_semantics import latent_vectors
from paperhall.analysis.meaning.word_vectors import FILE_NAME, WordVectors, encode_vectors
from paperhall.analysis.topics.taxonomy import BySlug, Taxonomy
from paperhall.analysis.topics.term_vectors import Vocabulary, count_terms
from paperhall.analysis.topics.topic_training import topics_named_by_authors
from paperhall.language.arrays import Flags, Floats, Numbers
from paperhall.language.tokens import Mark, Tokens, tokenise
from paperhall.model import Paper, Training

ENOUGH_PAPERS = 20_000  # to do as well as the shipped vectors

_EPOCHS = 24
_AVERAGED_EPOCHS = 10
_BATCH = 1024
_RATE = 1.0
_TEMPERATURE = 0.07
# How often each part stands in for a reader's query: the title, keywords, TL;DR, a lay phrase, and four sentences.
_ODDS_OF_PARTS = (3, 3, 1, 3, 1, 1, 0.5, 0.5)
_LABELS = 2  # the title and the keywords
_WORDS_HIDDEN = 0.7  # how often a paper must be found without its query's words, as a lay reader would have it
_WEIGHT_OF_LABELS = 2
_TERMS_DROPPED = 0.3


def train_vectors(
    papers: Sequence[Paper], taxonomy: Taxonomy, lay_phrases: BySlug, fewest_papers: int = ENOUGH_PAPERS
) -> Training:
    """`lay_phrases` say how someone without the field's terms might ask for each topic."""
    if len(papers) < fewest_papers:
        return Training(f"Word vectors: unchanged, as they take {fewest_papers:,} papers to learn.")
    asked = _lay_phrase_of_each(papers, taxonomy, lay_phrases)
    wholes = ([p.title.prose, *p.keywords, p.abstract.prose, own] for p, own in zip(papers, asked, strict=True))
    start = latent_vectors(tokenise(map(". ".join, wholes)))
    vocabulary = start.vocabulary
    rows = _descend(start.rows / start.rows.std(), _Examples.of(papers, asked, vocabulary))
    summary = f"Word vectors: {len(vocabulary):,} terms learned from {len(papers):,} papers."
    return Training(summary, {FILE_NAME: encode_vectors(WordVectors(vocabulary, rows))})


def _lay_phrase_of_each(papers: Sequence[Paper], taxonomy: Taxonomy, lay_phrases: BySlug) -> list[str]:
    """One phrase of a topic that the paper's authors named, the rarer topic the likelier; or none."""
    chance, named = np.random.default_rng(0), topics_named_by_authors(papers, taxonomy)
    phrases = [lay_phrases.get(topic.slug, ()) for topic in taxonomy.topics]
    odds = named * np.array(list(map(bool, phrases))) / np.maximum(named.sum(axis=0), 1)
    topics = (odds / chance.exponential(size=odds.shape)).argmax(axis=1)
    return [str(chance.choice(phrases[own])) if odds[n, own] else "" for n, own in enumerate(topics)]


@dataclass(frozen=True)
class _Examples:
    abstracts: sparse.csr_array
    labels: sparse.csr_array
    parts: sparse.csr_array  # every paper's first part, then every paper's second, and so on

    @classmethod
    def of(cls, papers: Sequence[Paper], asked: Sequence[str], vocabulary: Vocabulary) -> "_Examples":
        def counts(texts: Tokens, where: Flags | bool = True) -> sparse.csr_array:
            return count_terms(texts, vocabulary, np.where(where, vocabulary.terms_in(texts), -1)).tocsr()

        texts = ((p.title.prose, ". ".join(p.keywords), p.tldr.prose) for p in papers)
        parts = [counts(tokenise(column)) for column in (*zip(*texts, strict=True), asked)]
        abstracts = tokenise(paper.abstract.prose for paper in papers)
        sentence_at = _sentence_numbers(abstracts)
        parts += [counts(abstracts, sentence_at == n) for n in range(len(_ODDS_OF_PARTS) - len(parts))]
        labels = sum(parts[1:_LABELS], parts[0]).sqrt()
        return cls(counts(abstracts), labels, sparse.vstack(parts, format="csr").sqrt())

    def draw(self, papers: Numbers, chance: np.random.Generator) -> sparse.csr_array:
        """A query for each of these papers, and then what each query should find."""
        rows = papers[:, None] + self.abstracts.shape[0] * np.arange(len(_ODDS_OF_PARTS))
        odds = (np.diff(self.parts.indptr)[rows] > 0) * _ODDS_OF_PARTS
        part = (odds / chance.exponential(size=odds.shape)).argmax(axis=1)
        queries = self.parts[rows[np.arange(len(papers)), part]]
        targets = self.abstracts[papers] + _WEIGHT_OF_LABELS * _only(self.labels[papers], part >= _LABELS)
        is_sentence = part > _LABELS
        targets -= targets * (_only(queries, is_sentence | (chance.random(len(papers)) < _WORDS_HIDDEN)) > 0)
        both = sparse.vstack([queries, targets], format="csr")
        both.data *= chance.random(both.nnz) > _TERMS_DROPPED
        both.eliminate_zeros()
        return both


def _sentence_numbers(texts: Tokens) -> Numbers:
    stops = np.cumsum(texts.mark_at == Mark.STOP)
    return np.asarray(stops - stops[texts.starts[:-1]][texts.text_at])


def _only(matrix: sparse.csr_array, kept_rows: Flags) -> sparse.csr_array:
    return sparse.diags_array(kept_rows.astype(np.float32)) @ matrix


def _descend(rows: Floats, examples: _Examples) -> Floats:
    """AdaGrad with one rate a term."""
    chance, count = np.random.default_rng(0), examples.abstracts.shape[0]
    squares, total = np.full((len(rows), 1), 1e-12, np.float32), np.zeros_like(rows)
    for epoch in range(_EPOCHS):
        for papers in np.array_split(chance.permutation(count), -(-count // _BATCH)):
            texts = examples.draw(papers, chance)
            gradient = texts.T @ _gradient_of_loss(texts @ rows)
            squares += np.square(gradient).mean(axis=1, keepdims=True)
            rows -= gradient * (_RATE / np.sqrt(squares))
        if epoch >= _EPOCHS - _AVERAGED_EPOCHS:
            total += rows
    return total / _AVERAGED_EPOCHS


def _gradient_of_loss(sums: Floats) -> Floats:
    """The loss is the cross-entropy of each query picking its own target from the batch, by cosine."""
    lengths = np.linalg.norm(sums, axis=1, keepdims=True) + 1e-3
    units = sums / lengths
    queries, targets = np.split(units, 2)
    errors = np.exp(queries @ targets.T / _TEMPERATURE)
    errors /= errors.sum(axis=1, keepdims=True)
    errors[np.diag_indices(len(errors))] -= 1
    gradient = np.vstack([errors @ targets, errors.T @ queries])
    return np.asarray((gradient - units * (gradient * units).sum(axis=1, keepdims=True)) / lengths)
