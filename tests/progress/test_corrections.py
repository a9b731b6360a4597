"""Putting a mistake right is never worse than walking away from it."""

from datetime import datetime
from typing import NamedTuple

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.standing import mastery

START = datetime(2030, 1, 7, 12).timestamp()
DAY = 86_400
LEVELS = ["shaky", "new", "learning", "mastered"]  # from worst to best


class Task(NamedTuple):
    """One task that a learner meets, and how it goes."""

    exercise: str
    rule: str
    days_later: int = 0
    is_hinted: bool = False
    mistakes: tuple[str | None, ...] = ()  # the rule that each wrong answer broke, if any
    is_solved: bool = True

    def attempts(self):
        theme = "cover" if self.exercise.startswith("puzzle:") else None
        right = Attempt(self.exercise, "goal", self.rule, True, self.is_hinted or bool(self.mistakes), theme=theme)
        for index, broke in enumerate(self.mistakes):
            yield right._replace(correct=False, helped=self.is_hinted or index > 0, broke=broke)
        if self.is_solved:
            yield right


RULES = st.sampled_from(["gate", "one-hive"])
TASKS = st.builds(
    Task,
    st.sampled_from(["drill:gate", "drill:one-hive", "lesson/first", "lesson/second", "puzzle:first"]),
    RULES,
    st.sampled_from([0, 0, 0, 1, 5]),
    st.booleans(),
    st.lists(st.none() | RULES, max_size=2).map(tuple),
    st.booleans(),
)
SOLVED_DRILL = Task("drill:gate", "gate")


def outcome(tasks):
    """Return the mastery of each rule and the card of each topic, after these tasks."""
    now = START
    journal = Journal(clock=lambda: now)
    for task in tasks:
        now += task.days_later * DAY
        for attempt in task.attempts():
            journal.record(attempt)
    return mastery(journal.attempts()), {card.topic: card for card in journal.cards()}


@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(st.lists(TASKS, max_size=6), TASKS.filter(lambda task: task.mistakes), st.lists(TASKS, max_size=4))
@example([SOLVED_DRILL] * 4, SOLVED_DRILL._replace(mistakes=(None,)), [])
@example([SOLVED_DRILL] * 4, Task("lesson/first", "gate", mistakes=("one-hive",)), [])
@example([SOLVED_DRILL] * 2, SOLVED_DRILL._replace(mistakes=(None,)), [SOLVED_DRILL._replace(is_hinted=True)])
def test_correcting_a_mistake_is_never_worse_than_walking_away(before, missed, after):
    rules_left, cards_left = outcome([*before, missed._replace(is_solved=False), *after])
    rules, cards = outcome([*before, missed._replace(is_solved=True), *after])
    for rule, tally in rules.items():
        assert tally.score >= rules_left[rule].score
        assert LEVELS.index(tally.level) >= LEVELS.index(rules_left[rule].level)
    for topic, card in cards.items():
        if topic in cards_left:
            assert card.stability >= cards_left[topic].stability
            assert card.due >= cards_left[topic].due


def test_a_drill_that_takes_three_tries_costs_one_answer_and_each_further_drill_costs_another():
    missed = SOLVED_DRILL._replace(mistakes=(None, None))
    scores = [outcome([SOLVED_DRILL] * 5 + [missed] * count)[0]["gate"].score for count in (1, 2, 3)]
    assert scores == [0.8, 0.6, 0.4]
