"""Writes runs as inline HTML."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence

from paperhall.text.formulas import typeset
from paperhall.text.runs import Role, Style, StyledRun, with_gaps_filled

Tag = tuple[str, str]

_TAGS: dict[Style, Tag] = {
    Style.BOLD: ("<strong>", "</strong>"),
    Style.ITALIC: ("<em>", "</em>"),
    Style.UNDERLINE: ("<u>", "</u>"),
    Style.SMALL_CAPS: ('<span class="small-caps">', "</span>"),
    Style.SUPERSCRIPT: ("<sup>", "</sup>"),
    Style.SUBSCRIPT: ("<sub>", "</sub>"),
    Style.CODE: ("<code>", "</code>"),
}
_ACTIVE_IN_MATHML = {char: f"&#{ord(char)};" for char in "{}*_[]`\\"}
_ACTIVE_IN_TEXT = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"} | _ACTIVE_IN_MATHML
_LINE_END_OR_CONTROL = re.compile(r"[\x00-\x1f\x85\u2028\u2029]")
_INLINE_FORMULA = re.compile(r"<math>.*?</math>([,.;:)-]*)")
_WORD_CHARACTER = r"[^\W\u3400-\u9fff]"
# Neither GPT-4o nor GPT-4.1 is a mention of GPT-4.
_NAME_GOES_ON = re.compile(rf"{_WORD_CHARACTER}|\+|[.-]\d|-[A-Z]")
_NAME_BEGAN_EARLIER = re.compile(rf"(?:{_WORD_CHARACTER}|[A-Z0-9]-)$")


def escape_html(text: str) -> str:
    """One line that is text in an element or a quoted attribute, and that no Markdown or template step acts on."""
    return _escape(text, _ACTIVE_IN_TEXT)


def _escape(text: str, entities: dict[str, str]) -> str:
    for char, entity in entities.items():
        if char in text:
            text = text.replace(char, entity)
    return text if text.isprintable() else _LINE_END_OR_CONTROL.sub(" ", text)


def write_html(
    plain: str,
    runs: Sequence[StyledRun],
    name_links: Mapping[str, str],
    escape_text: Callable[[str], str] = escape_html,
    escape_formula: Callable[[str], str] = str,
) -> str:
    if not runs and not name_links:
        return escape_text(plain)
    parts = []
    opened: list[Tag] = []
    for run, name in _split_at_names(plain, runs, _find_names(plain, runs, name_links)):
        wanted = [_TAGS[style] for style in run.styles]
        if run.href:
            wanted.insert(0, (f'<a href="{escape_html(run.href)}">', "</a>"))
        elif name:
            wanted.insert(0, (f'<a class="name" href="{escape_html(name.href)}">', "</a>"))
        while opened != wanted[: len(opened)]:
            parts.append(opened.pop()[1])
        parts += [opening for opening, _ in wanted[len(opened) :]]
        opened = wanted
        parts.append(_content(plain, run, escape_text, escape_formula))
    parts += [closing for _, closing in reversed(opened)]
    return _INLINE_FORMULA.sub(_tie_to_punctuation, "".join(parts))


def _tie_to_punctuation(formula: re.Match[str]) -> str:
    """Browsers would break the line between a formula and its comma."""
    return f'<span class="nowrap">{formula[0]}</span>' if formula[1] else formula[0]


def _content(
    plain: str, run: StyledRun, escape_text: Callable[[str], str], escape_formula: Callable[[str], str]
) -> str:
    if run.role is Role.BREAK:
        return " <br>"
    if run.tex and (mathml := typeset(run.tex, run.role is Role.DISPLAY_FORMULA).mathml):
        return escape_formula(_escape(mathml, _ACTIVE_IN_MATHML))
    return escape_text(plain[run.start : run.end])


def _find_names(plain: str, runs: Sequence[StyledRun], name_links: Mapping[str, str]) -> list[StyledRun]:
    """The first free, whole mention of each name, in order. Longer names choose first."""
    if not name_links:
        return []
    taken = bytearray(len(plain))
    for run in runs:
        if run.href or run.role is not Role.WORDS or Style.CODE in run.styles:
            taken[run.start : run.end] = b"\1" * (run.end - run.start)
    mentions = []
    for name in sorted(filter(None, name_links), key=lambda name: (-len(name), name)):
        start = -1
        while (start := plain.find(name, start + 1)) >= 0:
            end = start + len(name)
            is_part = _NAME_GOES_ON.match(plain, end) or _NAME_BEGAN_EARLIER.search(plain, max(start - 2, 0), start)
            if not is_part and not any(taken[start:end]):
                taken[start:end] = b"\1" * len(name)
                mentions.append(StyledRun(start, end, href=name_links[name]))
                break
    return sorted(mentions, key=lambda mention: mention.start)


def _split_at_names(
    plain: str, runs: Sequence[StyledRun], names: list[StyledRun]
) -> Iterator[tuple[StyledRun, StyledRun | None]]:
    """All of the text, cut so that each run lies inside one name, which comes with it, or outside all."""
    edges = [edge for name in names for edge in (name.start, name.end)]
    for run in with_gaps_filled(runs, len(plain)):
        passed = bisect_right(edges, run.start)
        while passed < len(edges) and edges[passed] < run.end:
            yield run._replace(end=edges[passed]), names[passed // 2] if passed % 2 else None
            run = run._replace(start=edges[passed])
            passed = bisect_right(edges, run.start)
        yield run, names[passed // 2] if passed % 2 else None
