"""Saving a file from a board, in the way that each face does it."""

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Download, Effect, Go, Notify
from tutor.language.message import Message
from tutor.scenes.handouts import Content


def saving(context: Context, name: str, content: Content) -> list[Effect]:
    """Return the effects that ask where to save a file, or hand it to the browser, which never says if it kept it."""
    if context.in_browser:
        return [Download(name, content), Notify(Message("more-handed-over", name=name), is_warning=False)]
    return [Go(places.SaveAs(name, content))]


def picture_kind(context: Context) -> str:
    """Return the suffix of a saved picture, with no dot."""
    return "png" if context.in_browser else "svg"
