"""The curator's categories as topics, from a sheet, a list's headings and MeSH."""

import json

import pytest

from paperhall.readers.gate import admit
from paperhall.workspace.settings.config import Settings
from support.catalogue_folder import CatalogueFolder
from support.field_papers import field_papers
from support.topic_papers import FEDERATED, JAILBREAK, SPLATTING

LIST = """# Awesome wading birds

## Contents

- [Feeding](#feeding)

## 1. 🐟 Feeding

### Fish; frogs
- **How herons strike at moving fish** (2015), A. One [[pdf]](https://arxiv.org/pdf/1503.00001)

### Surveys
#### 2016
- **A survey of probing in tidal mud** (2016), B. Two [[pdf]](https://arxiv.org/pdf/1603.00002)

## Migration [↑](#top)
- **Godwits cross the ocean without rest** (2017), C. Three [[pdf]](https://arxiv.org/pdf/1703.00003)

### Surveys
- **Ten years of ringing at the estuary** (2018), D. Four [[pdf]](https://arxiv.org/pdf/1803.00004)

## Datasets
- **How herons strike at moving fish** (2015), A. One [[pdf]](https://arxiv.org/pdf/1503.00001)
"""
MEDLINE = """PMID- 1
TI  - Inhalers at school.
AB  - We gave inhalers to pupils.
MH  - Humans
MH  - Asthma/*drug therapy/epidemiology
MH  - Diabetes Mellitus, Type 2
"""
PUBMED_XML = """<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID>
<Article><ArticleTitle>Inhalers at school.</ArticleTitle></Article><MeshHeadingList>
<MeshHeading><DescriptorName MajorTopicYN="N">Humans</DescriptorName></MeshHeading>
<MeshHeading><DescriptorName>Asthma</DescriptorName><QualifierName MajorTopicYN="Y">diet</QualifierName></MeshHeading>
<MeshHeading><DescriptorName>Diabetes Mellitus, Type 2</DescriptorName></MeshHeading>
</MeshHeadingList></MedlineCitation></PubmedArticle></PubmedArticleSet>"""
MESH_SHEET = 'Title,MeSH Terms\nInhalers at school,"Humans; *Asthma/therapy; Diabetes Mellitus, Type 2"\n'


def values(text, name, column):
    settings = Settings.model_validate({"fields": {"shelf": {"column": column, "as": "topic"}}})
    return [record.values_of("shelf") for record in admit(text.encode(), name, settings.for_dump(name)).records]


def with_fields(root, lines):
    catalogue = CatalogueFolder.create(root)
    catalogue.configure("  paperhall:\n", f"  paperhall:\n    fields: {lines}\n")
    return catalogue


@pytest.mark.parametrize(("text", "name"), [(MEDLINE, "a.nbib"), (PUBMED_XML, "a.xml"), (MESH_SHEET, "a.csv")])
@pytest.mark.parametrize("column", ["MeSH", "MH"])
def test_mesh_gives_descriptors_with_the_major_ones_first(text, name, column):
    assert values(text, name, column) == [("Asthma", "Humans", "Diabetes Mellitus, Type 2")]


def test_mesh_stands_in_only_for_missing_keywords():
    records = admit(f"{MEDLINE}\n{MEDLINE}OT  - puffers\n".encode(), "a.nbib", Settings().for_dump("a.nbib")).records
    assert [record.keywords[0] for record in records] == ["Asthma", "puffers"]


@pytest.mark.parametrize(
    "entry",
    [
        "### {title}\n\n{abstract}\n",
        "{abstract}\n\n{abstract} It is new.\n",
        "| Title | Year | Link |\n|---|---|---|\n| {title} | 2020 | https://arxiv.org/abs/2001.0000{n} |\n",
    ],
)
def test_headings_reach_papers_in_every_layout(entry):
    sections = {"Safety": JAILBREAK, "Privacy": FEDERATED, "Scenes": SPLATTING}
    text = "# ICLR 2026 Papers\n\n" + "\n".join(
        f"## {name}\n\n" + entry.format(title=f"A long study of {name.lower()} today", abstract=abstract, n=n)
        for n, (name, abstract) in enumerate(sections.items())
    )
    assert list(dict.fromkeys(values(text, "a.md", "heading"))) == [(name,) for name in sections]


