"""UHP game strings: `type;state;turn;move;move...`."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from tutor.errors import TutorError, english_suggestion, quoted
from tutor.notation.moves import format_action, parse_move
from tutor.notation.record import Record, check_plies, replay
from tutor.rules.game import GameState
from tutor.rules.pieces import GAME_TYPES, GameType, Insect, Piece
from tutor.rules.position import PieceMove, Position, Result

_STATES = ("NotStarted", "InProgress", *Result)
_STARTS_WITH_MOVE = re.compile(r"[wb][a-z][0-9]?(\s|[-/\\]|$)|pass$", re.IGNORECASE)
_TURN = re.compile(r"(white|black)\s*\[\s*([0-9]{1,9})\s*\]", re.IGNORECASE)


class Header(NamedTuple):
    game_type: GameType | None
    result: Result | None
    plies: int | None  # as many as its turn implies


def parse_game_type(text: str) -> GameType:
    """Read `Base`, or `Base+` and expansion letters in any order."""
    found = re.fullmatch(r"base(?:\s*+\+?\s*+([mlp]{1,3}))?", text.strip(), re.IGNORECASE | re.ASCII)
    if not found:
        advice = english_suggestion(text, map(str, GAME_TYPES))
        raise TutorError(f"{quoted(text)} is not a game type: write Base, or Base+ and any of M, L and P.{advice}")
    return GameType.from_insects({Insect(letter) for letter in (found[1] or "").upper()})


def implied_game_type(moves: list[str]) -> GameType:
    """The smallest game that has every piece that these moves use."""
    letters = {move.strip()[1:2].upper() for move in moves}
    return GameType.from_insects({insect for insect in Insect if insect in letters})


def parse_header(fields: list[str]) -> Header:
    """The fields of a game string that come before its moves. Any may be left out."""
    fields, game_type, plies = fields.copy(), None, None
    if fields and not _is_state(fields[0]) and not _TURN.fullmatch(fields[0]):
        game_type = parse_game_type(fields.pop(0))
    claimed = next((result for result in Result if fields and fields[0].lower() == result.lower()), None)
    if fields and _is_state(fields[0]):
        fields.pop(0)
    elif fields and not _TURN.fullmatch(fields[0]) and (advice := english_suggestion(fields[0], _STATES)):
        raise TutorError(f"In the game string's header, {quoted(fields[0])} is not a state.{advice}")
    if fields and (turn := _TURN.fullmatch(fields[0])):
        plies = 2 * int(turn[2]) - (2 if turn[1].lower() == "white" else 1)
        fields.pop(0)
    if fields:
        raise TutorError(f"In the game string's header, {quoted(fields[0])} is not a turn such as 'White[3]'.")
    return Header(game_type, claimed, plies)


def parse_game_string(text: str, *, queen_first: bool = False) -> Record:
    """Read a game string strictly, as an engine does. The state and turn are worked out again from the moves."""
    check_plies(text.count(";") - 3)
    fields = [field for part in text.split(";") if (field := part.strip())]
    count = len(list(takewhile(lambda field: not _STARTS_WITH_MOVE.match(field), fields[:3])))
    header, moves = parse_header(fields[:count]), fields[count:]
    start = Position(game_type=header.game_type or implied_game_type(moves), queen_first=queen_first)
    return replace(replay(start, moves, parse_move), claimed=header.result)


def _is_state(field: str) -> bool:
    return field.lower() in (state.lower() for state in _STATES)


def state(game: GameState) -> str:
    """The state as the board gives it, so a resigned or agreed game is still in progress."""
    return game.position.result() or ("InProgress" if game.position.board.stacks else "NotStarted")


def move_texts(game: GameState) -> list[str]:
    """A played game's moves, renumbered so that like pieces enter in order, as engines demand."""
    if game.is_set_up:
        raise TutorError("This position was set up, not played, so it has no moves to write. Use HOP or YAML.")
    start, *rest = game.history()
    position, texts = start.position, []
    names: dict[Piece, Piece] = {}
    for action in (later.action for later in rest):
        if action is not None:
            piece = action.piece
            if piece not in names:
                names[piece] = next(p for p in position.next_in_hand(piece.colour) if p.insect is piece.insect)
            action = PieceMove(names[piece], action.target)
        texts.append(format_action(position.board, action))
        position = position.after(action)
    return texts


def header(game: GameState) -> str:
    position = game.position
    return f"{position.game_type};{state(game)};{position.to_move.word}[{game.ply // 2 + 1}]"


def format_game_string(game: GameState) -> str:
    return ";".join([header(game), *move_texts(game)])
