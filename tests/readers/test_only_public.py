"""What the gate keeps from the public, whatever the format."""

import gzip
import io
import json
import random
from dataclasses import replace

import openpyxl
import pytest
from openpyxl.comments import Comment

from paperhall.problems import PaperhallError
from paperhall.readers.gate import admit
from paperhall.readers.notices import LeftoverNotice
from paperhall.workspace.settings.config import Settings
from paperhall.workspace.storage.record_rows import stored_file

TITLE, OTHER = "Nests in Two Winters", "Salt in Tidal Mud"
TEXT = "We follow forty nests through two winters and report how many chicks survive."
SHEET = f"Title,Abstract\n{TITLE},{TEXT}\n"
BIB = f"@article{{reed,\n title = {{{TITLE}}},\n author = {{Reed, Paul and Plas, Ida}},\n year = 2024,\n%s}}\n"
RIS = f"TY  - JOUR\nTI  - {TITLE}\nAU  - Reed, Paul\n%sER  - \n"
PAPER = {"title": TITLE, "abstract": TEXT}
ITEM = f"- [{TITLE}](https://example.org/a) - Paul Reed, Ida Plas (ICLR 2025)\n"


def gate(content, name="a.csv", **settings):
    data = (
        content
        if isinstance(content, bytes)
        else (content if isinstance(content, str) else json.dumps(content)).encode()
    )
    return admit(data, name, Settings.model_validate(settings).for_dump(name))


def is_copied(reading):
    return not any(isinstance(problem, LeftoverNotice) for problem in reading.problems)


def stored(reading):
    return stored_file([record for record in reading.records if not record.left_out], "a.jsonl").decode()


def workbook(change=lambda sheet: None, rows=((TITLE, TEXT), (OTHER, "A cheap sensor measures salt in mud."))):
    book = openpyxl.Workbook()
    for row in (("Title", "Abstract"), *rows):
        book.active.append(row)
    change(book.active)
    book.save(data := io.BytesIO())
    return data.getvalue()


def hidden_column(*cells):
    def change(sheet):
        for row, cell in enumerate(cells, 1):
            sheet.cell(row, 3, cell)
        sheet.column_dimensions["C"].hidden = True

    return change


def hidden_sheet(sheet):
    other = sheet.parent.create_sheet()
    other["A1"], other.sheet_state = "hush", "hidden"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", SHEET),
        ("a.csv.gz", gzip.compress(SHEET.encode())),
        (
            "a.csv",
            f'Title;Authors;Decision;Date;Time;Room;Notes\n"{TITLE}";Reed, Paul;Accept (Oral);6 July 2026;2pm;B;\n',
        ),
        ("a.json", {"papers": [PAPER | {"authors": ["José Reed"], "abstract": f'"{TEXT}"\n{TEXT}', "doi": None}]}),
        ("a.bib", BIB % " keywords = {birds, {Arctic} nests},\n url = {https://example.org/?id=3\\&page=2}"),
        ("a.ris", RIS % "KW  - birds\nPY  - 2024\n"),
        ("a.md", f"# Shore reading\n\n## Birds\n\n{ITEM}"),
        ("a.txt", f"ICLR 2026 论文列表\n\n{TEXT} We lift pass@k.We also lift mAP@0.5."),
        ("a.yml", f"- title: {TITLE}\n  authors: [Paul Reed]\n"),
        ("a.xlsx", workbook()),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("a.") else "",
)
def test_a_file_that_holds_only_public_papers_is_copied(name, content):
    assert is_copied(gate(content, name))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", f"Title,Reviews\n{TITLE},hush\n"),
        ("a.csv", f"Title,,\n{TITLE},hush,\n"),
        ("a.csv", f"hush now\n{SHEET}"),
        ("a.csv.gz", gzip.compress(f"{SHEET}# hush\n".encode())),
        ("a.csv", f"Title,URL\n{TITLE},https://example.org/a\n{OTHER},ask hush\n"),
        ("a.csv", f"Title,Manual Tags\n{TITLE},hush\n"),
        ("a.csv", f"Title,PDF\n{TITLE},~/hush/a.pdf\n"),
        ("a.csv", f"Title,content.authors.value,content.authors.readers\n{TITLE},A Hush,['S/2027/Chairs']\n"),
        ("a.json", PAPER | {"authors": [{"name": "Paul Reed", "phone": "hush"}]}),
        ("a.json", f'{{"title": "hush", "title": "{TITLE}"}}'),
        ("a.json", f"// hush\n{json.dumps([PAPER])}"),
        ("a.json", [{"key": "A", "data": PAPER | {"tags": [{"tag": "hush"}, {"tag": "Birds", "type": 1}]}}]),
        ("a.json", [PAPER | {"id": "http://zotero.org/users/1/items/A", "keyword": "hush"}]),
        ("a.json", [PAPER, {"readers": ["S/2027/Chairs"], "content": {"title": "Hush in Tidal Mud"}}]),
        ("a.json", {"content": PAPER | {"authors": {"value": ["A Hush"], "readers": []}}}),
        ("a.bib", "% hush\n" + BIB % ""),
        ("a.bib", BIB % "" + "@comment{jabref-meta: hush}"),
        ("a.bib", BIB % " annote = {hush}"),
        ("a.bib", BIB % " file = {a.pdf}, keywords = {hush}"),
        ("a.ris", RIS % "N1  - hush\n"),
        ("a.ris", RIS % "DA  - 2024///\nKW  - hush\nL1  - files/12/hush.pdf\n"),
        ("a.xml", f'<records><record owner="hush"><title>{TITLE}</title></record></records>'),
        ("a.xml", f"<record><title>{TITLE}</title><source-app>Zotero</source-app><keyword>hush</keyword></record>"),
        ("a.md", f"<!-- hush -->\n\n{ITEM}"),
        ("a.md", f"{ITEM.strip()} <!-- hush -->\n"),
        ("a.txt", f"{TEXT} <!-- hush --> {TEXT}\n"),
        ("a.yml", f"- title: {TITLE}  # hush\n"),
        ("a.xlsx", workbook(lambda sheet: setattr(sheet["A2"], "comment", Comment("hush", "A")))),
        ("a.xlsx", workbook(lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True), [("Hush",), (TITLE,)])),
        ("a.xlsx", workbook(hidden_column("Keywords", "hush"))),
        ("a.xlsx", workbook(hidden_sheet)),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("a.") else "",
)  # fmt: skip
def test_any_other_file_is_not_and_its_records_hold_nothing_private(name, content):
    reading = gate(content, name)
    assert not is_copied(reading)
    assert reading.records
    assert "hush" not in stored(reading).lower()


