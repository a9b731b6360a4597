"""Exporting the learner's record from a browser, and the site's reminder to do so. The first screen imports this."""

from datetime import datetime
from functools import partial

from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Download, Effect, Go, Leave, Notify, Outbox, Remember
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.places import Menu
from tutor.activities.core.view import Layout, Role, Shape
from tutor.language.message import Message
from tutor.progress.storage.location import exported_name
from tutor.progress.storage.progress import Progress

_SAFE_WORK_NOTE = "work-when-safe"  # This holds the amount of work at the last export, import or dismissal.
_WORK_OF_A_GAME = 10  # An answer counts as 1.
_FIRST_REMINDER = 20  # The reminder comes after this much work,
_LATER_REMINDER = 200  # and comes back after this much more.


def can_export(context: Context) -> bool:
    """Return whether to offer an export. The terminal's record is a file already, and a teacher's session has none."""
    return context.in_browser and not context.is_teachers


def transfer_label(context: Context) -> Message:
    """Return the label of the way to the screen that exports and imports."""
    return Message("transfer-link", can_import=not context.is_in_class)


def export(context: Context) -> list[Effect]:
    """Return the effects that hand the learner's record to their browser."""
    progress = context.progress
    name = exported_name(context.profile, datetime.fromtimestamp(progress.clock()))
    handed_over = Notify(Message("more-handed-over", name=name), is_warning=False)
    return [Download(name, progress.as_file()), handed_over, *put_off_reminder(context)]


def put_off_reminder(context: Context) -> list[Effect]:
    """Return the effects that keep the reminder away until much more work has been done."""
    return [Remember(_SAFE_WORK_NOTE, str(_work_in(context.progress)))] if context.storage_may_vanish else []


def reminder_rows(context: Context, out: Outbox) -> list[Option]:
    """Return the home screen's line about keeping progress safe, if there is enough that a browser could erase."""
    if not context.storage_may_vanish:
        return []
    safe_work = context.progress.int_note(_SAFE_WORK_NOTE, -1)
    due_at = _FIRST_REMINDER if safe_work < 0 else safe_work + _LATER_REMINDER
    if _work_in(context.progress) < due_at:
        return []
    opening = out.asking(Go(Menu.KEEP_SAFE))
    return [Option("keep-safe", Message("keep-safe-reminder"), opening, Role.QUIET, shape=Shape.LINK)]


def _work_in(progress: Progress) -> int:
    games = max(progress.kept_game_count(), len(progress.matches()))  # A finished game is among both.
    return progress.answer_count() + _WORK_OF_A_GAME * games


def keep_safe_screen(context: Context, _: Menu) -> Activity:
    """Return the screen that the reminder leads to."""
    return ChoiceList(partial(_keep_safe_panel, context), Layout.MENU)


def _keep_safe_panel(context: Context, out: Outbox) -> Panel:
    options = [
        Option("export", Message("transfer-export"), lambda: out.ask(*export(context), Leave())),
        Option("not-now", Message("keep-safe-dismiss"), lambda: out.ask(*put_off_reminder(context), Leave())),
    ]
    return Panel(Message("keep-safe-title"), [Message("keep-safe-why"), Message("keep-safe-how")], options)
