"""This module says whether today's practice is done. Attempts cannot tell, since they do not name their round."""

from datetime import date

DAILY_NOTE = "daily-done"  # This note holds the last day on which today's practice was finished.


def day_of(now: float) -> str:
    """Return the calendar day of a time, as the note holds it."""
    return date.fromtimestamp(now).isoformat()


def is_daily_done(note: str, now: float) -> bool:
    """Return whether today's practice has been finished today, given the text of `DAILY_NOTE`."""
    return note == day_of(now)
