import re

import pytest

from paperhall.problems import PaperhallError
from paperhall.workspace.layout import shipped_folder
from support.topic_papers import FEDERATED, JAILBREAK, MACHINE_LEARNING, assign, clinical, paper, slugs, topic

STARTER = (shipped_folder() / "starter/content/topics.yml").read_text(encoding="utf-8")


def test_the_starter_file_changes_nothing(tmp_path):
    assert assign(tmp_path, MACHINE_LEARNING) == assign(tmp_path, MACHINE_LEARNING, STARTER)


def test_the_starter_files_examples_work(tmp_path):
    assignment = assign(tmp_path, [JAILBREAK, *clinical("insomnia", 2)], re.sub(r"(?m)^  # ", "  ", STARTER))
    assert topic(assignment, "sleep-research").area == "life-sciences"
    assert "large-language-models" not in slugs(assignment)


def test_a_new_topic_needs_one_mention_of_a_cue(tmp_path):
    assignment = assign(tmp_path, MACHINE_LEARNING, "add: {furniture: {name: Furniture, cues: [glass cabinet]}}")
    assert [tag.evidence for tags in assignment.tags for tag in tags if tag.topic == "furniture"] == [
        ("glass cabinets",)
    ]
    assert (topic(assignment, "furniture").source, topic(assignment, "furniture").area) == ("curator", "more-topics")


def test_a_new_topic_may_have_chinese_cues(tmp_path):
    assignment = assign(tmp_path, ["我们用稀疏注意力改进推理。"], "add: {sparse: {name: 稀疏方法, cues: [稀疏注意力]}}")
    assert [tag.evidence for tag in assignment.tags[0] if tag.topic == "sparse"] == [("稀疏注意力",)]


def test_a_keyword_that_is_a_new_topics_name_earns_it(tmp_path):
    papers = [paper(FEDERATED, keywords=("edge fleets",))]
    assert "fleets" in slugs(assign(tmp_path, papers, "add: {fleets: {name: Edge fleets, cues: [phone farm]}}"))


def test_a_shipped_topic_takes_more_cues(tmp_path):
    assert "finance" in slugs(assign(tmp_path, [FEDERATED], "cues: {Finance: [client drift]}"))


def test_renaming_keeps_the_address(tmp_path):
    renamed = topic(assign(tmp_path, [JAILBREAK], "rename: {jailbreaks: Breaking out}"), "jailbreaks")
    assert (renamed.name, renamed.name_zh) == ("Breaking out", "越狱与红队测试")


def test_merges_move_papers_along_a_chain_and_leave_redirects(tmp_path):
    assignment = assign(tmp_path, [JAILBREAK], "merge: {jailbreaks: ai-safety, ai-safety: alignment}")
    assert slugs(assignment)[0] == "alignment"
    assert slugs(assignment).count("alignment") == 1
    assert assignment.redirects == {"jailbreaks": "alignment", "ai-safety": "alignment"}


def test_a_paper_whose_topics_are_hidden_gets_its_next_best(tmp_path):
    hidden = slugs(assign(tmp_path, [FEDERATED]))
    left = slugs(assign(tmp_path, [FEDERATED], f"hide: [{', '.join(hidden)}]"))
    assert len(left) == 1
    assert left[0] not in hidden


def test_found_topics_can_be_renamed_merged_and_hidden(tmp_path):
    abstracts = clinical("asthma", 4) + clinical("malaria", 4) + clinical("gout", 4)
    assignment = assign(tmp_path, abstracts, "rename: {asthma: Airways}\nmerge: {malaria: asthma}\nhide: [gout]")
    assert topic(assignment, "asthma").name == "Airways"
    assert slugs(assignment, 4)[0] == assignment.redirects["malaria"] == "asthma"
    assert "gout" not in slugs(assignment, 8)


@pytest.mark.parametrize("slug", ["asthma", "airways"])
def test_a_new_topic_takes_the_place_of_the_found_one_for_its_cue(tmp_path, slug):
    abstracts = clinical("asthma", 4) + clinical("malaria", 4)
    assign(tmp_path, abstracts)
    assignment = assign(tmp_path, abstracts, f"add: {{{slug}: {{name: Airways, cues: [asthma]}}}}")
    assert slugs(assignment).count(slug) == 1
    assert assignment.redirects.get("asthma", "asthma") == slug


def test_edits_add_and_remove_topics_by_slug_or_name(tmp_path):
    edited = paper(JAILBREAK, added_topics=("Quantum machine learning",), removed_topics=("jailbreaks",))
    assignment = assign(tmp_path, [edited])
    assert (assignment.tags[0][0].topic, assignment.tags[0][0].source) == ("quantum", "curator")
    assert "jailbreaks" not in slugs(assignment)


def test_adding_a_hidden_topic_is_a_warning(tmp_path):
    warnings = []
    assignment = assign(tmp_path, [paper(JAILBREAK, added_topics=("quantum",))], "hide: [quantum]", warnings)
    assert "quantum" not in slugs(assignment)
    assert "is hidden" in warnings[0].message


def test_a_mistyped_topic_in_an_edit_is_an_error_with_a_suggestion(tmp_path):
    (tmp_path / "content").mkdir()
    (tmp_path / "content/edits.yml").write_text("papers:\n  one:\n    add_topics: [jailbraeks]\n")
    with pytest.raises(PaperhallError, match=r"content/edits.yml:3: .*Did you mean 'jailbreaks'"):
        assign(tmp_path, [paper(JAILBREAK, added_topics=("jailbraeks",))])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2\nsomething: new", r":1: .*format version 2.*Upgrade"),
        ("hdie: [quantum]", r":1: .*Did you mean 'hide'"),
        ("hide:\n  - finance\n  - quantm", r":3: .*Did you mean 'quantum'"),
        ("rename: {jailbreak: X}", r":1: .*Did you mean 'jailbreaks'"),
        ("rename: {jailbreaks: Finance}", r":1: .*both named 'Finance'"),
        ("add: {money: {name: finance, cues: [cash]}}", r":1: .*both named"),
        ("merge:\n  finance: quantum\n  quantum: finance", r":3: .*into itself"),
        ("add: {Sleep Research: {name: X, cues: [x]}}", r":1: .*cannot be part of an address"),
        ("add: {quantum: {name: X, cues: [x]}}", r":1: .*already a topic or area"),
        ("add: {computer-vision: {name: X, cues: [x]}}", r":1: .*already a topic or area"),
        ("areas: {quantum: X}", r":1: .*already a topic or area"),
        ("add: {x: {name: X, cues: []}}", r":1: .*at least one phrase"),
        ("add: {x: {name: X, cues: ['--']}}", r":1: .*at least one word"),
        ("add: {x: {name: X, cues: [x], area: computer-vison}}", r":1: .*Did you mean 'computer-vision'"),
    ],
)
def test_a_mistake_names_its_line_and_the_remedy(tmp_path, text, message):
    with pytest.raises(PaperhallError, match="content/topics.yml" + message):
        assign(tmp_path, [JAILBREAK], text)
