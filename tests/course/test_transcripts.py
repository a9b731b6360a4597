"""Each kind of exercise, answered wrongly in each way and then rightly, against a transcript that has been read."""

import pytest

from tests.helpers.samples import page_of
from tutor.course.exercises.question import ChoiceQuestion, MarkQuestion
from tutor.explainer.wording.phrases import sentences
from tutor.notation.diagram import format_diagram
from tutor.notation.typed import parse_typed

PIN = "    X   wA1 Y|  wS1 bG1 bQ|wQ  Z"
GATE = "      wQ  wG1|wA1 wG2 X|      bQ  bG1"
ALMOST = "  wA1 wG1|wQ  bQ  X|  bS1 bG1 wA2"
THREAT = "  wG1 wG2 bA1|bS1 wQ  X|  bG1 bQ  wA1"
CARRYING = "  X   bA1|wQ  wP  bS1 bQ|  Y"
TWO = "          wB1|    wB2 wA3|  wG1 bQ|    bA1 bA2|  wA1     wA2|wQ          bG1 bA3|  bS1"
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
        (PIN, "routine: wS1 to x", ["X", "bQ", "wS1", 1, 0, "wQ", "X", "wA1", "wA1 bQ", 0, 1]),
        ("wB1 wQ  bQ  X", "routine: wB1 to x; stacks: wB1 on wS1", ["wB1", 0, 1, "wQ bQ", 0]),
    ],
    "mark": [
        (PIN, "mark: pins", ["X", "wQ", "wS1", "wS1 bG1"]),
        ("wB1 bQ", "mark: pins; stacks: wB1 on wQ", ["wB1", ""]),
        (PIN, "mark: landings of wQ", ["X", "Z", "Z -wS1"]),
        ("wQ  bQ", "mark: landings of wG1", ["-wQ /wQ \\wQ"]),
        (PIN, "mark: group of bQ without wS1", ["bG1 wA1"]),
        (GATE, "mark: gate of wA1 to x", ["wQ", "wG1", "wG1 bG1"]),
    ],
    "choose": [(PIN, "choose: [wS1 to x, wQ to z, wB1 to y]", [0, 2, 1])],
    "goal": [
        (PIN, "goal: legal", ["wS1 to x", "wQ to z"]),
        (PIN, "goal: [move wA1, free wS1, no self-pin, touch wQ, reach z]", ["wQ to z", "wA1 to y", "wA1 to z"]),
        (PIN, "goal: [move, reach secret y]", ["wB1 -wQ", "wQ to z", "wA1 to y"]),
        (PIN, "goal: [place, reach west of wQ]", ["wQ to z", "wB1 /wQ", "wB1 -wQ"]),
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
    ],
}


def answer_to(question, given):
    position = question.game.position
    if given in ("right", "wrong"):
        return question.solutions()[0] if given == "right" else question.mistake()
    if isinstance(question, MarkQuestion):
        return frozenset(parse_typed(position, f"wQ9 {name}", question.labels).target for name in given.split())
    return given if isinstance(question, ChoiceQuestion) else parse_typed(position, given, question.labels)


def shown(feedback):
    """What the feedback gives the board to show."""
    reply = feedback.reply and feedback.reply.to_dict()["move"]
    facts = {"broke": feedback.broke, "lift": feedback.split, "reply": reply, "spots": len(feedback.open_hexes)}
    facts |= {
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
            yield f"? {question.prompt} {' / '.join(getattr(question, 'options', ()))}".rstrip()
            hints = (
                f"{hint.text} {' '.join(f'{q},{r}' for q, r in hint.hexes)}".strip() for hint in question.hints("")
            )
            yield "  hints: " + " | ".join(hints)
        feedback = question.grade(answer_to(question, given))
        words = sentences(feedback.headline, feedback.text)
        yield f"  {given!s} {'+' if feedback.correct else 'x'} {words} [{shown(feedback)}]"
        question = feedback.then if feedback.correct else question
    assert question is None, task


@pytest.mark.parametrize("kind", PAGES)
def test_a_kind_of_exercise(kind, transcript):
    transcript(f"exercise-{kind}", [line for case in PAGES[kind] for line in sitting(*case)])
