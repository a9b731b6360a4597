"""What surrounds the tutor on the static site, in Chromium: its start, its cache, its versions and its links."""

import re
import shutil
import subprocess
import sys
from copy import copy
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers.boards import LINE
from tests.helpers.browser import CLOCK, FLAGS, ByTouch, chromium_path
from tests.helpers.course import COURSE, FIRST_CHAPTER
from tests.site.conftest import ROOT
from tests.site.unreliable_server import UnreliableServer
from tutor.course.files.lesson_file import lesson_pages

PINNED = "#/why?" + urlencode({"position": LINE, "move": "spider 1 north-west of black grasshopper"})
FIRST_PAGES = lesson_pages(FIRST_CHAPTER[0])
ADDED_LANGUAGES = {
    "de": "language-name = Deutsch\npage-menu = Menü\nsite-loading = Gleich geht es los…\n",
    "fr": "language-name = Français\npage-menu = Sommaire\n",
}
IMAGE_WIDTH = """async (src) => {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image.width;
}"""
HALF_DONE = re.compile(r"^0\.[4-8]")
SHARE_SHEET = "() => { navigator.share = async (data) => { window.shared = data; }; }"
NO_SHARE_SHEET = "delete navigator.share; delete Navigator.prototype.share"


class Phone(ByTouch):
    """A phone with a browser profile of its own. `requests` has every URL that a page or a worker asked for."""

    def __init__(self, playwright, profile, url, **options):
        width, height = self.size
        self.context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium_path(),
            args=FLAGS,
            viewport={"width": width, "height": height},
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
            **options,
        )
        self.context.add_init_script(CLOCK)
        self.context.set_default_timeout(60_000)
        self.page, self.url, self.errors, self.requests = self.context.pages[0], url, [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))

    def new_tab(self, url=None):
        tab = copy(self)
        tab.page, tab.url = self.context.new_page(), url or self.url
        return tab

    def settle(self):
        self.page.wait_for_selector("html[data-ready]", state="attached")
        return super().settle()

    def wait_until_kept(self):
        self.page.wait_for_selector("html[data-kept]", state="attached")
        return self

    def answer_first_page(self):
        self.choose("continue")
        self.solve(FIRST_PAGES[0].exercise.question)

    def continues_at(self):
        """Return the id of the page to which the home screen leads."""
        self.open("#/").choose("continue")
        return self.address.rpartition("/")[2]

    def come_back(self):
        """Return to the tab, as after a while in another app."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def take_update(self):
        with self.page.expect_navigation():
            self.page.get_by_role("button", name="Update").tap()
        return self.settle()

    def try_again_after(self, words):
        """Check that these words stand in place of the tutor, and return the link under them."""
        expect(self.page.get_by_role("alert")).to_contain_text(words, use_inner_text=True, timeout=60_000)
        expect(self.page.locator("#tutor")).to_be_hidden()
        return self.page.get_by_role("link", name="Try again")

    @property
    def app_folder(self):
        return re.search(r"app-\w+", self.page.locator("script[type=module]").get_attribute("src"))[0]

    @property
    def kept_app_folders(self):
        urls = self.page.evaluate("""async () => {
            const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
            return all.flat().map((request) => request.url);
        }""")
        return set(re.findall(r"app-\w+", " ".join(urls)))


@pytest.fixture(scope="module")
def playwright(site_folder):
    with sync_playwright() as running:
        yield running


@pytest.fixture
def server(site_folder):
    running = UnreliableServer(site_folder)
    yield running
    running.stop()


@pytest.fixture
def phone(playwright, server, tmp_path):
    """A function that starts the browser of a phone. One with the same name has kept what it stored."""
    started = []

    def start(name="own", **options):
        started.append(Phone(playwright, tmp_path / name, server.url, **options))
        return started[-1]

    yield start
    for one in started:
        one.context.close()


@pytest.fixture(scope="module")
def next_site(site_folder, tmp_path_factory):
    """The site of a later tutor, which has a few messages in two more languages."""
    source = tmp_path_factory.mktemp("later")
    for name in ("tutor", "lessons"):
        shutil.copytree(ROOT / name, source / name)
    for code, messages in ADDED_LANGUAGES.items():
        folder = source / "tutor/language/locales" / code
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (folder / "language.ftl").write_text(messages, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "tutor", "site", "site"], cwd=source, check=True)
    return source / "site"


def app_folder_of(site):
    [folder] = site.glob("app-*")
    return folder.name


def test_a_first_visit_shows_home_at_once_and_then_needs_no_network(phone, server):
    server.faults[".wasm"] = "held"
    learner = phone()
    learner.page.goto(server.url)
    expect(learner.page.locator('[data-choose="continue"]')).to_be_visible()
    bar = learner.page.get_by_role("progressbar", name="Getting ready")
    expect(bar).to_be_visible()
    expect(bar).to_have_attribute("value", HALF_DONE, timeout=60_000)
    server.released.set()
    learner.settle().wait_until_kept().answer_first_page()
    expect(bar).to_be_hidden()
    assert sum(path.endswith(".wasm") for path in server.asked) == 1
    assert [url for url in learner.requests if not url.removeprefix("blob:").startswith(server.url)] == []
    assert learner.errors == []

    learner.context.close()
    server.stop()
    learner = phone(offline=True).open("")
    assert learner.continues_at() == FIRST_PAGES[1].id
    assert "That Spider is pinned" in learner.open(PINNED).said
    learner.choose("share")
    with learner.page.expect_download() as picture:
        learner.choose("save-verdict.png")
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")
    assert learner.errors == []


def test_the_site_can_be_installed_and_runs_no_script_but_its_own(phone, server):
    server.faults[".wasm"] = "held"
    learner = phone()
    learner.page.goto(server.url)
    tools = learner.context.new_cdp_session(learner.page)
    assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    manifest = tools.send("Page.getAppManifest")["manifest"]
    assert (manifest["name"], manifest["startUrl"], manifest["scope"]) == ("hive-tutor", server.url, server.url)
    for icon in manifest["icons"]:
        assert icon["sizes"].startswith(f"{learner.page.evaluate(IMAGE_WIDTH, icon['url'])}x")

    # This is the same server by another name, and so another origin.
    elsewhere = server.url.replace("127.0.0.1", "localhost") + "elsewhere"
    refused = learner.page.evaluate(
        """async (url) => {
          const refused = [];
          addEventListener("securitypolicyviolation", (event) => refused.push(event.effectiveDirective));
          document.head.append(Object.assign(document.createElement("script"), { text: "1" }));
          await fetch(url).catch(() => {});
          await new Promise((resolve) => setTimeout(resolve, 200));
          return refused;
        }""",
        elsewhere,
    )
    assert sorted(refused) == ["connect-src", "script-src-elem"]


def test_a_friend_can_open_the_link_to_an_explained_move_or_a_puzzle(phone, server):
    learner = phone(permissions=["clipboard-read", "clipboard-write"]).open("")
    assert learner.button("Share a link").count() == 0
    learner.open(PINNED).page.evaluate(SHARE_SHEET)
    learner.pick("Share a link")
    move_link = learner.page.evaluate("window.shared.url")
    expect(learner.page.locator("#notices")).to_be_empty()

    puzzle = COURSE.puzzles[0]
    learner.open(f"#/puzzle/{puzzle.id}?round=plain&topics={puzzle.theme}&count=5")
    learner.page.evaluate(NO_SHARE_SHEET)
    learner.pick("Share a link")
    expect(learner.page.locator("#notices")).to_contain_text("The link is copied")
    puzzle_link = learner.page.evaluate("navigator.clipboard.readText()")
    assert puzzle_link == f"{server.url}#/puzzle/{puzzle.id}"

    friend = phone("friend")
    friend.page.goto(move_link)
    assert "That Spider is pinned" in friend.settle().said
    friend.open(puzzle_link.removeprefix(server.url))
    assert friend.page.locator("#board .tile").count() == learner.page.locator("#board .tile").count() > 4
    assert learner.errors == friend.errors == []


def test_a_new_version_is_offered_and_taken_by_each_tab_with_nothing_lost(phone, server, site_folder, next_site):
    old, new = app_folder_of(site_folder), app_folder_of(next_site)
    first = phone().open("").wait_until_kept()
    second = first.new_tab().open(PINNED)
    first.answer_first_page()

    server.publish(next_site)
    server.faults["tutor.zip"] = "wrong"
    first.page.evaluate("""async () => {
        // A call may join a check that the browser began before the new version was there, and so find nothing.
        const registration = await navigator.serviceWorker.ready;
        for (let tries = 0; tries < 20 && !registration.installing; tries++) await registration.update();
        const { installing } = registration;
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }""")
    first.page.reload()
    assert first.settle().app_folder == old
    expect(first.page.locator("#update")).to_be_hidden()

    server.faults.clear()
    server.asked.clear()
    first.come_back()
    expect(second.page.get_by_text("A new version is ready")).to_be_visible(timeout=60_000)
    assert [path for path in server.asked if path.startswith("runtime-")] == []
    server.stop()
    assert first.take_update().wait_until_kept().app_folder == new
    assert first.continues_at() == FIRST_PAGES[1].id

    # The second tab goes on with the old version's files, which its worker for searches has yet to load.
    second.open("#/solve?" + urlencode({"position": LINE, "turns": 1}))
    assert (second.app_folder, first.errors) == (old, [])
    second.open(PINNED)
    first.requests.clear()
    assert "That Spider is pinned" in second.take_update().wait_until_kept().said
    assert set(re.findall(r"app-\w+", " ".join(first.requests))) == {new}
    assert second.kept_app_folders == {new}
    expect(second.page.locator("#update")).to_be_hidden()


def test_a_download_that_fails_gets_a_plain_message_and_can_be_tried_again(phone, server):
    learner = phone()
    server.faults = {"main.js": "missing"}
    learner.page.goto(server.url + PINNED)
    for faults in (
        {".wasm": "cut short", "tutor.zip": "missing"},
        {".wasm": "cut short"},
        {".wasm": "wrong"},
        {},
    ):
        again = learner.try_again_after("could not be downloaded")
        server.faults = faults
        with learner.page.expect_navigation():
            again.tap()
    assert "That Spider is pinned" in learner.settle().said
    expect(learner.page.get_by_role("alert")).to_be_hidden()


def test_a_download_that_stalls_is_given_up_and_does_not_hold_up_the_next(phone, server):
    server.faults[".wasm"] = "held"
    learner = phone()
    learner.page.clock.install()
    learner.page.goto(server.url + PINNED)
    expect(learner.page.locator("#loading progress")).to_have_attribute("value", HALF_DONE, timeout=60_000)
    for _ in range(5):  # The last bytes that were sent may still be arriving, and each begins the wait afresh.
        learner.page.clock.run_for("01:01")
    again = learner.try_again_after("could not be downloaded")
    server.faults.clear()
    with learner.page.expect_navigation():
        again.tap()
    assert "That Spider is pinned" in learner.settle().said


def test_a_browser_that_cannot_run_the_tutor_is_told_so(phone, server):
    learner = phone()
    for lack in ("delete window.WebAssembly", "delete window.Worker", "delete WebAssembly.Tag"):
        tab = learner.new_tab()
        tab.page.add_init_script(lack)
        tab.page.goto(server.url)
        expect(tab.try_again_after("This browser cannot run the tutor")).to_be_visible()
        tab.page.close()


def test_two_sites_on_one_origin_leave_one_another_alone(phone, server, site_folder, next_site, tmp_path):
    """One is even inside the other, so that its first visit is made under the other's service worker."""
    both = shutil.copytree(site_folder, tmp_path / "both")
    shutil.copytree(next_site, both / "juniors")
    server.publish(both)
    outer = phone().open("").wait_until_kept()
    outer.answer_first_page()
    outer.page.goto("about:blank")
    inner = outer.new_tab(server.url + "juniors/").open("").wait_until_kept()
    assert inner.continues_at() == FIRST_PAGES[0].id
    server.stop()
    assert outer.open("").continues_at() == FIRST_PAGES[1].id
    assert (outer.app_folder, inner.app_folder) == (app_folder_of(site_folder), app_folder_of(next_site))
    assert outer.kept_app_folders == {outer.app_folder, inner.app_folder}
    for site in (outer, inner):
        expect(site.page.locator("#update")).to_be_hidden()


