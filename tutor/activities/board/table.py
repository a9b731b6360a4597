"""A board to play on: its game and history, the move picker, the walk, and any search."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from tutor.activities.board.history import History
from tutor.activities.board.picker import MOVE_ENTRY, Picker
from tutor.activities.board.verdict_text import CHECKLIST, checklist, gist_text
from tutor.activities.board.walk_player import StepAnimation, WalkPlayer
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Go, Leave, Notify, Outbox, Wait
from tutor.activities.core.events import Chose, ChoseHex, ChosePiece, Dragged, Event, Shown, Tick, Typed
from tutor.activities.core.panel import Commands, Option, Panel, Run
from tutor.activities.core.places import FreePlay, Lookup, WinningLine
from tutor.activities.core.view import Focus, Hand, Layout, Picture, Role, Text, View
from tutor.coach.ideas import Idea
from tutor.course.files.reference import topic_of
from tutor.explainer.gist import Gist, gist, what_works
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import lift
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.notation.typed import Labels
from tutor.rules.connectivity import is_pinned
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Colour
from tutor.rules.position import Position
from tutor.scenes.findings import fixes_scene, played_scene
from tutor.scenes.naming import beside
from tutor.scenes.positions import at_rest, grouped, mark_piece
from tutor.scenes.scene import Scene

_WHILE_WALKING = ("look-up", "share", "codes")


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
        self.you: Colour | None = None  # the learner's side, if they have one
        self.is_brief = False  # for a learner who has met neither pins nor the routine
        self.verdict: Verdict | None = None  # on the last thing tried
        self.is_played = False  # whether that verdict is on the move that led here
        self.walk: WalkPlayer | None = None
        self.step_animation: StepAnimation | None = None
        self.answer: Answer | None = None
        self.shows_pins = self.shows_codes = False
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

    @property
    def asked(self) -> Proposal | None:
        """The move whose answer is on show, if it has not been made."""
        verdict = self.walk.verdict if self.walk else self.verdict if self.answer else None
        return verdict.proposal if verdict and verdict.position == self.position else None

    def explained(self) -> FreePlay:
        """Return the place that opens this board with the move that is being explained on it, if there is one."""
        previous = self.game.previous
        if self.asked is None and previous and self.verdict and self.is_played:
            return FreePlay(Record(previous, labels=self.labels), self.verdict.proposal, is_made=self.walk is None)
        return FreePlay(Record(self.game, labels=self.labels), self.asked)

    def _offer(self, proposal: Proposal) -> None:
        if not self.search.is_busy:
            self.dismiss()
            self._proposed(proposal)

    def play(self, verdict: Verdict) -> None:
        """Make a legal move."""
        self.history.add(self.game.after(verdict.proposal.action))
        self.arrive(verdict)

    def try_move(self, proposal: Proposal) -> None:
        """Make a move if it is legal, and otherwise show why it is not."""
        verdict = explain(self.game, proposal)
        (self.play if verdict.aftermath else self.tell)(verdict)

    def introduce(self, proposal: Proposal | None) -> None:
        """Open a move's walk, legal or not. A legal one is made when the walk is closed."""
        if proposal is not None:
            verdict = explain(self.game, proposal)
            if verdict.aftermath:
                self.open_walk(verdict, partial(self.play, verdict))
            else:
                self.tell(verdict)

    def tell(self, verdict: Verdict) -> None:
        """Answer a refused move, or a question, in place of the owner's panel."""
        self.show(verdict)
        self.answer = Answer.VERDICT
        if self.context.walks_first and not self.is_brief:
            self.open_walk(verdict)

    def show(self, verdict: Verdict) -> None:
        """Play the step that decides a verdict, until the learner turns to the board."""
        self.verdict, self.is_played, self.picker.is_touched = verdict, False, False
        self.step_animation = StepAnimation(verdict, self.out, is_animated=self.context.is_animated)

    def dismiss(self) -> None:
        self.answer = self.step_animation = None

    def jump(self, game: GameState) -> None:
        self.history = History(game)
        self.arrive()

    def arrive(self, verdict: Verdict | None = None) -> None:
        """The game has changed. Show the move that led to it."""
        game = self.game
        self.verdict = verdict or (explain(game.previous, Proposal.from_action(game.action)) if game.previous else None)
        self.is_played, self.cursor = self.verdict is not None, game.action.target if game.action else self.cursor
        self.picker.held, self.picker.is_touched = None, False
        self.dismiss()

    def undo_commands(self) -> Commands:
        def step(run: Run) -> None:
            run()
            self.arrive()

        history = self.history
        return {
            "undo": partial(step, history.undo) if history.past else None,
            "redo": partial(step, history.redo) if history.future else None,
        }

    def open_walk(self, verdict: Verdict, then: Run | None = None, *, plays: bool = False) -> None:
        self.picker.held = None
        self.walk = WalkPlayer(verdict, self.out, is_animated=self.context.is_animated, plays=plays, then=then)

    def close_walk(self) -> None:
        walk, self.walk = self.walk, None
        if walk:
            self.out.ask(Wait(None))
            self.dismiss()
            if walk.then:
                walk.then()

    def toggle_pins(self) -> None:
        self.shows_pins, self.picker.is_touched = not self.shows_pins, True

    def _toggle_codes(self) -> None:
        self.context.shows_codes = not self.context.shows_codes

    def gist(self, verdict: Verdict) -> Gist:
        return gist(verdict, self.you, knows_pins=not self.is_brief)

    def verdict_text(self, verdict: Verdict) -> list[Text]:
        return [*gist_text(self.gist(verdict), is_good=verdict.legal), CHECKLIST]

    def commands(self, topic: str | None = None, back: Run | None = None) -> Commands:
        """What every board offers. `topic` is where the lookup opens if there is no verdict to go by."""
        verdict = self.walk.verdict if self.walk else self.verdict
        return self.picker.commands(self.position, self.pointed) | {
            "pins": self.toggle_pins,
            "codes": self._toggle_codes,
            "explain": partial(self.open_walk, verdict) if verdict else None,
            "solve": None if self.position.result() else self.out.asking(Go(WinningLine(self.position))),
            "look-up": self.out.asking(Go(Lookup(topic_of(verdict) if verdict else topic))),
            "back": partial(self._back, back or self.out.asking(Leave())),
        }

    def natural_command(self, idea: Idea | None) -> Commands:
        """One key to the walk that shows why the natural defence fails."""
        return {"natural": partial(self.open_walk, idea.natural)} if idea and idea.natural else {}

    def _back(self, otherwise: Run) -> None:
        if self.picker.is_typing or self.picker.held:
            self.picker.hold(None)
            self.out.ask(Notify(""))
        else:
            otherwise()

    def _front(self, panel: Panel) -> Panel:
        """The owner's panel, or a walk's or an answer's in its place."""
        if self.walk:
            return self._walk_panel(self.walk, panel)
        if self.answer and self.verdict:
            return self._answer_panel(self.verdict, panel)
        wanted = ["where"] if self.picker.held and not self.is_brief else []
        wanted += ["pass"] if panel.hands and is_legal(self.position, None) else []
        is_empty = not self.position.hand(self.position.to_move)
        return replace(panel, featured=[*wanted, *(one for one in panel.featured if one != "hand" or not is_empty)])

    def _walk_panel(self, walk: WalkPlayer, panel: Panel) -> Panel:
        verdict = walk.verdict
        commands = {name: panel.commands[name] for name in _WHILE_WALKING if name in panel.commands} | walk.commands()
        commands |= {"back": self.close_walk, "type": self._type_instead} | self._pin_aside(verdict)
        if walk.is_at_end:
            commands["walk-done"] = self.close_walk
        headline, sentence, _ = self.verdict_text(verdict)
        headline = headline._replace(words=self.gist(verdict).beforehand)
        text = [headline, CHECKLIST, Text(walk.words)] if walk.words else [headline, sentence, CHECKLIST]
        featured = (
            ["walk-done", "pin-aside", "walk-back"] if walk.is_at_end else ["walk-on", "walk-back", "walk-verdict"]
        )
        steps = checklist(verdict, walk.now)
        return Panel(
            panel.heading,
            text,
            (),
            commands,
            focus=Focus.NONE,
            featured=featured,
            place=panel.place,
            checklist=steps,
            help_topic="walk",
        )

    def _answer_panel(self, verdict: Verdict, panel: Panel) -> Panel:
        commands = panel.commands | {"back": self.dismiss, "dismiss": self.dismiss} | self._pin_aside(verdict)
        text = self.verdict_text(verdict)
        if self.answer is Answer.FIXES:
            text = [Text("What would work", Role.PROMPT), Text(what_works(verdict, self.you))]
        elif verdict.examples:
            commands["frees" if verdict.rule is Rule.ONE_HIVE else "fixes"] = partial(
                setattr, self, "answer", Answer.FIXES
            )
        options = [Option("again", "Go on" if verdict.legal else "Try again", self.dismiss)]
        featured = [] if self.is_brief else ["explain", "frees", "fixes", "share"]
        return replace(
            panel, text=text, options=options, commands=commands, focus=Focus.CHOICES, featured=featured, listing=()
        )

    def _pin_aside(self, verdict: Verdict) -> Commands:
        def go_on() -> None:
            self.open_walk(
                explain(GameState(verdict.position), verdict.proposal, if_free=True),
                self.walk.then if self.walk else None,
            )

        return {"pin-aside": go_on} if verdict.rule is Rule.ONE_HIVE and not verdict.supposes_free else {}

    def _type_instead(self) -> None:
        self.close_walk()
        self.picker.start_typing()

    def handle(self, event: Event, panel: Callable[[], Panel]) -> None:
        self.search.handle(event)
        picker, walk, player = self.picker, self.walk, self.walk or self.step_animation
        match event:
            case Chose(name) if picker.question:
                if (run := picker.question.find(name)) or name == "back":
                    picker.drop_question()
                    if run:
                        run()
            case Chose(name, pointed):
                self.pointed = pointed
                self._front(panel()).run(name)
            case Tick() if player:
                player.tick()
            case Shown() if player:
                player.resume()
            case _ if picker.question:
                pass
            case ChoseHex() if walk:
                (self.close_walk if walk.is_at_end else partial(walk.step, 1))()
            case ChoseHex(hex_):
                top, mover = self.position.board.top(hex_), self.position.to_move
                if self.is_brief and picker.held and picker.held.colour is not mover and top and top.colour is mover:
                    picker.hold(None)  # a beginner who picked up the wrong colour is starting again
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
        if picker.is_touched or picker.is_typing:
            self.dismiss()

    def scene(self, resting: Scene | None = None) -> Scene:
        """The move just made; or else the position at rest, with the piece that is held."""
        board, held = self.position.board, self.picker.held
        if resting is None and self.verdict and self.is_played and not self.picker.is_touched and not self.shows_pins:
            return played_scene(self.verdict, knows_pins=not self.is_brief)
        resting = resting or at_rest(self.game, pins=self.shows_pins)
        if held is None:
            return resting
        if self.shows_pins and is_pinned(board, held):
            return grouped(held, lift(board, held))
        chosen = {board.where[held]: mark_piece(board, held)} if held in board.where else {}
        return replace(resting.marked(chosen), shows_border=True)

    def view(self, panel: Panel, scene: Scene | None = None) -> View:
        walk, picker, front, player = self.walk, self.picker, self._front(panel), self.walk or self.step_animation
        position, view = walk.verdict.position if walk else self.position, front.view(Layout.BOARD)
        if self.answer is Answer.FIXES and self.verdict and not walk:
            scene = fixes_scene(self.verdict)
        else:
            scene = player.scene if player else scene or self.scene()
        scene = replace(scene.lettered(self.labels), shows_codes=self.shows_codes or self.context.shows_codes)
        scene = beside(scene, " ".join([*(one.words for one in view.text), *(one.label for one in view.choices)]))
        told = player.extent if player else [label.hex for label in scene.labels]
        frame = self.in_sight.union(position.board.stacks, position.board.border(), told)
        question = picker.question and replace(picker.question, commands={"back": picker.drop_question})
        in_hand = [picker.held.colour] if picker.held and picker.held not in position.board.where else []
        is_told = CHECKLIST in view.text and not self.is_brief
        return replace(
            view,
            status=self.search.words or front.status,
            entry=MOVE_ENTRY if picker.is_typing else None,
            focus=Focus.ENTRY if picker.is_typing else Focus.BOARD if picker.held else front.focus,
            picture=Picture(scene, frame, self._setting, self.cursor),
            position=self.position,
            hands=tuple(
                hand_of(position, colour)
                for colour in Colour
                if colour in (*panel.hands, *in_hand) and position.hand(colour)
            ),
            held=picker.held,
            checklist=front.checklist or (checklist(self.verdict) if self.verdict and is_told else ()),
            dialog=question.view(Layout.DIALOG) if question else None,
        )


class Answer(Enum):
    """Which part of a verdict stands in place of the owner's panel."""

    VERDICT = auto()
    FIXES = auto()


def hand_of(position: Position, colour: Colour) -> Hand:
    counts = Counter(piece.insect for piece in position.hand(colour))
    return Hand(colour, tuple((piece, counts[piece.insect]) for piece in position.next_in_hand(colour)))
