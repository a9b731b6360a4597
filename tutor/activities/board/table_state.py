"""What a table holds, and how it goes from one mode to another."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from tutor.activities.board.history import History
from tutor.activities.board.modes import (
    Animating,
    Answering,
    Asking,
    BoardMode,
    Carrier,
    Holding,
    Mode,
    Resting,
    TypingAMove,
    Walking,
)
from tutor.activities.board.verdict_text import CHECKLIST, gist_text
from tutor.activities.board.walk_player import StepAnimation, WalkPlayer
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Outbox, Wait
from tutor.activities.core.panel import Panel
from tutor.activities.core.places import FreePlay
from tutor.activities.core.view import Text
from tutor.explainer.gist import Gist, gist
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Piece
from tutor.rules.position import Position


class TableState:
    """A game on the board, the one mode that the board is in, and the ways in which each can change."""

    def __init__(
        self,
        context: Context,
        out: Outbox,
        game: GameState,
        labels: Labels | None = None,
        *,
        you: Colour | None = None,
        is_brief: bool = False,
        is_contest: bool = False,
        always_shows_codes: bool = False,
        in_sight: Iterable[Hex] = (),
    ) -> None:
        """`you` is the learner's side, if they have one. `in_sight` has hexes to show besides the hive and its border.

        A brief table is for a learner who has met neither pins nor the routine. A contest is a game or a puzzle, where
        a move counts: a second tap may be a change of mind there, and the routine of a legal move is folded away.
        """
        self.context = context
        self.out = out
        self.labels = labels or {}
        self.you = you
        self.is_brief = is_brief
        self.is_contest = is_contest
        self.in_sight = frozenset([*self.labels.values(), *in_sight])
        self.serial = next(context.serials)  # This tells a face that the board is a new one, to be fitted afresh.
        self.mode: Mode = Resting()
        self.verdict: Verdict | None = None  # This is the verdict on the last thing that was tried.
        self.is_touched = False  # This says whether the learner has turned to the board since that verdict.
        self.shows_pins = False
        self.pointed: Hex | None = None  # This hex was under the cursor or the mouse at the last command.
        self.cursor: Hex | None = None  # The face's cursor goes to this hex whenever it changes.
        self._always_shows_codes = always_shows_codes
        self._history = History(game.history())
        self._is_verdict_played = False
        self._replied_to: Verdict | None = None  # This is the learner's move, while the last verdict is on the reply.

    # What the table shows.

    @property
    def game(self) -> GameState:
        """The game as it stands on the table."""
        return self._history.now

    @property
    def position(self) -> Position:
        """The position on the table."""
        return self.game.position

    @property
    def board_mode(self) -> BoardMode:
        """The mode of the board itself, whether or not a dialog is open over it."""
        return self.mode.beneath if isinstance(self.mode, Asking) else self.mode

    @property
    def held(self) -> Piece | None:
        """The piece that the learner has chosen, if any."""
        match self.board_mode:
            case Holding(piece) | TypingAMove(piece):
                return piece
        return None

    @property
    def carrier(self) -> Carrier | None:
        """What the learner has chosen to relocate the held piece, if anything."""
        return self.board_mode.carrier if isinstance(self.board_mode, Holding) else None

    @property
    def walk(self) -> WalkPlayer | None:
        """The walk that is open, if any."""
        return self.board_mode.player if isinstance(self.board_mode, Walking) else None

    @property
    def is_answering(self) -> bool:
        """Whether the table's answer to a refused move or a question stands in place of the owner's panel."""
        return isinstance(self.board_mode, Answering)

    @property
    def is_idle(self) -> bool:
        """Whether a tap on a hex would begin something new: no walk or dialog is open, and no piece is held."""
        return not isinstance(self.mode, Walking | Asking) and self.held is None

    @property
    def shows_codes(self) -> bool:
        """Whether the tiles have codes such as wA1 in place of names."""
        return self._always_shows_codes or self.context.shows_codes

    @property
    def played_verdict(self) -> Verdict | None:
        """The verdict on the move that led to this position, unless something else has been tried since."""
        return self.verdict if self._is_verdict_played else None

    @property
    def latest_verdict(self) -> Verdict | None:
        """The verdict that is being walked through, or else the last one."""
        return self.walk.verdict if self.walk else self.verdict

    @property
    def checked_verdict(self) -> Verdict | None:
        """The verdict whose routine is shown. It stays that of the learner's move after the opponent has replied."""
        return self._replied_to or self.verdict

    @property
    def reply_verdict(self) -> Verdict | None:
        """The verdict on the opponent's move, if that was the last thing to happen."""
        return self.verdict if self._replied_to else None

    @property
    def can_undo(self) -> bool:
        """Whether there is a position to go back to."""
        return bool(self._history.past)

    @property
    def can_redo(self) -> bool:
        """Whether anything has been undone."""
        return bool(self._history.future)

    @property
    def folds_routine(self) -> bool:
        """Whether one line stands for the routine's checklist, as it does after a legal move in a contest."""
        verdict = self.checked_verdict
        is_legal_move = verdict is not None and verdict.aftermath is not None
        return self.is_contest and is_legal_move and not self.is_brief and self.walk is None

    @property
    def asked(self) -> Proposal | None:
        """The move whose answer is on show, if it has not been made."""
        verdict = self.latest_verdict if isinstance(self.board_mode, Walking | Answering) else None
        return verdict.proposal if verdict and verdict.position == self.position else None

    def explained(self) -> FreePlay:
        """Return the place that opens this board with the move that is being explained on it, if there is one."""
        previous = self.game.previous
        if self.asked is None and previous and self.played_verdict:
            record = Record(previous, labels=self.labels)
            return FreePlay(record, self.played_verdict.proposal, is_made=self.walk is None)
        return FreePlay(Record(self.game, labels=self.labels), self.asked)

    def gist(self, verdict: Verdict) -> Gist:
        """Return a verdict's headline and sentence, as they are put to this learner."""
        return gist(verdict, self.you, knows_pins=not self.is_brief)

    def verdict_text(self, verdict: Verdict) -> list[Text]:
        """Return a verdict's headline and sentence as paragraphs, with the place for its checklist."""
        return [*gist_text(self.gist(verdict), is_good=verdict.legal), CHECKLIST]

    # What the owner can have it do.

    def try_move(self, proposal: Proposal) -> None:
        """Make a move if it is legal, and otherwise show why it is not."""
        verdict = explain(self.game, proposal)
        if verdict.aftermath:
            self.play(verdict)
        else:
            self.tell(verdict)

    def introduce(self, proposal: Proposal) -> None:
        """Explain a move that the learner has not made here. A legal one is walked through, and then made."""
        verdict = explain(self.game, proposal)
        if verdict.aftermath:
            self.open_walk(verdict, makes_move=True)
        else:
            self.tell(verdict)

    def play(self, verdict: Verdict, *, moves_cursor: bool = True) -> None:
        """Make a legal move."""
        self._history.add(self.game.after(verdict.proposal.action))
        self._show_last_move(verdict, moves_cursor=moves_cursor)

    def play_reply(self, verdict: Verdict) -> None:
        """Make the opponent's legal move. The cursor stays where the learner left it."""
        learners_move = self.played_verdict
        self.play(verdict, moves_cursor=False)
        self._replied_to = learners_move

    def jump(self, game: GameState) -> None:
        """Show another game, with the move that led to its position."""
        self._history = History(game.history())
        self._show_last_move()

    def rearrange(self, position: Position) -> None:
        """Show a position that no move leads to. Nothing before it can be undone to."""
        self._history = History([GameState(position)])
        self.mode = Resting()
        self.is_touched = True

    def rejoin(self, game: GameState) -> None:
        """Take a game in place of the equal one on the table, so that the owner can know it again as its own."""
        self._history.replace_now(game)

    def tell(self, verdict: Verdict) -> None:
        """Answer a refused move, or a question, in place of the owner's panel."""
        self.note_verdict(verdict)
        self._enter(Answering(StepAnimation(verdict, self.out, is_animated=self.context.is_animated)))
        if self.context.walks_first and not self.is_brief:
            self.open_walk(verdict)

    def animate(self, verdict: Verdict) -> None:
        """Play the step that decides a verdict beside the owner's own words, until the learner turns to the board."""
        self.note_verdict(verdict)
        self._enter(Animating(StepAnimation(verdict, self.out, is_animated=self.context.is_animated)))

    def note_verdict(self, verdict: Verdict | None) -> None:
        """Take a verdict that the owner tells itself as the last one, which "Step by step" then goes through."""
        self.dismiss()
        self.verdict = verdict
        self._replied_to = None
        self._is_verdict_played = False
        self.is_touched = False

    def dismiss(self) -> None:
        """Stop showing an answer, or its deciding step."""
        if isinstance(self.board_mode, Answering | Animating):
            self._enter(Resting())

    def open_walk(self, verdict: Verdict, *, plays: bool = False, makes_move: bool = False) -> None:
        """Go through a verdict step by step. With `plays`, the steps follow each other by themselves."""
        player = WalkPlayer(verdict, self.out, is_animated=self.context.is_animated, plays=plays)
        self._enter(Walking(player, makes_move))

    def hold(self, piece: Piece | None, carrier: Carrier | None = None) -> None:
        """Pick up a piece, or with no piece put down the one that is held."""
        self._enter(Holding(piece, carrier) if piece else Resting())
        self.is_touched = True

    def point_at(self, hex_: Hex | None) -> None:
        """Send the face's cursor to a hex, which also brings it into sight. With no hex, the cursor stays."""
        self.cursor = hex_ or self.cursor

    # What its own commands and the learner's taps have it do.

    def undo(self) -> None:
        """Go back to the position before."""
        self._history.undo()
        self._show_last_move()

    def redo(self) -> None:
        """Go on to the position that was undone."""
        self._history.redo()
        self._show_last_move()

    def start_typing(self) -> None:
        """Open the line for typing a move."""
        self.close_walk()
        self._enter(TypingAMove(self.held))

    def toggle_pins(self) -> None:
        """Show the pins, or hide them."""
        self.shows_pins = not self.shows_pins
        self.is_touched = True
        self.dismiss()

    def show_fixes(self) -> None:
        """Show what would work, in place of the answer."""
        if isinstance(self.board_mode, Answering):
            self._enter(replace(self.board_mode, shows_fixes=True))

    def close_walk(self) -> None:
        """Close the walk if one is open, and make its move if it was opened to do so."""
        mode = self.board_mode
        if isinstance(mode, Walking):
            self.out.ask(Wait(None))
            self._enter(Resting())
            if mode.makes_move:
                self.play(mode.player.verdict)

    def open_dialog(self, dialog: Panel) -> None:
        """Open a dialog over the board."""
        self.mode = Asking(dialog, self.board_mode)

    def close_dialog(self) -> None:
        """Go back to the mode beneath the dialog."""
        self.mode = self.board_mode

    def note_pointed(self, hex_: Hex | None) -> None:
        """Take the hex that was under the cursor or the mouse when a command was given."""
        self.pointed = hex_

    def _enter(self, mode: BoardMode) -> None:
        """Change the board's mode. A dialog stays open, since a search may end while the learner reads one."""
        self.mode = replace(self.mode, beneath=mode) if isinstance(self.mode, Asking) else mode

    def _show_last_move(self, verdict: Verdict | None = None, *, moves_cursor: bool = True) -> None:
        game = self.game
        if verdict is None and game.previous:
            verdict = explain(game.previous, Proposal.from_action(game.action))
        self.note_verdict(verdict)
        self._is_verdict_played = verdict is not None
        if game.action and moves_cursor:
            self.cursor = game.action.target
        if self.held:
            self._enter(TypingAMove() if isinstance(self.board_mode, TypingAMove) else Resting())
