# ruff: noqa: E501
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paperhall.problems import PaperhallError
from paperhall.readers.dump import Dump
from paperhall.readers.prose import read_text
from paperhall.workspace.settings.dump_settings import DumpSettings

CASES = json.loads((Path(__file__).parent / "prose_cases.json").read_text(encoding="utf-8"))
TITLES = [
    "Heron: Wading Through Logs",
    "When is sparse attention fast?",
    "Touch, Not Sight, for Blind Grasps",
    "Mud R-CNN",
]
IDS = [f"2503.0001{n}" for n in range(4)]
TEXT = "We follow forty nests through two winters and count the chicks. Most of them survive even the coldest week."
CHINESE = "我们连续两个冬天跟踪了四十个鸟巢，发现大多数雏鸟能够度过最冷的一周。"
NAMES = ("Author One", "Author Two")
PIECES = [
    "\n", "\n", "\n\n", "\n- ", "\n  - ", "\n1. ", "\n## ", "\n### ", " ", "**", "*", "|", "\n|Title|Paper|\n|-|-|\n", "\n---\n",
    "\n```\n", "Mud at Dawn", "A. Author", ", ", ". ", "(2020)", "CVPR 2024", "[pdf](https://example.org/a.pdf)", "[", "]",
    "[Salt in Mud](https://arxiv.org/abs/2503.00011)", "[Top](#top)", "<br>", "<summary>", "</summary>", "<!--", "-->", "> ",
    "Title:", "Authors: ", "Abstract", '"', "\\\\\narXiv:2503.00011\n", "arXiv:2503.00011 [pdf]", TEXT, CHINESE,
]  # fmt: skip
PAGE = """\
# Awesome Shore Papers [![Awesome](https://example.org/badge.svg)](https://example.org)

## Contents

- [Birds](#birds)
  - [CVPR 2019](#cvpr-2019)
- **[Mud and Salt](#mud-and-salt)**

## Birds

{}

<a name="mud"></a>
## [Mud and Salt in the Estuaries](#contents)

{}
"""


def filled(shape, places):
    return "".join(
        shape.format(
            n=n + 1, title=TITLES[n], id=IDS[n], url=f"https://arxiv.org/abs/{IDS[n]}", text=TEXT, zh=CHINESE,
            names=", ".join(NAMES), code=f"https://github.com/example/{n}", badge="![Star](https://example.org/s.svg)",
            conf="CVPR 2024",
        )
        for n in places
    )  # fmt: skip


def page(shape, header=""):
    return PAGE.format(header + filled(shape, [0, 1, 2]), header + filled(shape, [3]))


def assert_papers(records, shape):
    assert [record.title for record in records] == TITLES
    assert [record.arxiv_id for record in records] == (IDS if "{url}" in shape or "{id}" in shape else [""] * 4)
    assert {record.authors for record in records} == {NAMES if "{names}" in shape else ()}
    assert {record.abstract for record in records} == {TEXT if "{text}" in shape else ""}
    assert {(record.venue, record.year) for record in records if "{conf}" in shape} <= {("CVPR", 2024)}
    assert {record.venue for record in records if "{conf}" not in shape} <= {"", "arXiv"}
    assert {"code" in {link.kind for link in record.links} for record in records} == {"{code}" in shape}


