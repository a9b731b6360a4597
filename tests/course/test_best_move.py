"""The mixed puzzles: what they hide, what they claim, and how they are played out."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tests import plain
from tests.helpers.course import COURSE
from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.course.files.library import load_course
from tutor.course.files.pages import Proof
from tutor.course.files.report import report_on
from tutor.course.generate.decisions import decision_in
from tutor.course.generate.difficulty import tempting_tries
from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.notation.formats.diagram import is_compact
from tutor.notation.moves import Proposal

MERITS = ("win-in-two", "win-in-three", "only-defence")
NAMES = dict(zip(MERITS, ("A win in two", "A win in three", "The only defence"), strict=True))


@cache
def mixed():
    return [puzzle for puzzle in COURSE.puzzles if puzzle.theme == "best-move"]


def merit_of(puzzle):
    return puzzle.source.value["best-move"].value


def easiest_first(merit):
    return sorted((puzzle for puzzle in mixed() if merit_of(puzzle) == merit), key=lambda puzzle: puzzle.difficulty)


def question_of(puzzle):
    return puzzle.page(Proof.NONE).exercise.question


def learner_at(puzzle):
    return Learner(places.Practice(topics=("best-move",), first=puzzle.id))


def test_the_set_is_large_mixed_and_hard_enough():
    assert len(mixed()) >= 150
    assert sum(puzzle.level == "hard" for puzzle in mixed()) >= 60
    assert sum(puzzle.is_base for puzzle in mixed()) >= len(mixed()) / 3
    assert Counter(map(merit_of, mixed()))["only-defence"] >= len(mixed()) / 5
    assert all(is_compact(question_of(puzzle).game.position.board) for puzzle in mixed())


def test_the_set_is_first_in_the_menu():
    learner = Learner()
    learner.pick("Practise", "Puzzles")
    assert learner.labels[1:3] == ["Best move", "Win in one"]


@pytest.mark.parametrize("merit", ["win-in-two", "only-defence"])
def test_the_theme_is_hidden_until_the_move_is_found(merit):
    learner = learner_at(easiest_first(merit)[0])
    learner.do("hint")
    assert "Find the best move" in learner.said
    assert "Count the empty hexes beside each Queen" in learner.said
    assert not any(word in learner.said.lower() for word in ("win", "defen", "threat", "pin", "gate"))
    learner.answer(learner.question.solutions()[0])
    assert NAMES[merit] in learner.said
    learner.solve()
    assert learner.journal.attempts()[-1].correct


def check_claims(puzzle):
    """Play a puzzle out, and hold what it says against the plain rules."""
    question = question_of(puzzle)
    position = question.game.position
    table = plain.Table.of(position)
    answers = question.solutions()
    right = question.grade(answers[0])
    after = table.after(answers[0].action)
    headline = english(right.headline)
    assert headline.startswith(NAMES[merit_of(puzzle)])
    if "pin" in headline:
        named = [fact.piece for fact in right.idea.facts] + [right.idea.natural and right.idea.natural.proposal.piece]
        assert after.pins().intersection(named)
    wrong = question.grade(Proposal(*tempting_tries(position, [answer.action for answer in answers])[0]))
    assert not wrong.correct
    if merit_of(puzzle) == "only-defence":
        assert len(answers) == 1
        assert not after.forces_win(table.other, 1)
        lost = table.after(wrong.explanation.proposal.action)
        lost = lost.after(wrong.reply.proposal.action) if wrong.reply else lost
        assert lost.forces_win(table.other, 2)
    elif merit_of(puzzle) == "win-in-two":
        assert after.forces_win(table.side, 2)
    while right.then:
        right = right.then.grade(right.then.solutions()[0])
        assert right.correct
    losers = plain.Table.of(right.game.position).losers()
    assert table.side not in losers if merit_of(puzzle) == "only-defence" else losers == {table.other}


@pytest.mark.parametrize("merit", ["win-in-two", "only-defence"])
def test_the_claims_of_the_easiest_hold(merit):
    check_claims(easiest_first(merit)[0])


@pytest.mark.thorough
@pytest.mark.parametrize("merit", MERITS)
def test_every_puzzle_is_proved_and_its_claims_hold(merit):
    for puzzle in easiest_first(merit):
        puzzle.page(Proof.ALL)
        check_claims(puzzle)


def test_a_slower_win_is_called_a_win_and_is_not_counted_as_a_mistake():
    puzzle = next(puzzle for puzzle in mixed() if puzzle.id == "p4a5b48da2b")
    learner = learner_at(puzzle)
    learner.type("bA2 -bB2")
    assert "That wins too" in learner.said
    assert learner.journal.attempts() == []
    learner.pick("Try again")
    learner.solve()
    assert [(attempt.correct, attempt.helped) for attempt in learner.journal.attempts()] == [(True, True)]


@pytest.mark.parametrize(
    ("merit", "claim", "problem"),
    [
        ("win-in-two", "win-in-three", "fewer than 3"),
        ("only-defence", "win-in-two", "cannot be solved"),
        ("win-in-two", "only-defence", "defen"),
        ("win-in-two", "win-in-too", "Did you mean 'win-in-two'?"),
    ],
)
def test_a_false_claim_is_caught(merit, claim, problem, tmp_path):
    puzzle = easiest_first(merit)[0]
    entries = puzzle.path.read_text().partition("puzzles:\n")[2].split("\n\n")
    entry = next(entry for entry in entries if puzzle.id in entry)
    (tmp_path / "own.yaml").write_text("format: 3\npuzzles:\n" + entry.replace(f": {merit}", f": {claim}"))
    (found,) = report_on(load_course([tmp_path])).problems
    assert problem in found.message


def test_a_position_with_two_defences_is_no_puzzle():
    themed = (question_of(puzzle) for puzzle in COURSE.puzzles if puzzle.theme == "stop-their-win")
    game = next(question.game for question in themed if len(question.solutions()) > 1)
    assert decision_in(game.position) is None
    claimed = replace(question_of(easiest_first("only-defence")[0]), game=game)
    with pytest.raises(TutorError, match="More than one move"):
        claimed.check()
