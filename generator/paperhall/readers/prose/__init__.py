"""Text and Markdown, in which only the layout shows where a paper begins."""

from paperhall.readers.prose.markdown_tables import has_markdown_table
from paperhall.readers.prose.text_reader import read_text

__all__ = ["has_markdown_table", "read_text"]
