"""OpenReview: the public papers of one venue, with the curator's own login."""

import os
import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from paperhall.parsing.json_values import objects_in, text_at
from paperhall.sources.provider import FetchedList, FetchedPaper, SourceFetch, check_count, web_address
from paperhall.sources.web_client import Call, FetchError, PassingFetchError, parse_json

_API = "https://api2.openreview.net"
_OLDER_API = "https://api.openreview.net"
PAGE = 1000
_OTHER_ROUTES = "Or use 'conference:' if it is a known conference, or 'paperhall add' with an export of the venue."
_LOG_IN = "Set OPENREVIEW_USERNAME and OPENREVIEW_PASSWORD to your own login, or OPENREVIEW_TOKEN."

Note = dict[str, Any]


def fetch_openreview(fetch: SourceFetch) -> FetchedList:
    notes = _notes(fetch, _API) or _notes(fetch, _OLDER_API)
    if not notes:
        hint = "Check the id in the address of the venue's page. Its papers may not be public yet."
        raise FetchError(f"OpenReview lists no papers for {fetch.source.openreview}.", hint)
    # A login also sees what its owner wrote, reviews or chairs. The readers leave that out.
    read = fetch.read_objects(_submission(note, fetch.source.openreview) for note in notes)
    return FetchedList("openreview", [FetchedPaper(record, _details(at)) for record, at in read])


def _notes(fetch: SourceFetch, api: str) -> list[Note]:
    notes: dict[str, Note] = {}
    count: int | None = None

    def parse(data: bytes) -> tuple[Any, dict[str, Note]]:
        page = parse_json(data, notes=list)
        found = {text_at(note, "id"): note for note in objects_in(page["notes"])}
        stated = page.get("count") if not notes and isinstance(page.get("count"), int) else count
        check_count(stated or len(notes), "Check the venue's id.")
        if stated and found.keys() <= notes.keys():
            raise PassingFetchError(f"sent nothing after {len(notes):,} of {stated:,} papers.")
        return stated, found

    query: dict[str, str | int] = {"content.venueid": fetch.source.openreview, "limit": PAGE, "sort": "id"}
    place = {"count": "true"}
    while True:
        count, found = _signed_in(fetch, f"{api}/notes", query | place, parse)
        is_last = found.keys() <= notes.keys()
        notes |= found
        if is_last or (count and len(notes) >= count):
            return list(notes.values())
        fetch.tell(f"{len(notes):,} of {count:,} papers" if count else f"{len(notes):,} papers")
        place = {"after": list(found)[-1]}


def _signed_in(fetch: SourceFetch, url: str, query: Mapping[str, str | int], parse: Any, may_renew: bool = True) -> Any:
    token = _token(fetch)
    try:
        return fetch.web.get(Call(url, query, bearer=token, secrets=(token,)), parse)
    except FetchError as error:
        if error.status not in (401, 403):
            raise
        if not token:
            raise FetchError("OpenReview refuses anonymous calls.", f"{_LOG_IN} {_OTHER_ROUTES}") from None
        logins, server = fetch.web.memory.logins, fetch.web.address(_API)
        if error.status == 401 and may_renew and server in logins:  # the token has expired
            del logins[server]
            return _signed_in(fetch, url, query, parse, may_renew=False)
        raise FetchError(error.message, f"OpenReview refuses this login or token. {_OTHER_ROUTES}") from None


def _token(fetch: SourceFetch) -> str:
    """Logins are tightly limited, so a run tries one, and remembers how it went."""
    token = os.environ.get("OPENREVIEW_TOKEN", "").strip().removeprefix("Bearer ")
    name, password = os.environ.get("OPENREVIEW_USERNAME", "").strip(), os.environ.get("OPENREVIEW_PASSWORD", "")
    if token or not (name or password):
        return token
    if not (name and password):
        raise FetchError("Only half of the login for OpenReview is set.", _LOG_IN)
    logins, server = fetch.web.memory.logins, fetch.web.address(_API)
    if server not in logins:
        call = Call(f"{_API}/login", body={"id": name, "password": password}, secrets=(password, name), attempts=2)
        try:
            logins[server] = fetch.web.get(call, partial(parse_json, token=str))["token"]
        except FetchError as error:
            hint = "Check OPENREVIEW_USERNAME and OPENREVIEW_PASSWORD. With two-step login, set OPENREVIEW_TOKEN."
            logins[server] = FetchError(f"The login failed: {error.message}", hint)
    if isinstance(outcome := logins[server], FetchError):
        raise outcome
    return outcome


def _submission(note: Note, venue: str) -> Note:
    content = note["content"] if isinstance(note.get("content"), dict) else {}
    kept = {key: note[key] for key in ("id", "forum", "readers") if key in note}
    return kept | {"content": {"venueid": venue} | content}


def _details(note: Mapping[str, Any]) -> dict[str, Any]:
    def text(key: str) -> str:
        return text_at(note, "content", key, "value") or text_at(note, "content", key)

    booktitle = re.search(r"\bbooktitle ?= ?\{([^{}]+)\}", text("_bibtex"))
    details = {"type": "paper-conference", "booktitle": booktitle[1]} if booktitle else {}
    return details | {kind: web_address(text(kind)) for kind in ("slides", "video", "poster")}
