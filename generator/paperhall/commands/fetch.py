"""Fetches each source in turn, and reports on each as it ends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import click
from pydantic import ValidationError

from paperhall.catalogue.selection.choosing import Choice
from paperhall.commands.field_suggestions import suggested_fields
from paperhall.commands.messages import print_error, print_warnings
from paperhall.model import Record
from paperhall.problems import Notice, Origin, PaperhallError, Problem, did_you_mean, printable
from paperhall.readers.notices import UnreadNotice
from paperhall.run import Run
from paperhall.sources import Fetcher, FetchOutcome
from paperhall.workspace.fetch_advice import WHERE_SOURCES_GO, source_of
from paperhall.workspace.settings.dump_settings import ChoosingRules
from paperhall.workspace.settings.known_conferences import known_edition
from paperhall.workspace.settings.source_settings import SourceSettings
from paperhall.workspace.settings.typed_sources import TypedSource, typed_source
from paperhall.workspace.settings.yaml_files import read_yaml
from paperhall.workspace.storage.safe_writes import exclusive_run

_COMMAND = Origin("paperhall fetch")
_OTHER_THINGS = (
    "It may also be an arXiv id or category, a DOI, an OpenReview venue, "
    "or the address of a Zotero group, a PubMed search or a file."
)


def fetch_sources(run: Run, what: str, base_url: str) -> bool:
    """All of `sources:`, or what was typed. False if any failed."""
    sources, typed = _select(run, what.strip(), base_url)
    if not sources:
        click.echo(f'There are no sources. List some {WHERE_SOURCES_GO}, or try: paperhall fetch "ICLR 2026"')
        return True
    config, fetcher = read_yaml(run.layout.config, "mkdocs.yml"), run.fetcher()
    outcomes, failed = [], []
    with exclusive_run(run.layout):
        # `keep: known` goes last, as it upgrades what the others bring.
        for name, source in sorted(sources.items(), key=lambda item: item[1].keep.known):
            origin = _COMMAND if typed else config.origin("extra", "paperhall", "sources", name)
            try:
                outcomes.append(outcome := _fetch_one(run, fetcher, name, source, origin))
                if outcome.errors:
                    raise PaperhallError(*outcome.errors)
            except (PaperhallError, OSError) as error:
                print_error(error, run.layout)
                failed.append(name)

    if typed and outcomes:
        click.echo(f"\nTo keep it current, put this {WHERE_SOURCES_GO}:\n\n      {printable(typed.line)}\n")
    if any(outcome.new or outcome.changed or outcome.removed for outcome in outcomes):
        click.echo("Run 'paperhall build' to update the site.")
    if failed and len(sources) > 1:
        click.echo(f"{len(failed)} of {len(sources)} sources failed: {', '.join(failed)}.", err=True)
    return not failed


def _select(run: Run, what: str, base_url: str) -> tuple[dict[str, SourceSettings], TypedSource | None]:
    """What has a source in mkdocs.yml is fetched by that source's settings."""
    sources, typed = dict(run.config.settings.sources), None
    edition = known_edition(what)
    if name := what if what in sources else edition and source_of(edition, sources):
        sources = {name: sources[name]}
    elif what:
        try:
            typed = typed_source(what)
        except ValueError as error:
            hint = did_you_mean(what, sources, f"{error} {_OTHER_THINGS}")
            raise PaperhallError(Problem(_COMMAND, "That is no source that Paperhall knows.", hint)) from None
        kind, asked = typed.settings.kind, getattr(typed.settings, typed.settings.kind)
        while typed.name in sources and getattr(sources[typed.name], kind) != asked:
            typed = replace(typed, name=f"{typed.name}-more")
        sources, typed = {typed.name: sources.get(typed.name, typed.settings)}, None if typed.name in sources else typed
    if base_url:
        try:
            moved = {"base_url": SourceSettings(url=base_url).url}
        except ValidationError:
            raise click.BadParameter(
                "write the whole address, starting with https://", param_hint="--base-url"
            ) from None
        sources = {name: source.model_copy(update=moved) for name, source in sources.items()}
        typed = typed and replace(typed, setting=typed.setting | moved)
    return sources, typed


def _fetch_one(run: Run, fetcher: Fetcher, name: str, source: SourceSettings, origin: Origin) -> FetchOutcome:
    choices: list[Choice] = []

    def choose(records: Sequence[Record], rules: ChoosingRules) -> list[Record]:
        choices.append(run.choose(records, rules, ("sources", name)))
        return choices[-1].kept

    def tell(text: str) -> None:
        click.echo(printable(f"{name}: {text}"), err=True)

    source = run.config.settings.for_source(source)
    run.choose([], source, ("sources", name))  # a mistyped topic is found before any download
    if source.is_curators_own:  # only what is read now gets into the dump
        source.own_fields.update(run.config.settings.fields)
    tell("fetching")
    outcome = fetcher.fetch(name, source, origin, choose, tell)
    print_warnings(outcome.warnings, "")
    counts = {"new": outcome.new, "changed": outcome.changed, "removed": outcome.removed}
    changes = ", ".join(f"{count:,} {word}" for word, count in counts.items() if count) or "nothing new"
    click.echo(f"{name}: {outcome.read:,} read, {changes}. {outcome.folder}/ holds {outcome.held:,}.")
    for line in (*choices[0].lines(), *outcome.notes, *_notice_lines(outcome.notices)):
        click.echo(f"  {printable(line)}")
    return outcome


def _notice_lines(notices: Sequence[Notice]) -> Iterator[str]:
    for notice in notices:
        if not isinstance(notice, UnreadNotice):
            yield f"{notice.message} {notice.hint}"
            continue
        yield notice.message + " To read one as a field, give the source 'columns: {FIELD: NAME}'." * bool(notice.names)
        if lines := suggested_fields(notice.columns):
            yield "To publish one, paste its line into mkdocs.yml, under 'paperhall:', and fetch again:"
            yield from (f"  {line}" for line in lines)
