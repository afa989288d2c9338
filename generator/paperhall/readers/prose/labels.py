"""The parts of a line of text that name a field: "Authors: ...", "**Abstract**"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from paperhall.model.fields import TRANSLATIONS
from paperhall.readers.fields.field_names import DETAILS, meanings_of

NUMBER = re.compile(
    r"(?:(?:Paper|Abstract|No\.|论文) ?#?(\d{1,6})(?:\\?[.:：)]| -|$)|#(\d{1,6})[.:]?(?=\s|$)"
    r"|[\[(（【](\d{1,6})[\])）】](?!\()"
    r"|(\d{1,6})(?:\\?[.):](?=\s|$|[^\x00-\x7f])|[、．\t]|$))\s*"
)
VAGUE_ABSTRACT_LABELS = ("summary", "description")
EMOJI = r"[\u2600-\u27bf\u2b50\ufe0f\u200d\U0001f000-\U0001faff]"

_ICON = rf"(?:{EMOJI}{{1,3}}\s*)?"
_LEAD = rf"(?:[-*+>•]\s+)?{_ICON}"
_NAME = r"([^\W\d][\w ;()（）/&.'-]{0,39}?)"
_MARKED_LABEL = re.compile(
    rf"{_LEAD}(?:\*\*|__|【|[*_](?=\w+(?::[*_]|[*_]:) )){_ICON}{_NAME} ?"
    r"(?:[:：.] ?(?:\*\*|__)|(?:\*\*|__) ?(?:[:：]|$)|】[:：]?|:[*_](?= )|[*_]:)"
)
_PLAIN_LABEL = re.compile(rf"{_LEAD}{_NAME} ?[:：](?!//)")
_ALONE = re.compile(r"\W{0,3}(abstract|authors|keywords|摘要)\W?", re.IGNORECASE)
_PAPER_LINK = re.compile(r"paper|论文(?:下载|原文)?(?:链接|地址)?|原文(?:链接|地址)?", re.IGNORECASE)
# Labels whose text must not run into the abstract: translations, reviews and contact details.
_ASIDE = re.compile(
    r"abstract\b.+|.+\babstract|.*(?:摘要|翻译|评分|审稿|邮箱).*|(?:meta.?|official )?review(?:s|ers?)?(?: \w+)?"
    r"|ratings?|(?:avg|average) \w+|scores?|confidence|strengths|weaknesses|comments?|subjects|(?:primary )?area"
    r"|e-?mails?|affiliations?|bibtex|translation|categories|中文标题",
    re.IGNORECASE,
)
NOT_A_PAPER = re.compile(
    r"[\W\d]*(?:(?:table of )?contents?|licen[cs]e|references|acknowledge?ments?|(?:how to )?contribut\w+|citation"
    r"|about|overview|introduction|news|updates|contact|star history|usage|todo|目录|致谢|简介)\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Label:
    name: str
    field: str  # "aside", or empty for a name that is not known
    value: str
    is_marked: bool  # by bold type, a bullet or a heading


def parse_label(text: str, columns: Mapping[str, str], is_heading: bool = False) -> Label | None:
    marked = _MARKED_LABEL.match(text)
    found = marked or _PLAIN_LABEL.match(text) or _ALONE.fullmatch(text)
    if not found and not (is_heading and len(text) <= 40):
        return None
    name, value = (found[1].strip(), text[found.end() :].strip()) if found else (text, "")
    meanings = [meaning for meaning in meanings_of(name, columns) if meaning.field not in DETAILS]
    if _PAPER_LINK.fullmatch(name) and re.match(r"\W?http|\[", value):
        name, field = "link", "paper_link"
    elif any(meaning.field in TRANSLATIONS.values() for meaning in meanings):
        field = "aside"
    elif meanings and (not meanings[0].is_weak or name.lower() in (*VAGUE_ABSTRACT_LABELS, "status", "tags")):
        field = min(meanings).field
    else:
        field = "aside" if _ASIDE.fullmatch(name) else ""
    if not field and "【" in text[:3] and ("](http" in value or name[-2:].isdigit()):  # "【CVPR 2024】" tags a title
        return None
    # A title in bold, or in a heading, is no label.
    if not field and (is_heading or (marked and not value and not re.search("[:：]", marked[0]))):
        return None
    return Label(name, field, value, bool(marked) or is_heading or text[0] in "-*+>•")


def without_number(text: str) -> str:
    return text[number.end() :] if (number := NUMBER.match(text)) else text
