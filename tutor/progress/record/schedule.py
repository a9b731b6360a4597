"""This module works out when each rule and theme is next due, by the spaced-repetition algorithm FSRS.

A card is worked out from the stored attempts alone, so it can always be made again.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, date, datetime, time
from random import Random
from typing import NamedTuple

from tutor.progress.record.attempt import Attempt

_STARTERS = ("one-hive", "place-beside-opponent", "gate", "win-in-one")  # A learner with few cards gets these.
_SETTLED_DAYS = 30  # Topics that are more stable than this are all equally likely to come up.
_DUE_WEIGHT = 8  # A topic is this many times likelier to come up once it is due.

# These are FSRS's ratings.
_AGAIN = 1
_HARD = 2
_GOOD = 3

TimedAttempt = tuple[float, Attempt]


class Card(NamedTuple):
    """A card says when a topic should next be practised, and how well it is remembered."""

    topic: str  # This is a rule's id or a theme.
    due: float
    stability: float  # This is in days.


def card_for(topic: str, history: Iterable[TimedAttempt], now: float) -> Card:
    """Return a topic's card, given its attempts oldest first. A move that was tried on request only opens a card.

    FSRS takes answers under 24 hours apart as one sitting, so it is given each day's as one review, at midnight.
    """
    import fsrs  # It is slow to import, and is not needed until the first answer.

    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = fsrs.Card(card_id=1)
    rating = _AGAIN
    for day, rating in _daily_ratings(history, now).items():
        card, _ = scheduler.review_card(card, fsrs.Rating(rating), datetime.combine(day, time(), UTC))
    if card.stability is None or card.last_review is None:
        return Card(topic, now, 1.0)
    due = card.last_review if rating == _AGAIN else card.due  # What went wrong stays due for the rest of that day.
    return Card(topic, datetime.combine(due.date(), time()).timestamp(), card.stability)


def _daily_ratings(history: Iterable[TimedAttempt], now: float) -> dict[date, int]:
    """Return each calendar day's rating, in order.

    A right answer that was helped is left out: it may be putting right a mistake that was made on another topic, and
    that must never be worse than walking away. So a topic that is due stays due until it is answered unaided. Only a
    topic that has had no other answers takes its rating from such a one.
    """
    answers: dict[date, list[Attempt]] = {}
    last_helped_day = None
    for at, attempt in _in_true_order(history, now):
        if not attempt.is_graded:
            continue
        if attempt.correct and attempt.helped:
            last_helped_day = date.fromtimestamp(at)
        else:
            answers.setdefault(date.fromtimestamp(at), []).append(attempt)
    if last_helped_day and not answers:
        return {last_helped_day: _HARD}
    return {day: _rating(attempts) for day, attempts in answers.items()}


def _rating(attempts: list[Attempt]) -> int:
    """Return a day's rating, by the share of its first tries that were right."""
    first_tries = []
    last_first_try_by_exercise: dict[str, Attempt] = {}
    for attempt in attempts:
        earlier = last_first_try_by_exercise.get(attempt.exercise)
        is_same_page = earlier is not None and attempt.helped and not attempt.is_fresh and not earlier.correct
        if not is_same_page and not attempt.follows_up(earlier):
            last_first_try_by_exercise[attempt.exercise] = attempt
            first_tries.append(attempt)
    right = sum(attempt.correct for attempt in first_tries)
    if right == len(first_tries):
        return _GOOD
    return _HARD if 2 * right > len(first_tries) else _AGAIN


def _in_true_order(history: Iterable[TimedAttempt], now: float) -> list[TimedAttempt]:
    """Return the attempts in order of time.

    An answer from the future was stamped by a clock that was ahead. It takes the time of the next sound one.
    """
    mended = []
    sound_time = now
    for at, attempt in reversed(list(history)):
        if at <= now:
            sound_time = at
        mended.append((sound_time, attempt))
    mended.reverse()  # Attempts with the same time keep their order.
    return sorted(mended, key=lambda timed: timed[0])


def next_topic(cards: Sequence[Card], offered: Collection[str], now: float, random: Random, last: str = "") -> str:
    """Draw one of the offered topics. It is not the last one again, unless there is no other."""
    known = {card.topic: card for card in cards if card.topic in offered}
    for topic in _STARTERS:
        if len(known) < len(_STARTERS) and topic in offered:
            known.setdefault(topic, Card(topic, now, 1.0))
    choices = [card for card in known.values() if card.topic != last] or list(known.values())
    (chosen,) = random.choices(choices, [_weight(card, now) for card in choices])
    return chosen.topic


def _weight(card: Card, now: float) -> float:
    """Return how likely a topic is to be drawn: the less stable its memory the likelier, and more so if it is due."""
    urgency = _DUE_WEIGHT if card.due <= now else 1
    return urgency / math.sqrt(min(card.stability, _SETTLED_DAYS) + 0.1)
