"""The screens that follow a lesson, a chapter and a round claim a finish only where there is one."""

from dataclasses import replace
from datetime import datetime

from tests.helpers.boards import ALMOST, setup
from tests.helpers.course import COURSE, FIRST_CHAPTER
from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.events import Chose
from tutor.activities.core.places import Outcome, Round
from tutor.activities.core.view import Shape
from tutor.coach.match import CoursePage, Match
from tutor.language.catalogue import english
from tutor.language.message import Message
from tutor.page.addresses import address_of
from tutor.page.links import place_at
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.daily import DAILY_NOTE, is_daily_done
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.work import Kind, Work
from tutor.rules.pieces import Insect


def having_finished(lessons):
    journal = Journal()
    for lesson in lessons:
        journal.mark_done(lesson.key)
    return journal


def work_through(learner):
    while learner.view.picture:
        learner.solve()
        learner.do("next")


def banner(learner):
    return next(choice.label for choice in learner.view.choices if choice.shape is Shape.BANNER)


def test_a_finished_lesson_is_a_screen_that_a_second_tap_does_not_skip():
    learner = Learner(places.Lesson(FIRST_CHAPTER[0].id))
    learner.do("hint")
    work_through(learner)
    learner.send(Chose("next"))
    count = len(FIRST_CHAPTER[0].exercise_keys)
    assert learner.view.achievement.title == "Lesson finished: The Ant"
    assert f"You got {count - 1} of {count} right first time. You have finished 1 of the 14 lessons" in learner.said
    assert (banner(learner), learner.notices) == ("The Queen Bee", [])


def test_a_finished_lesson_leads_home_first_only_if_it_was_the_work_that_was_set():
    first, second = FIRST_CHAPTER[:2]

    def way_on(work):
        return banner(Learner(places.LessonEnd(first.id), journal=having_finished([first]), set_work=lambda: [work]))

    assert way_on(Work(Kind.LESSON, first.id)) == "Home, and the work from your teacher"
    assert way_on(Work(Kind.LESSON, second.id)) == "The Queen Bee"
    assert way_on(Work(Kind.THEME, first.id)) == "The Queen Bee"


def test_the_address_of_a_finish_claims_nothing_for_someone_else():
    learner = Learner(places.Lesson(FIRST_CHAPTER[0].id))
    work_through(learner)
    address = address_of(learner.session.stack[-1].place)
    place = place_at(address, learner.session.context)
    assert Learner(place, journal=learner.journal).said == learner.said
    friend = Learner(place)
    assert (friend.view.achievement, banner(friend)) == (None, "The Ant")


def test_a_chapter_is_finished_by_whichever_lesson_comes_last_but_not_again():
    skipped = FIRST_CHAPTER[1]
    journal = having_finished(lesson for lesson in FIRST_CHAPTER if lesson is not skipped)
    at_the_end = Learner(places.LessonEnd(FIRST_CHAPTER[-1].id), journal=journal)
    assert (at_the_end.view.achievement.title, banner(at_the_end)) == (
        "Lesson finished: A whole game",
        "The Queen Bee",
    )
    for title in ("Chapter finished: First game", "Lesson finished: The Queen Bee"):
        learner = Learner(places.Lesson(skipped.id), journal=journal)
        work_through(learner)
        assert learner.view.achievement.title == title


def at_the_first_game():
    return Learner(places.Lesson(FIRST_CHAPTER[-1].id), journal=having_finished(FIRST_CHAPTER[:-1]))


def home_screen(journal):
    """What a new start offers to continue, and whether it shows the first chapter as ticked and as full."""
    learner = Learner(journal=journal)
    tile = next(choice for choice in learner.view.choices if choice.id == "chapter-first-game")
    return banner(learner), tile.note == "Finished", tile.share.percent == 100


def win_at_once(learner):
    learner.go(places.Sparring(replace(learner.activity.match, game=setup(ALMOST).game)))
    learner.type("wA2 east of bQ")


def test_the_first_chapter_is_ticked_by_the_end_of_its_game_and_no_sooner():
    learner = at_the_first_game()
    assert home_screen(learner.journal) == ("A whole game", False, False)
    learner.pick("Play")
    assert home_screen(learner.journal) == ("A whole game", False, False)
    learner.type("wA1")
    assert home_screen(learner.journal) == ("Your game against the tutor", False, False)
    later = Learner(journal=learner.journal)
    later.pick("Your game against the tutor")
    win_at_once(later)
    assert home_screen(learner.journal)[1:] == (True, True)
    later.pick("Go on with the course")
    assert "Chapter finished: First game You have finished 1 of the 11 chapters." in later.said


