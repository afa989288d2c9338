"""Each paper's related papers, with the phrases that they share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from paperhall.analysis.base import Group, Numbering, Statistics, keys_of
from paperhall.analysis.links.shared_phrases import (
    BROAD_PHRASES,
    Phrases,
    Strength,
    find_shared_phrases,
    generic_above,
    parts_of,
)
from paperhall.analysis.salience import Salience
from paperhall.analysis.sparse_rows import largest_in_rows
from paperhall.analysis.topics import TopicAssignment
from paperhall.analysis.vectors import (
    Neighbours,
    TermOdds,
    Vectors,
    nearest_neighbours,
    paper_vectors,
    with_later_neighbours,
)
from paperhall.language.arrays import Floats, Numbers, look_up
from paperhall.language.words import split_words, stems_of
from paperhall.model import Paper, Related, Tag
from paperhall.model.keeping import Keep

MAX_RELATED = 8
MAX_REASONS = 3

# A link needs a reason, and the weaker that is, the more similar the papers must be...
_SIMILARITY_NEEDED: dict[int, float] = {Strength.PHRASE: 0.12, Strength.WORD: 0.21, Strength.PASSING: 0.3}
# ...unless one is the closest of this many papers to the other, which is evidence by itself.
_STANDS_OUT_AMONG = 120
_MIN_SIMILARITY = 0.08

_SIMILARITY_FOR_TOPIC = 0.2  # a shared topic is a reason too
_MAX_BY_TOPIC = 2  # less similar, for a paper that would have no links
_MAX_TOPIC_SHARE = 1 / 3

_NEIGHBOURS_TRIED = 10
_PHRASES_TRIED = 6
_MIN_SHARE_OF_BEST = 0.1  # a good reason is not padded with poor ones
_PAIRS_AT_ONCE = 2500

Keywords = dict[tuple[str, ...], str]  # stems -> spelling
Reason = tuple[tuple[str, ...], int]  # what two papers share, and its Strength


@dataclass(frozen=True, slots=True)
class BaseLinks:
    statistics: Statistics
    vectors: Vectors
    neighbours: Neighbours
    reasons: list[Reason]  # for each of its candidates


@dataclass(frozen=True, slots=True)
class Links:
    base: BaseLinks
    vectors: Vectors
    neighbours: Neighbours
    related: list[tuple[Related, ...]]


class _Candidates(NamedTuple):
    pairs: Numbers  # rows of a paper and a close neighbour
    ranks: list[int]
    similarities: list[float]


def link_papers(
    numbering: Numbering, assignment: TopicAssignment, meanings: tuple[Floats, Floats], salience: Salience, keep: Keep
) -> Links:
    """A paper's related papers are its closest neighbours that are similar enough and have a reason to show.

    `meanings` are those of the base's papers, and of the later ones.
    """
    tags = assignment.base_tags
    inputs = numbering.base.checksum, tags, meanings[0].any(axis=1).tolist()
    base = keep("links", BaseLinks, inputs, lambda: _link_base(numbering.base, tags, meanings[0], salience))
    later, _ = paper_vectors(numbering.later, assignment.later_tags, salience, base.statistics)
    vectors = Vectors(
        numbering.joined_rows(base.vectors.keys, later.keys), numbering.joined_rows(base.vectors.weights, later.weights)
    )
    neighbours = with_later_neighbours(
        base.neighbours, vectors, numbering.joined_rows(*meanings), numbering.later_numbers
    )

    size = len(numbering.base.papers)
    candidates = _candidates(neighbours, size)
    reasons = _all_reasons(numbering, candidates.pairs, base, salience)
    related = _chosen(numbering.papers, size, assignment.tags, neighbours, candidates, reasons)
    return Links(base, vectors, neighbours, related)


def _all_reasons(numbering: Numbering, pairs: Numbers, base: BaseLinks, salience: Salience) -> list[Reason]:
    """Those of the base are looked up. Only the papers of the other pairs are read."""
    base_codes = _candidates(base.neighbours, len(numbering.base.papers)).pairs @ (len(numbering.papers), 1)
    order = np.argsort(base_codes)
    places = look_up(base_codes[order], order, pairs @ (len(numbering.papers), 1))
    is_new = (places < 0) | np.isin(pairs, numbering.later_numbers).any(axis=1)
    numbers, new_pairs = np.unique(pairs[is_new], return_inverse=True)
    involved = Group(numbering.papers[number] for number in numbers)
    _, salient = paper_vectors(involved, (), salience, Statistics())
    known = base.reasons + _reasons(involved, salient, new_pairs.reshape(-1, 2), base.statistics)
    places[is_new] = np.arange(len(base.reasons), len(known))
    return [known[place] for place in places.tolist()]


def _chosen(
    papers: Sequence[Paper],
    size: int,
    tags: Sequence[Sequence[Tag]],
    neighbours: Neighbours,
    candidates: _Candidates,
    reasons: Sequence[Reason],
) -> list[tuple[Related, ...]]:
    """`size` is the base's."""
    ids, topics = [paper.id for paper in papers], [{tag.topic for tag in own} for own in tags]
    sizes = Counter(topic for own in topics[:size] for topic in own)

    def by_topic(paper: int, other: int, most_papers: float) -> list[Related]:
        """Through the rarest topic that they share."""
        shared = sorted((sizes[topic], topic) for topic in topics[paper] & topics[other])
        return [Related(ids[other], (), topic) for count, topic in shared[:1] if count <= most_papers]

    found: list[list[Related]] = [[] for _ in papers]
    rows = zip(*candidates.pairs.T.tolist(), candidates.ranks, candidates.similarities, reasons, strict=True)
    for paper, other, rank, similarity, (shared, strength) in rows:
        if len(own := found[paper]) == MAX_RELATED:
            continue
        is_enough = rank * _STANDS_OUT_AMONG <= size or similarity >= _SIMILARITY_NEEDED.get(strength, np.inf)
        by_phrase = [Related(ids[other], shared)] if shared and is_enough else []
        is_strong = by_phrase and strength > Strength.PASSING_WORD
        if is_strong or similarity < _SIMILARITY_FOR_TOPIC:
            own += by_phrase
        else:
            own += by_topic(paper, other, generic_above(size)) or by_phrase
    for paper, own in enumerate(found):
        if not own:
            others = [other for other in neighbours.indices[paper].tolist() if other >= 0]
            most = max(2, _MAX_TOPIC_SHARE * size)
            own += [link for other in others for link in by_topic(paper, other, most)][:_MAX_BY_TOPIC]
    return list(map(tuple, found))


