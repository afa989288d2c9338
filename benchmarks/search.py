"""Paperhall's search page beside a bare Pagefind page, on the abstracts of any dumps.

    python benchmarks/search.py DUMP...

Both see abstracts only, so that the dumps' titles and keywords, if any, can judge the results.
Needs the dev extra, `pip install 'pagefind[bin]'`, and Chromium on PATH or installed by Playwright.
"""

import argparse
import gzip
import html
import math
import mimetypes
import random
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import mean, median
from typing import Any
from urllib.parse import urlencode

from catalogues import bare_catalogue, export, loosely, read_records, records_by_id, run, subjects
from playwright.sync_api import Browser, Page, sync_playwright

from paperhall.model import Record
from paperhall.text import plain

REQUEST_SECONDS = 0.08
BYTES_A_SECOND = 1_250_000
FIRST_VISITS = 15
PAGEFIND_SEARCH = """<!doctype html>
<meta charset="utf-8"><link rel="icon" href="data:,"><html lang="en"><main></main>
<script type="module">
  import { search } from "../pagefind/pagefind.js";
  const query = new URLSearchParams(location.search).get("q");
  const { results } = await search(query);
  const papers = await Promise.all(results.slice(0, 10).map(({ data }) => data()));
  const main = document.querySelector("main");
  main.innerHTML = papers.map(({ meta, excerpt }) => `<p data-paper-id="${meta.id}">${excerpt}</p>`).join("");
  main.dataset.resultsFor = query;
</script>"""


@dataclass(frozen=True)
class Question:
    query: str
    answers: frozenset[str]  # paper ids


class Host(ThreadingHTTPServer):
    """Serves a folder on loopback, compressing text, over a link that can be slowed."""

    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(Reply, directory=str(folder)))
        self.is_slow = False
        self.sent = 0
        self.wire = threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_: Any) -> None:
        """A browser that leaves a page drops its connections."""


