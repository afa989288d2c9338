"""Venue, year and decision from the ways that exports, headings and curators spell them."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from paperhall.model.fields import Status
from paperhall.parsing.acceptance import REFUSAL

UNPUBLISHED = ("rejected", "withdrawn")  # a retracted paper did appear, and readers must hear of it


class Venue(NamedTuple):
    name: str = ""
    year: int | None = None
    decision: str = ""
    status: Status = ""

    def filled_from(self, other: "Venue") -> "Venue":
        """These values, and the other's where these are empty. A refusal outranks any other decision."""
        verdict = max(self, other, key=_weight)
        return Venue(self.name or other.name, self.year or other.year, verdict.decision, verdict.status)


def _weight(verdict: Venue) -> int:
    if verdict.status:
        return 5
    vague = ("", "Submitted", "Accept")
    return vague.index(verdict.decision) if verdict.decision in vague else 3 + bool(REFUSAL.search(verdict.decision))


NO_VENUE = Venue()

# Used to settle spelling, and to tell a heading from a title. Any other venue is kept as typed.
_SHORT_NAMES = """
    AAAI AACL AAMAS ACL ACML AISTATS arXiv BMVC CCL CHI CIKM COLING COLM COLT CoNLL CoRL CVPR EACL ECAI ECCV EMNLP
    ICASSP ICCV ICDM ICLR ICML ICRA ICSE IJCAI Interspeech IROS JMLR KDD LREC MICCAI MIDL MLSys NAACL NeurIPS RecSys
    RSS SIGGRAPH SIGIR TACL TMLR UAI WACV WSDM WWW
"""
_SPELLINGS = {name.lower(): name for name in _SHORT_NAMES.split()} | {"nips": "NeurIPS", "corr": "arXiv"}
_LONG_NAMES = {
    "international conference on learning representations": "ICLR",
    "international conference on machine learning": "ICML",
    "(?:advances in |conference on )?neural information processing systems": "NeurIPS",
    "conference on robot learning": "CoRL",
    "conference on learning theory": "COLT",
    "conference on uncertainty in artificial intelligence": "UAI",
    "international conference on artificial intelligence and statistics": "AISTATS",
    "aaai conference on artificial intelligence": "AAAI",
    "international joint conference on artificial intelligence": "IJCAI",
    "(?:conference on )?computer vision and pattern recognition": "CVPR",
    "international conference on computer vision": "ICCV",
    "european conference on computer vision": "ECCV",
    "annual meeting of the association for computational linguistics": "ACL",
    "conference on empirical methods in natural language processing": "EMNLP",
    "conference of the north american chapter of the association for computational linguistics.*": "NAACL",
    "conference of the european chapter of the association for computational linguistics": "EACL",
    "international conference on computational linguistics": "COLING",
    "conference on computational natural language learning": "CoNLL",
    "conference on language modeling": "COLM",
    "language resources and evaluation conference": "LREC",
    "international conference on language resources and evaluation": "LREC",
    "transactions of the association for computational linguistics": "TACL",
    "transactions on machine learning research": "TMLR",
    "journal of machine learning research": "JMLR",
    "asian conference on machine learning": "ACML",
    "(?:conference on )?machine learning and systems": "MLSys",
    "european conference on artificial intelligence": "ECAI",
    "international conference on autonomous agents and multi-?agent systems": "AAMAS",
    "british machine vision conference": "BMVC",
    "winter conference on applications of computer vision": "WACV",
    "(?:international conference on )?medical image computing and computer.assisted intervention": "MICCAI",
    "(?:international conference on )?medical imaging with deep learning": "MIDL",
    "international conference on robotics and automation": "ICRA",
    "international conference on intelligent robots and systems": "IROS",
    "robotics:? science and systems(?: [xvi]+)?": "RSS",
    "international conference on acoustics, speech,? and signal processing": "ICASSP",
    "sigkdd (?:international )?conference on knowledge discovery and data mining": "KDD",
    "international conference on data mining": "ICDM",
    "international conference on web search and data mining": "WSDM",
    "international conference on information and knowledge management": "CIKM",
    "international acm sigir conference on research and development in information retrieval": "SIGIR",
    "conference on recommender systems": "RecSys",
    "(?:sig)?chi conference on human factors in computing systems": "CHI",
    "international conference on software engineering": "ICSE",
    r"arxiv(?:\.org| preprint.*| e-prints| \(cornell university\)|:.*)": "arXiv",
}
_LONG_NAME_LEAD = (
    r"(?:(?:proceedings of|the|annual|in|proc\.|(?:ieee|acm)(?:/[a-z]+)?|\d+(?:st|nd|rd|th)?|twenty|thirty|forty"
    r"|[a-z-]*(?:th|first|second|third)) )*"
)
# A number or year, then brackets, or DBLP's short name with place and dates.
_LONG_NAME_TAIL = r"(?!.*workshop)(?:,? \d+)?(?: \([^)]*\))*(?:,? \d+|(?:,| [-–]) [a-z]+ \d{4}\b.*|: volume .*)?\.?"
_LONG_NAME = re.compile(f"{_LONG_NAME_LEAD}(?:{'|'.join(f'({name})' for name in _LONG_NAMES)}){_LONG_NAME_TAIL}")
_OWN_ACRONYM = re.compile(
    r"(.*\b(?:conference|symposium)\b.*) \(([A-Za-z]{3,10})(?:[ '’-]{0,2}\d{2,4})?\)", re.IGNORECASE
)

