"""Whether the papers that a reader found explain its input. The tests are the same for every format.

A fault in much of a file shows that the file was misread, and it is refused. A rarer one costs a warning.
"""

import re
from collections import Counter
from random import Random
from typing import NamedTuple

from paperhall.model import Record
from paperhall.parsing.bylines import count_people
from paperhall.parsing.languages import language_of
from paperhall.readers.dump import Dump, RawRecord, quoted
from paperhall.readers.headings import is_only_heading
from paperhall.readers.prose.cited_lines import NOTES
from paperhall.readers.prose.paragraphs import SECTION, goes_on_from
from paperhall.readers.prose.text_lines import FULL_ABSTRACT, SHORTEST_ABSTRACT, ends_sentence, size

Built = list[tuple[Record, RawRecord]]

_LONGEST_ABSTRACT = 15_000  # reviews in medicine reach 10,000
_LONGEST_GUESSED_ABSTRACT = 11_000
_LONGEST_TITLE = 500
_SAMPLE = 60

_TAG = re.compile(r"</?(?:span|div|p|h[1-6]|table|t[rdh]|li|[ou]l|d[ltd]|section|article|style|a)(?: [^<>]*)?>", re.I)
_CODE = re.compile(r"\\(?:bibitem|item|section|begin(?!\{abstract))\b|\{%-? (?:for|if|end|include)|\{\{ ?\w+\.\w")
_ADDRESS = re.compile(r"https?://|(?:doi: ?)?10\.\d{4,}/|(?:arxiv: ?)?\d{4}\.\d{4,5}\b", re.IGNORECASE)
_ABSTRACT_LABEL = re.compile(r"""["']abstract["']\s*:|<abstract[ >]|^\W{0,9}abstract(?:\W{0,4}$|\**:)""", re.I | re.M)
_OPENING_LABEL = re.compile(r"\w[\w ]{0,20}(?=[:：])")
_TITLE_PART = re.compile(r"(?<!\b[A-Z])[.:,] | [-–—|] |\t| \(|\)| by ")
# A time or a number in front, a label, or an affiliation.
_NOT_A_TITLE = re.compile(
    r"^(?:[A-Z]{0,2}\d+[.:]|\d[\d.-]* )|[:：]$|^(?:University|Department|Institute) of|University$"
)
_CHINESE_NAME = re.compile(r"[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑][一-鿿]{1,2}(?=$|[\s（(，、：])")
_RESEARCH = re.compile(
    r"\b(?:this (?:paper|work|article|review|essay|thesis|note|talk)|stud(?:y|ies|ied)|results|methods?|propose[sd]?"
    r"|experiment\w*|analy[sz]\w+|investigat\w+|findings|evidence|approach\w*|models?|research|theor\w+|patients"
    r"|measur\w+|argues?|examine[sd]|observ\w+|show[ns]?|algorithms?|significant\w*|data\w*|effects?|compar\w+)\b"
    r"|研究|本文|提出了|方法|实验|结果|分析",
    re.IGNORECASE,
)
_OFFICE = re.compile(
    r"\b(?:meetings?|minutes of|agenda|attendees|apologies|action items?|to.?do|committee|treasurer|secretary|invoices?"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|(?:next|last) (?:week|month|term|year)|lunch|dinner"
    r"|please|dear|thanks|regards|agreed|decided|approved|deadline|will (?:not )?be|licen[cs]e|réunion)\b"
    r"|会议(?:纪要|决定|记录|室)|下[次周]|参会|汇报|报销|请各位",
    re.IGNORECASE,
)


class _Fault(NamedTuple):
    what: str  # follows the quoted text
    remedy: str
    fewest: int = 3  # so many are needed for a refusal; 0 if it never leads to one
    is_told: bool = False  # whether each gets a warning if the file stands
    share: float = 1 / 3  # more of the file than this is needed too


_LABEL = "Write 'Title:', 'Authors:' and 'Abstract:' before each paper's parts, or use a table with those columns."
_MARKUP = _Fault("is HTML or other code", "Open the page in a browser and copy its text, or save it as CSV.", 1, True)
_TOO_LONG = _Fault("is too long for one abstract", f"It may hold many papers. {_LABEL}", 1, True)
_HEADING = _Fault("is a heading or a part of a programme, not a title", f"Delete it if it is no paper. {_LABEL}", 1)
_ADDRESS_ONLY = _Fault("is an address", "Put a title first, or list ids and DOIs for 'paperhall fetch'.", 1, True)
_NAME = _Fault("is, or holds, a person's name and not just a title", _LABEL)
_NO_TITLE = _Fault("does not look like a title", _LABEL)
_NO_ABSTRACT = _Fault("does not look like an abstract", _LABEL)
_LIST = _Fault("is a list, not an abstract", _LABEL, 1)
_UNKNOWN_LABEL = _Fault("has a label that is not known", _LABEL)
_MINUTES = _Fault("reads like minutes or notes, not like an abstract", f"Remove the file if it is. {_LABEL}", 1)
_SHORT = _Fault("is too short to be an abstract", f"Join it to its abstract, or delete it. {_LABEL}", 0, True)
_TITLED = _Fault("starts like a title, but was read as an abstract", "Put the title on a line of its own.", 0, True)
_SECOND = _Fault("looks like a second paragraph", "If it is one, delete the blank line above it.", 3, True, 1 / 8)


