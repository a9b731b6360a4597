"""How a game stands, in words."""

from tutor.explainer.wording.phrases import capital, listed
from tutor.language.voice import Voice
from tutor.notation.record import Record
from tutor.rules.board import Board, Stack
from tutor.rules.game import GameState
from tutor.rules.moves import able_to_relocate, relocated_by
from tutor.rules.pieces import QUEENS, Insect
from tutor.rules.position import Position, Result

RESULTS = {
    Result.WHITE_WINS: "Black's Queen is surrounded: White wins.",
    Result.BLACK_WINS: "White's Queen is surrounded: Black wins.",
    Result.DRAW: "Both Queens are surrounded: the game is a draw.",
}


def repetition(plies: tuple[int, ...]) -> str:
    return f"Draw by repetition: the same position stood after plies {listed(plies[:3])}. (A ply is one side's turn.)"


def last_action(game: GameState) -> str:
    """Who did what last turn, naming the piece that carried out a relocation. Empty if that is not known."""
    position, action = game.position, game.action
    side = position.to_move.opponent
    if game.previous is None:
        piece = position.last_moved
        if piece is None:
            return ""
        return f"{piece.name} was played last" if piece.colour is side else f"{side.word} relocated {piece.name}"
    if action is None:
        return f"{side.word} passed"
    if carriers := relocated_by(game.previous.position, action):
        return f"{listed((one.name for one in carriers), 'or')} relocated {action.piece.name}"
    if position.last_moved is None:
        return f"{action.piece.name} was placed"
    return f"{action.piece.name} moved" + (
        " or was relocated" if able_to_relocate(game.previous.position, action) else ""
    )


def standing(position: Position) -> str:
    """Whose turn it is, or how the game ended."""
    result = position.result()
    return RESULTS[result].rstrip(".") if result else f"{position.to_move.word} to move"


def stack_words(stack: Stack) -> str:
    return " on ".join(piece.name for piece in reversed(stack))


def tall_stacks(board: Board, lowest: int) -> list[str]:
    return [f"Stack: {stack_words(stack)}." for stack in board.stacks.values() if len(stack) >= lowest]


def ending(record: Record) -> str:
    """How a record's game ended: by the board, or else by the record's own account."""
    if result := record.game.position.result():
        return RESULTS[result]
    if not record.is_whole or not record.claimed:
        return ""
    claim = f"a win for {record.claimed.winner.word}" if record.claimed.winner else "a draw"
    return f"{record.ending}." if record.ending else f"The record gives {claim}, with neither Queen surrounded."


def last_turn(position: Position) -> str:
    """For the side to move: the piece that changed hex last turn, where a Pillbug could make that matter."""
    piece, name = position.last_moved, Voice.of_mover(position).name
    if piece is None or not any(one.insect is Insect.PILLBUG for one in position.board.where):
        return ""
    return f"Last turn they {'relocated' if piece.colour is position.to_move else 'moved'} {name(piece)}."


def buried_queens(position: Position) -> list[str]:
    """For the side to move. A Queen under a stack is easily overlooked."""
    board, voice = position.board, Voice.of_mover(position)
    buried = (one for one in QUEENS.values() if one in board.where and board.is_covered(one))
    return [f"{capital(voice.kind(one))} is under {voice.name(board.stacks[board.where[one]][-1])}." for one in buried]
