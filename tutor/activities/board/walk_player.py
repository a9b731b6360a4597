"""Playing a verdict on the board: its whole walk, or only the step that decides it."""

from functools import partial

from tutor.activities.core.effects import Outbox, Wait
from tutor.activities.core.panel import Commands
from tutor.explainer.verdict import Verdict
from tutor.language.message import Words
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule, Step
from tutor.scenes.scene import Scene
from tutor.scenes.walk import Beat, deciding_scenes, walk_of

FRAME_SECONDS = 0.45
GLIMPSE_SECONDS = 2  # The deciding step takes no longer than this, however many frames it has.
_PAUSE_SECONDS = 0.8  # A walk that plays by itself stays on each step for this long, plus the time to read it.


def fixes_command(verdict: Verdict) -> str:
    """Return the id of the command that shows what would work after a refusal."""
    return "frees" if verdict.rule is Rule.ONE_HIVE else "fixes"


class WalkPlayer:
    """The learner's place in a verdict's walk. A walk is a row of beats, and each beat has one or more frames."""

    def __init__(self, verdict: Verdict, out: Outbox, *, is_animated: bool, plays: bool) -> None:
        """With `plays`, the beats follow each other by themselves."""
        self.verdict = verdict
        self.is_playing = plays and is_animated
        self._out = out
        self._walk = walk_of(verdict)
        self._is_animated = is_animated
        self._index = 0
        self._frame = 0
        steps = [beat.step for beat in self._walk.beats]
        self._go(steps.index(Step.MOVEMENT) if verdict.supposes_free else 0)

    @property
    def is_at_end(self) -> bool:
        """Whether the walk has come to its verdict."""
        return self._index >= self._walk.verdict

    @property
    def is_at_fixes(self) -> bool:
        """Whether the walk has gone on past its verdict, to what would work."""
        return self._index > self._walk.verdict

    @property
    def scene(self) -> Scene:
        """The frame that is on show."""
        return self._beat.scenes[self._frame]

    @property
    def extent(self) -> set[Hex]:
        """All the hexes that any beat shows, so that the board can stay still throughout."""
        return {hex_ for beat in self._walk.beats for hex_ in beat.scenes[-1].extent()}

    @property
    def words(self) -> Words:
        """The words of this beat, as `why` prints them."""
        return self._beat.text

    @property
    def now(self) -> Step | None:
        """The step of the routine that this beat belongs to, if any."""
        return self._beat.step

    def resume(self) -> None:
        """Ask for the timer again, after the activity has been covered."""
        self._go(self._index, self._frame)

    def tick(self) -> None:
        """Go on to the next frame, or to the next beat if the walk is playing."""
        if self._has_more_frames:
            self._go(self._index, self._frame + 1)
        elif self.is_playing:
            self._go(self._index + 1)

    def step(self, count: int) -> None:
        """Stop playing, and go this many beats on, or back if the count is negative."""
        self.is_playing = False
        self._go(self._index + count)

    def commands(self) -> Commands:
        """Return the commands that move through the walk."""
        commands: Commands = {
            "walk-back": partial(self.step, -1),
            "walk-on": partial(self.step, 1),
            "walk-play": self._play_or_pause,
        }
        if not self.is_at_end:
            commands["walk-verdict"] = partial(self._go, self._walk.verdict)
        elif self.verdict.examples and not self.is_at_fixes:
            commands[fixes_command(self.verdict)] = partial(self.step, 1)
        return commands

    @property
    def _beat(self) -> Beat:
        return self._walk.beats[self._index]

    @property
    def _has_more_frames(self) -> bool:
        return self._frame < len(self._beat.scenes) - 1

    def _go(self, index: int, frame: int = 0) -> None:
        self._index = max(0, min(index, len(self._walk.beats) - 1))
        self._frame = frame if self._is_animated else len(self._beat.scenes) - 1
        if self.is_at_end:
            self.is_playing = False
        if self._has_more_frames:
            self._out.ask(Wait(FRAME_SECONDS))
        elif self.is_playing:
            self._out.ask(Wait(_PAUSE_SECONDS, reading=self._beat.text))
        else:
            self._out.ask(Wait(None))

    def _play_or_pause(self) -> None:
        self.is_playing = not self.is_playing
        self._go(0 if self.is_at_end else self._index)


class StepAnimation:
    """The frames of the step that decides a verdict. They play once, and the last one stays."""

    def __init__(self, verdict: Verdict, out: Outbox, *, is_animated: bool) -> None:
        scenes = list(deciding_scenes(verdict))
        self._out = out
        self._frames_left = scenes if is_animated else [scenes[-1]]
        self._seconds = min(GLIMPSE_SECONDS / len(self._frames_left), FRAME_SECONDS)
        self.extent = scenes[-1].extent()
        self.resume()

    @property
    def scene(self) -> Scene:
        """The frame that is on show."""
        return self._frames_left[0]

    def resume(self) -> None:
        """Ask for the timer, if there is another frame to come."""
        self._out.ask(Wait(self._seconds if len(self._frames_left) > 1 else None))

    def tick(self) -> None:
        """Go on to the next frame."""
        if len(self._frames_left) > 1:
            del self._frames_left[0]
        self.resume()
