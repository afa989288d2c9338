import pytest

from paperhall.language.words import form_of, singular, split_words, stem_of


def test_hyphens_split_and_versions_stay_whole():
    assert split_words("GPT-3.5, C++ and 图像.") == ["GPT", "3.5", "C++", "and", "图", "像"]


@pytest.mark.parametrize(
    ("plural", "one"),
    [("policies", "policy"), ("Approaches", "Approach"), ("biases", "bias"), ("LMs", "LM"), ("GPUs", "GPU")],
)
def test_plurals_become_singular(plural, one):
    assert singular(plural) == one
    assert form_of(plural) == form_of(one.upper())


@pytest.mark.parametrize("word", ["loss", "corpus", "analysis", "bias", "news", "gas", "As", "GPS", "s"])
def test_a_singular_in_s_stays(word):
    assert singular(word) == word


@pytest.mark.parametrize("spelling", [form_of, stem_of])
def test_accents_do_not_matter_however_they_are_typed(spelling):
    assert {spelling(word) for word in split_words("Fréchet Fre\u0301chet FRECHET")} == {"frechet"}


def test_forms_join_british_and_american_spelling_but_not_words_of_one_stem():
    assert form_of("optimisations") == form_of("Optimization")
    assert form_of("general") != form_of("generation")
