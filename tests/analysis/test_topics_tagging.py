import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paperhall.analysis.topics import suggest_topics
from paperhall.analysis.topics.cues import find_cues
from paperhall.analysis.topics.taxonomy import SLUG
from paperhall.language.phrases import find_phrases
from paperhall.language.tokens import tokenise
from paperhall.language.words import form_of
from paperhall.loading import load_topic_inputs, shipped_taxonomy
from paperhall.workspace.layout import Layout
from support.topic_papers import FEDERATED, JAILBREAK, MACHINE_LEARNING, assign, paper, papers_of, slugs, topic

DUMPS = sorted((Path(__file__).parents[2] / "content/dumps").glob("iclr-2026-part-*.txt"))
INCLUDED = [block for dump in DUMPS for block in dump.read_text(encoding="utf-8").split("\n\n")[1:]]


def test_the_taxonomy_is_complete_and_unambiguous():
    taxonomy = shipped_taxonomy()
    assert 15 <= len(taxonomy.areas) <= 20
    assert 200 <= len(taxonomy.topics) <= 300
    everything = [*taxonomy.areas, *taxonomy.topics]
    assert all(re.fullmatch(SLUG, item.slug) and re.search("[\u4e00-\u9fff]", item.name_zh) for item in everything)
    for field in ("slug", "name", "name_zh"):
        assert len({getattr(item, field) for item in everything}) == len(everything)
    assert all(topic.description and topic.cues for topic in taxonomy.topics)


def test_the_shipped_weights_know_every_topic(tmp_path):
    assert load_topic_inputs(Layout(tmp_path)).models[0].slugs == [topic.slug for topic in shipped_taxonomy().topics]


def test_a_paper_gets_what_it_is_about_and_not_what_it_mentions(tmp_path):
    assignment = assign(tmp_path, MACHINE_LEARNING)
    assert slugs(assignment, 0)[0] == "jailbreaks"
    assert not {"data-augmentation", "ml-systems", "benchmarks"} & set(slugs(assignment, 0))
    assert slugs(assignment, 1)[0] == "federated-learning"
    assert assignment.tags[2][0].evidence[0] == "3D Gaussian"
    assert assignment.found_state == b""


def test_the_included_papers_get_a_few_tags_with_evidence_from_their_own_words(tmp_path):
    papers = papers_of(INCLUDED)
    assignment = assign(tmp_path, papers)
    assert all(topic.source == "taxonomy" for topic in assignment.topics)
    for own, tags in zip(papers, assignment.tags, strict=True):
        assert 1 <= len(tags) <= 8
        assert [tag.score for tag in tags] == sorted((tag.score for tag in tags), reverse=True)
        assert all(tag.evidence and all(phrase in own.abstract.plain for phrase in tag.evidence) for tag in tags)
    assert "ai-safety" in topic(assignment, "jailbreaks").neighbours[:3]


def test_tags_do_not_depend_on_the_other_papers(tmp_path):
    assert assign(tmp_path, INCLUDED[:3]).tags == assign(tmp_path, INCLUDED).tags[:3]


def test_a_keyword_earns_its_topic(tmp_path):
    tags = assign(tmp_path, [paper(FEDERATED, keywords=("conformal prediction", "Alignment"))]).tags[0]
    by_keyword = {tag.topic: tag.evidence for tag in tags if tag.source == "keywords"}
    assert by_keyword == {"conformal-prediction": ("conformal prediction",), "alignment": ("Alignment",)}


def test_an_ambiguous_word_inside_a_longer_keyword_earns_nothing(tmp_path):
    assert "alignment" not in slugs(assign(tmp_path, [paper(FEDERATED, keywords=("prototype alignment",))]))


def test_a_related_subject_as_a_keyword_does_not_name_the_topic(tmp_path):
    assignment = assign(tmp_path, [paper(FEDERATED, keywords=("steganography",))])
    assert "watermarking" not in slugs(assignment)


