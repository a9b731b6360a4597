"""This module asks another program's engine for a move. Whatever it does, the answer is a legal action or an error."""

from __future__ import annotations

from tutor.errors import TutorError, excerpt
from tutor.explainer.routine import explain
from tutor.language.message import Message, sentences
from tutor.notation.formats.uhp import format_game_string, parse_game_string
from tutor.notation.moves import parse_move
from tutor.rules.game import GameState
from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.pieces import Insect
from tutor.rules.position import Action, PieceMove, Result
from tutor.search.budget import Budget, OutOfTimeError
from tutor.uhp.process import Conversation, RefusedError, running

PATIENCE = 15  # An engine has this many seconds for one move, start-up included.


def engine_move(command: str, game: GameState, budget: Budget, *, patience: float = PATIENCE) -> Action:
    """Return the move of the engine that a command starts. Each move has a fresh process, so no fault outlives it.

    Raises TutorError if the engine fails, and OutOfTimeError if the budget calls the move off.
    """
    game_string = format_game_string(game)
    try:
        with running(command, budget, Budget(seconds=patience)) as conversation:
            conversation.listen()
            _start_game(conversation, game, game_string)
            reply = conversation.ask("bestmove time 00:00:01")
    except OutOfTimeError:
        budget.check()
        raise TutorError(Message("engine-too-slow", seconds=f"{patience:g}")) from None
    last_line = reply[-1] if reply else ""
    answer = last_line.partition(";")[0].strip()  # Some engines go on with ";depth;score".
    exported = parse_game_string(game_string).game
    return _in_our_terms(game, exported, _legal_action(exported, answer))


def _start_game(conversation: Conversation, game: GameState, game_string: str) -> None:
    try:
        reply = conversation.ask(f"newgame {game_string}")
    except RefusedError:
        first_turn = [later.action for later in game.history() if later.ply <= 2]
        if any(action and action.piece.insect is Insect.QUEEN for action in first_turn):
            raise TutorError(Message("engine-refuses-queen-first")) from None
        raise
    fields = reply[-1].split(";") if reply else []
    if len(fields) > 1 and fields[1] == Result.DRAW:
        raise TutorError(Message("engine-calls-a-draw"))


def _legal_action(game: GameState, answer: str) -> Action:
    """Return the action that an engine's answer names. Raises TutorError unless it is a legal one."""
    try:
        verdict = explain(game, parse_move(game.position, answer))
    except TutorError:
        raise TutorError(Message("engine-not-a-move", answer=excerpt(answer))) from None
    if not verdict.legal:
        raise TutorError(sentences(Message("engine-illegal-move", answer=excerpt(answer)), verdict.summary))
    return verdict.proposal.action


def _in_our_terms(game: GameState, exported: GameState, action: Action) -> Action:
    """Return an action of the exported game as one of ours.

    The engine knows the game as it was exported: renumbered, and with its first piece at the origin.
    """
    if action is None:
        return None
    position = game.position
    first_move = game.history()[1].action if game.ply else None
    q, r = first_move.target if first_move else ORIGIN
    source = exported.position.board.where.get(action.piece)
    if source is None:
        piece = next(piece for piece in position.next_in_hand(position.to_move) if piece.insect is action.piece.insect)
    else:
        piece = position.board.stacks[Hex(source.q + q, source.r + r)][-1]
    return PieceMove(piece, Hex(action.target.q + q, action.target.r + r))
