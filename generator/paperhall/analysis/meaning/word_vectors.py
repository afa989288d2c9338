"""A vector for each stem and common pair of stems. A text's meaning is the sum of its terms' vectors."""

import io
import json
from dataclasses import dataclass

import numpy as np

from paperhall.analysis.topics.term_vectors import Vocabulary, count_terms
from paperhall.language.arrays import Floats
from paperhall.language.tokens import Tokens
from paperhall.problems import Origin, refuse_newer

FILE_NAME = "meanings.npz"
VERSION = 1
DIMENSIONS = 128
_LARGEST_BYTE = 127


@dataclass(frozen=True)
class WordVectors:
    vocabulary: Vocabulary  # of stems
    rows: Floats  # by term number; the longer, the more a term says

    def of_texts(self, texts: Tokens) -> Floats:
        return unit_rows(count_terms(texts, self.vocabulary) @ self.rows)


def unit_rows(rows: Floats) -> Floats:
    """A row of zeros stays as it is."""
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9), np.float32)


def encode_vectors(vectors: WordVectors) -> bytes:
    """A NumPy archive of plain arrays, with a byte a dimension."""
    vocabulary = vectors.vocabulary
    header = {"version": VERSION, "papers": vocabulary.papers, "words": vocabulary.words}
    scales = np.maximum(np.abs(vectors.rows).max(axis=1, keepdims=True), 1e-9) / _LARGEST_BYTE
    stream = io.BytesIO()
    np.savez_compressed(
        stream,
        header=np.frombuffer(json.dumps(header).encode(), np.uint8),
        pairs=vocabulary.pairs,
        paper_counts=vocabulary.paper_counts.astype(np.int32),
        scales=scales.astype(np.float32),
        rows=np.rint(vectors.rows / scales).astype(np.int8),
    )
    return stream.getvalue()


def decode_vectors(data: bytes, origin: Origin) -> WordVectors:
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        header = json.loads(arrays["header"].tobytes())
        refuse_newer(origin, header["version"], VERSION)
        vocabulary = Vocabulary(header["words"], arrays["pairs"], arrays["paper_counts"], header["papers"])
        rows = arrays["rows"] * arrays["scales"]
    if rows.shape != (len(vocabulary.words) + len(vocabulary.pairs), DIMENSIONS) or not np.isfinite(rows).all():
        raise ValueError("The vectors do not fit their terms.")
    return WordVectors(vocabulary, rows)
