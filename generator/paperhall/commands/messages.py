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
    return _print_problems("error", problems_of(error, layout), _MOST_ERRORS_SHOWN)


def problems_of(error: PaperhallError | OSError, layout: Layout) -> Sequence[Problem]:
    if isinstance(error, PaperhallError):
        return error.problems
    origin = Origin(layout.name_of(Path(error.filename)) if error.filename else "paperhall")
    return [Problem(origin, f"{error.strerror or error}.", "Check the file's permissions and the free disk space.")]


def print_warnings(warnings: Sequence[Problem], where_the_rest_are: str = "; 'paperhall check' lists more") -> None:
    notices = [notice for notice in warnings if isinstance(notice, Notice) and not notice.is_for_reports_only]
    _print_problems("note", notices, _MOST_WARNINGS_SHOWN)
    _print_problems("warning", faults_among(warnings), _MOST_WARNINGS_SHOWN, where_the_rest_are)


def faults_among(warnings: Sequence[Problem]) -> list[Problem]:
    """Without the notices, and with the skipped records first."""
    return sorted((own for own in warnings if not isinstance(own, Notice)), key=lambda own: not own.skipped_record)


def first_few(lines: Sequence[str], most: int, indent: str = "") -> list[str]:
    """With a last line that counts the rest."""
    return [*lines[:most], f"{indent}and {len(lines) - most:,} more"] if len(lines) > most else list(lines)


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
