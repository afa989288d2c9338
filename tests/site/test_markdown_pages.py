"""The Markdown in content/docs/, and the curator's templates for it."""

import re
import shutil

import pytest
import yaml
from markdown_it import MarkdownIt

from support.first_release import FROZEN


def parsed(catalogue, address):
    """Front matter, tokens, and the files that Markdown links lead to."""
    _, front_matter, body = catalogue.read(f"content/docs/{address}index.md").split("---\n", 2)
    tokens = MarkdownIt().parse(body)
    links = [part.attrs["href"] for token in tokens for part in token.children or () if part.type == "link_open"]
    folder = catalogue.root / "content/docs" / address
    return yaml.safe_load(front_matter), tokens, [(folder / link).resolve() for link in links if link.endswith(".md")]


def test_a_papers_page_has_tags_a_title_and_links_to_its_topics_and_related_papers(included):
    docs = (included.root / "content/docs").resolve()
    for paper in included.export():
        front_matter, tokens, links = parsed(included, paper["url"])
        assert front_matter["tags"] == paper["topics"]
        assert (tokens[0].tag, "".join(part.content for part in tokens[1].children)) == ("h1", paper["title"])
        assert all(link.is_file() for link in links)
        assert sum(link.is_relative_to(docs / "topics") for link in links) == len(paper["topics"])
        assert {docs / f"papers/{other}/index.md" for other in paper["related"]} <= set(links)
        blocks = [token.content for token in tokens if token.type == "html_block" and token.content[1] != "!"]
        assert [block.partition(">")[0] for block in blocks] == ["<p data-abstract", "<details"]


def test_every_static_list_is_markdown(included):
    docs = included.root / "content/docs"
    lists = [*docs.glob("topics/**/index.md"), *docs.glob("new/**/index.md"), docs / "papers/index.md"]
    for address in ("", *(f"{path.parent.relative_to(docs)}/" for path in lists)):
        _, tokens, links = parsed(included, address)
        assert tokens[0].tag == "h1"
        assert any(token.type == "list_item_open" for token in tokens)
        assert links and all(link.is_file() for link in links)


@pytest.mark.parametrize(
    "names", [["item"], ["parts"], ["home", "topics", "area", "topic", "papers", "new", "arrival"]]
)
def test_templates_copied_from_the_first_release_still_draw_the_lists(small, names):
    for name in names:
        source = (FROZEN / f"templates/{name}.html").read_text("utf-8")
        small.write(f"content/templates/{name}.html", re.sub("<(li|ol|article)", r"<\1 data-own", source))
    small.run("build")
    topic = (
        "topics/"
        + re.search(r'class="bars">\s*<li[^>]*><a href="[^"]*?([\w-]+)/"', small.read("site/topics/index.html"))[1]
    )
    for address in ("papers", topic, "new"):
        page = small.read(f"site/{address}/index.html")
        assert "data-own" in page
        assert re.search(r'<ol [^>]*class="papers">\s*<li [^>]*data-paper-id="(\w+)"><a href="[./a-z]*\1/">', page)
    shutil.copytree(small.site, small.root / "quick")
    small.configure("plugins:\n  - paperhall", "plugins: []")
    small.shell("mkdocs", "build", "--strict")
    assert small.read("site/papers/index.html") == small.read("quick/papers/index.html")


def test_a_curators_markdown_template_may_use_any_extension(small):
    small.write("content/templates/paper.md", "# {{ headline.title }}\n\n!!! note\n    {{ paper.venue ~ ' *x*' }}\n")
    small.run("build")
    page = small.read(f"site/{small.export()[0]['url']}index.html")
    assert '<div class="admonition note">' in page
    assert "Workshop *x*" in page


def test_a_curators_paper_link_serves_lists_and_related_papers(included, tmp_path):
    own = included.copy_to(tmp_path / "own")
    own.write("content/templates/paper-link.md", "[{{ titles }}]({{ papers }}{{ entry.paper.id }}/index.md){ .own }")
    own.run("build")
    assert 'class="own"' in own.read("site/papers/index.html")
    for paper in own.export():
        assert own.read(f"site/{paper['url']}index.html").count('class="own"') == len(paper["related"])


def test_materials_language_also_chooses_the_interfaces(small):
    small.configure("  font: false\n", "  font: false\n  language: zh\n")
    small.run("build")
    assert re.search(r'<html lang="zh".*>主题</a>', small.read("site/index.html"), re.DOTALL)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("content/docs/.theme", "overrides", "move your templates from overrides to content/templates/"),
        ("font: false", "favicon: gone.png", "The favicon 'gone.png' is not in content/pages/"),
        ("font: false", "language: klingon", "mkdocs.yml: .*klingon"),
        ("font: false", "icon: {logo: material/no-such}", "mkdocs.yml: .*material/no-such"),
    ],
)
def test_a_theme_setting_that_cannot_work_is_named(small, old, new, message):
    small.configure(old, new)
    assert re.search(message, small.run("build", status=1).stderr)
