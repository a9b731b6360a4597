"""The messages here say how a game stands, and what happened last."""

from tutor.language.message import Message, Words
from tutor.language.voice import Voice, full_name
from tutor.notation.record import Record
from tutor.rules.board import Board, Stack
from tutor.rules.game import GameState
from tutor.rules.moves import able_to_relocate, relocated_by
from tutor.rules.pieces import QUEENS, Colour, Insect
from tutor.rules.position import Position, Result
from tutor.rules.repetition import DRAWING_COUNT

RESULTS = {
    Result.WHITE_WINS: Message("status-won", winner=Colour.WHITE, loser=Colour.BLACK),
    Result.BLACK_WINS: Message("status-won", winner=Colour.BLACK, loser=Colour.WHITE),
    Result.DRAW: Message("status-drawn"),
}


def repetition(plies: tuple[int, ...]) -> Message:
    """Return the sentences for a draw by repetition, given the plies after which the position stood."""
    return Message("status-repetition", plies=plies[:DRAWING_COUNT])


def last_action(game: GameState) -> Message | None:
    """Return a label for who did what last turn, or None if that is not known."""
    if game.previous is None:
        return _last_action_of_setup(game.position)
    action = game.action
    if action is None:
        return Message("status-side-passed", side=game.position.to_move.opponent)
    if carriers := relocated_by(game.previous.position, action):
        return Message("status-carrier-relocated", carriers=tuple(carriers), piece=action.piece)
    if game.position.last_moved is None:
        return Message("status-was-placed", piece=action.piece)
    if able_to_relocate(game.previous.position, action):
        return Message("status-moved-or-relocated", piece=action.piece)
    return Message("status-moved", piece=action.piece)


def _last_action_of_setup(position: Position) -> Message | None:
    """Return what little a set-up position, which has no history, says of the turn before it."""
    piece = position.last_moved
    side = position.to_move.opponent
    if piece is None:
        return None
    if piece.colour is side:
        return Message("status-played-last", piece=piece)
    return Message("status-side-relocated", side=side, piece=piece)


def standing(position: Position) -> Message:
    """Return a label for whose turn it is, or for how the game ended."""
    result = position.result()
    if result is None:
        return Message("status-label-to-move", side=position.to_move)
    if result.winner is None:
        return Message("status-label-drawn")
    return Message("status-label-won", winner=result.winner, loser=result.winner.opponent)


def standing_sentence(position: Position) -> Message:
    """Return a sentence that says whose turn it is, or how the game ended."""
    result = position.result()
    return RESULTS[result] if result else Message("status-to-move", side=position.to_move)


def stack_words(stack: Stack) -> Message:
    """Return the pieces of a stack from the top down, such as "White's Beetle 1 on Black's Queen"."""
    words: Message = full_name(stack[0])
    for piece in stack[1:]:
        words = Message("status-piece-on", top=piece, below=words)
    return words


def tall_stacks(board: Board, lowest: int) -> list[Message]:
    """Return a sentence for each stack that is at least `lowest` pieces high."""
    stacks = (stack for stack in board.stacks.values() if len(stack) >= lowest)
    return [Message("status-stack", stack=stack_words(stack)) for stack in stacks]


def has_ended(record: Record) -> bool:
    """Return whether a record's game is over, by the board or by the record's own account."""
    return record.game.position.result() is not None or (record.is_whole and record.claimed is not None)


def ending(record: Record) -> Words:
    """Return how a record's game ended, where `has_ended` says that it did. Otherwise there is nothing to say."""
    if result := record.game.position.result():
        return RESULTS[result]
    if not has_ended(record):
        return ""
    if record.ending:
        return Message("status-record-ending", ending=record.ending)
    if record.winner:
        return Message("status-record-claims-win", winner=record.winner)
    return Message("status-record-claims-draw")


def last_turn(position: Position) -> Words:
    """Tell the side to move which piece changed hex last turn, but only where a Pillbug could make that matter."""
    piece = position.last_moved
    has_pillbug = any(placed.insect is Insect.PILLBUG for placed in position.board.where)
    if piece is None or not has_pillbug:
        return ""
    name = Voice.of_mover(position).name(piece)
    if piece.colour is position.to_move:
        return Message("status-last-turn-relocated", piece=name)
    return Message("status-last-turn-moved", piece=name)


def buried_queens(position: Position) -> list[Message]:
    """Tell the side to move of each Queen under a stack, since she is easily overlooked."""
    board = position.board
    voice = Voice.of_mover(position)
    warnings = []
    for queen in QUEENS.values():
        if queen in board.where and board.is_covered(queen):
            top = board.stacks[board.where[queen]][-1]
            warnings.append(Message("status-buried-queen", queen=voice.kind(queen), top=voice.name(top)))
    return warnings
