"""Names the text that reached no paper."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from paperhall.readers.dump import Dump, quoted
from paperhall.readers.prose.cited_lines import NOTES, count_words
from paperhall.readers.prose.inline_marks import is_contents_link, is_only_links, without_links
from paperhall.readers.prose.text_fields import TextEntry
from paperhall.readers.prose.text_lines import FULL_ABSTRACT, SHORTEST_ABSTRACT, Line, size

_PASSAGES_NAMED = 10


def account_for(
    lines: Sequence[Line], entries: Sequence[TextEntry], papers: Sequence[Mapping[str, Any]], dump: Dump
) -> None:
    """`papers` holds the fields of each entry."""
    numbers = {line.number for entry in entries for line in entry.lines}
    texts = {line.typed for entry in entries for line in entry.lines}
    runs = groupby(lines, lambda line: line.number not in numbers and line.typed not in texts and _says_something(line))
    unused = [list(run) for is_unused, run in runs if is_unused]
    passages = list(filter(_is_substantial, unused))
    # Lists of papers also list tools and data, which say nothing against the papers.
    is_list = any(entry.cited or entry.fields for entry in entries)
    lost = (line for run in unused for line in run if not (is_list and (line.depth or line.cells)))
    dump.unplaced.update((line.number, _words(line)) for line in lost)
    _warn_of_notes(entries, papers, dump)
    hint = "If it holds papers, lay them out like the others. If not, delete it or put it between <!-- and -->."
    for passage in passages[:_PASSAGES_NAMED]:
        first, last = passage[0], passage[-1]
        what = "This line" if first is last else f"Lines {first.number} to {last.number}"
        dump.warn(first.number, f"{what} reached no paper: {quoted(_words(first) or first.typed)}.", hint)
    if rest := [passage[0].number for passage in passages[_PASSAGES_NAMED:]]:
        listed = ", ".join(map(str, rest[:50])) + (" and later" if rest[50:] else "")
        dump.warn(rest[0], f"More text reached no paper, at lines {listed}.", hint)


def _warn_of_notes(entries: Sequence[TextEntry], papers: Sequence[Mapping[str, Any]], dump: Dump) -> None:
    """Long text among a paper's lines that is none of its fields may be a paper that was missed."""
    notes = [(entry, " ".join(fields.get(NOTES, ()))) for entry, fields in zip(entries, papers, strict=True)]
    if long := [(entry, text) for entry, text in notes if size(text) >= FULL_ABSTRACT / 2]:
        dump.unplaced.update((entry.lines[0].number, text) for entry, text in long)
        entry, text = long[0]
        others = f" The same holds for {len(long) - 1} more." if long[1:] else ""
        message = f"Some of this paper's text has no label and was not read: {quoted(text)}.{others}"
        dump.warn(entry.lines[0].number, message, "Write a label such as 'Abstract:' before it, or give it a title.")


def _says_something(line: Line) -> bool:
    return not (line.is_heading or line.is_header or line.text == "\\\\" or is_contents_link(line.content))


def _words(line: Line) -> str:
    return "" if is_only_links(line.text) else without_links(line.content)


def _is_substantial(passage: list[Line]) -> bool:
    """A short item or row may be a whole paper."""
    return sum(size(_words(line)) for line in passage) >= SHORTEST_ABSTRACT or any(
        line.cells or (line.bullet and ("http" in line.text or count_words(line.content) > 3)) for line in passage
    )
