"""Runs the workflows' own steps against a bare repository that stands in for GitHub."""

import json
import os
import re
import shutil

import cmarkgfm
import pytest
import yaml

from paperhall.commands.workflow.sample import file_checksum
from paperhall.workspace import github_limits
from paperhall.workspace.github_limits import oversized_dumps
from paperhall.workspace.layout import Layout
from support.catalogue_folder import INCLUDED_DUMPS, REPOSITORY, CatalogueFolder, contents
from support.github import HOME, IDENTITY, ORIGINAL, SITE, GitHub, push
from support.sample_papers import SAMPLE_PAPERS
from support.stand_ins import StandIn
from support.topic_papers import FEDERATED, JAILBREAK

STARTER = REPOSITORY / "site_templates/starter"
SHEET = f'Title,Abstract\nDrift,"{FEDERATED}"\n'


def lines(papers):
    return "".join(json.dumps(paper) + "\n" for paper in papers)


def published(github):
    return {
        page.parent.name for page in github.site.glob("papers/*/index.html") if b"data-abstract" in page.read_bytes()
    }


def list_sources(catalogue, sources):
    catalogue.configure("    language: en", f"    sources: {sources}\n    language: en")


@pytest.fixture
def github(small, tmp_path):
    return GitHub(tmp_path / "github", small)


@pytest.fixture
def copy(tmp_path):
    """What the workflows read of this repository."""
    catalogue = CatalogueFolder(tmp_path / "copy")
    for folder in ".github", "content":
        shutil.copytree(REPOSITORY / folder, catalogue.root / folder, ignore=shutil.ignore_patterns("docs"))
    for name in ".gitignore", "mkdocs.yml":
        shutil.copy(REPOSITORY / name, catalogue.root)
    return catalogue


@pytest.mark.parametrize(
    ("shipped", "used"),
    [
        ("fetch.yml", "workflows/fetch.yml"),
        ("pages.yml", "workflows/pages.yml"),
        ("prepare.yml", "actions/prepare/action.yml"),
    ],
)
def test_this_repository_uses_the_workflows_that_init_writes(shipped, used):
    assert (REPOSITORY / ".github" / used).read_text() == (STARTER / shipped).read_text()


def test_the_sample_list_names_what_this_repository_holds():
    listed = yaml.safe_load((REPOSITORY / ".github/sample.yml").read_text())
    files = [path for path in (*INCLUDED_DUMPS, *REPOSITORY.glob("content/pages/*")) if path.is_file()]
    assert listed["files"] == {path.relative_to(REPOSITORY).as_posix(): file_checksum(path) for path in files}
    settings = {line.partition(" #")[0].strip() for line in (REPOSITORY / "mkdocs.yml").read_text().splitlines()}
    assert {*listed["settings"].values(), *listed["sources"].values()} <= settings


def test_every_job_that_reads_dumps_checks_out_lfs_files():
    jobs = {}
    for name in "fetch.yml", "pages.yml":
        jobs |= yaml.safe_load((STARTER / name).read_text())["jobs"]
    assert [jobs[name]["steps"][0]["with"]["lfs"] for name in ("check", "build", "fetch")] == [True] * 3