def judged(built: Built, text: str, dump: Dump) -> Built:
    """Raises, or gives the records without the breaks of a programme. `text` is empty for a workbook."""
    _check_coverage(built, text, dump)
    _check_bylines(built, dump)
    abstracts = ["", *(record.abstract for record, _ in built)]
    faults = [_plain_fault(*pair, above) for pair, above in zip(built, abstracts, strict=False)]
    # The costlier tests are no proof for any one paper, so a sample serves.
    places = sorted(Random(0).sample(range(len(built)), min(len(built), _SAMPLE)))
    sample = [built[place] for place in places]
    doubts = zip(_likely_faults(sample, dump), places, strict=True)
    _refuse_many(built, faults, dump)
    _refuse_many(sample, [doubt or faults[place] for doubt, place in doubts], dump)
    kept = []
    for (record, raw), fault in zip(built, faults, strict=True):
        if fault is _HEADING and not (record.abstract or record.authors or record.links):
            dump.skip(raw.line, _described(record, fault), "Delete it, or give it authors or an abstract.")
            continue
        if fault and fault.is_told:
            dump.warn(raw.line, f"{_described(record, fault)} It is kept as a paper.", fault.remedy)
        kept.append((record, raw))
    return kept


def _check_coverage(built: Built, text: str, dump: Dump) -> None:
    if dump.unplaced and not built:
        raise dump.error(min(dump.unplaced), "This text holds no papers, or none that can be told apart.", _LABEL)
    lost = sum(map(size, dump.unplaced.values()))
    kept = sum(size(str({**raw.fields, NOTES: ""})) for _, raw in built) if lost > FULL_ABSTRACT else lost
    if lost > kept * (1 if lost > 3 * FULL_ABSTRACT else 2):
        line = max(dump.unplaced, key=lambda line: len(dump.unplaced[line]))
        raise dump.error(line, "Most of this file's text, as here, belongs to no paper.", _LABEL)
    # An export's paper that has an abstract or authors may quote the abstracts of others.
    suspects = [one for one, raw in built if one.title and (raw.is_guessed or not (one.abstract or one.authors))]
    if len(suspects) > len(built) / 2:
        count = len(_ABSTRACT_LABEL.findall(text))
        if count > 1.5 * (len(built) + sum(problem.skipped_record for problem in dump.warnings)) + 1:
            message = f"This file has {count} abstracts, but would give only {len(built)} as papers, from here on."
            raise dump.error(suspects[0].origin.line, message, f"Export a flat list of papers. {_LABEL}")


def _check_bylines(built: Built, dump: Dump) -> None:
    """Names that are left over above the first title, with a title left over at the end, show that all have slipped."""
    if dump.unplaced and built[0][0].authors and (not built[-1][0].authors or max(dump.unplaced) > built[-1][1].line):
        for line in (built[0][1].line - 1, built[0][1].line - 2):
            if count_people(dump.unplaced.get(line, "")):
                raise dump.error(line, "These names stand above a title, and would go to the paper before.", _LABEL)


def _plain_fault(record: Record, raw: RawRecord, above: str) -> _Fault | None:
    """What shows in one record, at a glance."""
    title, abstract = record.title, record.abstract
    if len(abstract) > (_LONGEST_GUESSED_ABSTRACT if raw.is_guessed else _LONGEST_ABSTRACT):
        return _MARKUP if _TAG.match(abstract) else _TOO_LONG
    if raw.is_guessed and any(_is_markup(part) for part in (title, abstract)):
        return _MARKUP
    if raw.is_guessed and _ADDRESS.match(title or abstract):
        return _ADDRESS_ONLY
    if title:
        is_described = record.authors or record.links or record.doi or record.venue or abstract
        return _HEADING if (raw.is_guessed or not is_described) and is_only_heading(title) else None
    if not raw.is_guessed or len(raw.fields) > 1 or "abstract" not in raw.fields:
        return None
    if len(abstract) < SHORTEST_ABSTRACT and size(abstract) < SHORTEST_ABSTRACT:
        return _SHORT
    if abstract.startswith(("Title:", "# ", "## ")):
        return _TITLED
    return _SECOND if goes_on_from(above, abstract) else None