@pytest.mark.parametrize(
    ("slug", "subject", "own_sense", "other_sense"),
    [
        ("segmentation", "Segmentation", "images into masks", "event logs into phases"),
        ("calibration", "Calibration", "the confidence of a classifier", "the lens of a camera"),
        ("steering", "Steering", "the activations of an LLM", "the users of an LLM"),
    ],
)
def test_a_word_in_another_sense_earns_no_tag(tmp_path, slug, subject, own_sense, other_sense):
    abstracts = [
        f"{subject} of {what} is a hard task. We propose a neural method for {subject.lower()}. In experiments on "
        f"three benchmarks, our {subject.lower()} method outperforms state-of-the-art baselines."
        for what in (own_sense, other_sense)
    ]
    assignment = assign(tmp_path, abstracts)
    assert [slug in slugs(assignment, number) for number in (0, 1)] == [True, False]


def test_a_broad_topic_ranks_after_a_specific_one(tmp_path):
    tags = assign(tmp_path, [paper("", title="Large Language Models for Machine Translation")])
    assert slugs(tags)[:2] == ["machine-translation", "large-language-models"]


def test_a_title_alone_is_enough(tmp_path):
    assignment = assign(tmp_path, [paper("", title="Speculative Decoding for Diffusion Models")])
    assert {"speculative-decoding", "diffusion-models"} <= set(slugs(assignment))


@pytest.mark.parametrize("abstracts", [[], [""], ["..."], ["", "42"], ["No abstract available"] * 2])
def test_next_to_no_text_gives_no_taxonomy_topic(tmp_path, abstracts):
    assignment = assign(tmp_path, abstracts)
    assert len(assignment.tags) == len(abstracts)
    assert not assignment.topics


@pytest.mark.parametrize(
    ("text", "slug", "is_cue"),
    [
        ("We study finetuning", "fine-tuning", True),
        ("We study Fine Tuning", "fine-tuning", True),
        ("Weight quantisation helps", "quantization", True),
        ("Vector quantization helps", "quantization", False),
        ("Schrodinger bridges", "optimal-transport", True),
        ("A SAT solver", "combinatorial-optimization", True),
        ("The cat sat", "combinatorial-optimization", False),
        ("It is optimal. Transport is not", "optimal-transport", False),
    ],
)
def test_cues_match_other_spellings_but_not_other_senses(text, slug, is_cue):
    taxonomy = shipped_taxonomy()
    hits = find_cues(tokenise([text], form_of), taxonomy)
    assert (slug in {taxonomy.topics[number].slug for number in hits.topic}) == is_cue


@given(
    st.lists(st.sampled_from("abc."), max_size=20),
    st.lists(st.lists(st.sampled_from("abcd"), min_size=1, max_size=3).map(tuple), max_size=6),
)
def test_phrase_search_agrees_with_a_plain_scan(words, phrases):
    texts = tokenise([" ".join(words)], form_of)
    found = find_phrases(texts.form_at, texts.form_numbers, phrases)
    expected = [
        (number, start)
        for number, phrase in enumerate(phrases)
        for start in range(len(words))
        if tuple(words[start : start + len(phrase)]) == phrase
    ]
    assert sorted(zip(found.phrase.tolist(), found.start.tolist(), strict=True)) == expected


@settings(max_examples=15)
@given(st.lists(st.text() | st.text("ab AB-.(翻译)é1", min_size=40), max_size=3))
def test_any_text_can_be_tagged_twice_with_one_result(tmp_path_factory, abstracts):
    root = tmp_path_factory.mktemp("catalogue")
    assert assign(root, abstracts) == assign(root, abstracts)


def test_a_subject_with_no_topic_is_suggested_until_it_has_one(tmp_path):
    cluster = [
        f"Origami folding is hard for {learner}. We propose a neural network that learns origami folding, and a "
        f"benchmark for origami folding. Our model outperforms state-of-the-art baselines on this task."
        for learner in ("transformers", "diffusion models", "reinforcement learning", "robots", "LLMs")
    ]
    papers = papers_of([*INCLUDED[:19], *cluster, JAILBREAK])
    inputs = load_topic_inputs(Layout(tmp_path))
    lines = suggest_topics(papers, assign(tmp_path, papers), inputs)
    assert lines[0].startswith("5 papers are about 'origami folding'")
    added = assign(tmp_path, papers, "add: {origami: {name: Origami, cues: [origami]}}")
    assert not any("origami" in line for line in suggest_topics(papers, added, inputs))
