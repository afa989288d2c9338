"""The files of search by meaning. engine/lazy/meaning.js reads them."""

from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from paperhall.language.arrays import Floats
from paperhall.model import Entry, SearchIndex, Topic
from paperhall.model.entries import MeaningSpace
from paperhall.model.portable_hash import portable_hash
from paperhall.search.packing import pack_rising
from paperhall.search.shards import file_of

_TERMS_A_FILE = 100
_LEVELS = 16
_STEP = 0.335  # in standard deviations: the best spacing of 16 levels for a normal distribution


def with_meaning(
    index: SearchIndex, space: MeaningSpace | None, entries: Sequence[Entry], topics: Sequence[Topic]
) -> SearchIndex:
    if not space:
        return index
    files = _word_files(space)
    manifest = {"wordFiles": len(files), "isFromCatalogue": space.is_from_catalogue}
    numbers = {topic.slug: number for number, topic in enumerate(topics)}
    papers = _packed(space.papers)
    for number, cluster in enumerate(space.clusters):
        tags = ([f"{numbers[tag.topic]}:{tag.score:.1f}" for tag in entries[doc].tags] for doc in cluster)
        lines = (f"{doc}\t{' '.join([papers[doc], *own])}" for doc, own in zip(cluster, tags, strict=True))
        files[f"c{number}.txt"] = file_of(lines)
    unplaced = np.flatnonzero(~space.papers.any(axis=1))
    sizes = Counter(tag.topic for entry in entries for tag in entry.tags)
    files["meaning.txt"] = file_of(
        [
            "clusters\t" + " ".join(_packed(space.centres)),
            "topics\t" + " ".join(_packed(space.topics)),
            "sizes\t" + " ".join(str(sizes[topic.slug]) for topic in topics),
            "empty\t" + " ".join(sorted(space.empty_stems)),
            "unplaced\t" + "".join(pack_rising(unplaced, np.array([len(unplaced)])) if len(unplaced) else ()),
        ]
    )
    return SearchIndex(index.files | files, index.manifest | {"meaning": manifest})


def _word_files(space: MeaningSpace) -> dict[str, bytes]:
    count = -(-len(space.terms) // _TERMS_A_FILE)
    lengths = np.linalg.norm(space.words, axis=1)
    weights = np.ceil(100 * lengths / lengths.mean()).astype(int).tolist()
    lines: defaultdict[int, list[str]] = defaultdict(list)
    for (term, rarer, familiarity), vector, weight in zip(space.terms, _packed(space.words), weights, strict=True):
        if vector:
            lines[portable_hash(rarer) % count].append(f"{term}\t{vector} {weight} {familiarity:.1f}")
    return {f"v{number}.txt": file_of(lines[number]) for number in range(count)}


def _packed(rows: Floats) -> list[str]:
    """Each row's direction in Base64, with four bits a dimension; "" for a row of zeros."""
    spread = np.sqrt(np.square(rows).mean(axis=1, keepdims=True))
    levels = np.clip(rows / np.maximum(spread * _STEP, 1e-9) + _LEVELS / 2, 0, _LEVELS - 1).astype(np.uint8)
    pairs = levels[:, 0::2] * np.uint8(_LEVELS) + levels[:, 1::2]
    return [b64encode(row.tobytes()).decode() if size else "" for row, size in zip(pairs, spread.flat, strict=True)]
