"""Learn the rules of Hive by trying any move and being shown why it works or does not."""

from tutor.api import Explanation, Game, Move, explain, load
from tutor.errors import TutorError

__all__ = ["Explanation", "Game", "Move", "TutorError", "explain", "load"]