ACRONYM = re.compile(r"\S*[A-Z]\S*[A-Z]\S*")
YEAR = re.compile(r"(?<![\d.])(?:1[6-9]|20)\d\d(?!\d)|(?<=[A-Za-z])(?: ?['’])(\d\d)(?!\d)")
_SHORT_DATE = re.compile(
    r"(?:\d\d?[-/ ][^\W\d]{3,9}\.?[-/ ]|[A-Za-z]{3}-|[A-Za-z]{3,9}\.? \d\d?, |\d\d?[/.]\d\d?[/.])"
    r"(\d\d)(?: \d\d?:\d\d.*)?"
)
_PRESENTATIONS = ("oral", "spotlight", "highlight", "talk", "poster")
_DECISION_WORD = re.compile(
    r"(?:conditional(?:ly)?|accept(?:ed)?|(?:oral|spotlight|highlight|talk|poster)s?|desk|reject(?:ed)?|withdraw(?:n|al)?"
    r"|retracted|not[\W_]*accept(?:ed)?|submissions?|submitted|active|under|review|notable|top|presentation|paper|as|by"
    rf"|authors?|撤稿|拒稿|{REFUSAL.pattern}|[^\w?]|[\d_])++"
)
_SUBMITTED = re.compile(r"(submitted|accepted|rejected|withdrawn|under review) (?:to|by|at|for|from) ", re.IGNORECASE)
_PREPRINT_SERVER = re.compile(r"(?:\w*rxiv|corr|ssrn)\b", re.IGNORECASE)
_LONGEST_NAME = 300


def is_preprint_server(venue: str) -> bool:
    return bool(_PREPRINT_SERVER.match(venue))


def known_venue(word: str) -> str:
    return _SPELLINGS.get(unicodedata.normalize("NFKC", word).lower().rstrip("."), "")


def parse_year(text: str) -> int | None:
    if compact := re.fullmatch(r"((?:19|20)\d\d)[01]\d[0-3]\d|([12]),(\d{3})", text):
        return int("".join(filter(None, compact.groups())))
    found = re.search(r"(?<!\d)(?:1[6-9]|20)\d\d(?!\d)", text)
    return int(found[0]) if found else None


def year_of_date(text: str) -> int | None:
    """Also as spreadsheets write dates: 4-Mar-25, Mar-25, 3/4/25, or 45720, a count of days."""
    if short := _SHORT_DATE.fullmatch(text):
        return year_of(short)
    if re.fullmatch(r"[34]\d{4}(?:\.\d+)?", text):
        return (date(1899, 12, 30) + timedelta(float(text))).year
    return parse_year(text)


def year_of(match: re.Match[str]) -> int:
    """The year that a match of YEAR stands for."""
    if not match[1]:
        return int(match[0])
    return int(match[1]) + (1900 if int(match[1]) >= 70 else 2000)


