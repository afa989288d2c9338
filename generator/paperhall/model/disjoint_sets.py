"""Sets that only ever merge. SciPy has them, but importing its module takes a thirtieth of a rebuild."""

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)


class DisjointSets(Generic[Item]):
    """An item is alone until it is merged."""

    def __init__(self, pairs: Iterable[tuple[Item, Item]] = ()) -> None:
        self._sets: dict[Item, list[Item]] = {}
        for pair in pairs:
            self.merge(*pair)

    def subset(self, item: Item) -> list[Item]:
        return self._sets.get(item) or [item]

    def __getitem__(self, item: Item) -> Item:
        """The member that stands for its set."""
        return self.subset(item)[0]

    def connected(self, one: Item, other: Item) -> bool:
        return self[one] == self[other]

    def merge(self, one: Item, other: Item) -> bool:
        """Whether they were apart."""
        if self.connected(one, other):
            return False
        larger, smaller = sorted((self.subset(one), self.subset(other)), key=len, reverse=True)
        larger += smaller
        self._sets |= dict.fromkeys((larger[0], *smaller), larger)
        return True
