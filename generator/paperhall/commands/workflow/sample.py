"""The papers that come with Paperhall's own repository, and how a copy of it becomes the curator's."""

import hashlib
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import yaml

from paperhall.catalogue.ledger.file import Batch, read_ledger
from paperhall.commands.init import REQUIREMENTS
from paperhall.commands.workflow.repository import Repository
from paperhall.model.strict import StrictModel
from paperhall.problems import printable
from paperhall.readers import dump_names
from paperhall.workspace.layout import Layout, shipped_folder
from paperhall.workspace.settings.yaml_files import read_yaml
from paperhall.workspace.storage.shared_lines import parts_of

SAMPLE_LIST = ".github/sample.yml"
_READING_WITH_SAMPLE_LIST = 2  # a catalogue that an earlier release built has published the sample as its own


class SampleList(StrictModel):
    files: dict[str, str]  # each with its SHA-256
    settings: dict[str, str]  # lines of mkdocs.yml, by their keys
    sources: dict[str, str]


@dataclass(frozen=True)
class Sample:
    """Whatever the curator has changed of it is the curator's, and stays."""

    layout: Layout
    repository: Repository
    listed: SampleList

    @property
    def sources(self) -> list[str]:
        lines = map(_bare, self._lines())
        return [name for line in lines for name, own in self.listed.sources.items() if line == own]

    def is_outgrown(self) -> bool:
        """Whether the curator has brought a dump."""
        files = self._files()
        dumps = (self.layout.dumps / name for name in dump_names(self.layout))
        return any(dump not in files and dump.parent not in self._folders() for dump in dumps)

    def hand_over(self) -> bool:
        """Change the checkout only. False if the sample's papers stay."""
        own_batches = self._own_batches()
        (self.layout.root / SAMPLE_LIST).unlink()
        if any(batch.reading < _READING_WITH_SAMPLE_LIST for batch in own_batches):
            return False
        records = [] if own_batches else [self.layout.ledger, self.layout.found_topics]
        for file in (*self._files(), *(part for record in records for part in parts_of(self.layout, record))):
            file.unlink()
        for folder in self._folders():
            shutil.rmtree(folder, ignore_errors=True)
        self._rewrite_settings()
        for file in self.layout.edits, self.layout.topics:
            if not file.exists():
                shutil.copyfile(shipped_folder() / "starter/content" / file.name, file)
        if original := self.repository.original:
            requirements = self.layout.root / REQUIREMENTS
            lines = requirements.read_bytes().splitlines() if requirements.exists() else []
            lines.append(b"# For a later Paperhall, replace the dot with this line, naming a commit or tag:")
            lines.append(f"#   paperhall @ git+{original.clone_url}@COMMIT\n".encode())
            requirements.write_bytes(b"\n".join(lines))
        return True

    def _files(self) -> list[Path]:
        paths = {self.layout.root / name: checksum for name, checksum in self.listed.files.items()}
        return [path for path, checksum in paths.items() if path.is_file() and file_checksum(path) == checksum]

    def _folders(self) -> list[Path]:
        return [self.layout.dumps / name for name in self.sources]

    def _own_batches(self) -> list[Batch]:
        """Those that `add` or a build entered on the curator's machine."""
        listed = (self.layout.root / name for name in self.listed.files)
        files, folders = [*self._files(), *(file for file in listed if not file.exists())], self._folders()
        batches = (batch for batch in read_ledger(self.layout).batches.values() if batch.dump)
        dumps = ((self.layout.root / batch.dump, batch) for batch in batches)
        return [batch for dump, batch in dumps if dump not in files and dump.parent not in folders]

    def _lines(self) -> list[str]:
        return self.layout.config.read_text("utf-8-sig", "surrogateescape").split("\n")

    def _rewrite_settings(self) -> None:
        name = re.sub("[-_]+", " ", self.repository.name).strip() or self.repository.name
        values = {"site_name": name[0].upper() + name[1:], "site_description": self.repository.own_description}
        replacements = {line: _setting(key, values[key]) for key, line in self.listed.settings.items()}
        replacements |= dict.fromkeys(self.listed.sources.values(), "")
        lines = (replacements.get(_bare(line), f"{line}\n") for line in self._lines())
        self.layout.config.write_text("".join(lines).removesuffix("\n"), "utf-8", "surrogateescape")


def sample_in(layout: Layout, repository: Repository) -> Sample | None:
    """Only a copy gives its sample up."""
    file = read_yaml(layout.root / SAMPLE_LIST, SAMPLE_LIST)
    return Sample(layout, repository, file.validate(SampleList)) if file.data and repository.original else None


def file_checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


def _bare(line: str) -> str:
    return line.partition(" #")[0].strip()


def _setting(key: str, value: str) -> str:
    return yaml.safe_dump({key: printable(value)}, allow_unicode=True, width=10_000) if value else ""
