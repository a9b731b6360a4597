"""A host with no server, event loop or second process. Run as a program, it plays a lesson and then a search.

It prints the text of some replies as JSON. It imports no test helper, since those may import what it must do without.
"""

import html
import json
import pickle
import re
import sys
from urllib.parse import urlencode

for forbidden in ("starlette", "asyncio", "multiprocessing"):
    sys.modules[forbidden] = None  # Importing it now raises ImportError.


class QueuedSearch:
    """A search that runs when it is told to. Its job and result are copied, as if to and from another worker."""

    def __init__(self, job):
        self._pickled_job = pickle.dumps(job)
        self._outcome = None

    def run(self):
        from tutor.activities.core.events import Found
        from tutor.search.budget import Budget

        result = pickle.loads(self._pickled_job)(Budget())
        self._outcome = Found(pickle.loads(pickle.dumps(result)))

    def outcome(self):
        return self._outcome

    def call_off(self):
        self._pickled_job = None


class Runner:
    def start(self, job, *, is_quick):
        return QueuedSearch(job)


def play(position_to_solve):
    from tutor.activities.core.context import Context
    from tutor.course.files.lesson import built_in
    from tutor.course.files.library import load_course
    from tutor.page.face import BrowserFace
    from tutor.page.messages import ScriptMessage
    from tutor.progress.storage.journal import Journal

    course = load_course([built_in()])
    face = BrowserFace(
        Journal(), lambda journal: Context(course, journal, in_browser=True, is_animated=False), Runner()
    )
    tab = re.search(r'data-tab="([^"]+)"', face.open("/lesson/first-ant-move/1").html)[1]

    def send(**fields):
        reply = json.loads(json.dumps(face.answer(ScriptMessage.from_json(json.dumps({"tab": tab} | fields)))))
        return reply | {"said": " ".join(html.unescape(re.sub(r"<[^>]*>", " ", reply["html"])).split())}

    send(type="start", earlier="")
    answered = send(type="typed", text="move ant to the star")
    turned = send(type="chose", id="next")
    send(type="visit", address="/board?" + urlencode({"position": position_to_solve}))
    begun = send(type="chose", id="solve")
    too_soon = send(type="found")
    face.running_search(tab).run()
    solved = send(type="found")
    return {
        "answers": [attempt.correct for attempt in face.journal.attempts()],
        "addresses": [answered["address"], turned["address"]],
        "searching": [reply["isSearching"] for reply in (begun, too_soon, solved)],
        "solved": solved["said"],
    }


if __name__ == "__main__":
    print(json.dumps(play(sys.argv[1])))
