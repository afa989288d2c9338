import json

import pytest

from paperhall.analysis import titles
from paperhall.analysis.titles import train_titles
from paperhall.loading import load_title_weights
from paperhall.problems import PaperhallError
from paperhall.workspace.layout import Layout, shipped_folder
from support.titled_papers import headline, paper
from support.trained import keep

ABSTRACT = "Otter grooming habits are varied. Batch {} is small. Heron nesting sites are rare."


def train(papers, folder):
    return keep(train_titles(papers, load_title_weights()), folder)


def papers_titled(title, count=120):
    return [paper(ABSTRACT.format(number), title) for number in range(count)]


@pytest.mark.parametrize("title", ["Otter grooming habits", "Heron nesting sites"])
def test_training_teaches_which_words_belong_in_a_title(tmp_path, title):
    layout = Layout(tmp_path)
    assert "120 papers" in train(papers_titled(title), layout.weights)
    assert headline(ABSTRACT.format("B"), layout=layout).title.startswith(title)


def test_a_small_collection_keeps_what_the_shipped_weights_know(tmp_path):
    train(papers_titled("Otter grooming habits"), tmp_path)
    own, shipped = (json.loads((f / "titles.json").read_bytes()) for f in (tmp_path, shipped_folder() / "weights"))
    assert own["words"]["diffusion"] == shipped["words"]["diffusion"]
    assert own["well_known"] == shipped["well_known"]


def test_a_large_collection_starts_afresh(tmp_path, monkeypatch):
    monkeypatch.setattr(titles, "_ENOUGH_TO_START_AFRESH", 100)
    train(papers_titled("Otter grooming habits"), tmp_path)
    words = json.loads((tmp_path / "titles.json").read_bytes())["words"]
    assert "diffusion" not in words
    assert words["otter"] > 0 > words["heron"]


def test_the_order_of_papers_does_not_change_the_weights(tmp_path):
    papers = papers_titled("Otter grooming habits")
    train(papers, tmp_path / "a")
    train(papers[::-1], tmp_path / "b")
    assert (tmp_path / "a/titles.json").read_bytes() == (tmp_path / "b/titles.json").read_bytes()


def test_too_few_titled_papers_write_nothing(tmp_path):
    report = train(papers_titled("Otters", 19) + papers_titled(""), tmp_path)
    assert "nothing learned" in report
    assert "19" in report
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        ('{"format": 3}', "Upgrade Paperhall"),
        ('{"format": 1, "words": {', "damaged"),
        ("[]", "damaged"),
        ('{"format": 1, "words": {"a": "b"}, "contexts": {}, "phrases": {}, "well_known": []}', "damaged"),
        ('{"format": 1, "words": {"a": NaN}, "contexts": {}, "phrases": {}, "well_known": []}', "damaged"),
    ],
)
def test_unreadable_weights_are_an_error_that_names_the_file(tmp_path, content, advice):
    layout = Layout(tmp_path)
    layout.weights.mkdir(parents=True)
    (layout.weights / "titles.json").write_text(content)
    with pytest.raises(PaperhallError, match=f"content/weights/titles.json: .*{advice}"):
        headline("We study logs.", layout=layout)


@pytest.mark.parametrize(
    ("stored", "title"),
    [(["proces", "anomalie"], "Otter process anomalies"), (["bia", "analysi"], "Heron bias analysis")],
)
def test_weights_of_format_1_still_apply_to_words_that_are_now_spelled_otherwise(tmp_path, stored, title):
    layout = Layout(tmp_path)
    layout.weights.mkdir(parents=True)
    tables = {"words": dict.fromkeys(stored, 9), "contexts": {"1x": -4, "1x first": -4}, "phrases": {}}
    (layout.weights / "titles.json").write_text(json.dumps({"format": 1, "well_known": [], **tables}))
    abstract = "Otter process anomalies are varied. It is so. Heron bias analysis is rare."
    assert headline(abstract, layout=layout).title.startswith(title)