def raw_fields(text):
    return [raw.fields for raw in read_text(text, Dump("a.md", DumpSettings()))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_small_inputs(read, case):
    if case["name"] == "html-as-text":
        problem = read.refusal(case["content"], case["file"])
        assert "HTML" in problem.message
        return
    for record, wanted in zip(read(case["content"], case["file"]), case["expect"], strict=True):
        found = {"authors": list(record.authors), "abstract": " ".join(record.abstract.split())}
        assert {name: found.get(name, getattr(record, name)) for name in wanted} == wanted


@pytest.mark.parametrize(
    "shape",
    [
        "- [{title}]({url})\n",
        "- [{title}]({url}) - {names} ({conf})\n",
        "* [{title}]({url}), {names}, {conf} | [code]({code})\n",
        "- [**{title}**]({url}) {badge} <br> {names}. *{conf}*\n",
        "- **{title}** (2024), {names} [[pdf]]({url})\n",
        "- **{title}**, {conf}. \\[[Paper]({url})\\] \\[[Code]({code})\\]\n",
        "- {title} [[paper]({url})][[code]({code})]\n",
        "- {title} ({conf}) [[paper]]({url})\n",
        "- {title}, {conf} [paper]({url})\n",
        "- {title} {url}\n",
        "- [{conf}] {title} [[paper]({url})]\n",
        "- **[{conf}]** {title} [[paper]({url})]\n",
        "- `{conf}` [{title}]({url})\n",
        "- (arXiv 2025.03) {title}, [[Paper]]({url}), [[Code]]({code})\n",
        "- [2025/03] **{title}** [[paper]({url})]\n",
        '- 🔥 **Net**: "{title}", {conf}. [[Paper]({url})]\n',
        "- **Net** | [{title}]({url})\n",
        "- [ ] [{title}]({url})\n",
        "- {names}. [{title}]({url}). {conf}.\n",
        '- {names}. "{title}" arXiv preprint arXiv:{id} (2025).\n',
        '- <a href="{url}">{title}</a> ({conf})\n',
        "- Some group\n  - [{title}]({url})\n",
        "- **{title}**\n  - {names}\n  - {conf}\n  - [[paper]]({url}) [[code]]({code})\n",
        "- {title}\n  - Paper: {url}\n  - Code: {code}\n",
        "- [{title}]({url})\n  - {names}. {conf}\n  - Keyword: birds\n",
        "- [{title}]({url})\n\n  > {text}\n\n",
        "1. **{title}** {conf}. [paper]({url})\n\n    *{names}.*\n\n",
        "1. **{title}**\n*{names}.* {conf}. [paper]({url})\n\n",
        "{n}. [{title}]({url})\n\n{text}\n\n",
        '**[{n}]** {names}. "**{title}**." {conf}. [[pdf]]({url}) **(A milestone)** :star::star:\n\n',
        "**{title}** \\\n*{names}* \\\n{conf}. [[Paper]({url})] [[Github]({code})] \\\n10 Jun 2024\n\n",
        "**{title}**<br>\n*{names}*<br>\n{conf}. [[PDF]({url})]\n\n",
        "**{title}**\n\n- {conf} Oral\n- 论文：{url}\n\n- 代码（即将开源）：{code}\n- 解读：https://example.org/x\n\n",
        "[{title}]({url})  \n{names}  \n{conf}\n\n",
        "{title} [[paper]]({url})\n\n",
        "<details>\n<summary><b>{title}</b></summary>\n\n{names}\n\n[Paper]({url})\n\n{text}\n</details>\n\n",
        "### [{title}]({url})\n{names}\n\n",
        "### {title}\n[paper]({url}) | [code]({code})\n\n",
        "### {n}. {title}\n**Authors:** {names}\n<details span>\n<summary><b>Abstract</b></summary>\n{text}\n</details>\n\n"
        "  [📄 Paper]({url}) | [💻 Code]({code})\n\n",
        "#### {title}\n - **Authors:** {names}\n - **Subjects:** Subjects:\nSound (cs.SD)\n - **Arxiv link:** {url}\n\n"
        " - **Abstract**\n {text}\n",
        "### Title:\n          {title}\n - **Authors:** {names}\n - **Arxiv link:** {url}\n - **Abstract**\n {text}\n",
        "### [{n}] [{title}]({url})\n*{names}*\n\nMain category: cs.CV\n\nTL;DR: {zh}\n\n<details>\n"
        "  <summary>Details</summary>\nMotivation: {zh}\n\nMethod: Two cameras.\n\nAbstract: {text}\n\n</details>\n\n"
        "[**[PDF]**]({url}) | **Categories:** cs.AI\n\n---\n\n",
        "### {title}\n- **📝 作者**: {names}\n- **arXiv**: [{id}]({url})\n- **中文摘要**: {zh}\n- **摘要**: {text}\n\n",
    ],
)
def test_lists_in_every_shape(read, shape):
    assert_papers(read(page(shape), "README.md"), shape)
    assert not [problem for problem in read.warnings if "no paper" in problem.message]


@pytest.mark.parametrize(
    ("header", "shape"),
    [
        ("|Date|Title|Authors|PDF|Code|", "|**2025-03-03**|**{title}**|{names}|[{id}]({url})|**[link]({code})**|"),
        ("| Title | Venue | Demo |", "| {badge} <br> [**{title}**]({url}) <br> | {conf} | - |"),
        ("| Date | keywords | Institute | Paper |", "| 2025-03 | Net | Shore Trust | [{title}]({url}) |"),
        ("| Model | Reference | Repo |", "| Net | [{title}]({url}) | [{badge}]({code}) |"),
        ("| 论文 | 会议 | 链接 |", "| {title} | {conf} | [Paper]({url}) / [Code]({code}) |"),
        ("| **Title** | **Paper** | **Video** |", "| {title} | [{badge}]({url}) | :heavy_minus_sign: |"),
        ("Title & Authors | Links", "[{title}]({url})<br>{names} | [Github]({code})"),
        ("| Title | Abstract |", "| [{title}]({url}) | <details><summary>We fol...</summary><p>{text}</p></details> |"),
    ],
)
def test_tables_in_every_shape(read, header, shape):
    rule = "|".join("---" if cell else "" for cell in header.split("|"))
    assert_papers(read(page(f"{shape}\n", f"{header}\n{rule}\n"), "README.md"), shape)


@pytest.mark.parametrize(
    ("line", "title", "authors", "year"),
    [
        ("Mud, Salt, and Time (2016), A. Author et al.", "Mud, Salt, and Time", ("A. Author",), 2016),
        ("Mud vs. Salt, A. Author and B. Author.", "Mud vs. Salt", ("A. Author", "B. Author"), None),
        ("Author, A., & Writer, B. (2020). Mud at dawn. *Shore Letters*, 4(2).", "Mud at dawn", ("A. Author", "B. Writer"), 2020),
        ("A. Author, B. Writer. Mud at dawn. In Proc. Shores, 2020.", "Mud at dawn", ("A. Author", "B. Writer"), 2020),
        ("Mud at dawn. Author One, Author Two. ICML 2020.", "Mud at dawn", NAMES, 2020),
        ("**MUD**: Maps Under Dunes", "**MUD**: Maps Under Dunes", (), None),
        ("**M**aps **U**nder $D_1 * D_2$ at 7\\%", "**M**aps **U**nder $D_1 * D_2$ at 7\\%", (), None),
        ('"Wet" Is All You Need', '"Wet" Is All You Need', (), None),
        ("[Mud at Dawn](https://example.org/a) - Shore University", "Mud at Dawn", (), None),
        ("[Mud at Dawn, A. Author et al, 2013.](https://example.org/a)", "Mud at Dawn", ("A. Author",), 2013),
        ("Author, Ann, Author One, and Author Two. \"**Mud at dawn**.\"", "Mud at dawn", ("Ann Author", *NAMES), None),
        ("[Deep Mud, Shallow Water](https://example.org/a)", "Deep Mud, Shallow Water", (), None),
        ("[Cold Mud, Shallow Water](https://example.org/a)", "Cold Mud, Shallow Water", (), None),
        ("**Mud at Dawn **(2020)", "Mud at Dawn", (), 2020),
    ],
)  # fmt: skip
def test_a_citation_is_taken_apart(read, line, title, authors, year):
    record = read.one(f"- {line} [[pdf]](https://example.org/a.pdf)\n", "a.md")
    assert (record.title, record.authors, record.year) == (title, authors, year)


def test_links_may_be_defined_elsewhere(read):
    assert read.one(f"- [{TITLES[0]}][h]\n\n[h]: https://arxiv.org/abs/{IDS[0]}\n", "a.md").arxiv_id == IDS[0]


def test_headings_give_a_list_its_venue_and_year(read):
    item = "- [{title}]({url})\n"
    parts = ["## CVPR 2024\n### Oral\n", "## 2019\n", "## More Papers from 2016\n", "**ICML 2020**\n"]
    records = read("\n".join(part + filled(item, [n]) for n, part in enumerate(parts)), "a.md")
    assert [(record.venue, record.year, record.decision) for record in records] == [
        ("CVPR", 2024, "Oral"), ("", 2019, ""), ("", 2016, ""), ("ICML", 2020, ""),
    ]  # fmt: skip


def test_text_that_reached_no_paper_is_named(read):
    tools = "## Tools\n\n- [mudkit](https://github.com/example/mudkit) - Reads probes\n- [tide](https://example.org)\n"
    text = f"{TEXT}\n\n## Papers\n\n{filled('- [{title}]({url})@', range(4))}\n{tools}".replace("@", "\n")
    assert [record.title for record in read(text, "a.md")] == TITLES
    assert read.warned_lines == [1, 12]
    assert "Lines 12 to 13 reached no paper: 'mudkit - Reads probes'" in read.warnings[1].message
    assert (
        len(
            read(
                f"<!--\n{TEXT}\n\n- [An Old Paper](https://example.org/a.pdf)\n-->\n" + page("- [{title}]({url})\n"),
                "a.md",
            )
        )
        == 4
    )
    assert not read.warnings


def test_a_row_with_a_stray_bar_is_reported(read):
    assert len(read("|Title|Abstract|\n|-|-|\n|One|Fine.|\n|Two|Where |x| is small.|\n\n|Three|Fine.|\n", "a.md")) == 2
    assert read.skipped_lines == [4]
    assert (
        read.one("|Title|Abstract|Year|\n|-|-|-|\n|Two|Where $|x|$ is small.|2020|\n", "a.md").abstract
        == "Where $|x|$ is small."
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# Shore\n\n- [Birds](#birds)\n- [Mud](#mud)\n- [Fish](#fish)\n", 0, "no papers"),
        ("# Tools\n\n" + "".join(f"- [kit{n}](https://github.com/example/{n}) - A kit.\n" for n in range(5)), 3, "no papers"),
        ("# Scores\n\n| Model | Top-1 |\n|--|--|\n| Net | 71 |\n", 5, "no papers"),
        ("Heading: One\nWho: Me\nBody: Text.\n\n" * 3, 1, "label that is not known"),
        ("Milk\nEggs\nBread\nTea\n", 1, "not look like a title"),
        ("\\begin{itemize}\n\n" + "\\item Mud\n\n" * 4, 1, "code"),
        (f"See [this](https://example.org). {TEXT * 20}\n\n" + filled("- [{title}]({url})\n", range(4)), 1, "Most of"),
    ],
)  # fmt: skip
def test_what_does_not_look_like_papers_is_refused(read, text, line, cause):
    problem = read.refusal(text, "a.md")
    assert problem.origin.line == line
    assert cause in problem.message


