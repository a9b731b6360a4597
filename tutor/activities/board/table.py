"""A board to try moves on. It turns the learner's taps, keys and typing into proposals, and shows verdicts."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from tutor.activities.board.history import History
from tutor.activities.board.modes import (
    Animating,
    Answering,
    Asking,
    BoardMode,
    Holding,
    Mode,
    Resting,
    TypingAMove,
    Walking,
)
from tutor.activities.board.move_dialogs import PickUp, chosen_twice_dialog, stack_dialog, which_move_dialog
from tutor.activities.board.taps import as_drawn, can_act_on
from tutor.activities.board.verdict_panels import answer_panel, walk_panel
from tutor.activities.board.verdict_text import CHECKLIST, gist_text
from tutor.activities.board.walk_player import StepAnimation, WalkPlayer, fixes_command
from tutor.activities.board.walk_text import fixes_text, walk_text
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Go, Leave, Notify, Outbox, Wait
from tutor.activities.core.events import Chose, ChoseHex, ChosePiece, Dragged, Event, Shown, Tick, Typed
from tutor.activities.core.panel import Commands, Panel, Run, giving
from tutor.activities.core.places import FreePlay, Lookup, WinningLine
from tutor.activities.core.view import Text
from tutor.coach.ideas import Idea
from tutor.course.files.reference import topic_of
from tutor.errors import TutorError
from tutor.explainer.gist import Gist, gist
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.notation.typed import Dialect, Labels, readings
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import Position

# What an event or a command can come to. A panel is opened as a dialog, and a proposal goes to the table's owner.
_Outcome = Proposal | PickUp | Panel | None


class Table:
    """A game on the board, and the one mode that the board is in.

    Its owner gives it each event, and decides what to do with the proposal that comes back: for example `try_move`.
    The owner may read any field, but changes the table only through its methods. No attempt is ever blocked.
    """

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
        self._history = History(game)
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
        self._history = History(game)
        self._show_last_move()

    def rearrange(self, position: Position) -> None:
        """Show a position that no move leads to. Undo goes back to the one before."""
        self._history.add(GameState(position))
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

    def hold(self, piece: Piece | None) -> None:
        """Pick up a piece, or with no piece put down the one that is held."""
        self._enter(Holding(piece) if piece else Resting())
        self.is_touched = True

    def point_at(self, hex_: Hex | None) -> None:
        """Send the face's cursor to a hex, which also brings it into sight. With no hex, the cursor stays."""
        self.cursor = hex_ or self.cursor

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

    def _close_walk(self) -> None:
        mode = self.board_mode
        if isinstance(mode, Walking):
            self.out.ask(Wait(None))
            self._enter(Resting())
            if mode.makes_move:
                self.play(mode.player.verdict)

    # The commands that an owner can put in its panel.

    def commands(self, topic: str | None = None, back: Run | None = None) -> Commands:
        """Return what every board offers.

        `topic` is where the lookup opens if there is no verdict to go by. `back` is what Esc does when no piece is
        held, if that is not to leave.
        """
        position = self.position
        verdict = self.walk.verdict if self.walk else self.checked_verdict
        in_hand = [*position.next_in_hand(position.to_move), *position.next_in_hand(position.to_move.opponent)]
        is_busy = isinstance(self.board_mode, Holding | TypingAMove)
        commands: Commands = {
            "hand": partial(self._next_of, in_hand),
            "type": self._start_typing,
            "where": self._ask_where,
            "pass": giving(Proposal()),
            "pins": self._toggle_pins,
            "codes": self._toggle_codes,
            "explain": partial(self.open_walk, verdict) if verdict else None,
            "solve": None if position.result() else self.out.asking(Go(WinningLine(position))),
            "look-up": self.out.asking(Go(Lookup(topic_of(verdict) if verdict else topic))),
            "back": self._put_back if is_busy else back or self.out.asking(Leave()),
        }
        for insect in Insect:  # A key takes the mover's piece, then the opponent's, and then the mover's again.
            of_its_kind = [piece for piece in in_hand if piece.insect is insect]
            commands[f"take-{insect}"] = partial(self._next_of, of_its_kind * 2)
        if self._replied_to and self.verdict:
            commands["explain-reply"] = partial(self.open_walk, self.verdict)
        if position.board.layers[1]:
            commands["stack"] = self._look_inside
        return commands

    def undo_commands(self) -> Commands:
        """Return Undo and Redo, for a board on which moves may be taken back freely."""
        return {
            "undo": partial(self._step_through, self._history.undo) if self._history.past else None,
            "redo": partial(self._step_through, self._history.redo) if self._history.future else None,
        }

    def natural_command(self, idea: Idea | None) -> Commands:
        """Return the command that walks through why the natural defence to an idea fails, if it has one."""
        return {"natural": partial(self.open_walk, idea.natural)} if idea and idea.natural else {}

    def _step_through(self, step: Run) -> None:
        step()
        self._show_last_move()

    def _next_of(self, pieces: list[Piece]) -> PickUp:
        """Return the piece that follows the held one in a list. After the last comes none."""
        index = pieces.index(self.held) + 1 if self.held and self.held in pieces else 0
        return PickUp(pieces[index] if index < len(pieces) else None)

    def _start_typing(self) -> None:
        self._close_walk()
        self._enter(TypingAMove(self.held))

    def _put_back(self) -> None:
        self.hold(None)
        self.out.ask(Notify(""))

    def _ask_where(self) -> Proposal | None:
        piece = self.held or (self.position.board.top(self.pointed) if self.pointed else None)
        if piece is None:
            self.out.ask(Notify(Message("board-choose-piece-first"), is_warning=False))
            return None
        return Proposal(piece)

    def _look_inside(self) -> Panel | None:
        if self.pointed is None or self.position.board.height(self.pointed) < 2:
            self.out.ask(Notify(Message("board-point-at-stack"), is_warning=False))
            return None
        return stack_dialog(self.position.board, self.pointed)

    def _toggle_pins(self) -> None:
        self.shows_pins = not self.shows_pins
        self.is_touched = True
        self.dismiss()

    def _toggle_codes(self) -> None:
        self.context.shows_codes = not self.context.shows_codes

    # The panel that is in front.

    def front_panel(self, owners: Panel) -> Panel:
        """Return the owner's panel, or the walk's or the answer's that stands in its place."""
        mode = self.board_mode
        if isinstance(mode, Walking):
            return self._walk_panel(mode.player, owners)
        if isinstance(mode, Answering) and self.verdict:
            return self._answer_panel(mode, self.verdict, owners)
        featured = ["where"] if self.held and not self.is_brief else []
        if owners.hands and not owners.listing and is_legal(self.position, None):
            featured.append("pass")
        most_featured = owners.most_featured
        if self.folds_routine and CHECKLIST in owners.text and not self.held:
            featured.append("explain")
            most_featured += 1  # The way to the walk takes the place of none of the owner's commands.
        has_a_hand = bool(self.position.hand(self.position.to_move))
        featured += (name for name in owners.featured if name != "hand" or has_a_hand)
        return replace(owners, featured=featured, most_featured=most_featured)

    def _walk_panel(self, walk: WalkPlayer, owners: Panel) -> Panel:
        commands: Commands = {"back": self._close_walk, "type": self._start_typing}
        if walk.is_at_end:
            commands["walk-done"] = self._close_walk
        text = walk_text(walk, self.gist(walk.verdict), self.you)
        return walk_panel(owners, walk, text, commands | self._pin_aside_command(walk.verdict))

    def _answer_panel(self, mode: Answering, verdict: Verdict, owners: Panel) -> Panel:
        commands: Commands = {"back": self.dismiss, "dismiss": self.dismiss}
        commands |= self._pin_aside_command(verdict)
        text = self.verdict_text(verdict)
        if mode.shows_fixes:
            text = fixes_text(verdict, self.you)
        elif verdict.examples:
            commands[fixes_command(verdict)] = partial(self._enter, replace(mode, shows_fixes=True))
        return answer_panel(owners, text, commands, is_legal=verdict.legal, is_brief=self.is_brief)

    def _pin_aside_command(self, verdict: Verdict) -> Commands:
        def walk_on() -> None:
            self.open_walk(explain(GameState(verdict.position), verdict.proposal, if_free=True))

        return {"pin-aside": walk_on} if verdict.rule is Rule.ONE_HIVE and not verdict.supposes_free else {}

    # Events.

    def handle(self, event: Event, owners: Panel) -> Proposal | None:
        """Take an event, and return the proposal that it completes, if it completes one.

        `owners` is the owner's panel as it is on screen. An option or a command of that panel may return a panel of its
        own, which is then opened as a dialog.
        """
        if self.is_contest and isinstance(self.mode, Answering) and not self.mode.shows_fixes:
            event = as_drawn(event, self.mode.animation.scene, self.position.board)
        outcome = self._choose(event, owners) if isinstance(event, Chose) else self._take(event)
        match outcome:
            case Panel():
                self.mode = Asking(outcome, self.board_mode)
            case PickUp(piece):
                self.hold(piece)
            case Proposal():
                self.hold(None)
                return outcome
        return None

    def _choose(self, event: Chose, owners: Panel) -> object:
        """Run the chosen option or command, and return what it returns."""
        if not isinstance(self.mode, Asking):
            self.pointed = event.pointed
            return self.front_panel(owners).run(event.id)
        dialog = self.mode.dialog
        if dialog.find(event.id) or event.id == "back":
            self.mode = self.mode.beneath
        return dialog.run(event.id)

    def _take(self, event: Event) -> _Outcome:
        match event:
            case Tick() | Shown():
                self._keep_playing(event)
            case _ if isinstance(self.mode, Asking):
                pass
            case ChoseHex() if self.walk and self.walk.is_at_end:
                self._close_walk()
            case ChoseHex() if self.walk:
                self.walk.step(1)
            case ChoseHex(hex_):
                return self._choose_hex(hex_)
            case Dragged(source, target, piece) if not self.walk:
                self.hold(piece or self.position.board.top(source))
                return self._send_held_piece(target)
            case ChosePiece(piece):
                self._close_walk()
                return PickUp(None if piece == self.held else piece)
            case Typed(text) if text.strip():
                self._close_walk()
                return self._read(text.strip())
        return None

    def _keep_playing(self, event: Tick | Shown) -> None:
        match self.board_mode:
            case Walking(player) | Answering(player) | Animating(player):
                if isinstance(event, Tick):
                    player.tick()
                else:
                    player.resume()

    def _choose_hex(self, hex_: Hex) -> _Outcome:
        top = self.position.board.top(hex_)
        if self.held and top and self._is_change_of_mind(self.held, top):
            return PickUp(top)
        return self._send_held_piece(hex_)

    def _is_change_of_mind(self, held: Piece, tapped: Piece) -> bool:
        """Return whether a tap on a piece chooses it in place of the held one, and so proposes nothing."""
        position = self.position
        if position.board.where.get(held) == position.board.where[tapped]:
            return False
        if self.is_contest and tapped.colour in (self.you, position.to_move):
            return not can_act_on(position, held, tapped)
        # A beginner who picked up the wrong colour is starting again.
        return self.is_brief and tapped.colour is position.to_move and held.colour is not position.to_move

    def _send_held_piece(self, hex_: Hex) -> _Outcome:
        """Propose the held piece for a hex. If none is held, pick up the piece that is there."""
        board = self.position.board
        if self.held is None:
            return PickUp(board.top(hex_))
        if board.where.get(self.held) == hex_:
            return chosen_twice_dialog(board, self.held)
        return Proposal(self.held, hex_)

    def _read(self, text: str) -> _Outcome:
        self.out.ask(Notify(""))
        try:
            moves = readings(self.position, text, self.labels, Dialect.DIALOGUE)
        except TutorError as error:
            self.out.ask(Notify(error.words))
            return None
        return which_move_dialog(self.position.board, moves) if len(moves) > 1 else moves[0]
