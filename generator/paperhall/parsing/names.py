"""The one parser of names. A cell or a list, in any common spelling, gives Names that read "Given Family"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from paperhall.model.names import BODY_WORD, HAN_OR_HANGUL, PARTICLES, SUFFIX, Name, Parts
from paperhall.parsing.name_notes import (
    INSTITUTION,
    NOTE,
    Notes,
    numbered_places,
    parts_in_notes,
    parts_of_ids,
    without_notes,
)
from paperhall.text.cleaning import single_spaced

_SEPARATOR = re.compile(rf"[;|；、·•]| / |<br ?/?>|(?<={NOTE})\n")
_AND = re.compile(r"(?:^| )(?:and|AND|\\?&) ")
_COMMA = re.compile(r"(?<!\\)[,，]")
_OTHERS = re.compile(
    r"(?i:(?:^| )et(?:\. ?| )al\.?|^(?:etal\.?|(?:\d+ )?others|anonymous(?: authors?)?|\d+|\W+))$|等人?$"
)
_AFFILIATION_NUMBER = re.compile(r"(?<=[a-zà-ž]{2})\d$|(?<=[\u3400-\u9fff가-힣]) ?\d\d?$")
_DBLP_NUMBER = re.compile(r"(?<=[^\W\d]) 0\d{3}$")
_ORDINARY_NAME = re.compile(r"[A-Z][a-z]+(?:[ -][A-Z][a-z]+){1,3}")
_SYLLABLE = re.compile(r"[^AEIOU][AEIOU][AEIOUNMY]|[CSZ]H[AEIU]|[^AEIOU][IU]|BO")
_CAPITAL_PARTICLES = frozenset({"Van", "Von", "De", "Der", "Den", "Del", "Della", "Dos", "La", "El", "Al"})
_CHINESE_FAMILY_NAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金"
    "韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严欧莫孔向常汤張劉陳楊黃趙吳孫馬羅鄭謝許"
)


@dataclass(slots=True)
class _Piece:
    """What stands between two commas, or a whole name once its pieces are joined."""

    text: str
    notes: list[str] = field(default_factory=list)
    given: str = ""  # then `text` is the family name
    suffix: str = ""
    stated: Parts = field(default_factory=Parts)


def parse_names(typed: str | Sequence[str]) -> tuple[Name, ...]:
    """An item of a list is one name, unless it plainly holds several. An item that is a Name keeps its parts."""
    if isinstance(typed, str):
        return _finished(_groups_in_cell(typed))
    if all(type(item) is str and _is_ordinary(item) for item in typed):  # a short cut for the commonest list
        return tuple(map(Name, typed))
    if len(typed) == 1 and type(typed[0]) is str and re.search(r"^[^{].*(;|,.*,)", typed[0][:500]):
        return parse_names(typed[0])  # some scrapers put the whole list into its first item
    return _finished(list(map(_group_in_item, typed)))


def dotted(initials: str) -> str:
    return " ".join(f"{letter}." for letter in initials) if initials.isalpha() else initials


@lru_cache(maxsize=65536)
def _is_ordinary(text: str) -> bool:
    return bool(_ORDINARY_NAME.fullmatch(text)) and not _OTHERS.search(text)


def _groups_in_cell(cell: str) -> list[list[_Piece]]:
    """The people between one strong separator and the next, who may share an affiliation."""
    notes = Notes()
    text = notes.lift(cell)
    if len(groups := _SEPARATOR.split(text)) == 1:
        lines = text.split("\n")
        is_a_name_a_line = "," not in text or all(line.count(",") == 1 and line[-1] != "," for line in lines)
        groups = lines if is_a_name_a_line and lines[1:] else _split_at_spaces(text)
    is_delimited = len(groups) > 1
    by_group = [_runs_in(group, notes, is_delimited) for group in groups]
    runs = [run for own in by_group for run in own]
    if is_delimited and _are_names_with_places(runs):
        return [[_Piece(name.text, [", ".join(piece.text for piece in place)])] for name, *place in runs if place]
    are_turned = (is_delimited or len(runs) > 1) and _are_turned(runs)
    return [[one for run in own for one in _people_in(run, are_turned)] for own in by_group]


def _group_in_item(item: str) -> list[_Piece]:
    notes, stated = Notes(), Name(item).parts
    if stated.family:
        given, family = (_bare(notes.lift(part)).strip(" ,") for part in stated[:2])
        return [_Piece(family or given, [], family and given, stated.suffix, stated)] if family or given else []
    text = notes.lift(item)
    groups = [f"{{{text}}}"] if stated.is_body and "}" not in text else re.split("[;；]", text)
    runs = (run for group in groups for run in _runs_in(group, notes, is_delimited=True))
    people = [one for run in runs for one in _people_in(run, are_turned=True)]
    if len(people) == 1:
        people[0].stated = people[0].stated.completed(stated)
    return people


def _split_at_spaces(text: str) -> list[str]:
    """Chinese and Korean names have no space inside, unless to pad one of two characters. Japanese names have."""
    words = re.sub(r"(?<!\S)(\S)\s+(\S)(?!\S)", r"\1\2", text).split() if not text.isascii() else []
    names = [re.sub(r"[\d,]+$", "", without_notes(word)[:20]) for word in words]
    if len(names) < 2 or not all(2 <= len(name) <= 4 and HAN_OR_HANGUL.fullmatch(name) for name in names):
        return [text]
    usual = sum(name[0] in _CHINESE_FAMILY_NAMES or (name[0] >= "가" and len(name) == 3) for name in names)
    return words if usual > len(names) / 2 or len(names) % 2 else [text]


def _runs_in(group: str, notes: Notes, is_delimited: bool) -> list[list[_Piece]]:
    """The pieces on each side of an "and". Between strong separators, that word may be part of a body's name."""
    group = single_spaced(group)
    if braced := re.fullmatch(r"\{([^\\}][^}]*)\}", without_notes(group)):
        return [[_Piece(braced[1], notes.after(group), stated=Parts(is_body=True))]]
    runs = [run for side in _AND.split(group) if (run := _pieces_in(side, notes))]
    if is_delimited and (len(runs) > 1 or (runs and len(runs[0]) > 1)):
        whole = without_notes(group).removeprefix("and ").strip(" ,")
        is_cut_up = len(runs) > 1 and any(len(run) == 1 and " " not in run[0].text for run in runs)
        is_led_by_name = len(runs) == 1 and not (" " in runs[0][0].text and _is_body(runs[0][0].text))
        if is_cut_up or (_is_body(whole) and not is_led_by_name):
            return [[_Piece(whole, notes.after(group))]]
    return runs


