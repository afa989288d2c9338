"""Chooses the phrases that make topics: good names, whose papers resemble one another."""

from collections.abc import Iterator, Sequence

import numpy as np

from paperhall.analysis.base import Group, Statistics
from paperhall.analysis.salience import Salience
from paperhall.analysis.topics.found.aboutness import ABOUT, papers_of, read_papers, strengths_of
from paperhall.analysis.topics.found.candidates import find_candidates
from paperhall.analysis.topics.found.name_quality import Background, name_quality
from paperhall.analysis.topics.found.naming import Namer, Theme
from paperhall.analysis.topics.resemblance import cohesion
from paperhall.analysis.vectors import paper_vectors
from paperhall.language.words import Phrase, phrase_of
from paperhall.model import Paper

_MOST_WEIGHED = 1500
_CLOSE_ENOUGH = 0.15  # a mean similarity. Above it, a topic is only narrower
_SAME_PAPERS = 0.7  # the Jaccard overlap from which two topics are one
_LOSS_INSIDE_ANOTHER = 0.9  # of its worth, for a topic whose papers a better one has...
_BROADER = 5  # ...unless that is this many times as large


def best_themes(
    papers: Sequence[Paper], background: Background, salience: Salience, fewest_papers: int
) -> Iterator[tuple[Theme, set[int]]]:
    """Each with its papers, best first."""
    texts = read_papers(papers)
    candidates = find_candidates(texts.tokens, fewest_papers, list(map(phrase_of, background.glossary)))
    strengths = strengths_of(texts, candidates.matches, len(candidates.phrases))
    members = (strengths >= ABOUT).astype(np.float32)
    sizes = members.sum(axis=1)
    worth = name_quality(texts, candidates, strengths, background) ** 2 * sizes**1.3 * (sizes >= fewest_papers)
    numbers = np.argsort(-worth, kind="stable")[: min(int(np.count_nonzero(worth)), _MOST_WEIGHED)]
    if not len(numbers):
        return
    members, sizes = members[numbers], sizes[numbers]
    within, outside = cohesion(members, paper_vectors(Group(papers), (), salience, Statistics())[0].matrix)
    is_cohesive = within >= (1 + 1.5 / np.sqrt(sizes)) * outside  # a few papers are more easily alike by chance
    worth = worth[numbers] * is_cohesive * within.clip(0, _CLOSE_ENOUGH) ** 0.6

    namer, keys, novelty = Namer(texts.tokens, candidates), set[Phrase](), np.ones(len(numbers))
    while (gains := worth * novelty).any():
        best = int(gains.argmax())
        worth[best] = 0
        if (theme := namer.theme(numbers[best])) and theme.key not in keys:
            keys.add(theme.key)
            shared = members @ members[[best]].toarray()[0]
            worth[shared / (sizes + sizes[best] - shared) >= _SAME_PAPERS] = 0
            novelty = np.minimum(novelty, 1 - _LOSS_INSIDE_ANOTHER * shared / sizes * (sizes * _BROADER > sizes[best]))
            yield theme, papers_of(strengths, numbers[best])
