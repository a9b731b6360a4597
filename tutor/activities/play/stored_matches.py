"""A game against the tutor as it is stored in the learner's record, and reading it back."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tutor.activities.core import places
from tutor.coach.caution import caution_for
from tutor.coach.match import CoursePage, Match, Opponent, Warnings
from tutor.errors import TutorError
from tutor.explainer.records import whole_game
from tutor.notation.formats.yaml_position import format_yaml_game, parse_yaml_position
from tutor.progress.record.drafts import REMOVED, DraftKind, draft_note
from tutor.progress.storage.journal import Progress
from tutor.rules.pieces import Colour

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, TutorError)


def match_text(match: Match) -> str:
    """Return a match as the text that is stored."""
    return json.dumps(
        {
            "game": format_yaml_game(match.game),
            "learner": match.learner,
            "opponent": match.opponent,
            "warnings": match.warnings,
            "is_lesson": match.is_lesson,
            "awaits_confirmation": match.awaits_confirmation,
            "onward": match.onward,
            "begun_at": match.begun_at,
            "is_over": match.is_over,  # This lets a list pass over a finished game without replaying it.
        }
    )


def read_match(text: str) -> Match:
    """Return the match that a stored text holds. Raises TutorError if it is missing, removed or damaged."""
    if text in ("", REMOVED):
        raise TutorError("That game is not in Your games. It was removed, or it is someone else's.")
    with suppress(*_DAMAGE):
        stored = json.loads(text)
        onward = stored.get("onward")
        match = Match(
            whole_game(parse_yaml_position(stored["game"])),
            Colour(stored["learner"]),
            Opponent(stored["opponent"]),
            Warnings(stored["warnings"]),
            is_lesson=stored.get("is_lesson") is True,
            onward=CoursePage(*map(str, onward)) if onward else None,
            begun_at=float(stored.get("begun_at", 0)),
        )
        # Earlier releases did not store whether a warned move was confirmed, so the learner is asked again.
        may_be_unconfirmed = stored.get("awaits_confirmation", True) and not match.is_learners_turn
        return replace(match, awaits_confirmation=bool(may_be_unconfirmed and caution_for(match)))
    raise TutorError("That game is damaged, and cannot be opened. It stays in your progress file.")


def stored_match(progress: Progress, match_id: str) -> places.Sparring:
    """Return the place that goes on with a stored game. Raises TutorError if that cannot be read."""
    return places.Sparring(read_match(progress.note(draft_note(DraftKind.MATCH, match_id))), match_id)


def unfinished_matches(progress: Progress) -> list[places.Sparring]:
    """Return a place for each unfinished game that has a move in it, the latest first."""
    return sorted(_unfinished_matches(progress), key=lambda place: -place.match.begun_at)


def _unfinished_matches(progress: Progress) -> Iterator[places.Sparring]:
    for match_id, text in progress.matches().items():
        with suppress(*_DAMAGE):
            if not json.loads(text).get("is_over") and (match := read_match(text)).game.ply:
                yield places.Sparring(match, match_id)
