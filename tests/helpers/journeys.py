"""A journey through each activity from its start to its end, as events that any face can be given."""

from functools import partial

from tests.helpers.boards import ALMOST, LINE, ROOT, THREAT, TWO, setup, yaml_of
from tests.helpers.course import BRIDGE, COURSE, FIRST_CHAPTER, exercises
from tests.helpers.learner import Learner
from tests.helpers.samples import RELOCATING, WALLED_IN, read
from tutor.activities.core import places
from tutor.activities.core.events import Chose, ChoseHex, ChosePiece, Failed, Found, GaveProgress, Typing
from tutor.course.exercises.kinds import ExerciseKind
from tutor.notation.moves import parse_piece
from tutor.rules.hexes import ORIGIN, Hex


class Traveller(Learner):
    """A learner who notes each of their own events, and calls `look` after it."""

    def __init__(self, start, look, **options):
        self.events = []
        self._look = look
        super().__init__(start, **options)
        look(self.session)

    def send(self, event):
        super().send(event)
        if not isinstance(event, Found | Failed):
            self.events.append(event)
            self._look(self.session)

    def choose(self, *names):
        for name in names:
            offered = [choice.id for choice in (*self.view.choices, *self.view.listing, *self.view.commands)]
            assert name in [*offered, "help", "palette"], (name, offered)
            self.send(Chose(name))

    def stumble_and_solve(self):
        """Take a hint, give a wrong answer if there is one, and then solve the task."""
        if self.question and self.can("hint"):
            self.do("hint")
        if self.question and (mistake := self.question.mistake()) is not None:
            self.answer(mistake)
            if "again" in [choice.id for choice in self.view.choices]:
                self.choose("again")
        self.solve()


def menus(learner):
    learner.choose("help", "back", "palette")
    learner.send(Typing("?"))
    learner.choose("back", f"chapter-{next(iter(COURSE.chapters()))}", "back")
    learner.choose("progress", "by-rule", "back", "by-theme", "back", "back")
    learner.choose("play", "back", "why-not", "free", "back", "back")
    learner.choose("practise", "puzzles", "back", "drills", "back")


def whole_lesson(learner):
    lesson = learner.activity
    while learner.activity is lesson and learner.view.picture:
        learner.stumble_and_solve()
        learner.choose("next")


def one_page(learner):
    learner.stumble_and_solve()


def practice(learner):
    for _ in range(2):
        learner.stumble_and_solve()
        learner.choose("next")


def exam(learner):
    learner.choose("base")
    learner.answer(learner.question.mistake())
    learner.choose("next")
    for _ in range(19):
        learner.choose("skip")


def sprint(learner):
    learner.choose("start")
    while learner.activity.misses < 3:
        learner.choose("on" if learner.view.choices[0].id == "on" else "free")
        if learner.view.choices and learner.view.choices[0].id != "pinned":
            learner.tick()


def free_play(learner):
    learner.type(r"wS1 \bG1")
    learner.choose("explain", "walk-on", "walk-on", "walk-verdict", "pin-aside", "back")
    learner.type("ant")
    learner.type("?")
    learner.type("wA1 -wQ")
    learner.choose("share", "copy-verdict.txt", "done", "pins", "undo", "back")


def review(learner):
    learner.type(yaml_of(THREAT, moves=r"wS1 \wG1; bA1 wQ-"))
    learner.choose("ply-back", "coach", "back", "moment")
    learner.stumble_and_solve()
    learner.choose("back", "back", "play", "games")


def story(learner):
    learner.type(WALLED_IN)
    learner.choose("side-w", "moment", "hint", "skip", "study", "back", "back", "ply-back", "coach", "back")
    learner.choose("back", "progress", "study", "back")


def solver(learner):
    while learner.can("ply-on"):
        learner.do("ply-on")


def editor(learner):
    for code, hex_ in (("wQ", ORIGIN), ("bQ", Hex(2, 0)), ("wA1", Hex(1, 0)), ("bA1", Hex(3, 0))):
        learner.send(ChosePiece(parse_piece(code)))
        learner.send(ChoseHex(hex_))
    learner.choose("propose")


def new_match(learner):
    learner.choose("pieces", "back", "start")
    learner.type("wS1")
    learner.choose("hint", "undo", "back")


