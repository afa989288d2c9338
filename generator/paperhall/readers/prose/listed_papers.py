"""Finds the papers of a hand-kept list, where list items or bold lines cite them among contents, tools and remarks."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from paperhall.parsing.languages import count_ideographs
from paperhall.parsing.links import LINK_FIELDS
from paperhall.parsing.venues import parse_decision
from paperhall.readers.fields.value_cleaning import unwrap
from paperhall.readers.headings import stated_venue
from paperhall.readers.prose.cited_lines import (
    NOTES,
    Citation,
    count_words,
    has_other_text,
    is_detail,
    may_be_title,
    parse_citation,
    parse_details,
)
from paperhall.readers.prose.inline_marks import is_contents_link, is_only_links
from paperhall.readers.prose.labels import NOT_A_PAPER, NUMBER, Label
from paperhall.readers.prose.text_fields import TextEntry
from paperhall.readers.prose.text_lines import FULL_ABSTRACT, Line, ends_sentence, has_label, is_title_like

_OTHER_THINGS = re.compile(
    r"\b(?:blogs?|tutorials?|courses?|lectures?|videos|talks|tools?|toolkits?|librar(?:y|ies)|frameworks?|software"
    r"|projects|resources|repos|repositories|related|links|people|researchers|groups|workshops|leaderboards?)\b"
    r"|博客|教程|课程|工具|资源",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"^(?:We|I|You|Our|This|These|Please|If you|Feel free|Add(?:ed)?|Updated?|See)\b(?! [A-Z])|[:：!！]$"
)


@dataclass(slots=True)
class _Candidate:
    """A line that may cite a paper, and the lines under it."""

    cited: Citation
    lines: list[Line]
    heading: Line | None
    title_lines: int = 1

    def signs(self) -> tuple[bool, bool]:
        """Whether it has any link or detail, and whether one of them is a paper's."""
        below = [line for line in self.lines[self.title_lines :] if len(line.text) < FULL_ABSTRACT or line.field]
        if self.cited.is_scholarly or has_label(below, "authors", "abstract", "venue"):
            return True, True
        texts = (line.label.value if line.label else line.content for line in below[:8])
        details = [Citation(fields=parse_details(text)) for text in texts]
        is_scholarly = any(one.has_paper_link or (one.is_scholarly and NOTES not in one.fields) for one in details)
        return is_scholarly or self.cited.has_link or any(one.has_link for one in details), is_scholarly


def listed_entries(lines: Sequence[Line]) -> list[TextEntry] | None:
    """None, unless links, venues or bylines show that this is such a list."""
    found = _find_candidates(lines)
    candidates = [one for one, following in pairwise(found) if not _is_group(one, following)] + found[-1:]
    signs = [candidate.signs() for candidate in candidates]
    signed = sum(has_signs for has_signs, _ in signs)
    if not any(
        one.cited.has_signs or ((one.cited.is_marked or _is_set_apart(one.lines[0])) and sign[0])
        for one, sign in zip(candidates, signs, strict=True)
    ):
        return None
    lists = defaultdict(list)
    for place, candidate in enumerate(candidates):
        lists[candidate.heading, bool(candidate.lines[0].bullet)].append(place)
    has_papers = any(is_scholarly for _, is_scholarly in signs)
    kept = []
    for (heading, _), places in lists.items():
        name = heading.text if heading else ""
        members = [candidates[place] for place in places]
        is_scholarly = sum(signs[place][1] for place in places) >= len(places) / 3
        if not is_scholarly and _lists_other_things(name, members, has_papers):
            continue
        if NOT_A_PAPER.fullmatch(name) and not re.search("(?i)references|overview", name):
            continue
        # An entry with nothing but a title needs the word of its neighbours.
        is_trusted = (
            sum(signs[place][0] for place in places) >= len(places) / 2
            or signed < 2 / 3 * len(candidates)
            or bool(parse_decision(name).decision)
        )
        for place, member in zip(places, members, strict=True):
            is_sure = signs[place][0] and (is_trusted or member.cited.fields.keys() - {NOTES} != {"pub year"})
            kept += [place] if is_sure or (is_trusted and _can_stand_alone(member)) else []
    papers = [candidates[place] for place in sorted(kept)]
    has_abstracts = sum(len(_own_lines(paper)) < len(paper.lines) for paper in papers) > len(papers) / 2
    return [
        TextEntry(paper.lines if has_abstracts else _own_lines(paper), paper.title_lines, cited=paper.cited)
        for paper in papers
    ]


