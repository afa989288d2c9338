"""Text and Markdown, in which only the layout shows where a paper begins."""

from paperhall.readers.plain_text import read_text
from paperhall.readers.prose.markdown_tables import has_markdown_table, read_markdown_tables

__all__ = ["has_markdown_table", "read_markdown_tables", "read_text"]
