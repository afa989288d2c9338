"""Commits what a step has changed in the checkout."""

from collections.abc import Iterable
from pathlib import Path

from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.workspace.git import run_git
from paperhall.workspace.layout import Layout
from paperhall.workspace.storage.shared_lines import WORKFLOW_AUTHOR

_IDENTITY = {"name": WORKFLOW_AUTHOR, "email": f"41898282+{WORKFLOW_AUTHOR}@users.noreply.github.com"}


def commit(layout: Layout, subject: str, paths: Iterable[Path]) -> None:
    """Take these paths and every change to a tracked file, if anything has changed."""
    _git(layout, "add", "--update")
    _git(layout, "add", "--", *(str(path) for path in paths if path.exists()))
    if _git(layout, "diff", "--cached", "--name-only"):
        commit_even_if_empty(layout, subject)


def commit_even_if_empty(layout: Layout, subject: str) -> None:
    for key, value in _IDENTITY.items():  # the next step may have to rebase
        _git(layout, "config", f"user.{key}", value)
    _git(layout, "commit", "--allow-empty", "--message", subject)


def head(layout: Layout) -> str:
    return _git(layout, "rev-parse", "HEAD")


def has_changed_since(layout: Layout, deployed: str) -> bool:
    """True too for a commit that the checkout lacks. The ledger and the marks of `fetch` only follow the dumps."""
    followers = layout.ledger, layout.found_topics, layout.additions / "*", layout.dumps / "**/.*"
    excluded = (f":(exclude,glob){layout.name_of(path)}" for path in followers)
    return run_git(layout, "diff", "--quiet", deployed, "HEAD", "--", *excluded).returncode != 0


def _git(layout: Layout, *arguments: str) -> str:
    done = run_git(layout, *arguments)
    if done.returncode:
        hint = "Check that .gitignore lets the files of content/ be committed."
        raise PaperhallError(Problem(Origin(f"git {arguments[0]}"), done.stderr.strip(), hint))
    return done.stdout.strip()
