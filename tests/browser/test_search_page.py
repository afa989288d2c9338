import csv
import re

import bibtexparser
import pytest
from playwright.sync_api import expect

from support.brute_force import BruteForce
from support.sample_papers import HERON, SAMPLE_PAPERS

TOTAL = 76 + len(SAMPLE_PAPERS)


def expect_count(page, count):
    expect(page.locator("#summary")).to_have_text(re.compile(f"^{count} papers?$"))


@pytest.mark.parametrize(
    "query", ["Heron: Wading Through Logs", "Heron:", "logs~", "(heron", 'author:"Author One"', HERON["abstract"]]
)
def test_these_find_the_paper_first(reader, sample_ids, query):
    assert reader.search(query)[0] == sample_ids["Heron"]


@pytest.mark.parametrize(
    ("query", "paper"),
    [
        *((query, "A") for query in ("key", "replay", "survey", "C++", "GPT-4o", "3D", "frechet")),
        ("注意力", "稀疏注意力"),
        ("llm", "稀疏注意力"),
        ("llm", "Spelled"),
        ("large language model", "Abbreviated"),
        ("fine-tuning", "Spelled"),
        ("finetuning", "Abbreviated"),
        ("quickfit", "Markup"),
    ],
)
def test_these_are_found(reader, sample_ids, query, paper):
    assert sample_ids[paper] in reader.search(query, "&dump=samples.jsonl")


def test_a_typo_is_corrected_openly_and_can_be_insisted_on(reader, sample_ids):
    assert sample_ids["Abbreviated"] in reader.search("shipwercks")
    expect(reader.page.locator("#notice")).to_contain_text("Showing results for “shipwrecks”")
    reader.page.get_by_role("button", name="instead").click()
    expect(reader.page.locator("#notice")).to_contain_text("No paper matches")
    assert reader.results_for("shipwercks") == []


def test_results_follow_typing_and_offer_to_complete_the_word(reader, sample_ids):
    page = reader.open("search/")
    expect_count(page, TOTAL)
    page.keyboard.press("/")
    page.keyboard.type("jailbr")
    assert reader.results_for("jailbr")
    expect(page.locator("#results mark").first).to_contain_text("jailbr", ignore_case=True)
    page.locator("#completions").get_by_role("button", name="jailbreak", exact=True).click()
    expect(page).to_have_url(f"{reader.root}search/?q=jailbreak")


def test_a_query_that_stops_in_a_word_is_completed_openly(reader, sample_ids):
    assert reader.search("pressed herbar") == [sample_ids["Spelled"]]
    expect(reader.page.locator("#notice")).to_contain_text("pressed herbarium")


def test_back_returns_to_a_typed_search_whose_results_were_used(reader, sample_ids):
    page = reader.open("search/")
    page.locator("#query").fill("heron")
    reader.results_for("heron")
    reader.control(sample_ids["Heron"], "star").click()
    page.locator("#query").fill("kites")
    reader.results_for("kites")
    page.go_back()
    assert reader.results_for("heron") == [sample_ids["Heron"]]


def test_a_slow_reply_never_replaces_a_newer_one(reader, sample_ids):
    reader.search("heron")
    page, held = reader.page, []
    page.route("**/data/*/**", lambda route: held.append(route))
    with page.expect_request("**/data/*/**"):
        page.locator("#query").fill("jailbreak")
    page.locator("#query").fill("")
    page.locator("#query").fill("heron")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{reader.root}search/?q=heron")
    page.unroute("**/data/*/**")
    page.wait_for_timeout(500)
    assert held
    assert reader.results_for("heron") == [sample_ids["Heron"]]


def test_filters_combine_count_and_live_in_the_address(reader, varied, sample_ids):
    page = reader.open("search/")
    workshop = sum(paper["venue"] == "Workshop" for paper in SAMPLE_PAPERS)
    page.get_by_role("checkbox", name=f"Workshop {workshop}").check()
    expect_count(page, workshop)
    expect(page.get_by_role("checkbox", name="ICLR 76")).to_be_visible()
    expect(page.get_by_role("checkbox", name="2026")).to_have_count(0)
    page.get_by_role("checkbox", name="Has code 1").check()
    expect_count(page, 1)

    page.reload()
    assert reader.results_for("") == [sample_ids["Heron"]]
    page.go_back()
    expect_count(page, workshop)


def test_a_topic_can_be_included_or_excluded(reader, varied):
    page = reader.open("search/")
    choice = page.locator("fieldset:has(legend:text-is('Topic')) .choice").first
    name = choice.locator("span").inner_text()
    count = sum(name in paper["topics"] for paper in varied.export())
    choice.get_by_role("checkbox").check()
    expect_count(page, count)
    page.get_by_role("button", name=f"Exclude {name}", exact=True).click()
    expect_count(page, TOTAL - count)
    page.get_by_role("button", name=f"Remove the filter not {name}").click()
    expect_count(page, TOTAL)


def test_filters_with_nothing_to_choose_are_hidden(new_reader, included):
    page = new_reader(included).open("search/")
    expect(page.locator("#facets legend:visible")).to_have_text(["Area", "Topic", "Source file"], ignore_case=True)


