"""What a file holds beyond its public records. It may be copied only if they account for every word of it."""

import html
import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter
from typing import Any

from paperhall.model import Name, Record
from paperhall.model.events import EVENT_NAMES
from paperhall.model.fields import FIELDS
from paperhall.parsing.links import LINK_NAMES
from paperhall.problems import Origin
from paperhall.readers.dump import Dump
from paperhall.readers.fields.decisions import decision_kind
from paperhall.readers.fields.field_names import WRAPPERS, meanings_of
from paperhall.readers.fields.private_text import without_emails, without_local_paths, without_tokens
from paperhall.readers.fields.values import flatten
from paperhall.readers.formats.json_files import JSON_START
from paperhall.readers.notices import LeftoverNotice, UnreadNotice
from paperhall.workspace.storage.record_rows import REFUSAL_KEY

_SYNTAX = """
    and others true false null none nan papers notes results items records entries list accepted submissions value
    given family first last literal parts http https www org com doi arxiv abs string sep amp openpyxl sheet kind
    paperhall archiveprefix eprinttype suffix body orcid ids message 列表
"""
_NAMES = (_SYNTAX, *WRAPPERS, *(rule.names for rule in FIELDS.values()), *LINK_NAMES.values(), *EVENT_NAMES.values())
# A record has these in other words than its file does.
_REWORDED = frozenset({"venue", "year", "date", "decision", "type", "awards", "retraction", "title_is_derived"})
_WHEN = re.compile("(?i)date|day|time|start|end|zone|when|slot|events|日期|时|开始|结束")
_VALUES = attrgetter(*FIELDS, "paper_id")
_PRIVATE = {"e-mail addresses": without_emails, "tokens in links": without_tokens, "local paths": without_local_paths}

_JSON_ESCAPE = r"\\(?:u[0-9a-fA-F]{4}|[^u])"
_JSON_ESCAPES = re.compile(f"{_JSON_ESCAPE}(?:{_JSON_ESCAPE})*")  # a pattern that opens with a literal is found fast
_BIBTEX_TYPE = re.compile(r"@\w+(?=\{)")
_HEADING = re.compile(r"(?m)^#{1,6} .*")
_MARKUP = re.compile(r"</?[\w:-]+ ?/?>|<\?xml[^>]*>|[\u0300-\u036f]")
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]{3,}|\d{5,}")
_TO_LINES = bytes.maketrans(b"\t,:;[]", b"\n" * 6)
_SILENT = b"\"'\\{}*" + bytes((*range(8), *range(14, 32)))
_NAMES_SHOWN = 8


def note_leftovers(text: str, records: Sequence[Record], originals: Sequence[Mapping[str, Any]], dump: Dump) -> None:
    if JSON_START.match(text):
        text = _JSON_ESCAPES.sub(lambda escapes: _unescaped(escapes[0]), text)
    # A short cut for the commonest dump, in which each line is an abstract as it is published.
    lines = text.split("\n")
    whole = {record.abstract for record in records}.intersection(lines)
    lines = [line for line in lines if line not in whole]
    refused = sum(bool(own.left_out and REFUSAL_KEY not in raw) for own, raw in zip(records, originals, strict=True))
    parts = list(_known_parts(lines, refused, dump))
    shown = [value for record in records for value in _VALUES(record) if value and value not in whole]
    if not parts and (words := _surplus_words("\n".join(lines), shown, originals, dump)):
        parts = [f"text that no paper shows, such as '{' '.join(words[:_NAMES_SHOWN])}'"]
    if parts:
        message = f"This file holds more than the site shows: {'; '.join(parts)}."
        command = f'paperhall add "{dump.name}"' if re.search(r"[^\w./-]", dump.name) else f"paperhall add {dump.name}"
        hint = f"Before you push it, replace it with its public records: {command}"
        dump.warnings.append(LeftoverNotice(Origin(dump.name), message, hint, parts=tuple(parts)))


def _known_parts(lines: Sequence[str], refused: int, dump: Dump) -> Iterator[str]:
    if refused:
        yield f"papers that are left out ({refused:,})"
    unread = (name for notice in dump.warnings if isinstance(notice, UnreadNotice) for name in notice.names)
    if names := list(dict.fromkeys((*unread, *sorted(dump.passed_over)))):
        more = f" and {len(names) - _NAMES_SHOWN} more" * (len(names) > _NAMES_SHOWN)
        yield f"what was not read ({', '.join(names[:_NAMES_SHOWN])}{more})"
    yield from (part for part, without in _PRIVATE.items() if any(without(line) != line for line in lines))


def _surplus_words(text: str, values: Sequence[Any], originals: Sequence[Mapping[str, Any]], dump: Dump) -> list[str]:
    """Those that the file has more often than its records do, names of fields and headings aside."""
    if dump.suffix in (".md", ".markdown", ".txt"):
        text = _HEADING.sub("", text)
    held = _pieces(_BIBTEX_TYPE.sub("", text) if "@" in text else text)
    shown = _pieces("\n".join(_texts(values)))
    # Whole clauses cancel first, which leaves few words to count.
    unmatched = ((piece + b"\n") * count for piece, count in held.items() if piece not in shown)
    spare = ((piece + b"\n") * (count - held[piece]) for piece, count in shown.items() - held.items())
    surplus = _words(unmatched) - _words(spare)
    free = _words(_pieces("\n".join({*_NAMES, *_reworded(originals, dump)}))) if surplus else ()
    return [word for word in surplus if word not in free]


def _reworded(originals: Sequence[Mapping[str, Any]], dump: Dump) -> Iterator[str]:
    columns = defaultdict(list)
    for fields in originals:
        for name, value in flatten(fields, dump.settings.columns):
            columns[name].append(value)
    for name, values in columns.items():
        yield name
        meanings = meanings_of(name, dump.settings.columns)
        if any(own.field in _REWORDED for own in meanings) or decision_kind(name) or _WHEN.search(name):
            yield from _texts(values)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, list | tuple | dict):
        for item in filter(None, value.values() if isinstance(value, dict) else value):
            yield from (item,) if isinstance(item, str) else _texts(item)
            yield from (*item.parts.affiliations, *item.ids) if isinstance(item, Name) else ()
    else:
        yield str(getattr(value, "url", value))


def _pieces(text: str) -> Counter[bytes]:
    return Counter(map(bytes.strip, text.encode(errors="replace").translate(_TO_LINES, _SILENT).split(b"\n")))


def _words(pieces: Iterable[bytes]) -> Counter[str]:
    text = unicodedata.normalize("NFKD", html.unescape(b"\n".join(pieces).decode()))
    return Counter(_WORD.findall(_MARKUP.sub(lambda found: " " * (len(found[0]) > 1), text).casefold()))


@lru_cache(maxsize=1024)
def _unescaped(escapes: str) -> str:
    with suppress(ValueError):
        return str(json.loads(f'"{escapes}"'))
    return escapes
