"""A way into each activity, for the tests that try them all."""

from tests.helpers.boards import LINE, REFUSALS, THREAT, TWO, setup
from tests.helpers.course import BRIDGE, COURSE
from tests.helpers.samples import PGN, RELOCATING, read, walled_in_point
from tutor.activities.core import places
from tutor.activities.play.friend_start import with_a_friend
from tutor.coach.match import Match
from tutor.coach.moments import search_game
from tutor.coach.turning.point import TurningIdea
from tutor.explainer.doubts.doubt import Doubt
from tutor.explainer.doubts.steps import with_shape_done
from tutor.notation.moves import Proposal
from tutor.rules.hexes import ORIGIN, Hex
from tutor.search.solver import Solver

TEXTS = [LINE, PGN, "QPq,w", "ant east of black queen", "wQ", "pass", "7", "[b]\\", "\x1b[31m\0", "字" * 300, ""]
STARTS = {
    "home": lambda random: None,
    "lesson": lambda random: places.Lesson(BRIDGE.id),
    "any-lesson": lambda random: places.Lesson(random.choice(COURSE.lessons).id, random.randrange(5)),
    "lesson-end": lambda random: places.LessonEnd(BRIDGE.id),
    "free-play": lambda random: places.board(
        setup(REFUSALS["height-gate"][0], **REFUSALS["height-gate"][2]), Proposal()
    ),
    "empty-table": lambda random: places.board(read(",w")),
    "review": lambda random: places.board(read(RELOCATING + ";wP bQ-")),
    "coach": lambda random: places.Review(setup(THREAT, moves=r"wS1 \wG1; bA1 wQ-")),
    "solver": lambda random: places.WinningLine(setup(TWO).game.position),
    "exam": lambda random: places.Menu.EXAM,
    "find-better": lambda random: places.FindBetter(
        next(search_game(setup(THREAT, moves=r"wS1 \wG1").game, 2, Solver())).moments[0], 2
    ),
    "turning-point": lambda random: places.TurningTask(walled_in_point()),
    "study": lambda random: places.Study(random.choice(list(TurningIdea))),
    "games": lambda random: places.Menu.GAMES,
    "new-match": lambda random: places.NewMatch(),
    "preview": lambda random: places.Preview(BRIDGE.path),
    "languages": lambda random: places.Menu.LANGUAGES,
    "profiles": lambda random: places.Menu.PROFILES,
    "saving": lambda random: places.SaveAs("kept.txt", "Text"),
    "editor": lambda random: places.Editor(shape=random.choice([(), ((Hex(0, 0), 1), (Hex(1, 0), 2), (Hex(1, 1), 1))])),
    "at-the-table": lambda random: places.AtTheTable(),
    "doubt": lambda random: places.AtTheTable(with_shape_done(Doubt((ORIGIN, *ORIGIN.neighbours()[:4], ORIGIN)))),
    "opening": lambda random: places.Menu.OPEN,
    "practice": lambda random: places.Practice(places.Round.TODAY, count=3),
    "puzzles": lambda random: places.Practice(topics=("win-in-two", "only-one-is-legal", "close-a-gate")),
    "sprint": lambda random: places.Menu.SPRINT,
    "sparring": lambda random: places.Sparring(Match(read(LINE).game)),
    "rules-card": lambda random: places.Menu.RULES_CARD,
    "friend": lambda random: with_a_friend(read(LINE).game),
    "lookup": lambda random: places.Lookup(),
    "progress": lambda random: places.Menu.PROGRESS,
}
