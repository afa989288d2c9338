"""What the benchmarks share: a catalogue of a dump's abstracts alone, and the dump's keywords to judge it by."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from paperhall.model import Record
from paperhall.problems import PaperhallError
from paperhall.readers import read_dump
from paperhall.workspace.settings.dump_settings import DumpSettings

PAPERS_A_KEYWORD = range(10, 61)  # enough to fill a page, few enough to be one subject


def read_records(dumps: Sequence[Path]) -> list[Record]:
    try:
        return [
            record for path in dumps for record in read_dump(path, str(path), DumpSettings(), []) if record.abstract
        ]
    except PaperhallError as error:
        sys.exit(str(error))


def run(folder: Path, *arguments: str) -> bytes:
    done = subprocess.run([sys.executable, "-m", *arguments], cwd=folder, capture_output=True)
    if done.returncode:
        sys.exit(f"{' '.join(arguments)} failed:\n{done.stderr.decode(errors='replace')}")
    return done.stdout


def bare_dump(records: Sequence[Record]) -> bytes:
    return "".join(json.dumps({"abstract": record.abstract}) + "\n" for record in records).encode()


def bare_catalogue(folder: Path, records: Sequence[Record]) -> Path:
    return catalogue_of(folder, bare_dump(records))


def catalogue_of(folder: Path, dump: bytes) -> Path:
    run(folder, "paperhall", "init", "catalogue")
    (folder / "catalogue/content/dumps/abstracts.jsonl").write_bytes(dump)
    return folder / "catalogue"


def export(catalogue: Path) -> list[dict[str, Any]]:
    return list(map(json.loads, run(catalogue, "paperhall", "export", "--format", "jsonl").splitlines()))


def records_by_id(papers: Sequence[dict[str, Any]], records: Sequence[Record]) -> dict[str, Record]:
    """The whole record behind each exported paper of a bare catalogue."""
    return {paper["id"]: records[paper["sources"][0]["line"] - 1] for paper in papers}


def loosely(text: str) -> str:
    """Without case, punctuation, plurals or a bracketed acronym, and between spaces."""
    words = re.findall(r"[^\W_]+", text.partition("(")[0].lower())
    return f" {' '.join(word.removesuffix('s') for word in words)} "


def subjects(records: Mapping[str, Record]) -> dict[str, set[str]]:
    """Each keyword that is neither rare nor broad, with the ids of the papers whose authors chose it."""
    carriers: defaultdict[str, set[str]] = defaultdict(set)
    spellings = {}
    for paper_id, record in records.items():
        for keyword in record.keywords:
            carriers[loosely(keyword)].add(paper_id)
            spellings[loosely(keyword)] = keyword.partition("(")[0].strip().lower()
    return {spellings[key]: ids for key, ids in sorted(carriers.items()) if len(ids) in PAPERS_A_KEYWORD}
