"""Chooses the phrases that papers are about: those that, where they occur at all, come early and are repeated."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from paperhall.analysis.topics.found.aboutness import ABOUT, papers_of, repeats, strengths_of
from paperhall.analysis.topics.found.candidates import Candidates, find_candidates
from paperhall.analysis.topics.found.naming import Namer, Theme
from paperhall.analysis.topics.term_vectors import Vocabulary
from paperhall.language.arrays import Flags, Floats
from paperhall.language.tokens import Tokens
from paperhall.language.words import Phrase, form_of

_LEAST_QUALITY = 0.12
_SMALL_COLLECTION = 300  # up to here, a phrase of one paper alone may be needed to give that paper a topic


class ThemeFinder:
    def __init__(self, texts: Tokens, background: Vocabulary, fewest_papers: int) -> None:
        candidates = find_candidates(texts, fewest_papers if len(texts) > _SMALL_COLLECTION else 1)
        self._strengths = strengths_of(texts, candidates.matches, len(candidates.phrases))
        self._quality = _quality(texts, candidates, self._strengths, background)
        self._is_common = (self._strengths >= ABOUT).sum(axis=1) >= fewest_papers
        self._namer = Namer(texts, candidates)
        self._keys: set[Phrase] = set()
        self._members: list[set[int]] = []
        self._covered = np.zeros(len(texts), bool)
        self.themes: list[Theme] = []

    def take_best(self, most: int, accept: Callable[[Theme, set[int]], bool] | None = None) -> None:
        worth = self._quality**2 * np.sqrt(self._strengths.sum(axis=1))
        ranked = np.argsort(-worth, kind="stable")
        for number in ranked[(self._is_common & (self._quality > _LEAST_QUALITY))[ranked]].tolist():
            if len(self.themes) >= most:
                return
            papers = papers_of(self._strengths, number)
            theme = None if repeats(papers, self._members) else self._namer.theme(number)
            if theme and (accept is None or accept(theme, papers)):
                self._take(theme, number)

    def cover_the_rest(self, most: int) -> None:
        """While some papers mention no theme, add the phrase that does most for them."""
        bare = np.flatnonzero(~self._covered)
        strengths, quality = self._strengths[:, bare], self._quality.copy()
        for _ in range(3 * most):
            gains = quality**2 * (strengths @ ~self._covered[bare])
            if len(self.themes) >= most or not gains.any():
                return
            number = int(gains.argmax())
            quality[number] = 0
            if theme := self._namer.theme(number):
                self._take(theme, number)

    def _take(self, theme: Theme, number: int) -> None:
        if theme.key not in self._keys:
            self.themes.append(theme)
            self._keys.add(theme.key)
            self._members.append(papers_of(self._strengths, number))
            self._covered[list(papers_of(self._strengths, number, least=0))] = True


def _quality(texts: Tokens, candidates: Candidates, strengths: sparse.csr_array, background: Vocabulary) -> Floats:
    """From 0 to 1: how much each candidate behaves like the name of a subject."""
    matches, count = candidates.matches, len(candidates.phrases)
    paper_counts = np.diff(strengths.indptr)
    shares = paper_counts / len(texts)

    def often(flags: Flags, enough: float) -> Floats:
        share = (np.bincount(matches.phrase, flags, count) + enough) / (np.bincount(matches.phrase, None, count) + 1)
        return np.minimum(share / enough, 1)

    quality = (strengths.sum(axis=1) + 0.4) / (paper_counts + 2)
    quality *= often(candidates.is_first, 0.2) * often(candidates.is_last, 0.35)
    quality[(shares > 0.5) & (paper_counts > 20)] /= 2
    # A word that machine-learning abstracts use as much as these do belongs to academic prose, not to a subject.
    word_shares = background.shares_of([form_of(word) for word in texts.words])
    single, elsewhere = matches.where(matches.length == 1), np.zeros(count)
    np.maximum.at(elsewhere, single.phrase, word_shares[texts.word_at[single.start]])
    quality /= 1 + elsewhere / np.minimum(shares, 0.03) / 3
    return np.asarray(quality)
