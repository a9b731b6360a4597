"""A turning point as a task. The learner looks for a better move first, and then sees it beside the move played."""

from __future__ import annotations

from functools import partial

from tutor.activities.board.more_menu import more_dialog
from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_scene, table_view
from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Outbox
from tutor.activities.core.events import Chose, Event
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.coach.turning.search import is_about_as_good
from tutor.coach.turning.words import estimate, harm, reasons
from tutor.course.exercises.move_words import phrase_with_labels
from tutor.explainer.routine import explain
from tutor.language.message import Message, Words
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState, move_number
from tutor.rules.position import Action
from tutor.scenes.marks import HINTED
from tutor.scenes.scene import Scene
from tutor.scenes.turning import played_scene, turning_scene


class TurningTask:
    """This activity asks for a better move than a costly one. Its answers are estimates, and are not recorded."""

    def __init__(self, context: Context, place: places.TurningTask) -> None:
        self._place = place
        self._point = place.point
        self._out = Outbox()
        self._judging = Background(self._out)
        self._start = GameState(place.point.position)
        self._feedback: list[Text] = []  # This is about the last move that was tried, or is the hint.
        self._has_named_piece = False  # A hint has named the piece that the better move uses.
        self.is_revealed = False
        self.table = Table(context, self._out, self._start, you=place.point.side, is_contest=True)

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. A legal move is judged, or once the answer is on show it is simply made."""
        self._judging.handle(event)
        proposal = self.table.handle(event, self._panel())
        if proposal is not None and self.is_revealed:
            self.table.try_move(proposal)
        elif proposal is not None:
            self._judge(proposal)
        return self._out.take()

    def view(self) -> View:
        """Return the board before the move, with the move played on it, and in the end the better one too."""
        scene = None if self._is_exploring else table_scene(self.table, self._scene())
        return table_view(self.table, self._panel(), scene, self._judging.words)

    # The learner's tries.

    def _judge(self, proposal: Proposal) -> None:
        verdict = explain(self._start, proposal)
        if not verdict.aftermath:
            self._judging.cancel()
            self.table.tell(verdict)
            return
        self.table.dismiss()
        job = partial(is_about_as_good, self._point, proposal.action)
        done = partial(self._take_judgement, proposal.action)
        self._judging.start(Message("task-working"), job, done, is_quick=True)

    def _take_judgement(self, action: Action, is_good: bool) -> None:
        if action == self._point.better:
            self._reveal(Message("story-found-it"))
        elif is_good:
            self._reveal(Message("story-as-good"))
        elif action == self._point.played:
            self._feedback = [Text(Message("story-same-move"), Role.TITLE)]
        else:
            self._feedback = [Text(Message("story-not-as-good", move=self._phrase(action)))]

    def _give_hint(self) -> None:
        """Tell what the move played did, and after that which piece the better move uses."""
        point = self._point
        piece = Message("story-hint-piece", piece=Voice.of_mover(point.position).apart(point.better.piece))
        has_had_a_hint = any(text.role is Role.HINT for text in self._feedback)
        words = piece if has_had_a_hint else harm(point, point.side) or piece
        self._has_named_piece |= words is piece
        self._feedback = [Text(words, Role.HINT, Message("task-hint-lead"))]

    def _reveal(self, praise: Words = "") -> None:
        self._judging.cancel()
        self.table.hold(None)
        self.table.point_at(self._point.better.target)
        self.is_revealed = True
        self._feedback = [Text(praise, Role.RIGHT) if praise else Text(Message("story-shown"), Role.TITLE)]

    # What is shown.

    @property
    def _is_exploring(self) -> bool:
        return self.table.game is not self._start

    def _scene(self) -> Scene:
        point = self._point
        if self.is_revealed:
            return turning_scene(point, point.side)
        scene = played_scene(point, point.side)
        source = point.position.board.where.get(point.better.piece)
        return scene.marked({source: HINTED}) if self._has_named_piece and source is not None else scene

    def _phrase(self, action: Action) -> Words:
        return phrase_with_labels(self._start, Proposal.from_action(action), {})

    def _legend(self) -> list[Text]:
        """Return a line for the sign at the end of each move that is drawn."""
        landings = (mark for mark in self._scene().marks.values() if mark.ghost)
        return [Text(Message("story-legend", sign=mark.sign, legend=mark.legend), Role.QUIET) for mark in landings]

    def _panel(self) -> Panel:
        panel = self._answer_panel() if self.is_revealed else self._question_panel()
        panel.heading = Message("story-heading", number=move_number(self._point.ply))
        panel.status = Message("task-you-play", side=self._point.side)
        panel.commands = self.table.commands() | panel.commands
        panel.help_topic = "exercises"
        if not self._place.is_last:
            panel.commands["moment"] = self._onward().run
        return panel

    def _question_panel(self) -> Panel:
        return Panel(
            text=[Text(Message("story-find-better"), Role.PROMPT), *self._legend(), *self._feedback],
            commands={"hint": self._give_hint, "skip": self._reveal},
            labels={"skip": Message("story-show-me")},
            featured=["hand", "hint", "skip"],
            focus=Focus.BOARD,
            hands=[self._point.side],
        )

    def _answer_panel(self) -> Panel:
        point = self._point
        table = self.table
        text = [
            *self._feedback,
            Text(reasons(point, point.side)),
            *self._legend(),
            Text(estimate(point, point.side), Role.QUIET),
        ]
        if self._is_exploring and table.played_verdict:
            text = table.verdict_text(table.played_verdict)
        options = [self._onward()]
        if point.idea:
            options.append(Option("study", Message("story-study"), self._out.asking(Go(places.Study(point.idea)))))
        commands = table.undo_commands() | {"share": partial(more_dialog, table)}
        return Panel(text=text, options=options, commands=commands, featured=["undo"], hands=[table.position.to_move])

    def _onward(self) -> Option:
        if self._place.is_last:
            return Option("back", Message("better-back-to-game"), self._out.asking(Leave()))
        return Option("moment", Message("better-next-mistake"), self._out.asking(Leave(Chose("moment"))))
