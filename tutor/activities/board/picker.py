"""Building a proposal from clicks, keys or typing. No attempt is ever blocked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tutor.activities.core.effects import Notify, Outbox
from tutor.activities.core.panel import Commands, Option, Panel
from tutor.activities.core.view import Entry
from tutor.errors import TutorError
from tutor.notation.descriptions import say_proposal
from tutor.notation.moves import Proposal, format_proposal
from tutor.notation.typed import MAX_LENGTH, Dialect, Labels, readings
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import Position

MOVE_ENTRY = Entry("ant east of black queen, or wA1 bQ-", limit=MAX_LENGTH)


class Picker:
    def __init__(self, out: Outbox, proposed: Callable[[Proposal], None]) -> None:
        self._out, self._proposed = out, proposed
        self.held: Piece | None = None
        self.is_typing = False
        self.is_touched = False  # whether the learner has turned to the board since the owner last cleared this
        self.question: Panel | None = None  # a dialog that is waiting for an answer

    def hold(self, piece: Piece | None) -> None:
        self.held, self.is_touched, self.is_typing = piece, True, False

    def propose(self, proposal: Proposal) -> None:
        self.hold(None)
        self._proposed(proposal)

    def choose_hex(self, position: Position, hex_: Hex) -> None:
        if self.held is None:
            self.hold(position.board.top(hex_))
        elif position.board.where.get(self.held) == hex_:
            self._ask_what_was_meant(position, self.held, hex_)
        else:
            self.propose(Proposal(self.held, hex_))

    def _ask_what_was_meant(self, position: Position, held: Piece, hex_: Hex) -> None:
        """A piece chosen twice: most likely a change of mind, but any attempt must be possible."""
        options = [
            Option("put-back", "Put it back", partial(self.hold, None)),
            Option("where", "Ask where it can go", partial(self.propose, Proposal(held))),
            Option("stay", "Try a move that goes nowhere", partial(self.propose, Proposal(held, hex_))),
        ]
        if position.board.height(hex_) > 1:
            options.append(Option("stack", "Look inside its stack", partial(self._open_stack, position, hex_)))
        self.question = Panel(held.name, options=options)

    def typed(self, position: Position, text: str, labels: Labels) -> None:
        try:
            choices = readings(position, text, labels, Dialect.DIALOGUE)
        except TutorError as error:
            self._out.ask(Notify(""), Notify(str(error)))
            return
        self._out.ask(Notify(""))
        if not choices[1:]:
            self.propose(choices[0])
            return
        board = position.board
        options = [
            Option(format_proposal(board, one), say_proposal(board, one), partial(self.propose, one)) for one in choices
        ]
        self.question = Panel("Which do you mean?", options=options)

    def commands(self, position: Position, pointed: Hex | None) -> Commands:
        hands = [*position.next_in_hand(position.to_move), *position.next_in_hand(position.to_move.opponent)]
        commands: Commands = {
            "hand": partial(self._hold_next, hands),
            "type": self.start_typing,
            "where": partial(self._ask_where, position, pointed),
            "pass": partial(self.propose, Proposal()),
        }
        for insect in Insect:  # the mover's first, then the opponent's, and round again
            commands[f"take-{insect}"] = partial(self._hold_next, [one for one in hands if one.insect is insect] * 2)
        if position.board.layers[1]:
            commands["stack"] = partial(self._open_stack, position, pointed)
        return commands

    def drop_question(self) -> None:
        self.question = None

    def start_typing(self) -> None:
        self.is_typing = True

    def _hold_next(self, pieces: list[Piece]) -> None:
        after = pieces.index(self.held) + 1 if self.held and self.held in pieces else 0
        self.hold(next(iter(pieces[after:]), None))

    def _open_stack(self, position: Position, hex_: Hex | None) -> None:
        stack = position.board.stack(hex_) if hex_ else ()
        options = [
            Option(str(one), f"{level}  {one.name}", partial(self.hold, one)) for level, one in enumerate(stack, 1)
        ]
        if options[1:]:
            self.question = Panel("From the top down. Choose a piece to try it.", options=options[::-1])
        else:
            self._out.ask(Notify("Point at a stack first: its top point shows its height.", is_warning=False))

    def _ask_where(self, position: Position, pointed: Hex | None) -> None:
        if piece := self.held or (pointed and position.board.top(pointed)):
            self.propose(Proposal(piece))
        else:
            self._out.ask(Notify("Choose a piece first, then ask where it can go.", is_warning=False))
