"""Small dumps, each with the papers that it must give."""

import json
from pathlib import Path

import pytest

from paperhall.text import Text
from support.catalogue_runs import Runs

CASES = json.loads(Path(__file__).with_name("structured_cases.json").read_text(encoding="utf-8"))


def shown(value):
    return value.plain if isinstance(value, Text) else list(value) if isinstance(value, tuple) else value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_dump_gives_its_papers(read, tmp_path, case):
    content = case["content"].encode(case.get("encoding", "utf-8"))
    if case.get("may_refuse"):
        assert "no object with a title" in read.refusal(content, case["file"]).message
        return
    papers = Runs(tmp_path).build(dump=read(content, case["file"])).collection.papers
    assert (len(papers), read.warnings) == (len(case["expect"]), [])
    for wanted in case["expect"]:
        assert wanted in [{name: shown(getattr(paper, name)) for name in wanted} for paper in papers]
