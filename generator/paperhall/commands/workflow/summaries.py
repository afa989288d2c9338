"""What a run's page tells a curator who has only a browser. Whatever came from a dump is escaped."""

from collections.abc import Iterator, Sequence

from paperhall.catalogue import Assembly
from paperhall.commands.messages import first_few
from paperhall.commands.workflow.repository import Repository
from paperhall.problems import Origin, Problem, printable
from paperhall.site.pages.arrivals import dump_name
from paperhall.text import escape_markdown

_MOST_LISTED = 20
_LONGEST_MESSAGE = 2000
HANDED_OVER = (
    "This copy is now yours: the included papers, their source and their About page are gone, and the site has the "
    "repository's name. To change the name, edit `site_name` in `mkdocs.yml`."
)
NO_ISSUES = "Readers can suggest corrections once **Issues** is ticked under **Settings > General > Features**."


def no_dumps_yet(repository: Repository, has_sources: bool) -> str:
    if has_sources:
        return "## Nothing to publish yet\n\nThe **Fetch** workflow reads your sources, and then starts this one again."
    return f"## Nothing to publish yet\n\n{_invitation(repository)}"


def still_the_sample(repository: Repository) -> str:
    return f"The site shows the included papers until you bring your own. {_invitation(repository)}"


def pages_is_off(repository: Repository) -> str:
    return (
        "## Turn on Pages\n\nThe site builds, but it is not published. "
        f"Under [Settings > Pages]({repository.html_url}/settings/pages), set the source to **GitHub Actions**. "
        "Then choose **Re-run all jobs** on this page."
    )


def arrivals(assembly: Assembly, site: str) -> Iterator[str]:
    """The latest ones, which `paperhall add` may have entered before this run."""
    every = assembly.collection.arrivals
    latest = [arrival for arrival in every if arrival.time == every[0].time]
    lines = []
    for arrival in latest:
        counts = [(len(arrival.added), "new"), (len(arrival.upgraded), "upgraded")]
        brought = " and ".join(f"{count:,} {word}" for count, word in counts if count)
        noun = "paper" if len(arrival.added) + len(arrival.upgraded) == 1 else "papers"
        dump = escape_markdown(printable(dump_name(arrival.dump)))
        lines.append(f"- **{dump}** brought [{brought} {noun}]({site}new/{arrival.name}/).")
    is_fresh = any(outcome.kind in ("new", "upgraded") for outcome in assembly.outcomes)
    yield f"## Your site\n\nOnce this run has finished, it is at <{site}>."
    if lines and not is_fresh:
        yield f"This run found no paper that the ledger lacked. The latest came on {latest[0].time[:10]}:"
    yield "\n".join(first_few(lines, _MOST_LISTED, "- "))


def refusal(problems: Sequence[Problem], repository: Repository, commit: str) -> Iterator[str]:
    yield "## The catalogue cannot be built"
    yield "The published site stays as it was, and nothing new is published until these are mended or deleted."
    yield _listed(problems, repository, commit)


def exposed_dumps(problems: Sequence[Problem], repository: Repository, commit: str) -> Iterator[str]:
    if problems:
        yield "## Files that hold more than the site shows"
        yield (
            "The site leaves these parts out, but whoever can see the repository can read the files. If a part is "
            "private, deleting the file is not enough, as it stays in the history. Follow GitHub's guide to removing "
            "sensitive data from a repository, and then bring the file in with `paperhall add`."
        )
        yield _listed(problems, repository, commit, with_hints=False)


def _listed(problems: Sequence[Problem], repository: Repository, commit: str, with_hints: bool = True) -> str:
    def place(origin: Origin) -> str:
        """A command such as `git add` has no page."""
        name, is_file = escape_markdown(printable(str(origin))), "." in origin.file or "/" in origin.file
        return f"[{name}]({repository.address_of(origin, commit)})" if is_file else name

    lines = [
        f"- {place(problem.origin)}: "
        + escape_markdown(printable(f"{problem.message} {problem.hint * with_hints}")[:_LONGEST_MESSAGE])
        for problem in problems
    ]
    return "\n".join(first_few(lines, _MOST_LISTED, "- "))


def _invitation(repository: Repository) -> str:
    return (
        "Uploads are as public as the repository, so take a review system's export through `paperhall add`. "
        f"[Upload a dump to content/dumps/]({repository.upload_address})."
    )
