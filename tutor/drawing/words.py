"""The styled lines that go with a picture: its legend, the steps of a walk, the verdict."""

from rich.color import Color
from rich.style import Style
from rich.text import Text

from tutor.drawing.palette import HUES, Rgb, ink_on
from tutor.drawing.scene import Scene, Tint
from tutor.explainer.explanation import Explanation, Status
from tutor.explainer.wording.refusals import title

STATUS_SIGNS = {Status.PASSED: "✓", Status.FAILED: "×", Status.SKIPPED: "-", Status.NOT_REACHED: " "}


def chip(colour: Rgb) -> Style:
    return Style(color=Color.from_rgb(*ink_on(colour)), bgcolor=Color.from_rgb(*colour), bold=True)


def legend(scene: Scene, width: int, *, colour: bool) -> list[Text]:
    """What each sign on the board means, packed into lines."""
    lines: list[Text] = []
    for mark in scene.legend():
        entry = Text.assemble((mark.sign, chip(HUES[mark.tint or Tint.FADED]) if colour else "bold"), " ", mark.legend)
        if lines and len(lines[-1]) + 2 + len(entry) <= width:
            lines[-1].append("  ").append(entry)
        else:
            lines.append(entry)
    return lines


def headline(explanation: Explanation) -> str:
    """The verdict in a few words."""
    is_question = not explanation.proposal.is_action and explanation.proposal.anchor is None
    if explanation.mistake is None:
        return "Yes, it can" if is_question else "Legal"
    return f"{'It cannot go' if is_question else 'Illegal'}: {title(explanation.mistake)}"
