"""Makes an empty catalogue."""

import json
import re
import shlex
import subprocess
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.workspace.file_trees import files_under
from paperhall.workspace.layout import shipped_folder

REQUIREMENTS = ".github/requirements.txt"
# Packaging tools skip dot-files, so these are shipped under other names.
_REAL_NAMES = {
    "gitignore": ".gitignore",
    "pages.yml": ".github/workflows/pages.yml",
    "requirements.txt": REQUIREMENTS,
    "content/gitattributes": "content/.gitattributes",
    "content/dumps/gitkeep": "content/dumps/.gitkeep",
    "content/pages/gitkeep": "content/pages/.gitkeep",
}


def init_catalogue(folder: Path) -> str:
    """Write the starter files, and say what to do next. Files that are already there stay as they are."""
    if (folder / "mkdocs.yml").exists() or folder.is_file():
        origin = Origin(str(folder if folder.is_file() else folder / "mkdocs.yml"))
        raise PaperhallError(Problem(origin, "This file already exists.", "Choose a new or empty folder."))
    starter, source = shipped_folder() / "starter", install_source()
    lines = []
    for name in sorted(files_under(starter)):
        target = folder / _REAL_NAMES.get(name, name)
        if target.exists():
            lines.append(f"Kept your {target}; compare it with {starter / name}.")
            continue
        requirement = f"paperhall @ {source}\n" if source and name == "requirements.txt" else ""
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes((starter / name).read_bytes() + requirement.encode())
    lines += [f"Made a catalogue in {folder}. Next:", f"  cd {shlex.quote(str(folder))}"]
    lines += ["  paperhall add FILE...", "  paperhall serve"]
    if not source:
        lines.append(f"Before you publish on GitHub, write in {REQUIREMENTS} where Paperhall is installed from.")
    return "\n".join(lines)


def install_source() -> str:
    """An address from which GitHub can install this Paperhall, or "" if it came from this machine alone."""
    record = json.loads(metadata.distribution("paperhall").read_text("direct_url.json") or "{}")
    url, commit = record.get("url", ""), record.get("vcs_info", {}).get("commit_id", "")
    if url.startswith("file:"):
        url, commit = _origin_of(Path(url2pathname(urlsplit(url).path)))
    address = public_address(url)
    return f"git+{address}@{commit}" if address and commit else address


def public_address(url: str) -> str:
    """The https form of a git or download address, without credentials; "" for a local one."""
    match = re.fullmatch(r"(?:https|ssh)://(?:[^/]*@)?([^/\s]+)/([^\s?#]+)|git@([^:\s]+):(\S+)", url)
    return f"https://{match[1] or match[3]}/{match[2] or match[4]}" if match else ""


def _origin_of(checkout: Path) -> tuple[str, str]:
    """Where a clone came from, and its last commit that is known to be there too."""

    def git(*arguments: str) -> str:
        command = ["git", "-C", str(checkout), *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    if not (checkout / ".git").exists():
        return "", ""
    try:
        return git("remote", "get-url", "origin"), git("merge-base", "HEAD", "origin/HEAD")
    except (OSError, subprocess.CalledProcessError):
        return "", ""
