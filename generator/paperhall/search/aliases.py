"""Words that a text implies: "finetuning" by "fine-tuning", "large language model" by "LLM", and the reverse."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from paperhall.language.arrays import Numbers, ranges
from paperhall.language.stop_words import SEARCH_STOP_WORDS
from paperhall.search.stream import Stream


@dataclass(frozen=True, slots=True)
class Aliases:
    """Stretches of the stream, each from its `first` word to its `last`, that could have been put another way."""

    first: Numbers
    last: Numbers
    wording: Numbers  # an index into `wordings`
    wordings: Sequence[Sequence[str]]  # folded words


@dataclass(frozen=True, slots=True)
class Implied:
    """The words of all aliases end to end. Each counts as standing where its stretch begins."""

    at: Numbers
    form: Numbers
    before: Numbers  # the term that it follows, or -1
    after: Numbers  # on an alias's last word, the written term that follows it; otherwise -1


def spell_out(stream: Stream, kinds: Sequence[Aliases]) -> Implied:
    form_of_word = cache(stream.lexicon.add)
    wordings = [
        [form_of_word(word) for word in wording if word not in SEARCH_STOP_WORDS]
        for kind in kinds
        for wording in kind.wordings
    ]
    offsets = np.cumsum([0, *(len(kind.wordings) for kind in kinds)])
    wording = np.concatenate([kind.wording + offset for kind, offset in zip(kinds, offsets, strict=False)])
    all_lengths = np.array(list(map(len, wordings)), np.int32)
    lengths = all_lengths[wording]
    first = np.concatenate([kind.first for kind in kinds]).repeat(lengths)
    last = np.concatenate([kind.last for kind in kinds]).repeat(lengths)

    step = ranges(np.zeros_like(lengths), lengths)
    all_forms = np.array([form for forms in wordings for form in forms], np.int32)
    form = all_forms[(np.cumsum(all_lengths) - all_lengths)[wording].repeat(lengths) + step]

    terms, follows = np.append(stream.term[stream.content], -1), np.append(stream.follows, False)
    opening = np.searchsorted(stream.content, first.astype(np.int32))
    following = np.searchsorted(stream.content, last.astype(np.int32), side="right")
    written_before = np.where(follows[opening], terms[opening - 1], -1)
    before = np.where(step == 0, written_before, np.roll(stream.lexicon.terms_of_forms()[form], 1))
    after = np.where(follows[following] & (step == lengths.repeat(lengths) - 1), terms[following], -1)
    return Implied(first.astype(np.int32), form, before.astype(np.int32), after.astype(np.int32))
