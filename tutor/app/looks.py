"""Themes and text styles."""

import sys
from typing import Any

from textual.app import App
from textual.color import Color
from textual.theme import Theme

from tutor.activities.core import context
from tutor.activities.core.view import Role
from tutor.drawing.palette import DARK, LIGHT, Palette

STYLES = {
    Role.PLAIN: "",
    Role.CHECKLIST: "",
    Role.EXACT: "",
    Role.TITLE: "bold",
    Role.HINT: "bold",
    Role.KEY: "bold",
    Role.KEYBOARD: "bold",
    Role.PROMPT: "bold $text-accent",
    Role.RIGHT: "bold $text-success",
    Role.WRONG: "bold $text-error",
    Role.QUIET: "$foreground 60%",
}
DARK_THEME = Theme(
    name=context.DARK_THEME,
    primary="#f0b429",
    accent="#f0b429",
    success="#4cd97b",
    error="#ff6b6b",
    warning="#ffa94d",
    foreground="#e6e6e6",
    background="#181a20",
    surface="#23262f",
    panel="#30343f",
    dark=True,
    variables={
        "block-cursor-foreground": "#121216",
        "block-cursor-blurred-background": "#30343f",
        "table": Color(*DARK).hex,
        "chart-white": "#f1e9d2",
        "chart-black": "#7c8498",
        "card": "#363a45",
        "card-done": "#23694a",
        "medal": "#f0b429",
        "medal-ink": "#121216",
    },
)
LIGHT_THEME = Theme(
    name=context.LIGHT_THEME,
    primary="#8a5a00",
    accent="#8a5a00",
    success="#14803c",
    error="#c01c1c",
    warning="#a34d00",
    foreground="#1c1e24",
    background="#f2f4f7",
    surface="#ffffff",
    panel="#dde2e8",
    dark=False,
    variables={
        "block-cursor-foreground": "#ffffff",
        "block-cursor-blurred-background": "#dde2e8",
        "table": Color(*LIGHT).hex,
        "chart-white": "#b9a77a",
        "chart-black": "#2b2f3a",
        "card": "#d9dee6",
        "card-done": "#9fdcb4",
        "medal": "#f0b429",
        "medal-ink": "#121216",
    },
)


def palette_of(app: App[Any]) -> Palette | None:
    """Return the colours that this terminal can show, or None where the board must be drawn in outline."""
    system = app.console.color_system
    encoding = getattr(sys.__stderr__, "encoding", None) or "utf"
    has_blocks = app.is_headless or encoding.lower().startswith("utf")
    if app.no_color or system not in ("256", "truecolor") or not has_blocks:
        return None
    return Palette(DARK if app.current_theme.dark else LIGHT, coarse=system == "256")
