"""Proposing a move by mouse, by keys or by typing. No attempt is ever blocked."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input

from tutor.app.screens.dialogs import Choose
from tutor.app.screens.table import TableScreen
from tutor.app.widgets.board import BoardView
from tutor.app.widgets.hands import Hands
from tutor.app.widgets.menu import Item
from tutor.drawing.positions import about, at_rest, grouped
from tutor.drawing.scene import Mark, Scene, Tint
from tutor.errors import TutorError
from tutor.explainer.ways import lift
from tutor.notation.moves import Proposal, say_proposal
from tutor.notation.typed import MAX_LENGTH, AmbiguousMoveError, Dialect, Labels, parse_typed
from tutor.rules.connectivity import is_pinned
from tutor.rules.game import Game
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Insect, Piece


class ProposingScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "from_hand", "Hand", tooltip="Take the next piece from the hand"),
        *(Binding(str(key), f"take({key - 1})", show=False) for key in range(1, len(Insect) + 1)),
        Binding("slash", "type", "Type", tooltip="Type a move"),
        Binding("w", "where", "Where?", tooltip="Ask where a piece can go"),
        Binding("p", "pins", "Pins", tooltip="Mark every pinned piece, or stop"),
        Binding("s", "stack", "Stack", tooltip="Look inside the stack that is pointed at"),
        Binding("x", "pass", "Pass", show=False, tooltip="Propose a pass"),
    ]

    def __init__(self, game: Game, heading: str, labels: Labels | None = None) -> None:
        super().__init__(game, heading, labels)
        self.pins = False
        self.overlay: Scene | None = None  # shown in place of the position until the next choice
        self.entry = Input(placeholder="ant east of black queen, or wA1 bQ-", compact=True, max_length=MAX_LENGTH)

    def compose_bottom(self) -> Iterable[Widget]:
        yield self.entry

    def proposed(self, proposal: Proposal) -> None:
        raise NotImplementedError

    def resting_scene(self) -> Scene:
        return at_rest(self.game, pins=self.pins)

    def scene(self) -> Scene:
        board, held = self.game.position.board, self.held
        if held is None or held not in board.where:
            return self.overlay or self.resting_scene()
        if self.pins and is_pinned(board, held):
            return grouped(held, lift(board, held))
        return self.resting_scene().marked(
            {board.where[held]: about(board, held, Mark(Tint.FOCUS, "*", "chosen", f"{held} chosen"))}
        )

    def coaching(self) -> str:
        if self.held:
            return f"{self.held.name}: now choose any hex for it. Esc puts it back."
        if not self.game.position.board.stacks:
            return "Take one from the hand above: click its name, or press a until it is chosen."
        return "Click a piece, here or in a hand. Or: arrows and Enter, and a for the hand."

    def hold(self, piece: Piece | None) -> None:
        self.clear_overlay()
        self.held = piece
        self.set_focus(self.board)
        self.redraw()

    def clear_overlay(self) -> None:
        self.overlay = None

    def propose(self, proposal: Proposal) -> None:
        self.hold(None)
        if not self.thinker.is_busy:
            self.proposed(proposal)
        self.redraw()

    def on_board_view_chosen(self, event: BoardView.Chosen) -> None:
        if not self.walking:
            self.choose(event.hex)
        elif self.walk.index < self.walk.walk.verdict:
            self.walk.action_next()
        else:
            self.close_walk()

    def choose(self, hex_: Hex) -> None:
        board, held = self.game.position.board, self.held
        if held is None:
            self.hold(board.top(hex_))
        elif board.where.get(held) == hex_:
            self._offer_choices(held, hex_)
        else:
            self.propose(Proposal(held, hex_))

    def on_board_view_dragged(self, event: BoardView.Dragged) -> None:
        if not self.walking:
            self.hold(None)
            self.choose(event.source)
            self.choose(event.target)

    def _offer_choices(self, held: Piece, hex_: Hex) -> None:
        """A piece chosen twice: most likely a change of mind, but any attempt must be possible."""
        items = [
            Item("Put it back", partial(self.hold, None)),
            Item("Ask where it can go", partial(self.propose, Proposal(held))),
            Item("Move it to its own hex", partial(self.propose, Proposal(held, hex_))),
        ]
        if self.game.position.board.height(hex_) > 1:
            items.append(Item("Look inside its stack", self.action_stack))
        self.app.push_screen(Choose(held.name, items))

    def on_hands_picked(self, event: Hands.Picked) -> None:
        self.close_walk()
        if event.piece is None:
            self.action_pass()
        else:
            self.hold(None if event.piece == self.held else event.piece)

    def action_from_hand(self) -> None:
        """Each press takes the next insect: the mover's first, then the opponent's."""
        position = self.game.position
        self._hold_next([*position.next_in_hand(position.to_move), *position.next_in_hand(position.to_move.opponent)])

    def action_take(self, index: int) -> None:
        """A digit takes its insect from the mover's hand, and a second press from the opponent's."""
        position, insect = self.game.position, list(Insect)[index]
        hands = (*position.next_in_hand(position.to_move), *position.next_in_hand(position.to_move.opponent))
        pieces = [piece for piece in hands if piece.insect is insect]
        self._hold_next(pieces * 2)

    def _hold_next(self, pieces: list[Piece]) -> None:
        after = pieces.index(self.held) + 1 if self.held and self.held in pieces else 0
        self.hold(next(iter(pieces[after:]), None))

    def action_stack(self) -> None:
        stack = self.game.position.board.stack(self.board.pointed or self.board.cursor)
        items = [Item(f"{level}  {piece.name}", partial(self.hold, piece)) for level, piece in enumerate(stack, 1)]
        if items[1:]:
            self.app.push_screen(Choose("From the top down. Choose a piece to try it.", items[::-1]))
        else:
            self.coach("Point at a stack first: its top point shows its height.")

    def action_where(self) -> None:
        if piece := self.held or self.game.position.board.top(self.board.pointed or self.board.cursor):
            self.propose(Proposal(piece))
        else:
            self.coach("Choose a piece first, then ask where it can go.")

    def action_pass(self) -> None:
        self.propose(Proposal())

    def action_pins(self) -> None:
        self.pins = not self.pins
        self.clear_overlay()
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "stack" and not self.game.position.board.layers[1]:
            return False
        return action == "type" or super().check_action(action, parameters)

    def action_type(self) -> None:
        self.close_walk()
        self.add_class("typing")
        self.set_focus(self.entry)

    def on_input_blurred(self) -> None:
        if self.focused is not self.entry:
            self.remove_class("typing")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        text = event.value.strip()
        try:
            if text:
                self._typed(parse_typed(self.game.position, text, self.labels, Dialect.DIALOGUE))
        except AmbiguousMoveError as error:
            board = self.game.position.board
            items = [Item(say_proposal(board, choice), partial(self._typed, choice)) for choice in error.choices]
            self.app.push_screen(Choose("Which do you mean?", items))
        except TutorError as error:
            self.app.clear_notifications()
            self.notify(str(error), severity="warning", markup=False, timeout=10)

    def _typed(self, proposal: Proposal) -> None:
        self.app.clear_notifications()
        self.entry.clear()
        self.remove_class("typing")
        self.propose(proposal)

    def action_back(self) -> None:
        if self.focused is self.entry or self.held:
            self.app.clear_notifications()
            self.hold(None)
        else:
            super().action_back()
