"""What `review --coach` adds for each game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tutor.coach import idea_words, ideas, moment_words
from tutor.coach.moments import Kind, Moment, Searched, forced_from, search_game
from tutor.course.exercises.move_words import say_with_labels
from tutor.explainer.wording.phrases import sentences, uncapital
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal, format_action, format_line
from tutor.notation.record import Record
from tutor.rules.game import GameState
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.solver import MAX_TURNS, Solver


class Coaching(NamedTuple):
    record: Record
    turns: int
    searched: list[Searched]  # from the first ply

    @property
    def is_whole(self) -> bool:
        return len(self.searched) == self.record.game.ply

    @property
    def moments(self) -> list[Moment]:
        return [one for ply in self.searched for one in ply.moments]

    def to_dict(self) -> dict[str, object]:
        """An unfinished search has no list of moments, since a short one would read as a whole one."""
        moments = [
            {
                "ply": one.ply,
                "kind": one.kind.value,
                "turns": one.turns,
                "better": [format_action(one.before.board, action) for action in one.better],
            }
            for one in self.moments
        ]
        return {"moments": moments if self.is_whole else None}

    def lines(self) -> Iterator[str]:
        for one in self.moments:
            yield from _told(one)
        if self.is_whole and not self.moments:
            yield moment_words.summary([], self.turns)
        game, winner = self.record.game, self.record.winner
        if self.is_whole and winner and (ply := forced_from(game, self.searched, winner)):
            position, turns = game.history()[ply].position, self.searched[ply - 1].turns_left
            line = "; ".join(format_line(position, Solver().winning_line(position, turns))) if turns else ""
            after = f"After the move played: {line}" if line else ""
            yield sentences(moment_words.forced_words(ply, self.turns, winner), after)
            if self.turns < MAX_TURNS:
                yield f"--turns {MAX_TURNS} looks deeper."


def _told(moment: Moment) -> Iterator[str]:
    position, better = moment.before, moment.better[0]
    board, harm, idea = position.board, "", ideas.attack(position, better)
    if moment.kind is Kind.ALLOWED:
        line = Solver().winning_line(position.after(moment.played), moment.turns)
        harm = idea_words.effects(ideas.blunder(position, moment.played, line), None) if line else ""
        if line[1:]:
            after = position.after(moment.played)
            opening = f"It begins with {format_action(after.board, line[0])}."
            harm = sentences(harm, opening, idea_words.describe(ideas.attack(after, line[0]), None))
        idea = max((ideas.defence(position, one, line) for one in moment.better), key=lambda one: one.is_specific)
        better = idea.action
    yield sentences(f"Ply {moment.ply} ({format_action(board, moment.played)}): {moment_words.headline(moment)}.", harm)
    said = say_with_labels(GameState(position), Proposal.from_action(better), {}, Voice(board))
    instead = f"  Instead, {uncapital(said)} ({format_action(board, better)})."
    yield sentences(instead, idea_words.describe(idea, None))


def coach(record: Record, turns: int, seconds: float) -> Coaching:
    searched: list[Searched] = []
    with suppress(OutOfTimeError):
        for ply in search_game(record.game, turns, Solver(Budget(seconds=seconds))):
            searched.append(ply)  # one at a time, so that those before a time-out are kept
    return Coaching(record, turns, searched)
