import gzip
import time
from email.utils import formatdate

import pytest

from paperhall.sources import web_client
from paperhall.sources.web_client import Call, FetchError, WebClient, WebMemory
from support.loopback_only import refuse_other_hosts
from support.stand_ins import KEY, Reply, StandIn

FILE = "https://example.org/file"


@pytest.fixture
def get(server):
    server.files["/file"] = "content"
    memory = WebMemory()
    return lambda **call: WebClient(memory, server.url, 1000, print).get(Call(FILE, **call), bytes)


def test_the_guard_of_these_tests_knows_another_host():
    with pytest.raises(pytest.fail.Exception):
        refuse_other_hosts("socket.getaddrinfo", ("example.org", 443))  # only the hook is called


def test_the_pace_holds_from_one_source_to_the_next(get, clock):
    assert [get(pace=30), get(pace=30)] == [b"content"] * 2
    assert clock.waits == [0, pytest.approx(30, abs=2)]


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_obeyed(get, server, clock, as_date):
    value = formatdate(time.time() + 120, usegmt=True) if as_date else "120"
    server.script = [Reply(status=429, headers={"Retry-After": value})]
    assert get() == b"content"
    assert sum(clock.waits) == pytest.approx(120, abs=5)


def test_a_pause_of_hours_is_reported_and_the_server_left_in_peace(get, server, clock):
    server.script = [Reply(status=429, headers={"Retry-After": "7200"})]
    for _ in range(2):
        with pytest.raises(FetchError, match="pause of 120 minutes"):
            get()
    assert (len(server.requests), sum(clock.waits)) == (1, 0)


def test_retries_slow_down_and_end(get, server, clock):
    server.script = [Reply(status=503, headers={"Retry-After": "soon"})] * 10
    with pytest.raises(FetchError, match=r"answered 503\. Tried 5 times"):
        get(pace=10)
    assert clock.waits == pytest.approx([0, 10, 20, 40, 80], abs=2)


def test_a_refusal_is_not_asked_again(get, server):
    server.script = [Reply({"message": "Not for you"}, 403)]
    with pytest.raises(FetchError, match="answered 403: Not for you"):
        get()
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("limit", "fault", "message"),
    [
        ("LONGEST_SILENCE", "stall", "silent"),
        ("LONGEST_REPLY", "drip", "took over"),
        ("LONGEST_SOURCE", "cut", "taken"),
    ],
)
def test_time_is_bounded(get, server, monkeypatch, limit, fault, message):
    monkeypatch.setattr(web_client, limit, 0.1)
    server.script = [Reply("x" * 900, fault=fault)] * 10
    with pytest.raises(FetchError, match=message):
        get()
    assert len(server.requests) <= 2


@pytest.mark.parametrize(
    "reply",
    [
        Reply("x" * 2000),
        Reply("x" * 2000, fault="unstated cut"),
        Reply(gzip.compress(b"x" * 100_000), headers={"Content-Encoding": "gzip"}),
    ],
)
def test_size_is_bounded(get, server, reply):
    server.script = [reply]
    with pytest.raises(FetchError, match="sends over"):
        get()


def test_redirects_are_followed_but_not_for_ever(get, server):
    server.script = [Reply(status=302, headers={"Location": "/file"})] * 7
    with pytest.raises(FetchError, match="redirects more than"):
        get()
    assert get() == b"content"


@pytest.mark.parametrize("secret", [{"bearer": KEY}, {"query": {"key": KEY}}, {"body": {"password": KEY}}])
def test_credentials_never_follow_to_another_host(get, server, secret):
    with StandIn() as other:
        server.script = [Reply(status=307, headers={"Location": f"{other.url}/file?key={KEY}"})]
        with pytest.raises(FetchError, match="credentials are not sent") as failure:
            get(secrets=(KEY,), **secret)
        assert other.requests == []
    assert KEY not in str(failure.value)


def test_a_login_in_an_address_stays_with_its_host_and_out_of_messages(server):
    url = server.url.replace("://", f"://me:{KEY}@") + f"/file?token={KEY}"
    with StandIn() as other, pytest.raises(FetchError, match="404") as failure:
        server.script = [Reply(status=302, headers={"Location": f"{other.url}/file"})]
        WebClient(WebMemory(), server.url.replace("://", f"://me:{KEY}@"), 1000, print).get(Call(url), bytes)
    assert ["Authorization" in own.requests[0].headers for own in (server, other)] == [True, False]
    assert KEY not in str(failure.value)


def test_credentials_are_not_sent_unencrypted(get, server, monkeypatch):
    monkeypatch.setattr(web_client, "_LOOPBACK", ())
    with pytest.raises(FetchError, match="unencrypted"):
        get(bearer=KEY, secrets=(KEY,))
    assert server.requests == []


def test_an_echoed_key_reaches_neither_message_nor_data(get, server):
    server.script = [Reply({"message": f"Bad key {KEY}"}, 400), Reply(f"for {KEY}")]
    with pytest.raises(FetchError, match=r"Bad key \*\*\*"):
        get(secrets=(KEY,))
    assert get(secrets=(KEY,)) == b"for "
