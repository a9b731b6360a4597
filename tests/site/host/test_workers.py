"""The site's workers may stall, crash, search for ever or need another language, and the learner goes on."""

import json
from urllib.parse import urlencode
from zipfile import ZipFile

from tests.helpers.boards import TWO, yaml_of
from tests.site.host.visitor import PHONE, Visitor

BOARD = "/board?" + urlencode({"position": yaml_of(TWO)})
SOLVE = ("More", "Ask the solver")
STALL = "() => { setTimeout(() => { while (true); }); }"
STALL_BEFORE_REPLYING = """() => {
  const post = postMessage;
  self.postMessage = (news) => { while (news.kind === "result"); post(news); };
}"""
CRASH_WHILE_IDLE = "() => { setTimeout(() => { throw new Error('Crashed'); }); }"
CRASH_BEFORE_REPLYING = """() => {
  self.postMessage = ({ kind }) => kind === "result" && setTimeout(() => { throw new Error("Crashed"); });
}"""
# The site's copy is given addresses that search for ever, raise an exception, or choose a language.
MISCHIEF = """
import sys
from tutor.activities.core.effects import Search
from tutor.page.tab import Tab

def endless(budget):
    while True:
        budget.spend()

def deaf(budget):
    while True:
        pass

def visit(tab, address, step=None, visit=Tab.visit):
    if address == "/fault":
        raise KeyError("/app/secret")
    if address.startswith("/language/"):
        tab.session.journal.remember("language", address.removeprefix("/language/"))
    elif address in ("/endless", "/deaf"):
        tab._effects.append(Search(endless if address == "/endless" else deaf))
    else:
        return visit(tab, address, step)

Tab.visit = visit
"""


def add_mischief(app, more_files):
    with ZipFile(app / "tutor.zip") as bundle:
        files = {name: bundle.read(name) for name in bundle.namelist() if "tutor/site/worker/__init__" not in name}
    with ZipFile(app / "tutor.zip", "w") as bundle:
        for name, content in (files | {"tutor/site/worker/__init__.py": MISCHIEF} | more_files).items():
            bundle.writestr(name, content)


def test_a_lost_worker_is_replaced_with_nothing_lost_or_doubled(context, url, tmp_path, request):
    learner = Visitor(context, url).open("/")
    mishaps = [STALL, CRASH_BEFORE_REPLYING]
    if request.config.getoption("--thorough"):
        mishaps = [STALL_BEFORE_REPLYING, *mishaps, CRASH_WHILE_IDLE]  # The longest wait doubles after any stall.
    for number, mishap in enumerate(mishaps):
        target = learner.pick_up_for_task(number)
        worker = learner.worker("tutor")
        worker.evaluate(mishap)
        learner.hex(target)
        assert learner.worker("tutor") is not worker
        assert learner.stored_tasks(tmp_path) == list(range(number + 1))
        assert learner.notices == ""

    learner.go(BOARD).pick(*SOLVE)
    solved = learner.said
    learner.go("/").go(BOARD)
    worker = learner.worker("search")
    worker.evaluate(CRASH_BEFORE_REPLYING)
    learner.pick(*SOLVE)
    assert learner.worker("search") is not worker
    assert learner.said == solved


def test_searches_are_called_off_and_a_fault_gets_one_sentence(context, serve, app_copy):
    add_mischief(app_copy, {})
    learner = Visitor(context, serve(app_copy.parent).url).open("/")
    learner.go(BOARD).pick(*SOLVE)
    solved = learner.said
    for address, is_replaced in (("/endless", False), ("/deaf", True)):
        worker = learner.worker("search")
        learner.page.evaluate("hash => { location.hash = hash; }", address)
        learner.page.wait_for_selector("body[data-searching]")
        learner.page.locator('[data-choose="palette"]').tap()
        learner.page.wait_for_selector(".dialog")  # The tap is answered, though the search would never end.
        learner.go(BOARD).pick(*SOLVE)
        assert learner.said == solved
        assert (learner.worker("search") is not worker) == is_replaced

    learner.go("/fault")
    assert learner.notices.startswith("Something went wrong in the tutor")
    assert "secret" not in learner.page.content()
    learner.choose("progress")
    assert "Your progress" in learner.said


def catalogue_file(code, patterns):
    return {f"tutor/language/locales/{code}/shipped.json": json.dumps({"patterns": patterns, "prose": {}})}


def test_a_language_is_fetched_only_when_it_is_wished_for(browser, serve, app_copy):
    codes = ["eo", "la", "vo", "yo"]
    add_mischief(app_copy, {name: text for code in codes for name, text in catalogue_file(code, {}).items()})
    settings = json.loads((app_copy / "settings.json").read_text())
    (app_copy / "settings.json").write_text(json.dumps(settings | {"languages": ["en", *codes]}))
    for code, heading in (("eo", "Via progreso"), ("la", "Progressus tuus"), ("yo", "Unwanted")):
        patterns = {"progress-screen-heading": heading}
        with ZipFile(app_copy / f"language-{code}.zip", "w") as bundle:
            bundle.writestr(*catalogue_file(code, patterns).popitem())
    with browser.new_context(**PHONE, locale="eo") as context:
        fetched = []
        context.on("request", lambda request: "/language-" in request.url and fetched.append(request.url[-6:-4]))
        learner = Visitor(context, serve(app_copy.parent).url).open("/progress")
        assert "Via progreso" in learner.said
        assert "Progressus tuus" in learner.go("/language/la").said
        assert learner.page.locator("html").get_attribute("lang") == "la"
        assert "Your progress" in learner.go("/language/vo").said
        assert fetched == ["eo", "la", "vo"]