def test_a_fresh_copy_takes_a_first_upload_a_second_and_a_refused_one(copy, tmp_path):
    github = GitHub(tmp_path / "github", copy, template_repository=ORIGINAL, description='Robots: "all" of them')
    github.turn_pages(on=False)
    created, run = github.head(), github.run()
    assert (run.passed, run.jobs["deploy"], github.head()) == (True, "skipped", created)
    assert f"({HOME}/settings/pages)" in run.summary and f"({HOME}/upload/main/content/dumps)" in run.summary
    run, _ = github.fetch()
    assert (run.passed, "iclr-2026" in run.log, github.head()) == (True, False, created)

    github.turn_pages(on=True)
    github.upload("content/dumps/first.jsonl", lines(SAMPLE_PAPERS[:3]))
    github.variables["SOURCE_DATE_EPOCH"] = "1700000000"
    run, first = github.run(), published(github)
    assert (run.jobs["deploy"], len(first), "This copy is now yours" in run.summary) == ("success", 3, True)
    mine = github.clone()
    settings = yaml.safe_load(mine.read("mkdocs.yml"))
    assert (settings["site_name"], settings["site_description"]) == ("Robot papers", 'Robots: "all" of them')
    assert not settings["extra"]["paperhall"]["sources"]
    left = contents(mine.root / "content") | contents(github.site) | {"settings": mine.read("mkdocs.yml").encode()}
    assert [
        name
        for name, data in left.items()
        if re.search(rb"iclr-2026|2026 sampler|included abstracts|four text files", data)
    ] == []
    assert f"git+{ORIGINAL['clone_url']}@" in mine.read(".github/requirements.txt")
    assert f"<loc>{SITE}map/</loc>" in (github.site / "sitemap.xml").read_text()
    assert f"{HOME}/issues/new" in (github.site / "papers" / min(first) / "index.html").read_text()

    github.upload("content/dumps/second.csv", SHEET)
    github.variables["SOURCE_DATE_EPOCH"] = "1710000000"
    run = github.run()
    [address] = re.findall(rf"second\.csv\*\* brought \[1 new paper\]\({SITE}(.*?)\)", run.summary)
    assert "Drift" in (github.site / address / "index.html").read_text()
    assert ("first.jsonl** brought" in run.summary, "now yours" in run.summary) == (False, False)
    dates = {paper["id"]: paper["first_seen"][:4] for paper in github.clone().export()}
    assert (dates.keys(), sorted(dates.values())) == (published(github), ["2023"] * 3 + ["2024"])
    assert {dates[paper] for paper in first} == {"2023"}

    good = contents(github.site)
    github.upload("content/dumps/third.json", '[\n{"title": "One"},\n{"title" "Two"}\n]')
    uploaded, run = github.head(), github.run()
    assert (run.jobs["build"], run.jobs["deploy"], github.head()) == ("failure", "skipped", uploaded)
    assert [line.split("::")[1] for line in run.annotations] == ["error file=content/dumps/third.json,line=3"]
    assert f"({HOME}/blob/main/content/dumps/third.json?plain=1#L3)" in run.summary
    github.upload("content/dumps/third.json", None)
    deleted = github.head()
    assert (github.run().jobs["deploy"], github.head(), contents(github.site) == good) == ("success", deleted, True)


def test_this_repository_keeps_its_papers_when_it_gets_more(copy, tmp_path):
    copy.write("content/dumps/more.csv", SHEET)
    run = GitHub(tmp_path / "github", copy).run(event="pull_request")
    assert "The catalogue has 77 papers" in run.summary


def test_a_fork_gives_up_nothing_that_the_curator_has_touched(copy, tmp_path):
    copy.configure("ICLR 2026 sampler", "Our shelf")
    copy.write("content/pages/about.md", "# About us")
    copy.write(".github/requirements.txt", ".\nmkdocs-glightbox")  # with no line break at its end
    copy.write("content/dumps/iclr-2026-part-2.txt", JAILBREAK)
    copy.write("content/dumps/iclr-2026/iclr-2026.jsonl", lines(SAMPLE_PAPERS[:2]))
    (tmp_path / "own.csv").write_text(SHEET)
    copy.run("add", str(tmp_path / "own.csv"), SOURCE_DATE_EPOCH="1700000000")
    github = GitHub(tmp_path / "github", copy, parent=ORIGINAL, has_issues=False, description=ORIGINAL["description"])

    github.upload("content/dumps/empty.txt", "")
    assert (github.run().passed, (github.clone().root / ".github/sample.yml").exists()) == (False, True)
    github.upload("content/dumps/empty.txt", None)
    run, mine = github.run(), github.clone()
    assert [paper["first_seen"][:4] for paper in mine.export()] == ["2023"] * 2
    assert ("site_name: Our shelf" in mine.read("mkdocs.yml"), mine.read("content/pages/about.md")) == (
        True,
        "# About us",
    )
    assert "site_description" not in mine.read("mkdocs.yml")
    assert mine.read(".github/requirements.txt").startswith(".\nmkdocs-glightbox\n# For a later Paperhall")
    assert "**Issues**" in run.summary and not any(b"/issues/new" in data for data in contents(github.site).values())


