"""A dump's bytes: within the size limits, gunzipped, and not of a kind that holds no readable list."""

import gzip
import io
import re
import zlib
from pathlib import Path

from paperhall.readers.dump import Dump
from paperhall.readers.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MEGABYTE

_USE_TEXT = "Copy its abstracts into a text file, or export the list as CSV, BibTeX or RIS."
_UNPACK = "Unpack it and add the files inside. Only gzip is unpacked for you."
_REFUSED = (
    (rb"\s{0,20}%PDF-", "a PDF", _USE_TEXT),
    (rb"\{\\rtf", "a rich-text document", "Save it as plain text."),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "an image", "Move it out of content/dumps/."),
    (rb"BZh[1-9]1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|\x1f\x8b|.{257}ustar[\0 ]", "an archive", _UNPACK),
    (rb"SQLite format 3|PAR1[\0-\x1f]|ARROW1\0", "a database file", "Export it as CSV or JSON Lines."),
    (rb"version https://git-lfs\.", "a Git LFS pointer, not the file itself", "Run 'git lfs pull'."),
)


def load_bytes(path: Path, dump: Dump) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise dump.error(0, "This is not a file.", "Name the files that hold the papers.")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise dump.error(0, f"This file is over the limit of {MAX_FILE_BYTES // MEGABYTE} MB.", "Split it.")
        return path.read_bytes()
    except OSError as error:
        hint = "Check that it exists and that you may read it."
        raise dump.error(0, f"This file cannot be opened: {error.strerror}.", hint) from None


def unpack(data: bytes, dump: Dump) -> bytes:
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(data, dump)
    for signature, kind, hint in _REFUSED:
        if re.match(signature, data, re.DOTALL):
            raise dump.error(0, f"This is {kind}.", hint)
    return data


def check_unpacked_size(size: int, dump: Dump) -> None:
    if size > MAX_UNPACKED_BYTES:
        message = f"Unpacked, this file is over the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB."
        raise dump.error(0, message, "Split it.")


def _gunzip(data: bytes, dump: Dump) -> bytes:
    try:
        with gzip.open(io.BytesIO(data)) as stream:
            unpacked = stream.read(MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise dump.error(0, "This gzip file is damaged or cut short.", "Download or compress it again.") from None
    check_unpacked_size(len(unpacked), dump)
    return unpacked
