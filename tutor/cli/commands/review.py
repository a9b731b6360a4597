"""`hive-tutor review`"""

from __future__ import annotations

import json
from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tutor.cli.batches import Batch, Found
from tutor.coach.moments import USUAL_TURNS
from tutor.errors import TutorError, printable
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording import status
from tutor.explainer.wording.phrases import counted, plies, sentences
from tutor.notation.formats.uhp import format_game_string
from tutor.rules.repetition import first_draw
from tutor.search.solver import MAX_TURNS

if TYPE_CHECKING:
    from tutor.cli.coaching import Coaching

SECONDS = 300  # for each game
_WORTH_SHARING = 20  # games, if they are only checked


class _Reviewed(NamedTuple):
    text: str
    refusal: Verdict | None  # of the first illegal move
    complaint: str


def run(arguments: Namespace) -> int:
    turns = _coached_turns(arguments)
    batch, games, illegal = Batch(arguments.files, queen_first=arguments.queen_first), 0, 0
    work = partial(_review, turns, arguments.seconds or SECONDS, arguments.json)
    for text, refusal, complaint in batch.work_on(work, "Reviewing", fewest=2 if turns else _WORTH_SHARING):
        print(text)
        if refusal and not arguments.json:
            from tutor.cli.printing import Printer

            Printer().explanation(refusal)
            print()
        games, illegal = games + 1, illegal + (refusal is not None)
        if complaint:
            batch.complain(TutorError(complaint))
    if games > 1 and not arguments.json:
        unread = f", and {batch.failures} could not be read in full" if batch.failures else ""
        print(f"{counted(games, 'game')}: {illegal} with an illegal move{unread}.")
    return 2 if batch.failures else 1 if illegal else 0


def _review(turns: int, seconds: float, as_json: bool, found: Found) -> _Reviewed:
    record = found.record
    refusal = None if record.refused is None else explain(record.game, record.refused)
    coaching, trouble = None, record.damage
    if turns:
        from tutor.cli.coaching import coach

        coaching = coach(record, turns, seconds)
    if coaching and not coaching.is_whole and not trouble:
        late = f"The search ran out of time at ply {len(coaching.searched) + 1}, and the rest is not settled."
        trouble = f"{late} Raise --seconds."
    text = (_as_json if as_json else _as_text)(found, refusal, coaching)
    return _Reviewed(text, refusal, trouble and f"{record.place or found.file}: {trouble}")


def _coached_turns(arguments: Namespace) -> int:
    if not arguments.coach:
        if arguments.turns is not None or arguments.seconds is not None:
            raise TutorError("--turns and --seconds go with --coach.")
        return 0
    turns: int = USUAL_TURNS if arguments.turns is None else arguments.turns
    if not 1 <= turns <= MAX_TURNS or not (arguments.seconds is None or arguments.seconds > 0):
        raise TutorError(f"--turns must be from 1 to {MAX_TURNS}, and --seconds more than 0.")
    return turns


def _as_json(found: Found, refusal: Verdict | None, coaching: Coaching | None) -> str:
    record, game = found.record, found.record.game
    facts = {
        "file": found.file,
        "number": found.number,
        "game": None if game.is_set_up else format_game_string(game),
        "plies": game.ply,
        "first_illegal": refusal and refusal.to_dict() | {"ply": game.ply + 1},
        "error": record.damage or None,
        "players": record.players,
        "ending": status.ending(record) or None,
        "repeated_at": first_draw(game),
        "notes": record.notes,
    }
    return json.dumps(facts | (coaching.to_dict() if coaching else {}))


def _as_text(found: Found, refusal: Verdict | None, coaching: Coaching | None) -> str:
    record, game = found.record, found.record.game
    verdict = f"{plies(game.ply)}, all legal" + (f", then ply {game.ply + 1} is illegal." if refusal else ".")
    draw = first_draw(game)
    remarks = sentences(
        status.ending(record), status.repetition(tuple(draw)) if draw[-1:] == [game.ply] else "", *record.notes
    )
    pairing = f" ({record.pairing})" if record.pairing else ""
    heading = printable(sentences(f"{record.place or found.file}{pairing}: {verdict}", remarks))
    return "\n  ".join([heading, *(coaching.lines() if coaching else ())])
