"""A plain file server that notes what is asked of it, and can be made to let a browser down."""

import threading
from functools import partial
from io import BytesIO

from tests.site.conftest import SUB_PATH, FileServer, SubPathHandler


class UnreliableHandler(SubPathHandler):
    def send_head(self):
        self.server.asked.append(self.path.removeprefix(SUB_PATH))
        self.fault = next((fault for ending, fault in self.server.faults.items() if self.path.endswith(ending)), None)
        del self.headers["If-Modified-Since"]  # Versions here may be built within a second of one another.
        if self.fault == "missing":
            self.send_error(404)
            return None
        return super().send_head()

    def copyfile(self, source, outputfile):
        content = source.read()
        first, second = content[: len(content) // 2], content[len(content) // 2 :]
        outputfile.write(first)
        if self.fault == "held":
            self.server.released.wait()
        if self.fault != "cut short":
            super().copyfile(BytesIO(second[::-1] if self.fault == "wrong" else second), outputfile)


class UnreliableServer(FileServer):
    """`faults` gives, by the ending of a path, whether its file is "missing", "cut short", "wrong" or "held".

    A held file stops halfway until `released` is set. `asked` lists the paths that have been asked for.
    """

    def __init__(self, folder):
        self.asked, self.faults, self.released = [], {}, threading.Event()
        super().__init__(folder)
        self.publish(folder)

    def publish(self, folder):
        """Serve this folder from now on, and nothing of the one before."""
        self.RequestHandlerClass = partial(UnreliableHandler, directory=folder)

    def stop(self):
        self.released.set()
        super().stop()
