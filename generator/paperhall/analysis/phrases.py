"""Readable phrases that several papers use: whole, salient and not everywhere."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from paperhall.analysis.phrase_edges import Edges, Mask, find_edges
from paperhall.analysis.terms import FUNCTION_WORDS
from paperhall.analysis.tokens import Tokens, stems_of
from paperhall.analysis.vectors import Vectors
from paperhall.language.stemming import stem
from paperhall.model import Paper

Numbers = NDArray[np.intp]

# Too broad to be a reason, even in a collection too small to show it.
_BROAD = """
    AI, artificial intelligence, machine learning, deep learning, learning, model, neural network, network,
    deep neural network, language, language model, large language model, LLM, foundation, data, dataset, benchmark,
    framework, method, task, training, evaluation, analysis, system, representation, real-world, state-of-the-art,
    large-scale, high-quality
"""
BROAD_PHRASES = frozenset(map(stems_of, _BROAD.split(",")))

_MAX_LENGTH = 6  # in words, or Chinese characters
_MIN_PHRASE_ODDS = 0.075
_MIN_WORD_ODDS = 0.15
_SURE_ODDS = 0.2
_MIN_PHRASE_REPEATS = 0.2  # the share of its papers that use it more than once
_MIN_WORD_REPEATS = 0.4
_FRAGMENT_SHARE = 0.8  # words that go on in one same way this often are a fragment: "large language"
_OPENING_LENGTH = 20
_PASSING_WEIGHT = 0.2


class Kind(IntEnum):
    """How much it says of two papers that they share a phrase."""

    NONE = 0
    PASSING = 1  # papers use it once, by the way
    WORD = 2  # a subject in one word, which may have many meanings: "kernels"
    PHRASE = 3  # a subject in several words, or a name


@dataclass(frozen=True, slots=True)
class Phrases:
    weights: sparse.csr_array  # papers x phrases: how much the phrase says of the paper
    spans: NDArray[np.int32]  # for each item of `weights.data`, where it starts and ends in the paper's text
    texts: list[str]
    parts: list[tuple[str, ...]]  # by phrase
    kinds: list[int]  # by phrase: a Kind

    def spellings_in(self, paper: int) -> Callable[[int], str]:
        """From the number of a phrase that the paper uses to its spelling there."""
        first, end = self.weights.indptr[paper : paper + 2].tolist()
        numbers, text = self.weights.indices[first:end].tolist(), self.texts[paper]

        def spelling(phrase: int) -> str:
            entry = first + numbers.index(phrase)
            return text[self.spans.item(entry, 0) : self.spans.item(entry, 1)]

        return spelling


def generic_above(paper_count: int) -> float:
    """A phrase in more papers than this tells none of them apart. A handful may all share one subject."""
    return 0.12 * paper_count + 4


def parts_of(words: Sequence[str]) -> tuple[str, ...]:
    """Stems and initials. Phrases with a part in common repeat each other, as "PDEs" and its long form do."""
    lower = [word.lower() for word in words]
    initials = "".join([word[0] for word in lower]) if len(lower) > 1 else lower[0].removesuffix("s")
    return (initials, *[stem(word) for word in lower if word not in FUNCTION_WORDS and word.isalnum()])


def find_phrases(papers: Sequence[Paper], tokens: Tokens, vectors: Vectors) -> Phrases:
    texts = [f"{paper.title.prose}. {paper.abstract.prose}" for paper in papers]  # as in tokenise_papers
    edges = find_edges(texts, tokens, vectors)
    paper_at = tokens.text_at()
    entries = []
    parts: list[tuple[str, ...]] = []
    kinds: list[int] = []
    for length, all_places, all_numbers in _whole_sequences(tokens, edges):
        numbers, places, uses = _once_a_paper(all_numbers, all_places, paper_at)
        _, firsts, numbers, papers_with = np.unique(numbers, return_index=True, return_inverse=True, return_counts=True)
        examples = places[firsts]
        odds = _odds(examples, length, vectors)
        kind = _kinds(examples, length, odds, np.bincount(numbers, uses > 1) / (papers_with + 1), edges)
        is_kept = (kind != Kind.NONE) & (papers_with > 1) & (papers_with <= generic_above(len(papers)))
        is_kept &= ~_is_broad(examples, length, tokens)
        worth = np.sqrt(odds * length) * np.log((len(papers) + 1) / papers_with)
        worth[kind == Kind.PASSING] *= _PASSING_WEIGHT

        numbers, places, uses = (values[is_kept[numbers]] for values in (numbers, places, uses))
        depth = places - tokens.starts[paper_at[places]]
        weights = worth[numbers] * np.sqrt(uses) * (1 + _OPENING_LENGTH / (_OPENING_LENGTH + depth))
        spans = np.column_stack([edges.starts[places], edges.ends[places + length - 1]])
        entries.append((paper_at[places], len(parts) + np.cumsum(is_kept)[numbers] - 1, weights, spans))
        for words in tokens.word_at[examples[is_kept, None] + np.arange(length)].tolist():
            parts.append(parts_of([tokens.words[word] for word in words]))
        kinds += kind[is_kept].tolist()
    rows, columns, weights, spans = (np.concatenate(part) for part in zip(*entries, strict=True))
    matrix = sparse.csr_array((weights, (rows, columns.astype(np.int32))), (len(papers), len(parts)), np.float32)
    return Phrases(matrix, spans[np.argsort(rows * np.int64(len(parts)) + columns)], texts, parts, kinds)


def _whole_sequences(tokens: Tokens, edges: Edges) -> Iterator[tuple[int, Numbers, Numbers]]:
    """For each length, the places where a repeated sequence that is no fragment starts, and the sequence's number."""
    forms: dict[str, int] = {}
    # Only case and plurals are folded: "generation" and "general" share a stem, but are no shared phrase.
    form_of_word = np.array([forms.setdefault(_singular(word), len(forms)) for word in tokens.words], np.int32)
    form_at = form_of_word[tokens.word_at]
    places = np.flatnonzero(edges.may_start | edges.may_end | edges.may_go_on)
    numbers = form_at[places].astype(np.intp)
    for length in range(1, _MAX_LENGTH + 1):
        counts = np.bincount(numbers, minlength=1)
        number_at = np.zeros_like(form_at)
        number_at[places] = numbers
        is_repeated = counts[numbers] > 1
        places, numbers = places[is_repeated], numbers[is_repeated]

        goes_on = edges.may_go_on[places + length - 1]
        longer_places = places[goes_on]
        keys = numbers[goes_on] * len(forms) + form_at[longer_places + length]
        _, longer_numbers, longer_counts = np.unique(keys, return_inverse=True, return_counts=True)
        commonest_extension = np.zeros_like(counts)
        np.maximum.at(commonest_extension, numbers[goes_on], longer_counts[longer_numbers])
        # Chinese has no spaces, so there a fragment may also lack its start.
        chinese = edges.is_chinese[longer_places]
        np.maximum.at(
            commonest_extension, number_at[longer_places[chinese] + 1], longer_counts[longer_numbers[chinese]]
        )

        is_whole = (commonest_extension < _FRAGMENT_SHARE * counts)[numbers]
        is_whole &= edges.may_start[places] & edges.may_end[places + length - 1]
        yield length, places[is_whole], numbers[is_whole]
        places, numbers = longer_places, longer_numbers


