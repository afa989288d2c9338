"""Arguments, messages and exit codes. Each command imports what it needs, so that --help is instant."""

import atexit
import gc
import io
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from paperhall import __version__
from paperhall.commands.messages import print_error, print_warnings, print_written
from paperhall.commands.progress import show_progress, spinner
from paperhall.problems import PaperhallError
from paperhall.workspace.layout import Layout

if TYPE_CHECKING:
    from paperhall.run import Progress, Run

_FILES = click.argument("files", nargs=-1, required=True, metavar="FILE...", type=click.Path(path_type=Path))


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (PaperhallError, OSError) as error:
            print_error(error, _layout())
        sys.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="paperhall")
def main() -> None:
    """Turn dumps of paper abstracts into a tagged, cross-linked, searchable site."""
    # Sums split over threads round differently from one machine to the next, and the site must not.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable] = "1"
    # A build keeps millions of small objects, which the collector would scan again and again, and once more at exit.
    gc.set_threshold(20_000_000, 50, 1000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--upgrade", is_flag=True, help="Replace the workflows, and the Paperhall that they install, by this one's."
)
def init(folder: Path, upgrade: bool) -> None:
    """Make an empty catalogue in DIR, or add the files that the one there lacks."""
    from paperhall.commands.init import init_catalogue

    click.echo(init_catalogue(folder, upgrade))


@main.command()
@_FILES
@click.option("--dry-run", is_flag=True, help="Report what would change, and write nothing.")
def add(files: tuple[Path, ...], dry_run: bool) -> None:
    """Check dumps, copy them into the catalogue, and report what they bring."""
    from paperhall.commands.add import add_dumps

    click.echo(add_dumps(_start(spinner), files, dry_run).as_text())


@main.command()
@click.argument("what", nargs=-1, metavar="[WHAT]")
@click.option("--base-url", default="", metavar="URL", help="Ask this server in place of each source's own.")
def fetch(what: tuple[str, ...], base_url: str) -> None:
    """Download the sources of mkdocs.yml, or once WHAT: "ICLR 2026", an arXiv id, a DOI or an address."""
    from paperhall.commands.fetch import fetch_sources

    if not fetch_sources(_start(spinner), " ".join(what), base_url):
        sys.exit(1)


@main.command()
def generate() -> None:
    """Write the Markdown pages to content/docs/."""
    _build(only_markdown=True)


@main.command()
@click.option("--for-pages", is_flag=True, help="Fail if the site is too large for GitHub Pages.")
def build(for_pages: bool) -> None:
    """Generate the pages, build the site and check its links."""
    _build(for_pages=for_pages)


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535), help="The port to listen on.")
def serve(host: str, port: int) -> None:
    """Preview the site, and rebuild it when a dump, a correction or a page changes."""
    from paperhall.commands.serve import serve_catalogue

    serve_catalogue(_layout(), host, port)


@main.command()
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", "style", type=click.Choice(["text", "markdown"]), default="text", help="The report's form.")
def check(strict: bool, style: str) -> None:
    """List problems, doubtful merges and missing topics, and write nothing."""
    from paperhall.commands.check import check_catalogue, failure_as_markdown

    try:
        report, warning_count = check_catalogue(_start(spinner), as_markdown=style == "markdown")
    except PaperhallError as error:
        if style == "markdown":
            click.echo(failure_as_markdown(error))
        raise
    click.echo(report)
    if strict and warning_count:
        click.echo(f"error: --strict allows no warnings, and this catalogue has {warning_count}.", err=True)
        sys.exit(1)


@main.command()
@click.option(
    "--format", "style", type=click.Choice(["jsonl", "csv", "bibtex", "markdown"]), default="jsonl", show_default=True
)
def export(style: str) -> None:
    """Write every paper to standard output."""
    from paperhall.site.exports.formats import ExportInputs, write_export

    run = _start(spinner)
    analysis = run.analyse(*run.assign_topics(run.assemble().collection))
    write_export(ExportInputs.of(analysis, run.config), style, sys.stdout)
    print_warnings(run.warnings)


@main.command()
@_FILES
@click.option("--only-vectors", is_flag=True, help="Learn the word vectors alone.")
def train(files: tuple[Path, ...], only_vectors: bool) -> None:
    """Learn titles, topics, term weights and word vectors from papers that have titles and keywords."""
    from paperhall.commands.train import train_weights

    run = _start(show_progress)
    summary = train_weights(run, files, only_vectors)
    print_warnings(run.warnings)
    click.echo(summary)


@main.command()
@click.argument("step", type=click.Choice(["build", "check", "fetch", "commit-dumps"]))
def workflow(step: str) -> None:
    """Run a step of the GitHub workflows."""
    from paperhall.commands.workflow.steps import run_step

    run_step(step, _layout())


def _build(only_markdown: bool = False, for_pages: bool = False) -> None:
    run = _start(show_progress, is_building=True)
    from paperhall import pipeline
    from paperhall.workspace.storage.safe_writes import exclusive_run

    with exclusive_run(run.layout):
        count = len(pipeline.build(run, only_markdown, for_pages).collection.papers)
    print_written(run.warnings, count, "content/docs" if only_markdown else run.config.site_dir)


def _layout() -> Layout:
    return Layout(Path.cwd())


def _start(progress: "Progress", is_building: bool = False) -> "Run":
    from paperhall.workspace.settings.config import load_config

    config = load_config(_layout())
    from paperhall.run import Run

    return Run(_layout(), config, progress, is_building)
