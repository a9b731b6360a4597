"""`review --coach` adds to each game its story, and the forced wins that were missed or allowed in it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tutor.cli.story import Story, tell
from tutor.coach import idea_words, ideas, moment_words
from tutor.coach.ideas import Idea
from tutor.coach.moments import Kind, Moment, Searched, forced_from, search_game
from tutor.course.exercises.move_words import phrase_with_labels
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal, format_action, format_line
from tutor.notation.record import Record
from tutor.rules.game import GameState
from tutor.rules.position import Action, Position
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.solver import MAX_TURNS, Solver


class Remark(NamedTuple):
    """A remark is one printed line of coaching."""

    words: Words
    is_indented: bool = False  # If so, it belongs to the remark before it.


class Coaching(NamedTuple):
    """Coaching holds what a search of one game found, as far as it came in the time."""

    record: Record
    turns: int
    searched: list[Searched]  # This has an entry for each ply, from the first.
    story: Story

    @property
    def is_whole(self) -> bool:
        """The coaching is whole if every ply was searched."""
        return len(self.searched) == self.record.game.ply

    @property
    def moments(self) -> list[Moment]:
        """The moments are the missed and allowed wins, in order of ply."""
        return [moment for ply in self.searched for moment in ply.moments]

    def to_dict(self) -> dict[str, object]:
        """Return the keys for JSON. An unfinished search lists no moments, since a short list would read as whole."""
        moments = [
            {
                "ply": moment.ply,
                "kind": moment.kind.value,
                "turns": moment.turns,
                "better": [format_action(moment.before.board, action) for action in moment.better],
            }
            for moment in self.moments
        ]
        return {"moments": moments if self.is_whole else None} | self.story.to_dict()

    def remarks(self) -> Iterator[Remark]:
        """Yield what is estimated, and then what is proved."""
        if self.story.chances:
            yield Remark(Message("printed-story-heading"))
            yield from (Remark(row, is_indented=True) for row in self.story.chart())
            yield from map(Remark, self.story.paragraphs({moment.before.to_move for moment in self.moments}))
        if proved := list(self._proved_remarks()):
            yield Remark(Message("printed-coach-proved"))
            yield from proved

    def _proved_remarks(self) -> Iterator[Remark]:
        """Yield what is said of each moment, and then of the whole game if all of it was searched."""
        for moment in self.moments:
            yield from _moment_remarks(moment)
        if not self.is_whole:
            return
        if not self.moments:
            yield Remark(moment_words.summary([], self.turns))
        winner = self.record.winner
        if winner and (ply := forced_from(self.record.game, self.searched, winner)):
            yield Remark(sentences(moment_words.forced_words(ply, self.turns, winner), self._winning_line_after(ply)))
            if self.turns < MAX_TURNS:
                yield Remark(Message("printed-coach-deeper", turns=MAX_TURNS))

    def _winning_line_after(self, ply: int) -> Words:
        """Return the winner's line from a ply on, unless that ply itself ended the game."""
        position = self.record.game.history()[ply].position
        turns = self.searched[ply - 1].turns_left
        line = format_line(position, Solver().winning_line(position, turns)) if turns else []
        return Message("printed-coach-line", line=tuple(line)) if line else ""


def coach(record: Record, turns: int, seconds: float) -> Coaching:
    """Search a game for wins of up to so many turns, and then for turning points, while the time lasts."""
    budget = Budget(seconds=seconds)
    searched: list[Searched] = []
    with suppress(OutOfTimeError):
        for ply in search_game(record.game, turns, Solver(budget)):
            searched.append(ply)  # They are added one at a time, so that those before a time-out are kept.
    return Coaching(record, turns, searched, tell(record.game, budget))


def _moment_remarks(moment: Moment) -> Iterator[Remark]:
    """Yield what went wrong at a moment, and then what would have been better."""
    position = moment.before
    played = format_action(position.board, moment.played)
    heading = Message("printed-coach-moment", ply=moment.ply, notation=played, headline=moment_words.headline(moment))
    if moment.kind is Kind.ALLOWED:
        line = Solver().winning_line(position.after(moment.played), moment.turns)
        yield Remark(sentences(heading, *_harm(moment, line)))
        defences = (ideas.defence(position, action, line) for action in moment.better)
        idea = max(defences, key=lambda defence: defence.is_specific)
    else:
        yield Remark(heading)
        idea = ideas.attack(position, moment.better[0])
    yield Remark(_instead(position, idea), is_indented=True)


def _harm(moment: Moment, line: list[Action]) -> Iterator[Words]:
    """Yield the sentences that tell how the move played allowed a winning line."""
    if line:
        yield idea_words.effects(ideas.blunder(moment.before, moment.played, line), None)
    if len(line) > 1:
        after = moment.before.after(moment.played)
        yield Message("printed-coach-win-begins", notation=format_action(after.board, line[0]))
        yield idea_words.describe(ideas.attack(after, line[0]), None)


def _instead(position: Position, idea: Idea) -> Words:
    """Return the sentences that offer a better move, and tell its idea."""
    board = position.board
    move = phrase_with_labels(GameState(position), Proposal.from_action(idea.action), {}, Voice(board))
    offer = Message("printed-coach-instead", move=move, notation=format_action(board, idea.action))
    return sentences(offer, idea_words.describe(idea, None))
