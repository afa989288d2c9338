"""Entries to index files: the order of the steps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from paperhall.language.stop_words import SEARCH_STOP_WORDS
from paperhall.model import Entry, SearchIndex, Topic
from paperhall.model.keeping import Keep, afresh
from paperhall.search.acronym_senses import Sense, find_acronyms
from paperhall.search.aliases import spell_out
from paperhall.search.compounds import Splits, find_compounds
from paperhall.search.lists import Lists
from paperhall.search.lookups import lookup_items
from paperhall.search.positions import find_positions, word_lists
from paperhall.search.postings import form_postings, pair_postings
from paperhall.search.rankings import Odds, form_items, pair_items, ranked_lists
from paperhall.search.relevance import FINE_STEPS, LOGIT_STEP, LOWEST_LOGIT, related_numbers
from paperhall.search.shards import Item, Shards
from paperhall.search.spellings import RESPELLINGS
from paperhall.search.stream import entry_texts, read_texts
from paperhall.search.terms import as_typed, term_of
from paperhall.search.whole_words import WORD_FILES, common_file, count_words, misspelling_items, word_files


@dataclass(frozen=True, slots=True)
class _Segment:
    """All that is read from the texts of the base, or of the later papers."""

    words: Lists
    forms: Lists
    pairs: Lists
    senses: list[Sense]
    usual_senses: list[Sense]
    splits: Splits


def build_index(
    entries: Sequence[Entry], base_entries: Sequence[Entry], topics: Sequence[Topic], odds: Odds, keep: Keep = afresh
) -> SearchIndex:
    """A document's number is its position in `entries`. Only those that differ from the base's are read each time."""
    texts, base_texts = entry_texts(entries, topics), entry_texts(base_entries, topics)
    base = keep("index", _Segment, base_texts, lambda: _read(base_texts, odds))
    numbers = [number for number, own in enumerate(texts) if [own] != base_texts[number : number + 1]]
    base = _without_senses_of(base, set(numbers))
    later, docs = _read([texts[number] for number in numbers], odds, base), np.array(numbers, np.int32)
    words, forms = base.words.with_later(later.words, docs), base.forms.with_later(later.forms, docs)

    uses: Counter[str] = Counter()
    for name, length in zip(forms.names, forms.lengths.tolist(), strict=True):
        uses[name.partition(" ")[0]] += length
    positions, counts, related = find_positions(words), count_words(words), related_numbers(entries)
    shards = Shards()
    shards.add(form_items(forms, related))
    shards.add(pair_items(base.pairs.with_later(later.pairs, docs), related, uses))
    shards.add(lookup_items(entries))
    shards.add(set(_synonym_items(base.senses + later.senses)))
    shards.add(misspelling_items(counts, odds))

    files, bounds = shards.cut(positions.packed)
    files |= word_files(counts)
    files["common.txt"] = common_file(counts, uses, odds, len(entries))
    manifest: dict[str, object] = {
        "count": len(entries),
        "bounds": " ".join(bounds),
        "stopWords": " ".join(sorted(SEARCH_STOP_WORDS)),
        "respellings": RESPELLINGS,
        "wordFiles": WORD_FILES,
        "stride": positions.stride,
        "titleSpan": positions.title_span,
        "lowestLogit": LOWEST_LOGIT,
        "logitStep": LOGIT_STEP,
        "fineSteps": FINE_STEPS,
    }
    return SearchIndex(files, manifest)


def _read(texts: Sequence[Sequence[str]], odds: Odds, base: _Segment | None = None) -> _Segment:
    stream = read_texts(texts)
    acronyms = find_acronyms(stream, base.senses, base.usual_senses) if base else find_acronyms(stream)
    compounds, splits = find_compounds(stream, base.splits if base else {})
    implied = spell_out(stream, [*compounds, *acronyms.aliases])
    base_terms = {name.partition(" ")[0] for name in base.words.names} if base else ()
    postings = form_postings(stream, implied), pair_postings(stream, implied, base_terms)
    forms, pairs = ranked_lists(*postings, stream, odds)
    return _Segment(word_lists(stream), forms, pairs, acronyms.senses, acronyms.usual, splits)


def _without_senses_of(base: _Segment, corrected: set[int]) -> _Segment:
    """Words that a correction removed must not live on as the meaning of an acronym."""
    senses, usual = ([s for s in own if not corrected.issuperset(s.docs)] for own in (base.senses, base.usual_senses))
    return replace(base, senses=senses, usual_senses=usual)


def _synonym_items(senses: Sequence[Sense]) -> Iterator[Item]:
    """Lets the engine highlight "LLM" for "large language model", and the reverse."""
    for sense in senses:
        short, long = term_of(as_typed(sense.acronym)), ",".join(sense.terms)
        yield short, f"~{short}={long} "
        yield sense.terms[0], f"~{long}={short} "
