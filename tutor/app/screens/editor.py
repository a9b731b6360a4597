"""Setting up a position by hand."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from tutor.app.looks import BAD, GOOD
from tutor.app.screens.dialogs import Choose, game_type_items
from tutor.app.screens.proposing import ProposingScreen
from tutor.app.screens.sharing import share_items
from tutor.app.widgets.menu import Item
from tutor.drawing.scene import Mark, Scene, Tint
from tutor.notation.diagram import fits_a_diagram
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.rules.board import Board
from tutor.rules.faults import faults
from tutor.rules.game import Game
from tutor.rules.hexes import Hex
from tutor.rules.pieces import FULL, GAME_TYPES
from tutor.rules.position import Position

_FAULT = Mark(Tint.ALARM, "!", "wrong", "see the panel")


class EditorScreen(ProposingScreen):
    """Any piece goes anywhere. What is wrong is said as it happens, and stops only the way on."""

    HELP_SECTION = "The editor"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d,delete,backspace", "remove", "Remove", tooltip="Take the chosen piece off the table"),
        Binding("u", "undo", "Undo", tooltip="Take back the last change"),
        Binding("r", "redo", "Redo", show=False, tooltip="Make that change again"),
        Binding("m", "share", "Save", tooltip="Save, copy or draw this position"),
        Binding("n", "ask", "Propose", tooltip="Go on to propose a move"),
    ]

    def __init__(self, position: Position) -> None:
        super().__init__(Game(position), "Editor")
        self._earlier: list[Position] = []
        self._later: list[Position] = []
        self.hands.offers_pass = False

    @property
    def position(self) -> Position:
        return self.game.position

    def on_mount(self) -> None:
        self._set(self.position)

    def _change(self, position: Position) -> None:
        if position.last_moved not in position.board.where:
            position = position._replace(last_moved=None)
        self._earlier.append(self.position)
        self._later.clear()
        self._set(position)

    def _set(self, position: Position) -> None:
        self.game, self.tutor.go.draft = Game(position), position
        self.app.clear_notifications()
        self.board.frame(position.board)
        found = faults(position)
        verdict = Content.styled("Something is wrong", BAD) if found else Content.styled("The position is sound", GOOD)
        moved = position.last_moved.name if position.last_moved else "none"
        items = [
            Item("Propose a move (n)", self.action_ask),
            Item(
                f"To move: {position.to_move.word}",
                lambda: self._change(position._replace(to_move=position.to_move.opponent)),
            ),
            Item(f"Last moved: {moved}", self._choose_last_moved),
            Item(f"Game: {position.game_type}", self._choose_game_type),
            Item("Clear the table", lambda: self._change(position._replace(board=Board()))),
        ]
        stays_on_menu = self.focused is self.notes.menu
        self.notes.show([verdict, *(fault.text for fault in found)], items, self.notes.menu.highlighted)
        self.hold(None)
        if stays_on_menu:
            self.set_focus(self.notes.menu)

    def _choose_last_moved(self) -> None:
        position = self.position
        pieces = [None, *sorted(stack[-1] for stack in position.board.stacks.values())]
        items = [
            Item(piece.name if piece else "None", partial(self._change, position._replace(last_moved=piece)))
            for piece in pieces
        ]
        self.app.push_screen(Choose("Which piece changed hex last turn? It matters only with a Pillbug.", items))

    def _choose_game_type(self) -> None:
        items = game_type_items(lambda game_type: self._change(self.position._replace(game_type=game_type)))
        self.app.push_screen(
            Choose("Which pieces is the game played with?", items, GAME_TYPES.index(self.position.game_type))
        )

    def resting_scene(self) -> Scene:
        return super().resting_scene().marked({hex_: _FAULT for fault in faults(self.position) for hex_ in fault.hexes})

    def coaching(self) -> str:
        if self.held:
            removal = " d removes it." * (self.held in self.position.board.where)
            return f"{self.held.name}: choose its hex; an occupied one stacks.{removal}"
        return "Click a piece in a hand, or press 1 to 8 (twice: the other side). Tab: panel."

    def choose(self, hex_: Hex) -> None:
        if self.held and self.position.board.where.get(self.held) == hex_:
            self.hold(None)
        else:
            super().choose(hex_)

    def proposed(self, proposal: Proposal) -> None:
        piece, target, _ = proposal
        if piece is None or target is None:
            self.hold(piece)
        elif not fits_a_diagram({*self.position.board.stacks, target}):
            self.tutor.warn("That hex is too far from the other pieces.")
        elif not FULL.has(piece):
            self.tutor.warn(f"No set has {piece.name}.")
        else:
            self._change(self.position._replace(board=self.position.board.with_piece(piece, target)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("where", "pass", "look_up"):
            return False
        is_possible = bool({"undo": self._earlier, "redo": self._later}.get(action, True))
        return super().check_action(action, parameters) and (is_possible or None)

    def action_remove(self) -> None:
        board = self.position.board
        piece = self.held or board.top(self.board.pointed or self.board.cursor)
        if piece is not None and piece in board.where:
            self._change(self.position._replace(board=board.without(piece)))

    def action_undo(self) -> None:
        self._later.append(self.position)
        self._set(self._earlier.pop())

    def action_redo(self) -> None:
        self._earlier.append(self.position)
        self._set(self._later.pop())

    def _is_sound(self) -> bool:
        for fault in faults(self.position)[:1]:
            self.tutor.warn(f"Mend this first. {fault.text}")
            return False
        return True

    def action_ask(self) -> None:
        if self._is_sound():
            self.tutor.go.board(Record(self.game))

    def action_share(self) -> None:
        if self._is_sound():
            self.app.push_screen(Choose("This position", share_items(self.tutor, Record(self.game), pins=self.pins)))
