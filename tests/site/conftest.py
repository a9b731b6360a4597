"""The tests of this folder share one site, which is built once in a run."""

import subprocess
import sys
import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SUB_PATH = "/club/hive/"


class SubPathHandler(SimpleHTTPRequestHandler):
    """This handler is Python's own plain file server, with its folder under a sub-path and nothing elsewhere."""

    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return None
        return super().send_head()

    def translate_path(self, path):
        return super().translate_path("/" + path.removeprefix(SUB_PATH))

    def log_message(self, *arguments):
        """Print nothing."""


class FileServer(ThreadingHTTPServer):
    """This server gives a folder at `url`, on loopback, from when it is made until it is stopped."""

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), partial(SubPathHandler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        """Stop listening. It does no harm to call this twice."""
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # A browser may leave in the middle of a download.
            super().handle_error(request, client_address)


def build_site(folder, *flags):
    """Run `hive-tutor site`, which must succeed, and return the folder."""
    command = [sys.executable, "-m", "tutor", "site", str(folder), *map(str, flags)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return folder


@pytest.fixture(scope="session")
def site_folder(request, tmp_path_factory):
    """The built site. A test that wants to change it works on a copy."""
    if not request.config.getoption("--site", default=False):
        pytest.skip("Building the site takes npm and some time. Add --site.")
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def serve():
    """A function that serves a folder until the test ends, and returns its FileServer."""
    with ExitStack() as servers:

        def start(folder, port=0):
            server = FileServer(folder, port)
            servers.callback(server.stop)
            return server

        yield start
