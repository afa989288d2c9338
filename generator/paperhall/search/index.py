"""Entries to index files: the order of the steps."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from paperhall.language.stop_words import SEARCH_STOP_WORDS
from paperhall.model import Entry, SearchIndex, Topic
from paperhall.search.acronym_senses import Sense, find_acronyms
from paperhall.search.aliases import spell_out
from paperhall.search.compounds import find_compounds
from paperhall.search.lookups import lookup_items
from paperhall.search.positions import find_positions
from paperhall.search.postings import form_postings, pair_postings
from paperhall.search.rankings import Odds, form_items, pair_items
from paperhall.search.relevance import FINE_STEPS, LOGIT_STEP, LOWEST_LOGIT, related_numbers
from paperhall.search.shards import Item, Shards
from paperhall.search.spellings import RESPELLINGS
from paperhall.search.stream import read_entries
from paperhall.search.terms import as_typed, term_of
from paperhall.search.whole_words import WORD_FILES, common_file, count_words, misspelling_items, word_files


def build_index(
    entries: Sequence[Entry], topics: Sequence[Topic], term_odds: Mapping[str, float], default_odds: float
) -> SearchIndex:
    """A document's number is its position in `entries`."""
    stream = read_entries(entries, topics)
    positions = find_positions(stream)
    acronyms = find_acronyms(stream)
    implied = spell_out(stream, [*find_compounds(stream), *acronyms.aliases])
    lexicon, odds, related = stream.lexicon, Odds(term_odds, default_odds), related_numbers(entries)

    shards = Shards()
    forms = form_postings(stream, implied)
    shards.add(form_items(forms, lexicon, odds, related))
    uses = np.bincount(lexicon.terms_of_forms()[forms.key], minlength=len(lexicon.term_numbers))
    del forms
    shards.add(pair_items(pair_postings(stream, implied), lexicon, odds, related, uses))
    shards.add(lookup_items(entries))
    shards.add(set(_synonym_items(acronyms.senses)))
    counts = count_words(stream)
    shards.add(misspelling_items(stream, counts, odds))

    files, bounds = shards.cut(positions.packed)
    files |= word_files(counts)
    files["common.txt"] = common_file(
        counts, dict(zip(lexicon.term_numbers, uses.tolist(), strict=True)), odds, len(entries)
    )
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


def _synonym_items(senses: Sequence[Sense]) -> Iterator[Item]:
    """Lets the engine highlight "LLM" for "large language model", and the reverse."""
    for sense in senses:
        short, long = term_of(as_typed(sense.acronym)), ",".join(sense.terms)
        yield short, f"~{short}={long}", ""
        yield sense.terms[0], f"~{long}={short}", ""
