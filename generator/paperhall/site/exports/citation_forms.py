"""A paper as a BibTeX entry, and as the tags that Zotero and Google Scholar read."""

import re
from functools import lru_cache
from urllib.parse import quote

from paperhall.model import Entry, Name, Paper
from paperhall.model.fields import PublicationType
from paperhall.parsing.tracks import side_track
from paperhall.parsing.venues import UNPUBLISHED, is_preprint_server, known_venue
from paperhall.site.exports.citation_keys import id_key
from paperhall.site.pages.outside_links import pdf_of
from paperhall.text import escape_tex
from paperhall.text.portable_tex import portable_name, portable_text, stand_ins_for

DERIVED_MARK = "[derived title]"
_MOST_TAGGED_AUTHORS = 50
# BibTeX's entry type, its field for the venue, and the venue's tag.
_FORMS: dict[PublicationType, tuple[str, str, str]] = {
    "article-journal": ("article", "journal", "journal_title"),
    "paper-conference": ("inproceedings", "booktitle", "conference_title"),
    "chapter": ("incollection", "booktitle", "inbook_title"),
    "book": ("book", "series", "series_title"),
    "thesis": ("phdthesis", "school", "dissertation_institution"),
    "report": ("techreport", "institution", "technical_report_institution"),
    "preprint": ("misc", "howpublished", ""),
    "": ("misc", "howpublished", ""),
}
_WORD_AND = re.compile(r"\sand\s", re.IGNORECASE)
_TWO_WORDS = re.compile(r"[A-Z][a-z]+ [A-Z][a-z]+")
_JOURNAL = re.compile(
    r"(?i:\b(?:journal|transactions|letters|annals|lancet)\b)|\b(?:J|Trans)\b|学报|杂志"
    r"|^(?:J[A-Z]{2,4}|TMLR|TACL|BM[CJ]|PNAS|PL[Oo]S|NEJM|(?:IEEE )?TPAMI|IJCV|Nature|PeerJ|eLife|IEEE Access)\b"
    r"|^(?:Science|Cell)$"
)
_CONFERENCE = re.compile(r"(?i:\b(?:conference|workshop|symposium|meeting)\b)|^(?:[A-Z][a-z]*){3,}(?: \d+)?$")
_NOT_PLAIN = re.compile(r"[^\w ,./:?=-]")  # in an attribute, in Markdown
_PAGE_RANGE = re.compile(r"(\w+) ?[-–]+ ?(\w+)")


def type_of(paper: Paper) -> PublicationType:
    """As the dump says, or else as the venue's name or an issue's number shows. Empty where nothing does."""
    if paper.status in UNPUBLISHED or is_preprint_server(paper.venue):
        return "preprint"
    return paper.type or _type_by_name(paper.venue, bool(paper.issue))


@lru_cache(maxsize=4096)
def _type_by_name(venue: str, has_issue: bool) -> PublicationType:
    if _JOURNAL.search(venue):
        return "article-journal"
    if known_venue(venue) or (_CONFERENCE.search(venue) and (" " in venue or not has_issue)):
        return "paper-conference"
    return "article-journal" if venue and has_issue else ""


def bibtex_entry(entry: Entry, key: str, site_url: str, with_abstract: bool) -> str:
    """Without a final line break. A line of @preamble comes first where pdfLaTeX would lack a command."""
    paper, headline = entry.paper, entry.headline
    title = f"{_printed(headline.title)} {DERIVED_MARK}" if headline.is_derived else paper.title.to_tex(is_printed=True)
    kind, venue_field, _ = _FORMS[type_of(paper)]
    notes = [
        "Title derived from the abstract, not the authors' own" if headline.is_derived else "",
        paper.status.capitalize(),
    ]
    fields = {
        "title": f"{{{title}}}",  # the inner braces keep styles from lower-casing names such as BERT
        "author": " and ".join(map(_bibtex_name, paper.authors)),
        "editor": " and ".join(map(_bibtex_name, paper.editors)),
        venue_field: _printed(_venue_or_submission(paper)),
        "publisher": _printed(paper.publisher if kind != "techreport" else ""),
        "type": "Thesis" if kind == "phdthesis" else "",  # the degree is not known
        "volume": _printed(paper.volume),
        "number": _printed(paper.issue),
        "pages": _printed("--".join(_first_and_last(paper.pages))),
        "year": str(paper.year or ""),
    }
    stand_ins = stand_ins_for(" ".join(fields.values()))
    fields |= {
        "doi": _verbatim(paper.doi),
        "eprint": _verbatim(paper.arxiv_id),
        "archiveprefix": "arXiv" if paper.arxiv_id else "",
        "url": _verbatim(best_address(paper, site_url)),
        "note": ". ".join(filter(None, notes)),
        "ids": id_key(paper) if key != id_key(paper) else "",  # Biber takes it as a second key
    }
    if with_abstract:
        fields |= {"keywords": escape_tex(", ".join(paper.keywords)), "abstract": paper.abstract.to_tex()}
    body = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return (f"@preamble{{{{{stand_ins}}}}}\n" if stand_ins else "") + f"@{kind}{{{key},\n{body}}}"


