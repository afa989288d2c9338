"""Takes apart a day, a time or a span of time as people type it. Whatever is not stated stays empty."""

import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
SHORT_MONTHS = [month[:3].lower() for month in MONTHS]

_LONGEST = 120
_WEEKDAYS = "mon tue wed thu fri sat sun".split()  # noqa: SIM905
_MONTH = rf"(?P<month>{'|'.join(SHORT_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d:])"
_YEAR = r"(?:[ ,/-]+(?P<year>\d{4})|-(?P<short>\d\d)(?![\d:]))?"
_DATES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?:T(?=\d))?",
        r"(?:(?P<year>\d{4}) ?年 ?)?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?) ?[日号]",
        r"(?<![\d:.])(?P<one>\d\d?)(?P<mark>[-/.])(?P<other>\d\d?)(?P=mark)(?:(?P<year>\d{4})|(?P<short>\d\d))(?![\d:])",
        rf"(?<![\d:]){_DAY}[ ./-]*(?:of )?{_MONTH}{_YEAR}",
        rf"\b{_MONTH}[ -]*{_DAY}{_YEAR}",
        r"(?<![\d:.])(?P<one>\d\d?)(?:/|\.(?=\d\d?\.))(?P<other>\d\d?)(?![\d:])\.?",
    )
]
_WEEKDAY = re.compile(
    rf"(?i)\b({'|'.join(_WEEKDAYS)})(?:s|nes|r|rs|ur)?(?:day)?\b\.?|(?:周|星期|礼拜)([一二三四五六日天])"
)
_NUMBERED_DAY = re.compile(r"(?i)\bday ?(\d\d?)\b(?!:\d)|第 ?(\d\d?|[一二三四五六七]) ?天")
_STAMP_OFFSET = re.compile(r"(?:(?<=T\d\d:\d\d)|(?<=\d\d:\d\d:\d\d))(?:\.\d+)?(Z|[+-]\d\d:?\d\d)$")
_ZONE = re.compile(
    r"(?i:\b(?:UTC|GMT) ?[+-] ?\d\d?(?::?\d\d)?)|\+\d\d:?\d\d|\b[A-Z][a-z]+(?:/[A-Z][\w-]+)+"
    r"|\b(?:[A-Z]{1,4}T|UTC|MSK|AoE|AOE)\b|北京时间"
)
_CLOCK = re.compile(
    r"(?i)(上午|早上|中午|下午|晚上)? ?(\d\d?)(?:[:.h点时](\d\d)分?(?::\d\d(?:\.\d+)?)?|(点半)|[h点时])?"
    r" ?(?:([ap])\.?m\b\.?)?"
)
_DURATION = re.compile(
    r"(?i)(?:PT)?(?:(?P<hours>\d\d?(?:\.\d+)?) ?(?::|h(?:ou)?r?s?|小时) ?)?"
    r"(?:(?P<minutes>\d{1,3}) ?(?::00|m(?:in(?:ute)?s?)?\.?|分钟?)?)?"
)
_FILLER = re.compile(r"(?i)\b(?:to|at|from|until|on|local|time|uhr|hrs)\b|[\s,;()\[\]@~至到·|/-]")


@dataclass(frozen=True, slots=True)
class TypedClock:
    minutes: int  # since midnight, as written
    half: str = ""  # "a" or "p"
    is_padded: bool = False  # 02:00 is at night, while 2:00 may not be


@dataclass(frozen=True, slots=True)
class TypedTime:
    year: int = 0
    month_and_day: tuple[int, int] | None = None
    is_order_open: bool = False  # as in 03/04, whose numbers stand as typed
    weekday: int | None = None  # Monday is 0
    day_number: int | None = None  # of the meeting
    day_words: str = ""
    clocks: tuple[TypedClock, ...] = ()
    zone: str = ""


