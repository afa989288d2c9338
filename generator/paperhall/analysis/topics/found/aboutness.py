"""Papers prepared for finding topics, and how strongly each is about a phrase."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from scipy import sparse

from paperhall.analysis.topics.found.name_words import root_of
from paperhall.analysis.topics.scoring import logistic
from paperhall.analysis.topics.term_vectors import OPENING_WORDS
from paperhall.language.arrays import Numbers, starts_of_runs
from paperhall.language.phrases import Matches
from paperhall.language.tokens import Tokens, tokenise
from paperhall.model import Paper
from paperhall.parsing.languages import is_chinese

ABOUT = 0.36  # the strength from which a paper is about a phrase
# MeSH's check tags, which indexers give to every study of such subjects.
_CHECK_TAGS = re.compile(
    r"(?i)humans|animals|(?:fe)?male|(?:young )?adult|(?:middle )?aged(?:, 80 and over)?|adolescent"
    r"|child(?:, preschool)?|infant(?:, newborn)?"
)


class Part(IntEnum):
    KEYWORDS = 0
    TITLE = 1
    ABSTRACT = 2


@dataclass(frozen=True, slots=True)
class PaperTexts:
    """Each paper's keywords, title and abstract, with words reduced to roots."""

    tokens: Tokens
    part_at: Numbers


def read_papers(papers: Sequence[Paper]) -> PaperTexts:
    parts = [[text and f"{text}. " for text in (_keywords(p), _title(p), p.abstract.prose)] for p in papers]
    tokens = tokenise(("".join(own).removesuffix(". ") for own in parts), root_of)
    ends = np.array([list(map(len, own[:2])) for own in parts], np.int32).reshape(-1, 2).cumsum(axis=1)
    return PaperTexts(tokens, (tokens.character_at[:, None] >= ends[tokens.text_at]).sum(axis=1, dtype=np.int8))


def _keywords(paper: Paper) -> str:
    """MeSH inverts its terms, as in "Diabetes Mellitus, Type 2"."""
    return ". ".join(" ".join(own.split(", ")[::-1]) for own in paper.keywords if not _CHECK_TAGS.fullmatch(own))


def _title(paper: Paper) -> str:
    return paper.title_zh.prose if paper.title_zh and is_chinese(paper.abstract.prose) else paper.title.prose


def strengths_of(papers: PaperTexts, matches: Matches, phrase_count: int) -> sparse.csr_array:
    """Phrases by papers, from 0 to 1. The first weights are rounded from those learned for the taxonomy's cues."""
    texts = papers.tokens
    order = np.argsort(matches.phrase.astype(np.int64) * len(texts.form_at) + matches.start)
    phrases, starts = matches.phrase[order], matches.start[order]
    numbers = texts.text_at[starts]
    firsts = starts_of_runs(phrases.astype(np.int64) * len(texts) + numbers)
    has_labels = papers.part_at[texts.starts[:-1]] != Part.ABSTRACT
    odds = (
        -1.9
        + 1.4 * np.log(np.diff(firsts, append=len(starts)))
        + 1.6 * np.exp(texts.offsets(starts[firsts]) / -OPENING_WORDS)
        + 0.5 * (matches.length[order[firsts]] > 1)
        - 0.8 * np.log(np.diff(texts.starts)[numbers[firsts]] / 200)
        + (papers.part_at[starts[firsts]] != Part.ABSTRACT)
        - 0.6 * has_labels[numbers[firsts]]  # its authors could have named the phrase there
    )
    return sparse.csr_array((logistic(odds), (phrases[firsts], numbers[firsts])), shape=(phrase_count, len(texts)))


def papers_of(strengths: sparse.csr_array, phrase: int) -> set[int]:
    span = slice(strengths.indptr[phrase], strengths.indptr[phrase + 1])
    return set(strengths.indices[span][strengths.data[span] >= ABOUT].tolist())


def overlap(papers: set[int], others: set[int]) -> float:
    shared = len(papers & others)
    return shared / max(len(papers) + len(others) - shared, 1)