def citation_tags(paper: Paper, site_url: str) -> list[tuple[str, str]]:
    """Highwire Press tags, without their prefix. The tag for the venue tells Zotero the kind of item."""
    venue_tag, pdf = _FORMS[type_of(paper)][2], pdf_of(paper)
    pdf = pdf and (pdf if "://" in pdf else site_url + pdf)
    tags = [
        ("title", paper.title.plain),
        *(("author", _tagged_name(name)) for name in paper.authors[:_MOST_TAGGED_AUTHORS]),
        ("publication_date", str(paper.year or "")),
        (venue_tag, venue_tag and _cited_venue(paper)),
        ("publisher", paper.publisher),
        *(("editor", _tagged_name(name)) for name in paper.editors[:_MOST_TAGGED_AUTHORS]),
        ("volume", paper.volume),
        ("issue", paper.issue),
        *zip(("firstpage", "lastpage"), _first_and_last(paper.pages), strict=False),
        ("doi", paper.doi),
        ("arxiv_id", paper.arxiv_id),
        # Scholar takes this for the site's own copy of the paper.
        ("pdf_url", pdf if site_url and pdf.startswith(site_url) else ""),
        ("abstract", paper.abstract.plain),
    ]
    return [(name, value) for name, value in tags if value]


def row_citation(paper: Paper) -> str:
    """What export/zotero.js needs of a static row beside its title. Whole COinS would take three times the bytes."""
    details = (_venue_or_submission(paper), str(paper.year or ""), paper.volume, paper.issue)
    where = ("-".join(_first_and_last(paper.pages)), paper.doi, paper.arxiv_id, best_address(paper, ""))
    values = (_FORMS[type_of(paper)][0], *details, *where, *map(_tagged_name, paper.authors[:_MOST_TAGGED_AUTHORS]))
    return ";".join(_NOT_PLAIN.sub(lambda sign: quote(sign[0]), value) for value in values)


def _cited_venue(paper: Paper) -> str:
    """A blog post or a paper of the Findings must not pass for one of the main conference."""
    if issuer := {"thesis": paper.school, "report": paper.publisher}.get(type_of(paper)):
        return issuer
    venue, track = paper.venue_full or paper.venue, side_track(paper.venue_track)
    return f"{venue} ({track})" if venue and track.casefold() not in venue.casefold() else venue


def _venue_or_submission(paper: Paper) -> str:
    venue = _cited_venue(paper)
    return f"Submitted to {venue}" if paper.status in UNPUBLISHED and venue else venue


def best_address(paper: Paper, site_url: str) -> str:
    own_page = site_url + paper.url if site_url else ""
    return next((link.url for link in paper.links if link.kind == "paper"), own_page)


def _first_and_last(pages: str) -> tuple[str, ...]:
    found = _PAGE_RANGE.fullmatch(pages)
    return found.groups() if found else (pages,)


def _printed(text: str) -> str:
    return text and portable_text(escape_tex(text))


def _is_plain(name: Name) -> bool:
    """Two ordinary words, as most are. It is quick to tell."""
    return bool(_TWO_WORDS.fullmatch(name)) and not name.parts.family


def _is_turned(name: Name) -> bool:
    """Whether "Given Family" would be split elsewhere than the name is."""
    if _is_plain(name):
        return False
    is_ambiguous = " " in name.family or name.suffix or any(word[0].islower() for word in name.given.split())
    return bool(is_ambiguous and name.given and name.startswith(name.given))


def _tagged_name(name: Name) -> str:
    return ", ".join(filter(None, (name.family, name.given, name.suffix))) if _is_turned(name) else name


def _bibtex_name(name: Name) -> str:
    """Braces keep a body, or a part with a comma or an "and", whole."""
    if _is_plain(name) and not name.is_body:
        return name
    parts = filter(None, (name.family, name.suffix, name.given)) if _is_turned(name) else [name]
    is_whole = name.is_body or (" " in name.family and not name.given)
    escaped = (portable_name(escape_tex(part)) for part in parts)
    return ", ".join(f"{{{own}}}" if is_whole or "," in own or _WORD_AND.search(f" {own} ") else own for own in escaped)


def _verbatim(value: str) -> str:
    """Addresses and identifiers are not TeX-escaped, so whatever could end the field is percent-encoded."""
    return value and re.sub(r"[{}\\]|[^!-~]", lambda match: quote(match[0]), value)
