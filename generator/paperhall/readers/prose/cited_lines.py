"""Takes apart a line that cites a paper: its title, and the authors, venue and links around it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from paperhall.parsing.bylines import EDGE, ET_AL, INITIAL, count_people, has_affiliations, is_byline
from paperhall.parsing.identifiers import parse_doi
from paperhall.parsing.languages import count_ideographs
from paperhall.parsing.typed_times import MONTHS
from paperhall.parsing.venues import YEAR, known_venue, parse_decision
from paperhall.readers.prose.inline_marks import Span, link_fields, spans_of, without_emphasis
from paperhall.readers.prose.labels import EMOJI, without_number
from paperhall.text.cleaning import single_spaced

NOTES = "unlabelled text"  # the name under which a paper's other text is handed on

_LONGEST_NOTE = 200
_LONGEST_CITATION = 3000
_MOST_TRIES = 12  # places at which a title may end
_GAP = "\n"  # stands where a link or a line break was
_EMOJI = rf"(?:{EMOJI}|(?<!\w):[a-z_][a-z_\d]{{2,30}}:)"
_YEAR = r"(?:19|20)\d\d"
_VENUE = re.compile(
    rf"(?<![\w-])([A-Za-z][A-Za-z&-]{{1,11}})( Workshops?)?"
    rf"(?:[ ,_-]{{0,2}}\(?({_YEAR})|(?: ?['’] ?|(?<=[A-Z]{{2}})-?)(\d\d))(?!\.?\d)\)?"
    r"(?:[ ,(]{1,3}((?i:oral|spotlight|poster|highlight|workshop))\b\)?)?"
)
_MONTH = "|".join((*MONTHS, *(rf"{month[:3]}\.?" for month in MONTHS if month != "May"), r"Sept\.?"))
_DATE = re.compile(
    rf"(?<![\w.:/-])(?:(?:\d\d? )?(?:{_MONTH}) (?:\d\d?,? )?)?({_YEAR})"
    r"(?:[a-f](?=[).])|(?:[./-]\d\d?(?!\d)){0,2})(?!\w|[.–-]\d)"
)
_MENTION = re.compile(r"(?i:(?:arxiv(?: preprint arxiv)?: ?|(?<=\[))\d{4}\.\d{4,5}(?:v\d+)?|doi: ?10\.\S+)")
_LEAD_TAG = re.compile(
    rf"\s*(?:{_EMOJI}|\**[\[(【`]\**([^\[\]()【】`]{{1,40}})[\])】`]\**+(?:(?<=】)|(?![A-Za-z-]))"
    rf"|{_YEAR}(?:[./-][\d./-]+:? |-[A-Z][A-Za-z]+-))"
)
_LEAD_DETAIL = re.compile(
    r"(\d{4}|[A-Z]\w*[A-Z](?:[ '’]?\d{2,4})?)(?: [-–—|] |(?<=\D\d\d), |(?<=\D\d{4}), )(?=\S+ \S+ \S)"
)
_QUOTED = re.compile(
    r"[\"“《]((?:[^\"“”《》]|“[^“”]{1,200}”|(?<=[\" ])\"\w[^\"]{1,200}\"(?= \w)){4,300})"
    r"(?:[\"”》](?=\s*(?:$|[^\s\w:]|in |by |arXiv|\S+ \d))|(?<=[.,?])[\"”])"
)
_PLAIN_WORD = re.compile(r" [a-z]{4}")
_BRACKETED = re.compile(r"\[([^\[\]]{20,300})\](?=$|[,.])")  # a link that has no address yet
# A full stop, unless it ends an initial or a short abbreviation.
_STOP = r"(?<!\b[A-Z])(?<!\bvs)(?<!\bet)(?<!\b[JSD]r)(?<!\b[ei]\.[ge])\.\s"
_CHUNK_END = re.compile(rf"{_STOP}|\s[-–—|/]+\s|[\n\[\]]")
_TITLE_END = re.compile(rf"{_STOP}|(?<=[?!])\s|[,，]\s?|\s[-–—|]+\s|\s?[(\[]|\sby\s")
_FAMILY = r"[^\W\d][\w'’-]+(?: [\w'’-]{2,}){0,2}"
# As journals cite: "Reed P, van der Plas IJ. Title" and "Reed, P. & Plas, I. J. Title".
_INITIALS_LAST = re.compile(
    rf"(?:{_FAMILY} [A-Z]{{1,3}}, ){{1,60}}(?:{_FAMILY} [A-Z]{{1,3}}|et al)\. "
    rf"|(?:{_FAMILY},(?:[ -]?[A-Z]\.)++(?:[,;]? (?:&|and) |[,;] | (?=[A-Z\d]))){{1,60}}+(?<=\. )"
)
# As IEEE cites a book: "P. Reed and I. Plas, Title".
_INITIALS_FIRST = re.compile(rf"(?:(?:[A-Z]\.[ -]?)+{_FAMILY}(?:,? and |, )){{1,60}}+(?<=, )(?=([A-Z][^.,:]*)(:?))")
_JOURNAL_AND_YEAR = re.compile(r"(?!An? |The )[A-Z]\w*\.?(?: (?:[A-Z]\w*\.?|of|on|and|&)){0,5}[,.]? \(?\d")
# China's GB/T 7714: "Authors. Title[J]. Journal, 2020".
_TYPE_CODED = re.compile(
    r"([^.．\[]{2,200})[.．] ?([^\[]{4,300})\[(?:[JCDMNRA]|[A-Z]{1,2}/OL)\](?:[.．] ?//|[.．]|//) ?([^,，.:\[]*)(.*)"
)
_REPOSITORY = re.compile(r"git(?:hub|lab)\.com/[^/]+/[^/]+/?$")
_SCHOLARLY = re.compile(
    r"arxiv\.org|rxiv|doi\.org|/doi/|openreview|aclanthology|aclweb|\.pdf|/pdf|papers?\b|proceedings|thecvf|ieee|acm\.org"
    r"|springer|sciencedirect|nature\.com|science\.org|jmlr|aaai\.org|ijcai|pubmed|ncbi|semanticscholar|/articles?/|journal",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Citation:
    title: str = ""
    fields: dict[str, Any] = field(default_factory=dict)  # the others, under names that field_names knows
    is_marked: bool = False  # bold type, quotes or a link set the title apart

    @property
    def has_link(self) -> bool:
        return any(isinstance(value, list) for name, value in self.fields.items() if name != NOTES)

    @property
    def has_paper_link(self) -> bool:
        addresses = [url for url in self.fields.get("url", ()) if not _REPOSITORY.search(url)]
        return "pdf" in self.fields or "arxiv" in self.fields or any(map(_SCHOLARLY.search, addresses))

    @property
    def is_scholarly(self) -> bool:
        return self.has_paper_link or bool(self.fields.keys() & {"author", "conf", "pub year", "doi"})

    @property
    def has_signs(self) -> bool:
        return self.has_link or self.is_scholarly


def count_words(text: str) -> int:
    return len(text.split()) + count_ideographs(text) // 2


def is_running_text(text: str) -> bool:
    return len(text) > _LONGEST_NOTE and len(_PLAIN_WORD.findall(text, 0, 2 * _LONGEST_NOTE)) > 12


def parse_details(text: str, is_sure: bool = False) -> dict[str, Any]:
    """What a line under a title says. Whatever is no link, venue, date or byline stays under NOTES."""
    spans = spans_of(text)
    return _details(_flat(spans, apart=True), is_sure) | link_fields(span for span in spans if span.is_tag)


def parse_citation(text: str, is_whole: bool = False) -> Citation:
    """`is_whole` says that the line is known to be a title, so that only its markup can set anything apart."""
    if not is_whole and (coded := _TYPE_CODED.match(text)) and not re.search(r"[*<]|\w{2}\. ", coded[1] + coded[2]):
        known = {"author": coded[1], "conf": coded[3].strip()}
        return Citation(coded[2].strip(), parse_details(coded[4]) | known, is_marked=True)
    spans = spans_of(text)
    tags = [span for span in spans if span.is_tag]
    place = _marked_title(spans, is_whole)
    if place is not None:
        before, title, after = _flat(spans[:place], True), spans[place].text, _flat(spans[place + 1 :], True)
        if not is_whole and (aside := re.search(r" [(\[]([^()\[\]]+)[)\]]\.?$", title)) and is_detail(aside[1]):
            title, after = title[: aside.start()], f"{aside[1]}{_GAP}{after}"
        elif not is_whole and ET_AL.search(title):  # the link holds the whole citation
            lead, title, rest, _ = _split_plain(title, is_whole)
            before, after = f"{before}{_GAP}{lead}", f"{rest}{_GAP}{after}"
        links, is_marked = link_fields([spans[place], *tags]), True
    else:
        flat = _flat(spans)
        before, title, after, is_marked = _split_plain(flat, is_whole or len(flat) > _LONGEST_CITATION)
        links = link_fields(span for span in spans if span.is_tag or (span.text and span.text in title))
    fields = _details(f"{without_number(before.strip())}{_GAP}{after}") | links
    title = without_emphasis(single_spaced(title))
    if not is_whole:
        title = without_emphasis(re.sub(r"(?<!\.[A-Z.])[.,]$", "", title))
        title = title[1:-1].rstrip(".,") if _QUOTED.fullmatch(title) else title
    return Citation(title, fields, is_marked)


def _flat(spans: Sequence[Span], apart: bool = False) -> str:
    """The text, with a gap for each break and each link such as [pdf]. `apart` puts gaps around italics too."""
    parts = []
    for span in spans:
        if span.is_tag or span.kind == "break":
            parts.append(_GAP)
        elif apart and span.kind != "plain":
            is_run = span.kind != "link" and len(span.text.split()) > 3
            parts.append(f"{_GAP}{span.text}{_GAP}" if is_run else span.text)
        else:
            parts.append(span.typed)
    return re.sub(r"[\[(][ ,|/]*\n[\s,|/]*[\])]", _GAP, "".join(parts))


def _split_tags(text: str, is_whole: bool = False) -> tuple[str, str]:
    """Emoji, dates and bracketed tags at the start of a line, and the rest."""
    end = 0
    while tag := _LEAD_TAG.match(text, end):
        if is_whole and not (tag[1] and (_venue_in(tag[1]) or re.fullmatch(r"[\d./v-]+", tag[1]))):
            break
        end = tag.end()
    return text[:end], text[end:].lstrip(" \n-–—:|" if end or text.startswith(_GAP) else " \n")


def _marked_title(spans: Sequence[Span], is_whole: bool) -> int | None:
    """The position of the span that is the title, if one stands apart from the text around it."""
    short = None
    for place, span in enumerate(spans[:40]):
        if span.kind in ("plain", "break") or span.is_tag or not _split_tags(span.text)[1]:
            continue
        lead = _split_tags(_flat(spans[:place], apart=True), is_whole)[1].strip(" \n\"“'《[")
        rest = _flat(spans[place + 1 : place + 4])
        is_long = count_words(span.text) >= 3
        is_closed = span.text.endswith((".", "?", ",")) or (is_long and span.kind != "italic" and not is_whole)
        runs_on = re.match(r":|-?\w| (?!by |in |arXiv)[a-z]", rest) or (re.match(r" \w", rest) and not is_closed)
        if runs_on and not is_detail(rest.partition(_GAP)[0]):
            is_sentence = is_long and rest.startswith(": ") and len(rest) > _LONGEST_NOTE / 2 and not is_whole
            if not is_sentence:
                continue
        if not lead and span.kind != "italic" and may_be_title(span.text) and is_detail(span.text):
            short = place if short is None else short  # unless a likelier title follows these names
        if span.text.endswith((":", "：")) or is_detail(span.text) or (lead and not _may_lead(lead, span, is_whole)):
            continue
        if is_long:
            return place
        leads_to_paper = count_words(span.text) > 1 and _SCHOLARLY.search(span.url)
        if (not lead or is_detail(lead)) if short is None else (leads_to_paper and not spans[short].url):
            short = place
    return short


def is_detail(text: str) -> bool:
    details = _details(text, is_sure=True)
    return bool(details) and not has_other_text(details)


def has_other_text(details: dict[str, Any]) -> bool:
    return NOTES in details or "description" in details


def may_be_title(text: str) -> bool:
    """Capitalised words with commas may be a title as well as names. With initials, or as a venue, they are none."""
    return not is_detail(text) or not (INITIAL.search(text) or ET_AL.search(text) or _details(text).keys() - {"author"})


def _may_lead(lead: str, span: Span, is_whole: bool) -> bool:
    """Before a title may stand its authors, its venue or a short name."""
    if is_whole:
        return False
    is_short_name = count_words(lead) <= 3 and (len(lead.split()) == 1 or lead[-1] in ":|-–—")
    is_title = span.kind != "italic" and (bool(_SCHOLARLY.search(span.url)) or not is_byline(span.text))
    return is_detail(lead) or is_byline(lead) or (is_short_name and is_title)


def _split_plain(text: str, is_whole: bool) -> tuple[str, str, str, bool]:
    """What stands before the title, the title, what follows, and whether quotes marked it."""
    tags, text = _split_tags(text, is_whole)
    text, gap, tail = text.partition(_GAP)
    text, tail = text.rstrip(" [(|-–—:,\\") if gap else text, _GAP + tail
    if is_whole:
        return tags, text, tail, False
    while (first := _LEAD_DETAIL.match(text)) and _details(first[1]).keys() in ({"conf"}, {"pub year"}):
        tags, text = f"{tags}{_GAP}{first[1]}", text[first.end() :]
    if quoted := _BRACKETED.match(text) or _QUOTED.search(text):
        lead = text[: quoted.start()].strip()
        if not lead or is_detail(lead) or is_byline(lead) or (lead[-1] in ".,:" and count_words(lead) <= 4):
            return f"{tags}{_GAP}{lead}", quoted[1], text[quoted.end() :] + tail, True
    authors, text = _split_authors(text)
    for end in islice(_TITLE_END.finditer(text, 1), _MOST_TRIES):
        is_stop = end[0][0] == "." or end[0].isspace()
        is_end = authors and (end[0][0] == "." or (is_stop and _JOURNAL_AND_YEAR.match(text, end.end())))
        if is_end or _opens_with_detail(text[end.end() :], end[0].strip(), is_stop):
            return f"{tags}{_GAP}{authors}", text[: end.start()], text[end.end() :] + tail, False
    return f"{tags}{_GAP}{authors}", re.sub(rf"(?:\s|{_EMOJI}){{1,20}}$", "", text), tail, False


def _split_authors(text: str) -> tuple[str, str]:
    """As in "Reed, P., & Plas, I. (2020). Title" and "Paul Reed, Ida Plas. Title"."""
    if (byline := _INITIALS_LAST.match(text)) and is_byline(byline[0]) and not YEAR.match(text, byline.end()):
        return byline[0], text[byline.end() :]
    if (byline := _INITIALS_FIRST.match(text)) and (byline[2] or " " in byline[1]) and not count_people(byline[1]):
        return byline[0], text[byline.end() :]
    found = "", text
    for end in re.finditer(rf"[.:,]?\s\(?{_YEAR}[a-z]?\)?[.:,]?\s|[.:]\s|(?<=al\.),\s", text[: _LONGEST_CITATION // 4]):
        names, rest = text[: end.start() + 1], text[end.end() :]
        first = re.split(rf"{_STOP}|[(\[]", rest, maxsplit=1)[0]
        is_name_cut = re.search(r"(?:^|, |and |& )(?:[A-Z]\.[ -]?)+$", names) and not re.match(r"[^ ]+, [A-Z]\.", text)
        has_venue = (
            count_words(first) >= 4 and _venue_in(rest[len(first) :]) and not _venue_in(first) and end[0] == ". "
        )
        if is_name_cut or count_words(first) < 2 or not is_byline(names, is_sure=not has_venue):
            continue
        if not is_detail(first) or (has_venue and not re.search(r"\b[A-Z]\.$", names)):
            found = text[: end.end()], rest
            if not re.search(r"\b[A-Z]\. $", found[0]):
                break
    return found


def _opens_with_detail(text: str, separator: str, is_stop: bool) -> bool:
    """Whether authors, a venue or a year follow, where more of the title could."""
    text = text.lstrip("*_`([ ")
    if _MENTION.match(text) or (re.match(r"(?:In:? )?(?:Proc\b|Proceedings|Advances in)|In [A-Z*]", text) and is_stop):
        return True
    if separator in ("(", "["):
        return bool(YEAR.search(aside := re.split(r"[)\]]", text)[0])) or is_byline(aside, is_sure=True)
    venue = _venue_in(text[:40])
    if (venue and venue.start() <= 5) or re.match(rf"{_YEAR}(?:$|[^\w ]| [^a-z])", text):
        return True
    first = _CHUNK_END.split(re.split(rf"\(|,? {_YEAR}", text, maxsplit=1)[0], maxsplit=1)[0]
    first = first[: venue.start()] if venue else first
    if separator in (",", "，"):
        opening = first.split(",")[0]
        is_many = first.count(",") >= 2 and is_byline(first)
        return is_many or (is_byline(opening) and bool(INITIAL.search(opening) or ET_AL.search(first)))
    if is_stop and re.fullmatch(r"[A-Z]\w+ and [A-Z]\w+\.?", text.strip()):
        return True
    if is_stop and YEAR.search(text) and count_words(text) <= 15 and separator == ".":
        return True
    return is_byline(first, is_sure=separator != ".") or (is_stop and bool(known_venue(first.strip(EDGE))))


def _venue_in(text: str) -> re.Match[str] | None:
    for found in _VENUE.finditer(text):
        has_year = found[3] or re.search("['’]", found[0])  # "ICML24" has one too, but "CIFAR10" has none
        is_acronym = sum(map(str.isupper, found[1])) >= 3 and found[1] not in ("IEEE", "ACM")
        if known_venue(found[1].rstrip("-")) or (has_year and is_acronym):
            return found
    return None


def _details(text: str, is_sure: bool = False) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    notes = []
    for part in re.sub(_EMOJI, " ", text).split(_GAP):
        if "author" not in fields and has_affiliations(part):
            fields["author"] = part.strip(EDGE)
        elif is_running_text(part) or len(part) > (_LONGEST_NOTE if part.count(",") < 6 else _LONGEST_CITATION):
            fields["description"] = f"{fields.get('description', '')} {part.lstrip(EDGE)}".strip()
        elif re.search(r"\w", part):
            notes += _take_details(part, fields, is_sure)
    return fields | ({NOTES: notes} if notes else {})


def _take_details(text: str, fields: dict[str, Any], is_sure: bool) -> list[str]:
    """Enters what is known in `fields`, and returns the rest."""
    if mention := _MENTION.search(text):
        fields |= {"doi": doi} if (doi := parse_doi(mention[0])) else {"arxiv": mention[0].rpartition(":")[2].strip()}
        text = text.replace(mention[0], _GAP)
    # In a sentence, "beats the ICLR 2020 baseline" tells nothing of this paper.
    is_sentence = len(re.findall(r"(?<!\S)(?!and |et |of |on |in |al\b)[a-z]+\b", text)) > 3
    if not is_sentence and (venue := _venue_in(text)):
        year = venue[3] or f"'{venue[4]}"
        fields.setdefault(
            "conf", " ".join(filter(None, (venue[1].rstrip("-"), year, venue[2] and "Workshop", venue[5])))
        )
        text = f"{text[: venue.start()]}{_GAP}{text[venue.end() :]}"
    elif not is_sentence and (date := _DATE.search(text)):
        if "conf" not in fields:
            fields.setdefault("pub year", date[1])
        text = f"{text[: date.start()]}{_GAP}{text[date.end() :]}"
    notes = []
    for chunk in _CHUNK_END.split(re.sub(r"(?<=al\.),? ", _GAP, text)):
        chunk = re.sub(r"<sup>[^<]*</sup>|^\W*(?:by|In)\b", "", chunk)
        ends_in_initial = re.search(r"\b[A-Z]\.[^\w]*$", chunk)
        chunk = chunk.lstrip(EDGE + '()"”').rstrip(EDGE + '("“')
        chunk = chunk.rstrip(")") if "(" not in chunk else chunk
        if "author" not in fields and is_byline(chunk, is_sure):
            fields["author"] = ET_AL.sub("", chunk) + ("." if ends_in_initial else "")
        elif known_venue(chunk):
            fields.setdefault("conf", chunk)
        elif chunk.isalpha() and parse_decision(chunk).decision:
            fields["presentation"] = chunk
        elif re.search(r"[^\W\d]", chunk):
            notes.append(chunk)
    return notes