def test_sorting_is_kept_in_the_address(reader, sample_ids):
    page = reader.open("search/")
    page.get_by_label("Sort").select_option("added")
    expect(page).to_have_url(f"{reader.root}search/?sort=added")
    assert set(reader.results_for("")[: len(sample_ids)]) == set(sample_ids.values())


def test_back_returns_to_the_same_place_with_the_same_abstracts_open(reader):
    reader.search("")
    page = reader.page
    while page.locator("#results > li").count() < 40:
        page.keyboard.press("End")
        page.wait_for_timeout(50)
    opened, visited = reader.ids("#results")[32:34]
    reader.control(opened, "abstract").click()
    expect(page.locator(".abstract")).to_be_visible()
    link = page.locator(f"[data-paper-id='{visited}'] > a")
    link.scroll_into_view_if_needed()
    top = link.bounding_box()["y"]
    link.click()
    expect(page.locator("[data-abstract]")).to_be_visible()

    page.go_back()
    expect(link).to_be_focused()
    expect(page.locator(".abstract")).to_be_visible()
    assert link.bounding_box()["y"] == pytest.approx(top, abs=3)


def test_a_result_opens_to_its_typeset_abstract(reader, sample_ids):
    reader.search("heron")
    reader.control(sample_ids["Heron"], "abstract").click()
    expect(reader.page.locator(".abstract math")).to_be_visible()
    expect(reader.page.locator(".abstract mark").first).to_have_text("Heron")
    expect(reader.page.locator(".abstract .links a").first).to_have_attribute("href", re.compile("^https://"))


def test_a_failed_fetch_gives_a_message_and_a_retry(reader, sample_ids):
    reader.expects_failed_requests = True
    reader.page.route("**/index/**", lambda route: route.abort())
    page = reader.open("search/?q=heron")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(page.locator("[data-results-for]")).to_have_count(0)
    page.unroute("**/index/**")
    page.get_by_role("button", name="Try again").click()
    assert reader.results_for("heron") == [sample_ids["Heron"]]


def test_a_new_deploy_under_an_open_page_gives_a_message_and_a_reload(new_reader, included, varied, server, sample_ids):
    reader = new_reader(included)
    reader.expects_failed_requests = True
    page = reader.open("search/")
    page.wait_for_load_state("networkidle")
    server.publish("cat", varied.site)
    page.locator("#query").fill("heron")
    expect(page.get_by_role("alert")).to_contain_text("has been updated")
    page.get_by_role("button", name="Reload").click()
    assert reader.results_for("heron") == [sample_ids["Heron"]]


def test_any_search_exports_whole_and_as_text(reader):
    reader.search("")
    library = bibtexparser.parse_file(str(reader.download("Export", "BibTeX")))
    assert (len(library.entries), library.failed_blocks) == (TOTAL, [])

    with reader.download("Export", "CSV").open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    assert len(rows) == TOTAL
    assert "'=1+1" in [row["title"] for row in rows]
    assert sum(row["title_is_derived"] == "true" for row in rows) == 76

    markdown = reader.download("Export", "Markdown").read_text(encoding="utf-8")
    assert (markdown.count("(derived title)"), markdown.count("<script")) == (76, 0)


def test_a_returning_reader_can_filter_to_what_is_new(new_reader, small, sample_ids):
    small.run("build", SOURCE_DATE_EPOCH="1700000000")
    reader = new_reader(small)
    page = reader.open()
    page.wait_for_function("localStorage['paperhall-view:/cat/']")
    expect(page.locator("[data-new-since]")).to_be_hidden()

    small.write_dump("later.jsonl", SAMPLE_PAPERS[3:4])
    small.run("build", SOURCE_DATE_EPOCH="1710000000")
    reader.open().get_by_role("link", name="since your last visit").click()
    assert reader.results_for("") == [sample_ids["Spelled"]]
    expect(page.get_by_role("checkbox", name="New since my last visit")).to_be_checked()


def test_operators_agree_with_a_brute_force_search_of_the_export(reader, varied):
    wrong, fruitful = BruteForce(varied.export()).disagreements(reader.open("search/"), 400)
    assert wrong == {}
    assert fruitful > 150


def test_a_field_that_there_is_not_is_named(reader, sample_ids):
    assert reader.search("abstract:heron") == [sample_ids["Heron"]]
    expect(reader.page.locator("#notice")).to_contain_text(re.compile("no field “abstract:”.* title: .* venue:"))


def test_by_keyboard_the_results_come_before_the_open_filters(reader):
    first = reader.search("model")[0]
    page = reader.page
    expect(page.locator("#facets small").first).to_be_visible()
    page.locator("#query").focus()
    for _ in range(8):
        page.keyboard.press("Tab")
        if page.locator("#results :focus").count():
            break
    expect(page.locator(f"[data-paper-id='{first}'] > a")).to_be_focused()

    page.get_by_role("button", name="Skip to the filters").press("Enter")
    expect(page.locator("#filters > summary")).to_be_focused()
