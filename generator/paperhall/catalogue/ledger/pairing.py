"""Finds the items of an old list again in a new one."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

Traits = Sequence[Hashable]  # what an item may be known by, the surest first; an empty one says nothing


def pair_off(new: Sequence[Traits], old: Sequence[Traits]) -> dict[int, int]:
    """For places in `new`, places in `old`. Each is in one pair at most, and of several that fit, the first."""
    pairs: dict[int, int] = {}
    for ours, theirs in zip(zip(*new, strict=True), zip(*old, strict=True), strict=False):
        taken, waiting = set(pairs.values()), defaultdict(list)
        for place, trait in reversed(list(enumerate(theirs))):
            if trait and place not in taken:
                waiting[trait].append(place)
        pairs |= {at: waiting[trait].pop() for at, trait in enumerate(ours) if at not in pairs and waiting[trait]}
    return pairs
