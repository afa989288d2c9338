"""A list of references as pasted from a paper, a CV or a database: the authors, then the title, and a year."""

import re
from collections.abc import Sequence

from paperhall.readers.dump import Dump
from paperhall.readers.prose.cited_lines import Citation, count_words, parse_citation
from paperhall.readers.prose.labels import NUMBER, without_number
from paperhall.readers.prose.text_fields import TextEntry
from paperhall.readers.prose.text_lines import FULL_ABSTRACT, Line, blocks_of, text_of

_SAMPLE = 30
_YEAR = re.compile(r"\b(?:19|20)\d\d(?!\d)")
# "Reed P.", "Paul Reed. 2020." or "Paul Reed and Ida Plas.", which outside such a list might as well be titles.
_NAME = r"(?:[A-Z][\w.'-]+ ){1,2}[A-Z][\w'-]+"
_SHORT_BYLINE = re.compile(rf"^([A-Z][\w'-]+ [A-Z]{{1,2}}|{_NAME}(?: and {_NAME}|(?=\. \(?\d{{4}})))\. ")


def reference_entries(lines: Sequence[Line], dump: Dump) -> list[TextEntry]:
    """Nothing, unless most lines, or most wrapped paragraphs, are one reference each."""
    body = [line for line in lines if not line.level]
    if any(line.cells or line.is_bulleted or "](" in line.text for line in body):
        return []
    # A heading such as "References" or "2024" counts neither way.
    body = [
        line
        for block in blocks_of(body)
        for line in block
        if line is not block[0] or count_words(line.text) > 3 or NUMBER.match(line.text)
    ]
    for groups in ([[line] for line in body], _paragraphs(body)):
        sample = groups[:: len(groups) // _SAMPLE + 1]
        # What is a reference only among others counts half.
        score = sum(bool(_reference(group)) + bool(_reference(group, is_expected=True)) for group in sample) / 2
        if score >= max(2, 0.6 * len(sample)):
            return [_entry(group, dump) for group in groups]
    return []


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    groups: list[list[Line]] = []
    for above, line in zip([None, *lines], lines, strict=False):
        is_numbered = NUMBER.match(line.text) and not _YEAR.match(line.text)
        if not above or line.opens_block or is_numbered or (above.is_indented and not line.is_indented):
            groups.append([])
        groups[-1].append(line)
    return groups


def _reference(group: list[Line], is_expected: bool = False) -> Citation | None:
    text = text_of(group)
    if len(text) > 2 * FULL_ABSTRACT or not _YEAR.search(text):
        return None
    text = without_number(text)
    readings = [text, _SHORT_BYLINE.sub(r"\1, et al. ", text)] if is_expected else [text]
    for cited in map(parse_citation, readings):
        names = cited.fields.get("author")
        if names and "description" not in cited.fields and 0 <= text.find(names[:2]) < text.find(cited.title[:20]):
            return cited
    return None


def _entry(group: list[Line], dump: Dump) -> TextEntry:
    if cited := _reference(group, is_expected=True):
        return TextEntry(group, len(group), cited=cited)
    hint = "Write it as 'Reed, P. (2020). Title. Journal.', or delete it."
    dump.skip(group[0].number, f"This was not read as a reference: {group[0].text[:60]!r}.", hint)
    return TextEntry(group, fields={})
