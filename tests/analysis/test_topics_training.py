import numpy as np
import pytest

from paperhall.analysis.topics import topic_training, train_topics, weights_file
from paperhall.language.tokens import tokenise
from paperhall.language.words import form_of, phrase_of
from paperhall.loading import load_topic_inputs
from paperhall.problems import PaperhallError
from paperhall.workspace.layout import Layout
from support.topic_papers import FEDERATED, JAILBREAK, MACHINE_LEARNING, assign, clinical, paper, slugs
from support.trained import keep

SLEEP = "add: {sleep: {name: Sleep, cues: [insomnia]}}"


def train(root, papers):
    layout = Layout(root)
    layout.topics.parent.mkdir(exist_ok=True)
    layout.topics.write_text(SLEEP)
    return keep(
        train_topics(
            papers, tokenise(own.abstract.prose for own in papers), load_topic_inputs(layout, with_own_weights=False)
        ),
        layout.weights,
    )


def labelled(abstracts, keyword):
    return [paper(abstract, keywords=(keyword,)) for abstract in abstracts]


EXAMPLES = [
    *labelled(clinical("insomnia and nightly waking", 12), "insomnia"),
    *labelled(clinical("nightly waking", 12), "insomnia"),
    *labelled([f"{text} Few had insomnia." for text in clinical("gout", 20)], "gout"),
    *labelled(clinical("malaria", 20), "malaria"),
]


def test_training_teaches_a_curators_topic_more_than_its_cues(tmp_path):
    unseen = [clinical("nightly waking", 30)[-1], clinical("asthma", 1)[0] + " Few had insomnia."]
    before = assign(tmp_path, unseen, SLEEP)
    assert ["sleep" in slugs(before, number) for number in (0, 1)] == [False, True]
    assert train(tmp_path, EXAMPLES).startswith("Topics: learned 1 of")
    after = assign(tmp_path, unseen)
    assert ["sleep" in slugs(after, number) for number in (0, 1)] == [True, False]
    assert "nightly" in next(tag for tag in after.tags[0] if tag.topic == "sleep").evidence[0].lower()


@pytest.mark.parametrize("count", [1, 2, len(EXAMPLES)])
def test_a_few_papers_do_not_spoil_the_shipped_topics(tmp_path, count):
    before = assign(tmp_path, MACHINE_LEARNING, SLEEP)
    train(tmp_path, EXAMPLES[:count])
    assert assign(tmp_path, MACHINE_LEARNING) == before


def test_training_gives_the_same_bytes_each_time(tmp_path):
    file = tmp_path / "content/weights/topics.npz"
    train(tmp_path, EXAMPLES)
    first = file.read_bytes()
    train(tmp_path, EXAMPLES)
    assert file.read_bytes() == first


def test_enough_papers_also_train_the_weights_that_topics_share(tmp_path, monkeypatch):
    monkeypatch.setattr(topic_training, "_FEWEST_FOR_SHARED_WEIGHTS", 10)
    in_passing = labelled([f"{JAILBREAK} Federated learning is left for later."] * 20, "jailbreak")
    train(tmp_path, in_passing + labelled([FEDERATED] * 20, "federated learning"))
    shipped, own = load_topic_inputs(Layout(tmp_path)).models
    assert own.slugs == ["jailbreaks", "federated-learning"]
    assert own.mention_weights["topic jailbreaks"] > 0 > own.mention_weights["topic large-language-models"]
    assert not np.array_equal(own.combiner.products, shipped.combiner.products)
    assert slugs(assign(tmp_path, [JAILBREAK]))[0] == "jailbreaks"


@pytest.mark.parametrize("kept_bytes", [0, 5, 500, -40])
def test_damaged_weights_are_an_error(tmp_path, kept_bytes):
    train(tmp_path, EXAMPLES)
    file = tmp_path / "content/weights/topics.npz"
    file.write_bytes(file.read_bytes()[:kept_bytes])
    with pytest.raises(PaperhallError, match=r"content/weights/topics\.npz: .*damaged.*paperhall train"):
        assign(tmp_path, [JAILBREAK])


def test_weights_of_a_newer_format_are_an_error(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(weights_file, "VERSION", 3)
        train(tmp_path, EXAMPLES)
    with pytest.raises(PaperhallError, match="format version 3"):
        assign(tmp_path, [JAILBREAK])


def test_weights_of_the_first_format_apply_to_words_that_it_spelled_otherwise(tmp_path, monkeypatch):
    first_spellings = {"Straße": "straße", "TPUs": "tpus"}
    monkeypatch.setattr(weights_file, "VERSION", 1)
    monkeypatch.setattr(topic_training, "form_of", lambda word: first_spellings.get(word) or form_of(word))
    train(tmp_path, labelled(clinical("loud Straße TPUs", 24), "insomnia") + EXAMPLES[24:])
    monkeypatch.undo()
    _, own = load_topic_inputs(Layout(tmp_path)).models
    assert own.vocabulary.share_of(phrase_of("loud Straße TPUs")) == 24 / 64
    assert "sleep" in slugs(assign(tmp_path, clinical("loud Straße TPUs", 1)))
