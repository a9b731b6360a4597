"""The review of a game, in which the learner steps through it and may try other moves at any ply."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial

from tutor.activities.board.more_menu import more_dialog
from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_view
from tutor.activities.core import places
from tutor.activities.core.chart import ChartMark, ply_choice
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Keep, Leave, Outbox
from tutor.activities.core.events import Event, Typed
from tutor.activities.core.panel import Commands, Option, Panel
from tutor.activities.core.screen_words import repeats_words
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.activities.play.kept_games import forgetting_game, kept_game
from tutor.activities.play.kept_mistakes import forgetting_mistakes
from tutor.activities.play.kept_titles import given_name
from tutor.activities.review.coach import ReviewCoach
from tutor.activities.review.game_chart import GameChart
from tutor.activities.review.move_rows import MoveRows
from tutor.activities.review.summary import estimated
from tutor.coach.moment_words import headline_of
from tutor.coach.moments import Moment
from tutor.coach.turning.forecast import chances
from tutor.coach.turning.words import harm
from tutor.explainer.gist import gist
from tutor.explainer.records import why_it_stops
from tutor.explainer.review import plies_of
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.status import ending, has_ended, repetition, standing
from tutor.language.message import Message
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.rules.game import move_number
from tutor.rules.pieces import Colour
from tutor.rules.repetition import DRAWING_COUNT

# This matches "12" and "move 12", and "ply 23" for those who count plies.
_NUMBER = re.compile(r"(?:move|(?P<ply>ply))?\s*(?P<number>[0-9]{1,5})", re.IGNORECASE)
_MOST_REPEATS_LISTED = 6


class Review:
    """A game on the table at one of its plies, or a line of the learner's own that branches off from that ply.

    Opening a game for review also keeps it in Your games.
    """

    def __init__(self, context: Context, place: places.Review) -> None:
        record = place.record
        self._context = context
        self._out = Outbox()
        self._record = record
        self._line = record.game.history()
        self._plies = place.plies or plies_of(record)
        self._move_rows = MoveRows(record, self._line, self._plies)
        self._chances = place.chances or chances(record.game)
        self._chart = GameChart(self._line, self._chances)
        self._rows_by_form: dict[bool, list[Option]] = {}  # These are by whether they are in notation.
        self._opened_at = record.game.ply if place.ply is None else min(place.ply, record.game.ply)
        self.ply = self._opened_at  # This is the game's ply that is on the table, or that the learner's line leaves.
        self.table = Table(context, self._out, self._line[self.ply], labels=record.labels)
        self._has_stepped = False  # Once the learner steps through the moves, the keys stay with their list.
        self._visit(self.ply)
        self._key = place.key or self._keep_game(place)
        self.coach = ReviewCoach(context.progress, self._out, replace(place, key=self._key))
        if record.refused is not None and (place.ply is None or place.ply > record.game.ply):
            self._show_fault()
        elif place.first:
            self.table.introduce(place.first)

    def place(self) -> places.Place:
        """Return the place that opens the game at this ply, or else the board with the learner's own move on it."""
        if not self._is_in_game or (self.table.asked and not self._is_at_fault):
            return self.table.explained()
        return places.Review(
            self._record,
            ply=self._selected_row,
            key=self._key,
            turns=self.coach.turns,
            opens_moment=self.coach.awaited_ply == self.ply,
        )

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. A typed number goes to that move, and a move is tried from the position on the table."""
        if isinstance(event, Typed) and (typed := _NUMBER.fullmatch(event.text.strip())):
            self.table.hold(None)
            number = int(typed["number"])
            self._visit(number if typed["ply"] else 2 * number - 1)
        elif (proposal := self.table.handle(event, self._panel())) is not None:
            self.table.try_move(proposal)
        self._rejoin()
        self._has_stepped |= not self._is_at_summary
        if (moments_ply := self.coach.handle(event, self.ply)) is not None:
            self._visit(moments_ply)
        self._context.last_review = places.Review(self._record, ply=self.ply, plies=self._plies, chances=self._chances)
        return self._out.take()

    def view(self) -> View:
        """Return the board, with the commentary and the list of moves."""
        return table_view(self.table, self._panel())

    # Where the table stands.

    @property
    def _is_in_game(self) -> bool:
        """Whether the table shows the game itself, and not a line of the learner's own."""
        return self.table.game is self._line[self.ply]

    @property
    def _is_at_fault(self) -> bool:
        """Whether the table is explaining the illegal move that ends the record."""
        verdict = self.table.verdict
        return verdict is not None and verdict.proposal is self._record.refused and self._is_in_game

    @property
    def _is_at_summary(self) -> bool:
        """Whether the table shows the end of a sound record, which is where the coach sums the game up."""
        return self.table.game is self._record.game and self._record.is_whole

    @property
    def _has_report(self) -> bool:
        """Whether the coach sums the game up here, and has finished looking."""
        return self._is_at_summary and self.coach.has_findings

    @property
    def _selected_row(self) -> int:
        return self.ply + 1 if self._is_at_fault else self.ply

    def _visit(self, ply: int) -> None:
        self.ply = max(0, min(ply, self._record.game.ply))
        self.table.jump(self._line[self.ply])

    def _show_fault(self) -> None:
        assert self._record.refused is not None
        self._visit(self._record.game.ply)
        self.table.introduce(self._record.refused)

    def _rejoin(self) -> None:
        """Go back into the game if the move on the table is the one that the game itself made."""
        tried = self.table.game
        if tried.ply >= len(self._line):
            return
        played = self._line[tried.ply]
        if tried.previous == played.previous and tried.action == played.action:
            self.ply = tried.ply
            self.table.rejoin(played)

    # Your games.

    def _keep_game(self, place: places.Review) -> str:
        """Keep the game in Your games, and return its key there."""
        kept = kept_game(self._context.progress, place.record, place.side, moves=place.moves)
        self._out.ask(Keep(kept))
        return kept.key

    def _forget_game(self) -> None:
        progress = self._context.progress
        self._out.ask(*forgetting_game(progress, self._key))
        self._out.ask(*forgetting_mistakes(progress, self._key, self._record.game), Leave())

    def _more_dialog(self) -> Panel:
        if self._is_in_game:
            shown = self._record.at_ply(self.ply)
        else:
            shown = Record(self.table.game, labels=self.table.labels, players=self._record.players)
        return more_dialog(self.table, shown, Option("forget", Message("review-remove"), self._forget_game))

    # The panel.

    def _panel(self) -> Panel:
        panel = self._game_panel() if self._is_in_game else self._own_line_panel()
        is_over = self.table.position.result() is not None
        rename = self._out.asking(Go(places.RenameGame(self._key)))
        return replace(
            panel,
            commands={**self.table.commands(), "share": self._more_dialog, "rename": rename, **panel.commands},
            selected=self._selected_row,
            status=self.coach.status if self.coach.is_searching else standing(self.table.position),
            hands=[] if is_over else list(Colour),
            waiting_side=None if is_over else self.table.position.to_move.opponent,
            help_topic="review",
        )

    def _own_line_panel(self) -> Panel:
        table = self.table
        undoing = table.undo_commands()
        back_to_game = partial(self._visit, self.ply)
        return Panel(
            Message("review-own-line"),
            table.verdict_text(table.played_verdict) if table.played_verdict else [],
            [Option("return", Message("review-return"), back_to_game)],
            {**undoing, "ply-on": undoing["redo"], "ply-back": undoing["undo"], "return": back_to_game},
            focus=Focus.BOARD,
            featured=["return", "share", "undo", "hand"],
        )

    def _game_panel(self) -> Panel:
        coach = self.coach
        marks = [ChartMark(mistake.ply, is_proved=isinstance(mistake, Moment)) for mistake in coach.mistakes()]
        panel = Panel(
            given_name(self._context.progress, self._key) or self._record.pairing or Message("review-heading"),
            self._commentary(),
            commands=self._stepping_commands() | coach.commands(self.ply),
            listing=self._marked_rows(),
            chart=self._chart.at(self.ply, marks),
            focus=Focus.LIST,
            labels=coach.labels(self.ply),
        )
        if self._is_at_fault:
            mover = self.table.position.to_move
            panel.heading = Message("review-illegal-move", side=mover, number=move_number(self.ply + 1))
        if self._is_at_summary:
            panel.options = coach.next_steps()
        if self._is_at_summary and (panel.options or has_ended(self._record)):
            panel.featured = ["coach", "ply-back"] if has_ended(self._record) else ["coach", "ply-back", "share"]
            if panel.options and not self._has_stepped:
                panel.focus = Focus.CHOICES
        else:
            first = "coach" if coach.has_shown_the_last_mistake else "moment"
            second = "coach" if self._is_at_summary else "ply-on"
            panel.featured = [first, second, "ply-back", "coach", "share"]
        return panel

    def _stepping_commands(self) -> Commands:
        commands: Commands = {
            "ply-on": partial(self._visit, self.ply + 1),
            "ply-back": partial(self._visit, self.ply - 1),
        }
        if self.ply == self._record.game.ply and self._record.refused is not None:
            commands["ply-on"] = self._show_fault
        if redo := self.table.undo_commands()["redo"]:
            commands["redo"] = redo
        return commands

    def _plain_rows(self, *, in_notation: bool) -> list[Option]:
        """Return the list of moves without the coach's marks. A row's index is its ply's number."""
        if in_notation not in self._rows_by_form:
            labels = self._move_rows.labels(in_notation=in_notation)
            rows = [Option(ply_choice(ply), label, partial(self._visit, ply)) for ply, label in enumerate(labels)]
            if self._record.refused is not None:
                rows[-1] = Option("fault", labels[-1], self._show_fault, Role.WRONG)
            self._rows_by_form[in_notation] = rows
        return self._rows_by_form[in_notation]

    def _marked_rows(self) -> list[Option]:
        """Return the list of moves with the mistakes marked. One that both missed and allowed a win "allows" it."""
        rows = self._plain_rows(in_notation=self.table.shows_codes).copy()
        for moment in self.coach.moments():
            row = rows[moment.ply]
            worst = self.coach.moments_at(moment.ply)[-1]
            label = row.label if self.table.shows_codes else self._move_rows.mistake_label(worst)
            rows[moment.ply] = row._replace(label=label, role=Role.WRONG)
        for point in self.coach.points():
            row = rows[point.ply]
            label = row.label if self.table.shows_codes else self._move_rows.turning_label(point)
            rows[point.ply] = row._replace(label=label, role=Role.PROMPT)
        return rows

    # The commentary.

    def _commentary(self) -> list[Text]:
        """Return what there is to say at this ply, the most important first, since a narrow column shows little."""
        game = self.table.game
        text = self._ending_text() if game is self._record.game else []
        if game.previous is None:
            text.append(Text(Message("review-welcome")))
        elif text and self._has_report and not self.coach.moments_at(self.ply):
            text += self.coach.report()  # The game ended off the board, so its last move is no news.
        else:
            text += self._move_text(explain(game.previous, Proposal.from_action(game.action)))
            text += self._repetition_text()
        if self._is_at_summary and self.coach.asks_side:
            text.append(Text(Message("story-which-side"), Role.PROMPT))
        if self.ply in (0, self._opened_at):
            text += [Text(note, Role.QUIET) for note in self._record.notes]
        if game.previous and self._is_at_summary and not has_ended(self._record):
            text.append(Text(Message("review-how-to-ask"), Role.QUIET))
        return text

    def _ending_text(self) -> list[Text]:
        """Return why the record stops where it does, unless a surrounded Queen shows that."""
        record = self._record
        if not record.is_whole:
            return [Text(why_it_stops(record), Role.WRONG)]
        if has_ended(record) and not record.game.position.surrounded():
            return [Text(ending(record), Role.PROMPT)]
        return []

    def _move_text(self, verdict: Verdict) -> list[Text]:
        """Return what the last move did. At the game's end, the coach's report takes the place of its sentence."""
        side = self.coach.side
        move = gist(verdict, side)
        moments = self.coach.moments_at(self.ply)
        text = [Text(headline_of(moments, side), Role.WRONG) if moments else Text(move.headline, Role.TITLE)]
        if moments and not self._has_report:
            text.append(Text(Message("story-is-proved"), Role.QUIET))
        if (point := self.coach.point_at(self.ply)) and not self._has_report:
            return [estimated(Message("story-turned-here")), Text(harm(point, side) or move.sentence)]
        if self.table.game.action is None:
            text.append(Text(verdict.summary))
        elif not self._has_report:
            text.append(Text(move.sentence))
        if self._has_report:
            text += self.coach.report()
        return text

    def _repetition_text(self) -> list[Text]:
        repeats = self._plies[self.ply - 1].repeats
        if self.ply in repeats[DRAWING_COUNT - 1 :]:
            return [Text(repetition(tuple(repeats[:DRAWING_COUNT])))]
        if len(repeats) > 1:
            return [Text(repeats_words(repeats[:_MOST_REPEATS_LISTED]))]
        return []
