"""Text that many different papers carry, and that therefore identifies none. Part of the ledger's normaliser."""

import re
from collections.abc import Iterator
from functools import cache

from paperhall.catalogue.ledger.fingerprints import normalise
from paperhall.catalogue.ledger.sketches import SHORTEST_TERM

# Looking for these first spares most abstracts the pattern below.
_NOTICE_HINTS = ("©", "copyright", "(c) ", "rights reserved", "licen", "access article", "this work was")
_NOTICE = re.compile(
    r"©|(?:copyright|\(c\)) (?:\(c\) )?(?:19|20)\d\d|rights reserved|protected by copyright|open.access article"
    r"|(?:distributed|published|licensed) under.{0,80}licen[cs]e|this work was (?:\w+ ){0,2}(?:supported|funded)",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[.!?。])\s+|(?=©)")

_LONGEST_PLACEHOLDER = 200  # bytes
_FEWEST_WORDS = 4
_PLACEHOLDER = re.compile(
    r"\b(?:no|without|missing)(?: +\w+){0,3} +(?:abstract|summary)\b"
    r"|\bnot +(?:have|contain|include) +an +abstract\b"
    r"|\b(?:abstract|summary)(?: +\w+){0,4} +(?:not|unavailable|missing|withheld|embargoed)\b"
    r"|\b(?:been|was|is) +(?:withdrawn|retracted)\b|\bpas +de +resume\b|\bresume +non +disponible\b|摘要"
)

_FEWEST_OWN_TERMS = 8
_CHANCE_TERMS = 0.15  # the share of one text's terms that a text on another subject may have too

_SECTION_TITLE = re.compile(
    r"(?:(?:guest|editor|editors|s|general|program|programme|chair|chairs|invited|author|authors|subject|book) )*"
    r"(?:preface|foreword|editorial(?: board| note| introduction)?|introduction|conclusions?|front ?matter|back ?matter"
    r"|(?:table of )?contents|index|title page|(?:front |back )?cover|copyright(?: page| notice)?|acknowledge?ments?"
    r"|errat(?:um|a)|corrections?|corrigendum|retraction|(?:in )?reply|response|comment(?:ary)?|discussion|reviews?"
    r"|letters?(?: to the editors?)?|(?:message|welcome|letter|note) from the [\w ]+|in this issue|issue information"
    r"|keynote(?: talk| address)?|talk|(?:organizing |organising )?committees?|(?:list of )?reviewers|abstracts?|news"
    r"|obituary|announcements?|call for papers|untitled|no title(?: available)?|not available|unknown|n a|none|tb[ad]"
    r"|avant propos|前言|序言|目录)"
)


@cache
def identifying_abstract(abstract: str) -> bytes:
    """The normalised abstract without publishers' notices; empty for one such as "No abstract available"."""
    lower = abstract.lower()
    if any(hint in lower for hint in _NOTICE_HINTS):
        abstract = " ".join(sentence for sentence in _SENTENCE_END.split(abstract) if not _NOTICE.search(sentence))
    text = normalise(abstract)
    if len(text) <= _LONGEST_PLACEHOLDER and (len(text.split()) < _FEWEST_WORDS or _PLACEHOLDER.search(text.decode())):
        return b""
    return text.removeprefix(b"abstract ")


def share_only_a_passage(one: str, other: str) -> bool:
    """Whether two abstracts are about different things, apart from the words that they have in common verbatim."""
    texts = identifying_abstract(one).split(), identifying_abstract(other).split()
    for ours, theirs in texts, texts[::-1]:
        their_phrases = set(_phrases(theirs))
        copied = {
            start + step for start, phrase in enumerate(_phrases(ours)) if phrase in their_phrases for step in range(3)
        }
        own_terms = {
            word for position, word in enumerate(ours) if position not in copied and len(word) >= SHORTEST_TERM
        }
        if len(own_terms) < _FEWEST_OWN_TERMS or len(own_terms.intersection(theirs)) >= _CHANCE_TERMS * len(own_terms):
            return False
    return True


def _phrases(words: list[bytes]) -> Iterator[tuple[bytes, bytes, bytes]]:
    return zip(words, words[1:], words[2:], strict=False)


def is_section_title(normalised: bytes) -> bool:
    """Whether a title such as "Preface" names a part of a volume rather than a paper."""
    return bool(_SECTION_TITLE.fullmatch(" ".join(normalised.decode().split())))
