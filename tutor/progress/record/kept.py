"""Games and mistakes, as they are kept."""

from typing import NamedTuple

MISTAKES = "my-mistakes"  # their topic, in practice and in the schedule
MISTAKE_PREFIX = "mistake:"  # how the key of each begins


class KeptGame(NamedTuple):
    key: str
    at: float
    title: str
    side: str  # the learner's, or nothing
    record: str


class KeptMistake(NamedTuple):
    key: str  # as its attempts are kept
    title: str  # names the game and the move
    record: str  # the position, and the move that was played
    kind: str
    turns: int  # of the win to find, or of those to avoid
