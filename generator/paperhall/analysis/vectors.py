"""Papers as weighted terms, and each paper's nearest neighbours among them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from paperhall.analysis.collection_terms import Terms, find_terms
from paperhall.analysis.salience import Salience
from paperhall.analysis.sparse_rows import entries_by_column, from_padded_rows, largest_in_rows, row_of_entries
from paperhall.language.arrays import ranges
from paperhall.language.tokens import BREAK, Tokens
from paperhall.language.words import stems_of
from paperhall.model import Paper, Tag

NEIGHBOUR_COUNT = 20

_FEATURES_KEPT = 48
_OPENING_BOOST = 3.0  # a term at the very start counts this much extra...
_OPENING_LENGTH = 35  # ...which fades over about this many words
_COUNT_POWER = 0.55
_ODDS_POWER = 0.6
_PAIR_WEIGHT = 1.2
_NEW_WORD_ODDS = 2.5  # against the default: a word that training never saw is usually another field's subject matter
_NEW_PAIR_ODDS = 0.8
_KEYWORD_COUNT = 3.0  # a term in the keywords counts as this many in the text
_KEYWORD_WEIGHT = 1.5  # of a whole keyword, as a feature of its own
_TAG_WEIGHT = 1.4
_UNSHARED_SHARE = 0.25  # how much terms that no other paper has count against a paper's similarities

_POSTINGS_READ = 2000  # by one paper in search of candidates, however large the collection
_POSTINGS_IN_BLOCK = 32
_CANDIDATES = 32
_PAPERS_AT_ONCE = 512


@dataclass(frozen=True, slots=True)
class Vectors:
    matrix: sparse.csr_array  # papers x shared terms, keywords and topics; the product of two rows is their similarity
    terms: Terms
    odds: NDArray[np.float32]  # each term's salience; 0 for a term that only one paper has


@dataclass(frozen=True, slots=True)
class Neighbours:
    indices: NDArray[np.int32]  # papers x NEIGHBOUR_COUNT, closest first; -1 for none
    scores: NDArray[np.float32]  # similarity, 0 to 1


def paper_vectors(
    papers: Sequence[Paper], tokens: Tokens, tags: Sequence[Sequence[Tag]], salience: Salience
) -> Vectors:
    """TF-IDF, in which a term counts for more if it is salient and comes early. `tags` may be empty."""
    terms = find_terms(tokens)
    by_term = _text_counts(tokens, terms) + _KEYWORD_COUNT * _keyword_terms(papers, tokens, terms)
    is_shared = np.bincount(by_term.indices, minlength=len(terms)) > 1
    odds = _odds_of(terms, is_shared, salience)
    term_weights = odds**_ODDS_POWER * np.where(terms.second_stem == BREAK, 1, _PAIR_WEIGHT).astype(np.float32)
    by_term.data = by_term.data**_COUNT_POWER * term_weights[by_term.indices]

    keyword_stems = cache(stems_of)
    by_keyword = _labels([{keyword_stems(keyword): _KEYWORD_WEIGHT for keyword in p.keywords} for p in papers])
    by_topic = _labels([{tag.topic: _TAG_WEIGHT * tag.score for tag in own} for own in tags or [()] * len(papers)])
    matrix = _strongest_shared(sparse.hstack([by_term, by_keyword, by_topic], format="csr"))
    return Vectors(matrix, terms, odds * is_shared)


def most_central_first(vectors: Vectors, members: Sequence[int]) -> list[int]:
    """The members in order of their total similarity to the others."""
    numbers = np.array(members, np.int64)
    rows = vectors.matrix[numbers]
    in_others = np.bincount(rows.indices, rows.data)[rows.indices] - rows.data
    centrality = np.bincount(row_of_entries(rows), rows.data * in_others, minlength=len(numbers))
    return list(numbers[np.lexsort((numbers, -centrality))].tolist())


def nearest_neighbours(vectors: Vectors) -> Neighbours:
    """Find candidates by reading a fixed share of an inverted index for each paper, then score those exactly."""
    matrix = vectors.matrix
    count = matrix.shape[0]
    indices = np.full((count, NEIGHBOUR_COUNT), -1, np.int32)
    scores = np.zeros((count, NEIGHBOUR_COUNT), np.float32)
    blocks, first_block = _posting_blocks(matrix)
    for start in range(0, count, _PAPERS_AT_ONCE):
        batch = slice(start, start + _PAPERS_AT_ONCE)
        rows = matrix[batch]
        candidates, _ = largest_in_rows(_blocks_to_read(rows, first_block) @ blocks, _CANDIDATES)
        is_other = (candidates >= 0) & (candidates != start + np.arange(len(candidates))[:, None])
        own, others = np.nonzero(is_other)[0], candidates[is_other]
        exact = sparse.csr_array(
            (rows[own].multiply(matrix[others]).sum(axis=1), (own, others)), (len(is_other), count)
        )
        indices[batch], scores[batch] = largest_in_rows(exact, NEIGHBOUR_COUNT)
    return Neighbours(indices, np.minimum(scores, 1))


def _text_counts(tokens: Tokens, terms: Terms) -> sparse.csr_array:
    """Papers x terms. A title and an abstract's opening name the subject, so early occurrences count more."""
    paper_at = tokens.text_at
    counts = []
    for term_at in (terms.single_at, terms.pair_at):
        places = np.flatnonzero(term_at)
        depth = (tokens.offsets(places)).astype(np.float32)
        weights = 1 + _OPENING_BOOST * np.exp(-depth / _OPENING_LENGTH)
        counts.append(sparse.csr_array((weights, (paper_at[places], term_at[places])), (len(tokens), len(terms))))
    return counts[0] + counts[1]


