"""The games that the learner has played or reviewed: how they and their mistakes are kept, and their list."""

from __future__ import annotations

import json
import time
from dataclasses import replace
from functools import partial
from hashlib import sha256

from tutor.activities import places
from tutor.activities.context import Activity, Context
from tutor.activities.effects import Go, Keep, Notify, Outbox
from tutor.activities.panel import Option, Panel
from tutor.activities.parts.choosing import Choosing
from tutor.errors import TutorError, printable
from tutor.explainer.wording.phrases import plies
from tutor.notation.moves import format_action
from tutor.notation.record import Record, player_name
from tutor.notation.yamlposition import format_yaml_game, parse_yaml_position
from tutor.progress.kept import MISTAKES, KeptGame, KeptMistake
from tutor.rules.game import GameState
from tutor.rules.pieces import Colour
from tutor.rules.position import Result
from tutor.tactics.moments import Kind, Moment

_MOST_LISTED = 500


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def game_key(record: Record) -> str:
    return _digest(format_yaml_game(record.game))


def keeping(record: Record, side: Colour | None, now: float) -> Keep:
    parts = {"game": format_yaml_game(record.game), "players": record.players, "claimed": record.claimed}
    outcome = f", {record.winner.word} won" if record.winner else ""
    title = f"{record.pairing or 'A game'}, {plies(record.game.ply)}{outcome}"
    return Keep(KeptGame(game_key(record), now, title, side or "", json.dumps(parts | {"ending": record.ending})))


def keeping_mistake(moment: Moment, turns: int, record: Record, now: float) -> Keep:
    """`turns` are those that were searched."""
    text = format_yaml_game(GameState(moment.before).after(moment.played))
    game = record.pairing or f"the game of {_day(now)}"
    title = f"From {game}, ply {moment.ply}. You played {format_action(moment.before.board, moment.played)}."
    turns = moment.turns if moment.kind is Kind.MISSED else turns
    return Keep(KeptMistake(f"mistake:{_digest(text)}", title, text, moment.kind, turns))


def _day(at: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(at))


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


def _review(out: Outbox, kept: KeptGame) -> None:
    try:
        out.ask(Go(review_of(kept), instead=True))
    except TutorError as error:
        out.ask(Notify(str(error)))


def kept_games(context: Context, _: places.Menu) -> Activity:
    games, mistakes = context.progress.games()[:_MOST_LISTED], len(context.progress.mistakes())

    def panel(out: Outbox) -> Panel:
        practice = Go(places.Practice("Your mistakes", (MISTAKES,), mistakes), instead=True)
        options = [Option("mistakes", f"Practise my mistakes ({mistakes})", out.asking(practice))] if mistakes else []
        options += (
            Option(f"game-{one.key}", printable(f"{_day(one.at)}  {one.title}"), partial(_review, out, one))
            for one in games
        )
        return Panel("Your games", [] if games else ["Games that you finish or review are kept here."], options)

    return Choosing(panel)
