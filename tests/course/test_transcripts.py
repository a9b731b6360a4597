"""Each kind of exercise, answered wrongly in each way and then rightly, against a transcript that has been read."""

import re

import pytest

from tests.helpers.boards import ALMOST, REFUSALS, THREAT, TWO, TWO_GATES, setup, why
from tests.helpers.samples import page_of
from tutor.course.exercises.legality import judge_exercise
from tutor.course.exercises.question import ChoiceQuestion, MarkQuestion
from tutor.course.exercises.quiz import QuizOption, is_option_id, quiz_exercise
from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.language.message import sentences
from tutor.notation.formats.diagram import format_diagram
from tutor.notation.typed import parse_typed

PIN = "    X   wA1 Y|  wS1 bG1 bQ|wQ  Z"
GATE = "      wQ  wG1|wA1 wG2 X|      bQ  bG1"
CARRYING = "  X   bA1|wQ  wP  bS1 bQ|  Y"
MORE_REFUSALS = [
    ("      bA1     X|wQ  wP  bS1 bQ", "bA1 x", {"last-moved": "bA1"}),
    ("  X   wA1|wQ  wP  bS1 bQ", "wQ east of bQ", {}),
    ("  X   bG1|wQ  wP  bS1 bQ", "bG1 x", {"last-moved": "bG1"}),
    ("  X   wG1|wQ  wP  bS1 bQ", "wG1 east of bQ", {}),
]
PAGES = {  # diagram, task, answers. To a marking question an answer lists pieces and letters, and to a choice an index.
    "try": [
        (PIN, "try: wS1 to x", ["wA1 to y", "wS1 to x"]),
        (PIN, "try: wA2 -wQ", ["wB1 -wQ", "wA3 /wQ", "wA3 -wQ"]),
        (PIN, "try: wQ", ["wQ to z", "wQ"]),
        (PIN, "try: pass", ["pass"]),
        (CARRYING, "try: bA1 to x", ["bA1 to x"]),
    ],
    "judge": [
        (PIN, "judge: wA1 to y", [1, 0]),
        (PIN, "judge: wS1 to x", [0, 1, "wrong", "right"]),
        (PIN, "judge: wB1 to x", [1, "right"]),
        (PIN, "judge: pass", [1, "right"]),
        (GATE, "judge: wA1 to x", [1, "right"]),
        (CARRYING, "judge: bA1 east of bQ", [1, "right"]),
        ("wM  bM  wQ  bQ", "judge: wM on bM", [1, "right"]),
    ],
    "routine": [
        (PIN, "routine: wS1 to x", [1, 0, "wQ", "X", "wA1", "wA1 bQ", 0, 1]),
        ("wB1 wQ  bQ  X", "routine: wB1 to x; stacks: wB1 on wS1", [0, 1, "wQ bQ", 0]),
    ],
    "mark": [
        (PIN, "mark: pins", ["X", "wQ", "wS1", "wS1 bG1"]),
        ("wB1 bQ", "mark: pins; stacks: wB1 on wQ", ["wB1", ""]),
        (PIN, "mark: landings of wQ", ["X", "Z", "Z -wS1"]),
        ("wQ  bQ", "mark: landings of wG1", ["-wQ /wQ \\wQ"]),
        (PIN, "mark: group of bQ without wS1", ["bG1 wA1"]),
        ("wS1 wQ  bQ", "mark: landings of wS1", ["", "right"]),
        ("wG1 wQ  bQ", "mark: landings of wG1", ["right"]),
        ("wL  wQ  bQ", "mark: landings of wL", ["right"]),
        (PIN, "mark: landings of wS1", ["X", ""]),
        (PIN, "mark: group of wQ without wA1", ["wS1 bG1 bQ"]),
        (GATE, "mark: gate of wA1 to x", ["wQ", "wG1", "wG1 bG1"]),
    ],
    "choose": [
        (PIN, "choose: [wS1 to x, wQ to z, wB1 to y]", [0, 2, 1]),
        (PIN, "choose: [pass, wB1 -wQ]", [0, 1]),
        (PIN, "choose: [wS1 to x, wQ to y, wB1 to y, wA1 to y]", [1, 3]),
        ("wQ  bQ  wA1", "choose: [bA1 bQ/, pass]; turn: black", [0, 1]),
    ],
    "goal": [
        (PIN, "goal: legal", ["wS1 to x", "wQ to z"]),
        (PIN, "goal: [move wA1, free wS1, no self-pin, touch wQ, reach z]", ["wQ to z", "wA1 to y", "wA1 to z"]),
        (PIN, "goal: [move, reach secret y]", ["wB1 -wQ", "wQ to z", "wA1 to y"]),
        (PIN, "goal: [place, reach west of wQ]", ["wQ to z", "wB1 /wQ", "wB1 -wQ"]),
        (PIN, "goal: [place beetle, touch wQ, reach west of wQ]", ["wB1 -wQ"]),
        (CARRYING, "goal: [relocate bA1, reach x]", ["pass", "bA1 to x"]),
        (CARRYING, "goal: [move wQ, touch wP]", ["wQ to x"]),
        ("X   wS1 bS1", "goal: place queen", ["wA1 to x", "wQ to x"]),
        (PIN, "goal: place beetle", ["wG1 -wQ", "wB2 -wQ"]),
        (PIN, "goal: [touch wQ, no self-pin]", ["wA1 to y", "wB1 -wQ", "wA1 to z"]),
        (PIN, "goal: pin bQ", ["wQ to z", "wA1 bQ-"]),
        (PIN, "goal: [pin bG1, free wQ]", ["wB1 -wQ", "wA1 bQ-"]),
        ("  wB1|wQ  bQ  bA1", "goal: pin bQ", ["wB1 on bQ", "wS1 -wQ"]),
        ("  wB1|wQ  bQ  bA1", "goal: cover bQ", ["wB1 on wQ", "wB1 on bQ"]),
        ("wA1 wQ  bQ  bA1", "goal: stop bA1", ["wA1 wQ/", "wA1 bA1-"]),
        ("wA1 wQ  bQ", "goal: shut out", ["wA1 /wQ", "wA1 bQ-"]),
        ("wA1 wQ  bQ", "goal: force pass", ["wA1 /wQ", "wA1 bQ-"]),
        (CARRYING, "goal: relocate wQ", ["bA1 to x", "wQ wP\\"]),
        (ALMOST, "goal: win", ["wA2 -wQ", "wA2 to x"]),
        (THREAT, "goal: survive", ["wS1 \\wG1", "wA1 to x", "wA1 bA1-"]),
        ("    wA1 wG1|  wS1 bQ  bA1|bA2 wQ  X|  bS1 wG2 wA2", "goal: draw", ["wA2 wG2\\", "wA2 to x"]),
        ("      wQ  wG1|bA1 wG2 X|      bQ|    wA1", "goal: gate bA1 to x", ["wA1 /bQ", "wA1 to x", "wA1 bQ-"]),
    ],
    "star": [
        ("  *|wQ  wS1 bS1 bQ", "star: 1", ["wS1 wQ/", "wQ /wS1", "wA1 to star", "wQ to star"]),
        ("      *|wQ  wS1 bS1 bQ", "star: 2", ["wQ to star", "wQ /wS1", "wQ \\wS1", "wQ -wS1", "right"]),
    ],
    "line": [(PIN, "line: [{goal: reach y, reply: bA1 bQ\\}, {goal: pin bA1}]", ["wQ to z", "wA1 to y", "wA1 bA1-"])],
    "win": [
        (ALMOST, "win-in: 1", ["wA2 to x"]),
        (TWO, "win-in: 2", ["wQ on bS1", "wrong", "right", "right"]),
        (TWO, "best-move: win-in-two", ["wrong", "right", "right"]),
    ],
}


