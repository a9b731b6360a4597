"""Progress in the site survives what a browser does to it."""

import os
import signal

from playwright.sync_api import expect

from tests.helpers.browser import FLAGS, chromium_path
from tests.site.host.visitor import PHONE, Visitor

REFUSED_STORAGE = """{
  const open = indexedDB.open;
  window.isRefused = true;
  indexedDB.open = (...values) => {
    if (window.isRefused) throw new DOMException("Refused", "SecurityError");
    return open.apply(indexedDB, values);
  };
  delete Navigator.prototype.locks;
}"""
# A transaction stays open for as long as it has a request in hand.
HOLD_NEXT_WRITE = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...values) {
    IDBObjectStore.prototype.put = put;
    window.isHeld = true;
    const hold = () => { if (window.isHeld) this.count().onsuccess = hold; };
    hold();
    return put.apply(this, values);
  };
}"""
HOLD_NEXT_RESULT = """() => {
  const post = postMessage;
  self.held = new Promise((resolve) => {
    self.postMessage = (news) => {
      if (news.kind !== "result") return post(news);
      self.postMessage = post;
      resolve(() => post(news));
    };
  });
}"""


def test_an_answer_is_confirmed_only_once_stored_and_a_damaged_file_is_kept(context, url, tmp_path):
    learner = Visitor(context, url).open("/")
    target = learner.pick_up_for_task(0)
    unconfirmed = learner.said
    learner.page.evaluate(HOLD_NEXT_WRITE)
    learner.page.touchscreen.tap(*learner.spot(target))
    while not learner.page.evaluate("window.isHeld"):
        learner.page.wait_for_timeout(10)
    learner.page.wait_for_timeout(300)
    assert learner.said == unconfirmed
    learner.page.evaluate("isHeld = false")
    assert learner.settle().said != unconfirmed
    assert learner.stored_tasks(tmp_path) == [0]

    learner.store_progress(b"rubbish" * 99)
    learner.go("/progress")
    assert "It is kept as progress.sqlite3.damaged-1, and" in learner.notices
    learner.do_task(1)
    assert learner.stored_files()["progress.sqlite3.damaged-1"] == b"rubbish" * 99
    assert learner.stored_tasks(tmp_path) == [1]


def test_two_tabs_lose_no_answer_though_storage_is_refused_full_or_erased(context, url, tmp_path):
    first = Visitor(context, url).open("/")
    first.do_task(0)
    second = Visitor(context, url, REFUSED_STORAGE).open("/")
    expect(second.storage_warning).to_be_visible()
    second.do_task(1)
    assert first.stored_tasks(tmp_path) == [0]
    second.page.evaluate("isRefused = false")
    expect(second.storage_warning).to_be_hidden()
    assert first.stored_tasks(tmp_path) == [0, 1]

    first.do_task(2)
    second.do_task(3)
    assert first.stored_tasks(tmp_path) == [0, 1, 2, 3]

    first.page.evaluate("isFull = true")
    first.do_task(0)
    expect(first.storage_warning).to_be_visible()
    second.do_task(1)
    first.page.evaluate("isFull = false")
    first.go("/")
    expect(first.storage_warning).to_be_hidden()
    assert first.stored_tasks(tmp_path) == [0, 1, 2, 3, 1, 0]

    erase = "new Promise((done) => { indexedDB.deleteDatabase('hive-tutor /club/hive/').onsuccess = () => done(); })"
    first.page.evaluate(erase)
    first.do_task(2)
    assert first.stored_tasks(tmp_path) == [0, 1, 2, 3, 1, 0, 2]

    # The tab without a lock reads the storage, and the other writes to it before the first can.
    target = second.pick_up_for_task(3)
    worker = second.worker("tutor")
    worker.evaluate(HOLD_NEXT_RESULT)
    second.page.touchscreen.tap(*second.spot(target))
    worker.evaluate("held.then(() => {})")
    first.do_task(0)
    worker.evaluate("held.then((release) => release())")
    assert second.settle().stored_tasks(tmp_path)[7:] == [0, 3]
    assert first.errors + second.errors == []


def test_an_answer_outlives_a_killed_browser(browser, url, tmp_path):
    def launch():
        profile = tmp_path / "profile"
        return browser.browser_type.launch_persistent_context(
            profile, executable_path=chromium_path(), args=FLAGS, **PHONE
        )

    context = launch()
    session = context.browser.new_browser_cdp_session()
    learner = Visitor(context, url).open("/")
    question = learner.go_to_task(0)
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    learner.solve(question)
    with context.expect_event("close"):
        os.killpg(next(process["id"] for process in processes if process["type"] == "browser"), signal.SIGKILL)
    with launch() as context:
        learner = Visitor(context, url).open("/progress")
        assert "Today: 1 " in learner.said
        assert learner.stored_tasks(tmp_path) == [0]
