"""One page for each paper. Nothing in its value may change when an unrelated paper arrives."""

from collections import namedtuple
from collections.abc import Iterable
from dataclasses import fields
from functools import lru_cache
from operator import attrgetter
from urllib.parse import quote_plus, urlsplit

from paperhall.model import Entry, Headline, Mention, Paper, Related, Tag
from paperhall.parsing.identifiers import IDENTIFIERS
from paperhall.site.exports.citation_forms import citation_tags
from paperhall.site.inputs import SiteInputs
from paperhall.site.pages.event_wording import events_of_paper, zone_note
from paperhall.site.pages.outside_links import correction_address, pdf_of
from paperhall.site.pages.page import Anchor, Page
from paperhall.site.pages.paper_details import PaperDetail, filter_address, search_address, site_address
from paperhall.site.pages.rows import Row
from paperhall.site.pages.two_languages import LanguageMarks
from paperhall.site.pages.wording import edition_of, labelled_title, presentation_of, shortened
from paperhall.site.strings import Strings

# Not its sources: its line in a dump moves when other papers are put before it.
_SHOWN_FIELDS = ["url", *(own.name for own in fields(Paper) if own.name != "sources")]
_PaperValue = namedtuple("_PaperValue", _SHOWN_FIELDS)  # type: ignore[misc]
_shown_fields = attrgetter(*_SHOWN_FIELDS)


def paper_page(inputs: SiteInputs, entry: Entry) -> Page:
    paper, headline, t, config = entry.paper, entry.headline, inputs.strings, inputs.config
    marks, details = LanguageMarks(paper, t.language), inputs.details.of(paper)
    tags = [_tag(inputs, tag) for tag in entry.tags]
    own_links = [_anchor(detail.label, detail.href) for detail in details if detail.look == "link"]
    front_matter = {
        "title": labelled_title(entry, t),
        "description": shortened(headline.summary or paper.tldr.plain, 160),
        "tags": [tag.text for tag in tags],
        "kind": "paper",
        "citation": [] if headline.is_derived else citation_tags(paper, config.url),
    }
    value = {
        "paper": _PaperValue._make(_shown_fields(paper)),
        "headline": headline,
        "title": marks.both(headline.title if headline.is_derived else paper.title, paper.title_zh),
        "edition": " · ".join(filter(None, (edition_of(paper), presentation_of(paper, t)))),
        "authors": inputs.people.links(paper),
        "affiliations": [Anchor(name, filter_address("affiliation", name)) for name in paper.affiliations],
        "badges": [detail for detail in details if detail.look in ("award", "badge")],
        "images": [detail for detail in details if detail.look == "image"],
        "facts": _facts(details),
        "events": events_of_paper(paper, inputs.timetable, t),
        "zone": paper.events and zone_note(paper.events, config.settings.programme.timezone, t),
        "tldr": marks.both(paper.tldr, paper.tldr_zh),
        "abstract_language": marks.language(paper.abstract.plain) if paper.abstract else None,
        "names": {mention.name: search_address("name", mention.name) for mention in entry.mentions},
        "links": _links(paper, t) + own_links,
        "search_words": "" if _has_source(paper) else _search_words(headline),
        "bibtex": inputs.bibtex_by_id[paper.id],
        "correction": correction_address(entry, config.repo_url, t),
        "tags": tags,
        "is_curated": all(tag.source == "curator" for tag in entry.tags),
        "origins": [_origin(inputs, own) for own in entry.mentions if own.introduced_by not in ("", paper.id)],
        "related": [inputs.rows[other.id].briefly(_reason(inputs, other)) for other in entry.related],
    }
    return Page(paper.url, "paper.md", front_matter, value)


def _tag(inputs: SiteInputs, tag: Tag) -> Anchor:
    evidence = ", ".join(tag.evidence)
    note = evidence if tag.source == "text" else inputs.strings(f"from_{tag.source}", words=evidence)
    return inputs.link_to_topic(tag.topic, note)


def _reason(inputs: SiteInputs, related: Related) -> str:
    """After the paper's venue and year, unless every paper has the same."""
    reason = ", ".join(related.shared_phrases)
    if related.shared_topic:
        reason = inputs.strings("same_topic", name=inputs.link_to_topic(related.shared_topic).text)
    edition = edition_of(inputs.entry_by_id[related.id].paper) if len(inputs.editions) > 1 else ""
    return f"{edition} · {reason}" if edition and reason else edition or reason


def _origin(inputs: SiteInputs, mention: Mention) -> Row:
    title = inputs.entry_by_id[mention.introduced_by].headline.title
    title = title if mention.name in title else f"{mention.name} · {title}"
    return inputs.rows[mention.introduced_by].briefly()._replace(title=title)


def _links(paper: Paper, t: Strings) -> list[Anchor]:
    urls = {site_address(link.url) if link.is_local else link.url: link.kind for link in paper.links}
    known = " ".join(urls).lower()
    for name, rule in reversed(IDENTIFIERS.items()):
        if (identifier := getattr(paper, name)) and identifier.lower() not in known:
            urls[rule.address_prefix + quote_plus(identifier, safe="/")] = "paper"
    if "pdf" not in urls.values() and (pdf := pdf_of(paper)):
        urls[pdf] = "pdf"
    paper_first = sorted(urls.items(), key=lambda link: link[1] not in ("paper", "pdf"))
    return [_anchor(t(f"link_{kind}"), url) for url, kind in paper_first]


def _facts(details: Iterable[PaperDetail]) -> dict[str, list[PaperDetail]]:
    facts: dict[str, list[PaperDetail]] = {}
    for detail in details:
        if detail.look in ("filter", "text", "number"):
            facts.setdefault(detail.label, []).append(detail)
    return facts


def _anchor(text: str, address: str) -> Anchor:
    """With the host that it leads to."""
    return Anchor(text, address, _host_of("/".join(address.split("/", 3)[:3])))


@lru_cache(maxsize=4096)
def _host_of(address: str) -> str:
    try:
        return (urlsplit(address).hostname or "").removeprefix("www.")
    except ValueError:
        return ""


def _has_source(paper: Paper) -> bool:
    has_identifier = any(getattr(paper, name) for name in IDENTIFIERS)
    return has_identifier or any(link.kind in ("paper", "pdf") for link in paper.links)


def _search_words(headline: Headline) -> str:
    """A derived title is in no index, so a phrase of the abstract is searched instead."""
    return f'"{headline.quotation}"' if headline.is_derived else headline.title.replace(":", "")[:200]
