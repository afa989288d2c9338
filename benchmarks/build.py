"""A clean `paperhall build`, stage by stage, beside stock MkDocs and Material on ready-made pages of the same papers.

Then the waits after a change, as shares of that build's: the last 19 papers are held back to arrive as a new dump.

    python benchmarks/build.py DUMP...

Runs on Linux and macOS.
"""

import argparse
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from catalogues import bare_dump, catalogue_of, export, read_records

from paperhall.workspace.layout import shipped_folder
from paperhall.workspace.storage.record_rows import stored_file

NEW_PAPERS = 19
STOCK_SETTINGS = {
    "site_name": "Stock",
    "theme": {"name": "material", "font": False},
    "plugins": ["search", "tags"],
    "nav": ["index.md"],
    "not_in_nav": "*",
}


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    wall_seconds: float
    peak_mb: float  # of the largest process
    site_mb: float


def measure(folder: Path, *arguments: str) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", *arguments], cwd=folder, env=os.environ | {"NO_MKDOCS_2_WARNING": "1"}
    )
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    if status:
        sys.exit(f"{' '.join(arguments)} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    size = sum(path.stat().st_size for path in (folder / "site").rglob("*") if path.is_file())
    return Cost(usage.ru_utime + usage.ru_stime, wall, peak / 1e6, size / 1e6)


def write_stock_project(folder: Path, papers: list[dict[str, Any]]) -> Path:
    """Each page has what Paperhall had to work out: a title, a tag and links to related papers."""
    titles = {paper["id"]: paper["title"] for paper in papers}
    (folder / "docs").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text(json.dumps(STOCK_SETTINGS))
    (folder / "docs/index.md").write_text("# Tags\n\n<!-- material/tags -->\n")
    for paper in papers:
        lines = ["---", f"tags: {json.dumps(paper['topics'][:1])}", "---", f"# {paper['title']}", "", paper["abstract"]]
        lines += ["", "## Related papers", "", *(f"- [{titles[other]}]({other}.md)" for other in paper["related"])]
        (folder / f"docs/{paper['id']}.md").write_text("\n".join(lines), encoding="utf-8")
    return folder


def rebuild_waits(catalogue: Path, arrivals: bytes, paper_id: str) -> Iterator[tuple[str, float]]:
    (catalogue / "content/dumps/new.jsonl").write_bytes(arrivals)
    yield "rebuild: a new dump", measure(catalogue, "paperhall", "build").wall_seconds
    (catalogue / "content/edits.yml").write_text(f"papers:\n  {paper_id}:\n    title: A Corrected Title\n")
    yield "rebuild: a correction", measure(catalogue, "paperhall", "build").wall_seconds


def preview_waits(catalogue: Path, paper: dict[str, Any]) -> Iterator[tuple[str, float]]:
    """From saving a file until the open page is told to reload. A new page changes every page's menu."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def fetch(address: str, unlike: str = "") -> str:
        while server.poll() is None:
            with suppress(OSError):
                if (text := opener.open(f"http://127.0.0.1:{port}/{address}").read().decode()) != unlike:
                    return str(text)
            time.sleep(0.1)
        sys.exit("paperhall serve failed")

    paper_url = paper["url"]
    template = (shipped_folder() / "pages/paper.md").read_text("utf-8")
    settings = (catalogue / "mkdocs.yml").read_text("utf-8")
    changes = (
        ("correction", "content/edits.yml", f"papers:\n  {paper['id']}:\n    title: A saved correction\n", paper_url),
        ("new page", "content/pages/about.md", "# About\n\nA saved new page\n", "about/"),
        ("page", "content/pages/about.md", "# About\n\nA saved page\n", "about/"),
        ("template", "content/templates/paper.md", f"{template}\nA saved template\n", paper_url),
        ("setting", "mkdocs.yml", settings.replace("site_name:", "site_name: A saved setting #", 1), paper_url),
    )
    with subprocess.Popen([sys.executable, "-m", "paperhall", "serve", "--port", str(port)], cwd=catalogue) as server:
        try:
            version = fetch(".paperhall-version")
            for kind, name, text, address in changes:
                (catalogue / name).parent.mkdir(exist_ok=True)
                time.sleep(1)  # the server tidies up after a build
                start = time.perf_counter()
                (catalogue / name).write_text(text, encoding="utf-8")
                version = fetch(".paperhall-version", unlike=version)
                if f"A saved {kind}" not in fetch(address):
                    sys.exit(f"the saved {kind} does not show")
                yield f"serve: a {kind}", time.perf_counter() - start
        finally:
            server.send_signal(signal.SIGINT)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--whole", action="store_true", help="use titles, authors and all, not only the abstracts")
    parser.add_argument("--alone", action="store_true", help="skip stock MkDocs, which is slow on large catalogues")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        records = read_records(arguments.dumps)
        dump_of = partial(stored_file, name="") if arguments.whole else bare_dump
        catalogue = catalogue_of(Path(folder), dump_of(records[:-NEW_PAPERS]))
        clean = measure(catalogue, "paperhall", "build")
        columns, papers = {"Paperhall": astuple(clean)}, export(catalogue)
        waits = dict(rebuild_waits(catalogue, dump_of(records[-NEW_PAPERS:]), papers[0]["id"]))
        waits.update(preview_waits(catalogue, papers[1]))
        if not arguments.alone:
            stock = write_stock_project(Path(folder) / "stock", papers)
            columns["stock"] = astuple(measure(stock, "mkdocs", "build", "--quiet"))
            columns["ratio"] = tuple(own / other for own, other in zip(*columns.values(), strict=True))
    print(f"\n{'':14}", *(f"{name:>10}" for name in columns))
    for row, label in enumerate(("CPU seconds", "wall seconds", "peak MB", "site MB")):
        print(f"{label:14}", *(f"{values[row]:10.2f}" for values in columns.values()))
    print(f"\n{'':22}{'seconds':>10}{'of clean':>10}")
    for label, seconds in waits.items():
        print(f"{label:22}{seconds:10.2f}{seconds / clean.wall_seconds:10.2f}")


if __name__ == "__main__":
    main()
