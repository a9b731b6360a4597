"""The first chapter stays short, and says nothing that has not been taught."""

import re
from functools import cache
from random import Random
from statistics import mean

import pytest

from tests.helpers.boards import LINE
from tests.helpers.course import COURSE, FIRST_CHAPTER
from tests.helpers.learner import Learner
from tests.helpers.samples import read
from tutor.activities.core import places
from tutor.activities.core.events import ChoseHex
from tutor.activities.play.stored_matches import unfinished_matches
from tutor.coach.match import Match
from tutor.coach.merits import Gain, merits
from tutor.coach.suggestions import suggestion
from tutor.course.exercises.question import MoveQuestion
from tutor.course.exercises.trial import TryQuestion
from tutor.course.files.lesson_file import lesson_pages
from tutor.explainer.routine import explain
from tutor.explainer.wording.refusals import title
from tutor.language.catalogue import english
from tutor.notation.moves import Proposal, parse_move, parse_piece
from tutor.rules.ids import Rule
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Colour
from tutor.rules.position import Result
from tutor.search.budget import Budget
from tutor.search.opponent import Level, choose

PAGES = [page for lesson in FIRST_CHAPTER for page in lesson_pages(lesson)]
GAME_SEEDS = range(6)
WORDS_A_MINUTE = 200
SECONDS_A_SCREEN = 3  # This is for the taps that lead on from it, once it has been read.
SECONDS_A_TURN = 15


def count(text):
    return len(re.findall(r"[\w']+", text))


def on_screen(learner):
    """Each block of words that is showing."""
    view = learner.view
    keys = [command.label for command in view.commands]
    return {view.heading, view.status, *(text.words for text in view.text), *learner.labels, *keys} - {""}


@cache
def screens():
    """A run with no mistakes, up to the game."""
    learner, seen = Learner(places.Lesson(FIRST_CHAPTER[0].id)), []
    for _ in PAGES:
        seen.append(on_screen(learner))
        while question := learner.question:
            learner.answer(question.solutions()[0])
            seen.append(on_screen(learner))
        learner.do("next")
        if learner.view.achievement:
            seen.append(on_screen(learner) | {learner.view.achievement.title})
            learner.pick("")
    return seen


@cache
def hinted_game(seed):
    """The chapter's game, as it goes for a learner who follows every hint."""
    game, random = PAGES[-1].game, Random(seed)
    while not game.position.result() and game.ply < 40:
        hinted = None if game.ply % 2 else suggestion(game, Budget(), is_lesson=True).idea.action
        game = game.after(hinted or choose(game, Level.GENTLE, random))
    return game


def test_its_prose_is_at_most_750_words():
    """Every word of the lesson files that can be shown is counted, with the titles and the hints."""
    texts = [*(lesson.title for lesson in FIRST_CHAPTER), *(text for page in PAGES for text in page.prose)]
    assert sum(count(english(text)) for text in texts) <= 750


