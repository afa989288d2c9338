"""An abstract's sentences, each an exact substring, and the section that each stands in."""

import re
from typing import Literal

from paperhall.analysis.titles.parts_of_speech import is_balanced

Section = Literal["", "background", "aim", "methods", "results", "conclusion"]

_SECTION_WORDS: dict[Section, str] = {
    "aim": "aims?|objectives?|objectifs?|purposes?|goals?|question",
    "conclusion": "conclusions?|interpretation|implications?|significance|discussion|relevance",
    "results": "results?|résultats|findings",
    "methods": "methods?|méthodes?|methodology|materials?|design|settings?|participants|patients?|subjects?"
    "|interventions?|measures?|measurements?|outcomes?|sources|selection|extraction|sample|registration|funding",
    "background": "background|contexte?|introduction|rationale|importance|motivation|problem|abstract|summary|résumé",
}
_SECTIONS = {section: re.compile(rf"\b(?:{words})\b", re.I) for section, words in _SECTION_WORDS.items()}
_LABEL_WORD = "|".join([*_SECTION_WORDS.values(), "study|main|key|data|trial|authors'|principal|research"])
_OPENS_LABEL = {cased(word[:3]) for word in _LABEL_WORD.split("|") for cased in (str.upper, str.capitalize)}
# Without a colon, a label shows only in that the next word starts a sentence.
_LABEL = re.compile(
    rf"(?=[A-Z])(?i:(?:{_LABEL_WORD})(?:\(s\))?(?:(?:,? and |,? & |, | of the | of |/| )(?:{_LABEL_WORD}))*)"
    r"(?: ?[:.—] ?| [-–] | (?=[A-Z][a-z]|A |\d))"
)
_ABBREVIATIONS = ("[A-Z]", "al|vs|cf|Eq|Dr|St|No", "Fig", "resp", "approx")  # a look-behind has one width
_NOT_ABBREVIATED = (
    "".join(rf"(?<![ (](?:{words})\.)" for words in _ABBREVIATIONS) + r"(?<!\b[a-zA-Z]\.\w\.)(?<!^[A-Z]\.)"
)
_GAP = r"[”’\")]? (?![a-z]+\b[^-])"
_FULL_STOP = re.compile(rf"\.{_NOT_ABBREVIATED}(?:{_GAP}|(?<=[a-z]{{3}}\.)(?=[A-Z][a-z]*,? [a-z]))")
_ANY_STOP = re.compile(rf"{_FULL_STOP.pattern}|\?{_GAP}|!{_GAP}|。[”）]? ?|？[”）]? ?|！[”）]? ?")
_NUMBER = re.compile(r"\d\d?[.)]?(?: (?=[A-Z][a-z]|A )|$)")
_LONGEST_ASIDE = 150


def split_sentences(abstract: str) -> tuple[list[str], list[Section]]:
    """Labels such as "BACKGROUND:", numbering, and quotation marks around the whole are left out."""
    is_quoted = abstract.startswith("“") and abstract.endswith("”") and is_balanced(abstract[1:-1])
    sentences: list[str] = []
    sections: list[Section] = []
    section: Section = ""
    for text in _pieces(abstract[1:-1] if is_quoted else abstract):
        if text[:3] in _OPENS_LABEL or text[:1].isdigit():
            text, section = _unlabelled(text, section)
        if text:
            sentences.append(text)
            sections.append(section)
    return (sentences, sections) if sentences else ([abstract.strip()], [""])


def _unlabelled(text: str, section: Section) -> tuple[str, Section]:
    while label := _LABEL.match(text):
        section = next((name for name, words in _SECTIONS.items() if words.search(label[0])), "")
        text = text[label.end() :]
    number = _NUMBER.match(text)
    return text[number.end() :] if number else text, section


def _pieces(abstract: str) -> list[str]:
    pieces = []
    start = 0
    has_other_stops = any(map(abstract.__contains__, "?!。？！"))  # one character is far quicker to look for
    for stop in (_ANY_STOP if has_other_stops else _FULL_STOP).finditer(abstract):
        end = stop.end()
        piece = abstract[start:end]
        if "(" not in piece or not _inside_brackets(abstract, end):
            pieces.append(piece.strip())
            start = end
    return [*pieces, abstract[start:].strip()]


def _inside_brackets(text: str, at: int) -> bool:
    opened = text.rfind("(", max(0, at - _LONGEST_ASIDE), at)
    return opened >= 0 and text.find(")", opened, at + _LONGEST_ASIDE) >= at
