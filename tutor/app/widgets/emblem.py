"""The small hive on the home screen."""

from textual.app import ComposeResult
from textual.containers import Vertical

from tutor.app.widgets.board import BoardView
from tutor.drawing.scene import Scene
from tutor.notation.uhp import parse_game_string
from tutor.rules.board import Board

_GAME = "wA1;bG1 wA1\\;wQ \\wA1;bQ /bG1;wB1 wQ-;bS1 bG1\\"


class Emblem(Vertical):
    def compose(self) -> ComposeResult:
        yield BoardView(is_picture=True)

    def on_mount(self) -> None:
        view, board = self.query_one(BoardView), parse_game_string(_GAME).game.position.board
        view.frame(Board(), board.stacks, afresh=True)
        view.show(Scene(board))
