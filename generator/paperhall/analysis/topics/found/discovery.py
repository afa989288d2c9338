"""Finds topics among the papers that the taxonomy does not fit, and tags those papers."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from itertools import islice

import numpy as np

from paperhall.analysis.salience import Salience
from paperhall.analysis.topics.found.aboutness import ABOUT, PaperTexts, overlap, read_papers, strengths_of
from paperhall.analysis.topics.found.name_quality import Background
from paperhall.analysis.topics.found.name_words import root_of
from paperhall.analysis.topics.found.naming import Theme
from paperhall.analysis.topics.found.state import FoundTopic
from paperhall.analysis.topics.found.themes import best_themes
from paperhall.analysis.topics.taxonomy import free_slug
from paperhall.language.phrases import Matches, find_phrases
from paperhall.language.tokens import Tokens
from paperhall.language.words import Phrase, phrase_of
from paperhall.model import Paper, Tag

_MOST_TAGS = 6
_PLAINLY_ABOUT = 0.55


def find_themes(
    papers: Sequence[Paper], background: Background, salience: Salience, known: Container[Phrase], room: int
) -> list[Theme]:
    """Which phrases are best never depends on topics found earlier, so a second run gives the same result."""
    fewest = min(max(round(len(papers) ** 0.5 / 9), 2), 12)
    most = min(round(10 * len(papers) ** 0.4), room)  # ten times the papers give two and a half times the topics
    themes = (theme for theme, _ in best_themes(papers, background, salience, fewest) if theme.key not in known)
    return list(islice(themes, most)) if len(papers) >= fewest and most > 0 else []


def without_themes(papers: Sequence[Paper], themes: Sequence[Theme]) -> list[Paper]:
    """Those that mention none of them, as the papers of a new field do."""
    texts = read_papers(papers).tokens
    covered = set(texts.text_at[_find_mentions(texts, themes).start].tolist())
    return [paper for number, paper in enumerate(papers) if number not in covered]


def with_slugs(themes: list[Theme], known: list[FoundTopic], taken: set[str]) -> list[FoundTopic]:
    """The themes, under their old slugs and spellings where they have them, and then the other known topics."""
    by_key: dict[Phrase, FoundTopic] = {topic.theme.key: topic for topic in reversed(known)}
    used = taken | {slug for topic in known for slug in (topic.slug, topic.area)}
    current = []
    for theme in themes:
        topic = by_key.get(theme.key) or FoundTopic(slug=free_slug(theme.phrase, used), phrase=theme.phrase)
        used.add(topic.slug)
        current.append(topic.model_copy(update={"acronym": theme.acronym}))
    slugs = {topic.slug for topic in current}
    return current + [topic for topic in known if topic.slug not in slugs]


def tag_with_themes(papers: PaperTexts, topics: Sequence[FoundTopic], joined: Mapping[Theme, str]) -> list[list[Tag]]:
    """The topics that each paper is most about, or else the found one that it mentions most.

    `joined` gives the slugs of other topics that phrases stand for.
    """
    texts, slugs = papers.tokens, [*(topic.slug for topic in topics), *joined.values()]
    matches = _find_mentions(texts, [*(topic.theme for topic in topics), *joined])
    strengths = strengths_of(papers, matches, len(slugs))
    _, firsts = np.unique(
        texts.text_at[matches.start].astype(np.int64) * len(slugs) + matches.phrase, return_index=True
    )
    by_paper = strengths.T.tocsr()
    by_paper.sort_indices()  # now in the order of `firsts`
    # A subject of half the collection says less of a paper than a rarer one does.
    scores = by_paper.data * (1 - np.diff(strengths.indptr) / (len(texts) + 20))[by_paper.indices]
    # A Chinese word of two characters has many senses, as 量化 has.
    least = [0.0] * len(topics) + [ABOUT if len(theme.phrase) > 2 else _PLAINLY_ABOUT for theme in joined]
    tags = []
    for begin, end in zip(by_paper.indptr[:-1].tolist(), by_paper.indptr[1:].tolist(), strict=True):
        ranked = sorted(
            (-round(float(scores[cell]), 3), slugs[number], cell)
            for cell, number in enumerate(by_paper.indices[begin:end].tolist(), begin)
            if by_paper.data[cell] >= least[number]
        )
        own: dict[str, Tag] = {}
        for score, slug, cell in [entry for entry in ranked if by_paper.data[entry[2]] >= ABOUT] or ranked[:1]:
            evidence = texts.spelled(int(matches.start[firsts[cell]]), int(matches.length[firsts[cell]]))
            own.setdefault(slug, Tag(slug, -score, (evidence,), "text"))
        tags.append(list(own.values())[:_MOST_TAGS])
    return tags


def heirs_of(retired: Sequence[FoundTopic], texts: Tokens, tags: Sequence[Sequence[Tag]]) -> dict[str, str]:
    """From each retired topic to the one that has most of its papers."""
    tagged, mentioning = defaultdict[str, set[int]](set), defaultdict[int, set[int]](set)
    for paper, own in enumerate(tags):
        for tag in own:
            tagged[tag.topic].add(paper)
    matches = _find_mentions(texts, [topic.theme for topic in retired])
    for number, paper in zip(matches.phrase.tolist(), texts.text_at[matches.start].tolist(), strict=True):
        mentioning[number].add(paper)
    return {
        retired[number].slug: max(nearby, key=lambda slug: overlap(papers, tagged[slug]))
        for number, papers in mentioning.items()
        if (nearby := sorted({tag.topic for paper in papers for tag in tags[paper]}))
    }


def _find_mentions(texts: Tokens, themes: Sequence[Theme]) -> Matches:
    """An acronym of two letters has many meanings, so it counts only in a paper that also spells it out."""
    matches = find_phrases(
        texts.form_at,
        texts.form_numbers,
        [theme.key for theme in themes] + [phrase_of(t.acronym, root_of) for t in themes],
    )
    numbers = matches.phrase % max(len(themes), 1)
    pairs = numbers * len(texts) + texts.text_at[matches.start]
    is_plain = np.array([len(theme.acronym) != 2 for theme in themes], bool)[numbers]
    counts = is_plain | np.isin(pairs, pairs[matches.phrase < len(themes)])
    return Matches(numbers, matches.start, matches.length).where(counts)
