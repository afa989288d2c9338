"""The one HTTP client. It says who it is, keeps each provider's pace, and bounds time, retries and size."""

import html
import json
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from typing import Any, TypeVar
from urllib.parse import quote_plus, unquote, urlencode, urljoin, urlsplit

import requests
import urllib3

from paperhall import __version__

USER_AGENT = f"Paperhall/{__version__} (a static site generator for paper catalogues)"
ATTEMPTS = 5
MOST_STALLS = 2
MOST_REDIRECTS = 5
# In seconds.
LONGEST_SILENCE = 45.0
LONGEST_REPLY = 600.0
LONGEST_WAIT = 300.0
LONGEST_SOURCE = 3600.0

# Every call accepts any type of content, so a 406 has another cause: arXiv throttles with it.
_PASSING_FAULTS = (406, 408, 429, 500, 502, 503, 504)
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_SHORTEST_KEY = 12  # a shorter secret could be a word of an abstract
_TRY_LATER = "Try again later."

Parsed = TypeVar("Parsed")


class FetchError(Exception):
    """A source gave nothing that can be trusted."""

    def __init__(self, message: str, hint: str = _TRY_LATER, status: int = 0) -> None:
        super().__init__(message)
        self.message, self.hint, self.status = message, hint, status


class PassingFetchError(FetchError):
    """Asking again may mend it."""


class _StallError(PassingFetchError):
    pass


@dataclass(frozen=True, slots=True)
class Call:
    url: str  # the provider's own address, whatever `base_url` says
    query: Mapping[str, str | int] = field(default_factory=dict)  # an empty value is not sent
    pace: float = 1.0  # seconds between two calls to this host
    body: Mapping[str, str] | None = None  # makes it a POST
    bearer: str = ""
    secrets: tuple[str, ...] = ()  # those in the query, the body or the bearer; an empty one is none
    attempts: int = ATTEMPTS
    variable: str = ""  # the environment variable that the address came from, which makes all of it a secret
    hints: Mapping[int, str] = field(default_factory=dict)  # what a status means at this provider


@dataclass(frozen=True, slots=True)
class Reply:
    body: bytes
    headers: Mapping[str, str]  # in any letter case

    @property
    def is_framed(self) -> bool:
        """Otherwise it ends where the connection does, and a cut looks like its end."""
        return "Content-Length" in self.headers or "chunked" in self.headers.get("Transfer-Encoding", "").lower()


@dataclass
class WebMemory:
    """What the sources of one run share, by server."""

    not_before: dict[str, float] = field(default_factory=dict)
    logins: dict[str, str | FetchError] = field(default_factory=dict)


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Requests would read the whole of a redirect's body, whatever its size."""


