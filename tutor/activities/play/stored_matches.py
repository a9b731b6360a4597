"""How a game against the tutor or a friend is stored in the learner's record, and read back."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tutor.activities.core import places
from tutor.activities.play.kept_games import DAMAGE_ERRORS
from tutor.coach.caution import caution_for
from tutor.coach.match import CoursePage, Match, Opponent, Warnings
from tutor.errors import TutorError
from tutor.explainer.records import whole_game
from tutor.language.message import Message
from tutor.notation.formats.yaml_position import format_yaml_game, parse_yaml_position
from tutor.progress.record.drafts import REMOVED, DraftKind, draft_note
from tutor.progress.storage.progress import Progress
from tutor.rules.pieces import Colour


def match_text(match: Match) -> str:
    """Return a match as the text that is stored."""
    stored = {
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
    if match.resigned:  # Any other game's text stays as it always was, since an address holds its hash.
        stored["resigned"] = match.resigned
    return json.dumps(stored)


def read_match(text: str) -> Match:
    """Return the match that a stored text holds. Raises TutorError if it is missing, removed or damaged."""
    if text in ("", REMOVED):
        raise TutorError(Message("kept-game-missing"))
    try:
        return _match_of(json.loads(text))
    except DAMAGE_ERRORS:
        raise TutorError(Message("kept-game-damaged")) from None


def _match_of(stored: dict[str, Any]) -> Match:
    onward = stored.get("onward")
    match = Match(
        whole_game(parse_yaml_position(stored["game"])),
        Colour(stored["learner"]),
        Opponent(stored["opponent"]),
        Warnings(stored["warnings"]),
        is_lesson=stored.get("is_lesson") is True,
        onward=CoursePage(*map(str, onward)) if onward else None,
        begun_at=float(stored.get("begun_at", 0)),
        resigned=Colour(stored["resigned"]) if "resigned" in stored else None,
    )
    # Earlier releases did not store whether a warned move was confirmed, so the learner is asked again.
    may_be_unconfirmed = stored.get("awaits_confirmation", True) and not match.is_learners_turn
    return replace(match, awaits_confirmation=bool(may_be_unconfirmed and caution_for(match)))


def stored_match(progress: Progress, match_id: str) -> places.Sparring:
    """Return the place that goes on with a stored game. Raises TutorError if that cannot be read."""
    return places.Sparring(read_match(progress.note(draft_note(DraftKind.MATCH, match_id))), match_id)


def unfinished_matches(progress: Progress) -> list[places.Sparring]:
    """Return a place for each unfinished game that has a move in it, the latest first. Damaged ones are left out."""
    unfinished = []
    for match_id, text in progress.matches().items():
        with suppress(*DAMAGE_ERRORS):
            stored = json.loads(text)
            if not stored.get("is_over") and (match := _match_of(stored)).game.ply:
                unfinished.append(places.Sparring(match, match_id))
    return sorted(unfinished, key=lambda place: place.match.begun_at, reverse=True)
