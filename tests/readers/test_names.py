"""Names keep their parts, from any cell and any format, through `add` and into BibTeX."""

import json
import random

import pytest

from paperhall.model.names import Name, Parts
from paperhall.parsing.names import parse_names
from paperhall.readers.gate import admit
from paperhall.readers.notices import LeftoverNotice
from paperhall.workspace.settings.config import Settings
from paperhall.workspace.storage.record_rows import stored_file

ORCID = "0000-0002-1825-0097"
EVA = Parts("Eva", "Lund Holm", affiliations=("Tide Institute",), orcid=ORCID)


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Lu, WEN", "WEN Lu"),
        ("Lu, WEN; Reed, Paul", "WEN Lu|Paul Reed"),
        ("Reed, JRR; Marsh, TA; Li, YU", "J. R. R. Reed|T. A. Marsh|Y. U. Li"),
        ("Wen LIU, Jun XU", "Wen LIU|Jun XU"),
        ("Reed PA, Marsh T; Shore Study Group", "P. A. Reed|T. Marsh|Shore Study Group"),
        ("Di Wu, Tom Marsh", "Di Wu|Tom Marsh"),
        ("Reed, Paul, Ida Plas, and Tom Marsh", "Paul Reed|Ida Plas|Tom Marsh"),
        ("Ida Plas, Reed, P., Tom Marsh", "Ida Plas|P. Reed|Tom Marsh"),
        ("Paul Reed, Tom Marsh; Ida Plas", "Paul Reed|Tom Marsh|Ida Plas"),
        ("Lund Holm, Eva Maria; Reed, Paul and Marsh, Tom, Jr.", "Eva Maria Lund Holm|Paul Reed|Tom Marsh Jr."),
        ("Ministry of Rivers, Lakes and Coasts; Paul Reed", "Ministry of Rivers, Lakes and Coasts|Paul Reed"),
        ("Paul Reed$^{1,2}$ / Ida Plas^3 \\& Tom Marsh⁴✉ et al.", "Paul Reed|Ida Plas|Tom Marsh"),
        ("Paul M&uuml;ller &amp; Ida Plas", "Paul Müller|Ida Plas"),
        ("张三1,2 李四2 王五*", "张三|李四|王五"),
        ("张三，李四等", "张三|李四"),
    ],
)
def test_a_cell_gives_its_names(cell, names):
    assert "|".join(parse_names(cell)) == names


@pytest.mark.parametrize(
    ("cell", "places"),
    [
        ("Paul Reed, Tom Marsh (MIT); Ida Plas (Oxford; UK)", ["MIT", "MIT", "Oxford; UK"]),
        ("Paul Reed (MIT; Tom Marsh (); Ida Plas [Oxford]", ["MIT", "", "Oxford"]),
        ("Paul Reed (1), Ida Plas (1 and 2) ((1) MIT, (2) Oxford)", ["MIT", "MIT|Oxford"]),
        ("Paul Reed, Tide Institute; Ida Plas, MIT", ["Tide Institute", "MIT"]),
        ("Wen (Paul) Li (MIT); Ida Plas (corresponding author)", ["MIT", ""]),
        ("Paul Reed (Tide Institute); Tom Marsh; Ida Plas", ["Tide Institute", "", ""]),
    ],
)
def test_each_person_keeps_an_affiliation(cell, places):
    assert ["|".join(name.parts.affiliations) for name in parse_names(cell)] == places


def test_any_mix_of_spellings_gives_the_same_people():
    chance = random.Random(7)
    people = [("Paul", "Reed"), ("Ida", "van der Plas"), ("Jean-Luc A.", "Marsh"), ("Zoë", "O'Holm"), ("Di", "Wu")]
    for _ in range(300):
        chosen, form = chance.sample(people, chance.randint(2, 5)), chance.choice(["{0} {1}", "{1}, {0}"])
        notes = ["", "*", "†", "<sup>1,2</sup>", "$^1$", " (Tide Institute (TI), Oslo)", " ()"]
        *first, last = (form.format(*name) + chance.choice(notes) for name in chosen)
        separator = chance.choice(["; ", ";", " | ", " and ", ", "])
        cell = (
            separator.join(first) + chance.choice([separator, " & ", " and "]) + last + chance.choice(["", " et al."])
        )
        assert parse_names(cell) == tuple(" ".join(name) for name in chosen), cell


