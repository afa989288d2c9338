"""Makes a Record of a raw record. Only fields in the table of names get through, so reviews and profiles never do."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from paperhall.model import Link, Record
from paperhall.model.fields import FIELDS, NO, TRANSLATIONS, YES, split_list
from paperhall.model.links import LinkKind
from paperhall.model.papers import TitleMark
from paperhall.model.title_copies import unsealed
from paperhall.parsing import identifiers
from paperhall.parsing.languages import is_chinese
from paperhall.parsing.links import FILE_KINDS, LINK_FIELDS, LINK_NAMES, file_path, find_links
from paperhall.parsing.name_notes import NAME_MARKUP
from paperhall.parsing.venues import Venue, parse_venue, year_of_date
from paperhall.problems import Origin
from paperhall.readers.accounting import ColumnAccount
from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.fields.affiliations import affiliations_of, give_to_authors
from paperhall.readers.fields.decisions import DecisionColumns, decision_of
from paperhall.readers.fields.event_columns import EventColumns
from paperhall.readers.fields.markup import from_html, shows_html
from paperhall.readers.fields.own_columns import OwnColumns
from paperhall.readers.fields.people import authors_of
from paperhall.readers.fields.private_text import has_email
from paperhall.readers.fields.publication_details import citation_details, cited_venue, imprint_of
from paperhall.readers.fields.value_cleaning import clean, is_placeholder
from paperhall.readers.fields.values import FieldTooLongError, FieldValues, keywords_in, texts_of, unpack_literal
from paperhall.readers.limits import MAX_FIELD_CHARACTERS
from paperhall.text.cleaning import single_spaced

EMAIL_REMOVED = "(e-mail address removed)"

_ADDRESS_FIELDS: dict[str, LinkKind] = {"openreview_id": "paper", "paper_link": "paper", "arxiv_id": "paper"}
_ADDRESS_FIELDS |= LINK_FIELDS
# Field names that show where a record comes from.
_FROM_OPENREVIEW = frozenset({"invitation", "invitations", "venueid", "paperhash"})
_FROM_PUBLISHERS = frozenset({
    "containertitle", "abstractnote", "abstractinvertedindex", "publicationyear", "issn", "issued", "sourcetitle",
    "pmid",
})  # fmt: skip
_FROM_ARXIV = frozenset({"categories", "primarycategory", "upvotes", "versions"})
_FROM_REVIEWERS = frozenset({"review", "soundness", "strengths", "weaknesses", "metareview", "reviewer"})
_OF_EXPORTED_SHEETS = (*TRANSLATIONS.values(), "title_is_derived", "derived_title")
_PAPER_ID = re.compile(identifiers.PAPER_ID)
_RETRACTED_TITLE = re.compile(r"(?i)^(?:retracted(?: article| chapter)?:|\[retracted\])|\(retracted article\. see ")


def build_records(raw_records: Iterable[RawRecord], dump: Dump) -> list[tuple[Record, RawRecord]]:
    records: list[Record] = []
    sources: list[RawRecord] = []
    decisions = DecisionColumns()
    reply_lines = []
    own = OwnColumns(dump)
    account = ColumnAccount(dump, own.taken)
    unread_names: set[str] = set()
    stated = parse_venue(dump.settings.venue)
    stated = stated._replace(year=dump.settings.year or stated.year)
    raws = list(raw_records)
    programme = EventColumns(raws, dump, own.taken)
    for position, raw in enumerate(raws):
        if bare := _bare_record(raw, stated, dump):
            records.append(bare)
            sources.append(raw)
            continue
        try:
            values = FieldValues(raw.fields, dump.settings.columns)
            if _is_reply(values):
                reply_lines.append(raw.line)
            elif record := _build(raw, values, stated, own, dump):
                if not record.title or not record.abstract:
                    _point_out_unread_text(record, values, unread_names, dump)
                if events := programme.events_of(position, raw.line, record.year):
                    record = replace(record, events=events)
                account.enter(values, record)
                decisions.enter(len(records), values)
                records.append(record)
                sources.append(raw)
            else:
                dump.skip(raw.line, "This record has neither a title nor an abstract.", "Give it one, or delete it.")
        except FieldTooLongError as error:
            message = f"This record's {error} is over the limit of {MAX_FIELD_CHARACTERS:,} characters."
            dump.skip(raw.line, message, "Shorten it, or separate the papers that it holds.")
    if reply_lines:
        message = (
            f"Reviews, comments and decisions are not papers: {len(reply_lines)} left out, the first of them here."
        )
        dump.warn(reply_lines[0], message, "Export only the submissions.")
    give_to_authors(records, sources, dump.settings.columns)
    own.report()
    programme.report()
    if notice := account.notice(also_read=decisions.settle(records)):
        dump.warnings.append(notice)
    dump.warnings.extend(account.offers(raws))
    return list(zip(records, sources, strict=True))


def _bare_record(raw: RawRecord, stated: Venue, dump: Dump) -> Record | None:
    """A short cut for the commonest record: an abstract and nothing else."""
    text = raw.fields.get("abstract")
    if len(raw.fields) > 1 or raw.has_html or not isinstance(text, str) or len(text) > MAX_FIELD_CHARACTERS:
        return None
    if not text[:1].isalnum() or shows_html(text) or (raw.heading and dump.settings.own_fields):
        return None
    venue = _venue_fields(stated.filled_from(raw.context))
    return Record(Origin(dump.name, raw.line), abstract=clean(text, EMAIL_REMOVED), **venue)


def _venue_fields(venue: Venue) -> dict[str, Any]:
    return {"venue": venue.name, "year": venue.year, "decision": venue.decision, "status": venue.status}


def _point_out_unread_text(record: Record, values: FieldValues, reported: set[str], dump: Dump) -> None:
    """Warn, once a name, where the missing title or abstract seems to stand under a name that is not known."""
    field = "abstract" if record.title else "title"
    if values.has(field):
        return
    for name, value, meanings in values.entries:
        if name in reported or not isinstance(value, str) or meanings:
            continue
        is_long_prose = field == "abstract" and len(value) > 400 and value.count(". ") > value.count(";")
        if value and (field in name.lower() or is_long_prose):
            reported.add(name)
            example = dump.setting(f'columns: {{{field}: "{name}"}}')
            message = f"This record has no {field}, and '{name}' was not read."
            dump.warn(record.origin.line, message, f"If that is the {field}, set {example}.")


def _is_reply(values: FieldValues) -> bool:
    is_review = values.names & _FROM_REVIEWERS and not values.has("abstract") and not values.has("title")
    return bool(is_review or values.texts("reply_to"))


def _build(raw: RawRecord, values: FieldValues, stated: Venue, own: OwnColumns, dump: Dump) -> Record | None:
    has_html = raw.has_html or bool(values.names & _FROM_PUBLISHERS)
    title, abstract = single_spaced(_prose(values, "title", has_html)), _prose(values, "abstract", has_html)
    paper_id, mark = _paper_id(values), _title_mark(values, title, raw, dump)
    if (mark is None and (abstract or paper_id)) or (abstract and is_placeholder(title)):
        title = ""
    if title and is_placeholder(abstract):
        abstract = ""
    chinese = {name: _translation(values, name, has_html) for name in TRANSLATIONS}
    if not title and (not abstract or is_chinese(abstract)):  # a paper in Chinese alone is no translation
        title, abstract = single_spaced(chinese["title"]), abstract or chinese["abstract"]
    if not title and not abstract and not (paper_id and any(map(values.has, _OF_EXPORTED_SHEETS))):
        return None
    if title and values.has("subtitle"):
        title = _with_subtitle(title, single_spaced(_prose(values, "subtitle", has_html)))
    found = _venue_fields(_venue(values, stated, raw.context))
    if _is_retracted(values, title):
        found["status"] = "retracted"
    found |= {"title": title, "abstract": abstract, "authors": authors_of(values)}
    found |= _identifiers_and_links(values) | citation_details(values, found["venue"])
    found |= imprint_of(values, found["type"]) | {"affiliations": affiliations_of(values, found["authors"])}
    found |= {"keywords": values.best_list("keywords", keywords_in), "awards": _awards(values)}
    found["fields"] = own.values_of(raw)
    found["events"] = ()  # they depend on the year, and on the other rows
    found["tldr"] = _plain_field(values, "tldr", has_html)
    chinese["title"] = single_spaced(chinese["title"])
    found |= {TRANSLATIONS[name]: "" if text == found[name] else text for name, text in chinese.items()}
    found |= {field: _plain_field(values, field, has_html) for field in FIELDS if field not in found}
    found["title_mark"] = mark if paper_id and title and mark else ""
    return Record(Origin(dump.name, raw.line), **found, paper_id=paper_id)


def _paper_id(values: FieldValues) -> str:
    """An export's first column holds it, also once a translator has renamed that column."""
    cells = (*values.raw("id"), *(value for _, value, _ in values.entries[:1]))
    return next((cell.lower() for cell in cells if isinstance(cell, str) and _PAPER_ID.fullmatch(cell.lower())), "")