def _link_base(base: Group, tags: Sequence[Sequence[Tag]], meanings: Floats, salience: Salience) -> BaseLinks:
    statistics = Statistics()
    vectors, salient = paper_vectors(base, tags, salience, statistics)
    neighbours = nearest_neighbours(vectors, meanings)
    pairs = _candidates(neighbours, len(base.papers)).pairs
    return BaseLinks(statistics, vectors, neighbours, _reasons(base, salient, pairs, statistics))


def _candidates(neighbours: Neighbours, base_size: int) -> _Candidates:
    """A later paper lowers no other's rank."""
    in_base = neighbours.indices < base_size
    ranks = in_base.cumsum(axis=1) + ~in_base
    is_close = (ranks <= _NEIGHBOURS_TRIED) & (neighbours.scores >= _MIN_SIMILARITY)
    pairs = np.column_stack([is_close.nonzero()[0], neighbours.indices[is_close]])
    return _Candidates(pairs, ranks[is_close].tolist(), neighbours.scores[is_close].tolist())


def _reasons(group: Group, salient: TermOdds, pairs: Numbers, statistics: Statistics) -> list[Reason]:
    phrases = find_shared_phrases(group.tokens, salient, statistics)
    keywords = _telling_keywords(group.papers, statistics)
    explainer = lru_cache(1)(lambda paper: _Explainer(paper, phrases, keywords))
    reasons = []
    for start in range(0, len(pairs), _PAIRS_AT_ONCE):
        own, others = pairs[start : start + _PAIRS_AT_ONCE].T
        shared, worth = largest_in_rows(phrases.weights[own].multiply(phrases.weights[others]), _PHRASES_TRIED)
        shared[worth < _MIN_SHARE_OF_BEST * worth[:, :1]] = -1
        rows = zip(own.tolist(), others.tolist(), shared.tolist(), strict=True)
        reasons += [explainer(paper)(other, best) for paper, other, best in rows]
    return reasons


class _Explainer:
    """Says what one paper shares with others, in its own spelling."""

    def __init__(self, paper: int, phrases: Phrases, keywords: Sequence[Keywords]) -> None:
        self.phrases = phrases
        self.keywords = keywords
        self.own_keywords = keywords[paper]
        self.spelling = phrases.spellings_in(paper)

    def __call__(self, other: int, shared: Sequence[int]) -> Reason:
        """Shared keywords, then shared phrases, none repeating another; and the strongest Strength among them."""
        reasons: list[str] = []
        said: set[str] = set()
        strength = 0
        for stems, keyword in self.own_keywords.items():
            if stems in self.keywords[other] and said.isdisjoint(parts := parts_of(split_words(keyword))):
                said.update(parts)
                reasons.append(keyword)
                strength = Strength.PHRASE
        for phrase in shared:
            if phrase < 0 or len(reasons) >= MAX_REASONS:
                break
            is_padding = strength > self.phrases.strengths[phrase] == Strength.PASSING_WORD
            if not is_padding and said.isdisjoint(parts := self.phrases.parts[phrase]):
                said.update(parts)
                reasons.append(self.spelling(phrase))
                strength = max(strength, self.phrases.strengths[phrase])
        return tuple(reasons[:MAX_REASONS]), strength


def _telling_keywords(papers: Sequence[Paper], statistics: Statistics) -> list[Keywords]:
    """Each paper's keywords that are not everywhere, rarest first."""
    keyword_stems = cache(stems_of)
    keywords = [{keyword_stems(keyword): keyword for keyword in paper.keywords} for paper in papers]
    seen = Counter(stems for own in keywords for stems in own if stems and stems not in BROAD_PHRASES)
    figures = statistics.by_key("keywords", keys_of(map(" ".join, seen)), np.fromiter(seen.values(), int), unknown=1)
    most = generic_above(statistics.whole("papers", len(papers)))
    counts = {stems: count for stems, count in zip(seen, figures.tolist(), strict=True) if count <= most}
    return [
        {stems: own[stems] for stems in sorted(filter(counts.get, own), key=counts.__getitem__)} for own in keywords
    ]
