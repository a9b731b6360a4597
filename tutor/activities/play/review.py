"""Stepping through a game, and trying other moves at any ply."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial

from tutor.activities.board.more_menu import more_dialog
from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_view
from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Keep, Leave, Outbox
from tutor.activities.core.events import Event, Typed
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.activities.play.kept_games import forgetting_game, kept_game
from tutor.activities.play.review_coach import Coaching
from tutor.coach.moment_words import headline_of
from tutor.coach.moments import Kind
from tutor.explainer.gist import gist
from tutor.explainer.records import why_it_stops
from tutor.explainer.review import Ply, plies_of
from tutor.explainer.routine import explain
from tutor.explainer.wording.phrases import listed
from tutor.explainer.wording.status import ending, repetition, standing
from tutor.notation.moves import Proposal, format_proposal
from tutor.notation.record import Record
from tutor.rules.repetition import DRAWING_COUNT


def _row(number: int, ply: Ply) -> str:
    tags = {"reloc": ply.is_relocation, "rep": len(ply.repeats) > 2}
    return f"{number:>3} {ply.text:<9}{' '.join(tag for tag, holds in tags.items() if holds)}"


class Review:
    def __init__(self, context: Context, place: places.Review) -> None:
        self._context, self._out = context, Outbox()
        self._record = record = place.record
        self._line = record.game.history()
        self._plies = place.plies or plies_of(record)
        self.ply = record.game.ply if place.ply is None else min(place.ply, record.game.ply)  # the last one visited
        self.table = Table(context, self._out, self._line[self.ply], labels=record.labels)
        labels = ["  0 start", *(_row(number, ply) for number, ply in enumerate(self._plies, 1))]
        self._rows = [Option(f"ply-{n}", label, partial(self._visit, n)) for n, label in enumerate(labels)]
        self._visit(self.ply)
        self._opened_at = self.ply
        self._key = place.key
        if not place.key:
            kept = kept_game(context.progress, record, place.side, moves=place.moves)
            self._key = kept.key
            self._out.ask(Keep(kept))
        self.coaching = Coaching(context.progress, self._out, replace(place, key=self._key))
        if record.refused is not None:
            row = f"{record.game.ply + 1:>3} {format_proposal(record.game.position.board, record.refused):<9}illegal"
            self._rows.append(Option("fault", row, self._show_fault, Role.WRONG))
        if record.refused is not None and (place.ply is None or place.ply > record.game.ply):
            self._show_fault()
        elif place.first:
            self.table.introduce(place.first)

    @property
    def _is_in_game(self) -> bool:
        return self.table.game is self._line[self.ply]

    @property
    def _is_at_fault(self) -> bool:
        verdict = self.table.verdict
        return verdict is not None and verdict.proposal is self._record.refused and self._is_in_game

    def _visit(self, ply: int) -> None:
        self.ply = max(0, min(ply, len(self._line) - 1))
        self.table.jump(self._line[self.ply])

    def _show_fault(self) -> None:
        assert self._record.refused is not None
        self._visit(self._record.game.ply)
        self.table.introduce(self._record.refused)

    def _rejoin(self) -> None:
        """A move that the game itself made stays in the game."""
        game, line = self.table.game, self._line
        if game.ply < len(line) and (game.previous, game.action) == (line[game.ply].previous, line[game.ply].action):
            self.ply = game.ply
            self.table.rejoin(line[game.ply])

    def _record_shown(self) -> Record:
        if self._is_in_game:
            return self._record.at_ply(self.ply)
        return replace(Record(self.table.game, labels=self.table.labels), players=self._record.players)

    def _offer_more(self) -> Panel:
        return more_dialog(
            self.table, self._record_shown(), Option("forget", "Remove this game from Your games", self._forget)
        )

    def _forget(self) -> None:
        self._out.ask(*forgetting_game(self._context.progress, self._key, self._record.game), Leave())

    def _marked_rows(self) -> list[Option]:
        rows = self._rows.copy()
        for moment in self.coaching.moments():
            row, word = rows[moment.ply], "missed" if self.coaching.at(moment.ply)[-1].kind is Kind.MISSED else "loses"
            rows[moment.ply] = row._replace(label=f"{row.label[:13]}{word}", role=Role.WRONG)
        return rows

    @property
    def _is_at_summary(self) -> bool:
        return self.table.game is self._record.game and self._record.is_whole

    def _panel(self) -> Panel:
        table, record = self.table, self._record
        undoing = table.undo_commands()
        commands = table.commands() | {"share": self._offer_more}
        panel = Panel(record.pairing or "Review", commands=commands, listing=self._marked_rows(), help_topic="review")
        panel.selected = self.ply + self._is_at_fault
        if not self._is_in_game:
            back = partial(self._visit, self.ply)
            commands |= undoing | {"ply-on": undoing["redo"], "ply-back": undoing["undo"], "return": back}
            panel.heading, panel.options = (
                f"Ply {self.ply} + your line",
                [Option("return", "Return to the game", back)],
            )
        else:
            is_last_good = self.ply + 1 == len(self._line) and record.refused is not None
            commands |= {"redo": undoing["redo"]} if undoing["redo"] else {}
            commands["ply-on"] = self._show_fault if is_last_good else partial(self._visit, self.ply + 1)
            commands["ply-back"] = partial(self._visit, self.ply - 1)
        if self._is_at_fault:
            panel.heading = f"Ply {self.ply + 1} of the record is illegal"
        panel.status = self.coaching.coach.search.words or standing(table.position)
        if self._is_in_game:
            commands |= self.coaching.commands(self.ply)
            first = "coach" if self.coaching.is_through else "moment"
            panel.featured = [first, "coach" if self._is_at_summary else "ply-on", "ply-back", "coach", "share"]
            if self._is_at_summary and ending(record) and not self.coaching.moments(self.coaching.side):
                panel.options, panel.featured = self.coaching.options(), ["ply-back"]
            panel.text, panel.focus = self._commentary(), Focus.LIST
        else:
            panel.text = table.verdict_text(table.played_verdict) if table.played_verdict else []
            panel.focus, panel.hands, panel.listing = Focus.BOARD, [table.position.to_move], ()
            panel.featured = ["return", "share", "undo", "hand"]
        return panel

    def _commentary(self) -> list[Text]:
        record, game, text = self._record, self.table.game, []
        verdict = explain(game.previous, Proposal.from_action(game.action)) if game.previous else None
        if self.table.game is record.game:
            last = why_it_stops(record) or ("" if record.game.position.surrounded() else ending(record))
            text.append(Text(last, Role.PROMPT if record.is_whole else Role.WRONG))
        if self.ply in (0, self._opened_at):
            text += (Text(note, Role.QUIET) for note in record.notes)
        if verdict is None:
            return [*text, Text("Step through the game, and propose another move at any ply.")]
        ply = self._plies[self.ply - 1]
        told = gist(verdict, self.coaching.side)
        moments = self.coaching.at(self.ply)
        lead = (
            Text(headline_of(moments, self.coaching.side), Role.WRONG) if moments else Text(told.headline, Role.TITLE)
        )
        found = self.coaching.words() if self._is_at_summary else ""
        text += [lead, Text(verdict.summary if game.action is None else "" if found else told.sentence), Text(found)]
        if self._is_at_summary and not ending(record):
            text.append(Text("To ask about a move, choose any piece, then any hex.", Role.QUIET))
        if self.ply in ply.repeats[DRAWING_COUNT - 1 :]:
            text.append(Text(repetition(tuple(ply.repeats[:DRAWING_COUNT]))))
        elif len(ply.repeats) > 1:
            text.append(Text(f"This position stands after plies {listed(ply.repeats[:6])}."))
        return text

    def place(self) -> places.Place:
        if self._is_in_game and (self._is_at_fault or not self.table.asked):
            return self._place_in_game()
        return self.table.explained()

    def _place_in_game(self) -> places.Review:
        return places.Review(
            self._record,
            ply=self.ply + self._is_at_fault,
            key=self._key,
            turns=self.coaching.coach.turns,
            opens_moment=self.coaching.awaited_ply == self.ply,
        )

    def handle(self, event: Event) -> list[Effect]:
        if isinstance(event, Typed) and (found := re.fullmatch(r"(?:ply)?\s*([0-9]{1,5})", event.text.strip().lower())):
            self.table.hold(None)
            self._visit(int(found[1]))
        else:
            proposal = self.table.handle(event, self._panel())
            if proposal is not None:
                self.table.try_move(proposal)
        self.coaching.coach.search.handle(event)
        self._rejoin()
        self.coaching.open_awaited_moment(self.ply)
        if moment := self.coaching.take_opened_moment():
            self._visit(moment.ply)
        self._context.last_review = places.Review(self._record, ply=self.ply, plies=self._plies)
        return self._out.take()

    def view(self) -> View:
        return table_view(self.table, self._panel())
