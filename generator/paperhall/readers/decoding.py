"""Bytes to text. An encoding is used only on evidence; otherwise the curator is asked."""

import codecs
import re
from contextlib import suppress

from paperhall.problems import PaperhallError
from paperhall.readers.dump import Dump
from paperhall.readers.value_cleaning import TERMINAL_COLOUR

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, with which it begins
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_XML_DECLARATION = re.compile(rb"\s*<\?xml[^>]{0,80}encoding=[\"']([\w-]+)")
# No other encoding spells these words by accident.
_CHINESE_WORDS = re.compile("论文|摘要|标题|本文|我们|关键词")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE_SIZE = 4096


def decode(data: bytes, dump: Dump) -> str:
    """The text, with Unix line ends and no byte-order marks."""
    text = _decode(data, dump)
    sample = text[:_SAMPLE_SIZE]
    if len(_CONTROL_CHARACTER.findall(sample)) > max(2, len(sample) // 50):
        hint = f"Export the papers as UTF-8 text, or name the encoding: {dump.setting('encoding: utf-16-le')}."
        raise dump.error(0, "This is not text, or its encoding is unknown.", hint)
    # Joined files have a mark in the middle, and DOS tools end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    if "\x1b" in text:
        text = TERMINAL_COLOUR.sub("", text)
    return re.sub(r"\r\r\n|\r\n?", "\n", text) if "\r" in text else text


def _decode(data: bytes, dump: Dump) -> str:
    marked = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "")
    encoding = marked or dump.settings.encoding or _unmarked_utf16(data)
    if encoding and codecs.lookup(encoding).name[:3] != "utf" and not marked and _has_utf8_letters(data):
        message = f"This looks like UTF-8, but the encoding setting has it read as {encoding}."
        dump.warn(0, message, "Remove the setting if letters come out wrong.")
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as failure:
        if not encoding and (text := _decode_on_evidence(data)):
            return text
        raise _undecodable(data, failure.start, encoding, dump) from None


def _has_utf8_letters(data: bytes) -> bool:
    """Whether sequences of UTF-8 outnumber the bytes that break it."""
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - broken > broken


def _unmarked_utf16(data: bytes) -> str:
    """Latin letters in UTF-16 leave every second byte zero."""
    sample = data[:_SAMPLE_SIZE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) < len(sample) / 50:
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""


def _decode_on_evidence(data: bytes) -> str:
    with suppress(UnicodeError, LookupError):
        if declared := _XML_DECLARATION.match(data):
            return data.decode(declared[1].decode())
        text = data.decode("gb18030")
        if _CHINESE_WORDS.search(text) and not _has_utf8_letters(data) and not _has_utf8_line(data):
            return text
    return ""


def _has_utf8_line(data: bytes) -> bool:
    """A sign of files in two encodings joined into one."""
    return any(
        not line.isascii() and len(line) > 100 and "\ufffd" not in line.decode("utf-8", "replace")
        for line in data.splitlines()
    )


def _undecodable(data: bytes, offset: int, encoding: str, dump: Dump) -> PaperhallError:
    before = data[:offset].decode(encoding or "utf-8", "replace")
    line = (before.count("\n") or before.count("\r")) + 1
    if encoding or _has_utf8_letters(data):
        message = f"The text after {before[-30:]!r} is not valid {encoding or 'UTF-8'}."
        hint = f"Retype it and save the file as UTF-8, or name the file's encoding: {dump.setting('encoding: NAME')}."
        return dump.error(line, message, hint)
    readings = {}
    for candidate in ("windows-1252", "gb18030"):
        with suppress(UnicodeError):
            readings[candidate] = " ".join(data.decode(candidate)[max(0, len(before) - 15) :][:30].split())
    shown = "".join(f" As {name} it reads {text!r}." for name, text in readings.items())
    example = dump.setting(f"encoding: {next(iter(readings), 'NAME')}")
    hint = f"Save it as UTF-8, or name its encoding: {example}."
    return dump.error(line, f"This file is not UTF-8, and its encoding cannot be told for sure.{shown}", hint)
