"""Array types, and operations on runs of numbers that NumPy lacks."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
_Value = TypeVar("_Value", bound=np.number[Any])


def look_up(keys: Numbers, values: NDArray[_Value], wanted: Numbers) -> NDArray[_Value]:
    """The value of each wanted key among sorted keys, or -1."""
    if not len(keys):
        return np.full(wanted.shape, -1, values.dtype)
    places = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return np.where(keys[places] == wanted, values[places], -1)


def ranges(starts: Numbers, lengths: Numbers) -> Numbers:
    """Each range(start, start + length), end to end."""
    return np.asarray(np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum()))


def starts_of_runs(values: Numbers, *others: Numbers) -> Numbers:
    """Where each run of equal values starts. A change in one of `others` also starts one."""
    is_new = np.ones(len(values), bool)
    is_new[1:] = values[1:] != values[:-1]
    for other in others:
        is_new[1:] |= other[1:] != other[:-1]
    return np.flatnonzero(is_new)


def sort_with(keys: Numbers, tags: Numbers) -> Numbers:
    """Sort 64-bit `keys` in place, and give their `tags`, which break ties. Neither is negative."""
    bits = int(tags.max(initial=0)).bit_length()
    if int(keys.max(initial=0)) >> (63 - bits):
        order = np.lexsort((tags, keys))
        keys[:] = keys[order]
        return tags[order]
    # Sorting one array of numbers is several times faster than finding an order.
    keys <<= bits
    keys |= tags
    keys.sort()
    tags = keys & ((1 << bits) - 1)
    keys >>= bits
    return tags
