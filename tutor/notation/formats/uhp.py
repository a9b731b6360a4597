"""This module reads and writes UHP game strings, such as `Base;InProgress;White[2];wS1;bG1 wS1-`."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from tutor.errors import TutorError, did_you_mean, excerpt
from tutor.language.message import Message, sentences
from tutor.notation.moves import format_action, parse_move
from tutor.notation.record import Record, check_plies, replay
from tutor.rules.game import GameState
from tutor.rules.pieces import GAME_TYPES, GameType, Insect, Piece
from tutor.rules.position import PieceMove, Position, Result

HEADER_FIELDS = 3  # They are the game type, the state and the turn.
_STATES = ("NotStarted", "InProgress", *Result)
_GAME_TYPE = re.compile(r"base(?:\s*+\+?\s*+(?P<letters>[mlp]{1,3}))?", re.IGNORECASE | re.ASCII)  # "Base+MLP"
_STARTS_WITH_MOVE = re.compile(r"[wb][a-z][0-9]?(\s|[-/\\]|$)|pass$", re.IGNORECASE)  # "wS1", "bG1 wS1-" or "pass"
_TURN = re.compile(r"(?P<side>white|black)\s*\[\s*(?P<number>[0-9]{1,9})\s*\]", re.IGNORECASE)  # "White[3]"


class Header(NamedTuple):
    """A header is what a game string says before its moves. A field that is left out is None."""

    game_type: GameType | None
    result: Result | None
    plies: int | None  # This is as many as its turn implies.


def parse_game_type(text: str) -> GameType:
    """Read `Base`, or `Base+` and expansion letters in any order."""
    match = _GAME_TYPE.fullmatch(text.strip())
    if not match:
        advice = did_you_mean(text, map(str, GAME_TYPES))
        raise TutorError(sentences(Message("game-string-bad-type", text=excerpt(text)), advice))
    return GameType.from_insects({Insect(letter.upper()) for letter in match["letters"] or ""})


def implied_game_type(moves: list[str]) -> GameType:
    """Return the smallest game that has every piece that these moves use."""
    letters = {move.strip()[1:2].upper() for move in moves}  # An insect's letter comes after the colour's.
    return GameType.from_insects({insect for insect in Insect if insect in letters})


def parse_header(fields: list[str]) -> Header:
    """Read the fields of a game string that come before its moves. Any of them may be left out."""
    fields = fields.copy()
    game_type = result = plies = None
    if fields and not _is_state(fields[0]) and not _TURN.fullmatch(fields[0]):
        game_type = parse_game_type(fields.pop(0))
    if fields and _is_state(fields[0]):
        given_state = fields.pop(0).lower()
        result = next((result for result in Result if result.lower() == given_state), None)
    elif fields and not _TURN.fullmatch(fields[0]) and (advice := did_you_mean(fields[0], map(str, _STATES))):
        raise TutorError(sentences(Message("game-string-bad-state", text=excerpt(fields[0])), advice))
    if fields and (turn := _TURN.fullmatch(fields[0])):
        whole_turns = int(turn["number"]) - 1
        plies = 2 * whole_turns if turn["side"].lower() == "white" else 2 * whole_turns + 1
        fields.pop(0)
    if fields:
        raise TutorError(Message("game-string-bad-turn", text=excerpt(fields[0])))
    return Header(game_type, result, plies)


def parse_game_string(text: str, *, queen_first: bool = False) -> Record:
    """Read a game string strictly, as an engine does. The state and turn are worked out again from the moves."""
    check_plies(text.count(";") - HEADER_FIELDS)
    fields = [part.strip() for part in text.split(";") if part.strip()]
    header_fields = list(takewhile(lambda field: not _STARTS_WITH_MOVE.match(field), fields[:HEADER_FIELDS]))
    header = parse_header(header_fields)
    moves = fields[len(header_fields) :]
    start = Position(game_type=header.game_type or implied_game_type(moves), queen_first=queen_first)
    return replace(replay(start, moves, parse_move), claimed=header.result)


def _is_state(field: str) -> bool:
    return field.lower() in (state.lower() for state in _STATES)


def state(game: GameState) -> str:
    """Return a game's state as the board gives it, so that a resigned or agreed game is still in progress."""
    if not game.position.board.stacks:
        return "NotStarted"
    return game.position.result() or "InProgress"


def move_texts(game: GameState) -> list[str]:
    """Write a played game's moves, renumbered so that like pieces enter in order, as engines demand."""
    if game.is_set_up:
        raise TutorError(Message("game-string-has-no-moves"))
    start, *later_games = game.history()
    position = start.position
    texts = []
    renumbered: dict[Piece, Piece] = {}
    for later in later_games:
        action = later.action
        if action is not None:
            piece = action.piece
            if piece not in renumbered:
                hand = position.next_in_hand(piece.colour)
                renumbered[piece] = next(other for other in hand if other.insect is piece.insect)
            action = PieceMove(renumbered[piece], action.target)
        texts.append(format_action(position.board, action))
        position = position.after(action)
    return texts


def header(game: GameState) -> str:
    """Write a game's type, state and turn, such as `Base;InProgress;White[2]`."""
    position = game.position
    return f"{position.game_type};{state(game)};{position.to_move.name.title()}[{game.ply // 2 + 1}]"


def format_game_string(game: GameState) -> str:
    """Write a played game as a game string."""
    return ";".join([header(game), *move_texts(game)])
