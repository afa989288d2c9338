"""programme/, the pages of a large programme's sessions, and the files from which scripts list a reader's stars."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup
from pydantic_core import to_json

from paperhall.model import Entry
from paperhall.model.portable_hash import portable_hash
from paperhall.site.inputs import SiteInputs
from paperhall.site.overviews.timetable import ProgrammeSession
from paperhall.site.pages.event_wording import day_name, session_name, time_span, zone_note
from paperhall.site.pages.page import Page
from paperhall.site.pages.paper_details import filter_address
from paperhall.site.pages.rows import Row, paginated
from paperhall.site.pages.two_languages import LanguageMarks
from paperhall.site.pages.wording import after_names, labelled_title
from paperhall.site.theme.assets import in_hashed_folder

# A reader fetches only the files that hold their stars, so each is small.
_PAPERS_PER_FILE = 12


class _SessionView(NamedTuple):
    number: int
    name: str
    slug: str
    address: str
    time: Markup
    rooms: str
    size: int
    search: str  # the address of a search for its papers
    rows: list[Row]  # empty where it has a page of its own


class ProgrammePages:
    def __init__(self, inputs: SiteInputs) -> None:
        self._inputs, self._t, self._timetable = inputs, inputs.strings, inputs.timetable
        entries = [entry for entry in inputs.analysis.entries_by_title if entry.paper.events]
        self._file_count = -(-len(entries) // _PAPERS_PER_FILE)
        self._folder, self.files = in_hashed_folder("data", self._documents(entries))

    def pages(self) -> Iterator[Page]:
        t, timetable = self._t, self._timetable
        if not timetable.sessions:
            return
        days = [
            (day_name(day, t), day_name(day, t, is_short=True), list(map(self._view, sessions)))
            for day, sessions in groupby(timetable.sessions, key=lambda session: session.day)
        ]
        front_matter = {"title": t("nav_programme"), "kind": "programme"}
        value = {"days": days, "has_days": bool(timetable.sessions[0].day), **self._shared(timetable.sessions)}
        yield Page(timetable.address, "programme.md", front_matter, value)
        for session in () if timetable.is_one_page else timetable.sessions:
            view, day = self._view(session), session.day and day_name(session.day, t)
            value = {"session": view, "day": day, "programme": timetable.address, **self._shared([session])}
            first = Page(view.address, "session.md", front_matter | {"title": view.name}, value)
            yield from paginated(first, self._rows(session), t)

    def _shared(self, sessions: list[ProgrammeSession]) -> dict[str, object]:
        events = (event for session in sessions for event, _ in session.papers)
        zone = zone_note(events, self._inputs.config.settings.programme.timezone, self._t)
        return {"zone": zone, "folder": self._folder, "file_count": self._file_count}

    def _view(self, session: ProgrammeSession) -> _SessionView:
        return _SessionView(
            number=session.number,
            name=session_name(session, self._t),
            slug=session.slug,
            address=self._timetable.address_of(session),
            time=time_span(session),
            rooms=", ".join(session.rooms) if session.name else "",
            size=len(session.papers),
            search=filter_address("session", session.papers[0][0].session) if session.name else "",
            rows=self._rows(session) if self._timetable.is_one_page else [],
        )

    def _rows(self, session: ProgrammeSession) -> list[Row]:
        """With a paper's time and room only where they are not the whole session's."""
        rows = []
        for event, entry in session.papers:
            time = time_span(event) if (event.start, event.end) != (session.start, session.end) else ""
            place = list(filter(None, (time, event.room if len(session.rooms) > 1 else "")))
            row, rest = self._inputs.rows[entry.paper.id], after_names(entry.paper, self._t, with_edition=False)
            rows.append(row.briefly()._replace(authors=row.authors, byline=rest, board=event.board, place=place))
        return rows

    def _documents(self, entries: list[Entry]) -> dict[str, bytes]:
        """As programme/plan.js reads them."""
        t, timetable = self._t, self._timetable
        ranks = {
            (event, entry.paper.id): rank
            for session in timetable.sessions
            for rank, (event, entry) in enumerate(session.papers)
        }
        files: dict[int, dict[str, object]] = {number: {} for number in range(self._file_count)}
        for entry in entries:
            paper = entry.paper
            files[portable_hash(paper.id) % self._file_count][paper.id] = {
                "title": labelled_title(entry, t),
                "language": LanguageMarks(paper, t.language).language(entry.headline.title),
                "chinese": paper.title_zh.plain,
                "names": self._inputs.rows[paper.id].authors,
                "rest": after_names(paper, t, with_edition=False),
                "events": [
                    (timetable.session_of(own).number, ranks[own, paper.id], *own[1:], timetable.likely_ends.get(own))
                    for own in paper.events
                ],
            }
        sessions = [
            {
                "name": session_name(session, t),
                "day": day_name(session.day, t, is_short=True) if session.day else "",
                "start": session.start,
                "end": session.end,
                "likelyEnd": session.likely_end,
                "rooms": session.rooms,
                "address": timetable.address_of(session),
            }
            for session in timetable.sessions
        ]
        documents = {f"{number}.json": papers for number, papers in files.items()}
        return {name: to_json(own) for name, own in (documents | {"sessions.json": sessions}).items() if files}
