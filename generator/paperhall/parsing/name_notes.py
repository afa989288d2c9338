"""What stands around a name: marks, brackets, affiliations and ids."""

import html
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from paperhall.model.names import Parts
from paperhall.text.cleaning import single_spaced

# Lab sites set their own people in bold, and link the others.
NAME_MARKUP = re.compile(r"<sup>[^<]{0,30}</sup>|</?(?:a|b|i|u|em|strong|span|ins)(?: [^<>]{0,300})?>")
INSTITUTION = re.compile(
    r"(?i:univ(?:\b|ersi|erz)|institut|college|school|research|\blab(?:s?\b|orato)|\bcent(?:er|re)\b|academy|hospital"
    r"|\b(?:inc|ltd|gmbh)\b)|大学|学院|研究[所院]|公司|实验室|医院"
)
NOTE = "\ue000"  # stands where a bracket was, before the bracket's number and itself again

_LIFTED = re.compile(rf" ?{NOTE}(\d+){NOTE}")
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#\d{1,6}|#x[\da-fA-F]{1,5});")
_MARKS = re.compile(
    r"\$\{?\}?\^[^$]{1,30}\$|\\(?:textsuperscript|thanks|inst|footnote) ?\{[^{}]{0,300}\}"
    r"|(?<!\\)\^(?:\{[^{}]{0,20}\}|\d)"
    rf"|\$?\\(?:d?dag(?:ger)?|ast|star)\b\$?|\\?[*∗⋆†‡§¶✉\ufe0f¹²³⁰⁴-⁹{NOTE}]|(?<=\w)\\?#(?!\w)|<\s?>"
)
_BRACKET = re.compile(r"[(（\[【]|([)）\]】])")
_NUMBERED_PLACE = re.compile(r"\((\d{1,4})\) ?")
_ROLE = re.compile(
    r"(?i:eds?\b|hrsg|trans\b|orcid|corresp|(?:edit|auth|translat)or|chair\b|speaker|present|equal|co-?first"
    r"|joint first|e-?mail|https?:)|通讯|通信作者|共同|主?编$|[译著]$"
)
_ORCID = re.compile(r"(?<![\d-])(000\d)-?(\d{4})-?(\d{4})-?(\d{3}[\dXx])(?![\d-])")
_PROVIDER_IDS = {
    "openreview": re.compile(r"(?:https://openreview\.net/profile\?id=)?(~[^\s@]*[^\s@\d]\d+)"),
    "openalex": re.compile(r"(?:https?://openalex\.org/)?(A\d{4,})"),
}
_STORED_ID = re.compile(r"[a-z]+:(?!//)[^@\n]{1,100}")


@dataclass(slots=True)
class Notes:
    """The brackets of one list of names, each lifted out so that its commas separate nothing."""

    texts: list[str] = field(default_factory=list)

    def lift(self, text: str) -> str:
        """Also drops markup and the marks of footnotes. A bracket that is never closed ends with its name."""
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text
        text = _MARKS.sub("", NAME_MARKUP.sub("", text))
        ends, opened = {}, []
        for bracket in (brackets := list(_BRACKET.finditer(text))):
            if not bracket[1]:
                opened.append(bracket.start())
            elif opened:
                ends[opened.pop()] = bracket.start()
        kept, start = [], 0
        name_end = re.compile("[;；|]|$" if re.search("[;；|]", text) else "[,，、]|$") if opened else None
        for bracket in brackets:
            if (at := bracket.start()) >= start:
                kept.append(text[start:at])
                start = at + 1
                if not bracket[1]:
                    end = next(name_end.finditer(text, at)).start() if name_end and at not in ends else ends[at]
                    kept.append(f"{NOTE}{len(self.texts)}{NOTE}")
                    self.texts.append(single_spaced(text[start:end]).strip(" ,;"))
                    start = end + (at in ends)
        return "".join([*kept, text[start:]])

    def after(self, text: str) -> list[str]:
        """Those that follow a name. One in the middle of it is a nickname."""
        found = _LIFTED.split(text)
        last_word = max((at for at in range(0, len(found), 2) if any(map(str.isalpha, found[at]))), default=0)
        return [self.texts[int(number)] for number in found[last_word + 1 :: 2]]


def without_notes(lifted: str) -> str:
    return single_spaced(_LIFTED.sub("", lifted))


def numbered_places(text: str) -> dict[str, str]:
    """As arXiv and PubMed list them: "(1) Tide Institute, (2) Coast College"."""
    _, *found = _NUMBERED_PLACE.split(text) if _NUMBERED_PLACE.match(text) else [text]
    places = (place.strip().removesuffix(" and").strip(" ,;.") for place in found[1::2])
    return dict(zip(found[::2], places, strict=True))


def parts_in_notes(name: str, notes: Iterable[str], numbered: Mapping[str, str], expects_places: bool) -> Parts:
    """Brackets after only some names say other things, unless they plainly name an institution."""
    places: list[str] = []
    ids = []
    for note in notes:
        if re.fullmatch(r"[1-9]\d{9,10}", note):
            ids.append(f"scopus:{note}")
        elif _ORCID.search(note):
            ids.append(note)
        elif re.fullmatch(r"(?:\d+|and|[ ,&])++", note):
            places += filter(None, map(numbered.get, re.findall(r"\d+", note)))
        elif not _ROLE.match(note) and not _NUMBERED_PLACE.match(note):
            # Beside a name in Latin letters, a Chinese word is that name again.
            is_proper = re.match(r"[a-z\d]*[A-ZÀ-Þ].", note) or (note[:2].isalpha() and not name[:1].isascii())
            places += [note] if INSTITUTION.search(note) or (expects_places and is_proper) else []
    return parts_of_ids(ids)._replace(affiliations=tuple(dict.fromkeys(places)))


def parts_of_ids(texts: Iterable[str]) -> Parts:
    """Only an id that shows its provider is kept, so an e-mail address never is."""
    orcid, ids = "", list[str]()
    for text in map(str.strip, texts):
        if found := _ORCID.search(text):
            orcid = orcid or "-".join(found.groups()).upper()
        elif _STORED_ID.fullmatch(text):
            ids.append(text)
        else:
            ids += (f"{provider}:{id[1]}" for provider, form in _PROVIDER_IDS.items() if (id := form.fullmatch(text)))
    return Parts(orcid=orcid, ids=tuple(dict.fromkeys(ids)))