def _pieces_in(run: str, notes: Notes) -> list[_Piece]:
    pieces: list[_Piece] = []
    for typed in _COMMA.split(run):
        own, text = notes.after(typed) if NOTE in typed else [], without_notes(typed)
        if ids := text.startswith("~") and parts_of_ids([text]).ids:
            pieces.append(_Piece(text[1:].rstrip("0123456789").replace("_", " "), own, stated=Parts(ids=ids)))
        elif pieces and SUFFIX.fullmatch(text):
            pieces[-1].suffix = text
            pieces[-1].notes += own
        elif name := _bare(text):
            pieces.append(_Piece(name, own, stated=Parts(ids=(f"dblp:{text}",) * bool(_DBLP_NUMBER.search(text)))))
        elif pieces:
            pieces[-1].notes += own
    return pieces


def _bare(text: str) -> str:
    text = _OTHERS.sub("", without_notes(text))
    return _DBLP_NUMBER.sub("", _AFFILIATION_NUMBER.sub("", text)) if text[-1:].isdigit() else text


def _is_body(text: str) -> bool:
    return bool(BODY_WORD.search(text) or INSTITUTION.search(text))


def _are_names_with_places(runs: Sequence[Sequence[_Piece]]) -> bool:
    """As in "Paul Reed, Tide Institute; Ida Plas, MIT"."""
    if not all(len(run) > 1 and " " in run[0].text and not run[-1].notes for run in runs):
        return False
    return any(INSTITUTION.search(run[1].text) for run in runs)


def _are_turned(runs: Sequence[Sequence[_Piece]]) -> bool:
    """Whether "Lund Holm, Eva Maria" is one name. The other names of its cell tell."""
    if any(len(run) == 2 and _is_one_name(*run) for run in runs):
        return True
    people = [run for run in runs if not (len(run) == 1 and (run[0].stated.is_body or _is_body(run[0].text)))]
    return all(len(run) == 2 and not re.search("[A-Z]", "".join(run[1].notes)) for run in people)


def _people_in(run: list[_Piece], are_turned: bool) -> Iterator[_Piece]:
    if len(run) == 2 and are_turned:  # but not "P. Reed, T. Marsh" or "Reed P, Marsh T"
        texts = [piece.text for piece in run]
        turned = set() if re.match(r"\w\. ", texts[0]) or all(map(_ends_in_initials, texts)) else {0}
    elif len(run) % 2 == 0 and all(map(_is_one_name, run[::2], run[1::2])):
        turned = set(range(0, len(run), 2))
    else:  # only some are turned round, as in "Reed, Paul, Ida Plas" and "Ida Plas, Reed, P."
        turned = {at for at, pair in enumerate(pairwise(run)) if _is_one_name(*pair) and _are_initials(pair[1].text)}
        if run[2:] and " " in run[2].text and _is_one_word(run[0].text) and _is_one_name(*run[:2]):
            turned |= {0} if _are_initials(run[1].text.partition(" ")[2]) else set()
    pieces = enumerate(run)
    for at, piece in pieces:
        if at in turned:
            _, given = next(pieces)
            suffix, stated = piece.suffix or given.suffix, piece.stated.completed(given.stated)
            piece = _Piece(piece.text, piece.notes + given.notes, given.text, suffix, stated)
        yield piece


