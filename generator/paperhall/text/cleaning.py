"""Undoes damage that text suffers on its way into a dump, before any markup is read."""

import html
import re
import unicodedata
from html.entities import html5

from ftfy import fix_encoding

from paperhall.text.symbols import is_known

# Misread UTF-8 has several signs for each letter. ftfy is slow, and a lone dash or quotation mark need not meet it.
_MAY_BE_MISREAD = re.compile(r"[^\0-\x7f](?:[^\0-\x7f]|(?<=[\x80-\xff]))")
_ENTITY = re.compile(r"&(?:amp;)?(#\d{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,30};)")
# Controls, soft hyphens, zero-width spaces, direction overrides, and what UTF-8 or XML cannot hold.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# "\textbf" in a string literal becomes a tab and "extbf".
_SWALLOWED_COMMAND = re.compile(r"\t(?=ext[a-z]{0,2}\{|imes\b|ilde\{)|\f(?=rac\{)|\x08(?=egin\{|eta\b|f\b)")
_SWALLOWED_LETTERS = {"\t": r"\t", "\f": r"\f", "\x08": r"\b"}
_MATHJAX_CHARACTER = re.compile(r"(\$)?\\{1,2}unicode\{(x[0-9a-fA-F]{1,6}|\d{1,7})\}(?(1)\$)")
_DOUBLED_BACKSLASH = re.compile(r"(?<!\\)\\{2,4}([A-Za-z]{2,}|[%{}()|,;!_&#$\]]|\[(?!\d))")
_ENVIRONMENT_WITH_ROWS = re.compile(r"(?<!\\)\\begin\{")


def clean(source: str) -> str:
    if "&" in source:
        source = _ENTITY.sub(_decode_entity, source)
    if not source.isascii():
        source = unicodedata.normalize("NFC", fix_encoding(source) if _MAY_BE_MISREAD.search(source) else source)
    if r"\unicode{" in source:
        source = _MATHJAX_CHARACTER.sub(lambda match: html.unescape(f"&#{match[2]};"), source)
    if not source.replace("\n", "").isprintable():
        source = _SWALLOWED_COMMAND.sub(lambda match: _SWALLOWED_LETTERS[match[0]], source)
        source = _INVISIBLE.sub("", source.replace("\r\n", "\n"))
    if "\\\\" in source and not _ENVIRONMENT_WITH_ROWS.search(source):
        source = _DOUBLED_BACKSLASH.sub(_single_backslash, source)
    return source


def on_one_line(text: str) -> str:
    """Each run of spaces, line breaks and control characters as one space."""
    return text if _is_spaced_well(text) else re.sub(r"[\s\x00-\x1f\x7f-\x9f\ufeff]+", " ", text)


def single_spaced(text: str) -> str:
    return text.strip() if _is_spaced_well(text) else " ".join(text.split())


def _is_spaced_well(text: str) -> bool:
    return text.isprintable() and "  " not in text


def _decode_entity(match: re.Match[str]) -> str:
    name = match[1]
    return html.unescape("&" + name) if name[0] == "#" or name in html5 else match[0].replace("&amp;", "&")


def _single_backslash(match: re.Match[str]) -> str:
    """Authors double backslashes to get them past Markdown. Before an ordinary word, two are a line break."""
    name = match[1]
    return "\\" + name if not name.isalpha() or is_known(name) else match[0]
