"""The papers in Markdown tables."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from paperhall.parsing.bylines import is_byline
from paperhall.parsing.links import LINK_FIELDS
from paperhall.readers.dump import Dump
from paperhall.readers.fields.field_names import meanings_of, paper_score, sure_fields
from paperhall.readers.formats.delimited import TABLE_SUFFIXES, find_separator
from paperhall.readers.formats.tables import Row, read_table
from paperhall.readers.prose.cited_lines import count_words, parse_citation
from paperhall.readers.prose.inline_marks import (
    is_contents_link,
    link_fields,
    link_name,
    spans_of,
    without_emphasis,
    without_links,
)
from paperhall.readers.prose.markdown_tree import find_places
from paperhall.readers.prose.text_fields import TextEntry, add_fields, separate_chinese
from paperhall.readers.prose.text_lines import Line, cut_before
from paperhall.text.cleaning import single_spaced

_SAMPLE_ROWS = 30
_RULE_AT_BAR = re.compile(r"\| *+:?-|-:? *+\|")
_TITLE_WORD = re.compile(r"title|paper|publication|论文|标题|题目", re.IGNORECASE)
_FOLD = re.compile(r"<summary>(.{0,300}?)</summary>")
_LAYOUT = re.compile(r"</?(?:details|p|div|br)\b[^<>]*>")
_ADDRESS_FIELDS = (*LINK_FIELDS, "doi", "arxiv_id", "openreview_id")


def has_markdown_table(text: str, dump: Dump) -> bool:
    """Whether this text has Markdown tables, and would otherwise pass for CSV. One cell of a CSV may quote a table."""
    lines = text.split("\n") if "|" in text else []
    if not any("|" in line and _RULE_AT_BAR.search(line) for line in lines):
        return False
    size = sum(len(str(place.cells)) for place in find_places(lines)[0] if place.cells)
    return size > len(text) / 3 or (
        size > 0 and dump.suffix not in TABLE_SUFFIXES and find_separator(text, dump) == "|"
    )


def table_entries(lines: Sequence[Line], dump: Dump) -> Iterator[TextEntry]:
    _, *tables = cut_before((line for line in lines if line.cells), lambda line: line.is_header)
    for header, *rows in tables:
        yield from _read_rows(header, rows, dump)


def _read_rows(header: Line, rows: list[Line], dump: Dump) -> Iterator[TextEntry]:
    names = [without_emphasis(without_links(cell)) or f"column {n}" for n, cell in enumerate(header.cells, 1)]
    title = _title_column(names, [row for row in rows if any(row.cells)][:_SAMPLE_ROWS], dump)
    if title is None and not any(_meaning(name, dump) == "abstract" for name in names):
        return
    if title is not None and _meaning(names[title], dump) not in ("title", "abstract"):
        names[title] = "title"
    by_number, table = {row.number: row for row in rows}, [Row(header.number, names)]
    for row in rows:
        is_too_wide = any(row.cells[len(names) :])
        cells = _rejoined(row.cells) if is_too_wide else row.cells
        if is_misfit := is_too_wide and len(cells) != len(names):
            message = f"This row has {len(row.cells)} cells, but the header has {len(names)}."
            dump.skip(row.number, message, "Write a bar inside a cell as \\|.")
        if is_misfit or not any(cells):
            yield TextEntry([row], fields={})
        else:
            table.append(Row(row.number, cells))
    for raw in read_table(table, dump):
        named = dict(raw.fields)
        cell = named.pop(names[title], "") if title is not None else ""
        is_divider = len(names) > 2 and not any(named.values()) and count_words(cell) < 4 and "http" not in cell
        fields = {}
        if not is_divider and not is_contents_link(cell + "".join(map(str, named.values()))):
            fields = _fields_of_title(cell, names[title]) if title is not None else {}
            for name, value in named.items():
                add_fields(fields, _fields_of_cell(name, value, dump))
        yield TextEntry([by_number[raw.line]], fields=separate_chinese(fields))


def _rejoined(cells: Sequence[str]) -> tuple[str, ...]:
    """Scripts forget to escape the bars in a formula, or in a text that they fold or set in bold."""
    groups: list[list[str]] = []
    dollars = stars = folds = 0
    for cell in cells:
        if not (folds > 0 or dollars % 2 or stars % 2):
            groups.append([])
        groups[-1].append(cell)
        folds += cell.count("<details") - cell.count("</details")
        dollars, stars = (0, 0) if "</details" in cell else (dollars + cell.count("$"), stars + cell.count("**"))
    return tuple("|".join(group) for group in groups)


def _meaning(name: str, dump: Dump) -> str:
    return next(iter(sure_fields(name, dump.settings.columns)), "")


def _title_column(names: list[str], rows: list[Line], dump: Dump) -> int | None:
    """The column that is called the title. Failing that, the one whose cells read most like titles."""
    named = [place for place, name in enumerate(names) if _meaning(name, dump) == "title"]
    if named:
        return min(named, key=lambda place: min(meanings_of(names[place], dump.settings.columns)))
    is_cited = sum(parse_citation(" ".join(row.cells)).has_paper_link for row in rows) > len(rows) / 3
    has_fields = paper_score(names, dump.settings.columns) > 0
    scores = {}
    for place, name in enumerate(names):
        is_title = bool(_TITLE_WORD.search(name))
        is_name = any(match.field == "title" for match in meanings_of(name, {}))
        cited = [parse_citation(row.cells[place]) for row in rows if place < len(row.cells)]
        cited = [one for one in cited if one.title and not is_byline(one.title, is_sure=True)]
        wordy = [one for one in cited if count_words(one.title) >= 3]
        linked = sum(one.has_paper_link and one.is_marked for one in cited if count_words(one.title) > 1)
        if _meaning(name, dump) not in ("", *_ADDRESS_FIELDS) or len(cited) <= len(rows) / 2:
            continue
        if linked > len(rows) / 3 or (is_title and (wordy or is_cited)) or (is_name and has_fields):
            scores[place] = linked + len(wordy) * (1 + is_title)
    return max(scores, key=scores.__getitem__, default=None)


def _fields_of_title(cell: str, name: str) -> dict[str, Any]:
    cell = re.sub(r"^\d+[.)] (?=\*\*|\[)", "", cell)
    cited = parse_citation(_FOLD.sub(r"\1<br>", cell), is_whole=name != "title" or not re.search(r"[\[*<]", cell))
    return {name: cited.title, **cited.fields}


def _fields_of_cell(name: str, cell: str, dump: Dump) -> dict[str, Any]:
    meanings = {match.field for match in meanings_of(name, dump.settings.columns)}
    if "<summary>" in cell:  # what is folded away is the whole text, and the summary its start or "Show"
        cell = _FOLD.sub("", cell)
    if meanings & {"abstract", "tldr"}:
        return {name: single_spaced(_LAYOUT.sub(" ", cell))}
    spans = spans_of(cell)
    if meanings & set(_ADDRESS_FIELDS):
        if name.lower() in ("link", "links"):
            return link_fields(spans) or {name: cell}
        return {name: [span.url for span in spans if span.url] or cell}
    words = without_emphasis("".join(span.typed for span in spans if not span.is_tag).strip())
    if "authors" in meanings:
        return {name: words}
    links = link_fields(spans, link_name(name) or "url")
    if not links or link_name(name) == "other links":
        return {name: words if not links else cell}
    if "venue" in meanings:
        words = without_emphasis(without_links(cell))
    cited = {kind: urls for kind, urls in links.items() if any(span.is_tag for span in spans) or "venue" in meanings}
    return cited | ({name: words} if re.search(r"\w", words) else {})