def test_the_first_game_can_be_abandoned_and_skipped_later():
    learner = at_the_first_game()
    learner.pick("Play")
    learner.type("wA1")
    later = Learner(places.Lesson(FIRST_CHAPTER[-1].id), journal=learner.journal)
    later.pick("Skip the game")
    assert later.view.achievement.title == "Chapter finished: First game"
    assert home_screen(learner.journal) == (english(COURSE.after(FIRST_CHAPTER[-1]).title), True, True)


def test_resigning_the_first_game_finishes_the_chapter_too():
    learner = at_the_first_game()
    learner.pick("Play")
    learner.type("wA1")
    learner.do("resign")
    learner.pick("Yes, resign", "Go on with the course")
    assert learner.view.achievement.title == "Chapter finished: First game"


def test_the_address_of_the_first_game_still_finishes_the_chapter():
    learner = at_the_first_game()
    learner.pick("Play")
    address = address_of(learner.session.stack[-1].place)
    reloaded = Learner(place_at(address, learner.session.context), journal=learner.journal)
    win_at_once(reloaded)
    assert home_screen(learner.journal)[1]


def test_a_game_whose_lesson_has_gone_offers_no_way_on_to_it():
    learner = Learner(places.Sparring(Match(setup(ALMOST).game, is_lesson=True, onward=CoursePage("gone", "page"))))
    learner.type("wA2 east of bQ")
    assert learner.labels[0] == "Review the game"


def test_the_banner_of_an_insects_lesson_shows_that_insect():
    start = next(choice for choice in Learner().view.choices if choice.shape is Shape.BANNER)
    assert (start.label, start.emblem) == ("The Ant", Insect.ANT)


def test_the_whole_course_leads_to_a_game():
    learner = Learner(places.LessonEnd(COURSE.in_order()[-1].id), journal=having_finished(COURSE.lessons))
    assert ("the whole course" in learner.said, banner(learner)) == (True, "Play a game")


def test_todays_practice_is_done_by_its_last_answer_and_only_for_today():
    noon = datetime(2024, 5, 6, 12).timestamp()
    today = places.Practice(Round.TODAY, ("occupied",), 3, outcomes=(Outcome.UNAIDED, *[Outcome.UNANSWERED] * 2))
    journal = Journal(clock=lambda: noon)
    journal.record(Attempt("drill:occupied", "judge", None, True))
    skipper = Learner(today, journal=journal)
    skipper.do("skip")
    assert (skipper.view.achievement, skipper.journal.note(DAILY_NOTE)) == (None, "")
    learner = Learner(today, journal=journal)
    learner.solve()
    note = learner.journal.note(DAILY_NOTE)
    assert (is_daily_done(note, noon + 3600), is_daily_done(note, noon + 86_400)) == (True, False)


def test_a_friends_address_brings_its_task_but_not_their_answers():
    learner = Learner(
        places.Practice(Round.TODAY, count=3, outcomes=(Outcome.UNAIDED, Outcome.UNAIDED, Outcome.UNANSWERED))
    )
    learner.do("skip")
    assert (learner.view.place, learner.journal.note(DAILY_NOTE)) == ((1, 3), "")


def test_a_puzzle_shows_how_the_rating_moved_and_so_does_its_round():
    learner = Learner(places.Practice(topics=("win-in-one",), count=1))
    learner.solve()
    rating = learner.journal.rating()
    assert (rating > 700, learner.view.status) == (True, f"Rating 700 → {rating}")
    learner.do("next")
    assert f"from 700 to {rating}." in learner.said


def test_an_endless_drill_keeps_a_tally():
    learner = Learner(places.Practice(topics=("occupied",)))
    learner.solve()
    assert learner.view.status == "1 of 1 right first time"
    learner.do("next", "skip", "hint")
    learner.solve()
    assert learner.view.status == "1 of 2 right first time"


def test_the_exam_offers_to_mark_one_lesson_in_the_singular():
    labels = [english(Message("exam-mark-finished", count=count)) for count in (1, 2)]
    assert labels == ["Mark it as finished", "Mark these 2 as finished"]
