"""What to practise next: an FSRS card for each rule and theme, and a rating for puzzles."""

from __future__ import annotations

import math
import sqlite3
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from random import Random
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tutor.course.puzzles import Puzzle
    from tutor.progress.journal import Attempt

STARTING_RATING = 700
_SWING = 60  # the most that one puzzle moves a rating
_NEAREST = 4  # puzzles to choose among
_STARTERS = ("one-hive", "place-beside-opponent", "gate", "win-in-one")  # for a learner with few cards
_SETTLED = 30  # days of stability, past which topics are alike
_OVERDUE = 8  # how much likelier a topic is to come up once it is due


class Card(NamedTuple):
    topic: str  # a rule id or a theme
    due: float
    stability: float  # days


def feed(connection: sqlite3.Connection, attempt: Attempt, at: float) -> None:
    """Review the cards that an attempt bears on. A move tried on request only opens a card."""
    import fsrs  # slow to import, and not needed until the first answer

    now = datetime.fromtimestamp(at, UTC)
    rating = fsrs.Rating.Again if not attempt.correct else fsrs.Rating.Hard if attempt.helped else fsrs.Rating.Good
    for topic in filter(None, {attempt.broke or attempt.rule, attempt.theme}):
        row = connection.execute("SELECT state FROM cards WHERE topic = ?", (topic,)).fetchone()
        try:
            card = fsrs.Card.from_json(row[0])
        except (TypeError, ValueError, LookupError):
            card = fsrs.Card(card_id=1, due=now)
        if attempt.is_graded:
            card, _ = fsrs.Scheduler(enable_fuzzing=False).review_card(card, rating, max(now, card.last_review or now))
        values = (topic, card.due.timestamp(), card.stability or 1.0, card.to_json())
        connection.execute("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?)", values)


def next_topic(cards: Sequence[Card], offered: Collection[str], now: float, random: Random, last: str = "") -> str:
    """Draw a topic: the less stable its memory the likelier, and more so if it is due. Never one twice running."""
    known = {card.topic: card for card in cards if card.topic in offered}
    for topic in _STARTERS:
        if len(known) < len(_STARTERS) and topic in offered:
            known.setdefault(topic, Card(topic, now, 1.0))
    choices = [card for card in known.values() if card.topic != last] or list(known.values())
    weights = [
        (_OVERDUE if card.due <= now else 1) / math.sqrt(min(card.stability, _SETTLED) + 0.1) for card in choices
    ]
    return random.choices(choices, weights)[0].topic


def rating_after(rating: int, difficulty: int, score: float) -> int:
    """Elo's formula. The score is 1 for a puzzle solved unaided, and 0 for a miss."""
    return round(rating + _SWING * (score - 1 / (1 + 10 ** ((difficulty - rating) / 400))))


def next_puzzle(puzzles: Sequence[Puzzle], done: Collection[str], rating: int, random: Random) -> Puzzle:
    """An unsolved puzzle near the learner's rating. When all are solved, any one."""
    unsolved = [puzzle for puzzle in puzzles if puzzle.key not in done]
    return random.choice(sorted(unsolved, key=lambda puzzle: abs(puzzle.difficulty - rating))[:_NEAREST] or puzzles)
