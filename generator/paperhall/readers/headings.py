"""Lines that name a list of papers, such as "ICLR 2026 Papers", and the venue that they give."""

import re
from dataclasses import dataclass

from paperhall.parsing.typed_times import MONTHS
from paperhall.parsing.venues import ACRONYM, YEAR, Venue, find_decision, known_venue, parse_venue, year_of

LONGEST_HEADING = 100
LIST_ENDINGS = ("papers", "abstracts", "论文", "列表")

_LIST_WORD = re.compile(
    r"\b(?:papers|abstracts|proceedings|submissions|publications|articles|(?:paper|reading) list|orals|posters)\b"
    r"|论文(?:列表|集|清单|摘要|合集|汇总)?|摘要(?:列表|集|合集)|文献列表",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"\b(?:accepted|rejected|withdrawn|oral|poster|spotlights?|all|the|of|at|from|in|for|list|main|conference|track"
    r"|part \w+|\d+)\b|接收|录用|收录|会议|全部|列表|第.{1,3}部分|年|[^\w\s&+-]|_|(?<!\w)-|-(?!\w)",
    re.IGNORECASE,
)
_MONTHS = "|".join(MONTHS)
_DATED_LIST = re.compile(r"(?:[A-Z]\S* ){1,4}(?:19|20)\d\d (?:\S+ ){0,3}(?:[Pp]apers|[Aa]bstracts|论文列表)")
# `cat` glues the next file's heading to a last line that has no line end.
_GLUED = re.compile(r"(?<=[^\sA-Z])(?:#+ )?([A-Z][A-Za-z]{1,10}) ?(?:20\d\d|['’]\d\d) ?[\w ]{2,24}$")
_HEADING_WORDS = re.compile(
    r"(?:(?:accepted|long|short|full|regular|research|extended|invited|contributed|lightning|industry|student|main|oral"
    r"|poster|spotlight|demo(?:nstration)?|workshop|paper|abstract|talk|track|session|keynote|panel|day|presentation"
    r"|morning|afternoon|coffee|tea|lunch|dinner|break|reception|registration|welcome|opening|closing|remark|and"
    r"|introduction|background|related|work|method|experiment|result|discussion|conclusion|reference|title|author"
    r"|acknowledge?ment|agenda|attendee|action|item|any|other|business|tb[ad]|[ivx]{1,3}|[a-d]|week"
    rf"|(?:mon|tues|wednes|thurs|fri)day|{_MONTHS})s?(?![a-z])"
    r"|茶歇|午餐|午休|开幕式|闭幕式|签到|引言|结论|参考文献|[\W\d_])++",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Heading:
    venue: Venue
    is_certain: bool  # otherwise it could as well be a paper's title


def is_only_heading(text: str) -> bool:
    """Whether all its words name parts of a list, a programme or a paper, as in "Short Papers" or "Coffee break"."""
    return bool(_HEADING_WORDS.fullmatch(text) and re.search(r"[^\W\d]{3}|[一-鿿]", text))


def names_subject(text: str) -> bool:
    """False for a heading that gives only a venue, a date or a decision, or that only says "Papers"."""
    heading = parse_heading(text)
    is_venue = heading.is_certain and heading.venue.name if heading else known_venue(text) and not text.istitle()
    words = re.sub(f"(?i){_MONTHS}|[月日]", "", text) if YEAR.search(text) else text
    return not is_venue and any(map(str.isalpha, _FILLER.sub("", _LIST_WORD.sub("", words))))


def parse_heading(line: str) -> Heading | None:
    text = line.strip("#*=_:： \t")
    if len(text) > LONGEST_HEADING or text.endswith((".", "。", ",", "?")) or re.search(r"://|[，。]", text):
        return None
    year = YEAR.search(text)
    undated = YEAR.sub(" ", text, count=1)
    names_list = bool(_LIST_WORD.search(undated))
    if not names_list and not year:
        return None
    words = _FILLER.sub(" ", _LIST_WORD.sub(" ", undated)).split()
    known = next(filter(None, map(known_venue, words)), "")
    is_acronym = len(words) == 1 and bool(ACRONYM.fullmatch(words[0]))
    if not names_list and not (year and (known or is_acronym)):
        return None
    if known:
        name = known + (" Workshop" if "workshop" in text.lower() else "")
    elif is_acronym and year:  # "LLM Papers" names a subject
        name = words[0]
    else:
        name = parse_venue(_LIST_WORD.sub("", text[: year.start()]).strip(" -,(")).name if year and words else ""
    name = "" if re.search(r"\b(?:from|before|after|since|in|of)$", name) else name  # "More papers from 2016"
    # "Oral and poster papers" gives no one decision.
    verdicts = {find_decision(word) for word in text.split()} - {Venue(), Venue(decision="Accept")}
    verdict = verdicts.pop() if len(verdicts) == 1 and len(words) <= 1 else Venue()
    is_certain = (len(words) == 1 and (known or (names_list and (year or is_acronym)))) or _DATED_LIST.fullmatch(text)
    return Heading(verdict._replace(name=name, year=year_of(year) if year else None), bool(is_certain))


def stated_venue(line: str) -> Venue | None:
    """That of a line which can only be a heading."""
    heading = parse_heading(line)
    return heading.venue if heading and heading.is_certain else None


def split_glued_heading(line: str) -> tuple[str, str]:
    """A line without, and then, the heading that is stuck to its end."""
    if line[-9:].lower().endswith(LIST_ENDINGS):
        for start in range(max(1, len(line) - 45), len(line)):
            glued = _GLUED.match(line, start)
            if glued and known_venue(glued[1]) and stated_venue(glued[0]):
                return line[:start], line[start:]
    return line, ""