class Reply(SimpleHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        headers = {"Content-Type": kind, "Cache-Control": "max-age=600"}
        body = path.read_bytes()
        if kind.startswith("text/") or kind.endswith(("json", "javascript", "xml", "wasm")):
            body, headers["Content-Encoding"] = gzip.compress(body, 6), "gzip"
        if self.server.is_slow:
            time.sleep(REQUEST_SECONDS)
            with self.server.wire:
                self.server.sent += len(body)
                time.sleep(len(body) / BYTES_A_SECOND)
        self.send_response(200)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        pass


def build_paperhall(folder: Path, records: Sequence[Record]) -> tuple[Path, dict[str, Record], list[str]]:
    """The site, the record behind each paper id, and the names of the topics in use."""
    catalogue = bare_catalogue(folder, records)
    run(catalogue, "paperhall", "build")
    papers = export(catalogue)
    by_id = records_by_id(papers, records)
    return catalogue / "site", by_id, sorted({topic.lower() for paper in papers for topic in paper["topics"]})


def build_pagefind(site: Path, records: dict[str, Record]) -> Path:
    (site / "search").mkdir(parents=True)
    (site / "search/index.html").write_text(PAGEFIND_SEARCH, encoding="utf-8")
    for paper_id, record in records.items():
        body = f'<main data-pagefind-body data-pagefind-meta="id:{paper_id}">{html.escape(record.abstract)}</main>'
        (site / f"{paper_id}.html").write_text(f'<!doctype html><html lang="en"><body>{body}', encoding="utf-8")
    run(site, "pagefind", "--site", ".")
    return site


def keyword_questions(records: dict[str, Record]) -> list[Question]:
    """A paper answers a keyword if its authors gave it that keyword, or used it in the title."""
    titles = {paper_id: loosely(plain(record.title).replace("(", " ")) for paper_id, record in records.items()}
    return [
        Question(keyword, frozenset(ids.union(key for key, title in titles.items() if loosely(keyword) in title)))
        for keyword, ids in subjects(records).items()
        if len(keyword) >= 8
    ]


def mistyped(question: Question, chance: random.Random) -> Question:
    """With two neighbouring letters swapped, anywhere but at the start of a word."""
    query = question.query
    at = chance.choice([match.start() for match in re.finditer(r"(?<=\w)(\w)(?=\w)(?!\1)", query)] or [0])
    return Question(query[:at] + query[at + 1] + query[at] + query[at + 2 :], question.answers)


def first_ten(page: Page, host: Host, query: str, **parameters: str) -> list[str]:
    address = urlencode({"q": query, **parameters})
    page.goto(f"http://127.0.0.1:{host.server_port}/search/?{address}", wait_until="commit")
    page.wait_for_function("document.querySelector('[data-results-for]')")
    ids: list[str] = page.eval_on_selector_all(
        "[data-results-for] [data-paper-id]", "items => items.map((item) => item.dataset.paperId)"
    )
    return ids[:10]


def ndcg(ids: Sequence[str], answers: frozenset[str]) -> float:
    worth = [1 / math.log2(rank + 1) for rank in range(1, 11)]
    return sum(worth[rank] for rank, paper_id in enumerate(ids) if paper_id in answers) / sum(worth[: len(answers)])


def reciprocal_rank(ids: Sequence[str], answers: frozenset[str]) -> float:
    return max((1 / (rank + 1) for rank, paper_id in enumerate(ids) if paper_id in answers), default=0)


def first_visit(browser: Browser, host: Host, query: str) -> tuple[float, float]:
    """Kilobytes and seconds until results show, with nothing cached."""
    with browser.new_context() as context:
        page = context.new_page()
        host.is_slow, host.sent, start = True, 0, time.perf_counter()
        first_ten(page, host, query)
        return host.sent / 1000, time.perf_counter() - start


def print_row(label: str, *values: float) -> None:
    print(f"{label:40}", *(f"{value:10.2f}" for value in values), flush=True)


def compare(browser: Browser, hosts: Sequence[Host], records: dict[str, Record], topics: list[str], most: int) -> None:
    chance = random.Random(0)
    keywords = keyword_questions(records)
    titles = [Question(record.title, frozenset([paper_id])) for paper_id, record in records.items() if record.title]
    chance.shuffle(keywords)
    chance.shuffle(titles)
    chance.shuffle(topics)

    print(f"{f'{len(records):,} papers':40}", *(f"{name:>10}" for name in ("Paperhall", "Pagefind", "ratio")))
    with browser.new_context() as context:
        page = context.new_page()
        for label, measure, questions in (
            ("keywords, nDCG@10", ndcg, keywords[:most]),
            ("keywords with a typo, nDCG@10", ndcg, [mistyped(question, chance) for question in keywords[:most]]),
            ("titles, MRR@10", reciprocal_rank, titles[:most]),
        ):
            if questions:
                scores = (mean(measure(first_ten(page, h, q.query), q.answers) for q in questions) for h in hosts)
                print_row(f"{label} ({len(questions)})", *scores)

    openings = [" ".join(record.abstract.split()[:2]) for record in records.values()]
    queries = [*(question.query for question in keywords), *topics, *openings][:FIRST_VISITS]
    visits = [[first_visit(browser, host, query) for host in hosts] for query in queries]
    for column, unit in enumerate(("KB", "seconds")):
        pairs = [(own[column], peer[column]) for own, peer in visits]
        medians = map(median, zip(*pairs, strict=True))
        print_row(f"{unit} to first results, median", *medians, median(own / peer for own, peer in pairs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--queries", type=int, default=100, help="of each kind, for relevance; 0 measures cost only")
    arguments = parser.parse_args()
    records = read_records(arguments.dumps)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, by_id, topics = build_paperhall(Path(folder), records)
        hosts = [Host(site), Host(build_pagefind(Path(folder) / "pagefind", by_id))]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        compare(browser, hosts, by_id, topics, arguments.queries)


if __name__ == "__main__":
    main()
