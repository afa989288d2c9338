"""One function for each step."""

import io
import os
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from typing import TextIO

from paperhall import pipeline
from paperhall.commands.check import check_catalogue
from paperhall.commands.fetch import fetch_sources
from paperhall.commands.import_report import import_report
from paperhall.commands.messages import faults_among, print_error, print_written, problems_of
from paperhall.commands.progress import show_progress, spinner
from paperhall.commands.workflow import summaries
from paperhall.commands.workflow.commits import commit, commit_even_if_empty, has_changed_since, head
from paperhall.commands.workflow.repository import LastRun, Pages, Repository, saved_reply
from paperhall.commands.workflow.runner import annotate, ask_for_deploy, log_as_text, summarise
from paperhall.commands.workflow.sample import sample_in
from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.readers import dump_names
from paperhall.readers.notices import LeftoverNotice
from paperhall.run import Run
from paperhall.workspace.layout import Layout
from paperhall.workspace.settings.config import load_config
from paperhall.workspace.storage.safe_writes import exclusive_run
from paperhall.workspace.storage.shared_lines import parts_of

_PAGES_IS_OFF = Problem(
    Origin(".github/workflows/pages.yml"),
    "The site is not published.",
    "Under Settings > Pages, set the source to GitHub Actions, and run this workflow again.",
)
_SOURCE_FAILED = Problem(
    Origin("mkdocs.yml"), "Not every source was fetched.", "See the summary. The others' papers are still published."
)


def build(layout: Layout, repository: Repository) -> None:
    """Nothing is committed, and no deploy is asked for, unless the site has passed its checks."""
    site, sample = saved_reply("pages.json", Pages).address, sample_in(layout, repository)
    is_outgrown = bool(sample and sample.is_outgrown())
    is_handed_over = bool(sample and is_outgrown and sample.hand_over())
    config = load_config(layout)
    if not dump_names(layout) and (sample or not parts_of(layout, layout.ledger)):
        own_sources = config.settings.sources.keys() - (sample.sources if sample else ())
        summarise(summaries.no_dumps_yet(repository, bool(own_sources)))
        return

    repo_url = config.repo_url or (repository.html_url if repository.takes_corrections else "")
    run = Run(layout, replace(config, url=site or config.url, repo_url=repo_url), show_progress, is_building=True)
    with _annotating(run, repository), log_as_text(), exclusive_run(layout):
        assembly = pipeline.build(run, for_pages=True)
        print_written(run.warnings, len(assembly.collection.papers), config.site_dir)

    if sample and not is_outgrown:
        summarise(summaries.still_the_sample(repository))
    if site:
        subject = "Replace the included papers" if is_handed_over else "Record the addresses of new papers"
        commit(layout, subject, (layout.ledger, layout.found_topics, layout.edits, layout.topics))
        ask_for_deploy()
        summarise(*summaries.arrivals(assembly, site), *[summaries.HANDED_OVER] * is_handed_over)
    else:
        annotate("warning", [_PAGES_IS_OFF])
        summarise(summaries.pages_is_off(repository))
    if not repo_url and not repository.private:
        summarise(summaries.NO_ISSUES)
    listed_apart = {id(own) for own in (*assembly.doubts, *_exposed(run))}
    summarise(import_report(assembly, [own for own in run.warnings if id(own) not in listed_apart]).as_markdown())


def check(layout: Layout, repository: Repository) -> None:
    """Of a pull request, as the catalogue would be once it is merged."""
    if (sample := sample_in(layout, repository)) and sample.is_outgrown():
        sample.hand_over()
    run = Run(layout, load_config(layout), spinner)
    if not dump_names(layout) and not parts_of(layout, layout.ledger):
        summarise(summaries.no_dumps_yet(repository, bool(run.config.settings.sources)))
        return
    with _annotating(run, repository), log_as_text():
        report, _ = check_catalogue(run, as_markdown=True)
    summarise(report)


def fetch(layout: Layout, repository: Repository) -> None:
    for slot, assignment in list(os.environ.items()):
        name, _, value = assignment.partition("=")
        if slot.startswith("NAMED_SECRET_") and name:
            os.environ[name] = value
    config = load_config(layout)
    # A copy that fetched the sample's source could bring the included papers back just after they had gone.
    for name in sample.sources if (sample := sample_in(layout, repository)) else ():
        config.settings.sources.pop(name, None)
    log = _CopiedLog(sys.stdout)
    with log_as_text(), redirect_stdout(log), redirect_stderr(log):
        is_whole = fetch_sources(Run(layout, config, spinner), "", "")
    summarise(textwrap.indent(log.getvalue(), "    "))  # a code block
    if not is_whole:
        annotate("error", [_SOURCE_FAILED])
        sys.exit(1)


def commit_dumps(layout: Layout, _: Repository) -> None:
    """Also asks for a deploy if the site lags behind the branch, for whatever reason."""
    commit(layout, "Fetch new papers", [layout.dumps])
    last = saved_reply("last-run.json", LastRun)
    if last.deploy_result == "failure" and last.headSha == head(layout):
        # Pages names a deployment after its commit, and may keep the old site when it gets one name twice.
        commit_even_if_empty(layout, "Deploy again")
    if last.deploy_result != "success" or has_changed_since(layout, last.headSha):
        ask_for_deploy()


_STEPS: dict[str, Callable[[Layout, Repository], None]] = {
    "build": build,
    "check": check,
    "fetch": fetch,
    "commit-dumps": commit_dumps,
}


def run_step(name: str, layout: Layout) -> None:
    repository = saved_reply("repository.json", Repository)
    try:
        _STEPS[name](layout, repository)
    except (PaperhallError, OSError) as error:
        with log_as_text():
            print_error(error, layout)
        annotate("error", problems := problems_of(error, layout))
        summarise(*summaries.refusal(problems, repository, _linked_commit()))
        sys.exit(1)


@contextmanager
def _annotating(run: Run, repository: Repository) -> Iterator[None]:
    """A file that gives too much away is named even if another one stops the run."""
    try:
        yield
    finally:
        exposed = _exposed(run)
        too_late = "Whoever can see the repository can read it: see the summary."
        annotate("warning", [*(replace(own, hint=too_late) for own in exposed), *faults_among(run.warnings)])
        summarise(*summaries.exposed_dumps(exposed, repository, _linked_commit()))


def _exposed(run: Run) -> list[LeftoverNotice]:
    return [own for own in run.warnings if isinstance(own, LeftoverNotice)]


def _linked_commit() -> str:
    """On a branch's page a file can be edited or deleted. A pull request's files are found only by their commit."""
    return os.environ["GITHUB_SHA" if os.environ.get("GITHUB_EVENT_NAME") == "pull_request" else "GITHUB_REF_NAME"]


class _CopiedLog(io.StringIO):
    """Keeps what is written, and still shows it at once."""

    def __init__(self, log: TextIO) -> None:
        super().__init__()
        self._log = log

    def write(self, text: str) -> int:
        count = super().write(text)
        print(text, end="", file=self._log, flush=True)
        return count
