"""The lists that rank papers: one for each form of a word, and one for each pair of adjacent terms."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from paperhall.language.arrays import Numbers
from paperhall.search.lists import Lists
from paperhall.search.packing import pack_rising
from paperhall.search.postings import Postings
from paperhall.search.relevance import PAIR_MODEL, WORD_MODEL, crowding_of, levels, modelled_logits, own_logits
from paperhall.search.shards import Item
from paperhall.search.stream import Lexicon, Stream


@dataclass(frozen=True, slots=True)
class Odds:
    """How often a term, or two joined by a space, reaches titles and keywords."""

    known: Mapping[str, float]
    default: float

    def of_term(self, term: str) -> float:
        return self.known.get(term, self.default)


def form_names(postings: Postings, lexicon: Lexicon) -> list[str]:
    """Each list's term, a space and its ending."""
    terms, forms = list(lexicon.term_numbers), list(lexicon.form_numbers)
    return [f"{terms[term]} {ending}" for term, ending in map(forms.__getitem__, postings.lists()[0].tolist())]


def pair_names(postings: Postings, lexicon: Lexicon) -> list[str]:
    terms = list(lexicon.term_numbers)
    pairs = (divmod(key, len(terms)) for key in postings.lists()[0].tolist())
    return [f"{terms[left]} {terms[right]}" for left, right in pairs]


def ranked_lists(forms: Postings, pairs: Postings, stream: Stream, odds: Odds) -> tuple[Lists, Lists]:
    of_forms, of_pairs = form_names(forms, stream.lexicon), pair_names(pairs, stream.lexicon)
    form_logits = modelled_logits(forms, [odds.of_term(name.partition(" ")[0]) for name in of_forms], WORD_MODEL)
    pair_logits = modelled_logits(pairs, list(map(odds.of_term, of_pairs)), PAIR_MODEL)
    crowding = crowding_of(forms, form_logits, stream.doc_count)
    return (
        Lists(of_forms, forms.lists()[1], forms.doc, own_logits(forms, form_logits, crowding)),
        Lists(of_pairs, pairs.lists()[1], pairs.doc, own_logits(pairs, pair_logits, crowding)),
    )


def form_items(forms: Lists, related: Numbers) -> Iterator[Item]:
    for name, packed in _packed(forms, related, WORD_MODEL):
        term, ending = name.split(" ")
        yield term, f".{ending} {packed}"


def pair_items(pairs: Lists, related: Numbers, uses: Mapping[str, int]) -> Iterator[Item]:
    """A pair is filed under the term with fewer `uses`, so that "model" does not carry its thousands of pairs."""
    for name, packed in _packed(pairs, related, PAIR_MODEL):
        left, right = name.split(" ")
        yield (left, f">{right} {packed}") if uses[left] <= uses[right] else (right, f"<{left} {packed}")


def _packed(lists: Lists, related: Numbers, model: Mapping[str, float]) -> Iterator[tuple[str, str]]:
    return zip(lists.names, pack_rising(lists.docs, lists.lengths, levels(lists, related, model)), strict=True)