def _is_set_apart(line: Line) -> bool:
    return line.is_bulleted or line.ends_in_break


def _can_stand_alone(candidate: _Candidate) -> bool:
    first = candidate.lines[0]
    return bool(first.bullet) or len(candidate.lines) > 1 or count_words(candidate.cited.title) >= 5


def _lists_other_things(heading: str, members: list[_Candidate], has_papers: bool) -> bool:
    linked = [member for member in members if member.cited.has_link]
    names = sum(count_words(member.cited.title) < (3 if has_papers else 2) for member in linked)
    repositories = sum("github.com" in str(member.cited.fields.get("url")) for member in linked)
    return max(names, repositories) > len(members) / 2 or (has_papers and bool(_OTHER_THINGS.search(heading)))


def _find_candidates(lines: Sequence[Line]) -> list[_Candidate]:
    candidates: list[_Candidate] = []
    heading, current, place = None, None, 0
    names = Counter(line.label.name for line in lines if line.label)
    common = {name for name, count in names.items() if count >= max(2, len(lines) / 50)}
    while place < len(lines):
        line = lines[place]
        count = _count_wrapped(lines, place)
        run = list(lines[place : place + count])
        place += count
        if line.is_heading or line.cells or is_contents_link(line.content):
            heading, current = line if line.is_heading else heading, None
            continue
        if line.follows_rule:
            current = None
        cited = _citation_in(run, is_field=bool(line.label and line.label.name in common))
        if cited and (not current or _is_next_paper(cited, line, current)):
            current = _Candidate(cited, run, heading, count)
            candidates.append(current)
        elif current and not _closes(current.lines[0], line):
            current.lines += run
        else:
            current = None
    return candidates


def _closes(first: Line, line: Line) -> bool:
    """An item of the same list ends a paper. Between two lists, "ICML 2020" heads the second."""
    is_sibling = line.bullet and line.depth <= first.depth and not line.field
    return bool(is_sibling or (first.bullet and not line.depth and stated_venue(line.text)))


def _count_wrapped(lines: Sequence[Line], start: int) -> int:
    """How many lines from here are one wrapped sentence."""
    end = start + 1
    while end < len(lines):
        above, line = lines[end - 1], lines[end]
        if line.opens_block or line.bullet or line.label or line.cells or above.level:
            break
        is_open = above.text.count("**") % 2 or above.text.count("[") > above.text.count("]")
        goes_on = re.match(r"[a-z]+[ ,.]", line.text) and len(above.text) >= 50 and not ends_sentence(above.text)
        if not ((is_open and end == start + 1) or goes_on):
            break
        end += 1
    return end - start


