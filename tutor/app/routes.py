"""The ways from one screen to another. This imports every screen, so it is loaded after the first is shown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from tutor.app.screens.base import TutorScreen
from tutor.app.screens.dialogs import Choose, game_type_items
from tutor.app.screens.editor import EditorScreen
from tutor.app.screens.help import HelpScreen
from tutor.app.screens.lesson import LessonScreen
from tutor.app.screens.lookup import LookupScreen
from tutor.app.screens.opening import OpenDialog
from tutor.app.screens.palette import Palette
from tutor.app.screens.play import FreePlayScreen
from tutor.app.screens.practice import PracticeScreen
from tutor.app.screens.progress import ProgressScreen
from tutor.app.screens.review import ReviewScreen
from tutor.app.screens.sparring import SparringScreen
from tutor.app.screens.sprint import SprintScreen
from tutor.app.widgets.menu import Item
from tutor.course.drills import JUDGEMENT
from tutor.course.lesson import Course, Lesson
from tutor.course.lessonfile import located
from tutor.course.library import built_in
from tutor.course.puzzles import THEMES
from tutor.errors import TutorError
from tutor.explainer.wording.refusals import title
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.progress.practice import DAILY, LANDINGS, PINS, Practice
from tutor.progress.standing import is_finished, next_page
from tutor.rules.game import Game
from tutor.rules.ids import Rule
from tutor.rules.pieces import BASE, FULL, GameType
from tutor.rules.position import Position
from tutor.tactics.opponent import Level
from tutor.tactics.sparring import ENGINE, WARNINGS, Match

if TYPE_CHECKING:
    from tutor.app.main import TutorApp

_T = TypeVar("_T")


class Routes:
    def __init__(self, app: TutorApp) -> None:
        self._app, self._push = app, app.push_screen
        self.last_free_play: Record | None = None
        self.last_review: tuple[Record, int] | None = None
        self.draft: Position | None = None  # the editor's position, as it was last left

    def help(self) -> None:
        self._push(HelpScreen(getattr(self._app.screen, "HELP_SECTION", "")))

    def palette(self, screen: TutorScreen) -> None:
        self._push(Palette(screen))

    def lookup(self, topic: str | None = None) -> None:
        self._push(LookupScreen(topic))

    def progress(self) -> None:
        self._push(ProgressScreen())

    def opening(self) -> None:
        self._push(OpenDialog())

    def chapter(self, name: str) -> None:
        lessons, done = self._app.course.chapters()[name], self._app.journal.done()
        finished = [is_finished(lesson, done) for lesson in lessons]
        items = [
            Item(
                f"{'✓' if is_done else ' ' if done.isdisjoint(lesson.exercise_keys) else '…'} {lesson.title}",
                partial(self.lesson, lesson),
            )
            for lesson, is_done in zip(lessons, finished, strict=True)
        ]
        self._push(Choose(name, items, None if all(finished) else finished.index(False)))

    def lesson(self, lesson: Lesson) -> None:
        try:
            pages = lesson.pages()
        except TutorError as error:
            self._app.warn(f"This lesson is broken. {located(lesson.path, error)[0]}")
            return
        self._app.remember("lesson", lesson.id)
        self._push(LessonScreen(lesson, pages, next_page(lesson, pages, self._app.journal.done())))

    def board(self, record: Record, first: Proposal | None = None, ply: int | None = None) -> None:
        """A game opens for review, at a ply or at its end. A bare position opens for free play."""
        has_moves = record.game.ply or not record.is_whole
        self._push(ReviewScreen(record, first, ply) if has_moves else FreePlayScreen(record, first))

    def editor(self, position: Position | None = None) -> None:
        self._push(EditorScreen(position or self.draft or self._new_game(FULL).position))

    def _new_game(self, game_type: GameType) -> Game:
        return Game(Position(game_type=game_type, queen_first=self._app.queen_first))

    def free_play(self) -> None:
        last = self.last_free_play
        items = [Item("Go on with the last game", lambda: self._push(FreePlayScreen(last)))] if last else []
        items += game_type_items(lambda game_type: self.board(Record(self._new_game(game_type))))
        self._push(Choose("Free play: which pieces?", items))

    def todays_practice(self) -> None:
        self._practise("Today's practice", count=DAILY)

    def drill(self, rule: Rule) -> None:
        self._practise(title(rule), rule)

    def _practise(
        self, heading: str, *topics: str, course: Course | None = None, count: int | None = None, row: int | None = None
    ) -> None:
        """With a `row`, the way back leads to that row of the list of puzzles and drills."""
        app = self._app
        screen = PracticeScreen(Practice(course or app.course, app.journal, app.random, topics), heading, count)
        self._push(screen, None if row is None else lambda _: self.puzzles_and_drills(row))

    def puzzles_and_drills(self, highlighted: int | None = None) -> None:
        course, journal = self._app.course, self._app.journal
        known, puzzles, done = len(course.problems), course.puzzles, journal.done()
        for problem in course.problems[known:][:1]:
            self._app.warn(f"Some puzzles are left out. {problem}")
        totals, solved = Counter(one.theme for one in puzzles), Counter(one.theme for one in puzzles if one.key in done)
        items = [Item(f"Puzzles (your rating: {journal.rating()})")]

        def practice(label: str, *topics: str, course: Course | None = None) -> Item:
            return Item(label, partial(self._practise, label, *topics, course=course, row=len(items)))

        own = Course(puzzle_files=[path for path in course.puzzle_files if built_in() not in path.parents])
        if own.puzzles:
            items.append(practice(f"Your own ({len(own.puzzles)})", *(one.theme for one in own.puzzles), course=own))
        for name in filter(totals.get, THEMES):
            items.append(practice(f"{THEMES[name].title:<26}{solved[name]:>3}/{totals[name]}", name))
        items.append(Item("Endless drills"))
        rules = [practice("Any rule", *JUDGEMENT), *(practice(title(rule), rule) for rule in JUDGEMENT)]
        items.append(Item("Legal or not, and why", lambda: self._push(Choose("Which rule?", rules))))
        items.append(practice("Mark the pins", PINS))
        items.append(practice("Mark the landings", LANDINGS))
        best = journal.int_setting("sprint", 0)
        items.append(Item(f"The five-second routine (best: {best})", lambda: self._push(SprintScreen())))
        self._push(Choose("", items, highlighted))

    def sparring(self, game: Game | None = None) -> None:
        """Set up a game, from the empty table or from a position."""
        start = game or self._new_game(BASE)
        opponents = [*([ENGINE] if self._app.engine and not start.is_set_up else []), *Level]
        kept = Match.from_text(self._app.journal.setting("match"))

        def offer(match: Match, highlighted: int | None = None) -> None:
            def setting(label: str, changed: Match) -> None:
                items.append(Item(label, partial(offer, changed, len(items))))

            def playing(one: Match) -> Callable[[], object]:
                return lambda: self._push(SparringScreen(one))

            items = [Item(f"Go on with your game (ply {kept.game.ply})", playing(kept))] if kept and not game else []
            items.append(Item("Start" + ", giving up your unfinished game" * bool(kept), playing(match)))
            setting(f"Opponent: {match.opponent}", replace(match, opponent=_after(opponents, match.opponent)))
            setting(f"You play: {match.learner.word}", replace(match, learner=match.learner.opponent))
            warnings = _after(list(WARNINGS), match.warnings)
            setting(f"The coach warns of: {WARNINGS[match.warnings]}", replace(match, warnings=warnings))
            if game is None:
                types = game_type_items(lambda game_type: offer(replace(match, game=self._new_game(game_type))))
                label = f"Pieces: {match.game.position.game_type}"
                items.append(Item(label, lambda: self._push(Choose("Which pieces?", types))))
            self._push(Choose("Play against the tutor. Choose a setting to change it.", items, highlighted))

        offer(Match(start, start.position.to_move, opponents[0]))


def _after(choices: Sequence[_T], current: _T) -> _T:
    return choices[(choices.index(current) + 1) % len(choices)]
