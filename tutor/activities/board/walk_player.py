"""Playing a verdict on the board: its whole walk, or a glimpse of the step that decides."""

from tutor.activities.core.effects import Outbox, Wait
from tutor.activities.core.panel import Commands
from tutor.explainer.verdict import Verdict
from tutor.rules.hexes import Hex
from tutor.rules.ids import Step
from tutor.scenes.scene import Scene
from tutor.scenes.walk import deciding_scenes, walk_of

FRAME_SECONDS, GLIMPSE_SECONDS = 0.45, 2
_READING_SPEED = 50  # characters a second, for the learner who lets it play


class WalkPlayer:
    def __init__(self, verdict: Verdict, out: Outbox, *, is_animated: bool, plays: bool) -> None:
        self.verdict, self._out, self._walk = verdict, out, walk_of(verdict)
        self.is_playing, self._is_animated = plays and is_animated, is_animated
        self._index = self._frame = 0
        steps = [beat.step for beat in self._walk.beats]
        self._go(steps.index(Step.MOVEMENT) if verdict.supposes_free else 0)

    @property
    def is_at_end(self) -> bool:
        return self._index >= self._walk.verdict

    @property
    def scene(self) -> Scene:
        return self._walk.beats[self._index].scenes[self._frame]

    @property
    def extent(self) -> set[Hex]:
        """All that any step shows, so that the board can stay still throughout."""
        return {hex_ for beat in self._walk.beats for hex_ in beat.scenes[-1].extent()}

    def _go(self, index: int, frame: int = 0) -> None:
        self._index = max(0, min(index, len(self._walk.beats) - 1))
        beat = self._walk.beats[self._index]
        self._frame = frame if self._is_animated else len(beat.scenes) - 1
        self.is_playing &= not self.is_at_end
        if self._frame < len(beat.scenes) - 1:
            self._out.ask(Wait(FRAME_SECONDS))
        else:
            self._out.ask(Wait(0.8 + len(beat.text) / _READING_SPEED if self.is_playing else None))

    def resume(self) -> None:
        self._go(self._index, self._frame)

    def tick(self) -> None:
        if self._frame < len(self._walk.beats[self._index].scenes) - 1:
            self._go(self._index, self._frame + 1)
        elif self.is_playing:
            self._go(self._index + 1)

    def step(self, count: int) -> None:
        self.is_playing = False
        self._go(self._index + count)

    def _play_or_pause(self) -> None:
        self.is_playing = not self.is_playing
        self._go(0 if self.is_at_end else self._index)

    def commands(self) -> Commands:
        commands: Commands = {
            "walk-back": lambda: self.step(-1),
            "walk-on": lambda: self.step(1),
            "walk-play": self._play_or_pause,
        }
        return commands if self.is_at_end else commands | {"walk-verdict": lambda: self._go(self._walk.verdict)}

    @property
    def words(self) -> str:
        """Of the step in hand. Nothing for the verdict, which the owner words."""
        return "" if self._index == self._walk.verdict else self._walk.beats[self._index].text

    @property
    def now(self) -> Step | None:
        return self._walk.beats[self._index].step


class StepAnimation:
    def __init__(self, verdict: Verdict, out: Outbox, *, is_animated: bool) -> None:
        self._out, self._scenes = out, list(deciding_scenes(verdict))[0 if is_animated else -1 :]
        self._seconds = min(GLIMPSE_SECONDS / len(self._scenes), FRAME_SECONDS)
        self.extent = self._scenes[-1].extent()
        self.resume()

    @property
    def scene(self) -> Scene:
        return self._scenes[0]

    def resume(self) -> None:
        self._out.ask(Wait(self._seconds if self._scenes[1:] else None))

    def tick(self) -> None:
        self._scenes = self._scenes[1:] or self._scenes
        self.resume()
