"""A place on the map for every paper: neighbours attract and all others repel, in the manner of UMAP."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import RandomState
from numpy.typing import NDArray
from scipy import sparse

from paperhall.analysis.base import Numbering
from paperhall.analysis.links.related import Links
from paperhall.analysis.sparse_rows import from_padded_rows
from paperhall.analysis.vectors import Neighbours, Vectors
from paperhall.language.arrays import Numbers

Points = NDArray[np.float32]  # 2 x papers

_STEPS = 260
_EARLY_STEPS = 70  # in these the pull does not fade with distance, so scattered groups find each other
_PULLS = 6  # on a paper in one step: one from a member of its area, the others from neighbours
_PARTNERS = 8 * _PULLS  # drawn once for each paper, and taken in turn
_PUSHES = 12
_OTHER_AREA_WEIGHT = 0.1  # of a neighbour in another area
_REPULSION = 5.0
_GRAVITY = 0.007  # keeps islands near
_POWER_ITERATIONS = 10
_MARGIN = 0.02
_SCATTER = 0.01  # of a later paper around its neighbour


def map_positions(numbering: Numbering, links: Links, area_of: Numbers) -> NDArray[np.float32]:
    """The base is laid out, and a later paper lies beside its nearest neighbour there, or else in the middle."""
    base, size, later = links.base, len(numbering.base.papers), numbering.later_numbers
    points = lay_out_map(base.vectors, base.neighbours, area_of[:size])
    others = links.neighbours.indices[later]
    is_laid_out = (others >= 0) & (others < size)
    nearest = np.where(is_laid_out, others, size)[np.arange(len(later)), is_laid_out.argmax(axis=1)]
    beside = np.vstack([points, [0.5, 0.5]])[nearest] + RandomState(0).uniform(-_SCATTER, _SCATTER, (len(later), 2))
    return numbering.joined_rows(points, beside.astype(np.float32))


def lay_out_map(vectors: Vectors, neighbours: Neighbours, area_of: Numbers) -> NDArray[np.float32]:
    """Papers x 2, from 0 to 1. `area_of` is each paper's area number, or -1."""
    if len(area_of) < 2:
        return np.full((len(area_of), 2), 0.5, np.float32)
    # NumPy promises that RandomState, unlike Generator, gives the same numbers in every version.
    random = RandomState(0)
    partners = _draw_neighbours(neighbours, area_of, random)
    _add_area_mates(partners, area_of, random)
    points = _principal_axes(vectors.matrix, random)
    for step in range(_STEPS):
        first = step * _PULLS % _PARTNERS
        pull = _pull(points, partners[first : first + _PULLS], is_early=step < _EARLY_STEPS)
        points += (1 - step / _STEPS) * (pull + _push(points, random) - _GRAVITY * points)
    return _fit_to_square(points)


def _draw_neighbours(neighbours: Neighbours, area_of: Numbers, random: RandomState) -> NDArray[np.intp]:
    """_PARTNERS x papers: each paper's neighbours, the closer the more often. A paper with none draws itself."""
    count, width = neighbours.indices.shape
    closeness = neighbours.scores / np.maximum(neighbours.scores[:, :1], 1e-6) / np.arange(2, 2 + width)
    closeness[(area_of[neighbours.indices] != area_of[:, None]) & (area_of[:, None] >= 0)] *= _OTHER_AREA_WEIGHT
    graph = from_padded_rows(neighbours.indices, closeness, count)
    graph = graph + graph.T + 1e-6 * sparse.eye_array(count, format="csr")
    running = np.concatenate([[0], np.cumsum(graph.data)])
    low, high = running[graph.indptr[:-1], None], running[graph.indptr[1:], None]
    drawn = np.searchsorted(running, low + (high - low) * (np.arange(_PARTNERS) + 0.5) / _PARTNERS) - 1
    return np.ascontiguousarray(graph.indices[drawn].T[random.permutation(_PARTNERS)], np.intp)


def _add_area_mates(partners: NDArray[np.intp], area_of: Numbers, random: RandomState) -> None:
    """Replace some partners by chance members of the paper's area, which draws each area into one region."""
    by_area = np.argsort(area_of, kind="stable")
    first, end = area_of[by_area].searchsorted(area_of, "left"), area_of[by_area].searchsorted(area_of, "right")
    mates = by_area[first + (random.random_sample(partners.shape) * (end - first)).astype(np.intp)]
    is_free = (np.arange(_PARTNERS)[:, None] % _PULLS == 0) | (partners == np.arange(len(area_of)))
    # An area that holds most papers is no region, and pulling it together would only blur its parts.
    is_region = (area_of >= 0) & (end - first <= 0.6 * len(area_of))
    np.copyto(partners, mates, where=is_free & is_region)


def _principal_axes(matrix: sparse.csr_array, random: RandomState) -> Points:
    """The first two principal components, by power iteration: LAPACK's last digits vary with the machine."""
    axes = random.standard_normal((2, matrix.shape[0]))
    for _ in range(_POWER_ITERATIONS):
        axes = 0.1 * axes + (matrix @ (matrix.T @ axes.T)).T  # the first term is all there is if no term is shared
        axes -= axes.mean(axis=1, keepdims=True)
        axes[0] /= axes[0].std()
        axes[1] -= axes[0] * (axes[0] * axes[1]).mean()
        axes[1] /= axes[1].std() + 1e-9
    return (2 * axes + 0.1 * random.standard_normal(axes.shape)).astype(np.float32)


def _pull(points: Points, partners: NDArray[np.intp], is_early: bool) -> Points:
    offsets = points.take(partners, axis=1) - points[:, None]
    squares = offsets[0] ** 2 + offsets[1] ** 2
    offsets /= np.sqrt(1 + squares) if is_early else 1 + squares
    return np.asarray(offsets.sum(axis=1) / _PULLS)


def _push(points: Points, random: RandomState) -> Points:
    count = points.shape[1]
    # Rotations of one shuffle give every paper its strangers without a look-up for each.
    shuffled = np.tile(points.take(random.permutation(count), axis=1), 2)
    strangers = sliding_window_view(shuffled, count, axis=1)[:, random.randint(count, size=_PUSHES)]
    offsets = points[:, None] - strangers
    squares = offsets[0] ** 2 + offsets[1] ** 2
    offsets /= (0.05 + squares) * (1 + squares)
    return np.asarray(offsets.sum(axis=1) * (_REPULSION / _PUSHES))


def _fit_to_square(points: Points) -> NDArray[np.float32]:
    low, high = points.min(axis=1, keepdims=True), points.max(axis=1, keepdims=True)
    scale = (1 - 2 * _MARGIN) / max(float((high - low).max()), 1e-6)
    return np.ascontiguousarray(((points - (low + high) / 2) * scale + 0.5).T, np.float32)
