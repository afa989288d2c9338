"""Markdown tables."""

import re
from collections.abc import Iterator

from paperhall.readers.dump import Dump, RawRecord
from paperhall.readers.field_names import paper_score
from paperhall.readers.labels import split_title_line
from paperhall.readers.tables import Row, column_names, read_table

_MARKDOWN_RULE = re.compile(r"^ {0,3}\|? *+:?-++:? *+(?:\| *+:?-++:? *+)++\|? *$", re.MULTILINE)
_RULE_AT_BAR = re.compile(r"\| *+:?-")


def has_markdown_table(text: str, dump: Dump) -> bool:
    """Whether most of this text is Markdown tables of papers."""
    if not _RULE_AT_BAR.search(text):
        return False
    return sum(len(str(row.cells)) for table in _markdown_tables(text, dump) for row in table[1]) > len(text) / 3


def read_markdown_tables(text: str, dump: Dump) -> Iterator[RawRecord]:
    for headings, rows in _markdown_tables(text, dump):
        for raw in read_table([*headings, *rows], dump):
            fields = dict(raw.fields)
            for name, cell in raw.fields.items():
                if name.lower() in ("title", "paper", "paper title") and cell:
                    fields |= split_title_line(cell)
                    fields[name] = fields["title"]
            yield RawRecord(raw.line, fields, raw.context)


def _markdown_tables(text: str, dump: Dump) -> list[tuple[list[Row], list[Row]]]:
    """Each table of papers, after the last few headings above it."""
    tables: list[tuple[list[Row], list[Row]]] = []
    headings: list[Row] = []
    lines = text.split("\n")
    is_in_table = False
    for number, line in enumerate(lines, 1):
        if "|" not in line:
            is_in_table = False
            if line.startswith("#") or (number == 1 and line.strip()):
                headings = [*headings[-9:], Row(number, [line])]
            continue
        cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
        row = Row(number, [re.sub(r"<br ?/?>", " ", cell).replace("\\|", "|").strip() for cell in cells])
        if is_in_table:
            tables[-1][1].append(row)
        elif number < len(lines) and _MARKDOWN_RULE.match(lines[number]):
            header = Row(number, [cell.strip("*") for cell in row.cells])
            if is_in_table := paper_score(column_names(header), dump.settings.columns) > 0:
                tables.append((headings, [header]))
    return tables
