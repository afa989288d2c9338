"""Bytes to text."""

import re

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding, identify_sig_or_bom

from paperhall.readers.dump import Dump
from paperhall.readers.value_cleaning import TERMINAL_COLOUR

# What Excel writes on Chinese and Western systems, and unmarked UTF-16. More candidates give more wrong guesses.
_CANDIDATES = ["gb18030", "cp1252", "utf_16_le", "utf_16_be"]
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0e-\x19]")
_NOT_ASCII = re.compile(r"[^\0-\x7f]")


def decode(data: bytes, dump: Dump) -> str:
    """The text, with Unix line ends and no byte-order marks."""
    remedy = f"save the file as UTF-8, or name its encoding: {dump.setting('encoding: NAME')}."
    is_utf8 = data[:99].count(0) < 3 and data.decode(errors="ignore").encode() == data
    encoding = known = identify_sig_or_bom(data)[0] or dump.settings.encoding or "utf_8" * is_utf8
    if not known:
        guess = from_bytes(data, cp_isolation=[*_CANDIDATES, any_specified_encoding(data) or "ascii"]).best()
        encoding = guess.encoding if guess else "utf_8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as failure:
        line = data.count(b"\n", 0, failure.start) + 1
        raise dump.error(line, f"This line is not valid {encoding}.", f"Retype it and {remedy}") from None
    if len(_CONTROL_CHARACTER.findall(sample := text[:4096])) > max(2, len(sample) // 50):
        raise dump.error(0, "This is not text, or its encoding is unknown.", f"If it holds papers, {remedy}")
    # Joined files have a mark in the middle, and DOS tools end a file with Ctrl-Z.
    text = re.sub(r"\r\r\n|\r\n?", "\n", TERMINAL_COLOUR.sub("", text.replace("\ufeff", "").removesuffix("\x1a")))
    if (is_utf8 or not known) and "utf" not in encoding.lower() and (letter := _NOT_ASCII.search(text)):
        sample = " ".join(text[max(letter.start() - 20, 0) : letter.start() + 40].split())
        message = f"Read as {encoding}, not as UTF-8, this line has {sample!r}."
        dump.warn(text.count("\n", 0, letter.start()) + 1, message, f"If that is garbled, {remedy}")
    return text