def answer_to(question, given):
    position = question.game.position
    if given in ("right", "wrong"):
        return question.solutions()[0] if given == "right" else question.mistake()
    if isinstance(question, MarkQuestion):
        return frozenset(parse_typed(position, f"wQ9 {name}", question.labels).target for name in given.split())
    return given if isinstance(question, ChoiceQuestion) else parse_typed(position, given, question.labels)


def places(hexes):
    return " ".join(f"{q},{r}" for q, r in hexes)


def pointed_out(question):
    """What the question gives the board to show."""
    facts = {
        "piece": question.shown and question.shown.piece,
        "lifted": question.lifted,
        "start": question.start and places([question.start]),
        "spotlight": " ".join(map(str, question.spotlight)),
        "search": question.search_plies,
    }
    facts |= {name: getattr(question, name, None) for name in ("takes_empty_hexes", "leads_on")}
    return " ".join(f"{name}={value}" for name, value in facts.items() if value)


def shown(feedback):
    """What the feedback gives the board to show."""
    reply = feedback.reply and feedback.reply.to_dict()["move"]
    facts = {"broke": feedback.broke, "lift": feedback.split, "reply": reply, "spots": places(feedback.open_hexes)}
    facts |= {
        "prospect": feedback.prospect and feedback.prospect.to_dict()["move"],
        "pointed": feedback.pointed,
        "loose": " ".join(map(str, feedback.loose)),
        "pins": feedback.tells_pins,
        "walk": feedback.explanation and feedback.explanation.to_dict()["move"],
        "ply": feedback.game and feedback.game.ply,
    }
    return " ".join(f"{name}={value}" for name, value in facts.items() if value)


