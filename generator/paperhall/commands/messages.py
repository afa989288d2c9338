"""Errors, warnings and a build's last line, on standard error."""

from collections.abc import Sequence
from pathlib import Path

import click

from paperhall.problems import Notice, Origin, PaperhallError, Problem
from paperhall.workspace.layout import Layout

_MOST_WARNINGS_SHOWN = 10
_MOST_ERRORS_SHOWN = 50


def print_error(error: PaperhallError | OSError, layout: Layout) -> str:
    """Also gives the lines that it printed."""
    if isinstance(error, OSError):
        origin = Origin(layout.name_of(Path(error.filename)) if error.filename else "paperhall")
        hint = "Check the file's permissions and the free disk space."
        error = PaperhallError(Problem(origin, f"{error.strerror or error}.", hint))
    return _print_problems("error", error.problems, _MOST_ERRORS_SHOWN)


def print_warnings(warnings: Sequence[Problem], where_the_rest_are: str = "; 'paperhall check' lists more") -> None:
    notices = [notice for notice in warnings if isinstance(notice, Notice) and not notice.is_for_reports_only]
    _print_problems("note", notices, _MOST_WARNINGS_SHOWN)
    faults = (problem for problem in warnings if not isinstance(problem, Notice))
    skipped_first = sorted(faults, key=lambda problem: not problem.skipped_record)
    _print_problems("warning", skipped_first, _MOST_WARNINGS_SHOWN, where_the_rest_are)


def print_written(warnings: Sequence[Problem], count: int, folder: str) -> None:
    print_warnings(warnings)
    skipped = sum(problem.skipped_record for problem in warnings)
    skipped_note = f" Skipped records: {skipped:,}." if skipped else ""
    click.echo(f"Wrote {count:,} paper{'s' * (count != 1)} to {folder}/.{skipped_note}", err=True)


def _print_problems(level: str, problems: Sequence[Problem], most: int, where_the_rest_are: str = "") -> str:
    label = click.style(f"{level}:", fg="red" if level == "error" else "yellow", bold=True)
    lines = "".join(f"{label} {problem}\n" for problem in problems[:most])
    if len(problems) > most:
        lines += f"{label} and {len(problems) - most:,} more{where_the_rest_are}.\n"
    click.echo(lines, err=True, nl=False)
    return click.unstyle(lines)
