"""Free play of both sides, with undo and redo."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from tutor.app.looks import BAD, GOOD, QUIET
from tutor.app.screens.dialogs import Choose
from tutor.app.screens.proposing import ProposingScreen
from tutor.app.screens.sharing import share_items
from tutor.app.widgets.menu import Item
from tutor.course.reference import topic_of
from tutor.drawing.findings import played_scene
from tutor.drawing.words import headline
from tutor.explainer.explanation import Explanation
from tutor.explainer.routine import explain
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.notation.typed import Labels
from tutor.rules.game import Game

_WELCOME = "You play both sides. Send any piece to any hex: a legal move is made, and an illegal one is explained."


class PlayingScreen(ProposingScreen):
    """Legal moves are made, and can be taken back."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u", "undo", "Undo", tooltip="Take back the last move"),
        Binding("r", "redo", "Redo", tooltip="Make that move again"),
        Binding("m", "share", "More", tooltip="Edit, play on from, save, copy or draw this position"),
        Binding("e", "explain", "Walk", show=False, tooltip="Walk through the last move or try"),
    ]

    def __init__(self, game: Game, heading: str, labels: Labels | None = None) -> None:
        super().__init__(game, heading, labels)
        self.undone: list[Game] = []
        self.explanation: Explanation | None = None  # of the last thing tried

    def proposed(self, proposal: Proposal) -> None:
        explanation = explain(self.game, proposal)
        if explanation.aftermath:
            self.play(explanation)
        else:
            self.tell(explanation)
            self.open_walk(explanation)

    def open_with(self, proposal: Proposal | None) -> None:
        """Open a move's walk, legal or not. A legal one is made when the walk is closed."""
        if proposal is not None:
            explanation = explain(self.game, proposal)
            self.tell(explanation)
            self.open_walk(explanation, partial(self.play, explanation) if explanation.aftermath else None)

    def play(self, explanation: Explanation) -> None:
        self.undone = []
        self.go_to(self.game.after(explanation.proposal.action))
        self.overlay = None if self.pins else played_scene(explanation)
        self.tell(explanation)

    def go_to(self, game: Game) -> None:
        self.game, self.held, self.overlay = game, None, None
        self.board.frame(game.position.board, self.labels.values(), focus=game.action.target if game.action else None)

    def menu(self) -> list[Item]:
        return [Item("Walk through it (e)", self.action_explain)] if self.explanation else []

    def topic(self) -> str | None:
        return super().topic() or (topic_of(self.explanation) if self.explanation else None)

    def tell(self, explanation: Explanation | None) -> None:
        """Put a verdict in the notes."""
        self.explanation = explanation
        parts: list[str | Content] = [_WELCOME]
        if explanation:
            verdict = Content.styled(headline(explanation), GOOD if explanation.legal else BAD)
            parts = [
                Content.styled(explanation.said, "bold"),
                Content.assemble(verdict, "\n", explanation.summary),
                explanation.changes or explanation.advice,
            ]
        self.notes.show(parts, self.menu())

    def revisit(self, game: Game) -> None:
        """Show an earlier or later ply, with the move that led to it."""
        self.go_to(game)
        self.tell(explain(game.previous, Proposal.from_action(game.action)) if game.previous else None)
        self.set_focus(self.board)
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        possible = {"undo": self.game.previous, "redo": self.undone, "explain": self.explanation}.get(action, True)
        return super().check_action(action, parameters) and (bool(possible) or None)

    def record(self) -> Record:
        """What is on the board, to be shared."""
        return Record(self.game, labels=self.labels)

    def action_share(self) -> None:
        items = [Item("Change it in the editor", partial(self.tutor.go.editor, self.game.position))]
        if not self.game.position.result():
            items.append(Item("Play on from here against the tutor", partial(self.tutor.go.sparring, self.game)))
        explanation = self.walk.explanation or self.explanation
        self.app.push_screen(
            Choose("This position", [*items, *share_items(self.tutor, self.record(), explanation, pins=self.pins)])
        )

    def action_undo(self) -> None:
        if self.game.previous:
            self.undone.append(self.game)
            self.revisit(self.game.previous)

    def action_redo(self) -> None:
        if self.undone:
            self.revisit(self.undone.pop())

    def action_explain(self) -> None:
        if self.explanation:
            self.open_walk(self.explanation)


class FreePlayScreen(PlayingScreen):
    def __init__(self, record: Record, first: Proposal | None = None) -> None:
        super().__init__(record.game, f"Free play: {record.game.position.game_type}", record.labels)
        self._record, self._first = record, first

    def on_mount(self) -> None:
        self.board.frame(self.game.position.board, self.labels.values(), afresh=True)
        self.notes.show([_WELCOME, *(Content.styled(note, QUIET) for note in self._record.notes)])
        self.hold(None)
        self.open_with(self._first)

    def leave(self) -> None:
        self.tutor.go.last_free_play = self.record()
        super().leave()
