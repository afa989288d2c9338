from datetime import UTC, datetime

import icalendar
import pytest
from playwright.sync_api import expect

from support.accessibility import page_faults
from support.catalogue_folder import CatalogueFolder
from support.workshop_sheet import ODD_TITLE, title_of, workshop_sheet

PHONE = {"viewport": {"width": 375, "height": 800}, "timezone_id": "Asia/Tokyo"}


def built(folder, papers, settings):
    catalogue = CatalogueFolder.create(folder)
    catalogue.write("content/dumps/workshop.csv", workshop_sheet(papers))
    catalogue.configure("  paperhall:\n", f"  paperhall:\n    programme: {settings}\n")
    catalogue.run("build")
    return catalogue


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    return built(tmp_path_factory.mktemp("workshop"), 24, "{timezone: America/Sao_Paulo}")


@pytest.fixture(scope="module")
def conference(tmp_path_factory):
    """Too large for one page, and with no time zone."""
    return built(tmp_path_factory.mktemp("conference"), 200, "{}")


def star(page, *numbers):
    for number in numbers:
        page.locator(".day li", has_text=title_of(number)).first.locator("[data-action=star]").click()


def test_days_and_sessions_in_the_venues_time_and_the_readers_on_request(new_reader, workshop):
    reader = new_reader(workshop, **PHONE)
    page = reader.open()
    page.get_by_role("link", name="Programme").click()
    expect(page.locator(".day > h2")).to_have_text(["Thursday 23 April 2026", "Friday 24 April 2026"])
    expect(page.locator("#day-1 h3")).to_have_text(["Orals A", "Orals B", "Posters 1"])
    expect(page.locator("#day-1 .when")).to_have_text(["10:00–10:30", "10:00–10:30", "14:00–15:30"])
    expect(page.locator("#day-1 .board")).to_have_text([f"Board {n}" for n in range(1, 13)])
    expect(page.locator(".zone")).to_contain_text("the venue's (Sao Paulo, UTC−3)")
    page.get_by_role("button", name="Show my time").click()
    expect(page.locator("#day-1 .when")).to_have_text(["22:00–22:30", "22:00–22:30", "02:00–03:30 (Fri 24 Apr)"])
    page.get_by_role("link", name=title_of(0)).first.click()
    page.get_by_role("button", name="Show the venue's time").click()
    expect(page.locator(".events > p:not(.zone)")).to_have_text(
        ["Orals A Thu 23 Apr 10:00–10:15 · Room 1", "Board 12 Posters 1 Thu 23 Apr 14:00–15:30 · Hall *C* <i>"]
    )
    page.get_by_role("link", name="Posters 1").click()
    expect(page.locator(":target h3")).to_have_text("Posters 1")


def test_session_is_a_filter(new_reader, workshop):
    reader = new_reader(workshop)
    reader.search("", "&session=Posters+2")
    expect(reader.page.get_by_role("status").filter(has_text="12 papers")).to_be_visible()
    expect(reader.page.get_by_role("checkbox", name="Orals A")).to_be_visible()


def test_in_the_poster_hall_stars_stand_in_board_order_with_clashes_marked(new_reader, workshop):
    reader = new_reader(workshop, **PHONE)
    reader.page.clock.install(time=datetime(2026, 4, 23, 17, 30, tzinfo=UTC))
    page = reader.open("programme/")
    expect(page.locator("#plan")).to_contain_text("Star papers")
    star(page, 0, 2, 4, 20, 9)
    expect(page.locator("#plan .board")).to_have_text(["Board 2", "Board 10", "Board 11", "Board 12"])
    expect(page.locator("#plan h3")).to_have_text(["NowPosters 1"])
    planned, listed = (page.locator(f"{where} li", has_text=title_of(4)).first for where in ("#plan", ".day"))
    address = listed.locator("a.author").first.get_attribute("href")
    assert address.startswith(f"{reader.root}author/?name=")
    expect(planned.locator("a.author").first).to_have_attribute("href", address)
    expect(page.locator("#plan .clash")).to_have_count(0)
    page.get_by_role("button", name="All 8").click()
    # Paper 4 follows paper 2 without overlapping it.
    expect(page.locator("#plan .clash")).to_have_text([f"Clash {title_of(2)}", f"Clash {title_of(0)}"])
    assert page_faults(page) == []
    page.get_by_role("button", name="Now 4").click()
    page.clock.fast_forward("02:00:00")
    expect(page.get_by_role("button", name="Next 1")).to_be_visible()
    expect(page.locator("#plan h3")).to_have_text(["Posters 2"])


