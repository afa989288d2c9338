"""Dumps that are too large for GitHub."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from paperhall.problems import Notice, Origin, Problem
from paperhall.workspace.git import run_git
from paperhall.workspace.layout import Layout

_MB = 2**20
_MOST_UPLOADED, _MOST_PUSHED = 25 * _MB, 100 * _MB


def oversized_dumps(layout: Layout, sizes: Mapping[Path, int]) -> Iterator[Problem]:
    for dump, size in sizes.items():
        name = layout.name_of(dump)
        if size <= _MOST_UPLOADED or _is_in_lfs(layout, dump):
            continue
        if size > _MOST_PUSHED:
            message = f"At {size / _MB:,.1f} MB, this is over the 100 MB that GitHub takes in a push."
            yield Problem(Origin(name), message, "Before you commit it, split it, gzip it, or track it with Git LFS.")
        else:
            message = f"At {size / _MB:.1f} MB, this is over the 25 MB that GitHub's upload page takes."
            yield Notice(Origin(name), message, "Push it with git, or split it, or gzip it.")


def _is_in_lfs(layout: Layout, dump: Path) -> bool:
    return run_git(layout, "check-attr", "filter", "--", str(dump)).stdout.rstrip().endswith(": lfs")
