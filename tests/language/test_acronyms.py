import random

import pytest

from paperhall.language.acronyms import definitions, is_acronym, long_form_ending

WORDINGS = ["{long} ({short})", "{long} ({short}s)", "{short} ({long})", "{long}（{short}）"]
WORDINGS += ["图（{long}，{short}）", "it ({long}, {short})"]
DEFINED = [
    ("T2I", "text-to-image"),
    ("3DGS", "3D Gaussian Splatting"),
    ("3DGS", "three-dimensional Gaussian splatting"),
    ("GCN", "graph convolutional network"),
    ("GCN", "graph convolutional neural network"),
    ("SSL", "self-supervised learning"),
    ("ICL", "in-context learning"),
    ("CO", "combinatorial optimization"),
    ("LoRA", "Low-Rank Adaptation"),
    ("MoE", "mixture of experts"),
    ("EEG", "electroencephalography"),
    ("FID", "Fréchet inception distance"),
]


@pytest.mark.parametrize(("short", "long"), DEFINED)
@pytest.mark.parametrize("wording", WORDINGS)
def test_a_definition_is_found_either_way_round(short, long, wording):
    text = f"Such tools gain in the case of {wording.format(short=short, long=long)}, as we show."
    assert is_acronym(short)
    assert list(definitions(text)) == [(short, long)]


@pytest.mark.parametrize(
    "text",
    [
        "We test on two benchmarks (MMLU, GSM8K).",
        "It is a general tool. Convolutional networks (GCN) gain.",
        "We use BERT (Devlin et al., 2019).",
        "We tune the LoRA adapters (LoRA).",
        "We study a model (AM).",
    ],
)
def test_other_brackets_define_nothing(text):
    assert list(definitions(text)) == []


def test_a_long_form_is_always_part_of_the_text():
    chance = random.Random(0)
    pieces = [*"()（）,. -ßİ½图", "ab", "AB", "Alpha ", "beta ", "to ", "2", "s", "\u0301"]
    for _ in range(2000):
        text = "".join(chance.choices(pieces, k=12))
        assert all(long in text for _, long in definitions(text))
        assert long_form_ending(text, chance.choice(pieces)) in text