def sparring(learner):
    learner.choose("start")
    learner.type("wA2 east of bQ")
    assert learner.activity.match.is_over


def friend(learner):
    learner.choose("friend-pieces", "Base")
    learner.type("wS1")
    learner.send(ChosePiece(parse_piece("wQ")))
    learner.choose("back", "resign", "resign-b", "home", "games", "rename")
    learner.choose(learner.view.choices[0].id)
    learner.type("1")


def opening(learner):
    learner.type("?")
    learner.type(RELOCATING + ";wP bQ-")


def rules_card(learner):
    learner.choose("look-up")
    learner.choose("back")


def lookup(learner):
    learner.choose(learner.view.listing[3].id)
    learner.send(Typing("?"))


def saving(learner):
    learner.type("missing/1")
    learner.choose("back")


def profiles(learner):
    learner.type("/")
    learner.choose("back")


def at_the_table(learner):
    for q in range(3):
        learner.send(ChoseHex(Hex(q, 0)))
    learner.choose("propose")
    learner.send(ChoseHex(ORIGIN))
    learner.choose("insect-M")
    learner.send(ChoseHex(Hex(1, -1)))
    learner.choose("answer-1-Q", "Base+MP", "answer-2-no", "explain", "walk-on", "back", "share", "back")


def preview(learner):
    learner.stumble_and_solve()
    learner.choose("next")


def transfer(learner):
    learner.choose("transfer", "export")
    whole = learner.download.content
    used = (ROOT / "tests/released/format-2/progress-default.sqlite3").read_bytes()
    for data in (None, b"", b"1", whole[:200], whole[:100] + bytes(len(whole)), whole):
        learner.send(GaveProgress("1", data))
    learner.choose("decline")
    learner.send(GaveProgress("1", used))
    learner.choose("replace")


def keep_safe(learner):
    learner.choose("not-now")


def _first_page_of(kind):
    """The first lesson page with this kind of exercise, or else the first puzzle."""
    for lesson, page in exercises():
        if page.exercise.kind is kind:
            return places.Lesson(lesson.id, page_id=page.id)
    theme = {"choose": "only-one-is-legal", "win": "win-in-two", "defend": "stop-their-win"}[kind]
    return places.Practice(topics=(theme,))


# Each journey has a function that gives its place, and one that travels it.
JOURNEYS = {
    "menus": (lambda: places.Menu.HOME, menus),
    "lesson": (lambda: places.Lesson(FIRST_CHAPTER[0].id), whole_lesson),
    **{f"exercise-{kind}": (partial(_first_page_of, kind), one_page) for kind in ExerciseKind},
    "practice": (lambda: places.Practice(places.Round.TODAY, count=2), practice),
    "puzzles": (lambda: places.Practice(topics=("pin-that-piece",), count=2), practice),
    "exam": (lambda: places.Menu.EXAM, exam),
    "sprint": (lambda: places.Menu.SPRINT, sprint),
    "free-play": (lambda: places.FreePlay(read(LINE)), free_play),
    "solver": (lambda: places.WinningLine(setup(TWO).game.position), solver),
    "editor": (places.Editor, editor),
    "at-the-table": (places.AtTheTable, at_the_table),
    "new-match": (places.NewMatch, new_match),
    "sparring": (lambda: places.NewMatch(setup(ALMOST).game), sparring),
    "friend": (lambda: places.Menu.PLAY_MENU, friend),
    "review": (lambda: places.Menu.OPEN, review),
    "story": (lambda: places.Menu.OPEN, story),
    "opening": (lambda: places.Menu.OPEN, opening),
    "rules-card": (lambda: places.Menu.RULES_CARD, rules_card),
    "lookup": (places.Lookup, lookup),
}
BROWSER_JOURNEYS = JOURNEYS | {
    "transfer": (lambda: places.Menu.PROGRESS, transfer),
    "keep-safe": (lambda: places.Menu.KEEP_SAFE, keep_safe),
}
TERMINAL_JOURNEYS = JOURNEYS | {
    "saving": (lambda: places.SaveAs("1", "1"), saving),
    "profiles": (lambda: places.Menu.PROFILES, profiles),
    "preview": (lambda: places.Preview(BRIDGE.path), preview),
}
