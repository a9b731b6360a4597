"""The goals that an author can write. Each is a condition on a move, so that any move that meets it passes."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tutor.coach import ideas
from tutor.coach.ideas import Fact, Idea, MoveEffect
from tutor.course.exercises.condition import Condition
from tutor.errors import TutorError, english_suggestion, quoted
from tutor.explainer.aftermath import aftermath
from tutor.explainer.routine import explain
from tutor.explainer.wording.phrases import an, are, capital, counted, listed
from tutor.language.voice import Voice
from tutor.notation.descriptions import say_label, say_place
from tutor.notation.moves import Proposal, parse_piece_on
from tutor.notation.typed import Labels, parse_stored, readings
from tutor.rules import moves
from tutor.rules.connectivity import is_free, is_pinned, pinned_by
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import PASS, Action, PieceMove, Position, Result
from tutor.rules.wins import winning_actions


class _Setting(NamedTuple):
    position: Position
    labels: Labels

    def piece(self, text: str) -> Piece:
        return parse_piece_on(self.position.board, text)

    def name(self, piece: Piece) -> str:
        return Voice.of_mover(self.position).name(piece)


_Maker = Callable[[_Setting, str], Condition]
FORMS: dict[str, _Maker] = {}  # by the form that an author writes; a word in capitals stands for the argument


def _form(form: str) -> Callable[[_Maker], _Maker]:
    return lambda maker: FORMS.setdefault(form, maker)


def parse_condition(text: str, position: Position, labels: Labels) -> Condition:
    text = " ".join(text.split())
    for form, maker in FORMS.items():
        if found := re.fullmatch(re.sub("[A-Z]+", "(.+)", form), text, re.IGNORECASE):
            condition = maker(_Setting(position, labels), found[1] if found.groups() else "")
            return replace(condition, remake=partial(parse_condition, text, position, labels))
    advice = english_suggestion(re.sub(r"\b[wb][A-Z]\d?\b", "PIECE", text), FORMS) or f" Goals are: {', '.join(FORMS)}."
    raise TutorError(f"{quoted(text)} is not a goal.{advice}")


def _before(game: GameState) -> Position:
    assert game.previous is not None
    return game.previous.position


def _unless(holds: Callable[[GameState], object], otherwise: str) -> Callable[[GameState], str]:
    return lambda game: "" if holds(game) else otherwise


def _about(piece: Piece) -> Callable[[Position, Action], Idea]:
    return lambda position, action: ideas.holding(position, action, [piece])


def _stating(*facts: Fact) -> Callable[[Position, Action], Idea]:
    """For a condition that is itself the proof of its idea."""
    return lambda position, action: Idea(position, action, facts)


def _is_placement(game: GameState) -> bool:
    return game.action is not None and game.position.last_moved is None


@_form("legal")
def _legal(setting: _Setting, _: str) -> Condition:
    return Condition("take any legal turn", lambda game: "", is_any_move=True)


@_form("win")
def _win(setting: _Setting, _: str) -> Condition:
    mover = setting.position.to_move

    def open_hexes(game: GameState) -> list[Hex]:
        return game.position.board.grid.hexes(game.position.liberties(mover.opponent) or 0)

    def shortfall(game: GameState) -> str:
        if game.position.result() is Result.win_for(mover):
            return ""
        empty = len(open_hexes(game))
        return f"their Queen still has {counted(empty, 'gap')}" if empty else "it does not win"

    return Condition("surround their Queen", shortfall, refutation=open_hexes, idea=ideas.attack)


@_form("draw")
def _draw(setting: _Setting, _: str) -> Condition:
    return Condition(
        "draw the game",
        _unless(lambda game: game.position.result() is Result.DRAW or aftermath(game).repeated_at, "it is not a draw"),
        achieved="That draws.",
    )


@_form("survive")
def _survive(setting: _Setting, _: str) -> Condition:
    enemy = setting.position.to_move.opponent

    def refutation(game: GameState) -> PieceMove | None:
        return None if game.position.result() else next(winning_actions(game.position), None)

    def shortfall(game: GameState) -> str:
        if game.position.result() is Result.win_for(enemy):
            return "it loses on the spot"
        reply = refutation(game)
        return f"they can then win with {Voice(game.position.board, enemy.opponent).kind(reply.piece)}" if reply else ""

    return Condition(
        "stop them winning next turn",
        shortfall,
        achieved="They cannot win next turn.",
        refutation=refutation,
        idea=ideas.defence,
    )


@_form("no self-pin")
def _no_self_pin(setting: _Setting, _: str) -> Condition:
    def shortfall(game: GameState) -> str:
        own = aftermath(game).self_pinned
        return f"{listed(map(setting.name, own))} {are(len(own))} left pinned" if own else ""

    return Condition("make no new pin on your own pieces", shortfall, Rule.ONE_HIVE)


@_form("shut out")
def _shut_out(setting: _Setting, _: str) -> Condition:
    closed = _unless(lambda game: not moves.placements(game.position), "they still have a hex to place on")
    return Condition(
        "leave them nowhere to place",
        closed,
        Rule.PLACE_BESIDE_OPPONENT,
        "They have nowhere to place.",
        idea=_stating(*([Fact(MoveEffect.SHUTS_OUT)] if moves.placements(setting.position.after(PASS)) else [])),
    )


@_form("force pass")
def _force_pass(setting: _Setting, _: str) -> Condition:
    stuck = _unless(lambda game: moves.is_legal(game.position, PASS), "they need not pass")
    return Condition("make them pass", stuck, Rule.PASS_NOT_ALLOWED, "They must pass.")


@_form("place")
def _place_any(setting: _Setting, _: str) -> Condition:
    return Condition("place a piece from your hand", _unless(_is_placement, "it places nothing"), names_a_piece=True)


@_form("place INSECT")
def _place(setting: _Setting, text: str) -> Condition:
    piece = readings(setting.position, f"place {text}")[0].piece
    assert piece is not None
    what = an(piece.insect) if piece.is_numbered else f"your {piece.insect.word}"
    placed = _unless(
        lambda game: _is_placement(game) and game.action and game.action.piece.insect is piece.insect,
        f"it does not place {what}",
    )
    return Condition(f"place {what}", placed, names_a_piece=True)


@_form("move")
def _move_any(setting: _Setting, _: str) -> Condition:
    return Condition(
        "move a piece that is on the table",
        _unless(lambda game: game.position.last_moved, "it moves no piece on the table"),
        names_a_piece=True,
    )


@_form("move PIECE")
def _move(setting: _Setting, text: str) -> Condition:
    piece = setting.piece(text)
    return Condition(
        f"move {setting.name(piece)}",
        _unless(lambda game: game.position.last_moved == piece, f"it does not move {setting.name(piece)}"),
        names_a_piece=True,
    )


@_form("relocate PIECE")
def _relocate(setting: _Setting, text: str) -> Condition:
    piece = setting.piece(text)

    def shortfall(game: GameState) -> str:
        if game.action is None or game.action.piece != piece:
            return f"it does not relocate {setting.name(piece)}"
        can_be = moves.able_to_relocate(_before(game), game.action)
        return "" if can_be else f"{setting.name(piece)} goes there by itself, and is not relocated"

    return Condition(f"relocate {setting.name(piece)}", shortfall, names_a_piece=True)


@_form("reach secret PLACE")
def _reach_secret(setting: _Setting, text: str) -> Condition:
    misses = _reach(setting, text).shortfall
    lands = _unless(lambda game: not misses(game), "it ends on another hex")
    return Condition("put a piece where the text says", lands, ending="where the text says")


@_form("reach PLACE")
def _reach(setting: _Setting, text: str) -> Condition:
    board = setting.position.board
    stand_in = Piece(setting.position.to_move, Insect.QUEEN, 9)  # a mover that no place can be named by
    _, target, anchor = parse_stored(setting.position, f"{stand_in} {text}", setting.labels)
    label = next((label for label, hex_ in setting.labels.items() if hex_ == target and anchor is None), None)
    where = f"on {say_label(label)}" if label else say_place(board, Proposal(None, target, anchor), setting.name)
    return Condition(
        f"put a piece {where}",
        _unless(lambda game: game.action and game.action.target == target, f"it does not end {where}"),
        ending=where,
    )


@_form("touch PIECE")
def _touch(setting: _Setting, text: str) -> Condition:
    piece = setting.piece(text)

    def touches(game: GameState) -> bool:
        return game.action is not None and game.action.target.distance(game.position.board.where[piece]) == 1

    return Condition(
        f"put a piece beside {setting.name(piece)}",
        _unless(touches, f"it does not end beside {setting.name(piece)}"),
        ending=f"beside {setting.name(piece)}",
    )


@_form("pin PIECE")
def _pin(setting: _Setting, text: str) -> Condition:
    piece = setting.piece(text)

    def shortfall(game: GameState) -> str:
        board = game.position.board
        if board.is_covered(piece):
            return f"{setting.name(piece)} is covered, not pinned"
        return "" if is_pinned(board, piece) else f"{setting.name(piece)} is not pinned"

    verb = "keep {} pinned" if is_pinned(setting.position.board, piece) else "pin {}"
    return Condition(
        verb.format(setting.name(piece)),
        shortfall,
        Rule.ONE_HIVE,
        f"{capital(setting.name(piece))} is pinned.",
        lambda game: piece,
        idea=_about(piece),
    )


@_form("free PIECE")
def _free(setting: _Setting, text: str) -> Condition:
    piece = setting.piece(text)

    def shortfall(game: GameState) -> str:
        board = game.position.board
        return (
            ""
            if is_free(board, piece)
            else f"it leaves {setting.name(piece)} {'covered' if board.is_covered(piece) else 'pinned'}"
        )

    verb = "keep {} unpinned" if is_free(setting.position.board, piece) else "free {}"
    return Condition(
        verb.format(setting.name(piece)),
        shortfall,
        Rule.ONE_HIVE,
        f"{capital(setting.name(piece))} is not pinned.",
        lambda game: piece,
        idea=_about(piece),
    )


@_form("relieve PIECE")
def _relieve(setting: _Setting, text: str) -> Condition:
    piece, board = setting.piece(text), setting.position.board
    held = pinned_by(board, piece)
    if not held:
        raise TutorError(f"'relieve' takes a free piece that alone pins one of the other colour, and {piece} is not.")
    name, prisoners = setting.name(piece), listed(map(setting.name, held))

    def shortfall(game: GameState) -> str:
        now = game.position.board
        if now.where[piece] != board.where[piece]:
            return f"{name} should stay until another piece holds the pin"
        if not is_free(now, piece):
            return f"it leaves {name} stuck"
        is_kept = all(is_pinned(either, one) for one in held for either in (now, now.without(piece)))
        return "" if is_kept else f"without {name}, {prisoners} would not be pinned"

    return Condition(
        f"take over the pin on {prisoners}, so that {name} can leave",
        shortfall,
        Rule.ONE_HIVE,
        f"{capital(name)} can leave.",
        lambda game: piece if game.position.board.where[piece] == board.where[piece] else None,
        idea=_stating(*(Fact(MoveEffect.TAKES_OVER, one) for one in held)),
    )


@_form("cover PIECE")
def _cover(setting: _Setting, text: str) -> Condition:
    piece = setting.piece(text)
    covered = _unless(lambda game: game.position.board.is_covered(piece), f"nothing is on top of {setting.name(piece)}")
    return Condition(
        f"cover {setting.name(piece)}",
        covered,
        Rule.COVERED,
        f"{capital(setting.name(piece))} is covered.",
        idea=_about(piece),
    )


@_form("stop PIECE")
def _stop(setting: _Setting, text: str) -> Condition:
    piece = setting.piece(text)
    if piece.colour is setting.position.to_move:
        raise TutorError(f"'stop' takes a piece of the opponent's, and {piece} is not one.")
    stuck = _unless(
        lambda game: not moves.landings(game.position, piece), f"{setting.name(piece)} still has somewhere to go"
    )
    return Condition(
        f"leave {setting.name(piece)} with no move",
        stuck,
        achieved=f"{capital(setting.name(piece))} has no move this turn.",
        idea=_about(piece),
    )


@_form("gate MOVE")
def _gate(setting: _Setting, text: str) -> Condition:
    position = setting.position
    waiting = position._replace(to_move=position.to_move.opponent, last_moved=None)
    threat = parse_stored(waiting, text, setting.labels)
    if threat.piece is None or threat.target is None or not moves.is_legal(waiting, threat.action):
        raise TutorError(f"'gate' takes a move that the opponent threatens to make, and {quoted(text)} is not one.")
    piece = threat.piece
    label = next((label for label, hex_ in setting.labels.items() if hex_ == threat.target), None)
    place = say_place(position.board, threat, setting.name)
    where = (
        f"to {say_label(label)}"
        if label
        else place
        if threat.target in position.board.stacks
        else f"to the hex {place}"
    )

    def shortfall(game: GameState) -> str:
        if moves.is_legal(game.position, threat.action):
            return f"{setting.name(piece)} can still get {where}"
        is_gated = explain(game, threat).rule in (Rule.GATE, Rule.HEIGHT_GATE)
        return "" if is_gated else f"it is not a gate that stops {setting.name(piece)}"

    return Condition(
        f"close a gate, so that {setting.name(piece)} cannot get {where}",
        shortfall,
        Rule.GATE,
        f"A gate now stops {setting.name(piece)} getting {where}.",
        lambda game: threat.action if moves.is_legal(game.position, threat.action) else None,
        idea=_stating(Fact(MoveEffect.GATES, piece, threat.target)),
    )
