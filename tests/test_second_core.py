import os

import pytest

from paperhall import second_core
from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.second_core import meanwhile
from support.catalogue_folder import contents


def test_an_error_in_the_work_is_raised_to_whoever_waits():
    with meanwhile(lambda: 1 / 0, second_core.FEWEST_PAPERS) as wait, pytest.raises(ZeroDivisionError):
        wait()


def test_failed_work_is_not_done_again_and_its_problems_arrive_whole(tmp_path):
    problem = Problem(Origin("dump.txt", 3), "Bad.", "Mend it.")

    def fail():
        with (tmp_path / "tries").open("a") as tries:
            tries.write("x")
        raise PaperhallError(problem)

    with meanwhile(fail, second_core.FEWEST_PAPERS) as wait, pytest.raises(PaperhallError) as raised:
        wait()
    assert raised.value.problems == (problem,)
    assert (tmp_path / "tries").read_text() == "x"


def test_a_small_catalogue_stays_in_one_process():
    with meanwhile(os.getpid, 76) as wait:
        assert wait() == os.getpid()


def test_the_pages_are_the_same_on_one_core_and_on_two(included, tmp_path, monkeypatch):
    monkeypatch.setattr(second_core, "FEWEST_PAPERS", 1)
    catalogue = included.copy_to(tmp_path / "catalogue")
    catalogue.run("generate")
    assert contents(catalogue.root / "content/docs") == contents(included.root / "content/docs")
