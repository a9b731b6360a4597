"""This module reads the addresses of games and positions: the board, the solver, reviews, the editor and matches."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.draft import version_of
from tutor.activities.play.kept_games import place_of
from tutor.activities.play.stored_matches import match_text, stored_match
from tutor.coach.match import CoursePage, Match
from tutor.errors import TutorError, quoted
from tutor.explainer.records import whole_game
from tutor.language.message import Message
from tutor.notation.formats.tiles import parse_tiles
from tutor.notation.moves import Proposal, parse_move, parse_piece_on
from tutor.notation.record import Record
from tutor.notation.sources import Source
from tutor.notation.typed import parse_typed
from tutor.page.doubt_links import doubt_in
from tutor.page.query import Query, number_or_none, number_or_zero
from tutor.progress.record.drafts import DraftKind, draft_note
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Colour
from tutor.rules.position import Action, Position
from tutor.search.solver import MAX_TURNS


def game_place_at(parts: list[str], query: Query, context: Context) -> places.Place | None:
    """Return the place at a path, or None if the path is not a game's. Raises TutorError if the place has gone."""
    match parts:
        case ["why" | "board"]:
            return _move_in_a_match(query, context) or _board(query, context)
        case ["solve"]:
            return _winning_line(query, context)
        case ["game", key]:
            return _kept_game(key, query, context)
        case ["editor"]:
            return _editor(query, context)
        case ["table"]:
            return places.AtTheTable(doubt_in(query))
        case ["play"]:
            return places.NewMatch(_record(query, context).game if "position" in query else None)
        case ["play", "on"]:
            return places.NewMatch(resumes=True)
        case ["play", "first"]:
            return _first_game(query, context)
        case ["play", match_id]:
            return replace(stored_match(context.progress, match_id), seen=query.get("seen", ""))
    return None


def _record(query: Query, context: Context) -> Record:
    """Return the game or position that a query gives. Raises TutorError if it is not sound to its end."""
    record = Source.from_text(query.get("position", "Base")).record(queen_first=context.queen_first)
    ply = number_or_none(query, "ply")
    if ply is not None:
        record = record.at_ply(ply)
    whole_game(record, stopping="ply={}")
    return record


def _move(query: Query, record: Record) -> Proposal | None:
    return parse_typed(record.game.position, query["move"], record.labels) if "move" in query else None


def _turns(query: Query) -> int:
    """Return the depth of search that an address asks for, or 0 if it names none."""
    return min(number_or_zero(query, "turns"), MAX_TURNS)


def _board(query: Query, context: Context) -> places.FreePlay:
    record = _record(query, context)
    move = _move(query, record)
    board = record.game.position.board
    lifted = parse_piece_on(board, query["lift"]) if "lift" in query and not move else None
    if lifted and board.is_covered(lifted):
        lifted = None
    return places.FreePlay(record, move, lifted, is_made="made" in query)


def _move_in_a_match(query: Query, context: Context) -> places.Sparring | None:
    """Return the learner's own game with a move explained in it, if the game still stands where it was tried."""
    if "match" in query:
        with suppress(TutorError):
            place = stored_match(context.progress, query["match"])
            if version_of(match_text(place.match)) == query.get("seen"):
                return replace(place, asked=_move(query, place.match.record))
    return None


def _legal_actions(position: Position, text: str) -> tuple[Action, ...]:
    """Return the move that an address gives, or no move if the text is empty."""
    if not text:
        return ()
    move = parse_move(position, text)
    if not move.is_action or not is_legal(position, move.action):
        raise TutorError(Message("address-illegal-move", move=quoted(text)))
    return (move.action,)


def _winning_line(query: Query, context: Context) -> places.WinningLine:
    position = _record(query, context).game.position
    played = _legal_actions(position, query.get("played", ""))
    better = _legal_actions(position, query.get("better", "")) if played else ()
    return places.WinningLine(
        position,
        turns=_turns(query) or MAX_TURNS,
        played=played,
        better=better,
        from_ply=number_or_zero(query, "from_ply"),
        after_ply=number_or_zero(query, "after_ply"),
        step=number_or_zero(query, "step"),
    )


def _kept_game(key: str, query: Query, context: Context) -> places.Review | places.LongGame:
    kept = context.progress.game(key)
    if kept is None:
        raise TutorError(Message("address-game-gone"))
    ply = number_or_none(query, "ply")
    return replace(place_of(kept), ply=ply, turns=_turns(query), opens_moment="moment" in query)


def _editor(query: Query, context: Context) -> places.Editor:
    if "tiles" in query:
        draft_id = query.get("draft", "")
        is_stored = bool(context.progress.note(draft_note(DraftKind.POSITION, draft_id)))
        position, shape = parse_tiles(query["tiles"])
        return places.Editor(position, draft_id if is_stored else "", shape)
    return places.Editor(_record(query, context).game.position if "position" in query else None)


def _first_game(query: Query, context: Context) -> places.Sparring:
    """Return a lesson's game in which the learner has not moved yet, so that it is not stored."""
    record = _record(query, context)
    is_in_course = any(lesson.id == query.get("onward") for lesson in context.course.lessons)
    onward = CoursePage(query["onward"], query.get("page", "")) if is_in_course else None
    side = Colour.BLACK if query.get("side") == Colour.BLACK else Colour.WHITE
    return places.Sparring(Match(record.game, side, is_lesson=True, onward=onward), asked=_move(query, record))
