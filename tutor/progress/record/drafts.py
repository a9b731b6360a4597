"""This module says where a learner's record keeps what is under way: games, exams and positions being built.

Each draft has an id and a note of its own, so two of a kind never displace each other. One more note for each kind
names the latest. The text of a draft is also its version: a write says which text it builds on.
"""

import json
from enum import StrEnum, auto
from typing import Protocol

REMOVED = "removed"  # A draft that the learner has removed holds this, so that other tabs do not bring it back.
NO_LATEST = "none"  # The note of the latest draft holds this once that draft is over.
LAST_FREE_GAME = "free-play"  # This note holds the last game on the free board. Every other is whole in its address.
LAST_AT_NOTE = "last-at"  # This note says what the learner was last at: a game or an exam by its kind, or a lesson.
AT_A_LESSON = "lesson"
RELEASED_MATCH_ID = "earlier"  # Earlier releases kept one game, with no id, in the note "match".


class DraftKind(StrEnum):
    """This lists the kinds of thing that can be under way."""

    MATCH = auto()
    EXAM = auto()
    POSITION = auto()


class HasNotes(Protocol):
    """This is the part of a learner's record that drafts are read from."""

    def note(self, name: str) -> str:
        """Return the text of a note, which is empty if there is no such note."""


def draft_note(kind: DraftKind, draft_id: str) -> str:
    """Return the name of the note that holds a draft."""
    if kind is DraftKind.MATCH and draft_id == RELEASED_MATCH_ID:
        return "match"
    return f"{kind}:{draft_id}"


def latest_note(kind: DraftKind) -> str:
    """Return the name of the note that holds the id of the draft last worked on."""
    return f"latest-{kind}"


def latest_id(progress: HasNotes, kind: DraftKind) -> str:
    """Return the id of the draft last worked on, or an empty text if there is none."""
    draft_id = progress.note(latest_note(kind))
    return "" if draft_id == NO_LATEST else draft_id


def is_with_a_friend(progress: HasNotes, match_id: str) -> bool:
    """Return whether a stored game is between two people. It is not replayed, since the first screen asks this."""
    try:
        return bool(json.loads(progress.note(draft_note(DraftKind.MATCH, match_id)))["opponent"] == "friend")
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def unfinished_match_id(progress: HasNotes) -> str:
    """Return the id of the game that "Go on with your game" opens, or an empty text if there is none."""
    if progress.note(latest_note(DraftKind.MATCH)):
        return latest_id(progress, DraftKind.MATCH)
    return RELEASED_MATCH_ID if progress.note(draft_note(DraftKind.MATCH, RELEASED_MATCH_ID)) else ""