def test_no_text_breaks_the_parser():
    chance = random.Random(7)
    bits = [*"()[]{},;*~.\n\ue000", " and ", " ", "Jr", "A", "Reed", "张三", "1", "(1)", "et al.", "van", "&#0;"]
    for _ in range(3000):
        cell = "".join(chance.choices(bits, k=chance.randint(1, 9)))
        for name in (*parse_names(cell), *parse_names([cell, Name("", Parts(cell, cell))])):
            assert name.strip(), cell
            assert "\ue000" not in name, cell


PUBMED = f"""<PubmedArticleSet><PubmedArticle><MedlineCitation><Article><ArticleTitle>Nests</ArticleTitle><AuthorList>
<Author><LastName>Lund Holm</LastName><ForeName>Eva</ForeName><Identifier Source="ORCID">{ORCID}</Identifier>
<AffiliationInfo><Affiliation>Tide Institute</Affiliation></AffiliationInfo></Author>
</AuthorList></Article></MedlineCitation></PubmedArticle></PubmedArticleSet>"""
CROSSREF = {"given": "Eva", "family": "Lund Holm", "ORCID": ORCID, "affiliation": [{"name": "Tide Institute"}]}
OPENALEX = {"author": {"id": "https://openalex.org/A5012", "display_name": "Eva Lund Holm", "orcid": ORCID}}
SPLIT = Parts("Eva", "Lund Holm")


def as_json(**fields):
    return json.dumps([{"title": "Nests", **fields}])


@pytest.mark.parametrize(
    ("file", "content", "parts"),
    [
        ("a.bib", "@article{k,title={Nests},author={Lund Holm, Eva}}", SPLIT),
        ("a.bib", "@article{k,title={Nests},author={Eva {Lund Holm}}}", SPLIT),
        ("a.bib", "@article{k,title={Nests},author={{Eva Lund Holm}}}", Parts(is_body=True)),
        ("a.ris", "TY  - JOUR\nTI  - Nests\nAU  - Lund Holm, Eva\nER  - \n", SPLIT),
        ("a.enw", "%0 Journal Article\n%T Nests\n%A Lund Holm, Eva\n", SPLIT),
        ("a.nbib", f"PMID- 1\nTI  - Nests\nFAU - Lund Holm, Eva\nAUID- ORCID: {ORCID}\nAD  - Tide Institute\n", EVA),
        ("a.txt", f"PT J\nAF Lund Holm, Eva\nTI Nests\nOI Lund Holm, Eva/{ORCID}\nER\n", SPLIT._replace(orcid=ORCID)),
        ("a.xml", PUBMED, EVA),
        ("a.json", as_json(author=[CROSSREF]), EVA),
        ("a.json", as_json(authorships=[OPENALEX]), Parts(orcid=ORCID, ids=("openalex:A5012",))),
        ("a.json", as_json(authors=["Eva Lund Holm"], authorids=["~Eva_Holm1"]), Parts(ids=("openreview:~Eva_Holm1",))),
        ("a.json", as_json(authors=["Eva Lund Holm"], authorids=["eva@example.org"]), Parts()),
        ("a.json", as_json(authors=["Eva Lund Holm"], authorids=["~Paul_Reed1", "~Eva_Holm1"]), Parts()),
        ("a.csv", 'Title,Authors\nNests,"Lund Holm, Eva (57190000000)"\n', SPLIT._replace(ids=("scopus:57190000000",))),
    ],
)
def test_the_parts_that_a_dump_gives_are_kept_and_stored(read, file, content, parts):
    record = read.one(content, file)
    stored = stored_file([record], "a.jsonl")
    assert [(name, name.parts) for name in record.authors] == [("Eva Lund Holm", parts)]
    for data in (stored.partition(b"\n")[2], stored):  # as `fetch` and `add` write them
        assert [(name, name.parts) for name in read.one(data, "a.jsonl").authors] == [("Eva Lund Holm", parts)]
    assert not any(isinstance(problem, LeftoverNotice) for problem in read.problems)


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("Example University. x@y.org.", "Example University."),
        ("Example University. Electronic address: x@y.org.", "Example University."),
        ("Example University, x@y.org, Oslo.", "Example University, Oslo."),
        ("Example University (e-mail: x@y.org), Oslo.", "Example University, Oslo."),
        ("Example University, Oslo; x@y.org and z@y.org.", "Example University, Oslo."),
        ("x@y.org, Example University.", "Example University."),
    ],
)
def test_an_email_address_leaves_no_trace_in_an_affiliation(read, typed, place):
    listing = f"1. J Birds. 2020;1:2.\n\nNests.\n\nHolm E(1).\n\nAuthor information:\n(1){typed}\n\nPMID: 1\n"
    for file, content, expected in (
        ("a.xml", PUBMED.replace("Tide Institute", typed), place),
        ("a.nbib", f"PMID- 1\nTI  - Nests\nFAU - Lund Holm, Eva\nAD  - {typed}\n", place),
        ("a.csv", f'Title,Authors,Affiliation\nNests,Eva Holm,"{typed}"\n', place),
        ("a.txt", listing, place.rstrip(".")),
    ):
        record = read.one(content, file)
        assert record.affiliations == record.authors[0].parts.affiliations == (expected,), file


