"""The parsed form of a title, an abstract or a note."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from paperhall.text.formulas import typeset
from paperhall.text.html_writer import write_html
from paperhall.text.markdown_writer import write_markdown
from paperhall.text.runs import Role, StyledRun
from paperhall.text.tex_writer import write_tex

_NAME_PART = re.compile(r"[^\s()\[\]{}|=<>≤≥≈∼∈,/^]{1,24}")
_WHOLE_NAME = re.compile(r"[A-Z][A-Za-z]|[A-Za-z]{3}|-[A-Z]|^[23]D$|[A-Z][²³⁴][A-Z]")
_WORD_BEFORE = re.compile(r"[^\W\d_]-?$")
_WORD_AFTER = re.compile(r"-?[^\W\d_]")
_QUOTED_LENGTH = 60


@dataclass(frozen=True, slots=True)
class Text:
    plain: str = ""  # one line, with formulas in Unicode
    runs: tuple[StyledRun, ...] = ()  # in order; unmarked text has none
    source_faults: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.plain)

    @property
    def prose(self) -> str:
        """`plain` at the same offsets, with formulas, addresses and citations blanked by spaces."""
        parts = []
        position = 0
        for run in self.runs:
            if run.role in (Role.ADDRESS, Role.CITATION) or (run.tex and not self._is_in_name(run)):
                parts += [self.plain[position : run.start], " " * (run.end - run.start)]
                position = run.end
        return "".join(parts) + self.plain[position:]

    @property
    def urls(self) -> tuple[str, ...]:
        """The http(s) addresses, in order, each once."""
        return tuple(dict.fromkeys(run.href for run in self.runs if run.href))

    @property
    def faults(self) -> tuple[str, ...]:
        """One sentence for each unknown macro and each formula that cannot be typeset."""
        failures = [
            f"The formula ${_shortened(run.tex)}$ is shown as plain text: {error}."
            for run in self.runs
            if run.tex and (error := typeset(run.tex, run.role is Role.DISPLAY_FORMULA).error)
        ]
        return tuple(dict.fromkeys([*self.source_faults, *failures]))

    def to_html(self, name_links: Mapping[str, str] | None = None) -> str:
        """Inline elements on one line. The first mention of each name in `name_links` links to its address."""
        return self.plain and write_html(self.plain, self.runs, name_links or {})

    def to_markdown(self) -> str:
        """One line for a heading, or to follow other words."""
        return self.plain and write_markdown(self.plain, self.runs)

    def to_tex(self, is_printed: bool = False) -> str:
        """A BibTeX value with balanced braces. One that a bibliography prints keeps to what pdfLaTeX can set."""
        return write_tex(self.plain, self.runs, is_printed)

    def _is_in_name(self, formula: StyledRun) -> bool:
        """Whether a formula is a name (M³Ret) or part of one (π-Flow)."""
        shown = self.plain[formula.start : formula.end]
        if not _NAME_PART.fullmatch(shown):
            return False
        return bool(
            _WHOLE_NAME.search(shown)
            or _WORD_BEFORE.search(self.plain, max(formula.start - 2, 0), formula.start)
            or _WORD_AFTER.match(self.plain, formula.end)
        )


def _shortened(tex: str) -> str:
    return tex if len(tex) <= _QUOTED_LENGTH else tex[:_QUOTED_LENGTH] + "…"