def _keyword_terms(papers: Sequence[Paper], tokens: Tokens, terms: Terms) -> sparse.csr_array:
    """Papers x terms: those in a paper's keywords, so that it also meets papers that have none."""
    is_content = np.bincount(terms.single_at, minlength=len(tokens.forms)) > 0
    is_content[BREAK] = False

    @cache
    def terms_in(keyword: str) -> list[int]:
        stems = [tokens.form_numbers.get(stem, BREAK) for stem in stems_of(keyword)]
        return [*(stem for stem in stems if is_content[stem]), *(terms.pair_of(*pair) for pair in pairwise(stems))]

    found = [{term for keyword in paper.keywords for term in terms_in(keyword)} - {BREAK} for paper in papers]
    return _rows([dict.fromkeys(own, 1.0) for own in found], len(terms))


def _labels(weights: Sequence[dict[Hashable, float]]) -> sparse.csr_array:
    """Papers x labels, from each paper's labels and their weights."""
    numbers: dict[Hashable, int] = {}
    rows = [{numbers.setdefault(label, len(numbers)): w for label, w in own.items() if label} for own in weights]
    return _rows(rows, len(numbers))


def _rows(rows: Sequence[dict[int, float]], width: int) -> sparse.csr_array:
    values = np.array([value for row in rows for value in row.values()], np.float32)
    columns = np.array([column for row in rows for column in row], np.int32)
    matrix = sparse.csr_array((values, columns, np.cumsum([0, *map(len, rows)], dtype=np.int32)), (len(rows), width))
    matrix.sort_indices()
    return matrix


def _odds_of(terms: Terms, is_shared: NDArray[np.bool_], salience: Salience) -> NDArray[np.float32]:
    is_single = terms.second_stem == BREAK
    odds = np.minimum(salience.default * np.where(is_single, _NEW_WORD_ODDS, _NEW_PAIR_ODDS), 1).astype(np.float32)
    # Most pairs occur once, and looking them all up would take longer than the rest.
    looked_up = np.flatnonzero(is_shared | is_single)
    odds[looked_up] = list(map(salience.odds.get, terms.names(looked_up), odds[looked_up].tolist()))
    return odds


def _strongest_shared(matrix: sparse.csr_array) -> sparse.csr_array:
    """Weigh features by rarity, keep each paper's strongest shared ones, and scale rows to length 1 at most."""
    count, width = matrix.shape
    papers_with = np.bincount(matrix.indices, minlength=width)
    matrix.data *= np.log((count + 1) / np.maximum(papers_with, 1)).astype(np.float32)[matrix.indices]
    is_unshared = (papers_with == 1)[matrix.indices]
    # Without this, two papers in a small collection would look alike for sharing anything at all.
    unshared = np.bincount(row_of_entries(matrix)[is_unshared], matrix.data[is_unshared] ** 2, minlength=count)
    matrix.data[is_unshared] = 0
    columns, values = largest_in_rows(matrix, _FEATURES_KEPT)
    lengths = np.sqrt((values**2).sum(axis=1) + _UNSHARED_SHARE * unshared + 1e-12).astype(np.float32)
    used, renumbered = np.unique(columns[columns >= 0], return_inverse=True)
    columns[columns >= 0] = renumbered
    return from_padded_rows(columns, values / lengths[:, None], len(used))


def _posting_blocks(matrix: sparse.csr_array) -> tuple[sparse.csr_array, NDArray[np.int64]]:
    """Blocks x papers: each feature's papers, heaviest first, cut into blocks. Also each feature's first block."""
    order = entries_by_column(matrix)
    lengths = np.bincount(matrix.indices, minlength=matrix.shape[1])
    bounds = np.append(
        np.flatnonzero(ranges(np.zeros_like(lengths), lengths) % _POSTINGS_IN_BLOCK == 0), len(order)
    ).astype(np.int32)
    shape = (len(bounds) - 1, matrix.shape[0])
    blocks = sparse.csr_array((matrix.data[order], row_of_entries(matrix)[order], bounds), shape)
    return blocks, np.concatenate([[0], np.cumsum(-(-lengths // _POSTINGS_IN_BLOCK))])


def _blocks_to_read(rows: sparse.csr_array, first_block: NDArray[np.int64]) -> sparse.csr_array:
    """Papers x blocks. A paper divides its reading among its features by their squared weights."""
    wanted = np.ceil(rows.data**2 * _POSTINGS_READ / _POSTINGS_IN_BLOCK).astype(np.int64)
    taken = np.minimum(wanted, first_block[rows.indices + 1] - first_block[rows.indices])
    columns = ranges(first_block[rows.indices], taken).astype(np.int32)
    bounds = np.concatenate([[0], np.cumsum(taken)])[rows.indptr].astype(np.int32)
    return sparse.csr_array((np.repeat(rows.data, taken), columns, bounds), (rows.shape[0], first_block[-1]))
