"""A title, a summary sentence and the method's name for each paper."""

import re
from collections.abc import Sequence
from typing import Literal

from paperhall.analysis.titles import english_titles, summary_cues
from paperhall.analysis.titles.chinese_titles import chinese_headline
from paperhall.analysis.titles.fallback_titles import sentence_as_title
from paperhall.analysis.titles.french_titles import french_headline
from paperhall.analysis.titles.method_names import MethodName
from paperhall.analysis.titles.parts_of_speech import is_balanced
from paperhall.analysis.titles.quotations import quotation_of
from paperhall.analysis.titles.sentences import split_sentences
from paperhall.analysis.titles.summaries import summary_of
from paperhall.analysis.titles.title_weights import FILE_NAME, TitleWeights, decode_weights
from paperhall.analysis.titles.title_words import strength_of
from paperhall.model import Headline, Paper, Training
from paperhall.parsing.languages import language_of

__all__ = ["FILE_NAME", "TitleWeights", "decode_weights", "headline_of", "train_titles", "weakest_titles"]

_FEWEST_PAPERS = 50
_ENOUGH_TO_START_AFRESH = 5_000
_LONGEST_READ = 12_000  # characters
_WEAK_BELOW = 0.7  # a title's strength
_ENGLISH_WORDS = (" the ", " of ", " and ", " to ", " we ", " with ", " for ", " is ")
_FRENCH_WORDS = (" les ", " des ", " et ", " une ", " nous ", " du ", " dans ", " pour ")
_OTHER_WORDS = (" und ", " der ", " die ", " los ", " que ", " para ", " di ", " het ")
_TITLE_NAME = re.compile(r"([^\s:：]+) ?[:：]")


def train_titles(papers: Sequence[Paper], shipped: TitleWeights) -> Training:
    """Learn from English papers with a real title and an abstract."""
    pairs = sorted({(paper.title.plain, paper.abstract.plain) for paper in papers if paper.title and paper.abstract})
    pairs = [(title, abstract[:_LONGEST_READ]) for title, abstract in pairs if _language(abstract) == "English"]
    if len(pairs) < _FEWEST_PAPERS:
        return Training(
            f"Titles: nothing learned. It takes {_FEWEST_PAPERS} English papers with a title and an abstract, "
            f"and these files have {len(pairs)}."
        )
    from paperhall.analysis.titles.title_training import learn  # SciPy's solvers are slow to import

    afresh = len(pairs) >= _ENOUGH_TO_START_AFRESH
    summary = f"Titles: {'learned from' if afresh else 'adapted the shipped weights to'} {len(pairs):,} papers."
    return Training(summary, {FILE_NAME: learn(pairs, TitleWeights() if afresh else shipped).to_json()})


def headline_of(real_title: str, abstract: str, weights: TitleWeights) -> Headline:
    """Builds keep the result, so it must depend on nothing else."""
    if not abstract.strip():
        return Headline(real_title or "Untitled", not real_title, "")
    abstract = abstract[:_LONGEST_READ]
    sentences, sections = split_sentences(abstract)
    title, claim, name, cues = "", 0, "", summary_cues.ENGLISH
    match _language(abstract):
        case "English":
            reading = english_titles.read(abstract, sentences, sections, weights)
            claim = reading.claim
            name = _introduced(reading.name, real_title)
            title = "" if real_title else english_titles.derive_title(reading, weights)
        case "French":
            (title, claim, name), cues = french_headline(sentences), summary_cues.FRENCH
        case "Chinese":
            (title, claim, name), cues = chinese_headline(sentences), summary_cues.CHINESE
    if not real_title and not (title and is_balanced(title)):
        title = sentence_as_title(sentences[claim])
    summary = summary_of(sentences, sections, claim, real_title or title, cues)
    quotation = "" if real_title else quotation_of(sentences, claim)
    return Headline(real_title or title, not real_title, summary, name, sentences[claim], quotation)


def weakest_titles(papers: Sequence[Paper], weights: TitleWeights) -> list[tuple[str, str]]:
    """The derived titles that say little, each after its paper's id. The weakest comes first."""
    ranking = []
    for paper in papers:
        if not paper.title:
            title = headline_of("", paper.abstract.plain, weights).title
            ranking.append((strength_of(title, paper.abstract.plain, weights), paper.id, title))
    return [(paper_id, title) for strength, paper_id, title in sorted(ranking) if strength < _WEAK_BELOW]


def _introduced(name: MethodName | None, real_title: str) -> str:
    """A name good enough to lead a title still needs plain wording, or the real title, to be credited to the paper."""
    if not name:
        return ""
    lead = _TITLE_NAME.match(real_title)
    return name.text if name.is_certain or (lead and lead[1].lower() == name.text.lower()) else ""


def _language(abstract: str) -> Literal["English", "French", "Chinese", "other"]:
    sample = abstract[:400]
    # Nearly all in ASCII, though there may be a dash or a curly quotation mark.
    if " the " in sample and " and " in sample and len(sample.encode()) < len(sample) + 7:
        return "English"
    if language_of(sample) == "zh":
        return "Chinese"
    english_words, french_words, other_words = (
        sum(map(sample.count, words)) for words in (_ENGLISH_WORDS, _FRENCH_WORDS, _OTHER_WORDS)
    )
    if french_words > english_words and french_words >= other_words:
        return "French"
    is_latin = len(sample.encode()) < 1.3 * len(sample)
    return "English" if is_latin and english_words >= other_words else "other"
