"""A learner at the built site, on a phone."""

from contextlib import closing

from tests.helpers.browser import CLOCK, ByTouch
from tests.helpers.course import FIRST_CHAPTER
from tutor.course.files.lesson_file import lesson_pages
from tutor.progress.storage.journal import Journal

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "reduced_motion": "reduce",
    "service_workers": "block",
}
PROGRESS = "progress.sqlite3"
STORED_FILES = """async () => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const database = await done(indexedDB.open("hive-tutor /club/hive/"));
  const store = database.transaction("files").objectStore("files");
  const [names, contents] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return Object.fromEntries(names.map((name, index) => [name, [...contents[index]]]));
}"""
FULL_STORAGE = """{
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...values) {
    if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, values);
  };
}"""
STORE_FILE = """async ([name, bytes]) => {
  const storage = await import(new URL("storage.js", document.querySelector("script[src$='/main.js']").src));
  await storage.write({ [name]: new Uint8Array(bytes) }, await storage.read(null));
}"""
ONE_MOVE_PAGES = ("ant-to-star", "ant-far-side", "queen-one-step", "jump-the-row")
TASKS = [(lesson, page) for lesson in FIRST_CHAPTER for page in lesson_pages(lesson) if page.id in ONE_MOVE_PAGES]


class Visitor(ByTouch):
    """A learner at the site, in a tab of the given browser context."""

    def __init__(self, context, url, script=""):
        self.page = context.new_page()
        self.page.set_default_timeout(40_000)
        self.page.add_init_script(CLOCK + FULL_STORAGE + script)
        self.url = url + "#"
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def go(self, address):
        """Type an address into the open tab."""
        self.page.evaluate(
            "hash => new Promise((done) => { addEventListener('hashchange', () => done()); location.hash = hash; })",
            address,
        )
        return self.settle()

    def go_to_task(self, number):
        lesson, page = TASKS[number]
        self.go(f"/lesson/{lesson.id}/{page.id}")
        return page.exercise.question

    def do_task(self, number):
        self.solve(self.go_to_task(number))

    def pick_up_for_task(self, number):
        """Do all of a task but its last tap, and return the hex of that."""
        question = self.go_to_task(number)
        piece, target, _ = question.solutions()[0]
        where = question.game.position.board.where
        self.hex(where[piece]) if piece in where else self.hand(piece)
        return target

    def worker(self, name):
        return [worker for worker in self.page.workers if worker.url.endswith(f"/{name}_worker.js")][-1]

    def store_progress(self, data):
        """Put a progress file in the browser's storage, as another tab would."""
        self.page.evaluate(STORE_FILE, [PROGRESS, list(data)])

    def upload(self, path, words):
        """Choose a file, and wait until the screen has these words."""
        self.page.locator("input[type=file]").set_input_files(path)
        self.page.get_by_text(words).wait_for()
        self.settle()

    def download(self, name, folder):
        """Tap a button, and return the file that the browser saves."""
        with self.page.expect_download() as saving:
            self.pick(name)
        path = folder / saving.value.suggested_filename
        saving.value.save_as(path)
        return path

    def stored_files(self):
        return {name: bytes(content) for name, content in self.page.evaluate(STORED_FILES).items()}

    def stored_tasks(self, folder):
        """The number of the task of each stored answer, as the terminal app would read them."""
        (folder / PROGRESS).write_bytes(self.stored_files()[PROGRESS])
        keys = [f"{lesson.id}/{page.id}" for lesson, page in TASKS]
        with closing(Journal(folder / PROGRESS)) as journal:
            return [keys.index(attempt.exercise) for attempt in journal.attempts()]

    @property
    def storage_warning(self):
        return self.page.locator("#storage-trouble")

    @property
    def notices(self):
        return self.page.locator("#notices").inner_text()
