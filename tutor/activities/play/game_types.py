"""The choices that begin a game: which pieces it is played with, and against whom."""

from collections.abc import Callable
from functools import partial

from tutor.activities.core.context import Context
from tutor.activities.core.panel import Option
from tutor.activities.core.screen_words import game_type_words
from tutor.coach.match import Opponent
from tutor.rules.game import GameState
from tutor.rules.pieces import GAME_TYPES, GameType, Insect
from tutor.rules.position import Position

OPPONENT_EMBLEMS = {
    Opponent.GENTLE: Insect.LADYBUG,
    Opponent.STEADY: Insect.SPIDER,
    Opponent.FIRM: Insect.BEETLE,
    Opponent.STRONG: Insect.ANT,
    Opponent.ENGINE: Insect.MOSQUITO,
    Opponent.FRIEND: Insect.QUEEN,
}


def new_game(context: Context, game_type: GameType) -> GameState:
    """Return a game at the empty table, under the opening rule that the tutor was started with."""
    return GameState(Position(game_type=game_type, queen_first=context.queen_first))


def game_type_options(choose: Callable[[GameType], object]) -> list[Option]:
    """Return an option for each type of game, which calls `choose` with that type."""
    return [Option(str(game_type), game_type_words(game_type), partial(choose, game_type)) for game_type in GAME_TYPES]
