"""When topics fall due, and which is drawn."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random
from types import SimpleNamespace

import fsrs
import pytest

from tests.helpers.course import COURSE
from tutor.activities.learn.task_supply import TaskSupply
from tutor.activities.learn.tasks import LANDINGS, PINS
from tutor.language.catalogue import english
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.rating import next_puzzle, rating_after
from tutor.progress.record.schedule import Card, next_topic
from tutor.progress.storage.journal import Journal
from tutor.search.budget import Budget

START, DAY = datetime(2030, 1, 7), 86_400
RIGHT = Attempt("drill:gate", "judge", "gate", True)
ANSWERS = {
    "r": RIGHT,
    "h": RIGHT._replace(helped=True, exercise="other"),
    "W": RIGHT._replace(correct=False),
    "w": RIGHT._replace(correct=False, helped=True),
    "p": RIGHT._replace(correct=False, helped=True, exercise="lesson/page"),
    "a": RIGHT._replace(helped=True),  # again, after a wrong one
    "t": RIGHT._replace(kind="try"),
}


class Clock:
    now = START.timestamp()

    def __call__(self):
        return self.now


def practise(journal, days, first=0):
    for day, answers in enumerate(days, first):
        for index, answer in enumerate(answers):
            journal.clock.now = (START + timedelta(days=day, hours=8 + 3 * index)).timestamp()
            journal.record(ANSWERS[answer])
    (card,) = journal.cards()
    return card


def by_fsrs(ratings):
    """The library's own answer for one review a day."""
    card, scheduler = fsrs.Card(), fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    for day, rating in enumerate(ratings):
        card, _ = scheduler.review_card(card, fsrs.Rating(rating), START.replace(tzinfo=UTC) + timedelta(day))
    return card


@pytest.mark.parametrize(
    ("days", "ratings"),
    [
        (["r"] * 30, [3] * 30),
        (["rrr"] * 30, [3] * 30),
        (["r", "wwwa"], [3, 1]),
        (["r", "rrWwa"], [3, 2]),
        (["r", "rrWaWa"], [3, 1]),
        (["r", "rrpp"], [3, 2]),
        (["r", "rwa"], [3, 1]),
        (["r", "rwr"], [3, 2]),
        (["r", "ra"], [3, 3]),
        (["r", "wahh"], [3, 1]),
        (["tr", "h", "t"], [3]),
        (["hh"], [2]),
    ],
)
def test_a_day_is_one_review_and_a_retry_counts_once(days, ratings):
    card, expected = practise(Journal(clock=Clock()), days), by_fsrs(ratings)
    assert card.stability == pytest.approx(expected.stability)
    due = expected.last_review if ratings[-1] == 1 else expected.due
    assert card.due == due.replace(tzinfo=None).timestamp()


def test_a_try_opens_a_card_and_an_illegal_answer_counts_against_the_rule_it_broke():
    journal = Journal(clock=Clock())
    assert practise(journal, ["t"]) == ("gate", journal.clock(), 1.0)
    journal.record(Attempt("puzzle:p", "win", "covered", False, broke="one-hive", theme="win-in-one"))
    assert [card.topic for card in journal.cards()] == ["gate", "one-hive", "win-in-one"]


def test_a_clock_that_was_a_year_ahead_is_recovered_from():
    journal = Journal(clock=Clock())
    practise(journal, ["r"], first=365)
    journal.clock.now = START.timestamp()
    assert journal.cards()[0].due < journal.clock() + 10 * DAY
    assert practise(journal, ["r"] * 5).stability == pytest.approx(by_fsrs([3] * 5).stability)


def test_a_stuck_card_is_mended_from_the_attempts(tmp_path):
    with closing(Journal(tmp_path / "p", Clock())) as journal:
        practise(journal, ["rrr"] * 10)
        journal.database.write(lambda disk: disk.execute("""UPDATE cards SET stability = 2.3, state = '{"step": 0}'"""))
        assert journal.cards()[0].stability == pytest.approx(by_fsrs([3] * 10).stability)
        mended = (tmp_path / "p").read_bytes()
        journal.clock.now -= 3600
        journal.cards()
        assert (tmp_path / "p").read_bytes() == mended


class Weights:
    def choices(self, cards, weights):
        self.seen = {card.topic: weight for card, weight in zip(cards, weights, strict=True)}
        return cards[:1]


def test_the_shaky_and_the_due_are_likelier():
    cards = [
        Card("a", 9, 0.9),
        Card("b", 10, 3.9),
        Card("c", 11, 3.9),
        Card("d", 11, 999),
        Card("e", 0, 1),
        Card("x", 0, 1),
    ]
    chance = Weights()
    assert next_topic(cards, "abcde", 10, chance, last="e") == "a"
    assert chance.seen == pytest.approx({"a": 8, "b": 4, "c": 0.5, "d": 30.1**-0.5})
    next_topic(cards[:2], {"a", "b", "one-hive", "gate", "win-in-one"}, 10, chance)
    assert chance.seen == pytest.approx({"a": 8, "b": 4, "one-hive": 8 / 1.1**0.5, "gate": 8 / 1.1**0.5})
    assert next_topic(cards[:1], {"a"}, 10, chance, last="a") == "a"


@pytest.mark.parametrize(
    ("difficulty", "score", "rating"), [(800, 1, 830), (800, 0, 770), (1200, 1, 855), (400, 0.5, 775), (1000, 0, 786)]
)
def test_a_rating_moves_by_elos_formula(difficulty, score, rating):
    assert rating_after(800, difficulty, score) == rating


def test_a_puzzle_is_one_of_the_four_nearest_that_are_unsolved():
    puzzles, random = [SimpleNamespace(key=n, difficulty=n) for n in range(100, 1100, 100)], Random(1)
    assert {next_puzzle(puzzles, {500}, 510, random).key for _ in range(60)} == {300, 400, 600, 700}
    assert len({next_puzzle(puzzles, range(2000), 510, random).key for _ in range(60)}) > 4


def test_practice_gives_what_was_asked_for_and_no_puzzle_twice():
    def tasks(topic, count, journal=None):
        practice = TaskSupply(COURSE, journal or Journal(), Random(1), (topic,))
        return [practice.next() for _ in range(count)]

    for topic, kind in ((PINS, "pins"), (LANDINGS, "landings"), ("covered", "judge")):
        (task,) = tasks(topic, 1)
        assert (task.title, task.make(Budget()).exercise.kind) == (None, kind)
    first = tasks("pin-that-piece", 30)
    assert {task.puzzle.theme for task in first} == {"pin-that-piece"}
    assert all(english(task.title).startswith("Pin that piece · ") for task in first)
    assert len({task.puzzle for task in first}) == 30
    journal = Journal()
    journal.remember("rating", "900")
    assert all(task.puzzle.is_base for task in tasks("pin-that-piece", 12, journal))
    journal.record(RIGHT._replace(exercise=COURSE.teaching("ladybug").exercise_keys[0]))
    assert not all(task.puzzle.is_base for task in tasks("pin-that-piece", 12, journal))
