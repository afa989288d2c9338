"""The one place that reads the time."""

import os
from datetime import UTC, datetime

from paperhall.problems import Origin, PaperhallError, Problem

EPOCH_VARIABLE = "SOURCE_DATE_EPOCH"


def now() -> str:
    """The time in UTC, as 2026-01-31T09:00:00Z. SOURCE_DATE_EPOCH fixes it, for reproducible builds."""
    fixed = os.environ.get(EPOCH_VARIABLE, "").strip()
    try:
        moment = datetime.fromtimestamp(int(fixed), UTC) if fixed else datetime.now(UTC)
    except (ValueError, OverflowError, OSError):
        hint = "Give it whole seconds since 1970, or unset it."
        raise PaperhallError(Problem(Origin(EPOCH_VARIABLE), f"{fixed!r:.40} is not a time.", hint)) from None
    return moment.isoformat(timespec="seconds").replace("+00:00", "Z")
