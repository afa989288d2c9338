"""A rebuild gives what a clean build would, whatever was changed, deleted or damaged."""

import contextlib
import os
import random
import shutil

import pytest

from paperhall.workspace.layout import shipped_folder
from support.catalogue_folder import CatalogueFolder, contents
from support.linked_papers import included_papers
from support.topic_papers import FEDERATED, clinical

ABSTRACTS = [paper.abstract.plain for paper in included_papers()]
SECRET = f"We propose Wombatron, for quokka zymurgy manuals (QZM). {FEDERATED}"
GENERATED = ("site", "content/docs", ".paperhall")


def bare(abstracts):
    return [{"abstract": abstract} for abstract in abstracts]


def stored(catalogue):
    return b"".join(
        path.read_bytes() for name in GENERATED for path in (catalogue.root / name).rglob("*") if path.is_file()
    )


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    catalogue = CatalogueFolder.create(tmp_path_factory.mktemp("rebuilds") / "catalogue")
    catalogue.write_dump("base.jsonl", bare([*ABSTRACTS[:30], *clinical("asthma", 3), SECRET]))
    catalogue.write("content/pages/about.md", '# About\n\n--8<-- "snippet.md"\n')
    catalogue.write("content/pages/index.md", '--8<-- "snippet.md"\n')
    catalogue.write("snippet.md", "We meet on Monday.")
    catalogue.configure("markdown_extensions: [", "markdown_extensions: [pymdownx.snippets, ")
    catalogue.run("build")
    assert "on Monday" in catalogue.read("site/about/index.html")
    return catalogue


@pytest.fixture
def built(original, tmp_path):
    """In another folder than the one where it was built, as on another CI runner."""
    return original.copy_to(tmp_path / "catalogue")


def id_of(catalogue, abstract):
    return next(paper["id"] for paper in catalogue.export() if paper["abstract"] == abstract)