def test_unknown_labels_and_columns_are_handed_on():
    labels = {"中文标题": "鹭", "Affiliations": "Shore Trust", "Room": "4", "Abstract": TEXT, "中文摘要": CHINESE}
    text = f"## {TITLES[0]}\n\n" + "".join(f"**{name}**: {value}\n\n" for name, value in labels.items())
    assert raw_fields(text) == [{"title": TITLES[0], **labels}]
    table = f"|Title|{'|'.join(labels)}|\n{'|-' * 6}|\n|{TITLES[0]}|{'|'.join(labels.values())}|\n"
    assert raw_fields(table) == [{"Title": TITLES[0], **labels}]


@pytest.mark.parametrize("body", ["{en}\n\n{zh}", "{zh}\n\n{en}", "摘要：{zh}\n\nAbstract: {en}"])
def test_a_chinese_abstract_stays_apart_from_the_english(body):
    (fields,) = raw_fields(f"## {TITLES[0]}\n\n" + body.format(en=TEXT, zh=CHINESE))
    assert sorted(filter(None, fields.values())) == [TITLES[0], TEXT, CHINESE]
    assert fields["中文摘要"] == CHINESE


@pytest.mark.parametrize(
    "shape",
    [
        "[{n}] arXiv:{id} [pdf, html, other]\n{title}\n{names}\nComments: 9 pages\nSubjects: Robotics (cs.RO)\n{text}\n\n",
        "[{n}] arXiv:{id} (cross-list from cs.LG) [pdf, other]\n\n    {title}\n    {names}\n    Subjects: Robotics (cs.RO)\n\n",
        "[{n}]  arXiv:{id} [pdf, ps, other]\nTitle: {title}\nAuthors: {names}\nSubjects: Robotics (cs.RO)\n\n{text}\n",
        "arXiv:{id}  [pdf, other]  cs.RO\n{title}\nAuthors: {names}\nAbstract: We fol… ▽ More {text} △ Less\n"
        "Submitted 3 March, 2025; originally announced March 2025.\n\n",
        "------------\n\\\\\narXiv:{id} (*cross-listing*)\nDate: Mon, 3 Mar 2025 10:00:00 GMT   (90kb)\n\nTitle: {title}\n"
        "Authors: {names}\n  ((1) Shore Trust)\nComments: Keywords: mud,\n  Title: none\n\\\\\n  {text}\n\\\\ ( {url} ,  90kb)\n",
        "------------\n\\\\\narXiv:{id}\nreplaced with revised version Mon, 3 Mar 2025 10:00:00 GMT   (90kb)\n\n"
        "Title: {title}\nAuthors: {names}\nCategories: cs.RO\n\\\\ ( {url} ,  90kb)\n",
    ],
)  # fmt: skip
def test_arxivs_listings_and_mailings(read, shape):
    text = f"Robotics\n{filled(shape, [0, 1])}Cross submissions (showing 2 of 2 entries)\n{filled(shape, [2, 3])}"
    assert_papers(read(text + "Total of 4 entries\n"), shape)


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize(
    "table", ["| Title | Authors |\n|-|-|\n| {} | Tom Marsh |\n", "Title | Authors\n:-- | --:\n{} | Tom Marsh\n"]
)
def test_a_small_table_does_not_hide_the_list_above_it(read, name, table):
    titles = ["Nests in Two Winters", "Salt in Tidal Mud", "Mud at Early Dawn"]
    items = "".join(f"- **{title}**. Eva Holm, Ida Plas. [pdf](https://example.org/a.pdf)\n" for title in titles[:2])
    assert [record.title for record in read(f"# Shore\n\n{items}\n{table.format(titles[2])}", name)] == titles