def _once_a_paper(numbers: Numbers, places: Numbers, paper_at: NDArray[np.int32]) -> tuple[Numbers, Numbers, Numbers]:
    """For each sequence and paper: the sequence's number, its first place there, and how often it is used there."""
    numbers, places = np.divmod(np.sort(numbers * len(paper_at) + places), len(paper_at))
    firsts = np.flatnonzero(np.diff(numbers, prepend=-1) | np.diff(paper_at[places], prepend=-1))
    return numbers[firsts], places[firsts], np.diff(firsts, append=len(places))


def _odds(places: Numbers, length: int, vectors: Vectors) -> NDArray[np.float32]:
    """The salience of the best pair in each phrase, or less where it has only single words; 0 if that is too low."""
    odds, terms = vectors.odds, vectors.terms
    of_word = np.max([odds[terms.single_at[places + offset]] for offset in range(length)], axis=0)
    of_pair = np.zeros_like(of_word)
    for offset in range(length - 1):
        of_pair = np.maximum(of_pair, odds[terms.pair_at[places + offset]])
    best = np.where(of_pair > 0, of_pair * (of_pair >= _MIN_PHRASE_ODDS), of_word / 2 * (of_word >= _MIN_WORD_ODDS))
    return np.asarray(best)


def _is_broad(places: Numbers, length: int, tokens: Tokens) -> Mask:
    stems = tokens.stem_at[places[:, None] + np.arange(length)]
    broad = [
        [tokens.stem_numbers.get(part, -1) for part in phrase] for phrase in BROAD_PHRASES if len(phrase) == length
    ]
    return np.asarray((stems[:, None] == np.reshape(broad, (-1, length))).all(axis=2).any(axis=1))


def _kinds(
    places: Numbers, length: int, odds: NDArray[np.float32], repeating_share: NDArray[np.float64], edges: Edges
) -> Numbers:
    """Papers repeat what they are about. That tells a subject from "results show", in any language."""
    if length > 1:
        kinds = np.where((repeating_share >= _MIN_PHRASE_REPEATS) | (odds >= _SURE_ODDS), Kind.PHRASE, Kind.PASSING)
    else:
        kinds = np.where(
            repeating_share >= _MIN_WORD_REPEATS, np.where(edges.is_name[places], Kind.PHRASE, Kind.WORD), Kind.PASSING
        )
        kinds[~edges.may_stand_alone[places]] = Kind.NONE
    return np.where(odds > 0, kinds, Kind.NONE)


def _singular(word: str) -> str:
    small = word.lower()
    if small.endswith("ies"):
        return f"{small[:-3]}y"
    return small.removesuffix("s") if len(small) > 3 else small
