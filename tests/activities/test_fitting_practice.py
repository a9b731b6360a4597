"""Practice that follows the learner: what was just learnt, a chapter's rules, levels, and the exam."""

from collections import Counter
from random import Random

import pytest

from tests.helpers.course import COURSE
from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.learn.task_supply import TaskSupply
from tutor.course.files.pages import Proof
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal

PLACING = ["place-apart", "place-on-piece", "place-beside-opponent", "queen-by-fourth-turn", "queen-not-placed"]


@pytest.mark.parametrize("seed", range(5))
def test_a_round_favours_what_was_just_learnt_and_is_varied(seed):
    now = [1.8e9]
    journal = Journal(clock=lambda: now[0])
    for rule in PLACING:
        journal.record(Attempt("first-placements/a", "judge", rule, False))
    for rule in ("gate", "covered", "one-step"):
        journal.record(Attempt("first-look-at-gates/a", "judge", rule, True))
    now[0] += 5 * 86_400
    for lesson in ("the-bridge", "the-five-step-routine", "only-shared-sides-link", "landing-cannot-mend"):
        journal.record(Attempt(f"{lesson}/a", "judge", "one-hive", True))
    practice = TaskSupply(COURSE, journal, Random(seed))
    topics = Counter(practice.next().topic for _ in range(10))
    assert topics["one-hive"] >= 4
    assert 1 <= sum(topics[rule] for rule in PLACING) <= 3
    assert len(topics) >= 4


def test_a_chapter_drills_each_of_its_rules():
    learner = Learner(places.Chapter(next(one.chapter_id for one in COURSE.lessons if one.id == "covered-pieces")))
    learner.pick("Drill this chapter")
    for _ in range(5):
        learner.solve()
        learner.do("next")
    rules = {one.rule for one in learner.journal.attempts()}
    assert rules == {"covered", "occupied", "height-gate", "place-beside-opponent", "place-on-piece"}


def test_a_beginner_meets_small_puzzles_first_and_can_choose_a_level():
    learner = Learner()
    practice = TaskSupply(COURSE, learner.journal, Random(1), ("win-in-one", "pin-that-piece"))
    assert max(len(practice.next().puzzle.page(Proof.NONE).game.position.board.where) for _ in range(8)) <= 10
    learner.pick("Practise", "Puzzles", "Level", "Level", "Level", "Stop their win")
    assert learner.view.heading == "Stop their win · hard"
    learner.solve()
    learner.go(places.Menu.PROGRESS_BY_THEME)
    assert ("Stop their win", "1 of 1 right first time") in [(one.label, one.note) for one in learner.view.choices]
    assert learner.view.heading.startswith("Puzzles (your rating: 7")


@pytest.mark.parametrize(("choice", "count"), [("The base game", 20), ("With the Mosquito", 23)])
def test_the_exam_names_the_rules_that_are_wrong_and_the_lessons_to_skip(choice, count):
    learner = Learner(places.Menu.EXAM)
    learner.pick(choice)
    for item in learner.activity.paper.items:
        assert not learner.can("hint")
        if item.rule == "gate":
            learner.answer(learner.question.mistake())
        else:
            learner.solve()
        learner.do("next")
    assert f"{count - 2} of {count} right" in learner.said
    ids = [choice.id for choice in learner.view.choices]
    assert ("gate" in ids, "one-hive" in ids, "the-bridge" in ids, "freedom-to-move" in ids) == (
        True,
        False,
        True,
        False,
    )
    assert ("pillbug-frozen" in ids) == ("ladybug-pins-and-stacks" in ids) == (count > 20)
    learner.pick("Mark these")
    assert {"exam", "lesson:the-bridge"} <= learner.journal.done()


def test_a_puzzle_moves_the_rating_only_the_first_time():
    place = places.Practice(
        topics=("win-in-one",), first=next(one.id for one in COURSE.puzzles if one.theme == "win-in-one")
    )
    learner, ratings = Learner(), []
    for _ in range(2):
        learner.go(place)
        learner.solve()
        ratings.append(learner.journal.rating())
    assert 700 < ratings[0] == ratings[1]


def test_an_exam_that_is_left_goes_on_and_its_score_is_kept_with_the_last_answer():
    learner = Learner(places.Menu.EXAM)
    learner.pick("The base game")
    learner.do("skip", "back")
    learner.go(places.Menu.EXAM)
    learner.pick("Go on with your exam, at question 2 of 20")
    learner.do(*["skip"] * 18)
    learner.answer(learner.question.mistake())
    assert learner.journal.note("exam") == "0/20"
    learner.do("back")
    assert "0 of 20 right" in learner.said