class WebClient:
    """The calls of one source."""

    def __init__(self, memory: WebMemory, base_url: str, most_bytes: int, tell: Callable[[str], None]) -> None:
        self.memory, self._base_url, self._most_bytes, self._tell = memory, base_url, most_bytes, tell
        self._deadline = time.monotonic() + LONGEST_SOURCE
        self._secrets: set[str] = set()

    def hide(self, text: str) -> str:
        """A message without the secrets of any call so far, which a reply may have echoed."""
        for secret in sorted(self._secrets, key=len, reverse=True):
            text = text.replace(secret, "***")
        return text

    def address(self, url: str) -> str:
        if not self._base_url:
            return url
        return self._base_url.rstrip("/") + urlsplit(url)._replace(scheme="", netloc="").geturl()

    def get(self, call: Call, parse: Callable[[bytes], Parsed]) -> Parsed:
        """The parsed body. `parse` may raise PassingFetchError to have it asked for again."""
        return self.get_reply(call, lambda reply: parse(reply.body))

    def get_reply(self, call: Call, parse: Callable[[Reply], Parsed]) -> Parsed:
        query = urlencode({key: value for key, value in call.query.items() if value != ""}, errors="replace")
        url = self.address(call.url) + (f"?{query}" if query else "")
        self._secrets.update(spelling for secret in _secrets_of(call) for spelling in _spellings(secret))
        try:
            return self._persist(url, call, parse)
        except FetchError as error:
            hint = call.hints.get(error.status, error.hint)
            raise FetchError(f"{_shown(url, call)} {self.hide(error.message)}", hint, error.status) from None

    def _persist(self, url: str, call: Call, parse: Callable[[Reply], Parsed]) -> Parsed:
        parts = urlsplit(url)
        if any(call.secrets) and parts.scheme != "https" and parts.hostname not in _LOOPBACK:
            raise FetchError("would be sent your credentials unencrypted.", "Use https:// in base_url.")
        server, attempt, stalls = _host(url) + _host(call.url), 0, 0
        while True:
            self._wait_for(server)
            attempt += 1
            try:
                return parse(self._follow(url, call, server))
            except PassingFetchError as error:
                stalls += isinstance(error, _StallError)
                if attempt == call.attempts or stalls == MOST_STALLS:
                    raise FetchError(f"{error.message} Tried {attempt} times.", error.hint, error.status) from None
                self._hold(server, max(call.pace, 1) * 2 ** (attempt - 1))
                if (wait := self._wait_left(server)) <= LONGEST_WAIT:
                    self._tell(f"{_shown(url, call)} {self.hide(error.message)} Asking again in {wait:.0f} s.")
            finally:
                self._hold(server, call.pace)

    def _hold(self, server: str, seconds: float) -> None:
        self.memory.not_before[server] = time.monotonic() + max(seconds, self._wait_left(server))

    def _wait_left(self, server: str) -> float:
        return max(0, self.memory.not_before.get(server, 0) - time.monotonic())

    def _wait_for(self, server: str) -> None:
        wait = self._wait_left(server)
        if wait > LONGEST_WAIT:
            raise FetchError(f"asks for a pause of {wait / 60:,.0f} minutes.", "Try again after that.", 429)
        if time.monotonic() + wait > self._deadline:
            raise FetchError(f"has taken over {LONGEST_SOURCE / 60:.0f} minutes.", "Ask for fewer papers.")
        time.sleep(wait)

    def _follow(self, url: str, call: Call, server: str) -> Reply:
        deadline = time.monotonic() + LONGEST_REPLY
        try:
            with _Session() as session:
                for _ in range(MOST_REDIRECTS + 1):
                    with _send(session, url, call) as reply:
                        if not reply.is_redirect:
                            return Reply(self._content(reply, call, server, deadline), reply.headers)
                        url = _redirected(url, reply.headers["Location"], call)
        # The libraries' own messages hold the whole address, keys included.
        except (requests.Timeout, urllib3.exceptions.TimeoutError):
            raise _StallError(f"was silent for {LONGEST_SILENCE:g} s.") from None
        except requests.exceptions.SSLError:
            raise FetchError("has no valid certificate.", "Check the address, your proxy and your clock.") from None
        except requests.ConnectionError:
            raise PassingFetchError("cannot be reached.", "Check the address and the network.") from None
        except urllib3.exceptions.HTTPError:
            raise PassingFetchError("sent a reply that was cut short or damaged.") from None
        except (requests.RequestException, ValueError):
            raise FetchError("is, or leads to, no usable address.", "Check it, and any credentials.") from None
        raise FetchError(f"redirects more than {MOST_REDIRECTS} times.", "Check the address.")

    def _content(self, reply: requests.Response, call: Call, server: str, deadline: float) -> bytes:
        self._hold(server, _seconds(reply.headers.get("Backoff", "")))  # Zotero asks so, with any status
        if (status := reply.status_code) in _PASSING_FAULTS:
            self._hold(server, _seconds(reply.headers.get("Retry-After", "")))
            raise PassingFetchError(f"answered {status}.", status=status)
        too_large = FetchError(f"sends over {self._most_bytes / 1e6:g} MB.", "Ask for a smaller file.")
        if int(reply.headers.get("Content-Length", 0)) > self._most_bytes:
            raise too_large
        data = bytearray()
        while chunk := reply.raw.read1(1 << 16, decode_content=True):
            data += chunk
            if len(data) > self._most_bytes:
                raise too_large
            if time.monotonic() > deadline:
                raise FetchError(f"took over {LONGEST_REPLY:g} s to answer.")
        if status != 200:
            # A password can be echoed in more spellings than could be hidden.
            may_echo = call.body or call.variable or urlsplit(call.url).password
            reason = "" if may_echo else self.hide(_reason(data))[:200].rstrip(".")
            hint = _TRY_LATER if status >= 500 else "Check the source's setting."
            raise FetchError(f"answered {status}{': ' * bool(reason)}{reason}.", hint, status)
        for secret in (*call.secrets, urlsplit(call.url).password or "", call.url if call.variable else ""):
            data = data.replace(secret.encode(), b"") if len(secret) >= _SHORTEST_KEY else data
        return bytes(data)


