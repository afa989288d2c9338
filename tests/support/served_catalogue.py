"""`paperhall serve` on loopback, in a process of its own."""

import re
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from support.catalogue_folder import environment

_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def until(condition):
    for _ in range(1200):
        if result := condition():
            return result
        time.sleep(0.1)
    return pytest.fail("This never came true.")


@dataclass(frozen=True)
class ServedCatalogue:
    url: str
    log: Path

    @property
    def terminal(self):
        return self.log.read_text("utf-8")

    def get(self, address):
        """The status and the text, without the script that reloads the page."""
        try:
            reply = _OPENER.open(self.url + address)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return reply.status, re.sub(r"(?s)<script data-preview>.*?</script>", "", reply.read().decode())

    def wait_for(self, address, text):
        return until(lambda: text in (page := self.get(address)[1]) and page)


@contextmanager
def serving(catalogue):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    served = ServedCatalogue(f"http://127.0.0.1:{port}/", catalogue.root.parent / "serve.log")
    command = ["paperhall", "serve", "--port", str(port)]
    with (
        served.log.open("w") as log,
        subprocess.Popen(command, cwd=catalogue.root, env=environment(), stderr=log) as server,
    ):
        try:
            until(lambda: "Serving" in served.terminal or server.poll() is not None)
            assert server.poll() is None, served.terminal
            yield served
        finally:
            server.terminate()
