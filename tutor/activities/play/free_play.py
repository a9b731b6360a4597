"""Free play, in which the learner moves for both sides."""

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
from tutor.language.message import Message
from tutor.notation.formats.yaml_position import format_yaml_game
from tutor.progress.record.drafts import LAST_FREE_GAME
from tutor.rules.pieces import Colour
from tutor.scenes.positions import grouped


class FreePlay:
    """A board on which every legal move is made and every other is explained. Its game is stored after each move."""

    def __init__(self, context: Context, place: places.FreePlay) -> None:
        self._notes = place.record.notes
        self._out = Outbox()
        self._lifted = place.lifted  # This piece is shown lifted until the learner does anything.
        self.table = Table(context, self._out, place.record.game, place.record.labels)
        if place.first and place.is_made:
            self.table.try_move(place.first)
        elif place.first:
            self.table.introduce(place.first)

    def place(self) -> places.Place:
        """Return the place that opens this board with whatever is being explained on it."""
        return replace(self.table.explained(), lifted=self._lifted)

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and try any move that it completes."""
        before = self.table.game
        proposal = self.table.handle(event, self._panel())
        if proposal is not None:
            self.table.try_move(proposal)
        if not isinstance(event, Shown):
            self._lifted = None
        if self.table.game is not before:
            self._out.ask(Remember(LAST_FREE_GAME, format_yaml_game(self.table.game)))
        return self._out.take()

    def view(self) -> View:
        """Return the board, which shows the hive's groups while a piece is lifted."""
        scene = None
        if self._lifted:
            scene = grouped(self._lifted, lift(self.table.position.board, self._lifted))
        return table_view(self.table, self._panel(), scene)

    def _panel(self) -> Panel:
        table = self.table
        return Panel(
            Message("free-play-heading"),
            self._text(),
            commands=table.commands() | table.undo_commands() | {"share": partial(more_dialog, table)},
            focus=Focus.BOARD,
            featured=["hand", "undo", "share"],
            status=standing(table.position),
            hands=list(Colour),
            waiting_side=table.position.to_move.opponent,
        )

    def _text(self) -> list[Text]:
        table = self.table
        if table.played_verdict:
            return table.verdict_text(table.played_verdict)
        if self._lifted:
            gist = lift_gist(table.position.board, self._lifted)
            return [Text(gist.headline, Role.PROMPT), Text(gist.sentence)]
        return [Text(Message("free-play-welcome")), *(Text(note, Role.QUIET) for note in self._notes)]