def _is_markup(text: str) -> bool:
    return bool(_TAG.match(text) or _CODE.match(text)) or (text.count("<") > 3 and len(_TAG.findall(text)) > 5)


def _likely_faults(sample: Built, dump: Dump) -> list[_Fault | None]:
    """What good papers show too now and then, but never many in one file."""
    if "title" in dump.settings.columns:  # the curator's word
        return [None] * len(sample)
    labels = Counter(_opening_label(record) for record, raw in sample if raw.is_guessed)
    common = {label for label, count in labels.items() if label and count > len(sample) / 3}
    unlabelled = [one for one, raw in sample if raw.is_guessed and _is_bare(one, raw)]
    notes = unlabelled if _are_notes([f"{one.title} {one.abstract}" for one in unlabelled]) else []
    return [
        _UNKNOWN_LABEL if raw.is_guessed and _opening_label(record) in common
        else _MINUTES if record in notes
        else _title_fault(record, raw) or (_abstract_fault(record) if raw.is_guessed else None)
        for record, raw in sample
    ]  # fmt: skip


def _is_bare(record: Record, raw: RawRecord) -> bool:
    """An abstract that no label announces, or a title and nothing else."""
    return not record.links and ("abstract" in raw.fields or not (record.abstract or record.authors or record.venue))


def _are_notes(texts: list[str]) -> bool:
    """They speak more of meetings than of research, or in English and hardly ever of research."""
    if sum(len(_OFFICE.findall(text)) - len(_RESEARCH.findall(text)) for text in texts) >= max(2, len(texts) / 2):
        return True
    english = [text for text in texts if len(text) > SHORTEST_ABSTRACT and language_of(text) == "en"]
    telling = [text for text in texts if _RESEARCH.search(text) or re.search(r"\b[Ww]e\b", text)]
    return len(english) > max(2, len(texts) / 2) and len(telling) < len(texts) / 4


def _opening_label(record: Record) -> str:
    found = _OPENING_LABEL.match((record.title or record.abstract).lstrip("*"))
    return found[0] if found and not SECTION.match(found[0]) else ""


def _title_fault(record: Record, raw: RawRecord) -> _Fault | None:
    title = record.title.replace("*", "")
    if len(title) > _LONGEST_TITLE or (_TAG.match(title) and title.endswith(">")):
        return _NO_TITLE
    if title and not any(len(name.split()) <= 4 for name in record.authors[:1]):
        parts = [part for part in _TITLE_PART.split(title) if part.strip()] if raw.is_guessed else []
        abstract = set(re.findall(r"\b[a-z]+", record.abstract))
        for part in (title, *parts[:2], *parts[-2:]):
            if (count_people(part) and abstract.isdisjoint(part.lower().split())) or _CHINESE_NAME.fullmatch(part):
                return _NAME
    is_one_word = len(raw.fields) == 1 and re.fullmatch(r"[!-~]+", title)
    return _NO_TITLE if raw.is_guessed and (is_one_word or _NOT_A_TITLE.search(title)) else None


def _abstract_fault(record: Record) -> _Fault | None:
    text = record.abstract
    words = [word for word in re.findall(r"[^\W\d]{2,}", text) if not word.isupper()]
    if len(words) > 40 and sum(word[0].isupper() for word in words) > 0.55 * len(words):
        return _LIST
    is_scrap = size(text) < SHORTEST_ABSTRACT and not ends_sentence(text) and "abstract" not in text.lower()
    return _NO_ABSTRACT if is_scrap and not record.title else None


def _refuse_many(built: Built, faults: list[_Fault | None], dump: Dump) -> None:
    found = [(record, fault) for (record, _), fault in zip(built, faults, strict=True) if fault and fault.fewest]
    if not found:
        return
    commonest = Counter(fault for _, fault in found).most_common(1)[0][0]
    # One paper may have swallowed the rest.
    guessed = {raw.line for _, raw in built if raw.is_guessed}
    swallowed = sum(len(one.abstract) for one, fault in found if fault is _TOO_LONG and one.origin.line in guessed)
    is_much = (
        len(found) > commonest.share * len(built) or swallowed > sum(len(record.abstract) for record, _ in built) / 2
    )
    if is_much and len(found) >= commonest.fewest:
        record = next(record for record, fault in found if fault is commonest)
        others = f" Of {len(built)} papers looked at, {len(found)} have such faults." if found[1:] else ""
        message = f"This file was not understood: {_described(record, commonest)}{others}"
        raise dump.error(record.origin.line, message, commonest.remedy)


def _described(record: Record, fault: _Fault) -> str:
    is_of_abstract = fault in (_TOO_LONG, _LIST, _MINUTES) or (fault is _MARKUP and not _is_markup(record.title))
    return f"{quoted((is_of_abstract and record.abstract) or record.title or record.abstract)} {fault.what}."
