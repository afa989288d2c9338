"""Lists that are looked up whole, not ranked: titles, authors, names and editions."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import numpy as np

from paperhall.model import Entry
from paperhall.search.packing import pack_rising
from paperhall.search.shards import Item
from paperhall.search.terms import is_stop, term_of, terms_of, words_of

_SUFFIXES = ("jr", "sr", "ii", "iii", "iv")


def lookup_items(entries: Sequence[Entry]) -> Iterator[Item]:
    lists: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    name_key, author_keys, edition_keys = cache(_name_key), cache(_author_keys), cache(_edition_keys)
    for doc, entry in enumerate(entries):
        keys = {*_title_keys(entry.headline.title), *(name_key(mention.name) for mention in entry.mentions)}
        keys.update(_title_keys(entry.paper.title_zh.plain) if entry.paper.title_zh else ())
        keys.update(edition_keys(entry.paper.venue, entry.paper.year, entry.paper.decision))
        for author in entry.paper.authors:
            keys.update(author_keys(author))
        for key in keys:
            lists[key].append(doc)
    docs = np.array([doc for own in lists.values() for doc in own], np.int32)
    packed = pack_rising(docs, np.array(list(map(len, lists.values())), np.int64))
    yield from ((head, f"{label} {text}") for (head, label), text in zip(lists, packed, strict=True))
    yield from _name_signs(dict.fromkeys(author for entry in entries for author in entry.paper.authors))


def _title_keys(title: str) -> Iterator[tuple[str, str]]:
    """A checksum of the title, under its first term, which a query for that title fetches anyway."""
    terms = terms_of(title)
    if terms:
        yield _head(terms), f"={zlib.adler32(' '.join(terms).encode()):x}"


def _author_keys(author: str) -> list[tuple[str, str]]:
    words = words_of(author)
    return [(f"author:{word}", " ".join(words)) for word in words]


def _name_signs(authors: Iterable[str]) -> Iterator[Item]:
    """Under a family name, how its given names begin: a query learns from this alone that it may name somebody."""
    signs = defaultdict(set)
    for words in map(words_of, authors):
        if len(words) > 1:
            given, family = words[0], words[-2 if words[2:] and words[-1] in _SUFFIXES else -1]
            signs[term_of(family)].add(given[:2])
            if is_stop(term_of(family)):  # the line of a stop word, such as He, is seldom fetched
                for head in (given, given[0]):
                    signs[term_of(head)].add(family[:2])
    return ((head, "@ " + "".join(f",{start}" for start in sorted(own))) for head, own in signs.items())


def _edition_keys(venue: str, year: int | None, decision: str) -> list[tuple[str, str]]:
    """The ways to type what a byline prints. A venue stands alone only if it is no ordinary word, as CoRL is not."""
    is_acronym = venue.isalnum() and venue[1:] != venue[1:].lower()
    editions = [f"{venue} {year}", f"{venue}{year}", f"{year} {venue}"] if venue and year else []
    editions += [venue] if is_acronym else []
    return [_edition_key(typed) for edition in editions for typed in (edition, f"{edition} {decision}")]


def _edition_key(edition: str) -> tuple[str, str]:
    terms = terms_of(edition)
    return _head(terms), f"#{','.join(terms)}"


def _head(terms: Sequence[str]) -> str:
    return next((term for term in terms if not is_stop(term)), terms[0])


def _name_key(name: str) -> tuple[str, str]:
    return "name:" + "".join(words_of(name)), " ".join(name.replace('"', " ").split())
