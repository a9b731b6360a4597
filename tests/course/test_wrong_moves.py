"""Every wrong move in a puzzle is answered by a picture, which the plain rules bear out."""

import re
from random import Random

import pytest

from tests import plain
from tests.helpers.course import COURSE
from tutor.course.exercises.question import ChoiceQuestion
from tutor.course.files.pages import Proof
from tutor.language.catalogue import english
from tutor.notation.moves import Proposal
from tutor.rules.moves import legal_actions
from tutor.scenes.exercises import feedback_scene
from tutor.scenes.findings import played_scene

THEMES = sorted({puzzle.theme for puzzle in COURSE.puzzles})


def questions(theme, count=None):
    puzzles = [puzzle for puzzle in COURSE.puzzles if puzzle.theme == theme]
    return [puzzle.page(Proof.NONE).exercise.question for puzzle in puzzles[:count]]


def check_picture(question, feedback, move):
    after = plain.Table.of(question.game.position).after(move)
    scene = feedback_scene(question, feedback, knows_pins=True).lettered(question.labels)
    signs = {at: mark.sign for at, mark in scene.marks.items()}
    said = english(feedback.text)
    if losers := after.losers():
        assert {at for at, sign in signs.items() if sign == "6"} == {after.at((side, "Q", 1)) for side in losers}
        return
    assert scene != played_scene(feedback.explanation, knows_pins=False).lettered(question.labels), said
    for sign in re.findall(r"(?:to|marked) ([Xo])\b", said):
        assert sign in signs.values(), said
    if feedback.reply:
        reply = feedback.reply.proposal.action
        assert reply in after.moves()
        assert dict(scene.board.stacks) == after.after(reply).stacks
    if feedback.prospect:
        assert scene.board.where[move[0]] == move[1]
        assert (feedback.prospect.proposal.action in after.moves()) is ("not a gate" not in said)
    if "still place" in said:
        assert {at for at, sign in signs.items() if sign == "o"} == {at for _, at in after.placements()}
    for piece in feedback.loose:
        assert signs[after.at(piece)] == "+"
        assert len(plain.parts(set(plain.heights(after, feedback.split)) - {after.at(piece)})) == 1


@pytest.mark.parametrize("theme", THEMES)
def test_every_wrong_move_is_answered_on_the_board(theme, request):
    is_thorough = request.config.getoption("--thorough")
    answered = 0
    for question in questions(theme, None if is_thorough else 3):
        if isinstance(question, ChoiceQuestion):
            assert feedback_scene(question, question.grade(question.mistake()), knows_pins=True).marks
            answered += 1
            continue
        actions = legal_actions(question.game.position)
        for move in actions if is_thorough else Random(1).sample(actions, min(4, len(actions))):
            feedback = question.grade(Proposal.from_action(move))
            if feedback.correct:
                table = plain.Table.of(question.game.position)
                assert table.after(move).losers() != {table.side}
            else:
                check_picture(question, feedback, move)
                answered += 1
    assert answered


def test_a_right_first_move_of_a_win_in_two_says_what_it_threatens(request):
    for question in questions("win-in-two", None if request.config.getoption("--thorough") else 3):
        for answer in question.solutions():
            feedback = question.grade(answer)
            table = plain.Table.of(question.game.position)
            is_a_threat = table.after(answer.action).after(None).forces_win(table.side, 1)
            if feedback.then:
                assert ("threatened to win" if is_a_threat else "made no threat") in english(feedback.text)