def test_stars_are_saved_as_a_calendar_in_which_text_stays_text(new_reader, workshop):
    reader = new_reader(workshop, **PHONE)
    star(reader.open("programme/"), 3)
    data = reader.download("Save as .ics").read_bytes()
    talk, poster = icalendar.Calendar.from_ical(data).walk("VEVENT")
    assert (talk["SUMMARY"], talk["LOCATION"], poster["LOCATION"]) == (ODD_TITLE, "Room 2", "Hall *C* <i>, Board 11")
    assert (poster.start, poster.end) == (
        datetime(2026, 4, 24, 17, tzinfo=UTC),
        datetime(2026, 4, 24, 18, 30, tzinfo=UTC),
    )
    assert talk["UID"] != poster["UID"]
    assert max(len(line.decode().encode()) for line in data.split(b"\r\n")) <= 75


def test_a_large_programme_has_a_page_for_each_session_and_fetches_only_stars(new_reader, conference):
    reader = new_reader(conference, "conference", color_scheme="dark", **PHONE)
    asked = []
    reader.page.on("request", lambda request: asked.append(request.url))
    page = reader.open("programme/")
    expect(page.locator("[data-paper-id]")).to_have_count(0)
    expect(page.locator(".zone")).to_have_text("Times are as the organisers gave them, with no time zone.")
    page.get_by_role("link", name="Posters 1").click()
    expect(page.locator(".when")).to_have_text("14:00–15:30 · Hall *C* <i>")
    page.locator(".pager").get_by_role("link", name="2").click()
    expect(page.locator(".running .board")).to_have_text([f"Board {n}" for n in range(51, 101)])
    page.locator("[data-action=star]").first.click()
    page.locator(".pager").get_by_role("link", name="1").click()
    expect(page.locator("#plan .board")).to_have_text(["Board 51"])
    assert len({url for url in asked if url.endswith(".json") and "status" not in url}) == 2
    assert page_faults(page) == []
    [poster] = icalendar.Calendar.from_ical(reader.download("Save as .ics").read_bytes()).walk("VEVENT")
    assert poster.start == datetime(2026, 4, 23, 14)
    page.get_by_role("link", name="Search within this session").click()
    expect(page.locator("#summary")).to_contain_text("100 papers")


def test_stars_that_fail_to_load_can_be_asked_for_again(new_reader, workshop):
    reader = new_reader(workshop)
    reader.expects_failed_requests = True
    page = reader.open("programme/")
    page.route("**/sessions.json", lambda route: route.abort(), times=3)
    star(page, 10)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#plan .board")).to_have_text(["Board 7"])


def test_a_poster_says_when_the_talk_that_it_clashes_with_is(new_reader, tmp_path):
    catalogue = CatalogueFolder.create(tmp_path)
    rows = "Herons,2026-04-23,Talks,14:00-14:05,\nOtters,2026-04-23,Posters,14:00-15:30,7\n"
    catalogue.write("content/dumps/workshop.csv", f"Title,Date,Session,Time,Board\n{rows}")
    catalogue.run("build")
    page = new_reader(catalogue, "clashing", **PHONE).open("programme/")
    for control in page.locator(".day [data-action=star]").all():
        control.click()
    expect(page.locator("#plan .clash")).to_have_text(["Clash 14:00–14:05 Herons", "Clash Posters"])