def _citation_in(run: list[Line], is_field: bool) -> Citation | None:
    line = run[0]
    text = unwrap([line.content, *(following.text for following in run[1:])])
    number = None if line.bullet else NUMBER.match(text)
    is_item = bool(line.bullet or number)
    if not is_item and not re.match(r"\W{0,8}(?:\*\*|__|\[|<[abs])", text) and "](" not in text[:FULL_ABSTRACT]:
        return None
    if len(text) > FULL_ABSTRACT and not re.search(r"\]\(|^\W*\*\*|href", text):
        return None
    if is_only_links(text) or (line.label and not _has_title(line.label, is_field)):
        return None
    text = text[number.end() :] if number else text
    cited = parse_citation(text)
    is_remark = _REMARK.search(cited.title) and not (is_item and cited.has_paper_link)
    if is_remark or not may_be_title(cited.title) or not is_title_like(cited.title, may_end_in_stop=True):
        return None
    if cited.is_marked:
        # A word or two in bold before a paragraph, such as "Results.", is no title.
        is_title = not cited.fields or (cited.fields.keys() == {"description"} and count_words(cited.title) >= 3)
        return cited if is_item or cited.has_signs or is_title else None
    is_closed = ends_sentence(text) and not cited.fields and not line.ends_in_break
    is_sentence = re.search(r"[a-z]{3}\. [A-Z]|。", cited.title) or is_closed
    if (is_sentence and "?" not in text) or "description" in cited.fields:
        return None
    return cited if is_item or (cited.has_paper_link and not ends_sentence(text)) else None


def _has_title(label: Label, is_common: bool) -> bool:
    """In "Heron: Wading Through Logs [pdf]" the colon ends no label."""
    if label.field and label.field not in LINK_FIELDS:
        return False
    cited = parse_citation(label.value)
    words = len(cited.title.split())
    if label.field:
        return not is_common and words >= 3 and cited.has_paper_link and not cited.is_marked
    if is_common:
        return cited.is_marked and cited.is_scholarly and words >= 2
    return words >= (1 if cited.has_paper_link else 2) or count_ideographs(cited.title) > 6


def _is_under(line: Line, first: Line) -> bool:
    return line.depth > first.depth or (not line.bullet and (0 < line.depth == first.depth or not line.opens_block))


def _is_next_paper(cited: Citation, line: Line, current: _Candidate) -> bool:
    """Whether a line that could cite a paper does, or only says more of the one above."""
    first = current.lines[0]
    is_sibling = bool(line.bullet) and line.depth <= first.depth
    if len(current.lines) == current.title_lines and not (is_sibling or cited.has_link) and is_detail(cited.title):
        return False
    if (last := current.lines[-1]).is_bare_label and last.field in ("abstract", "authors", "tldr"):
        return False
    if not _is_under(line, first) or (NUMBER.match(line.typed) and not line.depth):
        return bool(line.bullet) or cited.has_link or not line.label
    if line.label and ((line.label.is_marked and not cited.has_paper_link) or "**:" in line.text or ":**" in line.text):
        return False
    if not has_other_text(parse_details(line.content, is_sure=True)):
        return False
    is_group = not current.cited.has_signs and len(current.lines) == 1
    if is_group and line.bullet and count_words(current.cited.title) < 4:
        return cited.has_link or (cited.is_scholarly and cited.is_marked)
    is_like_first = cited.is_marked or (current.cited.has_paper_link and not current.cited.is_marked) or is_group
    is_whole = cited.is_marked or count_words(cited.title) >= 4
    return cited.has_paper_link and is_like_first and is_whole and count_words(cited.title) >= 2


def _is_group(candidate: _Candidate, following: _Candidate) -> bool:
    """A bold line or an item directly above a list of papers is that list's heading."""
    if candidate.cited.has_signs or len(candidate.lines) > candidate.title_lines:
        return False
    return following.lines[0].depth > candidate.lines[0].depth and following.heading == candidate.heading


def _own_lines(candidate: _Candidate) -> list[Line]:
    """Its lines, up to a paragraph that may as well be a remark on the list."""
    first = candidate.lines[0]
    if not first.bullet and has_label(candidate.lines, "abstract"):
        return candidate.lines
    for place, line in enumerate(candidate.lines[1:], 1):
        is_value = candidate.lines[place - 1].is_bare_label
        is_loose = line.opens_block and not (_is_under(line, first) or line.label or line.is_indented or is_value)
        if is_loose and len(line.text) < FULL_ABSTRACT and has_other_text(parse_details(line.content)):
            return candidate.lines[:place]
    return candidate.lines