def test_a_title_in_lower_case_is_no_list_of_arxivs_categories(read):
    title = "minimax rates for counting shore birds under heavy tailed noise: a survey"
    assert read.one(f"[1] arXiv:2503.00011 [pdf, other]\n{title}\nAuthor One, Author Two\n").title == title
    assert not [problem for problem in read.warnings if "no paper" in problem.message]


def test_a_mailing_is_unwrapped_whatever_its_lines_begin_with(read):
    record = read.one(
        "Send any comments regarding submissions directly to submitter.\n------\n\\\\\narXiv:2503.00011\n\n"
        "Title: Mud\n  at Dawn\nAuthors: Fr\\'ed Author, Author\n  Two\n\\\\\n  We count\n- by hand -\nAbout\n2020. Title: none.\n"
        "\\\\ ( https://arxiv.org/abs/2503.00011 ,  9kb)\n%-%-%-%-%-%-\n"
    )
    assert (record.title, record.abstract) == ("Mud at Dawn", "We count - by hand - About 2020. Title: none.")
    assert record.authors == ("Fr\\'ed Author", "Author Two")


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_markdown_gives_papers_or_a_message(read, text):
    with suppress(PaperhallError):
        assert all(record.title or record.abstract for record in read(text, "a.md"))


def test_a_title_that_looks_like_names_is_not_the_byline_of_the_item_above(read):
    records = read("- [Mud at Dawn](https://example.org/a.pdf)\n- Cold Mud, Shallow Water\n", "a.md")
    assert [(record.title, record.authors) for record in records] == [
        ("Mud at Dawn", ()),
        ("Cold Mud, Shallow Water", ()),
    ]


def test_a_bold_word_before_a_paragraph_starts_no_paper(read):
    records = read(
        filled("**{title}**\n[pdf]({url})\n\n{text}\n\n**Results.** {text} {text}\n\n{text}\n\n", range(4)), "a.md"
    )
    assert [(record.title, record.abstract.count(TEXT)) for record in records] == [(title, 4) for title in TITLES]


def test_a_translation_may_have_a_line_for_each_sentence():
    (fields,) = raw_fields(
        f"## {TITLES[0]}\n\n**Abstract**\n\n{TEXT}\n\n**Abstract (Chinese)**\n\n{CHINESE}\n{CHINESE}\n"
    )
    assert fields == {"title": TITLES[0], "Abstract": TEXT, "Abstract (Chinese)": CHINESE * 2}
