"""Choosing which pieces a game is played with."""

from collections.abc import Callable
from functools import partial

from tutor.activities.core.context import Context
from tutor.activities.core.panel import Option
from tutor.explainer.wording.phrases import listed
from tutor.rules.game import GameState
from tutor.rules.pieces import EXPANSIONS, GAME_TYPES, GameType
from tutor.rules.position import Position


def new_game(context: Context, game_type: GameType) -> GameState:
    return GameState(Position(game_type=game_type, queen_first=context.queen_first))


def game_type_options(chosen: Callable[[GameType], object]) -> list[Option]:
    def words(game_type: GameType) -> str:
        extra = [insect.word for insect in EXPANSIONS if insect in game_type.expansions]
        return f"With the {listed(extra)}" if extra else "The base game"

    return [Option(str(one), words(one), partial(chosen, one)) for one in GAME_TYPES]
