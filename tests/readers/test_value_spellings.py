"""Names, dates, venues and retractions, as exports spell them."""

import json

import pytest


def record_with(read, **fields):
    return read.one(json.dumps([{"title": "Nests", **fields}]))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("何青 王明", ("何青", "王明")),
        ("何　青　林小舟", ("何青", "林小舟")),
        ("山田 太郎", ("山田 太郎",)),
        ("김하늘 이바다", ("김하늘", "이바다")),
        ("Marsh†*, Tom; Reed‡, Paul", ("Tom Marsh", "Paul Reed")),
        ("Paul Reed et.al.", ("Paul Reed",)),
    ],
)
def test_names(read, typed, names):
    assert record_with(read, authors=typed).authors == names


@pytest.mark.parametrize("date", ["4-Mar-25", "Mar-25", "3/4/25", "04.03.25 10:00", "Mar 4, 25", "45720", 45720])
def test_a_spreadsheets_dates(read, date):
    assert record_with(read, date=date).year == 2025


@pytest.mark.parametrize("date", ["4-Mar", "Mar 25", "25-03-04"])
def test_a_date_that_shows_no_year_gives_none(read, date):
    assert (record_with(read, date=date).year, read.unread) == (None, ["date"])


@pytest.mark.parametrize(
    ("typed", "venue", "year"),
    [
        ("5th Annual Conference on Robot Learning", "CoRL", None),
        ("5th Annual Conference on Robot Learning ", "CoRL", None),
        ("Conference on Robot Learning (CoRL), 2021", "CoRL", 2021),
        ("Thirty Seventh Conference on Neural Information Processing Systems", "NeurIPS", None),
        ("2023 IEEE/RSJ International Conference on Intelligent Robots and Systems (IROS)", "IROS", 2023),
        ("International Conference on Machine Learning, ICML 2023, 23-29 July 2023, Honolulu", "ICML", 2023),
        ("2022 International Symposium on Shore Birds (ISSB)", "ISSB", 2022),
        ("Conference on Shore Birds (Online)", "Conference on Shore Birds (Online)", None),
        (
            "International Conference on Computer Vision Workshops",
            "International Conference on Computer Vision Workshops",
            None,
        ),
    ],
)
def test_a_long_name_joins_its_short_one(read, typed, venue, year):
    for fields in {"venue": typed}, {"_bibtex": f"@inproceedings{{k,\nbooktitle={{{typed}}}}}"}:
        record = record_with(read, **fields)
        assert (record.venue, record.year) == (venue, year)


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"is_retracted": True}, "retracted"),
        ({"is_retracted": "False"}, ""),
        ({"Document Type": "Article; Retracted Publication"}, "retracted"),
        ({"Document Type": "Retraction"}, ""),
        ({"updated-by": [{"type": "retraction"}]}, "retracted"),
        ({"decision": "Oral", "status": "retracted"}, "retracted"),
        ({"title": "RETRACTED ARTICLE: Nests"}, "retracted"),
        ({"title": "Retracted Claws in Cats"}, ""),
    ],
)
def test_retractions(read, fields, status):
    assert record_with(read, **fields).status == status


def test_a_subtitle_is_added_once(read):
    assert record_with(read, title="Nests: A Count", subtitle="A count").title == "Nests: A Count"
    assert record_with(read, title="Nests?", subtitle="A Count").title == "Nests? A Count"


def test_a_per_cent_sign_inside_a_bibtex_value_is_no_comment(read):
    record = read.one('@article{k, % a {note\n title = "5 % of nests",\n %year = {1999},\n abstract = {Up 7 % now}}')
    assert (record.title, record.abstract, record.year, read.warnings) == ("5 % of nests", "Up 7 % now", None, [])
