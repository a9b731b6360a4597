"""Keeping the learner's games and mistakes, opening a game again, and removing it."""

from __future__ import annotations

import json
import time
from dataclasses import replace
from hashlib import sha256
from itertools import pairwise
from typing import Any

from tutor.activities.core import places
from tutor.activities.core.effects import ForgetGame, ForgetMistake, Keep, Remember, Write
from tutor.coach.moments import Kind, Moment
from tutor.course.generate.moment_pages import played_words
from tutor.errors import TutorError, printable
from tutor.explainer.wording.phrases import plies
from tutor.notation.formats.yaml_position import format_yaml_game, parse_yaml_position
from tutor.notation.moves import Proposal, format_action, format_proposal, parse_move
from tutor.notation.record import Record, player_name
from tutor.notation.typed import parse_stored
from tutor.progress.record.drafts import REMOVED, DraftKind, draft_note
from tutor.progress.record.kept import MISTAKE_PREFIX, KeptGame, KeptMistake
from tutor.progress.storage.journal import Progress
from tutor.rules.game import GameState
from tutor.rules.pieces import Colour
from tutor.rules.position import Position, Result

_LONG_RECORD = 4000  # characters of a kept game, which are some 250 plies
_DAMAGE = (ValueError, LookupError, TypeError, RecursionError, TutorError)


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def _stored_parts(kept: KeptGame | None) -> dict[str, Any]:
    """Return what a kept game's record holds, or nothing if there is no such game or it is damaged."""
    try:
        parts = json.loads(kept.record) if kept else {}
    except _DAMAGE:
        return {}
    return parts if isinstance(parts, dict) else {}


def _refused_text(record: Record) -> str:
    """Return the illegal move that ends a record, as `_read_refused` reads it."""
    refused = record.refused
    if refused is None:
        return ""
    if refused.anchor and not refused.target:  # It names its place by a piece that is not on the table.
        return f"{refused.piece} {refused.anchor}"
    return format_proposal(record.game.position.board, refused)


def _read_refused(position: Position, text: str) -> Proposal:
    try:
        return parse_move(position, text)
    except TutorError:  # Notation cannot name a hex far from the hive, so such a move is stored in words.
        return parse_stored(position, text, {})


def kept_game(progress: Progress, record: Record, side: Colour | None, match_id: str = "", moves: str = "") -> KeptGame:
    """Return a game as it is to be kept. `match_id` is that of the game against the tutor, if it was one.

    The key comes from the moves alone, so that a game which an earlier release kept is not kept twice. A record with
    the same moves as a kept one, but other players or another ending, gets a key of its own.
    """
    moves = moves or format_yaml_game(record.game)
    details = {
        "players": list(record.players),
        "claimed": record.claimed,
        "ending": record.ending,
        "refused": _refused_text(record),
        "damage": record.damage,
    }
    namesake = _stored_parts(progress.game(_digest(moves)))
    is_another = bool(namesake) and any(namesake.get(name, "") != value for name, value in details.items())
    key = _digest(moves + json.dumps(details)) if is_another else _digest(moves)
    parts = {"game": moves, **details, "notes": record.notes, "match": match_id}
    return KeptGame(key, progress.clock(), _title(record), side or "", json.dumps(parts))


def _title(record: Record) -> str:
    title = f"{record.pairing or 'A game'}, {plies(record.game.ply)}"
    if record.refused is not None:
        return f"{title}, then an illegal move"
    if record.damage:
        return f"{title}, then cut off"
    return f"{title}, {record.winner.word} won" if record.winner else title


def was_against_the_tutor(kept: KeptGame | None) -> bool:
    """Return whether the game was played here, so that the learner's side is known and was not chosen."""
    return bool(_stored_parts(kept).get("match"))


def _mistake_text(after: GameState) -> str:
    """Return the position before a game's last move, with that move."""
    assert after.previous is not None
    return format_yaml_game(GameState(after.previous.position).after(after.action))


def keeping_mistake(moment: Moment, turns: int, record: Record) -> Keep:
    """Return the write that keeps a moment for practice. `turns` are those that were searched."""
    text = _mistake_text(GameState(moment.before).after(moment.played))
    game = record.pairing or f"a game of {plies(record.game.ply)}"
    title = f"From {game}, ply {moment.ply}. {played_words(moment)}"
    turns = moment.turns if moment.kind is Kind.MISSED else turns
    return Keep(KeptMistake(MISTAKE_PREFIX + _digest(text), title, text, moment.kind, turns))


def forgetting_mistakes(progress: Progress, key: str, game: GameState, side: Colour | None = None) -> list[Write]:
    """Return the writes that take a game's mistakes, or one side's, out of practice.

    A mistake stays if the learner also made it in another kept game that began with the same moves.
    """
    mistakes = progress.mistakes()
    keys = {mistake.key for mistake in mistakes}
    last_words = {mistake.record.rpartition("  - ")[2].strip() for mistake in mistakes}  # Each ends with its move.
    others = [other for other in progress.games() if other.side and other.key != key]
    writes: list[Write] = []
    for before, after in pairwise(game.history() if mistakes else []):
        mover = before.position.to_move
        if side not in (None, mover) or format_action(before.position.board, after.action) not in last_words:
            continue
        mistake_key = MISTAKE_PREFIX + _digest(_mistake_text(after))
        if mistake_key in keys:
            so_far = format_yaml_game(after)
            theirs = (str(_stored_parts(other).get("game")) for other in others if other.side == mover)
            if not any(moves.startswith(so_far) for moves in theirs):
                writes.append(ForgetMistake(mistake_key))
    return writes


def forgetting_game(progress: Progress, key: str, game: GameState) -> list[Write]:
    """Return the writes that remove a kept game, with its mistakes and the match that it came from."""
    writes = [ForgetGame(key), *forgetting_mistakes(progress, key, game)]
    if match_id := _stored_parts(progress.game(key)).get("match"):
        writes.append(Remember(draft_note(DraftKind.MATCH, str(match_id)), REMOVED))
    return writes


def when(at: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(at))


def place_of(kept: KeptGame) -> places.Review | places.LongGame:
    """Return where a kept game opens, without replaying a long one. Raises TutorError if a short one is damaged."""
    return places.LongGame(kept) if len(kept.record) > _LONG_RECORD else review_of(kept)


def review_of(kept: KeptGame) -> places.Review:
    """Return the place that opens a kept game. Raises TutorError if it is damaged."""
    try:
        parts = json.loads(kept.record)
        white, black = map(player_name, parts["players"])
        record = parse_yaml_position(parts["game"])
        record = replace(
            record,
            players=(white, black),
            claimed=Result(parts["claimed"]) if parts["claimed"] else None,
            ending=str(parts["ending"]),
            damage=printable(parts.get("damage", "")) or record.damage,
            notes=tuple(map(printable, parts.get("notes", record.notes))),
        )
        if parts.get("refused"):
            record = replace(record, refused=_read_refused(record.game.position, str(parts["refused"])))
        return places.Review(record, side=Colour(kept.side) if kept.side else None, key=kept.key)
    except _DAMAGE:
        raise TutorError("That game is damaged, and cannot be opened. It stays in your progress file.") from None
