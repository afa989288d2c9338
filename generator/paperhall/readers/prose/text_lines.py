"""The lines of a text or Markdown dump, and what each looks like by itself."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from paperhall.parsing.bylines import count_people, looks_like_names
from paperhall.parsing.languages import count_ideographs
from paperhall.readers.fields.value_cleaning import is_placeholder, unwrap
from paperhall.readers.headings import split_glued_heading
from paperhall.readers.prose.html_blocks import with_html_as_markdown
from paperhall.readers.prose.inline_marks import is_only_links, without_links
from paperhall.readers.prose.labels import Label, parse_label
from paperhall.readers.prose.markdown_tree import TreePlace, cells_of, find_places

FULL_ABSTRACT = 600  # characters; a paragraph this long can be a whole abstract
SHORTEST_ABSTRACT = 100

_LONGEST_TITLE = 300
_RULE = re.compile(r"([-=*_~#—–─━])(?: ?\1){2,}+")
_COMMENT = re.compile(r"^[ \t]*<!--(?:(?!<!--|-->).)*+-->", re.MULTILINE | re.DOTALL)
_FOLD = re.compile(r"(?:<details[^<>]*> ?)?<summary>(.{1,600}?)</summary>")
_FOLD_WORD = re.compile(r"\W*(?:details?|show|more|expand|click .*|详情|展开.*|点击.*)\W*", re.IGNORECASE)
_LAYOUT = r"</?(?:details|div|p|br|hr|center|font|blockquote|[ou]l|img)\b[^<>]*>|<a (?:name|id)[^<>]*>|</a>"
_DECORATION = re.compile(rf"(?:{_LAYOUT}|<a\b[^<>]*>|\[?!\[[^\[\]]*\]\([^\s()]*\)(?:\]\(\S*\))?|\s)++")
_OPENING_LAYOUT = re.compile(rf"(?:(?:{_LAYOUT}) ?)++")
_CLOSING_LAYOUT = re.compile(r"(?: ?(?:</(?:details|div|center|font|blockquote)>|<br ?/?>| \\)){1,5}$")
_NAMED_LINK = re.compile(r"\]\[([^\[\]]{1,100})\](?!\()")
_SELF_NAMED_LINK = re.compile(r"\[([^\[\]]{1,300})\](?:\[\])?(?!\()")
_SENTENCE_END = re.compile(r"[.。!?！？][\"”’)）}*$]{0,2}$")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    typed: str
    text: str  # without the marks of a heading
    opens_block: bool
    follows_rule: bool = False
    is_indented: bool = False
    level: int = 0  # of a Markdown heading
    label: Label | None = None
    depth: int = 0  # how many list items hold it
    bullet: str = ""  # if it opens one: "-", "*" or "+", or the sign after its number
    item: str = ""  # and then its text without that mark
    cells: tuple[str, ...] = ()
    is_header: bool = False

    @property
    def is_heading(self) -> bool:
        """Also of a heading such as "## Datasets", which is taken for a label until its place shows otherwise."""
        is_label = self.is_bare_label and self.field not in ("abstract", "authors")
        return bool(self.level) or (is_label and self.typed.startswith("#"))

    @property
    def is_bare_label(self) -> bool:
        """A label whose value, if it has one, follows on the next line."""
        return bool(self.label and not self.label.value)

    @property
    def is_bulleted(self) -> bool:
        return self.bullet in ("-", "*", "+")

    @property
    def content(self) -> str:
        return self.item or self.text

    @property
    def ends_in_break(self) -> bool:
        return "<br" in self.typed[-6:]

    @property
    def field(self) -> str:
        return self.label.field if self.label else ""


def read_lines(text: str, columns: Mapping[str, str]) -> list[Line]:
    """Every line that says something. Blank lines and rules become marks on the line after them."""
    text = _without_front_matter(text)
    if "<!--" in text:
        text = _COMMENT.sub(lambda comment: "<br>" + "\n<br>" * comment[0].count("\n"), text)
    sources = with_html_as_markdown(text).split("\n")
    if text.count("\n>") > 0.8 * len(sources):  # a forwarded mail
        sources = [source.removeprefix(">").removeprefix(" ") for source in sources]
    places, addresses = find_places(sources)
    lines: list[Line] = []
    opens_block, follows_rule = True, False
    for number, (raw, place) in enumerate(zip(sources, places, strict=True), 1):
        typed = raw.strip().strip("\u200b")
        if not typed or typed == ">":
            opens_block = True
        elif place.is_markup or (_is_decoration(typed) and not (place.depth and ")](http" in typed)):
            continue
        elif _RULE.fullmatch(typed):
            if not opens_block and typed[0] in "=-" and _can_be_underlined(lines[-1]):
                lines[-1] = replace(lines[-1], level=1 if typed[0] == "=" else 2, label=None)
            else:
                follows_rule = True
            opens_block = True
        else:
            typed, glued = split_glued_heading(typed)
            if glued or (typed[:2] == "# " and not opens_block and _was_wrapped(lines[-1])):
                place = TreePlace()
            elif typed[0] == "|" and lines and lines[-1].cells and not place.cells:  # a blank line broke the table
                place = TreePlace(cells=cells_of(typed))
            line = Line(number, typed, typed, opens_block, follows_rule, raw[:2] == "  " or raw[0] == "\t")
            lines.append(_placed(line, place, addresses, columns))
            if glued:
                lines.append(Line(number, glued, glued.lstrip("# "), opens_block=True))
            opens_block = follows_rule = False
    return _with_label_headings(lines, columns)


def _is_decoration(typed: str) -> bool:
    fold = _FOLD.fullmatch(typed)
    return bool(_DECORATION.fullmatch(typed) or (fold and _FOLD_WORD.fullmatch(without_links(fold[1]))))


def _placed(line: Line, place: TreePlace, addresses: Mapping[str, str], columns: Mapping[str, str]) -> Line:
    def tidied(text: str) -> str:
        text = _with_addresses(text, addresses)
        return _without_layout(text) or text

    if place.cells:
        cells = tuple(_with_addresses(cell.strip(), addresses) for cell in place.cells)
        return replace(line, cells=cells, is_header=place.is_header)
    level = place.level if place.content and len(line.typed) <= FULL_ABSTRACT else 0
    text = tidied(place.content if level else line.typed.removeprefix("> "))
    label = label_of(text, columns, is_heading=bool(level))
    if label and level and label.value:  # "## Code: A Study" is a title
        label = label if label.field == "title" else None
    elif label and level and not (label.field == "title" and text.endswith(":")):
        level = 0
    item = tidied(place.content) if place.bullet else ""
    return replace(line, text=text, level=level, label=label, depth=place.depth, bullet=place.bullet, item=item)


def _with_addresses(text: str, addresses: Mapping[str, str]) -> str:
    """Links such as [words][name] and [name], with the addresses that the page defines elsewhere."""
    if not addresses:
        return text
    text = _NAMED_LINK.sub(lambda link: f"]({addresses.get(link[1].upper(), '')})", text)
    return _SELF_NAMED_LINK.sub(
        lambda link: f"[{link[1]}]({url})" if (url := addresses.get(link[1].upper())) else link[0], text
    )


def _without_layout(text: str) -> str:
    """Without the HTML that only folds, centres or breaks a line. A fold's summary is as good as bold."""
    if fold := _FOLD.match(text):
        summary, rest = fold[1].strip(), _trimmed(text[fold.end() :].strip())
        if _FOLD_WORD.fullmatch(without_links(summary)):
            return rest
        if not re.search(r"href|\]\(|</(?:b|strong)> *[-–—(|,]", summary):
            summary = f"**{without_links(summary).strip('*')}**"
        return f"{summary}: {rest}" if rest else summary
    return _trimmed(text)


