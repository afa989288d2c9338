"""arXiv's daily mailing, and its listings and search results as copied from a browser."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from paperhall.parsing.identifiers import arxiv_id_in
from paperhall.readers.fields.value_cleaning import unwrap
from paperhall.readers.prose.inline_marks import without_links
from paperhall.readers.prose.text_fields import TextEntry
from paperhall.readers.prose.text_lines import Line, ends_sentence

_MAILED = re.compile(r"arXiv:\S+(?: \(\*cross-listing\*\))?")
_LISTED = re.compile(r"(?:\[\d+\]\s*|\d+\.\s+)?arXiv:\S+\s+(?:\([^()]*\)\s+)?\[(?:pdf|ps|html|src|other)\b.*")
_LABEL = re.compile(
    r"(Title|Authors?|Date|Categories|Comments|Subjects|Abstract|DOI|Journal[- ]ref|Report[- ](?:no|number)|License"
    r"|(?:MSC|ACM)[- ][Cc]lass(?:es)?):\s*|(Submitted) (?=\d)|(replaced with revised version) "
)
_TAGS = re.compile(r"(?:[a-z-]++(?:\.[\w-]++)*+ ?)++|doi ?10\.\S+")
_FURNITURE = re.compile(
    r"(?:New|Cross|Replacement) submissions|(?:Cross-lists|Replacements|Submissions) (?:for|to)|Total of \d|Showing "
    r"|(?:Mon|Tue|Wed|Thu|Fri), \d+ \w+ \d{4}(?: \(|$)|\[ total of|About$|[%-]{6}|Send any co|To (?:un)?subscribe"
    r"|received from |For (?:general information|subscribe options)|point your www client"
)


def arxiv_entries(lines: Sequence[Line]) -> list[TextEntry]:
    """Nothing, unless the text is one of these. arXiv's own words around the papers are entries with no fields."""
    starts = {line.number for place, line in enumerate(lines) if "arXiv:" in line.text and _is_start(lines, place)}
    if not starts:
        return []
    groups: list[list[Line]] = []
    entries, is_open = [], False
    for line in lines:
        if line.number in starts:
            groups.append([line])
            is_open = True
        elif _FURNITURE.match(line.text) and not (is_open and _is_wrapped(line, groups[-1][0])):
            entries.append(TextEntry([line], fields={}))
            is_open = False
        elif is_open := is_open and not line.follows_rule:
            groups[-1].append(line)
            is_open = not line.typed.startswith("\\\\ (")
    return entries + [TextEntry(group, fields=_fields(group)) for group in groups]


def _is_start(lines: Sequence[Line], place: int) -> bool:
    line = lines[place]
    if _MAILED.fullmatch(line.text):
        return place > 0 and lines[place - 1].text == "\\\\"
    return bool(_LISTED.match(without_links(line.text)))


def _is_wrapped(line: Line, start: Line) -> bool:
    """Whether a line of a paper's own text only happens to begin like arXiv's words."""
    if _MAILED.fullmatch(start.text):
        return not line.text.startswith("%")
    return line.text.startswith("Showing ") and not re.search(r"entries|listings", line.text)


def _fields(group: list[Line]) -> dict[str, str]:
    first, *lines = group
    is_mailed = bool(_MAILED.fullmatch(first.text))
    if not is_mailed:
        lines = [replace(line, text=without_links(line.text)) if "](" in line.text else line for line in lines]
    values: dict[str, list[str]] = {}
    for name, text in _mailed_parts(lines) if is_mailed else _listed_parts(lines):
        values.setdefault(name, []).append(text)
    fields = {name: unwrap(texts) for name, texts in values.items()}
    if "Abstract" in fields:  # a search result holds the abstract twice if it was unfolded
        fields["Abstract"] = fields["Abstract"].removesuffix("▽ More").rpartition("▽ More")[2].removesuffix("△ Less")
    return {"arxiv": arxiv_id_in(without_links(first.text)), **fields}


def _label_name(label: re.Match[str]) -> str:
    return "Date" if label[2] else "Revised" if label[3] else "Authors" if label[1] == "Author" else label[1]


def _mailed_parts(lines: list[Line]) -> Iterator[tuple[str, str]]:
    """Labelled lines, which go on indented, then the abstract between two lines of backslashes."""
    name = "Comments"
    for line in lines:
        label = _LABEL.match(line.typed) if name != "Abstract" and not line.is_indented else None
        if line.typed == "\\\\" or line.typed.startswith("\\\\ ("):
            name = "Abstract"
        else:
            name = _label_name(label) if label else name
            yield name, line.typed[label.end() if label else 0 :]


def _listed_parts(lines: list[Line]) -> Iterator[tuple[str, str]]:
    """The title, the authors and the abstract come in this order, each with or without a label."""
    seen: set[str] = set()
    name, is_awaited, above = "", False, ""
    for line in lines:
        if label := _LABEL.match(line.text):
            name = _label_name(label)
        elif not seen and _TAGS.fullmatch(line.text[:100]) and "." in line.text:
            yield "DOI" if line.text.startswith("doi") else "Categories", line.text
            continue
        elif not is_awaited and not (name in ("Authors", "Subjects") and above.endswith((",", ";"))):
            is_paragraph = ends_sentence(line.text) and len(line.text) > 300
            is_byline = seen.isdisjoint(("Authors", "Subjects")) and not is_paragraph
            name = "Title" if "Title" not in seen else "Authors" if is_byline else "Abstract"
        text = line.text[label.end() if label else 0 :]
        seen.add(name)
        is_awaited, above = not text, text
        yield name, text
