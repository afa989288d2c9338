"""Learned weights on disk: a NumPy archive of plain arrays, with no pickle."""

import io
import json
from dataclasses import astuple
from typing import Any

import numpy as np
from scipy import sparse

from paperhall.analysis.topics.cue_mentions import SURROUNDINGS
from paperhall.analysis.topics.scoring import Combiner, TopicFacts, TopicWeights
from paperhall.analysis.topics.term_vectors import Vocabulary
from paperhall.language.words import form_of
from paperhall.problems import Origin, refuse_newer

FILE_NAME = "topics.npz"
VERSION = 2


def encode_weights(weights: TopicWeights) -> bytes:
    vocabulary = weights.vocabulary
    header = {
        "version": VERSION,
        "papers": vocabulary.papers,
        "words": vocabulary.words,
        "slugs": weights.slugs,
        "mention_weights": weights.mention_weights,
    }
    stream = io.BytesIO()
    np.savez_compressed(
        stream,
        header=np.frombuffer(json.dumps(header, sort_keys=True).encode(), np.uint8),
        pair_steps=np.diff(vocabulary.pairs, prepend=0),  # steps compress better than sorted numbers
        paper_counts=vocabulary.paper_counts.astype(np.int32),
        profile_starts=weights.profiles.indptr.astype(np.int32),
        profile_term_steps=np.diff(weights.profiles.indices, prepend=0).astype(np.int32),
        profile_values=weights.profiles.data.astype(np.float16),
        facts=np.array(astuple(weights.facts), np.float32),
        ranges=np.array([weights.combiner.lows, weights.combiner.highs], np.float32),
        products=weights.combiner.products.astype(np.float32),
    )
    return stream.getvalue()


def decode_weights(data: bytes, origin: Origin) -> TopicWeights:
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        header = json.loads(arrays["header"].tobytes())
        refuse_newer(origin, header["version"], VERSION)
        if header["version"] == 1:
            _respell(header)
        pairs = np.cumsum(arrays["pair_steps"])
        vocabulary = Vocabulary(header["words"], pairs, arrays["paper_counts"], header["papers"])
        terms = np.cumsum(arrays["profile_term_steps"], dtype=np.int32)
        profiles = sparse.csr_array(
            (arrays["profile_values"].astype(np.float32), terms, arrays["profile_starts"]),
            shape=(len(header["slugs"]), len(vocabulary)),
        )
        profiles.check_format()
        lows, highs = arrays["ranges"]
        facts, combiner = TopicFacts(*arrays["facts"]), Combiner(lows, highs, arrays["products"])
        return TopicWeights(vocabulary, header["slugs"], profiles, facts, header["mention_weights"], combiner)


def _respell(header: dict[str, Any]) -> None:
    """Version 1 kept letters such as ß, and a few plurals such as "gpus". A word whose form is also known gives way."""
    known = set(header["words"])
    header["words"] = [word if form_of(word) in known else form_of(word) for word in header["words"]]
    for name, weight in list(header["mention_weights"].items()):
        group, _, word = name.partition(" ")
        if group in SURROUNDINGS:
            header["mention_weights"].setdefault(f"{group} {form_of(word)}", weight)
