"""The games in Your games: how one is stored, opened again and removed.

A kept game's record is JSON. It holds facts and stored messages, and so is the same in every language. Earlier releases
stored English in their place, and a title beside the record. Those are shown as they were written.
"""

from __future__ import annotations

import json
from dataclasses import replace
from enum import StrEnum
from hashlib import sha256
from typing import Any

from tutor.activities.core import places
from tutor.activities.core.effects import ForgetGame, Remember, Write
from tutor.coach.match import Opponent
from tutor.errors import TutorError, printable_words
from tutor.language.catalogue import english
from tutor.language.message import Message, Words
from tutor.language.storing import from_data, to_data, with_texts_changed
from tutor.notation.formats.yaml_position import format_yaml_game, parse_yaml_position
from tutor.notation.moves import Proposal, format_proposal, parse_move
from tutor.notation.record import Record, player_name
from tutor.notation.typed import parse_stored
from tutor.progress.record.drafts import REMOVED, DraftKind, draft_note
from tutor.progress.record.kept import KeptGame, game_ideas_note, game_name_note
from tutor.progress.storage.progress import Progress
from tutor.rules.pieces import Colour
from tutor.rules.position import Position, Result
from tutor.rules.repetition import DRAWING_COUNT, occurrences

# Reading a stored value that has been damaged may raise any of these.
DAMAGE_ERRORS = (ValueError, OverflowError, LookupError, TypeError, AttributeError, RecursionError, TutorError)
_LONG_RECORD = 4000  # A record of this many characters holds some 250 plies.


class Outcome(StrEnum):
    """How a kept game ends, as far as a list tells. Each value is stored."""

    ILLEGAL_MOVE = "illegal-move"
    CUT_OFF = "cut-off"
    WHITE_WON = "white-won"
    BLACK_WON = "black-won"
    DRAW = "draw"
    NO_WINNER = "no-winner"


def digest(text: str) -> str:
    """Return the short hash of a text, from which the keys of games and mistakes are made."""
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


# Keeping a game.


def kept_game(
    progress: Progress,
    record: Record,
    side: Colour | None,
    match_id: str = "",
    moves: str = "",
    opponent: Opponent | None = None,
) -> KeptGame:
    """Return a game as it is to be kept.

    `match_id` and `opponent` are those of a game played here. `moves` is the game as YAML, if that is at hand.

    The key comes from the moves alone, so that a game which an earlier release kept is not kept twice. A record with
    the same moves as a kept one, but other players or another ending, gets a key of its own.
    """
    moves = moves or format_yaml_game(record.game)
    details = {
        "players": [to_data(player) for player in record.players],
        "claimed": record.claimed,
        "ending": to_data(record.ending),
        "refused": _refused_text(record),
        "damage": to_data(record.damage),
    }
    key = digest(moves)
    namesake = stored_parts(progress.game(key))
    if namesake and not _has_same_details(namesake, details):
        key = digest(moves + json.dumps(details))
    parts = {
        "game": moves,
        **details,
        "notes": [to_data(note) for note in record.notes],
        "match": match_id,
        "opponent": opponent,
        "plies": record.game.ply,  # This and the outcome let a list name the game without replaying it.
        "outcome": _outcome_of(record),
    }
    return KeptGame(key, progress.clock(), "", side or "", json.dumps(parts))


def _has_same_details(stored: dict[str, Any], new: dict[str, Any]) -> bool:
    """Return whether two records of the same moves also have the same players and the same ending.

    Their words are compared in English, since that is all that an earlier release's record or an exported file has.
    """

    def comparable(parts: dict[str, Any]) -> list[object]:
        words = [*parts["players"], parts["ending"], parts.get("damage", "")]
        return [parts["claimed"], parts.get("refused", ""), *(english(from_data(data)) for data in words)]

    try:
        return comparable(stored) == comparable(new)
    except DAMAGE_ERRORS:
        return False


def _outcome_of(record: Record) -> Outcome:
    if record.refused is not None:
        return Outcome.ILLEGAL_MOVE
    if not record.is_whole:
        return Outcome.CUT_OFF
    if record.winner is None:
        is_drawn = Result.DRAW in (record.game.position.result(), record.claimed)
        return Outcome.DRAW if is_drawn or len(occurrences(record.game)) >= DRAWING_COUNT else Outcome.NO_WINNER
    return Outcome.WHITE_WON if record.winner is Colour.WHITE else Outcome.BLACK_WON


