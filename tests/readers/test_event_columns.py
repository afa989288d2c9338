"""A programme as organisers type it gives the same events as a clean one, or a note that names the setting."""

import io
import json
from datetime import date, datetime, time

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from paperhall.model.events import Event
from support.stand_ins import conference_event

VIENNA = {"timezone": "Europe/Vienna"}
START, END = "2026-04-23T14:30:00+02:00", "2026-04-23T15:00:00+02:00"


def events(read, cells, **programme):
    return read.one(json.dumps([{"title": "Heron", "abstract": "It wades.", **cells}]), programme=programme).events


def said(read):
    assert read.warnings == []
    return " ".join(map(str, read.notes))


@pytest.mark.parametrize(
    "cells",
    [
        {"Date": "2026-04-23", "Time": "14:30-15:00"},
        {"Day": "Thu, April 23rd, 2026", "Time slot": "2:30 – 3 p.m."},
        {"DATE": "23.04.2026", "Start time": "14.30", "End time": "15h"},
        {"Date": "4/23/26", "Start": "2:30 PM", "End": "3:00 PM"},
        {"Date": "23-Apr-26", "Time (CEST)": "14:30:00-15:00:00"},
        {"Day": "Thursday", "Date": "23 April", "Year": 2026, "Time": "14:30 to 15:00 CET"},
        {"日期": "2026年4月23日（周四）", "时间": "下午2：30～3：00"},
        {"When": "23 Apr 2026, 14:30-15:00"},
        {"Date": "2026-04-23 00:00:00", "Time": "20:30-21:00", "Time zone": "UTC+8"},
        {"starttime": "2026-04-23T05:30:00-07:00", "endtime": "2026-04-23T13:00:00.000Z"},
        {"session_date": "2026-04-23", "session_start": "14:30", "session_end": "15:00", "date": "2025-09-01"},
        {"Date": 46135, "Start": 14.5 / 24, "End": 15 / 24},
        {"Date": "46135", "Start": "0.604166667", "End": "0.625"},
        {"events": [{"start": START, "end": END}]},
    ],
)
def test_one_time_in_many_spellings(read, cells):
    assert events(read, cells, **VIENNA) == (Event("", START, END),)
    assert said(read) == ""


@pytest.mark.parametrize(
    ("typed", "span"),
    [("11-1pm", "11:00 13:00"), ("12:30-1:30", "12:30 13:30"), ("9:30am-noon", "09:30 12:00"), ("9-10", "09:00 10:00")],
)
def test_spans_around_noon(read, typed, span):
    [event] = events(read, {"Time": typed})
    assert f"{event.start} {event.end}" == span


def test_a_session_may_pass_midnight(read):
    assert events(read, {"Date": "2026-04-23", "Time": "23:30-00:30"})[0].end == "2026-04-24T00:30:00"


def test_a_workbooks_date_and_time_cells(read):
    book = openpyxl.Workbook()
    book.active.append(["Title", "Date", "Start", "End", "Poster number"])
    book.active.append(["Heron", date(2026, 4, 23), time(14, 30), time(15), 12])
    book.active.append(["Egret", None, datetime(2026, 4, 23, 14, 30), datetime(2026, 4, 23, 15), 12])
    book.save(data := io.BytesIO())
    assert [own.events for own in read(data.getvalue(), programme=VIENNA)] == [(Event("", START, END, "", "12"),)] * 2
    assert read.unread == []


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"Session": "A", "Time": "10:30", "Room": "R", "Poster": "P7"}, [("A", "10:30", "", "R", "P7")]),
        (
            {"Talk": "10:30-10:40", "Poster time": "15:00", "Board": 7, "Room": "R"},
            [("Talk", "10:30", "10:40", "R", ""), ("Poster", "15:00", "", "R", "7")],
        ),
        (
            {"Session": "A", "Time": "10:30", "Room": "R", "Poster session": "B", "Board": 7},
            [("A", "10:30", "", "R", ""), ("B", "", "", "", "7")],
        ),
        ({"Oral session": "", "Poster session": "B", "Poster No.": 7, "Room": "TBA"}, [("B", "", "", "", "7")]),
        ({"sessions": "Tues Session 1|Mon Session 1"}, [("Mon Session 1", *[""] * 4), ("Tues Session 1", *[""] * 4)]),
        ({"date": "2026-04-23", "location": "Vienna", "time": "2026-04-23 10:30:12", "poster": "1"}, []),
        ({"poster": "https://example.org/session/1.pdf", "start": 12, "end": 19, "events": ["x"]}, []),
    ],
)
def test_columns_are_sorted_into_events(read, cells, expected):
    assert list(events(read, cells)) == expected