def parse_json(data: bytes, **members: type) -> dict[str, Any]:
    """A JSON object that has these members, with values of these types."""
    value = _json_value(data)
    if not isinstance(value, dict) or not all(isinstance(value.get(key), kind) for key, kind in members.items()):
        raise wrong_kind(data, "the usual list of papers")
    return value


def parse_json_list(data: bytes) -> list[Any]:
    if not isinstance(value := _json_value(data), list):
        raise wrong_kind(data, "the usual list of papers")
    return value


def _json_value(data: bytes) -> Any:
    try:
        return json.loads(data, strict=False)
    except (ValueError, RecursionError):
        if data.lstrip()[:1] in b"{[":
            raise PassingFetchError("sent JSON that is empty, cut short or damaged.") from None
        raise wrong_kind(data, "JSON") from None


def wrong_kind(data: bytes, wanted: str) -> FetchError:
    if not data.strip():
        return PassingFetchError("sent an empty reply.")
    sent = "a web page" if b"<html" in data[:2000].lower() else "something else"
    return FetchError(f"sent {sent} in place of {wanted}.", "Check the setting, or try again later.")


def _send(session: requests.Session, url: str, call: Call) -> requests.Response:
    def sign(request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {call.bearer}"
        return request

    return session.request(
        "POST" if call.body else "GET", url, json=call.body, auth=sign if call.bearer else None,
        headers={"User-Agent": USER_AGENT}, timeout=LONGEST_SILENCE, stream=True, allow_redirects=False,
    )  # fmt: skip


def _redirected(url: str, location: str, call: Call) -> str:
    target = urljoin(url, location)
    old, new = urlsplit(url), urlsplit(target)
    if any(call.secrets) and old[:2] != new[:2]:
        message = f"redirects to {new.scheme}://{_host(target)}, where your credentials are not sent."
        raise FetchError(message, "If you trust that host, set it as base_url.")
    if new.scheme not in ("https", old.scheme):
        raise FetchError("redirects to an unencrypted address.", "If you trust it, use that address.")
    return target


def _seconds(retry_after: str) -> float:
    if retry_after.strip().isdecimal():
        return float(retry_after)
    moment = parsedate_tz(retry_after)
    return mktime_tz(moment) - time.time() if moment else 0


def _reason(data: bytearray) -> str:
    """An API's own words for a refusal."""
    with suppress(ValueError, RecursionError, AttributeError):
        error = json.loads(data)
        return ": ".join(error[key] for key in ("name", "error", "message") if isinstance(error.get(key), str))
    return data.partition(b"<summary>")[2].partition(b"<")[0].decode(errors="replace")


def _host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]


def _shown(url: str, call: Call) -> str:
    """Without the login and the query, which may hold secrets."""
    return f"The address in {call.variable}" if call.variable else _host(url) + urlsplit(url).path[:200]


def _secrets_of(call: Call) -> list[str]:
    parts = urlsplit(call.url)
    pieces = re.split("[/?&=#]", f"{parts.path}?{parts.query}") if call.variable else []
    keys = [piece for piece in pieces if len(piece) >= _SHORTEST_KEY]
    return [secret for secret in (*call.secrets, parts.password, call.variable and call.url, *keys) if secret]


def _spellings(secret: str) -> set[str]:
    return {secret, quote_plus(secret), unquote(secret), html.escape(secret), json.dumps(secret)[1:-1]}