@lru_cache(maxsize=1024)
def parse_decision(text: str) -> Venue:
    """The decision in a value that holds nothing else: "Accept (Oral)", but not "Oral Health"."""
    lower = text.lower()
    return find_decision(lower) if _DECISION_WORD.fullmatch(lower) else NO_VENUE


def find_decision(text: str) -> Venue:
    lower = text.lower()
    if "retracted" in lower:
        return Venue(decision="Retracted", status="retracted")
    if "withdraw" in lower or "撤稿" in lower:
        return Venue(decision="Withdrawn", status="withdrawn")
    if re.search(r"reject(?!ion)|not[\W_]*accept|拒稿", lower):
        return Venue(decision="Rejected", status="rejected")
    if refusal := REFUSAL.search(lower):
        return Venue(decision=refusal[0].capitalize())
    if notable := re.search(r"notable.top.(\d+)", lower):
        return Venue(decision=f"Notable top {notable[1]}%")
    for word in _PRESENTATIONS:
        if re.search(rf"(?:(?<![a-z])|conditional|accept){word}", lower):
            return Venue(decision=("Conditional " if "conditional" in lower else "") + word.capitalize())
    if "accept" in lower:
        return Venue(decision="Accept")
    return Venue(decision="Submitted") if re.search("submitted|under.review|^active$", lower) else NO_VENUE


@lru_cache(maxsize=4096)
def parse_venue(text: str) -> Venue:
    """Read "ICLR 2026 Poster", "ICLR.cc/2026/Conference" or a journal's name."""
    if len(text) > _LONGEST_NAME:
        return Venue(text)
    if re.match(r"https?://", text):
        group = re.search(r"openreview\.net/group\?id=([^&#]+)", text)
        return _parse_group(group[1].replace("%2F", "/")) if group else NO_VENUE
    if re.fullmatch(r"[\w.-]+(/[\w.&-]+)+", text) and re.search(r"/(19|20)\d\d(/|$)|/-/|^TMLR/", text):
        return _parse_group(text)
    if lead := _SUBMITTED.match(text):
        return find_decision(lead[1]).filled_from(parse_venue(text[lead.end() :]))
    year = YEAR.search(text)
    name = _short_name(text)
    if name or not year:
        return Venue(name or text, year_of(year) if year else None)
    return _parse_dated(text, year)


def _parse_dated(text: str, year: re.Match[str]) -> Venue:
    before, after = text[: year.start()].strip(" -_,("), text[year.end() :].strip(" -_,)")
    if known_venue(before) or ACRONYM.fullmatch(before):
        name = (known_venue(before) or before) + (" Workshop" if "workshop" in after.lower() else "")
        return find_decision(after)._replace(name=name, year=year_of(year))
    if before and (not after or parse_decision(after).decision) and "(" not in before:
        return parse_decision(after)._replace(name=_short_name(before) or before, year=year_of(year))
    return Venue(known_venue(after) or text if not before else text, year_of(year))


def _short_name(text: str) -> str:
    lower = text.lower().replace("\\&", "and").replace(" & ", " and ")
    if (found := _LONG_NAME.fullmatch(lower)) and found.lastindex:
        return list(_LONG_NAMES.values())[found.lastindex - 1]
    if (own := _OWN_ACRONYM.fullmatch(text)) and "workshop" not in lower and sum(map(str.isupper, own[2])) > 1:
        letters = iter(own[1].lower())
        if all(letter in letters for letter in own[2].lower()):
            return known_venue(own[2]) or own[2]
    return known_venue(text)


def _parse_group(group: str) -> Venue:
    """An OpenReview venue id or invitation."""
    parts = group.split("/")
    place = next((index for index, part in enumerate(parts) if re.fullmatch(r"(19|20)\d\d", part)), 0)
    name = parts[max(place - 1, 0)].split(".")[0]
    name = (known_venue(name) or name) + (" Workshop" if "Workshop" in parts else "")
    # Only the last part tells the outcome: a workshop may be called anything.
    verdict = parse_decision(parts[-1])
    return verdict._replace(name=name, year=int(parts[place]) if place else None)
