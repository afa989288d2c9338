"""Runs of words that could name a topic: whole phrases that recur, with no function word in the way."""

from dataclasses import dataclass

import numpy as np

from paperhall.analysis.topics.found.name_words import CHINESE_STOPS, GENERIC, LINKS, is_function_word
from paperhall.language.arrays import Flags, ranges, starts_of_runs
from paperhall.language.phrases import Matches, find_phrases, is_fragment, recurring_phrases
from paperhall.language.tokens import BREAK, Tokens
from paperhall.language.words import Phrase, is_unspaced

_MOST_WORDS = 4
_MOST_CHARACTERS = 8  # of a Chinese phrase
_FRAGMENT_SHARE = 0.7  # a phrase that has the same neighbour this often is part of a longer one


@dataclass(frozen=True, slots=True)
class Candidates:
    phrases: list[Phrase]
    matches: Matches
    # By match: no content word stands before it, or after it. An adjective or half a name seldom has both.
    is_first: Flags
    is_last: Flags


def find_candidates(texts: Tokens, fewest_papers: int) -> Candidates:
    words, word_at, form_at = texts.words, texts.word_at, texts.form_at
    is_link = np.array([word.lower() in LINKS for word in words])[word_at]
    is_stop = np.array([is_function_word(word) for word in words])[word_at] | (form_at == BREAK)
    stops = find_phrases(texts.form_at, texts.form_numbers, sorted(CHINESE_STOPS))
    is_stop[ranges(stops.start, stops.length)] = True
    chinese = np.array([is_unspaced(form) for form in texts.forms])[form_at]
    is_content = ~is_stop & ~is_link

    phrases: list[Phrase] = []
    found = [np.zeros((3, 0), np.int32)]
    may_go_on = ~np.roll(is_stop, -1) & (chinese == np.roll(chinese, -1))
    for length, starts, runs in recurring_phrases(texts, is_content, may_go_on, _MOST_CHARACTERS, fewest_papers):
        examples = starts[starts_of_runs(runs)]
        whole = is_content[examples + length - 1] & np.where(chinese[examples], length > 1, length <= _MOST_WORDS)
        can_grow = chinese[examples] | (length < _MOST_WORDS)
        for beside in (starts - 1, starts + length):
            whole &= ~(can_grow & is_fragment(runs, form_at[beside], is_content[beside], _FRAGMENT_SHARE))
        numbers = np.full(len(examples), -1)
        for run in np.flatnonzero(whole).tolist():
            phrase = tuple(texts.forms[form] for form in form_at[examples[run] : examples[run] + length].tolist())
            if _can_name(phrase):
                numbers[run] = len(phrases)
                phrases.append(phrase)
        kept = numbers[runs] >= 0
        found.append(np.stack([numbers[runs[kept]], starts[kept], np.full(kept.sum(), length)], dtype=np.int32))
    matches = Matches(*np.concatenate(found, axis=1))
    is_gap = ~is_content | chinese
    return Candidates(phrases, matches, is_gap[matches.start - 1], is_gap[matches.start + matches.length])


def _can_name(phrase: Phrase) -> bool:
    if is_unspaced(phrase[0]):
        return phrase not in GENERIC
    return any(
        (root,) not in GENERIC and sum(map(str.isalpha, root)) >= (2 if root.isupper() else 3) for root in phrase
    )
