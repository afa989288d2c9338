import pytest
from hypothesis import given
from hypothesis import strategies as st

from paperhall.analysis.base import Numbering
from paperhall.analysis.links.mentions import find_mentions, names_in
from paperhall.model import Headline, Mention
from support.linked_papers import papers_of

COINING = "We introduce WombatBench, a benchmark of burrow navigation for marsupial robots."
FOLLOWING = "Our marsupial robots master burrow navigation on WombatBench."


def mentions(*abstracts, method_names=None):
    papers = papers_of(*abstracts)
    headlines = [Headline("", True, "", (method_names or {}).get(i, "")) for i in range(len(papers))]
    return find_mentions(Numbering(papers), list(map(names_in, (paper.abstract.prose for paper in papers), headlines)))


@pytest.mark.parametrize(
    "name", ["GRPO", "ImageNet", "GPT-4o", "Qwen2.5-7B", "SWE-bench", "nuScenes", "AIST++", "Muon"]
)
def test_a_name_in_two_abstracts_is_found_whole(name):
    found = mentions(f"We test on {name}.", f"It is faster than {name}, and cheap.", "Nothing here.")
    assert found == [(Mention(name, 2),), (Mention(name, 2),), ()]


def test_names_come_in_order_of_use_without_their_suffixes():
    found = mentions("A LoRA-based model of ImageNet, with LoRA and DoRA.", "我们在ImageNet上用LoRA训练。")
    assert [[mention.name for mention in own] for own in found] == [["LoRA", "ImageNet"], ["ImageNet", "LoRA"]]


@pytest.mark.parametrize(
    "sentence",
    [
        "It runs on LLMs, on RL, on AI and on SOTA models.",
        "We rely on Multi-LLM debate and report on Top-1 accuracy.",
        "We use sparse burrow coding (SBC) on 3D data.",
        "We train Sparse Burrow Coders (SBCs).",
        "It is based on Gaussian noise and on Fine-Tuning.",
        "RESULTS: It did NOT work.",
        r"See https://example.org/WombatBench for $x + \sum_i y^{ImageNet}$.",
    ],
)
def test_ordinary_words_and_acronyms_are_not_names(sentence):
    assert mentions(sentence, sentence) == [(), ()]


def test_one_acronym_with_two_meanings_links_nothing():
    assert mentions("We use Sharpness-Aware Minimization (SAM).", "We use the Segment Anything Model (SAM).") == [
        (),
        (),
    ]


def test_a_remark_in_brackets_is_no_long_form():
    found = mentions(
        "We test on CIFAR-10 (a classifier fit for a phone).", "Its images are not those (ImageNet, CIFAR-10)."
    )
    assert [own[-1] for own in found] == [Mention("CIFAR-10", 2)] * 2


def test_a_method_of_a_known_kind_is_not_its_origin():
    abstracts = ["We propose a Sequential Monte Carlo (SMC) sampler."] + ["We use Sequential Monte Carlo (SMC)."] * 2
    assert mentions(*abstracts, method_names={0: "SMC"})[1] == (Mention("SMC", 2),)


def test_a_rare_meaning_is_left_out():
    found = mentions(*["We use Direct Preference Optimization (DPO)."] * 4, "Ask the Data Protection Officer (DPO).")
    assert found == [(Mention("DPO", 4),)] * 4 + [()]


@pytest.mark.parametrize("years", [(2025, 2026), (2026, 2026), (None, None)])
def test_the_paper_that_coined_a_name_is_credited(years):
    rows = [{"abstract": text, "year": year} for text, year in zip((COINING, FOLLOWING), years, strict=True)]
    assert mentions(*rows, method_names={0: "WombatBench"}) == [(Mention("WombatBench", 2, "0"),)] * 2


def test_two_papers_that_coin_one_name_are_not_linked():
    other = "We propose WombatBench, a burrow navigation suite for marsupial robots."
    assert mentions(COINING, other, method_names={0: "WombatBench", 1: "WombatBench"}) == [(), ()]


@pytest.mark.parametrize(
    "others",
    [
        [{"abstract": FOLLOWING, "year": 2024}, {"abstract": FOLLOWING, "year": 2026}],
        [{"abstract": FOLLOWING, "year": 2026}] * 8,
        [{"abstract": "Bond prices fell, as WombatBench predicts.", "year": 2026}] * 2,
    ],
    ids=["used earlier", "already well known", "another subject"],
)
def test_a_paper_that_reuses_a_name_did_not_introduce_it(others):
    found = mentions({"abstract": COINING, "year": 2026}, *others, method_names={0: "WombatBench"})
    assert found == [()] + [(Mention("WombatBench", len(others)),)] * len(others)


PIECES = ["We propose ", "on ", "LoRA", "GRPO", "İ", "Low Rank", " (", ")", " ", "-", "s", "4", ".", "+", "用"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_name_is_spelled_as_in_the_abstract(abstract):
    [paper] = papers_of(abstract)
    assert all(mention.name in paper.abstract.plain for mention in mentions(abstract, abstract)[0])
