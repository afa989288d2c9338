import shutil

import pytest

from paperhall.builder import checks
from paperhall.workspace.owned_folder import FILE_LIST
from support.catalogue_folder import contents


@pytest.fixture
def copy(varied, tmp_path):
    catalogue = varied.copy_to(tmp_path / "elsewhere")
    shutil.rmtree(catalogue.site)
    return catalogue


def differing_files(one, other):
    first, second = contents(one.site), contents(other.site)
    return sorted(name for name in (first | second).keys() - {FILE_LIST} if first.get(name) != second.get(name))


def test_plain_mkdocs_gives_the_same_site_without_warnings(varied, copy):
    copy.shell("mkdocs", "build", "--strict")
    assert differing_files(varied, copy) == []


def test_the_site_is_the_same_without_the_speed_up_plugin(varied, copy):
    copy.configure("plugins:\n  - paperhall", "plugins: []")
    copy.shell("mkdocs", "build", "--strict")
    assert differing_files(varied, copy) == []


def test_the_site_is_the_same_whatever_the_time_locale_hash_seed_or_file_order(varied, copy):
    dumps = contents(copy.root / "content/dumps")
    for folder in ("content/dumps", "content/docs", ".paperhall"):
        shutil.rmtree(copy.root / folder)
    (copy.root / "content/dumps").mkdir()
    for name in sorted(dumps, reverse=True):
        (copy.root / "content/dumps" / name).write_bytes(dumps[name])
    elsewhere = {"SOURCE_DATE_EPOCH": "2000000000", "TZ": "Pacific/Kiritimati", "PYTHONHASHSEED": "7"}
    copy.shell("paperhall", "build", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0", **elsewhere)
    assert differing_files(varied, copy) == []
    assert copy.read("content/ids.jsonl") == varied.read("content/ids.jsonl")


def test_a_site_near_the_limit_gets_a_warning_and_one_beyond_it_is_not_deployed(small, monkeypatch):
    assert "GitHub Pages allows" not in small.run("build", "--for-pages").stderr
    size = sum(len(data) for name, data in contents(small.site).items() if name != FILE_LIST)
    monkeypatch.setattr(checks, "PAGES_LIMIT", size + 1)
    assert "warning: site: The site takes" in small.run("build", "--for-pages").stderr
    monkeypatch.setattr(checks, "PAGES_LIMIT", size - 1)
    assert "error: site: The site takes" in small.run("build", "--for-pages", status=1).stderr
