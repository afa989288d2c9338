"""Papers prepared for finding topics, and how strongly each is about a phrase."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from paperhall.analysis.topics.found.name_words import root_of
from paperhall.analysis.topics.scoring import logistic
from paperhall.analysis.topics.term_vectors import OPENING_WORDS
from paperhall.language.arrays import starts_of_runs
from paperhall.language.phrases import Matches
from paperhall.language.tokens import Tokens, tokenise
from paperhall.model import Paper

ABOUT = 0.33  # the strength from which a paper is about a phrase
_SAME_PAPERS = 0.65  # the Jaccard overlap from which two topics are one


def read_papers(papers: Sequence[Paper]) -> Tokens:
    """Each paper's keywords, title and abstract, with words reduced to roots."""
    return tokenise((". ".join(filter(None, [*p.keywords, p.title.prose, p.abstract.prose])) for p in papers), root_of)


def strengths_of(texts: Tokens, matches: Matches, phrase_count: int) -> sparse.csr_array:
    """Phrases by papers, from 0 to 1. The weights are rounded from those learned for the taxonomy's cues."""
    order = np.argsort(matches.phrase.astype(np.int64) * len(texts.form_at) + matches.start)
    phrases, starts = matches.phrase[order], matches.start[order]
    papers = texts.text_at[starts]
    firsts = starts_of_runs(phrases.astype(np.int64) * len(texts) + papers)
    odds = (
        -1.9
        + 1.4 * np.log(np.diff(firsts, append=len(starts)))
        + 1.6 * np.exp(texts.offsets(starts[firsts]) / -OPENING_WORDS)
        + 0.5 * (matches.length[order[firsts]] > 1)
        - 0.8 * np.log(np.diff(texts.starts)[papers[firsts]] / 200)
    )
    return sparse.csr_array((logistic(odds), (phrases[firsts], papers[firsts])), shape=(phrase_count, len(texts)))


def papers_of(strengths: sparse.csr_array, phrase: int, least: float = ABOUT) -> set[int]:
    span = slice(strengths.indptr[phrase], strengths.indptr[phrase + 1])
    return set(strengths.indices[span][strengths.data[span] >= least].tolist())


def overlap(papers: set[int], others: set[int]) -> float:
    shared = len(papers & others)
    return shared / max(len(papers) + len(others) - shared, 1)


def repeats(papers: set[int], earlier: Sequence[set[int]]) -> bool:
    """Whether a topic with these papers would say again what an earlier one says."""
    alike_in_size = (
        other for other in earlier if _SAME_PAPERS * len(papers) <= len(other) <= len(papers) / _SAME_PAPERS
    )
    return any(overlap(papers, other) >= _SAME_PAPERS for other in alike_in_size)
