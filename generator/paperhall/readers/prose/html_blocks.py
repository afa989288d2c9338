"""Rewrites the HTML tables and list items of a Markdown page as Markdown, keeping their line numbers where it can."""

import re

from paperhall.text.cleaning import single_spaced

_TABLE = re.compile(r"^[ \t]*<table\b(?:[^<]++|<(?!/?table\b))*+</table>", re.IGNORECASE | re.MULTILINE)
_ROW = re.compile(r"(?=<tr\b)", re.IGNORECASE)
_CELL = re.compile(r"<(t[dh]\b[^<>]*)>", re.IGNORECASE)
_FRAME = re.compile(r"</?(?:t[dhr]|table|thead|tbody|tfoot)\b[^<>]*>", re.IGNORECASE)
_ITEM = re.compile(r"^[ \t]*(?:<[ou]l>)?<li>(?!.*<li>)(?=.*href)(.*)</li>(?:</[ou]l>)?", re.MULTILINE)
_MOST_COLUMNS = 50


def with_html_as_markdown(text: str) -> str:
    return _ITEM.sub(r"- \1", _TABLE.sub(_as_markdown, text)) if "</" in text else text


def _as_markdown(table: re.Match[str]) -> str:
    lead, *sources = _ROW.split(table[0])
    rows: list[tuple[int, list[str]]] = []
    line = lead.count("\n")
    spanning: dict[int, tuple[str, int]] = {}
    for source in sources:
        if cells := _cells(source, spanning):
            rows.append((line, cells))
        line += source.count("\n")
    if not rows:
        return table[0]
    has_header = all(len(_words(cell)) <= 4 and "http" not in cell for cell in rows[0][1])
    header = rows.pop(0)[1] if has_header else []
    width = max([len(header), *(len(cells) for _, cells in rows)])
    lines = [_row(header + [""] * (width - len(header))), _row(["-"] * width)]
    for place, cells in rows:
        is_heading = width > 1 and not any(cells[1:]) and "http" not in cells[0] and len(_words(cells[0])) <= 4
        lines += [""] * (place - len(lines)) + ([] if is_heading else [_row(cells)])
    return "\n".join(lines + [""] * max(1, line + 1 - len(lines)))


def _cells(row: str, spanning: dict[int, tuple[str, int]]) -> list[str]:
    """`spanning` holds, by column, each cell that reaches down from above and how many rows it still covers."""
    cells: list[str] = []

    def take_spanning() -> None:
        while len(cells) in spanning:
            text, left = spanning.pop(len(cells))
            if left > 1:
                spanning[len(cells)] = text, left - 1
            cells.append(text)

    parts = _CELL.split(row)
    for tag, content in zip(parts[1::2], parts[2::2], strict=True):
        take_spanning()
        text = single_spaced(_FRAME.sub("", content).replace("|", "\\|"))
        if (height := _span(tag, "rowspan")) > 1 and len(cells) < _MOST_COLUMNS and len(text) < 1000:
            spanning[len(cells)] = text, height - 1
        cells += [text] + [""] * (min(_span(tag, "colspan"), _MOST_COLUMNS) - 1)
    take_spanning()
    return cells


def _span(tag: str, name: str) -> int:
    found = re.search(rf"{name}\W{{1,4}}(\d{{1,4}})", tag, re.IGNORECASE)
    return int(found[1]) if found else 1


def _words(cell: str) -> list[str]:
    return re.sub(r"<[^<>]*>", " ", cell).split()


def _row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