@lru_cache(maxsize=4096)
def parse_time(text: str) -> TypedTime | None:
    """None if some of the text means nothing here."""
    if len(text) > _LONGEST:
        return None
    text = re.sub("[‐-―−〜]", "-", unicodedata.normalize("NFKC", text))
    text, typed, words = re.sub(r"(?i)\b(?:12 ?)?noon\b", "12pm", text), TypedTime(), []
    if weekday := _WEEKDAY.search(text):
        number = _WEEKDAYS.index(weekday[1].lower()) if weekday[1] else min(6, "一二三四五六日天".index(weekday[2]))
        text, typed, words = _without(weekday), replace(typed, weekday=number), [weekday[0]]
    if day := _NUMBERED_DAY.search(text):
        number = "一二三四五六七".find(day[2] or "-") + 1 or int(day[1] or day[2])
        text, typed, words = _without(day), replace(typed, day_number=number), [day[0], *words]
    if offset := _STAMP_OFFSET.search(text):
        text, typed = _without(offset), replace(typed, zone=offset[1])
    if found := next(filter(None, (pattern.search(text) for pattern in _DATES)), None):
        parts = found.groupdict()
        month = parts.get("month") or parts["one"]
        typed = replace(
            typed,
            year=2000 + int(parts["short"]) if parts.get("short") else int(parts.get("year") or 0),
            month_and_day=(
                int(month) if month.isdigit() else SHORT_MONTHS.index(month.casefold()) + 1,
                int(parts.get("day") or parts["other"]),
            ),
            is_order_open="one" in parts,
        )
        text, words = _without(found).replace(found[0], " "), [*words, found[0]]
    if zone := _ZONE.search(text):
        text, typed = text.replace(zone[0], " "), replace(typed, zone=zone[0])
    clocks = list(_CLOCK.finditer(text))
    if _FILLER.sub("", _CLOCK.sub("", text)) or len(clocks) > 2 or re.search(r"(?<![.\d])\d{3}", text):
        return None
    if any(int(clock[2]) > 24 or int(clock[3] or 0) > 59 for clock in clocks):
        return None
    if len(clocks) == 1 and clocks[0][0].strip().isdigit():  # a bare number
        return None
    return replace(typed, day_words=" ".join(words), clocks=tuple(map(_clock, clocks)))


def _without(match: re.Match[str]) -> str:
    return f"{match.string[: match.start()]} {match.string[match.end() :]}"


def _clock(match: re.Match[str]) -> TypedClock:
    chinese, hour, minute, half_past, half = match.groups()
    if chinese:
        half = "a" if chinese in ("上午", "早上") or (chinese == "中午" and hour == "11") else "p"
    return TypedClock(int(hour) * 60 + (30 if half_past else int(minute or 0)), (half or "").lower(), len(hour) == 2)


def parse_duration(text: str) -> int:
    """The minutes in 0:20, 1h 30m or 20, and 0 in anything else."""
    found = _DURATION.fullmatch(text)
    return round(float(found["hours"] or 0) * 60) + int(found["minutes"] or 0) if found else 0


@lru_cache(maxsize=256)
def find_zone(text: str) -> tzinfo | None:
    """From a name such as Europe/Vienna, its city, or an offset. CST and its like stand for several zones."""
    text = re.sub("[‐-―−]", "-", text.strip().casefold())
    if text in ("z", "utc", "gmt"):
        return UTC
    text = {"aoe": "-12", "北京时间": "shanghai", "beijing": "shanghai"}.get(text, text)
    if offset := re.fullmatch(r"(?:utc|gmt)? ?([+-]) ?(0?\d|1[0-4])(?::?([0-5]\d))?", text):
        return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)))
    name = zone_names().get(text.replace(" ", "_"))
    return ZoneInfo(name) if name else None


@cache
def zone_names() -> dict[str, str]:
    """By the name and by the city, in lower case."""
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    cities = {
        name.rpartition("/")[2].lower(): name for name in names if not name.startswith(("US", "Can", "Bra", "Mex"))
    }
    return cities | {name.lower(): name for name in names}