def test_only_the_language_in_use_is_fetched_and_it_is_kept(phone, server, next_site):
    server.publish(next_site)
    server.faults[".wasm"] = "held"
    learner = phone(locale="de-AT")
    learner.page.goto(server.url)
    expect(learner.page.get_by_text("Gleich geht es los")).to_be_visible()
    expect(learner.page.locator("html")).to_have_attribute("lang", "de")
    server.released.set()
    learner.settle().wait_until_kept()
    assert set(re.findall(r"language-(\w+)\.zip", " ".join(server.asked))) == {"de"}
    assert set(re.findall(r"home-(\w+)-", " ".join(server.asked))) <= {"de", "en"}
    server.stop()
    learner.page.reload()
    learner.settle().open(PINNED)
    expect(learner.button("Menü")).to_be_visible()
    expect(learner.page.locator("html")).to_have_attribute("lang", "de")
    assert learner.errors == []


def test_a_language_is_chosen_from_the_list_unless_it_cannot_be_fetched(phone, server, next_site):
    server.publish(next_site)
    learner = phone()
    learner.page.goto(server.url)
    learner.settle().choose("language")
    assert not any("/language-" in path for path in server.asked)
    learner.choose("language-de")
    expect(learner.page.locator("html")).to_have_attribute("lang", "de")
    expect(learner.page.locator("#loading-words")).to_have_text("Gleich geht es los…")
    learner.wait_until_kept()
    server.stop()
    learner.choose("language")
    learner.choose("language-fr")
    expect(learner.page.locator("#notices")).to_contain_text("could not be loaded: Français")
    learner.page.reload()
    learner.settle()
    expect(learner.button("Menü")).to_be_visible()
