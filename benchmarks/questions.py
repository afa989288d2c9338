"""Questions in plain words and in Chinese, by meaning and by words alone, on the abstracts of any dumps.

    python benchmarks/questions.py benchmarks/questions.yml DUMP...

A paper answers a question if its authors' title or keywords match the question's pattern; the site sees neither.
The dumps should be ones that the word vectors were not learned from. Needs the dev extra and Chromium.
"""

import argparse
import re
import shutil
import tempfile
from pathlib import Path
from statistics import mean, median

import yaml
from catalogues import read_records
from playwright.sync_api import sync_playwright

from paperhall.model import Record
from search import FIRST_VISITS, Host, Question, build_paperhall, first_ten, first_visit, print_row


def read_questions(path: Path, records: dict[str, Record]) -> list[Question]:
    labels = {key: " ; ".join([*record.keywords, record.title]).lower() for key, record in records.items()}
    return [
        Question(query, frozenset(key for key, label in labels.items() if re.search(pattern, label)))
        for pattern, queries in yaml.safe_load(path.read_bytes()).items()
        for query in queries
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("questions", type=Path)
    parser.add_argument("dumps", nargs="+", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, records, _ = build_paperhall(Path(folder), read_records(arguments.dumps))
        questions, host = read_questions(arguments.questions, records), Host(site)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        print(f"{f'{len(records):,} papers':40}", *(f"{name:>10}" for name in ("search", "by words")))
        for language, is_ascii in (("English", True), ("Chinese", False)):
            if own := [question for question in questions if question.query.isascii() == is_ascii]:
                hits = [
                    [len(q.answers.intersection(first_ten(page, host, q.query, **way))) for q in own]
                    for way in ({}, {"exact": "1"})
                ]
                print_row(f"{language}, P@10 ({len(own)})", *(mean(counts) / 10 for counts in hits))
                print_row(f"{language}, share with no right result", *(counts.count(0) / len(own) for counts in hits))
        english = [question.query for question in questions if question.query.isascii()][:FIRST_VISITS]
        print_row("KB to first results, median", median(first_visit(browser, host, query)[0] for query in english))


if __name__ == "__main__":
    main()