def test_a_copy_that_an_earlier_release_built_keeps_the_included_papers(copy, tmp_path):
    copy.write("content/dumps/own.csv", SHEET)
    copy.run("add", "content/dumps/own.csv")
    copy.write("content/ids.jsonl", re.sub(r'"reading":\d+', '"reading":1', copy.read("content/ids.jsonl")))
    run = GitHub(tmp_path / "github", copy, parent=ORIGINAL).run(event="pull_request")
    assert "The catalogue has 77 papers" in run.summary


def test_names_and_cells_stay_text_in_annotations_and_summaries(github):
    name = "a,b: 5%0A [x](y) <img src=z> ##[error]\n::error::no.csv"
    github.upload(f"content/dumps/{name}", f'Title,Abstract,<img src=z> ##[error]\nDrift,"{FEDERATED}",secret\n')
    github.upload(f"content/dumps/{name}.txt", "")
    runs = [github.run()]
    github.upload(f"content/dumps/{name}.txt", None)
    runs.append(github.run())
    for run, levels in zip(runs, ({"warning", "error"}, {"warning"}), strict=True):
        place = r"::(\w+) file=content/dumps/a%2Cb%3A 5%250A [^:,]*(?:,line=\d+)?::"
        assert {re.match(place, line)[1] for line in run.annotations} == levels
        page = cmarkgfm.github_flavored_markdown_to_html(run.summary, options=cmarkgfm.Options.CMARK_OPT_UNSAFE)
        assert ("<img" in page, 'href="y"' in page, "hold more than the site shows" in page) == (False, False, True)


def test_the_ledger_is_pushed_even_if_the_branch_has_moved_on(github):
    github.before_step["Push the ledger"] = lambda: github.upload("content/pages/about.md", "# About")
    run = github.run()
    assert (run.passed, github.clone().read("content/ids.jsonl")) == (True, run.checkout.read("content/ids.jsonl"))


def test_a_protected_branch_is_deployed_only_with_its_ledger(github, small):
    (hook := github.remote / "hooks/pre-receive").write_text('#!/bin/sh\ntest "$GIT_AUTHOR_NAME" = curator')
    hook.chmod(0o755)
    run = github.run()
    assert (run.jobs["deploy"], "could not be pushed" in run.annotations[0]) == ("skipped", True)
    small.run("generate")
    small.shell("git", "add", ".")
    small.shell("git", "commit", "-m", "Ledger", **IDENTITY)
    small.shell("git", "push", "origin", "HEAD", **IDENTITY)
    assert github.run().jobs["deploy"] == "success"


@pytest.mark.parametrize("is_deployed", [False, True])
def test_two_pull_requests_that_each_add_a_dump_merge_without_gitattributes(github, tmp_path, is_deployed):
    """Once the workflow has committed the ledger, contributors need not even make a branch first."""
    if is_deployed:
        github.run()
    merger, known = github.clone(), {}
    (merger.root / ".git/info/attributes").write_text("* !merge")  # as for GitHub's button
    contributors = {name: github.clone() for name in ("one", "other")}
    for number, (name, contributor) in enumerate(contributors.items()):
        if not is_deployed:
            contributor.shell("git", "switch", "--create", name)
        (tmp_path / f"{name}.jsonl").write_text(lines([SAMPLE_PAPERS[3 + number], {"abstract": FEDERATED}]))
        contributor.run("add", str(tmp_path / f"{name}.jsonl"), SOURCE_DATE_EPOCH=str(1900000000 + number))
        contributor.run("generate")
        written = contents(contributor.root / "content/additions")
        contributor.run("generate")
        assert contents(contributor.root / "content/additions") == written
        known = {paper["id"]: paper["first_seen"] for paper in contributor.export()} | known
        contributor.shell("git", "add", ".")
        contributor.shell("git", "commit", "-m", "Add papers", **IDENTITY)
        merger.shell("git", "pull", "--no-rebase", "--no-edit", str(contributor.root), "HEAD", **IDENTITY)
    merger.shell("git", "push")
    assert (github.run().passed, published(github)) == (True, known.keys())
    merged = github.clone()
    assert {paper["id"]: paper["first_seen"] for paper in merged.export()} == known
    assert not (merged.root / "content/additions").exists()


