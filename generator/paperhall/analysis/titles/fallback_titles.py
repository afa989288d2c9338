"""A title for text that no grammar here can read: a sentence or clause of it, as it stands."""

import re

from paperhall.analysis.titles.parts_of_speech import BRACKET, is_balanced, without_asides
from paperhall.analysis.titles.polishing import capitalised, written
from paperhall.analysis.titles.word_classes import text_rule

_CLAUSE_END = re.compile(r"[,;:] |[，；：]|(?<=[\u4e00-\u9fff])[,;:]")
_LEAD_IN = text_rule(
    r"^(?:[^,]{1,80}, )?(?:[Ww]e|[Tt]his paper) (?:propose|introduce|present|study|describe)s? (?=\w)",
    "Here, we study logs",
)
_FEWEST_BYTES, _MOST_BYTES = 50, 240  # UTF-8 length is a fair measure of content across scripts


def sentence_as_title(sentence: str) -> str:
    text = without_asides(sentence).rstrip("。") + "?" * sentence.endswith("?")
    text = written(_LEAD_IN.sub("", text).split())
    if len(text.encode()) > _MOST_BYTES:
        clauses = (text[: end.start()] for end in _CLAUSE_END.finditer(text, 0, _MOST_BYTES))
        fitting = (clause for clause in clauses if _FEWEST_BYTES <= len(clause.encode()) <= _MOST_BYTES)
        text = max(fitting, key=len, default="") or _cut_short(text)
    if not is_balanced(text):
        text = BRACKET.sub("", text)
    return capitalised(text.strip()) if any(map(str.isalnum, text)) else "Untitled"


def _cut_short(text: str) -> str:
    """The last resort, which says that it is cut."""
    opening = text.encode()[: _MOST_BYTES // 2].decode(errors="ignore")
    return (opening.rpartition(" ")[0] or opening) + "…"
