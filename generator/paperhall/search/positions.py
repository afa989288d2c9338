"""Where each word stands as written, stop words included. Only phrases, exclusions and `title:` need this."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import compress

import numpy as np

from paperhall.language.arrays import starts_of_runs
from paperhall.language.tokens import Mark
from paperhall.search.packing import pack_rising
from paperhall.search.stream import Field, Stream
from paperhall.search.terms import term_of


@dataclass(frozen=True, slots=True)
class Positions:
    """A position is a document's number times `stride`, plus a place. Places below `title_span` are in the title."""

    packed: dict[str, str]  # by term: an item for each of its words
    stride: int
    title_span: int


def find_positions(stream: Stream) -> Positions:
    shown = stream.field <= Field.AUTHORS  # the summary repeats the abstract, and topics are not the paper's words
    numbers: dict[str, int] = {}
    word = np.array([numbers.setdefault(own, len(numbers)) for own in stream.folded], np.int32)[stream.spelling[shown]]
    doc, in_body = stream.doc[shown], stream.field[shown] >= Field.ABSTRACT
    # The end of a sentence takes a place of its own, so that no phrase crosses it.
    place = np.cumsum(np.int8(1) + (stream.mark[shown] == Mark.STOP), dtype=np.int32)
    parts = starts_of_runs(doc * np.int32(2) + in_body)
    place -= place[parts].repeat(np.diff(parts, append=len(place)))
    title_span = int(place.max(initial=0, where=~in_body)) + 2
    place[in_body] += title_span
    stride = int(place.max(initial=0)) + 2

    # One sort in place, by word and then position.
    positions = word.astype(np.int64)
    positions *= stream.doc_count
    positions += doc
    positions *= stride
    positions += place
    positions.sort()
    positions %= stream.doc_count * stride
    counts = np.bincount(word, minlength=len(numbers))
    items: defaultdict[str, list[str]] = defaultdict(list)
    for written, packed in zip(compress(numbers, counts), pack_rising(positions, counts[counts > 0]), strict=True):
        items[term_of(written)].append(f"{written} {packed}")
    return Positions({term: "\t".join(own) for term, own in items.items()}, stride, title_span)