def _translation(values: FieldValues, field: str, has_html: bool) -> str:
    """Under its own name, or under a second name of the original's, as 摘要 is beside "Abstract"."""
    if values.has(TRANSLATIONS[field]):
        return "" if is_placeholder(text := _prose(values, TRANSLATIONS[field], has_html)) else text
    texts = values.texts(field, weak=False) if len(values.raw(field, weak=False)) > 1 else []
    return next(filter(is_chinese, texts), "") if texts and not is_chinese(texts[0]) else ""


def _awards(values: FieldValues) -> tuple[str, ...]:
    """A column of yes and no names no award."""
    awards = ("yes",) if True in values.raw("awards") else split_list(";".join(values.texts("awards")))
    return tuple("Award" if name.lower() in YES else name for name in awards if name.lower() not in NO)


def _with_subtitle(title: str, subtitle: str) -> str:
    if is_placeholder(subtitle) or title.casefold().endswith(subtitle.casefold()):
        return title
    return f"{title} {subtitle}" if title[-1] in ":?!.：" else f"{title}: {subtitle}"


def _is_retracted(values: FieldValues, title: str) -> bool:
    """A notice of retraction is not itself retracted."""
    flags = (str(flag).lower() for flag in values.raw("retraction", weak=False))
    return (
        any(flag in YES for flag in flags)
        or any(re.search(r"(?i)(?:^|[;,] ?)retracted\b", kind) for kind in values.texts("retraction"))
        or bool(_RETRACTED_TITLE.search(title))
    )


