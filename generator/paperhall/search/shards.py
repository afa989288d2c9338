"""Sorted terms cut into files, so that a query fetches a few small ones."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

Item = tuple[str, str]  # the term that it is filed under; then a label, a space, and a value without spaces

_FIRST_LINE = "paperhall"  # tells an index file from the error page that some hosts send in its place
_SMALLEST_SHARD = 16_000
_SHARD_GROWTH = 8  # times the root of the index's size, so that neither the shards nor their list grows fast


def file_of(lines: Iterable[str]) -> bytes:
    return "\n".join([_FIRST_LINE, *lines]).encode()


class Shards:
    def __init__(self) -> None:
        self._items: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, items: Iterable[Item]) -> None:
        for term, item in items:
            self._items[term].append(item)

    def cut(self, positions: Mapping[str, str]) -> tuple[dict[str, bytes], list[str]]:
        """The files, and where each shard after the first begins. t<n> and p<n> cover the same terms."""
        lists = {term: "\t".join(sorted(items)) for term, items in self._items.items()}
        # JavaScript orders strings by UTF-16 unit.
        terms = sorted(lists.keys() | positions.keys(), key=lambda term: term.encode("utf-16-be"))
        sizes = [2 * len(term) + len(lists.get(term, "")) + len(positions.get(term, "")) for term in terms]
        limit = max(_SMALLEST_SHARD, _SHARD_GROWTH * math.sqrt(sum(sizes)))

        shards: list[list[str]] = [[]]
        bounds, filled = [], 0
        for term, size in zip(terms, sizes, strict=True):
            if filled and filled + size > limit:
                bounds.append(_shortest_start(term, after=shards[-1][-1]))
                shards.append([])
                filled = 0
            shards[-1].append(term)
            filled += size
        files = {
            f"{kind}{number}.txt": file_of(f"{term}\t{values[term]}" for term in shard if term in values)
            for kind, values in (("t", lists), ("p", positions))
            for number, shard in enumerate(shards)
        }
        return files, bounds


def _shortest_start(term: str, after: str) -> str:
    return next(term[:length] for length in range(1, len(term) + 1) if not after.startswith(term[:length]))
