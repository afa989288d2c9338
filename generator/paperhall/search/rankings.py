"""The lists that rank papers: one for each form of a word, and one for each pair of adjacent terms."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from paperhall.language.arrays import Numbers
from paperhall.search.packing import pack_rising
from paperhall.search.postings import Postings
from paperhall.search.relevance import PAIR_MODEL, WORD_MODEL, levels
from paperhall.search.shards import Item
from paperhall.search.stream import Lexicon


@dataclass(frozen=True, slots=True)
class Odds:
    """How often a term, or two joined by a space, reaches titles and keywords."""

    known: Mapping[str, float]
    default: float

    def of_term(self, term: str) -> float:
        return self.known.get(term, self.default)

    def of_forms(self, postings: Postings, lexicon: Lexicon) -> list[float]:
        terms = list(lexicon.term_numbers)
        return [self.of_term(terms[term]) for term in lexicon.terms_of_forms()[postings.lists()[0]].tolist()]

    def of_pairs(self, postings: Postings, lexicon: Lexicon) -> list[float]:
        terms = list(lexicon.term_numbers)
        pairs = (divmod(key, len(terms)) for key in postings.lists()[0].tolist())
        return [self.of_term(f"{terms[left]} {terms[right]}") for left, right in pairs]


def form_items(postings: Postings, lexicon: Lexicon, odds: Odds, related: Numbers) -> Iterator[Item]:
    terms, forms = list(lexicon.term_numbers), list(lexicon.form_numbers)
    keys, lengths = postings.lists()
    weights = levels(postings, odds.of_forms(postings, lexicon), related, WORD_MODEL)
    for key, packed in zip(keys.tolist(), pack_rising(postings.doc, lengths, weights), strict=True):
        term, ending = forms[key]
        yield terms[term], f".{ending}", packed


def pair_items(postings: Postings, lexicon: Lexicon, odds: Odds, related: Numbers, uses: Numbers) -> Iterator[Item]:
    """A pair is filed under the term with fewer `uses`, so that "model" does not carry its thousands of pairs."""
    terms = list(lexicon.term_numbers)
    keys, lengths = postings.lists()
    weights = levels(postings, odds.of_pairs(postings, lexicon), related, PAIR_MODEL)
    lefts, rights = np.divmod(keys, max(len(terms), 1))
    columns = lefts.tolist(), rights.tolist(), (uses[lefts] <= uses[rights]).tolist()
    for left, right, under_left, packed in zip(*columns, pack_rising(postings.doc, lengths, weights), strict=True):
        yield (terms[left], f">{terms[right]}", packed) if under_left else (terms[right], f"<{terms[left]}", packed)