def test_a_column_of_keywords_is_split_as_keywords_are():
    assert values('Title,Keywords\nHerons at dusk,"fish, frogs"\n', "a.csv", "Keywords") == [("fish", "frogs")]


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("birds.md", LIST, "section: {column: heading, as: topic}"),
        ("trials.nbib", MEDLINE, "mesh: {column: MeSH, as: topic}"),
        ("sheet.csv", "Title,Topic\nHerons at dusk,Feeding\n", "our_topic: {column: Topic, as: topic}"),
    ],
)
def test_add_offers_the_line_until_it_is_taken(tmp_path, name, text, line):
    (file := tmp_path / name).write_text(text, encoding="utf-8")
    catalogue = CatalogueFolder.create(tmp_path / "c")
    assert line in catalogue.run("add", str(file)).stdout
    catalogue.configure("  paperhall:\n", f"  paperhall:\n    fields:\n      {line}\n")
    assert "as: topic" not in catalogue.run("add", str(file)).stdout
    assert {"Feeding", "Asthma", "Migration"} & {topic for paper in catalogue.export() for topic in paper["topics"]}


def test_a_lists_sections_become_topics_in_areas(tmp_path):
    catalogue = with_fields(tmp_path / "c", "{section: {column: heading, as: topic}}")
    catalogue.write("content/dumps/birds.md", LIST)
    catalogue.write("content/topics.yml", "automatic: false")
    catalogue.run("build")
    papers = {paper["title"].split()[1]: paper for paper in catalogue.export()}
    assert {word: sorted(paper["topics"]) for word, paper in papers.items()} == {
        "herons": ["Datasets", "Fish, frogs"],
        "survey": ["Surveys (Feeding)"],
        "cross": ["Migration"],
        "years": ["Surveys (Migration)"],
    }
    area, page = catalogue.read("site/topics/feeding/index.html"), catalogue.read("site/topics/fish-frogs/index.html")
    assert "Fish, frogs" in area and "Surveys (Feeding)" in area and "Godwits" not in area
    assert papers["herons"]["id"] in page and papers["herons"]["id"] in catalogue.read(
        "site/topics/fish-frogs/feed.xml"
    )
    for name in (
        "",
        "author/",
        "topics/",
        "topics/feeding/",
        "topics/fish-frogs/",
        f"papers/{papers['herons']['id']}/",
    ):
        assert "ssigned automatically" not in catalogue.read(f"site/{name}index.html")
    assert len(json.loads(next(catalogue.site.glob("data/map*")).read_bytes())["labels"]) == 4


def test_values_that_differ_in_case_are_one_in_topics_and_filters(tmp_path):
    catalogue = with_fields(tmp_path / "c", "{shelf: topic, room: filter}")
    rows = [
        ("Herons", "Wetlands", "Main hall"),
        ("Storks", "wetlands", "main hall"),
        ("Ibises", "WETLANDS", "Main hall"),
    ]
    catalogue.write_dump("a.jsonl", [{"title": f"{a} at dusk", "shelf": b, "room": c} for a, b, c in rows])
    catalogue.run("build")
    facets = json.loads(next(catalogue.site.glob("data/facets*")).read_bytes())
    assert (facets["topic"], facets["room"]) == ({"wetlands": [0, 1, 1]}, {"Main hall": [0, 1, 1]})
    assert all("room=Main+hall" in catalogue.read(f"site/papers/{own['id']}/index.html") for own in catalogue.export())


def test_keep_works_beside_a_renamed_category(tmp_path):
    catalogue = with_fields(tmp_path / "c", "{shelf: topic}\n    dumps: {a.jsonl: {keep: {topics: [jailbreaks]}}}")
    catalogue.write_dump("a.jsonl", [{"abstract": text, "shelf": "Tuesday"} for text in (JAILBREAK, FEDERATED)])
    catalogue.write("content/topics.yml", "rename: {tuesday: Read first}")
    assert [paper["topics"][0] for paper in catalogue.export()] == ["Read first"]


def test_a_paper_that_joined_by_resemblance_is_marked(tmp_path):
    catalogue = with_fields(tmp_path / "c", "{shelf: topic}")
    records = [own | {"shelf": "Vessels" * (n in (0, 6, 12, 18))} for n, own in enumerate(field_papers(30))]
    catalogue.write_dump("a.jsonl", records)
    catalogue.run("build")
    joined = next(paper for paper in catalogue.export() if paper["title"] == "hypertension 24")
    assert "automatic, as it resembles" in catalogue.read(f"site/papers/{joined['id']}/index.html")
    assert catalogue.read("site/topics/vessels/index.html").count('"badge">assigned automatically') == 1
