import numpy as np
import pytest

from paperhall.language.arrays import sort_with


@pytest.mark.parametrize("scale", [1, 2**53, 2**54, 2**59])
def test_keys_of_any_size_are_sorted_with_their_tags(scale):
    random = np.random.default_rng(1)
    keys, tags = random.integers(0, 8, 100) * scale, random.permutation(100)
    expected = sorted(zip(keys.tolist(), tags.tolist(), strict=True))
    tags = sort_with(keys, tags)
    assert list(zip(keys.tolist(), tags.tolist(), strict=True)) == expected
