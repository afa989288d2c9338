"""The people in a record's values, with the parts and ids that its format gives. parsing/names.py reads the text."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from paperhall.model.names import Name
from paperhall.parsing.name_notes import parts_of_ids
from paperhall.parsing.names import parse_names
from paperhall.readers.fields.field_names import simplify
from paperhall.readers.fields.value_cleaning import clean, is_placeholder
from paperhall.readers.fields.values import FieldValues, texts_in, texts_of, unpack_literal

_GIVEN_KEYS = ("given", "givenname", "givennames", "first", "firstname", "forename", "forenames")
_MIDDLE_KEYS = ("middle", "middlename", "middlenames", "middleinitial", "droppingparticle")
_FAMILY_KEYS = ("family", "familyname", "last", "lastname", "surname", "keyname")
_PARTICLE_KEYS = ("nondroppingparticle", "particle", "nameparticle")
_PLACE_KEYS = ("institutions", "affiliations", "affiliation", "institution", "affiliationinfo")
_ID_KEYS = ("orcid", "id", "ids", "identifier", "username", "openreview")


def authors_of(values: FieldValues) -> tuple[Name, ...]:
    return _with_ids(values.best_list("authors", names_in), values)


def editors_of(values: FieldValues) -> tuple[Name, ...]:
    """Zotero lists them among the creators."""
    lists = (value for value in values.raw("authors") if isinstance(value, list))
    editors = [one for own in lists for one in own if isinstance(one, dict) and one.get("creatorType") == "editor"]
    return values.best_list("editors", names_in) or names_in([[one | {"creatorType": "author"} for one in editors]])


def names_in(values: list[Any]) -> tuple[Name, ...]:
    """Several values, as under "Author 1" and "Author 2", make one list."""
    names: list[Name] = []
    for value in map(unpack_literal, values):
        people = value["author"] if isinstance(value, dict) and isinstance(value.get("author"), list | str) else value
        if isinstance(people, list | dict):
            names += parse_names([_person(one) for one in (people if isinstance(people, list) else [people])])
        else:
            names += parse_names(_person(people))
    kept = tuple(name for name in names if not is_placeholder(name) or name == "Nan")
    return parse_names(kept) if values[1:] else kept  # only the whole list shows that "Smith JA" has initials


def marked_if_organisation(name: str) -> str:
    """EndNote and RIS end an organisation's name with a comma, or double its first. Braces keep it whole."""
    is_marked = ",," in name.rstrip(",") or (name.endswith(",") and re.search(r" (?:and|of|for|on|&) |^[^,]*,$", name))
    return f"{{{name.replace(',,', ',').rstrip(',')}}}" if is_marked and " " in name and ";" not in name else name


def _text(value: Any) -> str:
    return clean(" ".join(texts_of(value, "authors")))


def _person(person: Any) -> str:
    if isinstance(person, list):  # family name, given names, suffix
        return clean(", ".join(filter(None, texts_of(person, "authors"))))
    if not isinstance(person, dict):
        return _text(person)
    if person.get("creatorType", "author") != "author":
        return ""
    inner = person["author"] if isinstance(person.get("author"), dict) else {}
    own = {simplify(str(key)): value for key, value in (person | inner).items() if value}

    def first(*keys: str) -> str:
        return next(filter(None, (_text(own[key]) for key in keys if key in own)), "")

    places = next(filter(None, (texts_in(own.get(key), "affiliations") for key in _PLACE_KEYS)), ())
    parts = parts_of_ids(_ids_in(own))._replace(affiliations=tuple(dict.fromkeys(places)))
    if family := first(*_FAMILY_KEYS):
        given, family = f"{first(*_GIVEN_KEYS)} {first(*_MIDDLE_KEYS)}", f"{first(*_PARTICLE_KEYS)} {family}"
        return Name("", parts._replace(given=given, family=family, suffix=first("suffix")))
    body = first("literal", "collectivename")
    name = body or _text(inner or person) or first("author", "rawauthorname", *_GIVEN_KEYS)
    return Name(name, parts._replace(is_body=bool(body) or own.get("isbody") is True))


def _ids_in(person: Mapping[str, Any]) -> Iterator[str]:
    for key in _ID_KEYS:
        yield from texts_in(person.get(key), "authors")
    if "authorid" in person and (number := _text(person["authorid"])).isdecimal():
        yield f"semanticscholar:{number}"


def _with_ids(names: tuple[Name, ...], values: FieldValues) -> tuple[Name, ...]:
    """From columns with one id for each author, in order, or with "Reed, Paul/ID" as Web of Science writes it."""
    for value in map(unpack_literal, values.raw("author_ids") if names else ()):
        is_list = isinstance(value, list) and len(value) != 1
        ids = list(map(_text, value if is_list else re.split("[;|,](?! ?[^;|,/]+/0)", _text(value))))
        named = (id for id in ids if "/0" in id and "://" not in id)
        if by_name := {name: id for id in named for name in parse_names(id.split("/")[0])}:
            ids = [by_name.get(name, "").rpartition("/")[2] for name in names]
        if len(ids) == len(names):
            names = tuple(name.completed(parts_of_ids([id])) for name, id in zip(names, ids, strict=True))
    return names
