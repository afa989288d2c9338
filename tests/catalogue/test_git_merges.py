"""Two git branches each read dumps, and their ledgers are merged by keeping the lines of both."""

import random
import subprocess
from dataclasses import replace

import pytest

from paperhall.analysis.topics.found.state import decode_state
from support.catalogue_runs import HERON, HERON_REVISED, HERON_REWRITTEN, OTTER, Runs, ids, only_paper, record
from support.sample_papers import SAMPLE_PAPERS

BASE = {"base": [record(OTTER)]}


def addresses(assembly):
    return {paper.id for paper in assembly.collection.papers} | set(assembly.collection.redirects)


def merge(tmp_path, ours, theirs, lead):
    """Each branch adds its dumps one run at a time; `lead` is how many days ours began before theirs."""
    published, lines, dumps = set(), [], dict(BASE)
    for name, added, day in ("ours", ours, 10), ("theirs", theirs, 10 + lead):
        branch, own = Runs(tmp_path / name), dict(BASE)
        branch.build(**own)
        branch.day = day
        for number, paper in enumerate(added):
            own[f"{name}-{number}"] = [paper]
            published |= addresses(branch.build(**own))
        lines += branch.layout.ledger.read_bytes().splitlines(keepends=True)
        dumps |= own
    merged = Runs(tmp_path / "merged")
    merged.day = 20
    merged.layout.ledger.write_bytes(b"".join(lines))
    return merged.build(**dumps), published


@pytest.mark.parametrize("lead", [-3, 0, 3])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ([record(HERON), record(HERON_REVISED)], [record(HERON_REVISED)]),
        ([record(HERON), record(HERON_REVISED)], [record(HERON_REVISED), record(HERON)]),
        ([record(HERON, openreview_id="abcdEFGH12")], [record(HERON_REWRITTEN, openreview_id="abcdEFGH12")]),
        ([record(HERON)], [record(HERON_REVISED, title="Heron")]),
    ],
    ids=["draft and final", "opposite orders", "same identifier", "alike"],
)
def test_a_paper_from_both_branches_has_one_page_and_keeps_every_address(tmp_path, ours, theirs, lead):
    merged, published = merge(tmp_path, ours, theirs, lead)
    assert len(merged.collection.papers) == 2
    assert addresses(merged) >= published


@pytest.mark.parametrize("seed", range(12))
def test_no_merge_loses_an_address(tmp_path, seed):
    chance = random.Random(seed)
    texts = [record(HERON), record(HERON_REVISED), record(HERON_REWRITTEN)]
    pool = [*texts, *(replace(text, title="Heron: Wading Through Logs") for text in texts)]
    merged, published = merge(tmp_path, chance.sample(pool, 3), chance.sample(pool, 2), chance.randint(-2, 2))
    assert addresses(merged) >= published


def test_a_split_stands_once_the_branches_are_reconciled(runs):
    ours, theirs = [record(HERON)], [record(HERON_REVISED)]
    one, other = runs.check(a=ours), runs.check(b=theirs)
    runs.layout.ledger.write_bytes(one.ledger + other.ledger)
    assert only_paper(runs.build(a=ours, b=theirs)).id in ids(one) + ids(other)
    runs.edit(f"{ids(one)[0]}: {{different_from: {ids(other)}}}")
    runs.build(a=ours, b=theirs)
    runs.layout.edits.unlink()
    assert len(runs.build(a=ours, b=theirs).collection.papers) == 2


def test_found_topics_keep_an_area_from_either_side():
    plain, leading = b'{"slug": "gout", "phrase": "gout"}\n', b'{"slug": "gout", "phrase": "gout", "area": "joints"}\n'
    for first, second in (plain, leading), (leading, plain):
        [topic] = decode_state(b'{"version": 1}\n' + first + b'{"version": 1}\n' + second, "found-topics.jsonl")
        assert topic.area == "joints"


def test_git_merges_two_branches_by_itself(small):
    def git(*arguments):
        identity = ["-c", "user.name=Curator", "-c", "user.email=curator@example.org"]
        subprocess.run(["git", *identity, *arguments], cwd=small.root, check=True, capture_output=True)

    def commit():
        small.run("generate")
        git("add", ".")
        git("commit", "-m", "Add papers")

    git("init", "-b", "main")
    commit()
    for branch, paper in ("one", SAMPLE_PAPERS[3]), ("other", SAMPLE_PAPERS[4]):
        git("switch", "-c", branch, "main")
        small.write_dump(f"{branch}.jsonl", [paper])
        commit()
    git("merge", "one")
    assert " new" not in small.run("check").stdout