def test_the_columns_setting_names_any_part(read):
    record = read.one("Title,Abstract,Block,Wand\nHeron,It wades.,A,7\n", columns={"session": "Block", "board": "Wand"})
    assert record.events == (Event("A", board="7"),)


@pytest.mark.parametrize(
    ("cells", "setting", "value", "start"),
    [
        ({"Date": "03/04/2026"}, "date_order", "day-first", "2026-04-03T10:30:00"),
        ({"Date": "03/04/2026"}, "date_order", "MDY", "2026-03-04T10:30:00"),
        ({"Day": "Day 2"}, "first_day", "2026-04-23", "2026-04-24T10:30:00"),
        ({"Day": "Sat"}, "first_day", "2026-04-23", "2026-04-25T10:30:00"),
        ({"Day": "24 April"}, "first_day", "2026-04-23", "2026-04-24T10:30:00"),
        ({}, "first_day", "2026-04-23", "2026-04-23T10:30:00"),
        ({"Date": "2026-04-23"}, "timezone", "sao paulo", "2026-04-23T10:30:00-03:00"),
        ({"Date": "2026-04-23", "TZ": "CST"}, "timezone", "Asia/Shanghai", "2026-04-23T10:30:00+08:00"),
    ],
)
def test_what_is_in_doubt_is_not_guessed_and_the_note_names_the_setting(read, cells, setting, value, start):
    [event] = events(read, {"Time": "10:30", **cells})
    assert event.start == ("2026-04-23T10:30:00" if setting == "timezone" else "10:30")
    assert f"{setting}:" in said(read)
    assert events(read, {"Time": "10:30", **cells}, **{setting: value})[0].start == start


def test_one_clear_date_settles_the_others_and_days_without_dates_stay_apart(read):
    sheet = "Title,Abstract,Session,Date\nHeron,It wades.,A,{}\nEgret,It flies.,A,{}\n".format
    assert [own.events[0].start for own in read(sheet("12/04/2026", "13/04/2026"))] == ["2026-04-12", "2026-04-13"]
    assert [own.events[0].session for own in read(sheet("Day 1", "Day 2"))] == ["Day 1 · A", "Day 2 · A"]


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"Time": "after lunch"}, "not a day or a time"),
        ({"Date": "2026-02-30"}, "not a day or a time"),
        ({"Date": "Mon 2026-04-23"}, "weekday"),
        ({"Time": "2:00-3:00"}, "no am or pm"),
        ({"Time": "15:00-14:00"}, "ends before it starts"),
    ],
)
def test_faults_are_named(read, cells, words):
    assert events(read, {"Session": "A", **cells})[0].session == "A"
    assert words in said(read)


def test_a_conference_sites_talk_and_poster_each_bring_their_event(read):
    poster = conference_event(1, "Heron", session="Posters", starttime=START, room_name="Hall", poster_position="#7")
    talk = conference_event(2, "Wading", eventtype="Oral", paper_url="", related_events_ids=[1], session="Orals")
    records = read(json.dumps({"results": [poster, talk]}))
    assert [own.events for own in records] == [(Event("Posters", START, "", "Hall", "#7"),), (Event("Orals"),)]
    assert records[0].openreview_id == records[1].openreview_id != ""


PIECES = [
    *"0129-/:. TZ+",
    "12",
    "24",
    "31",
    "2026",
    "9999",
    "0000",
    "pm",
    "May",
    "ſep",
    "Fri",
    "Day ",
    "UTC",
    "月",
    "日",
    "٣",
]


@given(
    st.dictionaries(
        st.sampled_from(["Date", "Time", "Start", "End", "TZ"]),
        st.lists(st.sampled_from(PIECES), max_size=9).map("".join),
    )
)
def test_any_cell_gives_iso_times_or_none(read, cells):
    [event] = events(read, {"Session": "A", **cells}, **VIENNA)
    for moment in filter(None, (event.start, event.end)):
        assert (datetime if event.day else time).fromisoformat(moment) is not None
