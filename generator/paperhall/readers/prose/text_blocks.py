"""Finds the papers in text that only blank lines, line ends or labels divide."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from paperhall.parsing.bylines import looks_like_names
from paperhall.readers.dump import Dump
from paperhall.readers.fields.value_cleaning import is_placeholder
from paperhall.readers.prose.cited_lines import count_words
from paperhall.readers.prose.paragraphs import goes_on_from, may_be_one_abstract
from paperhall.readers.prose.text_fields import TextEntry
from paperhall.readers.prose.text_lines import (
    FULL_ABSTRACT,
    Line,
    blocks_of,
    count_title_lines,
    cut_before,
    ends_sentence,
    has_label,
    is_prose,
    is_title_case,
    is_title_like,
    length_of,
    starts_with_title,
)

MAIN_FIELDS = ("title", "authors", "abstract")
JOIN_OR_TITLE = "If it continues the abstract above, delete the blank line between them. If not, give it a title."


@dataclass(slots=True)
class _Block:
    lines: list[Line]
    fields: set[str]  # those that it has a label for
    has_text: bool  # an abstract, or the start of one
    has_title_line: bool


def entries_by_blocks(lines: Sequence[Line], dump: Dump) -> list[TextEntry]:
    if entries := _under_abstract_headings(lines):
        return entries
    paragraphs = blocks_of(lines)
    parts = [part for paragraph in paragraphs for part in _split(paragraph, is_whole_dump=len(paragraphs) == 1)]
    # Whether short lines are titles is decided for all blocks at once, so that one short abstract stays an abstract.
    may_have_title = sum(len(part) > 1 or len(part[0].text) < FULL_ABSTRACT or bool(part[0].field) for part in parts)
    if may_have_title >= len(parts) / 4:
        for stops_allowed in (False, True):
            blocks = [_describe(part, stops_allowed) for part in parts]
            has_paragraphs = not stops_allowed and _has_paragraphs(blocks)
            if has_paragraphs or _is_titled(blocks, stops_allowed):
                return _titled_entries(blocks, has_paragraphs, dump)
    return _untitled_entries(parts)


def _under_abstract_headings(lines: Sequence[Line]) -> list[TextEntry]:
    """Abstracts of any number of paragraphs, each under the word "Abstract" and nothing else."""
    before, *groups = cut_before(lines, lambda line: line.field == "abstract" and line.is_bare_label)
    if before or len(groups) < 2 or has_label(lines, "title", "authors"):
        return []
    return [TextEntry(group) for group in groups]


def _split(block: list[Line], is_whole_dump: bool) -> list[list[Line]]:
    """A block that holds several papers, as one block for each."""
    if len(block) == 1:
        return [block]
    labels = [line.field for line in block if line.field in MAIN_FIELDS]
    if len(labels) > len(set(labels)) and len(labels) >= sum(len(line.text) >= FULL_ABSTRACT for line in block) / 2:
        return _split_at_labels(block)
    if len(set(labels)) < 2 and (is_whole_dump or sum(len(line.text) >= FULL_ABSTRACT for line in block) >= 3):
        is_labelled = "title" in labels or (labels == ["abstract"] and len(block) <= 3)
        if not is_labelled and _is_one_a_line(block):
            return [[replace(line, opens_block=True)] for line in block]
    return [block]


def _split_at_labels(block: list[Line]) -> list[list[Line]]:
    """Each paper starts as the first does: with the same label, or with a title above it."""
    first = next(place for place, line in enumerate(block) if line.field)
    lead = first if first <= 1 else 0
    parts: list[list[Line]] = [[]]
    seen: set[str] = set()
    for place, line in enumerate(block):
        opening = block[place + lead].field if place + lead < len(block) else ""
        if seen and (opening == block[first].field or (line.field in seen and line.field == "title")):
            parts.append([])
            seen = set()
        parts[-1].append(line)
        seen |= {line.field} & {*MAIN_FIELDS, block[first].field}
    return parts


def _is_one_a_line(block: list[Line]) -> bool:
    """Wrapped lines stop in mid-sentence, and the next one goes on in lower case."""
    whole = 1
    for line, following in pairwise(block):
        is_title = is_title_like(line.text) and not following.text[0].islower() and "，" not in line.text
        whole += ends_sentence(line.text) or len(line.text) > FULL_ABSTRACT / 2 or is_title or is_placeholder(line.text)
    return whole >= 0.8 * len(block)


def _describe(lines: list[Line], stops_allowed: bool) -> _Block:
    fields = {line.field for line in lines} - {""}
    if not lines[0].field and not fields & set(MAIN_FIELDS):
        fields = set()
    is_lone_title = not fields and len(lines) == 1 and is_title_like(lines[0].text, stops_allowed)
    has_text = not is_lone_title and (is_prose(lines) or _has_text_after_labels(lines))
    has_title_line = is_lone_title or (not fields and not has_text and is_title_like(lines[0].text))
    return _Block(lines, fields, has_text, "title" not in fields and (has_title_line or starts_with_title(lines)))


def _has_text_after_labels(lines: list[Line]) -> bool:
    for place, line in enumerate(lines):
        if line.field == "abstract":
            return not line.is_bare_label or place + 1 < len(lines)
    last = max((place for place, line in enumerate(lines) if line.field in MAIN_FIELDS), default=len(lines))
    return is_prose([line for line in lines[last + 1 :] if not line.field])


def _is_titled(blocks: list[_Block], stops_allowed: bool) -> bool:
    texts = sum(block.has_text for block in blocks)
    title_labels = sum("title" in block.fields for block in blocks)
    if not texts:
        return not stops_allowed and (title_labels > 0 or sum(block.has_title_line for block in blocks) >= 3)
    announced = sum(
        block.has_title_line or bool(block.fields & set(MAIN_FIELDS)) or (place > 0 and not blocks[place - 1].has_text)
        for place, block in enumerate(blocks)
        if block.has_text
    )
    if stops_allowed:
        return texts >= 3 and announced >= 0.9 * texts
    opens_with_labels = "title" in blocks[0].fields and any("abstract" in block.fields for block in blocks[:4])
    return announced > texts / 2 or ((title_labels >= 2 or opens_with_labels) and announced >= texts / 3)


def _has_paragraphs(blocks: list[_Block]) -> bool:
    """Whether titles or labels announce abstracts, of which many have several paragraphs."""
    if not blocks or not (blocks[0].has_title_line or blocks[0].fields & set(MAIN_FIELDS)):
        return False
    runs: list[list[list[Line]]] = []
    for above, block in zip([None, *blocks], blocks, strict=False):
        if block.has_text and (not above or not above.has_text or block.has_title_line or block.fields):
            runs.append([])
        if block.has_text:
            runs[-1].append(block.lines)
    # A lone line above all the text may name the list.
    is_announced = (
        len(runs) > 1 or bool(blocks[0].fields) or blocks[0].has_text or len(blocks) > sum(map(len, runs)) + 1
    )
    several = sum(len(run) > 1 and may_be_one_abstract(run, is_announced) for run in runs)
    return several >= max(1, len(runs) / 3) and (is_announced or count_words(blocks[0].lines[0].text) > 2)


def _titled_entries(blocks: list[_Block], has_paragraphs: bool, dump: Dump) -> list[TextEntry]:
    # Among titles, a short sentence above an abstract that lacks one is a title too.
    for place, (block, following) in enumerate(() if has_paragraphs else pairwise(blocks)):
        if following.has_text and not (following.has_title_line or following.fields or block.fields):
            is_taken = place > 0 and not blocks[place - 1].has_text
            if not is_taken and len(block.lines) == 1 and is_title_like(block.lines[0].text, may_end_in_stop=True):
                block.has_text, block.has_title_line = False, True
    papers: list[_Block] = []
    for block in blocks:
        if papers and _belongs_to(papers[-1], block, has_paragraphs, dump):
            paper = papers[-1]
            paper.has_text |= block.has_text and (not _awaits_value(paper) or paper.lines[-1].field == "abstract")
            paper.lines += block.lines
            paper.fields |= block.fields
        else:
            papers.append(block)
    entries = []
    texts, titles = sum(paper.has_text for paper in papers), 0
    for paper in papers:
        title_lines = 0
        if "title" not in paper.fields:
            title_lines = count_title_lines(blocks_of(paper.lines)[0], expected=True) or int(paper.has_title_line)
        if title_lines == len(paper.lines) and texts:
            hint = "If it is a heading, start it with '#'. If it is a title, put its abstract under it."
            dump.warn(paper.lines[0].number, "This line was read as a paper with a title and no abstract.", hint)
        elif titles and not title_lines and not paper.fields & set(MAIN_FIELDS):
            message = "This block has no title, unlike the papers before it. It is kept as a paper of its own."
            dump.warn(paper.lines[0].number, message, JOIN_OR_TITLE)
        titles += bool(title_lines) or "title" in paper.fields
        entries.append(TextEntry(paper.lines, title_lines, is_bare=not title_lines and not paper.fields))
    return entries


def _awaits_value(paper: _Block) -> bool:
    return paper.lines[-1].is_bare_label and bool(paper.lines[-1].field)


def _belongs_to(paper: _Block, block: _Block, has_paragraphs: bool, dump: Dump) -> bool:
    first = block.lines[0]
    if first.follows_rule or paper.fields & block.fields & set(MAIN_FIELDS):
        return False
    if "title" in block.fields:
        return not paper.has_text and not paper.has_title_line
    if _awaits_value(paper) and (block.has_text or paper.lines[-1].field != "abstract") and len(block.lines) == 1:
        return True
    if block.has_title_line:
        is_byline = looks_like_names(first.text) and ("," in first.text or " and " in first.text)
        return is_byline and not paper.has_text and len(paper.lines) == 1
    if not paper.has_text or not block.has_text or (has_paragraphs and not block.fields):
        return True
    if block.fields or "abstract" not in paper.fields or length_of(paper.lines + block.lines) > 4 * FULL_ABSTRACT:
        return False
    message = "This paragraph was read as part of the abstract above."
    dump.warn(first.number, message, JOIN_OR_TITLE)
    return True


def _untitled_entries(blocks: list[list[Line]]) -> list[TextEntry]:
    """Every block is a paper, unless most go on from the one before. Here and there one has a title beyond doubt."""
    if len(blocks) > 2 and may_be_one_abstract(blocks, is_announced=True):
        texts = [" ".join(line.text for line in block) for block in blocks]
        if sum(goes_on_from(*pair) for pair in pairwise(texts)) >= len(blocks) / 2:
            return [TextEntry([line for block in blocks for line in block], is_bare=True)]
    entries = []
    for block in blocks:
        title_lines = count_title_lines(block)
        has_labels = len(block) > 1 and has_label(block[:3], "title", "authors")
        is_titled = has_labels or (title_lines and is_title_case(block[0].text))
        entries.append(TextEntry(block, title_lines) if is_titled else TextEntry(block, is_bare=True))
    return entries
