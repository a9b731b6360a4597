"""A class's grid of rules shows each pupil's mastery as one of these signs."""

from tutor.language.formatter import Language
from tutor.progress.summary.standing import Mastery

SIGNS = {Mastery.MASTERED: "✓", Mastery.LEARNING: "~", Mastery.SHAKY: "×", Mastery.NEW: "·"}


def key_to_signs(language: Language) -> str:
    """Return a line that says what each sign means."""
    return "   ".join(f"{sign} {language.text(level.label)}" for level, sign in SIGNS.items())
