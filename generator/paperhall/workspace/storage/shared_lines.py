"""The ledger and the found topics: files of lines, to which several people add at once.

Git can keep both sides' lines, but GitHub's merge button cannot. So where the workflow looks after such a file, any
other run puts its lines in a new file in content/additions/, where nothing conflicts. The workflow folds those in.
"""

import hashlib
from pathlib import Path

from paperhall.workspace.git import run_git
from paperhall.workspace.layout import Layout
from paperhall.workspace.storage.safe_writes import write_atomically

WORKFLOW_AUTHOR = "github-actions[bot]"
_USUAL_DEFAULT_BRANCHES = {"main", "master"}


def parts_of(layout: Layout, path: Path) -> list[Path]:
    """The file, if there is one, and its additions. Together they read as the file would after a merge in git."""
    return [path] * path.exists() + sorted(layout.additions.glob(f"{path.stem}-*{path.suffix}"))


def write_lines(layout: Layout, path: Path, data: bytes, is_publishing: bool = False) -> None:
    """`data` is the whole of the next version, and its first line is a header."""
    parts = parts_of(layout, path)
    held = {line for part in parts for line in part.read_bytes().splitlines()}
    additions, lines = [part for part in parts if part != path], data.splitlines()
    if held == set(lines) and (additions or path.read_bytes() == data):
        return  # folding for its own sake would need a push, which a protected branch refuses
    if is_publishing or not _is_left_to_workflow(layout):
        write_atomically(path, data)
        for addition in additions:
            addition.unlink()
    elif new := [line for line in lines[1:] if line not in held]:
        added = b"\n".join([lines[0], *new, b""])
        write_atomically(layout.additions / f"{path.stem}-{hashlib.sha256(added).hexdigest()[:12]}{path.suffix}", added)


def _is_left_to_workflow(layout: Layout) -> bool:
    """On a side branch, and on any branch once the workflow has committed the ledger. Older workflows fold nothing."""
    workflow = layout.root / ".github/workflows/pages.yml"
    if not ((layout.root / ".git").exists() and workflow.is_file() and b"paperhall workflow" in workflow.read_bytes()):
        return False

    def git(*arguments: str) -> list[str]:
        return run_git(layout, *arguments).stdout.split()

    defaults = {name.partition("/")[2] for name in git("symbolic-ref", "--short", "refs/remotes/origin/HEAD")}
    defaults = defaults or _USUAL_DEFAULT_BRANCHES.intersection(git("branch", "--format=%(refname:short)"))
    is_on_side_branch = bool(defaults and set(git("branch", "--show-current")) - defaults)
    return is_on_side_branch or git("log", "-1", "--format=%an", "--", str(layout.ledger)) == [WORKFLOW_AUTHOR]
