"""Text from a dump, parsed once and written as plain text, HTML or TeX."""

from paperhall.text.cleaning import clean, single_spaced
from paperhall.text.html_writer import escape_html
from paperhall.text.markdown_writer import escape_markdown
from paperhall.text.scanner import Scanner, has_markup
from paperhall.text.tex_writer import escape_tex
from paperhall.text.value import Text

__all__ = ["Text", "escape_html", "escape_markdown", "escape_tex", "parse", "plain"]


def parse(source: str) -> Text:
    """Read text as an author typed it, with TeX and Markdown. No input is an error."""
    source = clean(source)
    if not has_markup(source):
        return Text(single_spaced(source))
    return Scanner(source).read_all()


def plain(source: str) -> str:
    return parse(source).plain
