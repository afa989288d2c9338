"""How often a term seen in an abstract reaches the paper's title or keywords, and so names its subject."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from paperhall.analysis.collection_terms import find_terms
from paperhall.language.stemming import stem
from paperhall.language.stop_words import ENGLISH_FUNCTION_WORDS
from paperhall.language.tokens import BREAK, Tokens
from paperhall.language.words import stem_of, stems_of
from paperhall.model import Paper, Training
from paperhall.problems import Origin, refuse_newer

FILE_NAME = "terms.json"
FORMAT = 2
_MIN_PAPERS = 5  # a term in fewer abstracts is not learned
_PRIOR_PAPERS = 8  # how many papers' worth of evidence the prior counts for
_ENOUGH_PAPERS = 10_000  # fewer only adjust the shipped odds
_MAX_TERMS = 55_000
_DEFAULT = 0.1


@dataclass(frozen=True, slots=True)
class Salience:
    odds: Mapping[str, float]  # a stem, or two joined by a space -> 0 to 1. No pair holds a function word
    default: float  # for any other term


def train_salience(papers: Sequence[Paper], tokens: Tokens, shipped: Salience) -> Training:
    """Learn odds from papers with a title or keywords. `tokens` covers abstracts only."""
    labelled = [i for i, paper in enumerate(papers) if paper.abstract and (paper.title or paper.keywords)]
    if not labelled:
        return Training("Term weights: unchanged, as no paper has both an abstract and a title or keywords.")
    adjusts_shipped = len(labelled) < _ENOUGH_PAPERS
    prior = shipped if adjusts_shipped else Salience({}, _DEFAULT)
    learned = {
        term: (reached + _PRIOR_PAPERS * prior.odds.get(term, prior.default)) / (seen + _PRIOR_PAPERS)
        for term, seen, reached in _count_terms(papers, tokens, labelled)
    }
    # "For" reaches many titles and says nothing of them.
    odds = {**prior.odds, **learned, **dict.fromkeys(map(stem, ENGLISH_FUNCTION_WORDS), 0.0)}
    basis = ", on top of the shipped weights" if adjusts_shipped else ""
    summary = f"Term weights: {len(learned):,} terms learned from {len(labelled):,} papers{basis}."
    return Training(summary, {FILE_NAME: _encode(Salience(odds, prior.default))})


def _count_terms(papers: Sequence[Paper], tokens: Tokens, labelled: Sequence[int]) -> list[tuple[str, int, int]]:
    """The commonest terms, each with how many abstracts hold it, and how many of those papers' labels do too."""
    terms = find_terms(tokens)
    names = terms.names(np.arange(len(terms)))
    numbers = {name: number for number, name in enumerate(names)}
    seen, reached = np.zeros((2, len(terms)), np.int64)
    for index in labelled:
        span = slice(tokens.starts[index], tokens.starts[index + 1])
        present = {*terms.single_at[span].tolist(), *terms.pair_at[span].tolist()} - {BREAK}
        seen[list(present)] += 1
        reached[list(present.intersection(map(numbers.get, _label_terms(papers[index]))))] += 1
    common = sorted(np.flatnonzero(seen >= _MIN_PAPERS).tolist(), key=lambda term: (-seen[term], names[term]))
    return [(names[term], int(seen[term]), int(reached[term])) for term in common[:_MAX_TERMS]]


def _label_terms(paper: Paper) -> list[str]:
    labels = [stems_of(label) for label in (paper.title.prose, *paper.keywords)]
    return [term for stems in labels for term in (*stems, *map(" ".join, pairwise(stems)))]


def _encode(salience: Salience) -> bytes:
    """JSON with one line for each value of the odds, which is half the size of one value a term."""
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for term, odds in sorted(salience.odds.items()):
        groups[f"{odds:.3f}" if odds < 0.1 else f"{odds:.2f}"].append(term)
    rows = ",\n".join(
        f'"{odds}":{json.dumps(terms, ensure_ascii=False, separators=(",", ":"))}'
        for odds, terms in sorted(groups.items())
    )
    return f'{{"format":{FORMAT},"default":{salience.default},"terms":{{\n{rows}\n}}}}\n'.encode()


def decode_salience(data: bytes, origin: Origin) -> Salience:
    stored = json.loads(data)
    refuse_newer(origin, stored["format"], FORMAT)
    odds: dict[str, float] = {}
    for value, terms in stored["terms"].items():
        odds.update(dict.fromkeys(terms, _share(value)))
    if stored["format"] == 1:  # it kept accents, and stemmed no word that has one
        accented = {_folded(term): odds.pop(term) for term in list(odds) if not term.isascii()}
        odds = accented | odds
    return Salience(odds, _share(stored["default"]))


def _folded(term: str) -> str:
    return " ".join(word if word.isascii() else stem_of(word) for word in term.split())


def _share(value: str | float) -> float:
    if not 0 <= float(value) <= 1:
        raise ValueError(f"{value} is not between 0 and 1")
    return float(value)