@pytest.mark.parametrize(
    "private",
    [
        "Hush.Plas@Example.Org", "HUSH@EXAMPLE.MUSEUM", "hush@k.coast.example.jp", "hushé@example.org", "hush@163.com",
        "иван@hush.рф", "张三@hush.中国", "राम@hush.भारत", "hush＠example.org", "hush [at] example [dot] org",
        "hush\\_a@example.org", "hush&#64;example.org", "https://example.org/a?id=1&access_token=hush",
        "https://example.org/a?X-Amz-Signature=hush&id=1", "https://example.org/#key=hush", "https://a:hush@example.org",
        "https://example.org/?to=https%3A%2F%2Fa.org%3Ftoken%3Dhush", "https://example.org/a;jsessionid=hush",
        "/Users/hush/My Papers/a.pdf", "C:\\Users\\hush\\a.pdf", "file:///data/hush", "/home/hush/code",
    ],
)  # fmt: skip
def test_addresses_tokens_and_paths_leave_every_field(private):
    text = f"{TEXT} See {private}."
    reading = gate(PAPER | {"abstract": text, "url": private, "room": private, "aff": private}, "a.json")
    assert not is_copied(reading)
    assert "hush" not in stored(reading).lower()
    assert reading.records[0].abstract.startswith(f"{TEXT} See")


def test_the_rest_of_a_link_and_of_a_sentence_stays():
    paper = {
        "abstract": "请联系zhang@example.cn获取代码。",
        "url": "https://example.org/a?token=K&id=1&author=reed&sig=2",
    }
    [record] = gate(PAPER | paper, "a.json").records
    assert record.abstract == "请联系(e-mail address removed)获取代码。"
    assert record.links[0].url == "https://example.org/a?id=1&author=reed"


def test_automatic_tags_and_tags_that_are_asked_for_are_keywords():
    assert gate(f"Title,Manual Tags,Automatic Tags\n{TITLE},mine,Birds\n").records[0].keywords == ("Birds",)
    asked = {"a.bib": {"columns": {"keywords": "keywords"}}}
    assert gate(BIB % " file = {a.pdf}, keywords = {mine}", "a.bib", dumps=asked).records[0].keywords == ("mine",)


def left_out(header, *rows, **settings):
    lines = (f"Nests in Winter {number},{row}\n" for number, row in enumerate(rows))
    return [record.left_out for record in gate(f"Title,{header}\n{''.join(lines)}", **settings).records]


def test_ordinary_ways_of_presenting_pass():
    words = "Accept (Poster)", "ConditionalPoster", "Workshop", "Lightning talk", "notable top 5%", "Short paper"
    words += "Accepted with minor revisions", "Findings", "口头报告", "录用（海报）", "Retracted", "Best Paper Award"
    assert not any(left_out("Decision", *words))


