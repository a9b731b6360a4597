"""How a game with a friend begins: with the pieces that were last played with, or with a choice of others."""

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Outbox, Remember
from tutor.activities.core.panel import Panel
from tutor.activities.play.game_types import game_type_options, new_game
from tutor.coach.match import Match, Opponent, Warnings
from tutor.language.message import Message
from tutor.rules.game import GameState
from tutor.rules.pieces import BASE, GAME_TYPES, GameType

_PIECES_NOTE = "friend-pieces"


def usual_pieces(context: Context) -> GameType:
    """Return the type of game that was last chosen for a game with a friend."""
    stored = context.progress.note(_PIECES_NOTE)
    return next((game_type for game_type in GAME_TYPES if str(game_type) == stored), BASE)


def with_a_friend(game: GameState) -> places.Sparring:
    """Return the place in which two people play on from a game."""
    return places.Sparring(Match(game, opponent=Opponent.FRIEND, warnings=Warnings.NONE))


def friend_pieces_menu(context: Context, _: places.Menu) -> Activity:
    """Return the list of the types of game. Choosing one starts a game, and makes that type the usual one."""

    def start(out: Outbox, game_type: GameType) -> None:
        game = with_a_friend(new_game(context, game_type))
        out.ask(Remember(_PIECES_NOTE, str(game_type)), Go(game, instead=True))

    def panel(out: Outbox) -> Panel:
        return Panel(
            Message("new-match-which-pieces"),
            options=game_type_options(partial(start, out)),
            highlighted=GAME_TYPES.index(usual_pieces(context)),
        )

    return ChoiceList(panel)
