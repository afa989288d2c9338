"""A workshop's sheet as its organiser keeps it, with translations. Its Chinese is model-written."""

import csv
import io

from support.catalogue_folder import CatalogueFolder
from support.catalogue_runs import HERON, OTTER, invented_abstract

HERON_ZH = "服务器日志增长得比任何人读得都快。我们提出 Heron，一个按模板为日志行分组的解析器。它只读每行一次。"
ODD = '<img src=x onerror=alert(1)> *a* [b](c) `d` "e" & {{ f }} -->'
FIELDS = """\
    fields:
      track: {column: Track, as: filter}
      student: {column: Student paper, as: badge}
      评分: {column: Avg. score, as: number}
      teaser: {column: Teaser, as: image}
      demo: {column: Demo, as: link}
      remark: {column: Remark}
"""
ROWS = [
    {
        "Title": "Heron reads logs", "Abstract": HERON, "Authors": "Author One", "Decision": "Lightning talk",
        "Affiliations": "University of Example, North; Quarry Labs", "Award": "Best paper", "Track": "Systems",
        "Student paper": "yes", "Avg. score": "7,5", "Teaser": "Images/Heron.svg", "Poster": "posters\\no 1.pdf",
        "Slides": "https://example.org/slides", "Video": "https://example.org/video", "Demo": "demo.md",
        "Remark": "Presented remotely", "中文标题": "苍鹭读日志", "中文摘要": HERON_ZH, "tldr": "It reads logs.",
        "tldr_zh": "它会读日志。",
    },
    {
        "Title": "Otters carry seeds", "Abstract": OTTER, "Decision": "Poster", "Affiliations": "Quarry Labs",
        "Track": "Ecology; Systems", "Student paper": "no", "Avg. score": "10", "Teaser": "https://example.org/otter.png",
    },
    {
        "Title": "Punctuation", "Abstract": invented_abstract(1), "Track": ODD, "Award": ODD, "Remark": ODD,
        "Affiliations": ODD, "Avg. score": "-2",
        "Demo": "https://example.org/a_*b*_(c)?d=1&e='f'", "中文标题": f"标点 {ODD}",
    },
    {"Title": "Unscored", "Abstract": invented_abstract(2)},
]  # fmt: skip


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def workshop(root, fields=FIELDS):
    catalogue = CatalogueFolder.create(root)
    catalogue.write("content/dumps/workshop.csv", as_csv(ROWS))
    catalogue.write(
        "content/pages/images/heron.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"/>'
    )
    catalogue.write("content/pages/posters/no 1.pdf", "%PDF")
    catalogue.write("content/pages/demo.md", "# Demo\n")
    catalogue.configure("  paperhall:\n", f"  paperhall:\n{fields}")
    return catalogue


def by_first_word(catalogue):
    return {paper["title"].split()[0]: paper for paper in catalogue.export()}
