"""This module asks about a doubt until every position that fits the answers gives the same verdict, and no longer.

Three things are assumed: the game is not over, it is the mover's turn, and their Queen is down. A question is left out
wherever the hive's shape or the expansions in play already settle it. Nothing is deduced by counting the pieces.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from tutor.explainer.doubts.doubt import MOVER, Doubt
from tutor.rules.connectivity import is_free, is_pinned
from tutor.rules.hexes import Hex
from tutor.rules.movement import LANDINGS, relocation_landings
from tutor.rules.pieces import GAME_TYPES, Insect, Piece
from tutor.rules.terrain import Terrain

YES = "yes"
NO = "no"  # This is also the answer "none of these".
THE_PIECE = "piece"
THE_CARRIER = "carrier"


class Topic(Enum):
    """A topic is what a question is about. Its answers' ids are in the comment beside it."""

    EXPANSIONS = auto()  # Each type of game. The answer goes in the doubt's `game_type`, and not in its `answers`.
    COLOURS = auto()  # YES if the target touches an opposing piece, or NO.
    TOUCHED = auto()  # The letter of an insect that the Mosquito touches, or NO.
    CARRIER = auto()  # The letter of the insect on the question's hex, if it is the mover's and can relocate, or NO.
    LAST_MOVED = auto()  # THE_PIECE, THE_CARRIER or NO.


class Question(NamedTuple):
    """A question is one thing that the verdict depends on, and that the player has not said."""

    topic: Topic
    answers: tuple[str, ...]
    about: Hex | None = None  # This is the hex of the carrier, or of the piece that may be one.


@dataclass
class Facts:
    """Facts are what the answers add to a doubt, as far as they go."""

    asked: list[tuple[Question, str]] = field(default_factory=list)  # Each question comes with its answer.
    open_question: Question | None = None  # With none, the verdict is settled.
    touches_opponent: bool = False
    could_copy: tuple[Insect, ...] = ()  # A Mosquito on the ground would get to the target as any of these.
    copied: Insect | None = None  # It touches this one of them.
    carriers: dict[Hex, Piece] = field(default_factory=dict)
    last_moved: Piece | None = None


class _UnansweredError(Exception):
    """The questions have come to one that the doubt has no answer to."""


def facts_of(doubt: Doubt) -> Facts:
    """Go through the questions about a move with the answers given, and stop at the first that has none."""
    inquiry = _Inquiry(doubt)
    try:
        inquiry.run()
    except _UnansweredError:
        assert inquiry.facts.open_question is not None
    return inquiry.facts


def is_surrounded_queen(doubt: Doubt) -> bool:
    """Return whether the doubt itself shows the game to be over."""
    if doubt.source is None or doubt.insect is not Insect.QUEEN:
        return False
    return all(near in doubt.tiles for near in doubt.source.neighbours())


def is_stuck(doubt: Doubt) -> bool:
    """Return whether the piece may not leave its hex by any means, so that it does not matter where it would go."""
    if doubt.source is None:
        return False
    return is_surrounded_queen(doubt) or not is_free(doubt.board(), doubt.piece)


