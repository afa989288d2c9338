"""A name is the text that pages show, with the parts and ids that dumps gave."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic_core import core_schema

PARTICLES = frozenset({
    "van", "von", "de", "der", "den", "del", "della", "di", "da", "das", "do", "dos", "la", "le", "du", "ten", "ter",
    "el", "al", "zu", "bin", "ibn",
})  # fmt: skip
SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV|2nd|3rd)\.?")
HAN_OR_HANGUL = re.compile(r"[\u3400-\u9fff]+|[가-힣]+")
_ALSO_GIVEN_NAMES = frozenset({"Bin", "Do", "Das", "Le", "Du", "Zu", "Ten"})
_UNSPACED_FAMILY = re.compile("(?:欧阳|歐陽|司马|司馬|上官|诸葛|諸葛|司徒|皇甫|东方|夏侯|慕容|令狐|尉迟|公孙)(?=.)|.")
BODY_WORD = re.compile(
    r"(?i:\b(?:consortium|collaboration|collaborative|committee|group|team|institute|university|society|association"
    r"|organi[sz]ation|investigators|laboratory|foundation|council|initiative|ministry|department)\b)| (?:of|for|on) "
    r"|(?:课题组|协作组|委员会|团队|大学|学会|研究[所院]|公司|实验室)$"
)
_BODY = re.compile(rf",|(?i:\band\b)|&|{BODY_WORD.pattern}")
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]+|[가-힣]+")


class Parts(NamedTuple):
    """Only what a dump said. Nothing here is guessed."""

    given: str = ""
    family: str = ""  # with its particles, as in "van der Plas"
    suffix: str = ""
    is_body: bool = False  # an organisation, whose name has no parts
    affiliations: tuple[str, ...] = ()
    orcid: str = ""  # as 0000-0002-1825-0097
    ids: tuple[str, ...] = ()  # each with its provider, as in "openalex:A5023888391"

    def completed(self, other: "Parts") -> "Parts":
        """With what only `other` says. Ids of another provider are added."""
        if not any(other):
            return self
        providers = {id.partition(":")[0] for id in self.ids}
        ids = (*self.ids, *(id for id in other.ids if id.partition(":")[0] not in providers))
        split = self if self.family or self.is_body else other
        return Parts(*split[:4], self.affiliations or other.affiliations, self.orcid or other.orcid, ids)


class Name(str):
    """Equal to its text, so a set or a cache does not tell namesakes apart: compare `parts` or `ids` for that."""

    parts = Parts()

    def __new__(cls, text: str, parts: Parts | None = None) -> "Name":
        name = super().__new__(cls, text)
        name.parts = parts or getattr(text, "parts", cls.parts)
        return name

    @classmethod
    def of(cls, parts: Parts) -> "Name":
        """In the order "Given Family", unless its script puts the family name first."""
        return cls(_joined(*parts[:3]), parts)

    def completed(self, parts: Parts) -> "Name":
        return Name(self, self.parts.completed(parts)) if any(parts) else self

    @property
    def given(self) -> str:
        return self._split()[0]

    @property
    def family(self) -> str:
        """As the dump gave it, or else as the text suggests. For a body, its whole name."""
        return self._split()[1]

    @property
    def suffix(self) -> str:
        return self._split()[2]

    @property
    def is_body(self) -> bool:
        return self.parts.is_body or (not self.parts.family and _reads_as_body(str(self)))

    @property
    def ids(self) -> tuple[str, ...]:
        """All of them, the ORCID first, as "orcid:0000-0002-1825-0097"."""
        return (f"orcid:{self.parts.orcid}", *self.parts.ids) if self.parts.orcid else self.parts.ids

    def _split(self) -> tuple[str, str, str]:
        if self.parts.family:
            return self.parts[:3]
        return ("", str(self), "") if self.is_body else _guessed_split(str(self))

    def respelled(self, spell: Callable[[str], str]) -> "Name":
        """With `spell` applied to the text and to each part that is words."""
        if not any(self.parts):
            return Name(spell(str(self)))
        given, family, suffix, is_body, places, orcid, ids = self.parts
        words = (given and spell(given), family and spell(family), suffix and spell(suffix))
        return Name(spell(str(self)), Parts(*words, is_body, tuple(map(spell, places)), orcid, ids))

    def to_json(self) -> str | dict[str, Any]:
        stated = {part: value for part, value in self.parts._asdict().items() if value}
        is_implied = self == _joined(*self.parts[:3])
        return str(self) if not stated else stated if is_implied else {"name": str(self), **stated}

    @classmethod
    def from_json(cls, value: str | Mapping[str, Any]) -> "Name":
        if isinstance(value, str):
            return cls(value)
        stated: dict[str, Any] = {part: tuple(own) if isinstance(own, list) else own for part, own in value.items()}
        return cls(stated.pop("name"), Parts(**stated)) if "name" in stated else cls.of(Parts(**stated))

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        writer = core_schema.plain_serializer_function_ser_schema(lambda name: cls(name).to_json())
        return core_schema.no_info_plain_validator_function(cls.from_json, serialization=writer)


def _joined(given: str, family: str, suffix: str) -> str:
    words = [family + given] if _UNSPACED.fullmatch(family + given) else [given, family]
    return " ".join(filter(None, (*words, suffix)))


@lru_cache(maxsize=65536)
def _reads_as_body(text: str) -> bool:
    return bool(_BODY.search(text))


@lru_cache(maxsize=65536)
def _guessed_split(text: str) -> tuple[str, str, str]:
    if HAN_OR_HANGUL.fullmatch(text) and (family := _UNSPACED_FAMILY.match(text)):
        return text[family.end() :], family[0], ""
    words = text.split()
    if len(words) == 2 and all(map(HAN_OR_HANGUL.fullmatch, words)):
        return words[1], words[0], ""
    suffix = words.pop() if len(words) > 2 and SUFFIX.fullmatch(words[-1]) else ""
    # The first word is never a particle: Di Wang and Van Morrison have given names.
    particles = (at for at in range(1, len(words)) if words[at].lower() in PARTICLES)
    start = next((at for at in particles if words[at] not in _ALSO_GIVEN_NAMES), len(words) - 1)
    return " ".join(words[:start]), " ".join(words[start:]), suffix
