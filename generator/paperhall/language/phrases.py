"""Phrases in tokenised text: where listed ones occur, and which ones recur."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from paperhall.language.arrays import Flags, Numbers, look_up, ranges, sort_with
from paperhall.language.tokens import Tokens
from paperhall.language.words import Phrase


@dataclass(frozen=True, slots=True)
class Matches:
    """Occurrences of phrases: which one, where it starts, and how many words it has."""

    phrase: Numbers
    start: Numbers
    length: Numbers

    def where(self, chosen: Flags | Numbers) -> "Matches":
        return Matches(self.phrase[chosen], self.start[chosen], self.length[chosen])


def find_phrases(form_at: Numbers, form_numbers: Mapping[str, int], phrases: Sequence[Phrase]) -> Matches:
    """Every occurrence, in order of position. All positions walk down a trie of the phrases together.

    `form_at` ends in a number that no phrase holds: BREAK, or len(form_numbers).
    """
    width = len(form_numbers) + 1
    edges: dict[int, int] = {}  # node * width + form -> the next node; the root is node 0
    endings = []
    for number, phrase in enumerate(phrases):
        if phrase and all(form in form_numbers for form in phrase):
            node = 0
            for form in phrase:
                node = edges.setdefault(node * width + form_numbers[form], len(edges) + 1)
            endings.append((node, number))
    keys, children = np.array(sorted(edges.items()), np.int64).reshape(-1, 2).T
    end_nodes, end_phrases = np.array(sorted(endings), np.int64).reshape(-1, 2).T
    ending_counts = np.bincount(end_nodes, minlength=len(edges) + 1)
    first_endings = np.cumsum(ending_counts) - ending_counts

    has_children = np.bincount(keys // width, minlength=len(edges) + 1) > 0
    is_later_word = np.bincount(keys[keys >= width] % width, minlength=width) > 0
    first_nodes = look_up(keys, children, np.arange(width))
    starts = np.flatnonzero((first_nodes >= 0)[form_at])
    nodes = first_nodes[form_at[starts]]
    found = [np.zeros((3, 0), np.int64)]
    while len(starts):
        length, counts = len(found), ending_counts[nodes]
        numbers = end_phrases[ranges(first_endings[nodes], counts)]
        found.append(np.stack([numbers, np.repeat(starts, counts), np.full(len(numbers), length)]))
        next_forms = form_at[starts + length]
        may_go_on = has_children[nodes] & is_later_word[next_forms]  # spares most of the look-ups
        starts = starts[may_go_on]
        nodes = look_up(keys, children, nodes[may_go_on] * width + next_forms[may_go_on])
        starts, nodes = starts[nodes >= 0], nodes[nodes >= 0]
    matches = Matches(*np.concatenate(found[::-1], axis=1))  # the longest first
    return matches.where(np.argsort(matches.start, kind="stable"))


def recurring_phrases(
    tokens: Tokens, may_start: Flags, may_go_on: Flags, longest: int, fewest_texts: int
) -> Iterator[tuple[int, Numbers, Numbers]]:
    """For each length, the starts of the phrases that enough texts use, and a number for each phrase, both rising."""
    starts: Numbers = np.flatnonzero(may_start)
    numbers: Numbers = np.zeros(len(starts), np.int64)
    for length in range(1, longest + 1):
        numbers = numbers * len(tokens.forms) + tokens.form_at[starts + length - 1]
        starts = sort_with(numbers, starts)
        numbers = _renumbered(numbers)
        is_new_text = np.diff(numbers * len(tokens) + tokens.text_at[starts], prepend=-1) != 0
        recurs = (np.bincount(numbers, is_new_text) >= fewest_texts)[numbers]
        starts, numbers = starts[recurs], _renumbered(numbers[recurs])
        yield length, starts, numbers
        goes_on = may_go_on[starts + length - 1]
        starts, numbers = starts[goes_on], numbers[goes_on]


def is_fragment(numbers: Numbers, neighbours: Numbers, is_joined: Flags, share: float) -> Flags:
    """By phrase: whether this share of its uses is joined to one same neighbour, as with "large language"."""
    width = int(neighbours.max(initial=0)) + 1
    pairs, counts = np.unique(numbers[is_joined] * width + neighbours[is_joined], return_counts=True)
    totals = np.bincount(numbers)
    return np.bincount(pairs // width, counts >= share * totals[pairs // width], len(totals)) > 0


def _renumbered(rising: Numbers) -> Numbers:
    return np.asarray(np.cumsum(np.diff(rising, prepend=-1) != 0) - 1)
