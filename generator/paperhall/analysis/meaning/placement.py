"""Gives a catalogue's papers and topics their vectors, and gathers like papers into clusters."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from paperhall.analysis.base import Numbering
from paperhall.analysis.meaning.latent_semantics import EMPTY_STEMS, latent_vectors
from paperhall.analysis.meaning.word_vectors import WordVectors, unit_rows
from paperhall.analysis.topics.term_vectors import Vocabulary, count_terms
from paperhall.language.arrays import Flags, Floats, Numbers
from paperhall.language.tokens import Tokens, tokenise
from paperhall.model import Entry, Topic
from paperhall.model.entries import MeaningSpace
from paperhall.model.keeping import Array, Keep

_FEWEST_PAPERS = 30  # fewer are soon read
_FEWEST_TO_LEARN_FROM = 200
_PRIOR_PAPERS = 50  # a small catalogue's average is mostly its papers' own subjects, and must stay
_WEIGHT_OF_CUES = 0.3
_WEIGHT_OF_DESCRIPTION = 0.5
_FAMILIAR_SHARE = 0.004  # of the papers learned from; "banana" has a vector, but a poor one
_COMMON_SHARE = 0.25
_CLUSTERS_BY_ROOT = 1.4  # times the root of the number of papers
_MOST_CLUSTERS = 256
_ROUNDS = 6


@dataclass(frozen=True, slots=True)
class _BaseMeaning:
    papers: Array
    shares: Array  # of the papers that use each term
    learned: tuple[list[str], Array, Array, Array] | None  # in another field: words, pairs, their counts and vectors


def place_papers(
    numbering: Numbering,
    entries: Sequence[Entry],
    topics: Sequence[Topic],
    vectors: WordVectors,
    are_own: bool,
    keep: Keep,
) -> MeaningSpace | None:
    """Unless `vectors` are the catalogue's own, they know only the field that the taxonomy describes."""
    size = len(numbering.base.papers)
    is_placed = np.array([are_own or entry.fits_taxonomy for entry in entries])
    is_other_field = 2 * int(is_placed[:size].sum()) < size
    learns = is_other_field and len(entries) >= _FEWEST_TO_LEARN_FROM
    base = _kept_base(numbering, None if learns else vectors, keep)
    if base.learned:
        vectors, is_placed[:] = WordVectors(Vocabulary(*base.learned[:3], size), base.learned[3]), True
    papers = numbering.joined_rows(base.papers, vectors.of_texts(numbering.later.tokens))
    is_placed &= papers.any(axis=1)
    in_base = np.flatnonzero(is_placed[:size])
    if len(entries) < _FEWEST_PAPERS or is_other_field != learns or not len(in_base):
        return None
    papers = _centred(papers, is_placed, base.papers[in_base])

    tags = _tag_scores(entries, topics)
    members = unit_rows(tags[:size].T @ papers[:size])
    members += unit_rows(tags.T @ papers) * ~members.any(axis=1, keepdims=True)
    cues = vectors.of_texts(tokenise(". ".join([topic.name, *topic.cues]) for topic in topics))
    descriptions = vectors.of_texts(tokenise(topic.description for topic in topics))
    subjects = unit_rows(members + _WEIGHT_OF_CUES * cues + _WEIGHT_OF_DESCRIPTION * descriptions)
    subjects *= members.any(axis=1, keepdims=True)

    # A search rewards the papers of the topics nearest to it, so those of one topic should travel together.
    placed, points = np.flatnonzero(is_placed), unit_rows(papers + unit_rows(tags @ subjects))
    centres, cluster_of = _cluster(points[in_base])
    cluster_of = np.append(cluster_of, (points[placed[len(in_base) :]] @ centres.T).argmax(axis=1))
    clusters = [placed[cluster_of == number].tolist() for number in range(len(centres))]
    # Where many papers are on language models, "language models" says little of what a reader is after.
    words = vectors.rows / (1 + base.shares / _COMMON_SHARE)[:, None].astype(np.float32) ** 2
    return MeaningSpace(_terms(vectors), words, EMPTY_STEMS, papers, subjects, centres, clusters, is_other_field)


def paper_meanings(
    numbering: Numbering, fits: Sequence[bool], vectors: WordVectors, keep: Keep
) -> tuple[Floats, Floats]:
    """Those of the base's papers, and of the later ones. A paper that does not fit the vectors' field gets zeros."""
    is_known, size = np.array(fits, bool), len(numbering.base.papers)
    base, later = _kept_base(numbering, vectors, keep).papers, vectors.of_texts(numbering.later.tokens)
    known = base[is_known[:size]]
    return _centred(base, is_known[:size], known), _centred(later, is_known[numbering.later_numbers], known)


def _centred(papers: Floats, is_known: Flags, of_base: Floats) -> Floats:
    average = of_base.sum(axis=0) / (len(of_base) + _PRIOR_PAPERS)
    return unit_rows(papers - average) * (is_known & papers.any(axis=1))[:, None]


def _kept_base(numbering: Numbering, known: WordVectors | None, keep: Keep) -> _BaseMeaning:
    name = "meaning" if known else "learned-meaning"
    return keep(name, _BaseMeaning, numbering.base.checksum, lambda: _of_base(numbering.base.tokens, known))


def _of_base(texts: Tokens, known: WordVectors | None) -> _BaseMeaning:
    vectors = known or latent_vectors(texts)
    vocabulary = vectors.vocabulary
    counts = count_terms(texts, vocabulary)
    shares = np.diff(counts.indptr) / (len(texts) + _PRIOR_PAPERS)
    learned = None if known else (vocabulary.words, vocabulary.pairs, vocabulary.paper_counts, vectors.rows)
    return _BaseMeaning(unit_rows(counts @ vectors.rows), shares, learned)


def _tag_scores(entries: Sequence[Entry], topics: Sequence[Topic]) -> sparse.csr_array:
    numbers = {topic.slug: number for number, topic in enumerate(topics)}
    tags = [tag for entry in entries for tag in entry.tags]
    scores = np.array([tag.score for tag in tags], np.float32)
    bounds = np.cumsum([0, *(len(entry.tags) for entry in entries)])
    columns = np.array([numbers[tag.topic] for tag in tags], np.int64)
    return sparse.csr_array((scores, columns, bounds), (len(entries), len(topics)))


def _cluster(points: Floats) -> tuple[Floats, Numbers]:
    """Spherical k-means: the centres, and each point's."""
    count = min(round(_CLUSTERS_BY_ROOT * len(points) ** 0.5), _MOST_CLUSTERS)
    centres = points[np.arange(count) * len(points) // count]
    for _ in range(_ROUNDS):
        _, nearest = np.unique((points @ centres.T).argmax(axis=1), return_inverse=True)
        membership = sparse.csr_array((np.ones(len(points), np.float32), (nearest, np.arange(len(points)))))
        centres = unit_rows(membership @ points)
    return centres, nearest


def _terms(vectors: WordVectors) -> list[tuple[str, str, float]]:
    words, counts = vectors.vocabulary.words, vectors.vocabulary.paper_counts.tolist()
    pairs = [divmod(pair, len(words)) for pair in vectors.vocabulary.pairs.tolist()]
    names = [*words, *(f"{words[first]} {words[second]}" for first, second in pairs)]
    rarer = [*words, *(words[min(pair, key=counts.__getitem__)] for pair in pairs)]
    enough = np.log(max(vectors.vocabulary.papers * _FAMILIAR_SHARE, 2))
    familiarity = np.minimum(np.log(counts) / enough, 1).tolist()
    return list(zip(names, rarer, familiarity, strict=True))
