"""Identifiers, in one spelling each: a DOI bare and in lower case, an arXiv id without its version."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import unquote

from paperhall.parsing.links import LONGEST_ADDRESS, without_closing_punctuation, without_tex_escapes

_DOI = re.compile(r"(?<![\d.])10\.\d{4,9}/[^\s\"|]+")
_DOI_ADDRESS = re.compile(r"https?://(?:(?:dx\.|www\.)?doi\.org|[^/]+/doi(?:/(?:abs|full|pdf|epdf))?)/(10\.[^?#]+)")
_ARXIV_ID = r"(\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z-]{2,16}(?:\.[A-Z]{2})?/\d{7})(?:v\d+)?(?!\d)"
_ARXIV_MENTION = re.compile(
    r"(?i:arxiv\.org/(?:abs|pdf|html)/|arxiv(?:\.org)?[:.] ?|huggingface\.co/papers/|^abs/)" + _ARXIV_ID
)
_OPENREVIEW_ADDRESS = re.compile(
    r"https?://(?:www\.)?openreview\.net/(?:forum|pdf|attachment)\?(?:[^#\s]*&)?id=([\w-]+)"
)
PAPER_ID = r"^[a-z][a-z2-7]{7}$"
ARXIV_DOI = "10.48550/arxiv."
PUBMED_ADDRESS = "https://pubmed.ncbi.nlm.nih.gov/{}/"


@dataclass(frozen=True, slots=True)
class Identifier:
    label: str
    example: str
    address_prefix: str
    parse: Callable[[str], str]  # the id in a field that is meant to hold one, or ""
    outline: str  # a looser pattern: in a dump an odd id is noise, but a curator who types one means it

    def typed(self, text: str) -> str:
        """The id that a curator typed, bare or in an address."""
        odd = re.fullmatch(self.outline, text.strip(), re.IGNORECASE)
        is_one_word = not re.search(r"[^:\s]\s+\S", text)
        found = (is_one_word and self.parse(text.strip())) or (odd[1] if odd else "")
        if text and not found:
            raise ValueError(f"It should look like {self.example}")
        return found.lower() if self.parse is parse_doi else found


def parse_doi(text: str) -> str:
    found = _DOI.search(unquote(without_tex_escapes(text)))
    return without_closing_punctuation(found[0].partition("](")[0]).lower() if found else ""


def doi_in_address(url: str) -> str:
    found = _DOI_ADDRESS.match(url)
    return parse_doi(found[1]) if found else ""


def parse_arxiv_id(text: str) -> str:
    """The id in a field that is meant to hold one."""
    found = re.match(_ARXIV_ID, text)
    return _checked_arxiv_id(found[1]) if found else arxiv_id_in(text)


def arxiv_id_in(text: str) -> str:
    """The id in an address, DOI or citation that names arXiv."""
    found = _ARXIV_MENTION.search(text)
    return _checked_arxiv_id(found[1]) if found else ""


def _checked_arxiv_id(text: str) -> str:
    if "/" in text:
        return re.sub(r"\.[A-Z]{2}/", "/", text)
    # Five digits follow the dot from 2015 on. With four, a spreadsheet has dropped a zero.
    return text if len(text) == (10 if text >= "1501" else 9) else ""


def parse_openreview_id(text: str) -> str:
    is_id = re.fullmatch(r"[A-Za-z0-9_-]{6,16}", text) and not text.isdigit()
    return text if is_id else openreview_id_in(text)


def openreview_id_in(text: str) -> str:
    found = _OPENREVIEW_ADDRESS.search(text[:LONGEST_ADDRESS])
    return found[1] if found and not is_made_up_forum(found[0]) else ""


def is_made_up_forum(url: str) -> bool:
    """Conference sites give a paper's second event an address that leads nowhere."""
    return bool(re.search(r"openreview\.net/\w+\?id=\d{4}-[A-Za-z]+-[\w-]{8}", url))


# By the name of the field.
IDENTIFIERS = {
    "doi": Identifier("DOI", "10.1000/xyz", "https://doi.org/", parse_doi, r"(?:\S*doi\.org/|doi:)?(10\.\d+/\S+)"),
    "arxiv_id": Identifier(
        "arXiv id", "2401.01234", "https://arxiv.org/abs/", parse_arxiv_id,
        r"(?:\S*/abs/|arxiv:)?(\d{4}\.\d{4,5}|[a-z.-]+/\d{7})(?:v\d+)?",
    ),
    "openreview_id": Identifier(
        "OpenReview id", "aB3dE5fG7h", "https://openreview.net/forum?id=", parse_openreview_id, r"(?:\S*\?id=)?([\w-]+)"
    ),
}  # fmt: skip