def _trimmed(text: str) -> str:
    end = _CLOSING_LAYOUT.search(text, max(0, len(text) - 80))
    text = text[: end.start()] if end else text
    start = _OPENING_LAYOUT.match(text)
    return text[start.end() :].removesuffix("</p>") if start else text


def label_of(text: str, columns: Mapping[str, str], is_heading: bool = False) -> Label | None:
    label = parse_label(text, columns, is_heading)
    return None if label and label.field == "title" and not _fits_title(without_links(label.value)) else label


def _with_label_headings(lines: list[Line], columns: Mapping[str, str]) -> list[Line]:
    """Some pages set a paper's fields as headings: "### Authors: ..." under its title, or "### Title:" above it."""
    runs: list[list[tuple[int, Label]]] = [[]]
    owner = 0
    for place, line in enumerate(lines):
        if line.level and line.label and not line.label.value and place + 1 < len(lines):
            title = lines[place + 1].text
            lines[place] = replace(line, text=title, label=replace(line.label, value=title))
            lines[place + 1] = replace(lines[place + 1], text="")
        elif line.level > owner > 0 and not line.label and (label := parse_label(line.text, columns)):
            runs[-1].append((place, label))
            continue
        if line.level:
            owner = line.level
            runs.append([])
    for run in runs:
        is_one_paper = len({label.name for _, label in run}) == len(run)
        if is_one_paper and any(label.field in ("authors", "abstract") for _, label in run):
            for place, label in run:
                lines[place] = replace(lines[place], level=0, label=replace(label, is_marked=True))
    return [line for line in lines if line.text]


