"""Where a catalogue keeps its files, and where Paperhall keeps its own."""

import os
import re
from collections.abc import Iterator
from functools import cache
from importlib import resources
from pathlib import Path

from paperhall.problems import Origin, Problem, did_you_mean

# Other hidden files in content/pages/ may hold secrets, and stay out of the site.
PUBLISHED_DOT_NAMES = (".well-known", ".nojekyll")
_HIDDEN_LITTER = re.compile(r"\.git.*|\.keep|\.DS_Store|\._.*|.*\.sw.|\.[#~].*")


@cache
def shipped_folder() -> Path:
    """The installed copy of site_templates/."""
    return Path(str(resources.files("paperhall.templates")))


class Layout:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.config = root / "mkdocs.yml"
        self.dumps = root / "content/dumps"
        self.pages = root / "content/pages"
        self.templates = root / "content/templates"
        self.topics = root / "content/topics.yml"
        self.edits = root / "content/edits.yml"
        self.people = root / "content/people.yml"
        self.glossary = root / "content/glossary.yml"
        self.words = root / "content/words.yml"
        self.ledger = root / "content/ids.jsonl"
        self.found_topics = root / "content/found-topics.jsonl"
        self.additions = root / "content/additions"  # lines that wait to join the ledger or the found topics
        self.weights = root / "content/weights"
        self.docs = root / "content/docs"
        self.scratch = root / ".paperhall"  # the lock, the store and half-built output

    def name_of(self, path: Path) -> str:
        """A path as messages and exports show it, the same in every locale."""
        name = path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else str(path)
        return os.fsencode(name).decode(errors="replace")

    def misplaced_files(self) -> Iterator[Problem]:
        """Files that a curator probably meant to be read, and that nothing reads."""
        content = self.root / "content"
        known = {path.name for path in vars(self).values() if path.parent == content}
        strays = [path for path in content.glob("[!.]*[!~]") if path.name not in known | {"README.md"}]
        strays += [path for stem in ("edits", "topics", "people") for path in self.root.glob(f"{stem}.y*ml")]
        for path in sorted(strays):
            hint = did_you_mean(
                f"content/{path.name}",
                (f"content/{name}" for name in known if name[:4] == path.name[:4].lower()),
                "Dumps go in content/dumps/, and pages in content/pages/.",
            )
            yield Problem(Origin(self.name_of(path)), "Paperhall does not read this.", hint)
        for path in sorted(self.pages.glob(".*")):
            if path.name not in PUBLISHED_DOT_NAMES and not _HIDDEN_LITTER.fullmatch(path.name):
                hint = f"Rename or remove it; of hidden names, only {' and '.join(PUBLISHED_DOT_NAMES)} are published."
                yield Problem(Origin(self.name_of(path)), "This is left out of the site.", hint)
