"""The one place that runs git."""

import subprocess

from paperhall.workspace.layout import Layout


def run_git(layout: Layout, *arguments: str) -> subprocess.CompletedProcess[str]:
    """In the catalogue's folder. On a machine without git, it fails as any other command may."""
    command = ["git", *arguments]
    try:
        return subprocess.run(command, cwd=layout.root, capture_output=True, encoding="utf-8", errors="replace")
    except OSError as error:
        return subprocess.CompletedProcess(command, 1, "", str(error))
