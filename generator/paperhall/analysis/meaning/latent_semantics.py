"""Word vectors from unlabelled texts: the main directions of their TF-IDF matrix."""

import numpy as np
from scipy import sparse

from paperhall.analysis.meaning.word_vectors import DIMENSIONS, WordVectors, count_terms
from paperhall.analysis.topics.term_vectors import Vocabulary
from paperhall.language.arrays import Floats, Numbers
from paperhall.language.stop_words import ENGLISH_FUNCTION_WORDS, SEARCH_STOP_WORDS
from paperhall.language.tokens import Tokens
from paperhall.language.words import stem_of

EMPTY_STEMS = frozenset(map(stem_of, ENGLISH_FUNCTION_WORDS | SEARCH_STOP_WORDS))
_FEWEST_TEXTS = 3
_MOST_WORDS = 16_000
_MOST_PAIRS = 10_000
_TEXTS_A_DIMENSION = 8  # with more dimensions, a small collection's words would share nothing
_ROUNDS = 3


def choose_terms(texts: Tokens) -> Vocabulary:
    """The commonest stems and pairs, without numbers and function words."""
    is_content = np.array([form not in EMPTY_STEMS and any(map(str.isalpha, form)) for form in texts.forms])
    places = np.flatnonzero(is_content[texts.form_at])
    forms, form_counts = _commonest(texts.form_at[places], texts.text_at[places], len(texts), _MOST_WORDS)
    numbers = np.full(len(texts.forms), -1)
    numbers[forms] = np.arange(len(forms))
    word_at = numbers[texts.form_at]
    places = np.flatnonzero((word_at[:-1] >= 0) & (word_at[1:] >= 0))
    keys = word_at[places] * len(forms) + word_at[places + 1]
    pairs, pair_counts = _commonest(keys, texts.text_at[places], len(texts), _MOST_PAIRS)
    words = [texts.forms[form] for form in forms]
    return Vocabulary(words, pairs, np.concatenate([form_counts, pair_counts]), len(texts))


def _commonest(keys: Numbers, texts: Numbers, text_count: int, most: int) -> tuple[Numbers, Numbers]:
    """Rising keys, and how many texts have each."""
    once_a_text, _ = np.unique(keys.astype(np.int64) * text_count + texts, return_counts=True)
    distinct, counts = np.unique(once_a_text // text_count, return_counts=True)
    best = np.argsort(-counts, kind="stable")[:most]
    chosen = np.sort(best[counts[best] >= _FEWEST_TEXTS])
    return distinct[chosen], counts[chosen]


def latent_vectors(texts: Tokens, vocabulary: Vocabulary) -> WordVectors:
    rarity = np.log((len(texts) + 1) / vocabulary.paper_counts).astype(np.float32)
    matrix = count_terms(texts, vocabulary) @ sparse.diags_array(rarity)
    matrix = sparse.diags_array(1 / np.sqrt((matrix * matrix).sum(axis=1) + np.float32(1e-9))) @ matrix
    rank = min(DIMENSIONS, len(texts) // _TEXTS_A_DIMENSION, len(vocabulary))
    chance = np.random.default_rng(0)
    basis = chance.standard_normal((len(vocabulary), rank), np.float32)
    for _ in range(_ROUNDS):
        basis = _orthonormal(matrix.T @ (matrix @ basis))
    # The browser gets four bits a dimension, so the variance is spread evenly over all of them.
    turn = np.linalg.qr(chance.standard_normal((DIMENSIONS, DIMENSIONS), np.float32))[0][:rank]
    return WordVectors(vocabulary, basis @ turn * rarity[:, None])


def _orthonormal(columns: Floats) -> Floats:
    """Several times faster than QR for a tall matrix. Directions that the columns lack come out as zeros."""
    values, directions = np.linalg.eigh((columns.T @ columns).astype(np.float64))
    is_real = values > 1e-6 * values.max(initial=0)
    return np.asarray(columns @ (directions * is_real / np.sqrt(np.where(is_real, values, 1))).astype(np.float32))
