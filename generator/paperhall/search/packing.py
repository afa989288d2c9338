"""Lists of numbers as printable text, which static hosts compress. engine/shards.js unpacks them."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from paperhall.language.arrays import Numbers

# A number's last digit is one of 32 characters from "!", and its leading digits are among the 62 after those.
LEVELS = 32
_LEADING_BASE = 62
_LAST_ZERO = ord("!")
_LEADING_ZERO = _LAST_ZERO + LEVELS
# Weights from this one up take two digits, so that the best papers of a long list are not all tied.
FIRST_FINE = 21
HEAVIEST = FIRST_FINE + (LEVELS - FIRST_FINE) * LEVELS - 1
_BATCH = 100_000  # numbers at a time, to spare memory


def pack_rising(values: Numbers, lengths: Numbers, levels: Numbers | None = None) -> Iterator[str]:
    """Pack consecutive rising lists of the given lengths as gaps. With `levels`, each gap ends in its level."""
    offsets = np.append(0, np.cumsum(lengths))
    cuts = np.unique(np.searchsorted(offsets, [*range(0, len(values), _BATCH), len(values)]))
    for first, last in pairwise(cuts.tolist()):
        batch = slice(offsets[first], offsets[last])
        yield from _pack(values[batch], lengths[first:last], None if levels is None else levels[batch])


def _pack(values: Numbers, lengths: Numbers, levels: Numbers | None) -> list[str]:
    starts = np.cumsum(lengths) - lengths
    numbers = values.astype(np.int64)
    numbers[1:] -= values[:-1]
    numbers[starts] = values[starts]
    if levels is None:
        levels = (numbers % LEVELS).astype(np.uint8)
        numbers //= LEVELS
    else:
        fine = np.flatnonzero(levels >= FIRST_FINE)
        high, low = np.divmod(levels[fine] - FIRST_FINE, LEVELS)
        levels = levels.astype(np.uint8)
        levels[fine] = FIRST_FINE + high
        numbers, levels = np.insert(numbers, fine + 1, 0), np.insert(levels, fine + 1, low)
        starts += np.searchsorted(fine, starts)

    widths = np.ones(len(numbers), np.uint8)
    least = 1
    while (is_wider := numbers >= least).any():
        widths += is_wider
        least *= _LEADING_BASE
    at = np.cumsum(widths, dtype=np.int64)
    bounds = [0, *at[starts[1:] - 1].tolist(), int(at[-1])]
    digits = np.empty(bounds[-1], np.uint8)
    at -= 1
    digits[at] = _LAST_ZERO + levels
    while (remains := numbers > 0).any():
        numbers = numbers[remains]
        at = at[remains]
        at -= 1
        digits[at] = _LEADING_ZERO + numbers % _LEADING_BASE
        numbers //= _LEADING_BASE
    text = digits.tobytes().decode("ascii")
    return [text[start:end] for start, end in pairwise(bounds)]