def test_the_switch_for_seen_papers_covers_no_session(new_reader, workshop):
    page = new_reader(workshop, **PHONE).open("programme/")
    switch, heading = (page.locator(part).first.bounding_box() for part in ("#hide-seen", ".session > header"))
    assert switch["y"] + switch["height"] <= heading["y"]


STARTS_ONLY = """Title,Date,Session,Time,Room
Herons,2026-04-23,Birds,10:00,Room 1
Egrets,2026-04-23,Birds,10:20,Room 1
Otters,2026-04-23,Beasts,10:30,Room 2
Voles,2026-04-23,Beasts,10:40,Room 2
Reeds,2026-04-23,Oral,10:45,Room 1
"""


@pytest.fixture
def starts_only(tmp_path):
    catalogue = CatalogueFolder.create(tmp_path)
    catalogue.write("content/dumps/workshop.csv", STARTS_ONLY)
    catalogue.run("build")
    return catalogue


def test_a_talk_with_only_a_start_lasts_until_the_next_or_as_long_as_its_neighbours(new_reader, starts_only):
    reader = new_reader(starts_only, "starts", timezone_id="UTC")
    reader.page.clock.install(time=datetime(2026, 4, 23, 10, 25, tzinfo=UTC))
    page = reader.open("programme/")
    expect(page.locator(".day .when")).to_have_text(["10:00", "10:30", "10:45"])
    for title in "Herons", "Egrets", "Otters":
        page.locator(".day li", has_text=title).locator("[data-action=star]").click()
    expect(page.locator("#plan h3")).to_have_text(["NowBirds"])
    expect(page.locator("#plan .clash")).to_have_text(["Clash Otters"])
    events = icalendar.Calendar.from_ical(reader.download("Save as .ics").read_bytes()).walk("VEVENT")
    assert [f"{event.end:%H:%M}" for event in events] == ["10:20", "10:40", "10:40"]
    assert "estimate" in events[0]["DESCRIPTION"]


def test_a_page_left_open_saves_a_moved_talk_under_its_old_id(new_reader, starts_only):
    reader = new_reader(starts_only, "moved")
    reader.page.clock.install(time=datetime(2026, 4, 20, tzinfo=UTC))
    reader.open("programme/").locator(".day li", has_text="Herons").locator("[data-action=star]").click()
    [before] = icalendar.Calendar.from_ical(reader.download("Save as .ics").read_bytes()).walk("VEVENT")
    starts_only.write("content/dumps/workshop.csv", STARTS_ONLY.replace("Birds,10:00,Room 1", "Beasts,10:50,Room 2"))
    starts_only.run("build")
    reader.page.clock.fast_forward("01:00")
    [after] = icalendar.Calendar.from_ical(reader.download("Save as .ics").read_bytes()).walk("VEVENT")
    assert (after["UID"], f"{after.start:%H:%M}", after["LOCATION"]) == (before["UID"], "10:50", "Room 2")
    assert after["SEQUENCE"] > before["SEQUENCE"]


def test_the_chinese_programme_has_no_english_and_one_word_for_stars(starts_only):
    starts_only.configure("language: en", "language: zh")
    starts_only.write("content/dumps/more.csv", "Title,Decision,Date,Session,Time\nMud,Poster,2026-04-24,泥,9:00\n")
    starts_only.run("generate")
    page = starts_only.read("content/docs/programme/index.md")
    assert [word for word in ("Oral", "Poster", "星标", "口头报告", "海报", "收藏") if word in page] == [
        "口头报告",
        "海报",
        "收藏",
    ]


def test_a_long_menu_is_one_row_on_a_phone_and_all_of_it_can_be_reached(new_reader, starts_only):
    for number in range(8):
        starts_only.write(f"content/pages/page-{number}.md", f"# Travel and rooms {number}\n")
    starts_only.run("build")
    page = new_reader(starts_only, "menu", **PHONE).open("programme/")
    assert page.locator(".top nav").bounding_box()["height"] < 60
    assert page_faults(page) == []
    page.locator(".top").get_by_role("link", name="Travel and rooms 7").click()
    expect(page.locator("h1")).to_have_text("Travel and rooms 7")