def _plain_field(values: FieldValues, field: str, has_html: bool) -> str | tuple[str, ...]:
    """A field that needs no rule but that of its shape."""
    if FIELDS[field].shape == "prose":
        return "" if is_placeholder(text := _prose(values, field, has_html)) else text
    texts = values.texts(field, weak=not values.has(field))
    if FIELDS[field].shape == "list":
        return split_list(";".join(texts))
    return texts[0] if texts else ""


def _prose(values: FieldValues, field: str, has_html: bool) -> str:
    # Beside an empty "abstract", or among reviews, a "summary" is somebody else's text.
    allow_weak = not values.has(field) and not (field == "abstract" and values.names & _FROM_REVIEWERS)
    for value in values.raw(field, allow_weak):
        texts = texts_of(unpack_literal(value), field) or texts_of(value, field)
        text = clean("\n".join(texts if field == "abstract" else texts[:1]), EMAIL_REMOVED)
        if len(text) > MAX_FIELD_CHARACTERS:
            raise FieldTooLongError(field)
        if text:
            return clean(from_html(text), EMAIL_REMOVED) if has_html or shows_html(text) else text
    return ""


def _title_mark(values: FieldValues, title: str, raw: RawRecord, dump: Dump) -> TitleMark | None:
    """None for a derived title in one of Paperhall's own exports, which must not come back as a real one."""
    if copy := single_spaced(_prose(values, "derived_title", raw.has_html)):
        if not (derived := unsealed(copy)):
            message = "The cell under 'derived_title' was changed, so this row's title is not read."
            dump.warn(raw.line, message, "Export the row again, and write over the cell under 'title' instead.")
        return "corrected" if derived and title != derived and not is_placeholder(title) else None
    flags = {str(flag).strip().lower() for flag in values.raw("title_is_derived")}
    if title.endswith("[derived title]") or not flags.isdisjoint(YES):
        return None
    return "real" if values.has("derived_title") or not flags.isdisjoint(NO) else ""


