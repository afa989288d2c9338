"""Tells the paragraphs of one abstract from abstracts of their own."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from paperhall.readers.prose.text_lines import FULL_ABSTRACT, Line, blocks_of, ends_sentence, size, text_of

_MOST_PARAGRAPHS = 8
_SECTION_NAME = (
    r"(?P<opener>background|introduction|contexte?|motivation|importance|rationale|背景)"
    r"|(?P<aim>objecti(?:ve|f)s?|aims?|purpose|目的)|(?:study )?design|settings?|participants|patients|interventions?"
    r"|materials|m[eé]thod(?:e?s?|ology)|(?:main )?(?:outcomes?(?: measures?)?|r[eé]sult(?:at)?s?)|findings|limitations"
    r"|discussion|interpretation|conclusions?|significance|implications|funding|trial registration|方法|结果|结论"
)
SECTION = re.compile(rf"[*_【]{{0,2}}((?:{_SECTION_NAME})(?: and \w+)?)[*_]{{0,2}}(?:[:：.】][*_]{{0,2}}\s*|$)", re.I)
_INNER_SECTION = re.compile(rf"[.。;；] ?[*【]*(?:{_SECTION_NAME})(?: and \w+)?[:：】]", re.IGNORECASE)
_CONTINUATION = re.compile(
    r"(?:However|Moreover|Furthermore|Additionally|Finally|Specifically|Consequently|Therefore|Thus|Overall|Notably"
    r"|(?:Also|Further|Next|Second|Then|Together),|In addition,|In particular|As a result,|To this end|To do so),? "
    r"|To (?:address|tackle|overcome|bridge|fill|solve|mitigate|close) (?:this|these|them|it)\b"
    r"|(?:We (?:also|further|then|found|conclude)|(?:(?:Our|The) (?:source )?c|C)ode (?:is|and|will)"
    r"|They|(?:Our|The|These) (?:results|findings)|This (?:suggests|shows|means)"
    r"|(?:Our |Extensive )?[Ee]xperiment(?:s|al results) (?:on|across|show|demonstrate|confirm)"
    r"|Motivated by (?:this|these)|Building on (?:this|these))\b"
    r"|(?:Methods|METHODS|Results|RESULTS|Conclusions?|CONCLUSIONS?|Keywords|Code|Project [Pp]age):"
    r"|[a-z]+ [a-z]+ [a-z]|https?://|[-*•] |然而|此外|为此|因此|实验(?:结果)?表明|Cependant|De plus"
)
# Openings that are a first paragraph as often as a second.
_CONTRIBUTION = re.compile(
    r"In this (?:paper|work|study)|Here,? we|We (?:propose|introduce|present)|This (?:paper|work)"
)
_FIRST_PERSON = re.compile(r"\b(?:[Ww]e|[Oo]ur|[Tt]his (?:paper|work|study|article))\b|本文|我们")


def goes_on_from(previous: str, text: str) -> bool:
    follows_introduction = len(previous) < FULL_ABSTRACT and not _FIRST_PERSON.search(previous)
    return bool(previous and (_CONTINUATION.match(text) or (follows_introduction and _CONTRIBUTION.match(text))))


def may_be_one_abstract(paragraphs: Sequence[Sequence[Line]], is_announced: bool = False) -> bool:
    """Unless a title or a label surely announces one abstract, paragraphs that each say "we" are several."""
    if not 0 < len(paragraphs) <= _MOST_PARAGRAPHS:
        return False
    texts = [" ".join(line.text for line in paragraph) for paragraph in paragraphs]
    is_short = median(map(size, texts)) < FULL_ABSTRACT * (1.3 if is_announced else 1)
    return is_short and (is_announced or not all(map(_FIRST_PERSON.search, texts)))


def with_sections_joined(lines: list[Line]) -> list[Line]:
    """Background, Methods, Results and their like, as the one line of one abstract."""
    is_labelled = any(line.field == "abstract" and not SECTION.match(below.text) for line, below in pairwise(lines))
    starts = {
        line.number: found
        for line, following in zip(lines, [*lines[1:], None], strict=False)
        if (found := SECTION.match(line.text)) and _opens_section(line, found, following, is_labelled)
    }
    for block in blocks_of(lines) if starts else ():
        # A paragraph that runs from one section into the next is a whole abstract.
        if any(line.number in starts for line in block) and any(_INNER_SECTION.search(line.text) for line in block):
            for line in block:
                starts.pop(line.number, None)
    if len({found[1].lower() for found in starts.values()}) < 2:
        return lines
    groups: list[list[Line]] = []
    names: list[str] = []  # of the open abstract's sections
    for line in lines:
        above, found = groups[-1][-1] if groups else None, starts.get(line.number)
        if found:
            line = replace(line, text=line.text if found.end() < len(line.text) else f"{found[1]}:", level=0)
            if above and _is_next_section(line, found, names, above):
                line = replace(line, opens_block=True)
            else:
                names = []
                groups.append([])
            names.append(found[1].lower())
        elif names and above and (above.text.endswith(":") or _is_wrapped(above, line)):
            line = replace(line, opens_block=False)
        else:
            names = []
            groups.append([])
        groups[-1].append(line)
    return [_joined(group, is_labelled) if len(group) > 1 else group[0] for group in groups]


def _opens_section(line: Line, found: re.Match[str], following: Line | None, is_labelled: bool) -> bool:
    if line.depth or line.text[0].islower():
        return False
    if found.end() < len(line.text):
        return not line.level
    # Beside an abstract, headings are those of a whole paper or of notes on it.
    has_text = following and not (following.level or following.depth or following.cells or "](" in following.text)
    return bool(has_text) and not (line.level and is_labelled)


def _is_next_section(line: Line, found: re.Match[str], names: list[str], above: Line) -> bool:
    if found["opener"] or line.follows_rule or found[1].lower() in names or len(line.text) > 2 * FULL_ABSTRACT:
        return False
    if found["aim"]:
        return len(line.text) < FULL_ABSTRACT and (len(names) == 1 or above.field == "abstract")
    return bool(names) or (ends_sentence(above.text) and above.field in ("", "abstract") and not above.level)


def _is_wrapped(above: Line, line: Line) -> bool:
    return not (line.opens_block or line.field or line.level or line.bullet) and len(above.text) <= 130


def _joined(group: list[Line], is_labelled: bool) -> Line:
    first = group[0]
    text = "\n\n".join(text_of(block) for block in blocks_of(group))
    keeps_label = first.label and (first.field or is_labelled) and first.label.value
    label = replace(first.label, value=first.label.value + text[len(first.text) :]) if first.label else None
    return replace(first, typed=text, text=text, item="", label=label if keeps_label else None)