def test_an_email_address_leaves_no_comma_in_a_bracket(read):
    assert read.one(as_json(authors="Eva Holm (Tide Institute, x@y.org)")).affiliations == ("Tide Institute",)


@pytest.mark.parametrize(
    ("rows", "places"),
    [
        (["Paul Reed; Ida Plas", "Tide; Coast"], [("Tide",), ("Coast",)]),
        (["Paul Reed, Ida Plas, Tom Marsh", "Tide;;Tide"], [("Tide",), (), ("Tide",)]),
        (["Paul Reed2, Ida Plas1,2", "1. Tide; 2. Coast"], [("Coast",), ("Tide", "Coast")]),
        (["Paul Reed²*, Ida Plas¹", "¹Tide; ²Coast"], [("Coast",), ("Tide",)]),
        (["Paul Reed (2); Ida Plas (2)", "(1) Tide; (2) Coast"], [("Coast",), ("Coast",)]),
        (["Paul Reed; Ida Plas", "Tide"], [(), ()]),
        (["Paul Reed; Ida Plas", "1. Tide; 2. Coast"], [(), ()]),
        (["Paul Reed1; Ida Plas", "1. Tide; 2. Coast"], [(), ()]),
        (["Paul Reed1; Ida Plas3", "1. Tide; 2. Coast"], [(), ()]),
        (["Paul Reed; Ida Plas", "Tide; Coast", "Eva Holm; Di Wu; Tom Marsh", "Tide; Coast"], [(), ()]),
    ],
)
def test_a_column_of_affiliations_goes_to_the_authors_only_beyond_doubt(read, rows, places):
    lines = (f'Nests,"{authors}","{own}"\n' for authors, own in zip(rows[::2], rows[1::2], strict=True))
    record = read("Title,Authors,Affiliations\n" + "".join(lines), "a.csv")[0]
    assert record.authors[:2] == ("Paul Reed", "Ida Plas")
    assert [name.parts.affiliations for name in record.authors] == places


def test_the_institutions_in_a_databases_export_go_to_no_author(read):
    text = "TY  - JOUR\nTI  - Nests\nAU  - Reed, Paul\nAU  - Plas, Ida\nAD  - Tide\nAD  - Coast\nER  - \n"
    assert [name.parts.affiliations for name in read.one(text, "a.ris").authors] == [(), ()]


def test_only_a_book_has_editors(read):
    assert read.one(as_json(editor="Paul Reed")).editors == ()
    assert read.unread == ["editor"]
    assert read.one(as_json(editor="Paul Reed"), columns={"editors": "editor"}).editors == ("Paul Reed",)


def test_an_own_field_may_still_name_the_publishers_tag():
    settings = Settings.model_validate({"fields": {"press": {"column": "PB"}}}).for_dump("a.ris")
    [record] = admit(b"TY  - BOOK\nTI  - Nests\nPB  - Coast Press\nER  - \n", "a.ris", settings).records
    assert (record.publisher, record.fields) == ("Coast Press", (("press", "Coast Press"),))