def test_it_takes_under_fifteen_minutes():
    """The time is an estimate, for a learner who makes no mistake and reads whatever was not on the last screen."""
    fresh = (now - before for before, now in zip([set(), *screens()], screens(), strict=False))
    words = sum(count(block) for blocks in fresh for block in blocks)
    turns = mean((hinted_game(seed).ply + 1) // 2 for seed in GAME_SEEDS)
    seconds = 60 * words / WORDS_A_MINUTE + SECONDS_A_SCREEN * len(screens()) + SECONDS_A_TURN * turns
    assert seconds < 15 * 60


def test_the_box_holds_what_the_first_page_on_it_says():
    learner = Learner(places.Lesson("first-open-the-box"))
    assert not learner.board.where
    assert "no board" in learner.said
    assert (
        "eleven pieces in hand: one Queen, two Spiders, two Beetles, three Grasshoppers and three Ants" in learner.said
    )
    assert len(learner.view.hands) == 2


def test_the_first_four_turns_of_both_sides_are_played_in_order():
    ids = [page.id for page in PAGES]
    opening = PAGES[ids.index("empty-table") : ids.index("first-move") + 1]
    turns = [(len(page.game.position.board.where), page.game.position.to_move) for page in opening]
    assert list(dict.fromkeys(turns)) == list(zip(range(8), [Colour.WHITE, Colour.BLACK] * 4, strict=True))


def test_it_ends_with_a_game_from_the_empty_table():
    assert PAGES[-1].is_game
    assert not PAGES[-1].game.position.board.where


def test_few_illegal_moves_are_ordered():
    questions = [page.exercise.question for page in PAGES if page.exercise]
    trials = [question for question in questions if isinstance(question, TryQuestion)]
    assert sum(not explain(trial.game, trial.move).legal for trial in trials) <= 4


def test_a_word_is_first_used_by_the_prose_that_teaches_it():
    prose = {english(text) for page in PAGES for text in (page.say, page.then)}
    for word in ("hex", "hand", "slide", "pin", "bridge", "ply", "Hopper"):
        uses = ({block for block in screen if re.search(rf"\b{word}(s|es|ned)?\b", block)} for screen in screens())
        first = next(filter(None, uses), None)
        assert first is None or first & prose, word


def test_a_quiz_offers_only_rules_that_have_been_met():
    met, offered = set(), 0
    for lesson in COURSE.in_order():
        met |= {title(Rule(name)) for name in lesson.teaches if name in set(Rule)}
        for index, page in enumerate(lesson_pages(lesson)):
            if page.exercise and page.exercise.kind == "judge":
                learner = Learner(places.Lesson(lesson.id, index))
                learner.answer(learner.question.solutions()[0])
                if learner.question:
                    offered += 1
                    assert {option.label for option in learner.question.options} <= met, (lesson.id, page.id)
    assert offered > 20


def test_a_hint_and_the_piece_that_it_leads_to_agree():
    for page in PAGES:
        named = re.match(r"Your (Ant|Beetle|Spider|Queen|Grasshopper) ", english(page.hint))
        if named and isinstance(page.exercise.question, MoveQuestion):
            assert {move.piece.insect.name.title() for move in page.exercise.question.solutions()} == {named[1]}, (
                page.id
            )


def test_picking_up_the_wrong_colour_is_no_mistake():
    learner = Learner(places.Lesson(FIRST_CHAPTER[0].id))
    for name in ("bA1", "wA1"):
        learner.send(ChoseHex(learner.board.where[parse_piece(name)]))
    assert (str(learner.view.held), learner.journal.attempts()) == ("wA1", [])


@pytest.mark.parametrize("seed", GAME_SEEDS)
def test_following_the_hints_wins_the_first_game_soon(seed):
    assert hinted_game(seed).position.result() is Result.WHITE_WINS


def test_the_first_game_is_kept_from_its_first_move_and_no_other_is_lost():
    learner, page = Learner(places.Sparring(Match(read(LINE).game))), places.Lesson(FIRST_CHAPTER[-1].id, 99)
    learner.go(page)
    learner.pick("Play")
    assert [game.match.is_lesson for game in unfinished_matches(learner.journal)] == [False]
    learner.propose(Proposal.from_action(legal_actions(PAGES[-1].game.position)[0]))
    assert [game.match.is_lesson for game in unfinished_matches(learner.journal)] == [True, False]
    for start, labels in ((page, ["Play"]), (None, ["Your game against the tutor"])):
        later = Learner(start, journal=learner.journal)
        later.pick(*labels)
        assert (later.activity.match.is_lesson, later.activity.table.game.ply) == (True, PAGES[-1].game.ply + 2)


@pytest.mark.parametrize(
    ("moves", "is_told"),
    [
        ("wS1;bG1 wS1-;wQ -wS1;bA1 bG1-", False),
        ("wS1;bG1 wS1-;wA1 -wS1;bQ bG1-", False),
        ("wS1;bG1 wS1-;wQ -wS1;bQ bG1-", True),
        ("wS1;bG1 wS1-;wQ -wS1;bQ bG1-;wA1 -wQ;bA1 bQ-;wA1 bQ/;bA2 bA1-", False),
    ],
)
def test_the_first_game_points_to_their_queen_from_when_pieces_can_go_there_until_one_has(moves, is_told):
    learner = Learner(places.Sparring(Match(read(moves).game, is_lesson=True)))
    assert ("Bring your pieces next to their Queen." in learner.said) is is_told


def test_a_hint_leaves_the_star_on_the_board():
    learner = Learner(places.Lesson(FIRST_CHAPTER[0].id))
    for _ in range(4):
        learner.do("hint")
        assert "★" in [mark.sign for mark in learner.view.picture.scene.marks.values()]


def test_leaving_their_queen_is_not_hinted_at_as_a_way_to_her():
    position = read(r"wA1;bG1 wA1/;wQ -wA1;bQ \bG1;wA2 -wQ;bQ -bG1").game.position
    leaving = parse_move(position, "wA1 bG1-").action
    assert Gain.AIMS not in [merit.gain for merit in merits(position, leaving)]
