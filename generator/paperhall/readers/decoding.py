"""Bytes to text."""

import re

from chardetng_py import detect
from charset_normalizer.utils import identify_sig_or_bom

from paperhall.readers.dump import Dump
from paperhall.readers.fields.value_cleaning import TERMINAL_COLOUR
from paperhall.text.cleaning import single_spaced

_SAMPLE = 4096
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0e-\x19]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")  # as text pasted from a page or a word processor has
_NOT_ASCII = re.compile(r"[^\0-\x7f]")


def decode(data: bytes, dump: Dump) -> str:
    """The text, with Unix line ends, plain spaces and no byte-order marks."""
    remedy = f"save the file as UTF-8, or name its encoding: {dump.setting('encoding: NAME')}."
    stated = identify_sig_or_bom(data)[0] or dump.settings.encoding
    encoding = stated or detect(data, allow_utf8=True)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as failure:
        line = len(data[: failure.start + 1].splitlines())
        raise dump.error(line, f"This is not valid {encoding} text.", f"Retype the line and {remedy}") from None
    if len(_CONTROL_CHARACTER.findall(sample := text[:_SAMPLE])) > max(2, len(sample) // 50):
        raise dump.error(0, "This is not text, or its encoding is unknown.", f"If it holds papers, {remedy}")
    # Joined files have a mark in the middle, and DOS tools end a file with Ctrl-Z.
    text = TERMINAL_COLOUR.sub("", text.replace("\ufeff", "").removesuffix("\x1a"))
    text = _ODD_SPACE.sub(" ", re.sub(r"\r\r\n|\r\n?", "\n", text))
    if not stated and encoding != "UTF-8" and (letter := _NOT_ASCII.search(text)):
        line = text.count("\n", 0, letter.start()) + 1
        sample = single_spaced(text[max(letter.start() - 20, 0) : letter.start() + 40])
        dump.note(line, f"Read as {encoding}, not as UTF-8, this line has {sample!r}.", f"If that is garbled, {remedy}")
    return text