class _Inquiry:
    """An inquiry is one run through the questions."""

    def __init__(self, doubt: Doubt) -> None:
        self.facts = Facts()
        self._doubt = doubt
        self._board = doubt.board()

    def run(self) -> None:
        """Ask what is needed, and put the answers in `facts`."""
        doubt = self._doubt
        if doubt.target is None or is_stuck(doubt):
            return
        if doubt.source is None:
            self._ask_about_placing(doubt.target)
        elif self._gets_there_itself(doubt.source, doubt.target):
            self._ask_what_moved(None)
        else:
            self._ask_about_carriers(doubt.source, doubt.target)

    def _ask(self, question: Question) -> str:
        """Return the next answer. One that the question does not offer, as in a damaged address, counts as none."""
        given = self._doubt.answers[len(self.facts.asked) :]
        if not given or given[0] not in question.answers:
            self.facts.open_question = question
            raise _UnansweredError
        self.facts.asked.append((question, given[0]))
        return given[0]

    def _has_pillbugs(self) -> bool:
        """Return whether the game is played with Pillbugs, and ask if nothing has shown that yet."""
        doubt = self._doubt
        if doubt.game_type is None and Insect.PILLBUG not in (doubt.insect, self.facts.copied):
            self.facts.open_question = Question(Topic.EXPANSIONS, tuple(map(str, GAME_TYPES)))
            raise _UnansweredError
        return doubt.plays_with(Insect.PILLBUG)

    def _ask_about_placing(self, target: Hex) -> None:
        if target in self._board.border():
            self.facts.touches_opponent = self._ask(Question(Topic.COLOURS, (NO, YES))) == YES

    def _gets_there_itself(self, source: Hex, target: Hex) -> bool:
        """Return whether the piece's own movement leads to the target, and ask what a Mosquito touches."""
        doubt = self._doubt
        if doubt.is_theirs:
            return False
        terrain = Terrain(self._board, source)
        bit = self._board.grid.bit(target)
        insects = [insect for insect, landings in LANDINGS.items() if landings(terrain) & bit]
        if doubt.insect is not Insect.MOSQUITO:
            return doubt.insect in insects
        if self._board.height(source) > 1:
            return Insect.BEETLE in insects
        self.facts.could_copy = tuple(filter(doubt.plays_with, insects))
        if not self._lone_neighbours(source):  # Of the insects that it can copy, only a Beetle stands on a stack.
            insects = [insect for insect in insects if insect is Insect.BEETLE]
        letters = tuple(insect.value for insect in insects if doubt.plays_with(insect))
        answer = self._ask(Question(Topic.TOUCHED, (*letters, NO))) if letters else NO
        self.facts.copied = None if answer == NO else Insect(answer)
        return answer != NO

    def _ask_about_carriers(self, source: Hex, target: Hex) -> None:
        """Ask about each piece that stands where it could carry this one there, until one is found that may."""
        facts = self.facts
        bit = self._board.grid.bit(target)
        hexes = [at for at, landings in self._carrier_hexes(source).items() if landings & bit]
        for at in hexes:
            insects = self._unseen_carriers()
            if not insects or not self._has_pillbugs():
                return
            answer = self._ask(Question(Topic.CARRIER, (*(insect.value for insect in insects), NO), at))
            if answer == NO:
                continue
            facts.carriers[at] = Piece(MOVER, Insect(answer))
            if facts.last_moved is None:
                self._ask_what_moved(at)
            if facts.last_moved != facts.carriers[at]:
                return

    def _unseen_carriers(self) -> list[Insect]:
        """Return the insects that another piece beside this one could be, and relocate it."""
        doubt = self._doubt
        seen = {doubt.piece, *self.facts.carriers.values()}
        insects = [insect for insect in (Insect.PILLBUG, Insect.MOSQUITO) if doubt.plays_with(insect)]
        if Insect.PILLBUG in self.facts.could_copy:  # This Mosquito would have copied a Pillbug beside it.
            return []
        return [insect for insect in insects if Piece(MOVER, insect) not in seen]

    def _ask_what_moved(self, carrier_hex: Hex | None) -> None:
        """Ask whether the opponent's last move was of this piece or its carrier, as far as it could have been."""
        doubt = self._doubt
        assert doubt.source is not None
        suspects = {}
        if doubt.is_theirs or self._may_be_frozen(doubt.source):
            suspects[THE_PIECE] = doubt.piece
        if carrier_hex is not None and self._may_be_frozen(carrier_hex):
            suspects[THE_CARRIER] = self.facts.carriers[carrier_hex]
        if suspects and self._has_pillbugs():
            answer = self._ask(Question(Topic.LAST_MOVED, (NO, *suspects), carrier_hex))
            self.facts.last_moved = suspects.get(answer)

    def _may_be_frozen(self, at: Hex) -> bool:
        """Return whether the opponent could have just relocated the mover's piece to this hex.

        A relocation is as good backwards as forwards. So that is whether a piece of theirs could relocate it away.
        """
        if is_pinned(self._board, self._board.stacks[at][-1]):
            return False
        movers_own = set(self.facts.carriers)
        if not self._doubt.is_theirs and self._doubt.source is not None:
            movers_own.add(self._doubt.source)
        return any(landings for near, landings in self._carrier_hexes(at).items() if near not in movers_own)

    def _carrier_hexes(self, source: Hex) -> dict[Hex, int]:
        """Return each hex from which a Pillbug could pick up a piece, with the set of hexes where it could put it."""
        if self._board.height(source) > 1:
            return {}
        terrain = Terrain(self._board, source)
        return {at: relocation_landings(terrain, at) for at in self._lone_neighbours(source)}

    def _lone_neighbours(self, at: Hex) -> list[Hex]:
        return [near for near in at.neighbours() if self._board.height(near) == 1]
