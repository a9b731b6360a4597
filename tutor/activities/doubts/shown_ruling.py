"""The ruling on a doubt as it is shown: at a glance, or step by step."""

from __future__ import annotations

from tutor.activities.board.file_names import answer_stem
from tutor.activities.board.file_saving import picture_kind, saving
from tutor.activities.board.verdict_panels import walk_panel
from tutor.activities.board.verdict_text import CHECKLIST, checklist, gist_text
from tutor.activities.board.walk_player import StepAnimation, WalkPlayer
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Outbox, Wait
from tutor.activities.core.panel import Commands, Option, Panel, giving
from tutor.activities.core.view import Role, Text
from tutor.activities.doubts.prompts import HEADING
from tutor.explainer.doubts import steps
from tutor.explainer.doubts.doubt import Doubt
from tutor.explainer.doubts.questions import Facts
from tutor.explainer.doubts.ruling import verdict_on
from tutor.explainer.doubts.wording import Mask, gist_of, premises_of
from tutor.language.message import Message
from tutor.scenes.doubts import doubt_booklet, doubt_handout, masked
from tutor.scenes.scene import Scene


class ShownRuling:
    """A shown ruling first plays the step that decides it. The whole walk is there for the asking."""

    def __init__(self, context: Context, out: Outbox, doubt: Doubt, facts: Facts) -> None:
        self.verdict = verdict_on(doubt, facts)
        self._context = context
        self._out = out
        self._doubt = doubt
        self._facts = facts
        self._gist = gist_of(doubt, facts, self.verdict)
        self._player: StepAnimation | WalkPlayer = StepAnimation(self.verdict, out, is_animated=context.is_animated)
        self.extent = self._player.extent

    @property
    def scene(self) -> Scene:
        """The frame that is on show."""
        return masked(self._player.scene, self._doubt, self._facts)

    @property
    def is_walking(self) -> bool:
        """Whether the walk is on show."""
        return isinstance(self._player, WalkPlayer)

    def resume(self) -> None:
        """Ask for the timer again, after the activity has been covered."""
        self._player.resume()

    def tick(self) -> None:
        """Go on to the next frame."""
        self._player.tick()

    def panel(self) -> Panel:
        """Return the panel for the ruling, or for the step of its walk that is on show."""
        headline, sentence = gist_text(self._gist, is_good=self.verdict.legal)
        walk = self._player
        if not isinstance(walk, WalkPlayer):
            premises = Text(premises_of(self._doubt, self._facts), Role.QUIET)
            return Panel(
                HEADING,
                [headline, sentence, CHECKLIST, premises],
                [Option("again", Message("doubt-another-move"), giving(steps.with_shape_done(self._doubt)))],
                {"explain": self._start_walk},
                featured=["explain", "frees", "share", "undo"],
                checklist=checklist(self.verdict),
                help_topic="walk",
            )
        text = [headline, sentence, CHECKLIST]
        ways_out: Commands = {"back": self._end_walk}
        if walk.is_at_end:
            ways_out["walk-done"] = self._end_walk
        else:
            text = [headline, CHECKLIST, Text(Mask(self._facts).words(walk.words))]
        return walk_panel(Panel(HEADING), walk, text, ways_out)

    def saving_options(self) -> list[Option]:
        """Return the options that save the ruling as a picture, and step by step."""
        stem = answer_stem(self._gist.headline)
        kind = picture_kind(self._context)
        given = (self._doubt, self._facts, self.verdict)
        picture = saving(self._context, f"{stem}.{kind}", doubt_handout(*given))
        booklet = saving(self._context, f"{stem}.html", doubt_booklet(*given))
        return [
            Option(f"save-verdict.{kind}", Message("more-save-answer-picture"), self._out.asking(*picture)),
            Option("save-verdict.html", Message("more-save-answer-steps"), self._out.asking(*booklet)),
        ]

    def _start_walk(self) -> None:
        self._player = WalkPlayer(self.verdict, self._out, is_animated=self._context.is_animated, plays=False)

    def _end_walk(self) -> None:
        self._player = StepAnimation(self.verdict, self._out, is_animated=False)
        self._out.ask(Wait(None))
