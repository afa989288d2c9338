"""Word vectors from unlabelled texts: the main directions of their TF-IDF matrix."""

import numpy as np

from paperhall.analysis.meaning.word_vectors import DIMENSIONS, WordVectors
from paperhall.analysis.topics.term_vectors import learn_vocabulary, text_vectors
from paperhall.language.arrays import Floats
from paperhall.language.stop_words import ENGLISH_FUNCTION_WORDS, SEARCH_STOP_WORDS
from paperhall.language.tokens import Tokens
from paperhall.language.words import stem_of

EMPTY_STEMS = frozenset(map(stem_of, ENGLISH_FUNCTION_WORDS | SEARCH_STOP_WORDS))
_FEWEST_TEXTS = 3
_MOST_WORDS = 16_000
_MOST_PAIRS = 10_000
_TEXTS_A_DIMENSION = 8  # with more dimensions, a small collection's words would share nothing
_ROUNDS = 3


def latent_vectors(texts: Tokens) -> WordVectors:
    """For the commonest stems and pairs, without numbers and function words."""
    forms = [form for form in texts.forms if form not in EMPTY_STEMS and any(map(str.isalpha, form))]
    vocabulary = learn_vocabulary(texts, forms, _FEWEST_TEXTS, _MOST_WORDS, _MOST_PAIRS)
    matrix = text_vectors(texts, vocabulary)
    rank = min(DIMENSIONS, len(texts) // _TEXTS_A_DIMENSION, len(vocabulary))
    chance = np.random.default_rng(0)
    basis = chance.standard_normal((len(vocabulary), rank), np.float32)
    for _ in range(_ROUNDS):
        basis = _orthonormal(matrix.T @ (matrix @ basis))
    # The browser gets four bits a dimension, so the variance is spread evenly over all of them.
    turn = np.linalg.qr(chance.standard_normal((DIMENSIONS, DIMENSIONS), np.float32))[0][:rank]
    return WordVectors(vocabulary, basis @ turn * vocabulary.rarity[:, None])


def _orthonormal(columns: Floats) -> Floats:
    """Several times faster than QR for a tall matrix. Directions that the columns lack come out as zeros."""
    values, directions = np.linalg.eigh((columns.T @ columns).astype(np.float64))
    is_real = values > 1e-6 * values.max(initial=0)
    return np.asarray(columns @ (directions * is_real / np.sqrt(np.where(is_real, values, 1))).astype(np.float32))
