"""A record's decision, from whichever columns hold one. Where they disagree, the one that keeps it out counts."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal

from paperhall.model import Record
from paperhall.model.fields import NO, YES
from paperhall.parsing.acceptance import REFUSAL, is_acceptance
from paperhall.parsing.typed_times import SHORT_MONTHS
from paperhall.parsing.venues import NO_VENUE, UNPUBLISHED, Venue, find_decision, parse_decision, parse_venue
from paperhall.readers.fields.field_names import simplify, without_wrappers
from paperhall.readers.fields.values import FieldValues, texts_in, unpack_literal

UNDECIDED = "(empty)"

_LONGEST = 40
_OF_PRESENTATIONS = frozenset({"presentationtype", "presentationformat", "报告类型", "报告形式"})
_OWN_PRESENTATION = re.compile(r"(?i)(?:[\w-]+ ){1,2}(?:talk|oral|poster|spotlight|presentation|pitch)")
_PENDING = re.compile(r"(?i)pending|undecided|in review|(?:major|minor) revisions?|待定|待审核?|审稿中")
_EDITION = re.compile(r"\b[A-Z][a-z]*[A-Z]\w{0,10} ?(?:19|20)\d\d\b")
_DATE = re.compile(rf"(?i)(?=.*\d{{4}})(?:[\d\W_tz年月日]|(?:{'|'.join(SHORT_MONTHS)})[a-z]{{0,6}})++")
_ACCEPTED, _REJECTED = find_decision("accepted"), find_decision("rejected")

_Kind = Literal["", "decision", "outcome", "status", "refusal"]
_WHOSE = r"(?:final|paper|abstract|submission|review|selection|pc|committee|chairs?|editor(?:ial)?s?|current|评审|审稿|审核|最终|稿件|论文)*"  # noqa: E501
# An outcome or a status may be anything, so it is a decision only in a column where some value shows it.
_NAMES: dict[_Kind, str] = {
    "decision": r"d[eé]cisi[oó]n|entscheidung|verdict|(?:is)?accept(?:ed|ance)?(?:as|for|status|decision|(?:or)?reject(?:ed)?)?"  # noqa: E501
    r"|(?:是否)?(?:录用|录取|接收)(?:结果|状态|情况|与否)?|决定|採否",
    "outcome": r"outcome|result|selected|approved|publish|结果|结论",
    "status": r"status|state|状态",
    "refusal": r"(?:is|是否)?(?:(?:desk)?rejected|withdrawn|declined|embargo(?:ed)?|cancell?ed|confidential|撤稿)",
}


@lru_cache(maxsize=8192)
def decision_kind(name: str) -> _Kind:
    simple = without_wrappers(name)
    fitting = (
        kind for kind, names in _NAMES.items() if re.fullmatch(f"{_WHOSE}(?:{names})(?:final|yn|yesno)?", simple)
    )
    return next(fitting, "")


def verdict_in(value: Any, name: str) -> Venue:
    """What one cell of a column of decisions says."""
    value = unpack_literal(value)
    text = str(value).lower() if isinstance(value, bool) else ", ".join(texts_in(value, "decision"))
    return _verdict(text, name)


@lru_cache(maxsize=1024)
def _verdict(text: str, name: str) -> Venue:
    if (kind := decision_kind(name)) == "refusal":
        word = re.sub("^(?:is|是否)", "", without_wrappers(name)).capitalize()
        return _verdict(word, "") if text and text.lower() not in NO else NO_VENUE
    if kind != "status" and text.lower() in YES | NO:
        return _ACCEPTED if text.lower() in YES else _REJECTED
    found = find_decision(text)
    is_at_edition = found.decision and _EDITION.search(text) and is_acceptance(_EDITION.sub("", text))
    if found.status or parse_decision(text).decision or is_at_edition:
        return found
    return NO_VENUE if _DATE.fullmatch(text) else Venue(decision=text[:_LONGEST].strip())


def decision_of(values: FieldValues) -> Venue:
    """From the names in the table of fields."""
    for text in values.texts("decision", weak=False):
        return _verdict(text, "")
    verdict = NO_VENUE
    for text in values.texts("decision"):
        found = parse_decision(text[: _LONGEST + 1])
        is_own = not found.decision and _is_presentation(text, values) and not parse_venue(text).year
        verdict = verdict.filled_from(Venue(decision=text) if is_own else found)
    return verdict


def _is_presentation(text: str, values: FieldValues) -> bool:
    """A column called "Type" or "Status" may hold anything, so there the words must show it."""
    names = (simplify(name) for name, value, _ in values.entries if isinstance(value, str) and value.strip() == text)
    is_under_name = len(text) <= _LONGEST and not _OF_PRESENTATIONS.isdisjoint(names)
    return is_under_name or bool(_OWN_PRESENTATION.fullmatch(text))


class DecisionColumns:
    """What only a whole column shows: that it holds decisions, and what its empty cells mean."""

    def __init__(self) -> None:
        self._columns: dict[str, dict[int, Venue]] = defaultdict(dict)

    def enter(self, position: int, values: FieldValues) -> None:
        for name, value, meanings in values.entries:
            # In Paperhall's own export, each decision is settled already.
            if decision_kind(name) and all(own.rank for own in meanings) and not values.has("title_is_derived"):
                self._columns[name][position] = verdict_in(value, name)

    def settle(self, records: list[Record]) -> set[str]:
        """Changes `records`, which are in the order of their positions, and gives the names that were read."""
        decided: set[int] = set()
        taken = set()
        for name in sorted(self._columns, key=lambda name: decision_kind(name) != "decision"):
            cells, is_sure = self._columns[name], decision_kind(name) in ("decision", "refusal")
            said = set(cells.values()) - {NO_VENUE}
            if not said or not (is_sure or any(map(_shows_decisions, said))):
                continue
            taken.add(name)
            # A list of submissions, or a column of ticks. Elsewhere only the exceptions may be marked.
            is_needed = any(is_acceptance(own.decision) for own in said) and (
                _REJECTED in said or (said == {_ACCEPTED} and "accept" in name.lower())
            )
            for position, verdict in cells.items():
                record = records[position]
                if verdict == NO_VENUE:
                    if is_needed and not record.decision:
                        records[position] = replace(record, left_out=UNDECIDED)
                elif _overrules(verdict, record, decision_kind(name), position in decided):
                    status = record.status if record.status == "retracted" else verdict.status
                    records[position] = replace(record, decision=verdict.decision, status=status, left_out="")
            decided.update(position for position, verdict in cells.items() if is_sure and verdict.decision)
        return taken


def _shows_decisions(verdict: Venue) -> bool:
    text = verdict.decision
    return verdict.status != "retracted" and bool(
        parse_decision(text).decision or REFUSAL.search(text) or _PENDING.fullmatch(text)
        or _OWN_PRESENTATION.fullmatch(text) or is_acceptance(text)
    )  # fmt: skip


def _overrules(verdict: Venue, record: Record, kind: _Kind, is_decided: bool) -> bool:
    """Beside a decision, a status such as "Submitted" only tells how far the paper's forms are filled in."""
    if record.status in UNPUBLISHED:
        return False
    if verdict.status in UNPUBLISHED or REFUSAL.search(verdict.decision):
        return True
    is_news = not record.decision and kind != "status"
    return not is_decided and (is_news or not is_acceptance(verdict.decision))
