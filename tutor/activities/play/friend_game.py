"""A game between two people at one screen."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_scene, table_view
from tutor.activities.core.effects import Effect
from tutor.activities.core.events import ChoseHex, ChosePiece, Event
from tutor.activities.core.panel import Option, Panel, giving
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.activities.play.match_activity import MatchActivity
from tutor.activities.play.match_hints import MatchHints
from tutor.activities.play.match_text import answer_proposal, ending_text, friends_turn_text
from tutor.coach.advice import gauge
from tutor.explainer.routine import explain
from tutor.language.message import Message
from tutor.notation.moves import Proposal
from tutor.rules.ids import Rule
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Colour
from tutor.scenes.positions import at_rest


class FriendGame(MatchActivity):
    """A game in which the tutor is only the referee. It explains every refusal, and advises only when it is asked."""

    def _set_up(self) -> None:
        """Show the match as it stands."""
        self._search.cancel()
        self.table = Table(self._context, self._out, self.match.game, is_contest=True)
        self._hints = MatchHints(self.table, self._search)

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and store the game if that made a move or took one back."""
        self._search.handle(event)
        proposal = self.table.handle(event, self._panel())
        if proposal is not None:
            if verdict := answer_proposal(self.table, self.match, proposal):
                self.table.play(verdict)
        elif isinstance(event, ChoseHex | ChosePiece):
            self._refuse_the_waiting_side()
        if self.table.game is not self.match.game:
            self._search.cancel()
            self._hints.forget()
            self._keeper.store(replace(self.match, game=self.table.game))
        return self._out.take()

    def view(self) -> View:
        """Return the board. It marks the last move, but not what that achieved, which would be advice."""
        table = self.table
        scene = self._hints.scene() or table_scene(table, at_rest(table.game, pins=table.shows_pins))
        return table_view(table, self._panel(), scene, self._search.words)

    def _refuse_the_waiting_side(self) -> None:
        """Put down a piece of the side that is not to move, and say why. One that a Pillbug may carry stays held."""
        table = self.table
        if table.held is None or table.held.colour is table.position.to_move or self.match.is_over:
            return
        verdict = explain(table.game, Proposal(table.held))
        if verdict.rule is Rule.NOT_YOUR_PIECE:
            table.hold(None)
            table.tell(verdict)

    def _panel(self) -> Panel:
        match = self.match
        position = self.table.position
        taking_back = {} if match.resigned else self.table.undo_commands()
        panel = Panel(
            Message("friend-heading"),
            commands=self.table.commands() | taking_back | self._keeper.commands(self.table),
            status=gauge(position, None),
        )
        if match.is_over:
            panel.text = ending_text(match)
            panel.options = self._keeper.ending_options()
            panel.featured = ["undo"]
            return panel
        panel.hands = list(Colour)
        panel.waiting_side = position.to_move.opponent
        panel.takes_waiting_hand = True
        if is_legal(position, None):
            panel.text = [Text(Message("friend-must-pass", side=position.to_move), Role.PROMPT)]
            panel.options = [Option("pass", Message("command-pass"), giving(Proposal()))]
            panel.featured = ["undo"]
        else:
            panel.text = friends_turn_text(self.table, self._hints.text())
            panel.commands["hint"] = self._hints.ask
            panel.focus = Focus.BOARD
            panel.featured = ["undo", "hint", "hand"]
        return panel
