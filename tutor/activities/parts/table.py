"""A board to play on: its game and history, the move picker, the walk, and any search."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.activities.context import Context
from tutor.activities.effects import Go, Leave, Notify, Outbox, Wait
from tutor.activities.events import Chose, ChoseHex, ChosePiece, Dragged, Event, Shown, Tick, Typed
from tutor.activities.panel import Commands, Panel, Run
from tutor.activities.parts.background import Background
from tutor.activities.parts.history import History
from tutor.activities.parts.picker import MOVE_ENTRY, Picker
from tutor.activities.parts.walk_player import WalkPlayer
from tutor.activities.places import Lookup
from tutor.activities.view import Focus, Hand, Layout, Picture, Role, Text, View
from tutor.course.reference import topic_of
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import lift
from tutor.explainer.wording.status import last_action, standing
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules.connectivity import is_pinned
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Colour
from tutor.rules.position import Position
from tutor.scenes.findings import played_scene
from tutor.scenes.positions import at_rest, grouped, mark_piece
from tutor.scenes.scene import Mark, Scene, Tint

_WHILE_WALKING = ("look-up", "share")


class Table:
    def __init__(
        self,
        context: Context,
        out: Outbox,
        game: GameState,
        proposed: Callable[[Proposal], None] | None = None,
        labels: Labels | None = None,
    ) -> None:
        """`proposed` is told of each proposal that the learner completes. By default a legal one is made."""
        self.context, self.out, self.labels, self._proposed = context, out, labels or {}, proposed or self.try_move
        self.history, self.picker, self.search = History(game), Picker(out, self._offer), Background(out)
        self.walk: WalkPlayer | None = None
        self.verdict: Verdict | None = None  # on the last thing tried
        self.is_played = False  # whether that verdict is on the move that led here
        self.shows_pins = False
        self.pointed: Hex | None = None
        self.cursor: Hex | None = None
        self.in_sight = frozenset(self.labels.values())  # what is kept in sight besides the hive and its border
        self._setting = next(context.serials)

    @property
    def game(self) -> GameState:
        return self.history.now

    @property
    def position(self) -> Position:
        return self.history.now.position

    @property
    def is_idle(self) -> bool:
        """Whether the board is the owner's: no walk or dialog is open, and no piece is held."""
        return not (self.walk or self.picker.question or self.picker.held)

    def _offer(self, proposal: Proposal) -> None:
        if not self.search.is_busy:
            self._proposed(proposal)

    def play(self, verdict: Verdict) -> None:
        """Make a legal move."""
        self.history.add(self.game.after(verdict.proposal.action))
        self.arrive(verdict)

    def try_move(self, proposal: Proposal) -> None:
        """Make a move if it is legal, and otherwise show why it is not."""
        verdict = explain(self.game, proposal)
        (self.play if verdict.aftermath else self.refuse)(verdict)

    def introduce(self, proposal: Proposal | None) -> None:
        """Open a move's walk, legal or not. A legal one is made when the walk is closed."""
        if proposal is not None:
            verdict = explain(self.game, proposal)
            self.refuse(verdict, partial(self.play, verdict) if verdict.aftermath else None)

    def refuse(self, verdict: Verdict, then: Run | None = None) -> None:
        self.verdict, self.is_played = verdict, False
        self.open_walk(verdict, then)

    def jump(self, game: GameState) -> None:
        self.history = History(game)
        self.arrive()

    def arrive(self, verdict: Verdict | None = None) -> None:
        """The game has changed. Show the move that led to it."""
        game = self.game
        self.verdict = verdict or (explain(game.previous, Proposal.from_action(game.action)) if game.previous else None)
        self.is_played, self.cursor = self.verdict is not None, game.action.target if game.action else self.cursor
        self.picker.held, self.picker.is_touched = None, False

    def undo_commands(self) -> Commands:
        def step(run: Run) -> None:
            run()
            self.arrive()

        history = self.history
        return {
            "undo": partial(step, history.undo) if history.past else None,
            "redo": partial(step, history.redo) if history.future else None,
        }

    def open_walk(self, verdict: Verdict, then: Run | None = None) -> None:
        self.picker.held = None
        self.walk = WalkPlayer(verdict, self.out, is_animated=self.context.is_animated, then=then)

    def close_walk(self) -> None:
        walk, self.walk = self.walk, None
        if walk:
            self.out.ask(Wait(None))
            if walk.then:
                walk.then()

    def toggle_pins(self) -> None:
        self.shows_pins, self.picker.is_touched = not self.shows_pins, True

    def commands(self, topic: str | None = None, back: Run | None = None) -> Commands:
        """What every board offers. `topic` is where the lookup opens if there is no verdict to go by."""
        verdict = self.walk.verdict if self.walk else self.verdict
        return self.picker.commands(self.position, self.pointed) | {
            "pins": self.toggle_pins,
            "explain": partial(self.open_walk, verdict) if verdict else None,
            "look-up": self.out.asking(Go(Lookup(topic_of(verdict) if verdict else topic))),
            "back": partial(self._back, back or self.out.asking(Leave())),
        }

    def _back(self, otherwise: Run) -> None:
        if self.picker.is_typing or self.picker.held:
            self.picker.hold(None)
            self.out.ask(Notify(""))
        else:
            otherwise()

    def _front(self, panel: Panel) -> Panel:
        """The owner's panel, or the walk's in its place."""
        walk = self.walk
        if walk is None:
            return panel
        commands = {name: panel.commands[name] for name in _WHILE_WALKING if name in panel.commands} | walk.commands()
        commands |= {"back": self.close_walk, "type": self._type_instead}
        if walk.is_at_end:
            commands["walk-done"] = self.close_walk
            if walk.verdict.rule is Rule.ONE_HIVE and not walk.verdict.supposes_free:
                commands["pin-aside"] = partial(self._set_pin_aside, walk)
        coaching = "Watch the board, or step with ← and →. Enter goes on."
        return Panel(
            panel.heading, walk.text(), commands=commands, focus=Focus.NONE, coaching=coaching, help_topic="walk"
        )

    def _type_instead(self) -> None:
        self.close_walk()
        self.picker.start_typing()

    def _set_pin_aside(self, walk: WalkPlayer) -> None:
        self.open_walk(explain(GameState(walk.verdict.position), walk.verdict.proposal, if_free=True), walk.then)

    def handle(self, event: Event, panel: Callable[[], Panel]) -> None:
        self.search.handle(event)
        picker, walk = self.picker, self.walk
        match event:
            case Chose(name) if picker.question:
                if (run := picker.question.find(name)) or name == "back":
                    picker.drop_question()
                    if run:
                        run()
            case Chose(name, pointed):
                self.pointed = pointed
                self._front(panel()).run(name)
            case Tick() if walk:
                walk.tick()
            case Shown() if walk:
                walk.resume()
            case _ if picker.question:
                pass
            case ChoseHex() if walk:
                (self.close_walk if walk.is_at_end else partial(walk.step, 1))()
            case ChoseHex(hex_):
                picker.choose_hex(self.position, hex_)
            case Dragged(source, target) if not walk:
                picker.hold(self.position.board.top(source))
                picker.choose_hex(self.position, target)
            case ChosePiece(piece):
                self.close_walk()
                picker.hold(None if piece == picker.held else piece)
            case Typed(text) if text.strip():
                self.close_walk()
                picker.typed(self.position, text.strip(), self.labels)

    def scene(self, resting: Scene | None = None) -> Scene:
        """The move just made; or else the position at rest, with the piece that is held."""
        board, held = self.position.board, self.picker.held
        if resting is None and self.verdict and self.is_played and not self.picker.is_touched and not self.shows_pins:
            return played_scene(self.verdict)
        resting = resting or at_rest(self.game, pins=self.shows_pins)
        if held is None or held not in board.where:
            return resting
        if self.shows_pins and is_pinned(board, held):
            return grouped(held, lift(board, held))
        return resting.marked(
            {board.where[held]: mark_piece(board, held, Mark(Tint.FOCUS, "*", "chosen", f"{held} chosen"))}
        )

    def view(self, panel: Panel, scene: Scene | None = None) -> View:
        walk, picker, front = self.walk, self.picker, self._front(panel)
        position = walk.verdict.position if walk else self.position
        scene = (walk.scene if walk else scene or self.scene()).labelled(self.labels)
        frame = self.in_sight.union(position.board.stacks, position.board.border(), walk.extent if walk else ())
        last = last_action(self.game) if position == self.position and not position.surrounded() else ""
        question = picker.question and replace(picker.question, commands={"back": picker.drop_question})
        return replace(
            front.view(Layout.BOARD),
            status=Text(standing(position), Role.TITLE, f"{last}." if last else ""),
            entry=MOVE_ENTRY if picker.is_typing else None,
            focus=Focus.ENTRY if picker.is_typing else Focus.BOARD if picker.held else front.focus,
            coaching=("" if walk else self.search.words) or front.coaching or picker.coaching(position),
            picture=Picture(scene, frame, self._setting, self.cursor),
            hands=hands_of(position),
            held=picker.held,
            checklist=walk.checklist() if walk else (),
            dialog=question.view(Layout.DIALOG) if question else None,
        )


def hands_of(position: Position) -> tuple[Hand, ...]:
    def hand(colour: Colour) -> Hand:
        counts = Counter(piece.insect for piece in position.hand(colour))
        pieces = tuple((piece, counts[piece.insect]) for piece in position.next_in_hand(colour))
        return Hand(colour, pieces, colour is position.to_move)

    return tuple(map(hand, Colour))


def verdict_text(verdict: Verdict) -> list[Text]:
    return [
        Text(verdict.said, Role.TITLE),
        Text(verdict.headline, Role.RIGHT if verdict.legal else Role.WRONG),
        Text(verdict.summary),
        Text(verdict.changes or verdict.advice),
    ]
