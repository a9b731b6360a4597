"""The labels in a review's list of moves, such as "13 White new Ant". The board beside it shows where each went."""

from tutor.coach.moments import Kind, Moment
from tutor.coach.turning.point import TurningPoint
from tutor.explainer.review import Ply
from tutor.language.message import Message
from tutor.notation.moves import Proposal, format_proposal
from tutor.notation.record import Record
from tutor.rules.game import GameState, move_number
from tutor.rules.repetition import DRAWING_COUNT


class MoveRows:
    """The rows of one record. Their numbers are padded to the width of the last."""

    def __init__(self, record: Record, line: list[GameState], plies: list[Ply]) -> None:
        """`line` has the game at its start and after each ply."""
        self._record = record
        self._line = line
        self._plies = plies
        last_ply = record.game.ply if record.refused is None else record.game.ply + 1
        self._number_width = len(str(move_number(last_ply)))

    def labels(self, *, in_notation: bool) -> list[Message]:
        """Return a label for the start, for each ply, and for any illegal move that follows them."""
        label = self._in_notation if in_notation else self._in_words
        labels = [Message("review-row-start"), *map(label, range(1, len(self._line)))]
        if self._record.refused is not None:
            game = self._record.game
            labels.append(Message("review-row-illegal", number=self._number(game.ply + 1), side=game.position.to_move))
        return labels

    def mistake_label(self, moment: Moment) -> Message:
        """Return the label of a move that missed or allowed a win, or that lost at once."""
        number = self._number(moment.ply)
        side = moment.before.to_move
        if moment.kind is Kind.MISSED:
            return Message("review-row-missed", number=number, side=side)
        if moment.turns:
            return Message("review-row-allowed", number=number, side=side)
        return Message("review-row-lost", number=number, side=side)

    def turning_label(self, point: TurningPoint) -> Message:
        """Return the label of a move that is estimated to have been costly."""
        return Message("story-row", number=self._number(point.ply), side=point.side)

    def _in_words(self, ply: int) -> Message:
        before = self._line[ply - 1].position
        action = self._line[ply].action
        facts = self._plies[ply - 1]
        number = self._number(ply)
        side = before.to_move
        if action is None:
            return Message("review-row-pass", number=number, side=side)
        if ply in facts.repeats[DRAWING_COUNT - 1 : DRAWING_COUNT]:
            return Message("review-row-repetition", number=number, side=side)
        if facts.is_relocation:
            return Message("review-row-relocation", number=number, side=side)
        is_new = action.piece not in before.board.where
        return Message("review-row-piece", number=number, side=side, is_new=is_new, insect=action.piece.insect)

    def _in_notation(self, ply: int) -> Message:
        """Return a ply's label with the move spelled as the record spells it."""
        before = self._line[ply - 1].position
        spellings = self._record.spellings
        spelling = spellings[ply - 1] if spellings else Proposal.from_action(self._line[ply].action)
        notation = format_proposal(before.board, spelling)
        return Message("review-row-notation", number=self._number(ply), side=before.to_move, notation=notation)

    def _number(self, ply: int) -> str:
        return str(move_number(ply)).rjust(self._number_width)