def test_git_may_answer_in_any_encoding(github):
    checkout = github.clone()
    checkout.shell("git", "switch", "--quiet", "--create", os.fsdecode(b"caf\xe9"))
    checkout.run("generate")
    assert contents(checkout.root / "content/additions")


def test_a_file_that_cannot_be_opened_is_named_on_the_page_of_the_run(github):
    github.upload("content/words.yml/de.yml", "next: Weiter")
    run = github.run(event="pull_request")
    assert (run.passed, "content/words.yml" in run.summary) == (False, True)
    assert run.annotations[0].startswith("::error file=content/words.yml::")


def test_a_failed_git_command_is_named_without_a_link(github):
    github.upload(".gitignore", "content/\n")
    assert "- git add: " in github.run().summary


def test_a_fault_at_github_is_not_taken_for_pages_being_off(github):
    github.answer("pages", {"message": "Server Error"})
    assert github.run().jobs["build"] == "failure"


def test_a_pull_request_gets_a_report_and_changes_nothing(github):
    run = github.run(event="pull_request")
    assert (run.jobs, "papers.jsonl" in run.summary) == (
        {"check": "success", "build": "skipped", "deploy": "skipped"},
        True,
    )
    assert run.checkout.shell("git", "status", "--porcelain").stdout == ""
    github.upload("content/dumps/empty.txt", "")
    run = github.run(event="pull_request")
    assert (run.passed, f"/blob/{github.head()}/content/dumps/empty.txt" in run.summary) == (False, True)


def test_paperhall_is_never_installed_by_its_bare_name(github):
    for line in "# nothing yet", "paperhall", "paperhall==0.1":
        github.upload(".github/requirements.txt", line)
        run = github.run()
        assert (run.passed, "uv pip" in run.log) == (False, False)


def test_a_pinned_paperhall_that_is_too_old_is_named_as_the_cause(github):
    github.tools.write("paperhall/paperhall", "#!/bin/sh\nexit 2")
    [annotation] = github.run().annotations
    assert "older than the workflow" in annotation


def test_gh_deploy_pushes_the_site(github, small):
    small.run("generate")
    small.shell("mkdocs", "gh-deploy", **IDENTITY)
    deployed = github.clone().shell("git", "ls-tree", "-r", "--name-only", "origin/gh-pages").stdout.split()
    assert {".nojekyll", "404.html", "feed.xml", f"{small.export()[0]['url']}index.html"} <= set(deployed)


def test_the_schedule_does_nothing_without_sources(github):
    run, started = github.fetch()
    assert (run.jobs["fetch"], started) == ("skipped", False)


def test_a_first_push_with_only_sources_passes_and_a_failing_source_holds_no_other_back(tmp_path):
    listed = [("Drift", FEDERATED), ("Guard", JAILBREAK)]
    catalogue = CatalogueFolder.create(tmp_path / "catalogue")
    with StandIn() as provider:
        provider.arxiv = [
            {"id": f"2601.0000{number}", "title": title, "abstract": abstract, "category": "cs.LG", "day": "2026-01-05"}
            for number, (title, abstract) in enumerate(listed, 1)
        ]
        daily = f"{{arxiv: [cs.LG], keep: {{topics: [federated-learning]}}, base_url: '{provider.url}'}}"
        list_sources(catalogue, f"{{secret: {{url: !ENV LAB_URL}}, daily: {daily}}}  # url: !ENV UNUSED")
        github = GitHub(tmp_path / "github", catalogue)
        github.variables["SOURCE_DATE_EPOCH"] = "1767700000"
        github.secrets["LAB_URL"] = f"{provider.url}/gone.csv?a=b"
        run = github.run()
        assert (run.passed, run.jobs["deploy"], "Nothing to publish yet" in run.summary) == (True, "skipped", True)
        run, started = github.fetch()
    assert (run.passed, started, "Not every source" in run.annotations[0]) == (False, True, True)
    assert ("failed: secret" in run.summary, "404" in run.summary, "Kept 1 and left out 1." in run.summary) == (
        True,
    ) * 3
    deploy = github.run(event="workflow_dispatch").checkout
    assert ([paper["title"] for paper in deploy.export()], len(published(github))) == (["Drift"], 1)
    assert JAILBREAK[:40] not in deploy.shell("git", "log", "--patch").stdout


