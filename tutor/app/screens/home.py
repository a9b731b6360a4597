"""The first screen."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from tutor.app.screens import menus
from tutor.app.screens.base import TutorScreen, keys_footer
from tutor.app.screens.dialogs import Choose
from tutor.app.widgets.board import BoardView
from tutor.app.widgets.menu import Item, Menu
from tutor.app.widgets.notes import STRONG
from tutor.drawing.positions import grouped
from tutor.explainer.ways import lift
from tutor.notation.moves import parse_piece
from tutor.notation.uhp import parse_game_string
from tutor.progress.standing import Share, exercises_done, is_finished, next_lesson
from tutor.rules.board import Board

_EMBLEM = "wA1;bG1 wA1\\;wQ \\wA1;bQ /bG1;wB1 wQ-;bS1 bG1\\"


class HomeScreen(TutorScreen):
    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("l", "look_up", "Rules", tooltip="Look up a rule or a term"),
        Binding("q", "app.quit", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.menu, self._emblem = Menu(), BoardView(is_picture=True)

    def compose(self) -> ComposeResult:
        title = Content.assemble(("hive-tutor", STRONG), "  Learn the rules of Hive. Try any move, and see why.")
        yield Static(title, id="title")
        with Horizontal():
            yield self.menu
            with Vertical(id="emblem"):
                yield self._emblem
        yield Static("Click a line, or use ↑ ↓ and Enter.", id="coach")
        yield keys_footer(palette=True)

    def on_mount(self) -> None:
        board, ant = parse_game_string(_EMBLEM).game.position.board, parse_piece("wA1")
        self._emblem.frame(Board(), board.stacks, afresh=True)
        self._emblem.show(grouped(ant, lift(board, ant)))

    def on_screen_resume(self) -> None:
        tutor, done = self.tutor, self.tutor.journal.done()
        last, items = tutor.journal.recall("lesson"), []
        if lesson := next_lesson(tutor.course, done, last):
            items.append(Item(f"{'Continue' if last else 'Start'}: {lesson.title}", partial(tutor.open_lesson, lesson)))
        due = sum(card.due <= tutor.journal.clock() for card in tutor.journal.cards())
        items += [
            Item("Today's practice" + f" ({due} due)" * bool(due), partial(menus.todays_practice, tutor)),
            Item("Puzzles and drills", partial(menus.puzzles_and_drills, tutor)),
            Item("Go on with your game" if tutor.journal.recall("match") else "Play against the tutor", tutor.spar),
            Item("Free play", partial(menus.free_play, tutor)),
            Item("Open a game or set up a position", tutor.action_open),
            Item("Rules and terms", tutor.look_up),
            Item("Your progress", tutor.show_progress),
            Item(""),
        ]
        for chapter, lessons in tutor.course.chapters().items():
            share = Share(sum(is_finished(lesson, done) for lesson in lessons), len(lessons))
            name = Content(chapter).truncate(24, ellipsis=True, pad=True)
            row = Content.assemble(name, f" {exercises_done(lessons, done).bar(10)} {share.done:>2}/{share.total}")
            items.append(Item(row, partial(self._choose_lesson, chapter)))
        self.menu.offer(items, self.menu.highlighted if len(items) == len(self.menu.items) else None)

    def _choose_lesson(self, chapter: str) -> None:
        lessons, done = self.tutor.course.chapters()[chapter], self.tutor.journal.done()
        finished = [is_finished(lesson, done) for lesson in lessons]
        items = [
            Item(f"{'✓' if is_done else ' '} {lesson.title}", partial(self.tutor.open_lesson, lesson))
            for lesson, is_done in zip(lessons, finished, strict=True)
        ]
        self.app.push_screen(Choose(chapter, items, None if all(finished) else finished.index(False)))

    def action_look_up(self) -> None:
        self.tutor.look_up()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "back"
