"""Everything a curator should look at, without writing a file."""

from paperhall.commands.import_report import import_report
from paperhall.pipeline import Run
from paperhall.problems import PaperhallError


def check_catalogue(run: Run, as_markdown: bool) -> tuple[str, int]:
    """The report, and the number of warnings in it."""
    assembly, suggestions = run.check()
    report = import_report(assembly, run.warnings)
    text = report.as_markdown() if as_markdown else report.as_text()
    if suggestions:
        heading = "Topics that you could add to content/topics.yml"
        lines = _indented(suggestions)
        text += f"\n\n### {heading}\n{lines}" if as_markdown else f"\n\n{heading}:{lines}"
    return text, len(report.problems)


def failure_as_markdown(error: PaperhallError) -> str:
    return f"### The catalogue cannot be built\n{_indented(str(error).splitlines())}"


def _indented(lines: list[str]) -> str:
    """In Markdown this is a code block, so words from a dump stay text."""
    return "".join(f"\n    {line}" for line in lines)