def _refused_text(record: Record) -> str:
    """Return the illegal move that ends a record, as `_read_refused` reads it."""
    refused = record.refused
    if refused is None:
        return ""
    if refused.anchor and not refused.target:  # It names its place by a piece that is not on the table.
        return f"{refused.piece} {refused.anchor}"
    return format_proposal(record.game.position.board, refused)


def forgetting_game(progress: Progress, key: str) -> list[Write]:
    """Return the writes that remove a kept game, its name, its ideas, and the match that it came from.

    A match whose last move was taken back is under way again, and stays.
    """
    writes: list[Write] = [ForgetGame(key), Remember(game_name_note(key), "")]
    ideas_notes = (game_ideas_note(key, side) for side in Colour)
    writes += [Remember(note, "") for note in ideas_notes if progress.note(note)]
    if match_id := stored_parts(progress.game(key)).get("match"):
        note = draft_note(DraftKind.MATCH, str(match_id))
        if _object_in(progress.note(note)).get("is_over", True):
            writes.append(Remember(note, REMOVED))
    return writes


# What a kept game tells without being replayed.


def stored_parts(kept: KeptGame | None) -> dict[str, Any]:
    """Return what a kept game's record holds, or nothing if there is no such game or it is damaged."""
    return _object_in(kept.record) if kept else {}


def _object_in(text: str) -> dict[str, Any]:
    try:
        parts = json.loads(text)
    except DAMAGE_ERRORS:
        return {}
    return parts if isinstance(parts, dict) else {}


def read_players(stored: Any) -> tuple[Words, Words]:
    """Return White's and Black's stored names, fit to show. Raises one of `DAMAGE_ERRORS` if there are not two."""
    white, black = (with_texts_changed(from_data(name), player_name) for name in stored)
    return white, black


def stored_moves(kept: KeptGame) -> str:
    """Return a kept game's start and moves as YAML, or nothing if its record is damaged."""
    return str(stored_parts(kept).get("game", ""))


def was_against_the_tutor(kept: KeptGame | None) -> bool:
    """Return whether the game was played against the tutor, so that the learner's side is known and was not chosen."""
    parts = stored_parts(kept)
    return bool(parts.get("match")) and parts.get("opponent") != Opponent.FRIEND


# Opening a game again.


def place_of(kept: KeptGame) -> places.Review | places.LongGame:
    """Return where a kept game opens, without replaying a long one. Raises TutorError if a short one is damaged."""
    return places.LongGame(kept) if len(kept.record) > _LONG_RECORD else review_of(kept)


def review_of(kept: KeptGame) -> places.Review:
    """Return the place that opens a kept game. Raises TutorError if it is damaged."""
    try:
        side = Colour(kept.side) if kept.side else None
        return places.Review(_read_record(json.loads(kept.record)), side=side, key=kept.key)
    except DAMAGE_ERRORS:
        raise TutorError(Message("kept-game-damaged")) from None


def _read_record(parts: dict[str, Any]) -> Record:
    """Replay a stored game. An earlier release stored no damage, notes or illegal move."""
    record = replace(
        parse_yaml_position(parts["game"]),
        players=read_players(parts["players"]),
        claimed=Result(parts["claimed"]) if parts["claimed"] else None,
        ending=_read_words(parts["ending"]),
    )
    if parts.get("damage"):
        record = replace(record, damage=_read_words(parts["damage"]))
    if "notes" in parts:
        record = replace(record, notes=tuple(map(_read_words, parts["notes"])))
    if parts.get("refused"):
        record = replace(record, refused=_read_refused(record.game.position, str(parts["refused"])))
    return record


def _read_words(stored: object) -> Words:
    return printable_words(from_data(stored))


def _read_refused(position: Position, text: str) -> Proposal:
    try:
        return parse_move(position, text)
    except TutorError:  # Notation cannot name a hex far from the hive, so such a move is stored as it would be typed.
        return parse_stored(position, text, {})
