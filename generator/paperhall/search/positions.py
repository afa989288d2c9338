"""Where each written term stands, stop words included. Only phrases and `title:` need this."""

from dataclasses import dataclass

import numpy as np

from paperhall.language.arrays import starts_of_runs
from paperhall.language.tokens import Mark
from paperhall.search.packing import pack_rising
from paperhall.search.stream import Field, Stream


@dataclass(frozen=True, slots=True)
class Positions:
    """A position is a document's number times `stride`, plus a place. Places below `title_span` are in the title."""

    packed: dict[str, str]  # by term
    stride: int
    title_span: int


def find_positions(stream: Stream) -> Positions:
    shown = stream.field <= Field.AUTHORS  # the summary repeats the abstract, and topics are not the paper's words
    term, doc, in_body = stream.term[shown], stream.doc[shown], stream.field[shown] >= Field.ABSTRACT
    # The end of a sentence takes a place of its own, so that no phrase crosses it.
    place = np.cumsum(np.int8(1) + (stream.mark[shown] == Mark.STOP), dtype=np.int32)
    parts = starts_of_runs(doc * np.int32(2) + in_body)
    place -= place[parts].repeat(np.diff(parts, append=len(place)))
    title_span = int(place.max(initial=0, where=~in_body)) + 2
    place[in_body] += title_span
    stride = int(place.max(initial=0)) + 2

    # One sort in place, by term and then position.
    positions = term.astype(np.int64)
    positions *= stream.doc_count
    positions += doc
    positions *= stride
    positions += place
    positions.sort()
    positions %= stream.doc_count * stride
    counts = np.bincount(term)
    terms = list(stream.lexicon.term_numbers)
    written = [terms[number] for number in np.flatnonzero(counts).tolist()]
    return Positions(dict(zip(written, pack_rising(positions, counts[counts > 0]), strict=True)), stride, title_span)
