"""What a list says of a kept game without replaying it: its name, its date and its result.

A name that the learner gives is a note of its own, so that keeping the game again never changes it.
"""

from __future__ import annotations

from datetime import date

from tutor.activities.play.kept_games import DAMAGE_ERRORS, Outcome, read_players, stored_parts
from tutor.coach.match import Opponent
from tutor.errors import printable
from tutor.language.message import Message, Words
from tutor.language.storing import from_data
from tutor.notation.record import pairing_of, resigner_in
from tutor.progress.record.kept import KeptGame, game_name_note
from tutor.progress.storage.progress import Progress
from tutor.rules.game import move_number
from tutor.rules.pieces import Colour

LONGEST_NAME = 30
_WINNERS = {Outcome.WHITE_WON: Colour.WHITE, Outcome.BLACK_WON: Colour.BLACK}


def tidy_name(text: str) -> str:
    """Return a name on one line, and safe to print."""
    return printable(" ".join(text.split()))


def given_name(progress: Progress, key: str) -> str:
    """Return the name that the learner has given a kept game, or an empty text if they have given none."""
    return tidy_name(progress.note(game_name_note(key)))[:LONGEST_NAME]


def game_title(progress: Progress, kept: KeptGame) -> Words:
    """Return what a kept game is called: its given name, or else its players, as in "Ana v Ben"."""
    return given_name(progress, kept.key) or printable(kept.title) or _players_title(kept)


def _players_title(kept: KeptGame) -> Message:
    if opponent_in(kept) is Opponent.FRIEND:
        return Message("kept-game-with-a-friend")
    try:
        players = read_players(stored_parts(kept)["players"])
    except DAMAGE_ERRORS:
        players = ("", "")
    return pairing_of(players) if any(players) else Message("kept-game-unnamed")


def opponent_in(kept: KeptGame) -> Opponent | None:
    """Return who a game was played against, if it was played here and that was stored."""
    stored = stored_parts(kept).get("opponent")
    return next((opponent for opponent in Opponent if opponent == stored), None)


def game_facts(progress: Progress, kept: KeptGame) -> Message:
    """Return the date, result and length of a kept game, as far as they are known.

    An earlier release put the result and the length into the title, which therefore comes here once a name hides it.
    """
    when = date_words(kept.at, progress.clock())
    if kept.title and given_name(progress, kept.key):
        return Message("kept-game-earlier-facts", date=when, title=printable(kept.title))
    try:
        moves = move_number(int(stored_parts(kept)["plies"]))
        return Message("kept-game-facts", date=when, result=_result_words(kept), moves=moves)
    except DAMAGE_ERRORS:
        return when


def _result_words(kept: KeptGame) -> Message:
    """Return how a game ended. Raises one of `DAMAGE_ERRORS` if that is not stored."""
    parts = stored_parts(kept)
    outcome = Outcome(parts["outcome"])
    winner = _WINNERS.get(outcome)
    if winner is None:
        return Message("kept-game-no-winner", outcome=outcome)
    is_resigned = resigner_in(from_data(parts["ending"])) is winner.opponent
    if kept.side == winner:
        return Message("kept-game-you-won")
    if kept.side == winner.opponent:
        return Message("kept-game-you-lost", is_resigned=is_resigned)
    return Message("kept-game-won", winner=winner, loser=winner.opponent, is_resigned=is_resigned)


def date_words(at: float, now: float) -> Message:
    """Return the day of something, with its year unless that is the present one."""
    try:
        day = date.fromtimestamp(at) if at else None  # An earlier release did not note when a game began.
    except (ValueError, OverflowError, OSError):
        day = None
    if day is None:
        return Message("kept-game-undated")
    today = date.fromtimestamp(now)
    if day == today:
        return Message("kept-game-today")
    if day.year == today.year:
        return Message("kept-game-date", day=day.day, month=day.month)
    return Message("kept-game-date-and-year", day=day.day, month=day.month, year=str(day.year))
