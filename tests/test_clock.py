from datetime import UTC, datetime

import pytest

from paperhall.problems import PaperhallError
from paperhall.workspace import clock


def test_the_time_is_utc(monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    before = datetime.now(UTC).replace(microsecond=0)
    assert before <= datetime.fromisoformat(clock.now()) <= datetime.now(UTC)


def test_source_date_epoch_fixes_the_time(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1769850000")
    assert clock.now() == "2026-01-31T09:00:00Z"


@pytest.mark.parametrize("value", ["yesterday", "9" * 30])
def test_a_bad_source_date_epoch_is_an_error(monkeypatch, value):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", value)
    with pytest.raises(PaperhallError, match="whole seconds"):
        clock.now()
