"""Holds records against the topics and words of `keep` and `drop`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from paperhall.language.tokens import Tokens, tokenise
from paperhall.language.typed_words import texts_with
from paperhall.language.words import stem_of
from paperhall.model import Paper, Record
from paperhall.model.entries import NamedTopic
from paperhall.model.fields import PROSE_FIELDS
from paperhall.problems import Locate, Origin
from paperhall.text import parse, plain
from paperhall.workspace.settings.dump_settings import ChoosingRules, Subjects

# The tagger: given papers, and topics as typed with their places, which papers have each.
TopicJudge = Callable[[Sequence[Paper], Sequence[tuple[str, Origin]]], list[NamedTopic]]

_LEAST_CHANCE_SHOWN = 0.02
_NEARNESS_OF_DROPPED = 0.3  # among the chances of topics, which earn a tag from 0.38
_NEARNESS_OF_STEM = 0.25


@dataclass(slots=True)
class RuleResult:
    """What the rules say of one record."""

    grounds: set[str] = field(default_factory=set)  # as Variant.chosen
    is_wanted: bool = False
    dropped_for: str = ""
    nearness: float = 0  # of one that is not kept
    reason: str = ""

    @property
    def is_kept(self) -> bool:
        return self.is_wanted and not self.dropped_for

    def come_near(self, nearness: float, reason: str) -> None:
        if nearness > self.nearness:
            self.nearness, self.reason = nearness, reason


def apply_rules(
    records: Sequence[Record], results: Sequence[RuleResult], rules: ChoosingRules, place: Locate, judge: TopicJudge
) -> None:
    """Fill in the results. Their earlier grounds stand, whatever the weights say now, and spare the tagger."""
    keep, drop = rules.keep, rules.drop
    texts = tokenise(map(_whole_text, records if keep.words or drop.words else ()))
    wanted_words, dropped_words = texts_with(texts, keep.words), texts_with(texts, drop.words)
    wanted_names = _names(keep, "keep", place)
    names = [*wanted_names, *_names(drop, "drop", place)]
    named = judge([], names) if names else []
    wanted_topics = {slug for topic in named[: len(wanted_names)] for slug in topic.members}
    clearances = {f"-{topic.slug}" for topic in named[len(wanted_names) :]}

    unsettled = []
    for number, result in enumerate(results):
        result.is_wanted = not keep or number in wanted_words or not wanted_topics.isdisjoint(result.grounds)
        result.dropped_for = dropped_words.get(number, "")
        if (wanted_topics and not result.is_wanted) or not clearances <= result.grounds:
            unsettled.append(number)
    judged = judge([_as_paper(records[number]) for number in unsettled], names) if unsettled else []
    for position, topic in enumerate(judged):
        for number, tags, chance in zip(unsettled, topic.tags, topic.chances, strict=True):
            _take_topic(results[number], topic.slug, tags, chance, is_wanted=position < len(wanted_names))

    for number, word in texts_with(texts, keep.words, stem_of).items():
        results[number].come_near(_NEARNESS_OF_STEM, f"has a word like '{word}'")
    if len(texts) and keep:
        for result, likeness in zip(results, _likeness_to_kept(texts, results), strict=True):
            result.come_near(likeness * _LEAST_CHANCE_SHOWN, "reads like those kept")
    for result in results:
        if result.dropped_for:
            result.nearness = _NEARNESS_OF_DROPPED * result.is_wanted
            result.reason = f"dropped for '{result.dropped_for}'"


def _take_topic(result: RuleResult, slug: str, tags: Sequence[str], chance: float, is_wanted: bool) -> None:
    if is_wanted:
        result.grounds.update(tags)
        result.is_wanted |= bool(tags)
        if chance >= _LEAST_CHANCE_SHOWN:
            result.come_near(chance, f"{chance:.0%} likely to be {slug}")
    elif not tags:
        result.grounds.add(f"-{slug}")
    elif f"-{slug}" not in result.grounds:
        result.dropped_for = result.dropped_for or slug


def _names(subjects: Subjects, rule: str, place: Locate) -> list[tuple[str, Origin]]:
    lists = ("topics", subjects.topics), ("areas", subjects.areas)
    return [(typed, place(rule, key, position)) for key, names in lists for position, typed in enumerate(names)]


def _whole_text(record: Record) -> str:
    parts = [value for name in PROSE_FIELDS if (value := getattr(record, name))]
    return ". ".join(map(plain, (*parts, *record.keywords)))


def _as_paper(record: Record) -> Paper:
    keywords = tuple(map(plain, record.keywords))
    return Paper("", title=parse(record.title), abstract=parse(record.abstract), keywords=keywords)


def _likeness_to_kept(texts: Tokens, results: Sequence[RuleResult]) -> list[float]:
    """The cosine, on rare words above all, between each text and the kept ones together."""
    shape = len(texts), len(texts.forms)
    uses = sparse.csr_array((np.ones(len(texts.form_at), bool), (texts.text_at, texts.form_at)), shape=shape)
    rarity = np.log((len(texts) + 1) / (np.bincount(uses.indices, minlength=shape[1]) + 1)) ** 2
    kept = uses.T @ np.array([result.is_kept for result in results], float)
    lengths = np.sqrt((uses @ rarity) * (kept**2 @ rarity))
    return list((uses @ (kept * rarity)) / np.maximum(lengths, 1e-9))