def _venue(values: FieldValues, stated: Venue, context: Venue) -> Venue:
    """The curator's settings come first, then the record's own fields, then the heading above it."""
    year = next(filter(None, map(year_of_date, values.texts("year"))), None)
    venue = stated.filled_from(decision_of(values)._replace(year=year))
    named = values.texts("venue", weak=False)
    # Invitations and source addresses count only as OpenReview's venue ids.
    implied = [text for text in values.texts("venue")[len(named) :] if "/" in text]
    if not values.has("title") and "publicationtitle" in values.names:
        named = [text for text in named if text not in values.texts("title")]
    for text in named:
        venue = venue.filled_from(parse_venue(NAME_MARKUP.sub("", text)))
    for text in implied:
        # An accepted paper keeps the invitations of its history, so they settle nothing that is known already.
        found = parse_venue(text)
        venue = venue.filled_from(found._replace(decision="", status="") if venue.decision else found)
    venue = venue.filled_from(context)
    if not venue.name or not venue.year:
        venue = venue.filled_from(cited_venue(values))
    return venue._replace(year=venue.year or next(filter(None, map(year_of_date, values.texts("date"))), None))


def _stated_kinds(values: FieldValues) -> dict[str, Link]:
    """By address, the links that name their own kind, as those of Paperhall's export do."""
    items = (item for value in values.raw("paper_link") if isinstance(value, list) for item in value)
    pairs = ((item.get("kind"), item.get("url")) for item in items if isinstance(item, dict))
    return {url: Link(kind, url) for said, url in pairs for kind in LINK_NAMES if said == kind and isinstance(url, str)}


def _identifiers_and_links(values: FieldValues) -> dict[str, Any]:
    stated = _stated_kinds(values)
    links = [
        stated.get(text, link) if text == link.url else link
        for field, kind in _ADDRESS_FIELDS.items()
        for text in values.texts(field)
        for link in find_links(text, kind)
        if not has_email(unquote(link.url)) and not identifiers.is_made_up_forum(link.url)
    ]
    ids = values.texts("id")
    # A code or project link may lead to another paper's page.
    addresses = [link.url for link in links if link.kind in ("paper", "pdf")] + ids
    dois = [*map(identifiers.parse_doi, values.texts("doi")), *map(identifiers.doi_in_address, addresses)]
    arxiv_ids = [
        *map(identifiers.parse_arxiv_id, values.texts("arxiv_id") + (ids if values.names & _FROM_ARXIV else [])),
        *map(identifiers.arxiv_id_in, dois + addresses + values.texts("venue")),
    ]
    openreview_ids = [
        *map(identifiers.parse_openreview_id, values.texts("openreview_id")),
        *map(identifiers.openreview_id_in, addresses),
        *map(identifiers.parse_openreview_id, ids if values.names & _FROM_OPENREVIEW else []),
    ]
    openreview_id = next(filter(None, openreview_ids), "")
    if openreview_id and any(re.match("/pdf[/?]", text) for text in values.texts("pdf_link")):
        links.append(Link("pdf", f"https://openreview.net/pdf?id={openreview_id}"))
    files = ((kind, text) for kind in FILE_KINDS for text in values.texts(f"{kind}_link"))
    links += [Link(kind, path) for kind, text in files if (path := file_path(text)) and not find_links(text, kind)]
    by_address: dict[str, Link] = {}
    for link in links:
        by_address.setdefault(link.url.split("://", 1)[-1], link)
    return {
        # arXiv's own DOI would conflict with the publisher's DOI of the same paper.
        "doi": next((doi for doi in dois if doi and not doi.startswith(identifiers.ARXIV_DOI)), ""),
        "arxiv_id": next(filter(None, arxiv_ids), ""),
        "openreview_id": openreview_id,
        "links": tuple(by_address.values()),
    }
