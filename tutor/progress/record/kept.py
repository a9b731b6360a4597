"""This module defines the rows in which a learner's games and mistakes are kept.

Only earlier releases filled in a title, in English. A new row's is empty, and its title is made from its record.
"""

from typing import NamedTuple

MISTAKES = "my-mistakes"  # This is the topic of the learner's mistakes, in practice and in the schedule.
MISTAKE_PREFIX = "mistake:"  # A mistake's key begins with this.


def game_name_note(key: str) -> str:
    """Return the name of the note that holds what the learner has called a kept game."""
    return f"game-name:{key}"


def game_ideas_note(key: str, side: str) -> str:
    """Return the name of the note that holds the ideas of one side's turning points in a kept game."""
    return f"game-ideas:{key}:{side}"


class KeptGame(NamedTuple):
    """A kept game is one that the learner can open again from "Your games"."""

    key: str
    at: float  # This is when it was kept.
    title: str
    side: str  # This is the learner's side, or is empty if that is not known.
    record: str  # This holds the moves, the players and the ending, as JSON.


class KeptMistake(NamedTuple):
    """A kept mistake is a move of the learner's own that comes back in practice."""

    key: str  # Its attempts are kept under this key.
    title: str
    record: str  # This holds the position and the move that was played, as YAML.
    kind: str  # This says whether the move missed a win or allowed one.
    turns: int  # The win to find, or those to avoid, take this many turns.
