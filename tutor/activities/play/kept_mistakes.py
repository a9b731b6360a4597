"""The learner's own mistakes: how one is stored for practice, named, and taken out of practice.

A kept mistake's record is the position and the move, as YAML. Its first line is a comment that holds, as JSON, the
facts of the game that it is from. Earlier releases stored an English title instead, which is shown as it was written.
"""

from __future__ import annotations

import json
from itertools import pairwise

from tutor.activities.core.effects import ForgetMistake, Write
from tutor.activities.play.kept_games import DAMAGE_ERRORS, digest, read_players, stored_moves
from tutor.coach.moments import Kind, Moment
from tutor.course.generate.moment_pages import played_words
from tutor.errors import printable
from tutor.language.message import Message, Words, sentences
from tutor.language.storing import to_data
from tutor.notation.formats.yaml_position import format_yaml_game
from tutor.notation.moves import format_action
from tutor.notation.record import Record, pairing_of
from tutor.progress.record.kept import MISTAKE_PREFIX, KeptMistake
from tutor.progress.storage.progress import Progress
from tutor.rules.game import GameState, move_number
from tutor.rules.pieces import Colour

_ORIGIN_PREFIX = "# origin: "
_MOVE_PREFIX = "  - "  # This begins each item in a YAML list of moves.


def kept_mistake(moment: Moment, turns_searched: int, record: Record) -> KeptMistake:
    """Return a moment of a record's game as it is to be kept for practice."""
    move = _last_move_as_yaml(GameState(moment.before).after(moment.played))
    origin = {"players": [to_data(player) for player in record.players], "plies": record.game.ply, "ply": moment.ply}
    turns = moment.turns if moment.kind is Kind.MISSED else turns_searched
    return KeptMistake(_key_of(move), "", f"{_ORIGIN_PREFIX}{json.dumps(origin)}\n{move}", moment.kind, turns)


def mistake_title(kept: KeptMistake, played: GameState) -> Words:
    """Return the sentences that say which game a mistake is from, and what was played.

    `played` is the game that the mistake's record holds. If the facts of its origin are damaged, only the move is told.
    """
    if kept.title:
        return printable(kept.title)
    assert played.previous is not None
    moment = Moment(played.ply, played.previous.position, played.action, Kind(kept.kind), kept.turns, better=[])
    try:
        return sentences(_origin_sentence(kept), played_words(moment))
    except DAMAGE_ERRORS:
        return played_words(moment)


def _origin_sentence(kept: KeptMistake) -> Message:
    first_line = kept.record.partition("\n")[0]
    origin = json.loads(first_line.removeprefix(_ORIGIN_PREFIX))
    players = read_players(origin["players"])
    number = move_number(int(origin["ply"]))
    if any(players):
        return Message("kept-mistake-from-pairing", pairing=pairing_of(players), number=number)
    return Message("kept-mistake-from-unnamed", moves=move_number(int(origin["plies"])), number=number)


def forgetting_mistakes(progress: Progress, key: str, game: GameState, side: Colour | None = None) -> list[Write]:
    """Return the writes that take the mistakes of the game with this key, or one side's, out of practice.

    A mistake stays if the learner also made it in another kept game that began with the same moves.
    """
    mistakes = progress.mistakes()
    if not mistakes:
        return []
    mistake_keys = {mistake.key for mistake in mistakes}
    # A record ends with its move. Comparing that first saves writing out the position at every ply.
    mistaken_moves = {mistake.record.rpartition(_MOVE_PREFIX)[2].strip() for mistake in mistakes}
    other_games = [other for other in progress.games() if other.side and other.key != key]
    writes: list[Write] = []
    for before, after in pairwise(game.history()):
        mover = before.position.to_move
        if side not in (None, mover) or format_action(before.position.board, after.action) not in mistaken_moves:
            continue
        mistake_key = _key_of(_last_move_as_yaml(after))
        if mistake_key not in mistake_keys:
            continue
        so_far = format_yaml_game(after)
        if not any(stored_moves(other).startswith(so_far) for other in other_games if other.side == mover):
            writes.append(ForgetMistake(mistake_key))
    return writes


def _last_move_as_yaml(game: GameState) -> str:
    """Return the position before a game's last move, with that move."""
    assert game.previous is not None
    return format_yaml_game(GameState(game.previous.position).after(game.action))


def _key_of(move_as_yaml: str) -> str:
    return MISTAKE_PREFIX + digest(move_as_yaml)