def sitting(diagram, task, answers):
    page = page_of(diagram, task)
    question, asked = page.exercise.question, None
    yield ""
    yield from (f"    {row}" for row in format_diagram(page.game.position.board, page.labels))
    yield f"{task} ({page.exercise.kind}, {page.exercise.rule})"
    for given in answers:
        if question is not asked:
            asked = question
            labels = (english(option.label) for option in getattr(question, "options", ()))
            yield f"? {english(question.prompt)} {' / '.join(labels)}".rstrip()
            hints = (
                f"{english(hint.text)} {' '.join(f'{q},{r}' for q, r in hint.hexes)}".strip()
                for hint in question.hints("")
            )
            yield f"  [{pointed_out(question)}]"
            yield "  hints: " + " | ".join(hints)
        feedback = question.grade(answer_to(question, given))
        words = english(sentences(feedback.headline, feedback.text))
        yield f"  {given!s} {'+' if feedback.correct else 'x'} {words} [{shown(feedback)}]"
        question = feedback.then if feedback.correct else question
    assert question is None, task


@pytest.mark.parametrize("kind", PAGES)
def test_a_kind_of_exercise(kind, transcript):
    transcript(f"exercise-{kind}", [line for case in PAGES[kind] for line in sitting(*case)])


def test_the_wrong_rules_that_each_refusal_may_be_offered(transcript):
    lines = []
    for diagram, move, keys in (*REFUSALS.values(), *MORE_REFUSALS):
        record, verdict = setup(diagram, **keys), why(diagram, move, **keys)
        asked = judge_exercise(record.game, record.labels, verdict.proposal).question
        which = asked.grade(1).then
        assert which.among([]) is which.among([verdict.rule]) is which.among(which.unbroken) is None
        assert len(which.among([verdict.rule, which.unbroken[-1]]).options) == 2
        lines += [f"{diagram} > {move} [{verdict.rule}]", f"  {' '.join(sorted(which.unbroken))}"]
        lines.append("  shown: " + " | ".join(places(hint.hexes) for hint in asked.hints("")[1:-1]))
    transcript("wrong-rules", lines)


@pytest.mark.parametrize(
    ("diagram", "task", "message"),
    [
        (PIN, "choose: [wQ to z]", "2 to 4 whole moves"),
        (PIN, "choose: [wQ to z, wQ]", "2 to 4 whole moves"),
        (PIN, "choose: [wQ to z, wQ to x, wQ to y, wS1 to x, wS1 to y]", "2 to 4 whole moves"),
        (PIN, "choose: [wQ to z, wA1 to y]", "and 2 are"),
        (PIN, "choose: [wQ to x, wS1 to y]", "and 0 are"),
        (PIN, "goal: stop wA1", "the opponent's"),
        (PIN, "goal: gate bG1 to x", "threatens"),
        (PIN, "goal: gate bQ", "threatens"),
        (PIN, "mark: group of wQ without wQ", "not the piece"),
        ("wB1 bQ  wQ", "mark: group of wQ without wS1; stacks: wB1 on wS1", "uncovered"),
        (PIN, "mark: gate of wQ to x", "No gate"),
        (TWO_GATES, "mark: gate of wA1 to x", "More than one gate"),
        (PIN, "star: 1", "needs a *"),
    ],
)
def test_a_task_that_cannot_be_set(diagram, task, message):
    with pytest.raises(TutorError, match=re.escape(message)):
        page_of(diagram, task)


@pytest.mark.parametrize(("diagram", "task"), [("  *|wQ  wS1 bS1 bQ", "star: 2"), (ALMOST, "win-in: 2")])
def test_a_task_that_takes_fewer_moves_than_it_says(diagram, task):
    with pytest.raises(TutorError, match="fewer than 2"):
        page_of(diagram, task).exercise.question.check()


def test_a_gate_goal_names_a_hex_that_has_no_letter():
    page = page_of("      wQ  wG1|bA1 wG2|      bQ|    wA1", "goal: gate bA1 east of wG2")
    assert english(page.exercise.question.prompt).endswith("cannot get to the hex east of your Grasshopper 2")


def test_two_gates_that_share_a_post_are_no_question():
    with pytest.raises(TutorError, match="More than one gate"):
        page_of("  wG1 wG2|wQ  X   wS1|      bG1|bQ  bS1 wA1", "mark: gate of wA1 to x")


def test_every_place_after_what_is_played_is_said_as_its_ending():
    page = page_of(PIN, "goal: [move wA1, reach z, touch wQ, touch wS1, no self-pin, touch bG1]")
    assert english(page.exercise.question.prompt) == (
        "Move your Ant so that it ends on Z and beside your Queen and beside your Spider, "
        "make no new pin on your own pieces and put a piece beside their Grasshopper"
    )


def test_a_quiz_records_the_option_that_was_picked_by_its_id():
    """The options are numbers, so that an id could be mistaken for the words that an earlier release stored."""
    options = [QuizOption("2", "Count again.", is_right=False), QuizOption("1", "Yes.", is_right=True)]
    question = quiz_exercise(setup(PIN).game, {}, options).question
    stored = question.grade(0).option
    reordered = quiz_exercise(setup(PIN).game, {}, options[::-1]).question
    assert (question.label_of(stored), reordered.label_of(stored)) == ("2", "2")
    assert is_option_id(stored)
    assert not is_option_id("1")