@pytest.mark.parametrize(
    "word",
    ["Reject", "Not accept", "Withdrawn", "Declined", "Embargoed", "不录用", "未录用", "Blue sky",
     "Under review", "Accept?", "No poster", "Poster (cancelled)", "Accepted but not to be shown before next spring",
     "No", "❌", "Hold 2028", "Poster withheld until 2028"],
)  # fmt: skip
@pytest.mark.parametrize("header", ["Decision", "Accepted?", "Outcome", "Paper status", "录用结果"])
def test_any_other_decision_keeps_a_paper_out(header, word):
    assert list(map(bool, left_out(header, "Oral", word))) == [False, True]
    assert not any(left_out(header, "Oral", word, include_rejected=True))


@pytest.mark.parametrize(
    ("header", "rows", "expected"),
    [
        ("Decision,Status", ["Oral,Submitted", "Oral,Withdrawn"], ["", "Withdrawn"]),
        ("Accepted,Presentation type", ["yes,Oral", "no,Oral"], ["", "Rejected"]),
        ("Accepted", ["x", ""], ["", "(empty)"]),
        ("Accepted", ["2024-03-01", "4 March 2024"], ["", ""]),
        ("Decision", ["Oral", "Reject", ""], ["", "Rejected", "(empty)"]),
        ("Decision", ["Oral", "Withdrawn", ""], ["", "Withdrawn", ""]),
        ("Withdrawn", ["no", "yes"], ["", "Withdrawn"]),
        ("Status", ["Published", "Draft"], ["", "Draft"]),
        ("Decision", ["Oral at ICLR 2026"], [""]),
        ("Status,Outcome", ["To read,Fewer deaths"], [""]),
    ],
)
def test_columns_are_read_as_wholes(header, rows, expected):
    assert left_out(header, *rows) == expected


def test_a_refusal_counts_in_a_heading_and_in_a_hidden_column():
    assert gate(f"## Declined\n\n{ITEM}", "a.md").records[0].left_out == "Declined"
    records = gate(workbook(hidden_column("Decision", "Oral", "Reject")), "a.xlsx").records
    assert [(record.decision, record.left_out) for record in records] == [("Accept", ""), ("Rejected", "Rejected")]


def test_accepted_adds_up_from_the_site_and_the_dump():
    settings = {
        "accepted": "blue  SKY",
        "dumps": {"a.csv": {"accepted": ["Fast track"]}, "b.csv": {"accepted": "Other"}},
    }
    assert left_out("Decision", "Blue sky", "Fast track", "Other", **settings) == ["", "", "Other"]


def test_stored_records_read_back_as_they_were():
    choose, fields = random.Random(1).choice, {"score": "number", "demo": "link", "track": "filter"}
    cells = {
        "title": [TITLE, "None", "A &amp; <i>B</i>"],
        "abstract": [TEXT, "<p>Less &lt;b&gt; more.</p>", "['a', 'b']"],
        "authors": [["{Shore, Inc.}"], "Reed, Paul, Jr.; 张三", "A One (MIT); B Two (Oxford)"],
        "keywords": [["nests, old", "A*"], "a; b", ""],
        "venue": ["ICLR 2026 Poster", "International Conference on Machine Learning", "Shore 2020 Letters"],
        "url": [
            "https://example.org/a.pdf https://example.org/b https://example.org/c.pdf",
            "arxiv.org/abs/2503.00010",
        ],
        "poster": ["posters/1.pdf", ""],
        "中文标题": ["两个冬天的鸟巢", ""],
        "date": ["2026-07-06", "Day 2", ""],
        "time": ["10:00-10:15", "2pm", ""],
        "time zone": ["Europe/Berlin", ""],
        "score": ["7,5", "1,234"],
        "demo": ["demo.html", "https://example.org/"],
        "track": ["A; B", "7"],
    }
    first = gate([{name: choose(own) for name, own in cells.items()} for _ in range(60)], "a.json", fields=fields)
    second = gate(stored(first), "a.json.jsonl", fields=fields)
    assert [
        replace(old, origin=new.origin) for old, new in zip(first.records, second.records, strict=True)
    ] == second.records
    assert not second.problems


def test_stored_records_take_a_later_venue_and_time_zone():
    data = stored(gate(f"Title,Date,Time,Room\n{TITLE},2026-07-06,10:00-10:15,B\n"))
    settings = {"dumps": {"a.csv": {"venue": "Shore 2026"}}, "programme": {"timezone": "Europe/Berlin"}}
    [record] = gate(data, "a.csv.jsonl", **settings).records
    assert (record.venue, record.year, record.events[0].end) == ("Shore", 2026, "2026-07-06T10:15:00+02:00")


@pytest.mark.parametrize(
    ("version", "row", "message"),
    [(2, PAPER, "Upgrade Paperhall"), (1, {"title": 3}, "a.jsonl:2"), (1, PAPER | {"links": ["a"]}, "a.jsonl:2")],
)
def test_newer_or_damaged_stored_records_are_refused(version, row, message):
    with pytest.raises(PaperhallError, match=message):
        gate(f'{{"paperhall_records": {version}}}\n{json.dumps(row)}\n', "a.jsonl")
