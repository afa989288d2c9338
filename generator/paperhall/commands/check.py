"""Everything a curator should look at, without writing a file."""

from collections.abc import Sequence

from paperhall.analysis.titles import weakest_titles
from paperhall.analysis.topics import suggest_topics
from paperhall.catalogue.curation.member_spellings import suggested_spellings
from paperhall.catalogue.curation.text_faults import text_faults
from paperhall.commands.import_report import import_report
from paperhall.commands.messages import first_few
from paperhall.loading import load_title_weights, load_topic_inputs, load_translations
from paperhall.model import Paper
from paperhall.problems import PaperhallError, printable
from paperhall.run import Run
from paperhall.site import check_customisation, read_curator_pages

_MOST_TITLES = 20
_HOW_TO_CORRECT = (
    "To correct them, run 'paperhall export --format csv > titles.csv',",
    "write over the cells under 'title', and run 'paperhall add titles.csv'.",
)


def check_catalogue(run: Run, as_markdown: bool) -> tuple[str, int]:
    """The report, and the number of warnings in it."""
    check_customisation(run.layout, run.config, read_curator_pages(run.layout))
    load_translations(run.layout)
    assembly = run.assemble()
    numbering, assignment = run.assign_topics(assembly.collection)
    suggestions = suggest_topics(numbering.papers, assignment, load_topic_inputs(run.layout))
    run.warnings.extend(text_faults(assembly.collection.papers))
    report = import_report(assembly, run.warnings)
    text = report.as_markdown() if as_markdown else report.as_text()
    advice = {
        "Derived titles that say little": _weak_titles(run, assembly.collection.papers),
        "Topics that you could add to content/topics.yml": suggestions,
        "Spellings that you could add to content/people.yml": suggested_spellings(assembly.collection),
    }
    for heading, lines in advice.items():
        if lines:
            text += (f"\n\n### {heading}\n" if as_markdown else f"\n\n{heading}:") + _indented(lines)
    return text, len(report.problems)


def _weak_titles(run: Run, papers: Sequence[Paper]) -> list[str]:
    weak = weakest_titles(papers, load_title_weights(run.layout))
    lines = [f"{paper_id}  {printable(title)}" for paper_id, title in weak]
    return lines and [*first_few(lines, _MOST_TITLES), *_HOW_TO_CORRECT]


def failure_as_markdown(error: PaperhallError) -> str:
    return f"### The catalogue cannot be built\n{_indented(str(error).splitlines())}"


def _indented(lines: list[str]) -> str:
    """In Markdown this is a code block, so words from a dump stay text."""
    return "".join(f"\n    {line}" for line in lines)
