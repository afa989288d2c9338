"""A paper keeps its id, first-seen time and arrival, whatever happens to the dumps."""

import re
import tempfile
from pathlib import Path
from unittest.mock import ANY

from hypothesis import given, settings
from hypothesis import strategies as st

from paperhall.model import Arrival
from support.catalogue_runs import (
    HERON,
    HERON_REVISED,
    HERON_REWRITTEN,
    OTTER,
    Runs,
    ids,
    invented_abstract,
    kinds,
    only_paper,
    record,
    reworded,
)

TITLE = "Heron: Wading Through Logs"
DAY_1, DAY_2 = "2026-01-01T09:00:00Z", "2026-01-02T09:00:00Z"


def test_an_id_comes_from_the_abstract(runs):
    [bare] = ids(runs.check(a=[record(HERON)]))
    assert re.fullmatch("[a-z][a-z2-7]{7}", bare)
    assert ids(runs.check(b=[record(OTTER), record(HERON, title=TITLE, year=2026)]))[1] == bare
    assert not runs.layout.ledger.exists()


def test_a_richer_record_upgrades_the_paper_in_place(runs):
    [id] = ids(runs.build(a=[record(HERON)]))
    assembly = runs.build(a=[record(HERON)], b=[record(HERON_REVISED, title=TITLE)])
    paper = only_paper(assembly)
    assert (paper.id, paper.title.plain, paper.abstract.plain, paper.first_seen) == (id, TITLE, HERON_REVISED, DAY_1)
    assert kinds(assembly) == ["known", "upgraded"]
    assert assembly.collection.arrivals == (Arrival(ANY, "b", DAY_2, (), (id,)), Arrival(ANY, "a", DAY_1, (id,), ()))
    assert assembly.collection.redirects == {}


def test_ids_survive_when_a_revised_dump_replaces_the_old_one(runs):
    abstracts = [invented_abstract(n, 180) for n in range(40)]
    first = runs.build(a=[record(abstract) for abstract in abstracts])
    revised = [record(reworded(abstract, 3 + n % 5), title=f"Paper {n}") for n, abstract in enumerate(abstracts)]
    second = runs.build(a=[*revised, record(OTTER)])
    assert ids(second)[:-1] == ids(first)
    assert kinds(second) == ["upgraded"] * 40 + ["new"]


def test_renaming_and_reordering_change_nothing(runs):
    heron, otter, titled = record(HERON), record(OTTER), record(HERON_REVISED, title=TITLE)
    first = runs.build(a=[heron, otter], b=[titled])
    second = runs.build(z=[otter, heron], y=[titled])
    assert second.ledger == first.ledger
    assert second.collection.arrivals == first.collection.arrivals
    assert set(kinds(second)) == {"known"}


def test_removing_and_restoring_a_dump_changes_nothing(runs):
    dumps = {"a": [record(HERON)], "b": [record(OTTER)]}
    first = runs.build(**dumps)
    without = runs.build(b=dumps["b"])
    assert [arrival.dump for arrival in without.collection.arrivals] == ["b"]
    assert runs.build(**dumps).collection == first.collection


def test_a_dump_that_grows_arrives_again_with_only_its_news(runs):
    runs.build(a=[record(HERON)])
    assembly = runs.build(a=[record(OTTER), record(HERON)])
    otter, heron = ids(assembly)
    assert assembly.collection.arrivals == (
        Arrival(ANY, "a", DAY_2, (otter,), ()),
        Arrival(ANY, "a", DAY_1, (heron,), ()),
    )


def test_a_poorer_record_is_a_duplicate_and_no_arrival(runs):
    rich = [record(HERON, title=TITLE)]
    runs.build(a=rich)
    assembly = runs.build(a=rich, b=[record(HERON_REVISED)])
    assert kinds(assembly) == ["known", "duplicate"]
    assert only_paper(assembly).abstract.plain == HERON
    assert len(assembly.collection.arrivals) == 1


def test_two_published_ids_that_are_one_paper_leave_a_redirect(runs):
    dumps = {"a": [record(HERON)]}
    runs.build(**dumps)
    dumps["b"] = [record(title=TITLE)]
    older, newer = ids(runs.build(**dumps))
    assembly = runs.build(**dumps, c=[record(HERON_REWRITTEN, title=TITLE)])
    assert only_paper(assembly).id == older
    assert assembly.collection.redirects == {newer: older}
    assert runs.build(b=dumps["b"]).collection.redirects == {newer: older}
    assert runs.build(d=[record(OTTER)]).collection.redirects == {}


RECORDS = st.builds(
    record,
    st.sampled_from(["", HERON, HERON_REVISED, HERON_REWRITTEN, OTTER, "No abstract available"]),
    title=st.sampled_from(["", TITLE, "Wading Through More Logs", "Preface"]),
    doi=st.sampled_from(["", "", "10.1/a", "10.1/b"]),
    year=st.sampled_from([None, 2026]),
)
DUMPS = st.lists(st.lists(RECORDS, min_size=1, max_size=3), min_size=1, max_size=4)


@settings(max_examples=25)
@given(DUMPS)
def test_no_address_is_lost_as_dumps_arrive(dumps):
    with tempfile.TemporaryDirectory() as folder:
        runs, addresses = Runs(Path(folder)), set()
        for held in range(1, len(dumps) + 1):
            collection = runs.build(**{f"d{n}": dump for n, dump in enumerate(dumps[:held])}).collection
            assert sum(len(paper.sources) for paper in collection.papers) == sum(map(len, dumps[:held]))
            pages = {paper.id for paper in collection.papers}
            assert addresses <= pages | collection.redirects.keys()
            assert set(collection.redirects.values()) <= pages
            addresses |= pages


@settings(max_examples=25)
@given(DUMPS)
def test_papers_do_not_depend_on_the_order_of_files_or_lines(dumps):
    def papers(dumps):
        with tempfile.TemporaryDirectory() as folder:
            assembly = Runs(Path(folder)).check(**{f"d{n}": dump for n, dump in enumerate(dumps)})
        return [(p.id, p.title.plain, p.abstract.plain, p.doi, len(p.sources)) for p in assembly.collection.papers]

    assert papers(dumps) == papers([dump[::-1] for dump in reversed(dumps)])