class Changes:
    """Each method changes the catalogue in one way."""

    def __init__(self, catalogue, chance):
        self.catalogue, self.chance = catalogue, chance
        self.ids, self.edits = [paper["id"] for paper in catalogue.export() if paper["title_is_derived"]], {}

    def add_papers(self):
        abstracts = self.chance.sample(ABSTRACTS[30:] + clinical("gout", 5), self.chance.choice([1, 1, 2, 6]))
        self.catalogue.write_dump(f"day-{self.chance.randrange(99)}.jsonl", bare(abstracts))

    def delete_a_dump(self):
        for dump in sorted(self.catalogue.root.glob("content/dumps/day-*"))[:1]:
            dump.unlink()

    def edit_a_paper(self):
        edits = [
            "title: Corrected",
            "hide: true",
            "abstract: We prune owls.",
            "note: Read it.",
            "add_topics: [pruning]",
        ]
        self.edits[self.chance.choice(self.ids)] = self.chance.choice(edits)
        lines = "".join(f"  '{id}': {{{edit}}}\n" for id, edit in self.edits.items())
        self.catalogue.write("content/edits.yml", f"papers:\n{lines}")

    def change_topics(self):
        changes = [
            "hide: [diffusion-models]",
            "rename: {pruning: {name: Cuts}}",
            "add: {new: {name: New, cues: [propose]}}",
        ]
        self.catalogue.write("content/topics.yml", self.chance.choice(changes))

    def change_a_snippet(self):
        self.catalogue.write("snippet.md", f"Room {self.chance.random()}")

    def change_a_setting(self):
        self.catalogue.configure("site_name: ", "site_name: New ")

    def change_the_menu(self):
        self.catalogue.write("content/pages/more.md", f"# Page {self.chance.random()}")

    def change_a_template(self):
        paper = (shipped_folder() / "pages/paper.md").read_text("utf-8") + '\n--8<-- "snippet.md"\n'
        main = '{%% extends "base.html" %%}{%% block announce %%}%s{%% endblock %%}'
        templates = [("paper.md", paper), ("main.html", main % "Ours"), ("main.html", main % "{{ pages | length }}")]
        name, text = self.chance.choice(templates)
        self.catalogue.write(f"content/templates/{name}", text)

    def only_generate(self):
        self.edit_a_paper()
        self.catalogue.run("generate")

    def damage_files(self):
        for pattern in (".paperhall/store/*", "site/papers/*/*", "content/docs/papers/*/*", "site/data/*/*"):
            paths = sorted(self.catalogue.root.glob(pattern))
            for path in self.chance.sample(paths, min(3, len(paths))):
                data = path.read_bytes()
                path.write_bytes(
                    self.chance.choice([data[: len(data) // 2], data[:50] + data[50:].replace(b"e", b"a"), b""])
                )
                if self.chance.random() < 0.3:
                    path.unlink()

    def delete_a_folder(self):
        shutil.rmtree(self.catalogue.root / self.chance.choice(GENERATED), ignore_errors=True)

    def delete_a_file_list(self):
        with contextlib.suppress(FileNotFoundError):
            (self.catalogue.root / self.chance.choice(GENERATED[:2]) / ".paperhall-files").unlink()


@pytest.mark.parametrize("seed", range(int(os.environ.get("REBUILD_SEEDS", 1))))
def test_a_rebuild_equals_a_clean_build_after_random_changes(built, tmp_path, seed):
    chance = random.Random(seed)
    changes = Changes(built, chance)
    names = [name for name in vars(Changes) if not name.startswith("_")] + [
        "add_papers",
        "edit_a_paper",
        "change_a_snippet",
    ]
    chance.shuffle(names)
    for start in range(0, len(names), 3):
        for name in names[start : start + 3]:
            getattr(changes, name)()
        built.run("build")
        clean = built.copy_to(tmp_path / f"clean-{start}")
        for name in GENERATED:
            shutil.rmtree(clean.root / name, ignore_errors=True)
        clean.run("build")
        for name in GENERATED[:2]:
            assert contents(built.root / name) == contents(clean.root / name), names[: start + 3]


def test_a_days_paper_leaves_the_base_other_pages_and_most_data_alone(built):
    before, links = contents(built.site), built.root / ".paperhall/store/links"
    os.utime(links, (0, 0))
    built.write_dump("today.jsonl", bare(ABSTRACTS[40:41]))
    built.run("build")
    after, new = contents(built.site), id_of(built, ABSTRACTS[40])
    changed = [after[name] for name in before if name.startswith("papers/") and before[name] != after[name]]
    assert all(new.encode() in page for page in changed)
    data = [name for name in before if name.startswith("data/")]
    assert sum(name in after for name in data) > len(data) / 2
    assert links.stat().st_mtime == 0


@pytest.mark.parametrize(
    "lost", [(), (".paperhall",), (".paperhall", "site/.paperhall-files", "content/docs/.paperhall-files")]
)
def test_nothing_is_left_of_a_hidden_paper(built, lost):
    built.write("content/edits.yml", f"papers:\n  '{id_of(built, SECRET)}':\n    hide: true\n")
    for path in (built.root / name for name in lost):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    built.run("build")
    assert not any(word in stored(built).lower() for word in (b"quokka", b"zymurg", b"wombatron"))


def test_a_dumps_private_parts_stay_out_of_the_store_and_are_still_warned_of(built):
    built.write_dump("sheet.jsonl", [{"abstract": f"{ABSTRACTS[41]} Ask ida@lab.example.", "reviewer_note": "Narwhal"}])
    built.write_dump("turned.jsonl", [{"abstract": ABSTRACTS[42]}, {"abstract": "Ocelots purr.", "decision": "Reject"}])
    for _ in range(2):
        assert "paperhall add content/dumps/sheet.jsonl" in built.run("build").stderr
        assert not any(word in stored(built) for word in (b"ida@lab", b"Narwhal", b"Ocelots", bytes(built.root)))


def test_words_that_a_correction_removes_leave_the_site(built):
    built.write("content/edits.yml", f"papers:\n  '{id_of(built, SECRET)}':\n    abstract: We study QZM.\n")
    built.run("build")
    site = b"".join(contents(built.site).values()).lower()
    assert not any(word in site for word in (b"quokka", b"zymurg", b"wombatron"))


def test_a_curators_hook_sees_every_page(built):
    built.write("count.py", "def on_post_page(output, **_):\n    print('drawn')\n")
    built.write("mkdocs.yml", built.read("mkdocs.yml") + "hooks: [count.py]\n")
    assert built.run("build").stdout.count("drawn") == built.run("build").stdout.count("drawn") > 5


def test_a_disk_without_hard_links_gets_the_same_site(built, monkeypatch):
    def refuse(*_):
        raise PermissionError

    before = contents(built.site)
    shutil.rmtree(built.site)
    monkeypatch.setattr(os, "link", refuse)
    built.run("build")
    assert contents(built.site) == before
