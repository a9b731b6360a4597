"""Free play of both sides."""

from dataclasses import replace
from functools import partial

from tutor.activities.board.more_menu import more_dialog
from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_view
from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Outbox, Remember
from tutor.activities.core.events import Event, Shown
from tutor.activities.core.panel import Panel
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.explainer.gist import lift_gist
from tutor.explainer.ways import lift
from tutor.explainer.wording.status import standing
from tutor.notation.formats.yaml_position import format_yaml_game
from tutor.progress.record.drafts import LAST_FREE_GAME
from tutor.scenes.positions import grouped

_WELCOME = "You play both sides. Choose any piece, then any hex."


class FreePlay:
    def __init__(self, context: Context, place: places.FreePlay) -> None:
        self._notes = place.record.notes
        self._out = Outbox()
        self.table: Table = Table(context, self._out, place.record.game, place.record.labels)
        if place.first and place.is_made:
            self.table.try_move(place.first)
        elif place.first:
            self.table.introduce(place.first)
        self._lifted = place.lifted  # until the learner turns to the board

    def _panel(self) -> Panel:
        table, verdict = self.table, self.table.played_verdict
        text = [Text(_WELCOME), *(Text(note, Role.QUIET) for note in self._notes)]
        if self._lifted:
            words = lift_gist(table.position.board, self._lifted)
            text = [Text(words.headline, Role.PROMPT), Text(words.sentence)]
        return Panel(
            "Free play",
            table.verdict_text(verdict) if verdict else text,
            commands=table.commands() | table.undo_commands() | {"share": partial(more_dialog, table)},
            focus=Focus.BOARD,
            featured=["hand", "undo", "share"],
            status=standing(table.position),
            hands=[table.position.to_move],
        )

    def place(self) -> places.Place:
        return replace(self.table.explained(), lifted=self._lifted)

    def handle(self, event: Event) -> list[Effect]:
        before = self.table.game
        proposal = self.table.handle(event, self._panel())
        if proposal is not None:
            self.table.try_move(proposal)
        self._lifted = self._lifted if isinstance(event, Shown) else None
        if self.table.game is not before:
            self._out.ask(Remember(LAST_FREE_GAME, format_yaml_game(self.table.game)))
        return self._out.take()

    def view(self) -> View:
        piece, board = self._lifted, self.table.position.board
        return table_view(self.table, self._panel(), grouped(piece, lift(board, piece)) if piece else None)