def _without_front_matter(text: str) -> str:
    front = re.match(r"---\n(?:[a-z_]+:.{0,200}\n|[ -] .{0,200}\n){1,30}---\n", text)
    if not front or re.search("abstract:|authors:", front[0]):
        return text
    return "\n" * front[0].count("\n") + text[front.end() :]


def _was_wrapped(line: Line) -> bool:
    return 55 <= len(line.text) <= 130 and not line.level and not ends_sentence(line.text) and "://" not in line.text


def _can_be_underlined(line: Line) -> bool:
    return line.opens_block and not line.field and not line.follows_rule and is_title_like(line.text)


def size(text: str) -> int:
    """Length in Latin letters. A Chinese character says about as much as three."""
    return len(text) + 2 * count_ideographs(text)


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-3:]) is not None


def _fits_title(text: str) -> bool:
    if size(text) > _LONGEST_TITLE or "。" in text[:-1] or " Abstract:" in text:
        return False
    sentence_ends = len(re.findall(r"[a-z]{3}\.(?: [A-Z]|$)", text))
    return len(text) <= 100 or sentence_ends <= 1


def is_title_like(text: str, may_end_in_stop: bool = False) -> bool:
    if len(text) > 4 * _LONGEST_TITLE or is_only_links(text):
        return False
    text = without_links(text).strip("*_ ")
    if not _fits_title(text) or is_placeholder(text) or not re.search(r"\w", text):
        return False
    return not text.endswith((",", ";", "，", "；")) and (may_end_in_stop or not text.endswith((".", "。")))


def is_title_case(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 3]
    return len(words) >= 2 and sum(not word.islower() for word in words) >= 0.7 * len(words)


def count_title_lines(block: Sequence[Line], expected: bool = False) -> int:
    """How many lines at the top of a block are a title that has no label."""
    if len(block) < 2 or block[0].field or len(block[0].text) > 4 * _LONGEST_TITLE:
        return 0
    width = max(len(line.text) for line in block[1:])
    if len(block) > 3 and len(block[0].text) > width + (0 if expected else 8) and is_title_like(block[0].text):
        return int(not _starts_in_lower_case(block[1].text))  # only the abstract was wrapped
    width = max(width, len(block[0].text))
    for count, following in enumerate(block[1:4], 1):
        title = text_of(block[:count])
        is_announced = following.field in ("authors", "abstract") or count_people(following.text) > 1
        # The first sentence of an abstract can stand on its own line too.
        may_end_in_stop = expected or is_announced or (len(block) == 2 and len(following.text) > 2.5 * len(title))
        if not is_title_like(title, may_end_in_stop):
            break
        next_word = 1 if count_ideographs(following.text[0]) else min(25, len(following.text.split()[0]))
        if is_announced or len(block[count - 1].text) + next_word + 3 < width:
            if is_announced or not _starts_in_lower_case(following.text):
                return count
            break
    # A title that fills its line looks like wrapped text, so it needs the word of the other blocks.
    return int(expected and is_title_like(block[0].text) and block[1].text[0].isupper())


def starts_with_title(block: Sequence[Line]) -> bool:
    return len(block) > 1 and count_title_lines(block, expected=is_title_case(block[0].text)) > 0


def _starts_in_lower_case(text: str) -> bool:
    return re.match(r"[a-z]+(?:[ ,.;]|$)", text) is not None


def cut_before(lines: Iterable[Line], is_start: Callable[[Line], object]) -> list[list[Line]]:
    """The lines above the first start, which may be none, and then the group that each start opens."""
    groups: list[list[Line]] = [[]]
    for line in lines:
        if is_start(line):
            groups.append([])
        groups[-1].append(line)
    return groups


def blocks_of(lines: Iterable[Line]) -> list[list[Line]]:
    return [block for block in cut_before(lines, lambda line: line.opens_block) if block]


def text_of(lines: Iterable[Line]) -> str:
    return unwrap([line.text for line in lines])


def length_of(lines: Iterable[Line]) -> int:
    return sum(len(line.text) for line in lines)


def has_label(lines: Iterable[Line], *fields: str) -> bool:
    return any(line.field in fields for line in lines)


def is_prose(block: Sequence[Line]) -> bool:
    """Whether a block has running text before any label."""
    texts = []
    for line in block:
        if line.field or (line.label and line.label.is_marked and len(line.text) < _LONGEST_TITLE):
            break
        texts.append("" if is_only_links(line.text) else line.text)
    text = " ".join(texts).strip()
    return bool(text) and not is_title_like(text) and not (len(text) < FULL_ABSTRACT and looks_like_names(text))


def reads_as_abstract(block: Sequence[Line], shortest: float) -> bool:
    """The description of a list is prose too, but shorter or with links."""
    return length_of(block) >= shortest and "](" not in block[0].text and is_prose(block)
