"""Keeping the learner's games and mistakes, and opening a game again."""

from __future__ import annotations

import json
import time
from dataclasses import replace
from hashlib import sha256

from tutor.activities import places
from tutor.activities.effects import Keep
from tutor.course.moment_pages import played_words
from tutor.errors import TutorError
from tutor.explainer.wording.phrases import plies
from tutor.notation.record import Record, player_name
from tutor.notation.yamlposition import format_yaml_game, parse_yaml_position
from tutor.progress.kept import KeptGame, KeptMistake
from tutor.rules.game import GameState
from tutor.rules.pieces import Colour
from tutor.rules.position import Result
from tutor.tactics.moments import Kind, Moment


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def game_key(record: Record) -> str:
    return _digest(format_yaml_game(record.game))


def keeping(record: Record, side: Colour | None, now: float) -> Keep:
    parts = {"game": format_yaml_game(record.game), "players": record.players, "claimed": record.claimed}
    outcome = f", {record.winner.word} won" if record.winner else ""
    title = f"{record.pairing or 'A game'}, {plies(record.game.ply)}{outcome}"
    return Keep(KeptGame(game_key(record), now, title, side or "", json.dumps(parts | {"ending": record.ending})))


def keeping_mistake(moment: Moment, turns: int, record: Record) -> Keep:
    """`turns` are those that were searched."""
    text = format_yaml_game(GameState(moment.before).after(moment.played))
    game = record.pairing or f"a game of {plies(record.game.ply)}"
    title = f"From {game}, ply {moment.ply}. {played_words(moment)}"
    turns = moment.turns if moment.kind is Kind.MISSED else turns
    return Keep(KeptMistake(f"mistake:{_digest(text)}", title, text, moment.kind, turns))


def when(at: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(at))


def review_of(kept: KeptGame) -> places.Review:
    try:
        parts = json.loads(kept.record)
        white, black = map(player_name, parts["players"])
        claimed = Result(parts["claimed"]) if parts["claimed"] else None
        record = parse_yaml_position(parts["game"])
        record = replace(record, players=(white, black), claimed=claimed, ending=str(parts["ending"]))
        return places.Review(record, side=Colour(kept.side) if kept.side else None)
    except (ValueError, LookupError, TypeError, RecursionError, TutorError):
        raise TutorError("That game is damaged, and cannot be opened. It stays in your progress file.") from None
