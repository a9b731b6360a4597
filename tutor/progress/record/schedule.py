"""When each rule and theme is next due, by FSRS.

A card is worked out from the stored attempts alone, so it can always be made again.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, date, datetime, time
from random import Random
from typing import NamedTuple

from tutor.progress.record.attempt import Attempt

_STARTERS = ("one-hive", "place-beside-opponent", "gate", "win-in-one")  # for a learner with few cards
_SETTLED = 30  # days of stability, past which topics are alike
_OVERDUE = 8  # how much likelier a topic is to come up once it is due
_AGAIN, _HARD, _GOOD = 1, 2, 3  # FSRS's ratings


class Card(NamedTuple):
    topic: str  # a rule id or a theme
    due: float
    stability: float  # days


def card_for(topic: str, history: Iterable[tuple[float, Attempt]], now: float) -> Card:
    """From a topic's attempts with their times, oldest first. A move tried on request only opens a card.

    FSRS takes answers under 24 hours apart as one sitting, so it is given each day's as one review, at midnight.
    """
    import fsrs  # slow to import, and not needed until the first answer

    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, rating = fsrs.Card(card_id=1), _AGAIN
    for day, rating in _daily_ratings(history, now).items():
        card, _ = scheduler.review_card(card, fsrs.Rating(rating), datetime.combine(day, time(), UTC))
    if card.stability is None or card.last_review is None:
        return Card(topic, now, 1.0)
    due = card.last_review if rating == _AGAIN else card.due  # what went wrong stays due for the rest of that day
    return Card(topic, datetime.combine(due.date(), time()).timestamp(), card.stability)


def _daily_ratings(history: Iterable[tuple[float, Attempt]], now: float) -> dict[date, int]:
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
    last_first_try: dict[str, Attempt] = {}  # by exercise
    for attempt in attempts:
        earlier = last_first_try.get(attempt.exercise)
        is_same_page = earlier is not None and attempt.helped and not attempt.is_fresh and not earlier.correct
        if not is_same_page and not attempt.follows_up(earlier):
            last_first_try[attempt.exercise] = attempt
            first_tries.append(attempt)
    right = sum(attempt.correct for attempt in first_tries)
    if right == len(first_tries):
        return _GOOD
    return _HARD if 2 * right > len(first_tries) else _AGAIN


def _in_true_order(history: Iterable[tuple[float, Attempt]], now: float) -> list[tuple[float, Attempt]]:
    """An answer from the future was stamped by a clock that was ahead. It takes the time of the next sound one."""
    mended, following = deque[tuple[float, Attempt]](), now
    for at, attempt in reversed(list(history)):
        following = at if at <= now else following
        mended.appendleft((following, attempt))
    return sorted(mended, key=lambda pair: pair[0])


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
