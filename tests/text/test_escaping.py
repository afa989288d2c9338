"""Escaped text stays text. tests/js/escaping.test.js holds the browser to the same cases."""

import csv
import html
import io
import json
import re
import string
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown import Markdown
from markdown_it import MarkdownIt

from paperhall.model import Entry, Headline, Paper
from paperhall.site.exports import write_export
from paperhall.text import escape_markdown, escape_tex

CASES = json.loads(Path(__file__).with_name("escaping.json").read_bytes())
# MkDocs always has the first three.
PYTHON_MARKDOWN = Markdown(extensions=["toc", "tables", "fenced_code", "attr_list", "admonition", "footnotes"])
COMMONMARK = MarkdownIt().enable(["table", "strikethrough"])
PLACES = ["@", "# @", "- @", "> @", "- [@](a.md)", "@[a](a.md)", "| a |\n|---|\n| @ |", "a\n@"]
PIECES = [
    *string.punctuation,
    *" \n\ta1注",
    "    ",
    "1. ",
    "---",
    "**",
    "~~",
    "```",
    "<b>",
    "&lt;",
    "&#",
    "](",
    "{: .a}",
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["text"]))
def test_the_cases_shared_with_the_browser(case):
    text, stream = case["text"], io.StringIO()
    write_export([Entry(Paper("a"), Headline(text, True, ""), (), ())], {}, "csv", "", stream)
    [row] = csv.DictReader(io.StringIO(stream.getvalue(), newline=""))
    assert {"text": text, "csv": row["title"], "bibtex": escape_tex(text), "markdown": escape_markdown(text)} == case


def tags_and_text(markup):
    return re.findall(r"<(/?\w+)", markup), html.unescape(re.sub(r"<[^>]*>", "", markup)).strip()


@pytest.mark.parametrize("render", [lambda source: PYTHON_MARKDOWN.reset().convert(source), COMMONMARK.render])
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join).filter(str.strip))
def test_escaped_markdown_renders_as_the_same_text(render, text):
    for place in PLACES:
        tags, words = tags_and_text(render(place.replace("@", "word")))
        expected = tags, words.replace("word", " ".join(text.split()))
        assert tags_and_text(render(place.replace("@", escape_markdown(text)))) == expected