def test_a_failed_deploy_fails_the_fetch_and_is_tried_again_under_a_new_commit(github, small):
    list_sources(small, "{}")
    small.run("generate")
    push(small)
    run, started = github.fetch(watched_run_passes=False)
    assert (run.passed, started, f"{HOME}/actions/runs/7" in run.annotations[0]) == (False, True, True)
    github.can_deploy = False
    failed, _ = github.head(), github.run(event="workflow_dispatch")
    run, started = github.fetch()
    assert (run.passed, started, github.head() != failed) == (True, True, True)

    github.can_deploy = True
    github.run(event="workflow_dispatch")
    github.upload("content/dumps/s/.fetched.json", "{}")
    assert github.fetch()[1] is False
    github.upload("content/dumps/s/s.csv", SHEET)  # as after a day on which the deploy could not even be started
    assert github.fetch()[1] is True


def test_dumps_that_cannot_be_pushed_start_no_deploy(github, small):
    list_sources(small, "{}")
    push(small)

    def fetch_and_lose_the_remote():
        max(github.folder.glob("checkout-?")).joinpath("content/dumps/new.csv").write_text(SHEET)
        github.remote.rename(github.folder / "gone.git")

    github.before_step["Commit the dumps"] = fetch_and_lose_the_remote
    run, started = github.fetch()
    assert (run.passed, started, "could not be pushed" in run.log) == (False, False, True)


@pytest.mark.parametrize("release", ["v1", "v2"])
def test_the_workflow_of_an_earlier_release_still_deploys(small, tmp_path, release):
    small.write(".github/workflows/pages.yml", (REPOSITORY / "tests/released" / release / "pages.yml").read_text())
    github = GitHub(tmp_path / "github", small)
    github.tools.write("uv/python", "#!/bin/sh")
    (github.tools.root / "uv/python").chmod(0o755)
    assert (github.run().passed, len(published(github))) == (True, 3)
    assert github.clone().read("content/ids.jsonl").count('"id":') == 3


@pytest.mark.parametrize(("megabytes", "limit"), [(25, None), (25.1, "25 MB"), (100.1, "100 MB")])
def test_a_dump_too_large_for_github_is_named_unless_it_is_in_lfs(small, megabytes, limit):
    layout = Layout(small.root)
    dump = layout.dumps / "large.csv"
    with dump.open("wb") as file:
        file.truncate(int(megabytes * 2**20))
    found = [str(problem) for problem in oversized_dumps(layout, {dump: dump.stat().st_size})]
    assert [f"over the {limit}" in line for line in found] == ([True] if limit else [])
    small.shell("git", "init")
    small.write(".gitattributes", "*.csv filter=lfs")
    assert list(oversized_dumps(layout, {dump: dump.stat().st_size})) == []


def test_add_and_check_warn_of_a_large_dump(small, monkeypatch):
    monkeypatch.setattr(github_limits, "_MOST_UPLOADED", 100)
    small.write("more.txt", SAMPLE_PAPERS[3]["abstract"])
    for command in ("add", "more.txt"), ("check", "--strict"):
        assert re.search(r"content/dumps/more.txt: .* over the 25 MB", small.run(*command).stdout)