def _is_one_name(family: _Piece, given: _Piece) -> bool:
    """Whether the two sides of a comma are "Family, Given" rather than two people."""
    if _ends_in_initials(family.text) or re.fullmatch(r"(?:\w\.[ -]?)+", family.text):
        return False
    if re.search("[\u3400-\u9fff]|[가-힣]{3}", family.text + " " + given.text):
        return False
    return _is_one_word(family.text) or " " not in given.text or _is_initials(given.text.split()[-1])


def _is_one_word(family: str) -> bool:
    """Particles aside. Bin Wang and Di Wu have none."""
    return all(word in PARTICLES or word in _CAPITAL_PARTICLES for word in family.split()[:-1])


def _is_initials(word: str) -> bool:
    letters = word.replace(".", "").replace("-", "")
    return letters.isalpha() and letters.isupper() and (len(letters) <= 3 or word.count(".") >= len(letters) - 1)


def _are_initials(text: str) -> bool:
    return all(map(_is_initials, text.split()))


def _ends_in_initials(name: str) -> bool:
    words = name.split()
    is_plain = len(words) > 1 and "," not in name and not SUFFIX.fullmatch(words[-1])
    return is_plain and _is_initials(words[-1]) and not _is_initials(words[0])


def _finished(groups: Sequence[Sequence[_Piece]]) -> tuple[Name, ...]:
    people = [one for group in groups for one in group]
    _spell_out_initials([one for one in people if not (one.stated.family or one.stated.is_body)])
    if any(one.notes for one in people):
        _read_notes([group for group in groups if group])
    return tuple(filter(None, map(_name_of, people)))


def _spell_out_initials(people: Sequence[_Piece]) -> None:
    """Capitals may be a name, as in "Lu, WEN" and "Wen LI". A whole list of "Smith JA" has initials."""
    flipped = [one for one in people if not one.given and _ends_in_initials(one.text)]
    capitals = [one.text.split()[-1] for one in flipped] + [one.given for one in people if _is_initials(one.given)]
    undotted = [word for word in capitals if word.isalpha()]
    if 2 * sum(bool(_SYLLABLE.fullmatch(word)) for word in undotted) > len(undotted):
        flipped = [one for one in flipped if not _SYLLABLE.fullmatch(one.text.split()[-1])]
        people = [one for one in people if not _SYLLABLE.fullmatch(one.given)]
    for one in people:
        if _is_initials(one.given) and (len(one.given) < 3 or not one.text.isupper()):
            one.given = dotted(one.given)
    is_sure = len(flipped) > 1 or any(one.text[-1] == "." or one.text[-2] == " " for one in flipped)
    for one in flipped if is_sure and len(flipped) > len(people) / 2 else ():
        words = one.text.split()
        end = max(at for at, word in enumerate(words) if not _is_initials(word)) + 1
        one.text, one.given = " ".join(words[:end]), " ".join(map(dotted, words[end:]))


def _read_notes(groups: Sequence[Sequence[_Piece]]) -> None:
    """An affiliation also holds for those before it in its group who have no bracket of their own."""
    numbered = numbered_places("".join(groups[-1][-1].notes[-1:]))
    ends = [group[-1] for group in groups] if groups[1:] else groups[0]
    noted = sum(bool(one.notes) for one in ends)
    expects_places = 2 * noted > len(ends) or (noted > 1 and bool(ends[-1].notes))
    for group in groups:
        shared = Parts()
        for one in reversed(group):
            own = parts_in_notes(one.text, one.notes, numbered, expects_places) if one.notes else shared
            one.stated, shared = one.stated.completed(own), Parts(affiliations=own.affiliations)


def _name_of(one: _Piece) -> Name:
    if not (one.given or one.stated.family):
        return Name(f"{one.text} {one.suffix}".strip(), one.stated)
    given, family, suffix = one.given.split(), one.text.split(), one.suffix
    for words in (family, given):
        if not suffix and words[1:] and SUFFIX.fullmatch(words[-1]) and (words is family or words[-1][1] == "r"):
            suffix = words.pop()
    while given[1:] and given[-1] in PARTICLES:  # as in "Plas, Ida van der"
        family.insert(0, given.pop())
    return Name.of(one.stated._replace(given=" ".join(given), family=" ".join(family), suffix=suffix))
