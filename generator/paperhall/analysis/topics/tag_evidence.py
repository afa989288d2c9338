"""The words that earned a tag, as the paper spells them."""

import numpy as np

from paperhall.analysis.topics.cues import CueHits
from paperhall.analysis.topics.found.name_words import LINKS, is_function_word
from paperhall.analysis.topics.scoring import TopicWeights
from paperhall.language.arrays import Numbers, look_up
from paperhall.language.tokens import Tokens
from paperhall.language.words import split_words

MOST_EVIDENCE = 3

Evidence = dict[tuple[int, int], list[str]]  # by paper and topic


def cue_evidence(texts: Tokens, hits: CueHits) -> Evidence:
    """The first occurrence of each different cue."""
    _, firsts = np.unique(hits.paper.astype(np.int64) * len(hits.cues) + hits.matches.phrase, return_index=True)
    hits = hits.where(np.sort(firsts))
    evidence: Evidence = {}
    columns = hits.paper, hits.topic, hits.matches.start, hits.matches.length
    for paper, topic, start, length in np.column_stack(columns).tolist():
        phrases = evidence.setdefault((paper, topic), [])
        if len(phrases) < MOST_EVIDENCE:
            phrases.append(texts.spelled(start, length))
    return evidence


def profile_evidence(
    texts: Tokens, terms: list[Numbers], models: list[TopicWeights], paper: int, slug: str
) -> list[str]:
    """For a tag earned with no cue: the paper's terms that weigh most in the topic's profile. `terms` is by model."""
    begin, end = texts.starts[paper : paper + 2]
    weighed: list[tuple[float, int, int]] = []
    for model, model_terms in zip(models, terms, strict=True):
        if slug in model.slugs:
            span = slice(*model.profiles.indptr[model.slugs.index(slug) :][:2])
            weights = look_up(model.profiles.indices[span], model.profiles.data[span], model_terms[:, begin:end])
            is_pair, places = np.nonzero(weights > 0)
            columns = -weights[is_pair, places], begin + places, 1 + is_pair
            weighed += zip(*(column.tolist() for column in columns), strict=True)
    phrases: list[str] = []
    used: set[int] = set()
    for _, start, length in sorted(weighed):
        phrase, forms = texts.spelled(start, length), set(texts.form_at[start : start + length].tolist())
        if not forms & used and not any(is_function_word(own) or own.lower() in LINKS for own in split_words(phrase)):
            phrases.append(phrase)
            used |= forms
        if len(phrases) == MOST_EVIDENCE:
            break
    return phrases
