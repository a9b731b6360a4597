"""`hive-tutor review` checks every move of some game records, and can coach on them."""

from __future__ import annotations

import json
from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tutor.cli.batches import Batch, FiledGame
from tutor.cli.languages import output_language, text_to_print
from tutor.coach.moments import USUAL_TURNS
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording import status
from tutor.language.catalogue import language_of
from tutor.language.formatter import Language
from tutor.language.message import Message, Words, sentences
from tutor.notation.formats.uhp import format_game_string
from tutor.rules.repetition import first_draw
from tutor.search.solver import MAX_TURNS

if TYPE_CHECKING:
    from tutor.cli.coaching import Coaching

_USUAL_SECONDS = 300  # The coach has this long for each game.
_WORTH_SHARING = 20  # If games are only checked, fewer than this are not worth starting other processes for.


class _Request(NamedTuple):
    """A request says how each game is to be reviewed. It is sent to other processes."""

    turns: int  # This is 0 if there is to be no coaching.
    seconds: float
    as_json: bool
    language_code: str


class _Review(NamedTuple):
    """A review is what is to be printed of one game."""

    text: str
    refusal: Verdict | None  # This is the verdict on the first illegal move.
    failure: TutorError | None  # This says why the review is not whole.


def run(arguments: Namespace) -> int:
    """Print each game's review. Return 2 if any is not whole, or else 1 if any game has an illegal move."""
    language = output_language(arguments)
    request = _Request(_coached_turns(arguments), arguments.seconds or _USUAL_SECONDS, arguments.json, language.code)
    batch = Batch(arguments.files, language, queen_first=arguments.queen_first)
    fewest = 2 if request.turns else _WORTH_SHARING
    games = 0
    illegal = 0
    for review in batch.work_on(partial(_review, request), Message("printed-bar-reviewing"), fewest=fewest):
        games += 1
        print(review.text)
        if review.refusal:
            illegal += 1
            if not arguments.json:
                _print_refusal(review.refusal, language)
        if review.failure:
            batch.fail(review.failure)
    if games > 1 and not arguments.json:
        print(language.text(Message("printed-review-total", games=games, illegal=illegal, unread=batch.failures)))
    if batch.failures:
        return 2
    return 1 if illegal else 0


def _coached_turns(arguments: Namespace) -> int:
    """Return how many turns ahead the coach is to look, or 0 for none. Raises TutorError if the flags are wrong."""
    if not arguments.coach:
        if arguments.turns is not None or arguments.seconds is not None:
            raise TutorError("--turns and --seconds go with --coach.")
        return 0
    turns: int = USUAL_TURNS if arguments.turns is None else arguments.turns
    if not 1 <= turns <= MAX_TURNS or not (arguments.seconds is None or arguments.seconds > 0):
        raise TutorError(f"--turns must be from 1 to {MAX_TURNS}, and --seconds more than 0.")
    return turns


def _print_refusal(refusal: Verdict, language: Language) -> None:
    from tutor.cli.printing import Printer

    Printer(language).explanation(refusal)
    print()


def _review(request: _Request, filed: FiledGame) -> _Review:
    """Review one game. This may run in another process."""
    record = filed.record
    language = language_of(request.language_code)
    refusal = None if record.refused is None else explain(record.game, record.refused)
    coaching = None
    if request.turns:
        from tutor.cli.coaching import coach

        coaching = coach(record, request.turns, request.seconds)
    text = _as_json(filed, refusal, coaching, language) if request.as_json else _as_text(filed, coaching, language)
    return _Review(text, refusal, _failure(filed, coaching))


def _place(filed: FiledGame) -> Words:
    return filed.record.place or filed.file


def _failure(filed: FiledGame, coaching: Coaching | None) -> TutorError | None:
    if filed.record.damage:
        return TutorError(filed.record.damage, _place(filed))
    if coaching and not coaching.is_whole:
        return TutorError(Message("printed-review-out-of-time", ply=len(coaching.searched) + 1), _place(filed))
    return None


def _as_json(filed: FiledGame, refusal: Verdict | None, coaching: Coaching | None, language: Language) -> str:
    record = filed.record
    game = record.game
    facts = {
        "file": filed.file,
        "number": filed.number,
        "game": None if game.is_set_up else format_game_string(game),
        "plies": game.ply,
        "first_illegal": refusal.to_dict(language) | {"ply": game.ply + 1} if refusal else None,
        "error": language.text(record.damage) if record.damage else None,
        "players": list(map(language.text, record.players)),
        "ending": language.text(status.ending(record)) if status.has_ended(record) else None,
        "repeated_at": first_draw(game),
        "notes": list(map(language.text, record.notes)),
    }
    return json.dumps(facts | (coaching.to_dict() if coaching else {}))


def _as_text(filed: FiledGame, coaching: Coaching | None, language: Language) -> str:
    lines = [text_to_print(_summary(filed), language)]
    for remark in coaching.remarks() if coaching else ():
        indent = "    " if remark.is_indented else "  "
        lines.append(indent + language.text(remark.words))
    return "\n".join(lines)


def _summary(filed: FiledGame) -> Words:
    """Return the paragraph that names a game, and says how far it is legal and how it ended."""
    record = filed.record
    plies = record.game.ply
    name = _place(filed)
    if any(record.players):
        name = Message("printed-review-game", place=name, pairing=record.pairing)
    if record.refused is None:
        legality = Message("printed-review-legal", game=name, plies=plies)
    else:
        legality = Message("printed-review-illegal", game=name, plies=plies, ply=plies + 1)
    repeats = first_draw(record.game)
    draw = status.repetition(tuple(repeats)) if repeats and repeats[-1] == plies else ""
    return sentences(legality, status.ending(record), draw, *record.notes)
