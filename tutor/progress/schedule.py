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

from tutor.progress.attempt import Attempt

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
    """Each calendar day's rating, in order: by the share of its first tries that were right."""
    tries: dict[date, list[Attempt]] = {}
    for at, attempt in _in_true_order(history, now):
        if attempt.is_graded:
            tries.setdefault(date.fromtimestamp(at), []).append(attempt)
    ratings = {}
    for day, attempts in tries.items():
        firsts = [one for before, one in zip([None, *attempts], attempts, strict=False) if not _is_retry(before, one)]
        right, unaided = sum(one.correct for one in firsts), sum(one.correct and not one.helped for one in firsts)
        ratings[day] = _GOOD if unaided == len(firsts) else _HARD if 2 * right > len(firsts) else _AGAIN
    return ratings


def _is_retry(before: Attempt | None, attempt: Attempt) -> bool:
    return before is not None and not before.correct and before.exercise == attempt.exercise and attempt.helped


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
