"""These scenes show a question, and the feedback on its answer."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.course.exercises.question import (
    CheckedMarks,
    ChoiceQuestion,
    Feedback,
    Hint,
    MarkQuestion,
    MoveQuestion,
    Question,
)
from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import lift
from tutor.language.message import Message
from tutor.notation.moves import STAR
from tutor.rules.hexes import Hex
from tutor.scenes import positions
from tutor.scenes.findings import played_scene, verdict_scene
from tutor.scenes.ideas import idea_scene
from tutor.scenes.marks import CHOSEN, COUNTING_INSECTS, FREED, HINTED, last_move, mark_piece, route_marks
from tutor.scenes.scene import GROUP_TINTS, Mark, Purpose, Scene, Tint

_MARKED = Mark(Tint.GROUP_3, "+", purpose=Purpose.MARKED)
_TRACED = Mark(Tint.GROUP_1, "✓", Message("legend-traced"), purpose=Purpose.RULING)
_START = CHOSEN._replace(tint=Tint.GROUP_1)
_DESTINATION = Mark(Tint.FOCUS, "?", purpose=Purpose.DESTINATION)
_LEFT_OPEN = Mark(Tint.ALARM, "o")
_RIGHT = Mark(Tint.GOOD, "✓", Message("legend-marked-rightly"))
_WRONG = Mark(Tint.ALARM, "×", Message("legend-marked-wrongly"))
_MISSED = Mark(Tint.GOOD, "o", Message("legend-missed"))


def question_scene(resting: Scene, question: Question, marked: Iterable[Hex], hint: Hint | None) -> Scene:
    """Return the position with what the question points at, the hint, and the learner's own marks."""
    scene = resting
    if question.lifted:
        scene = positions.lifted(question.lifted, lift(question.game.position.board, question.lifted))
    marks = _question_marks(question)
    if hint:
        star = question.labels.get(STAR)  # The hint's words go by the star, so that stays in sight.
        marks |= {at: HINTED for at in hint.hexes if at != star}
    marks |= dict.fromkeys(marked, _MARKED)
    shows_border = isinstance(question, MarkQuestion) and question.takes_empty_hexes
    return replace(scene.marked(marks), shows_border=shows_border)


def _question_marks(question: Question) -> dict[Hex, Mark]:
    """Return marks on the pieces and hexes that a question is about."""
    board = question.game.position.board
    shown = question.shown
    pieces = [*question.spotlight, shown.piece if shown else None]
    marks = {board.where[piece]: mark_piece(board, piece) for piece in pieces if piece and piece in board.where}
    target = shown.target if shown else None
    if target is not None and (target not in question.labels.values() or target in board.stacks):
        marks.setdefault(target, _DESTINATION)
    if question.start is not None:
        marks[question.start] = _START
    return marks | dict.fromkeys(question.traced, _TRACED)


def feedback_scene(question: Question, feedback: Feedback, *, knows_pins: bool) -> Scene | None:
    """Return the picture that backs up the feedback. None leaves the board to the question in hand."""
    evidence = _evidence_scene(question, feedback, knows_pins=knows_pins)
    if feedback.marks is None:
        return evidence
    is_on_a_stack = question.game.position.board.height(feedback.marks.explained) > 1
    if feedback.split and not question.lifted and is_on_a_stack:  # Lifted, it would leave its mark on the piece below.
        evidence = None
    evidence = evidence or question_scene(positions.at_rest(question.game), question, (), None)
    return _with_checked_marks(evidence, question, feedback.marks)


def _with_checked_marks(evidence: Scene, question: Question, checked: CheckedMarks) -> Scene:
    """Return the evidence under the learner's marks. A tick is a right mark of theirs, and a cross a wrong one."""
    kept = {at: mark for at, mark in evidence.marks.items() if mark.purpose is not Purpose.RULING}
    missed = [at for at in checked.missed if at in evidence.marks and at not in kept]
    kept |= dict.fromkeys(missed, _MISSED)
    target = question.shown.target if question.shown else None
    if target is not None and target not in question.labels.values():
        kept.setdefault(target, _DESTINATION)
    answer = dict.fromkeys(checked.right, _RIGHT) | dict.fromkeys(checked.wrong, _WRONG)
    if question.start is not None:
        answer.setdefault(question.start, _START)
    for at, mark in answer.items():
        under = kept.get(at, Mark())
        if under.is_lifted and question.lifted is None:  # The mark was on the piece that is now held up.
            answer[at] = mark._replace(ghost=under.ghost, is_lifted=True)
        elif under.tint in GROUP_TINTS:
            answer[at] = mark._replace(tint=under.tint)
    scene = replace(evidence, marks=kept).overlaid(answer)
    is_labelled = any(label.tint is _MISSED.tint for label in scene.labels)
    if missed and not is_labelled:
        return scene.labelled(missed, _MISSED.legend, Tint.GOOD)
    return scene


def _evidence_scene(question: Question, feedback: Feedback, *, knows_pins: bool) -> Scene | None:
    """Return the picture of whatever the feedback offers as evidence, if it offers any."""
    board = question.game.position.board
    if feedback.lifted:
        return positions.lifted(feedback.lifted, lift(board, feedback.lifted))
    if feedback.idea and not feedback.then:
        return idea_scene(feedback.idea)
    if feedback.reply:
        return played_scene(feedback.reply, knows_pins=knows_pins)
    if feedback.prospect:
        return _prospect_scene(question, feedback.prospect, feedback.explanation)
    if feedback.then:
        return None
    verdict = feedback.explanation
    is_about_a_move = isinstance(question, MoveQuestion | ChoiceQuestion)
    played = verdict if is_about_a_move and verdict and verdict.aftermath else None
    if feedback.split:
        if played:
            board = played.position.after(played.proposal.action).board
        if feedback.loose:
            without_it = positions.lifted(feedback.split, lift(board, feedback.split))
            return without_it.marked({board.where[piece]: FREED for piece in feedback.loose})
        return positions.grouped(feedback.split, lift(board, feedback.split))
    if played:
        return _played_answer_scene(question, feedback, played, knows_pins=knows_pins)
    if verdict:
        return verdict_scene(verdict)
    if feedback.correct and isinstance(question, MarkQuestion):
        return positions.at_rest(question.game, pins=True)
    return None


def _prospect_scene(question: Question, prospect: Verdict, played: Verdict | None) -> Scene:
    """Return the opponent's route after the learner's move, or what stops it. A lettered hex keeps its letter."""
    scene = verdict_scene(prospect)
    marks = dict(scene.marks)
    target = prospect.proposal.target
    if prospect.legal and target is not None:
        marks[target] = _DESTINATION
        if target in question.labels.values() and target not in scene.board.stacks:
            del marks[target]
    if played and (move := played.proposal.action):
        marks.setdefault(move.target, last_move(move.piece))
    return replace(scene, marks=marks, is_focused=scene.is_focused and not prospect.legal)


def _played_answer_scene(question: Question, feedback: Feedback, played: Verdict, *, knows_pins: bool) -> Scene:
    """Return a legal move that the learner made or judged, once it is made."""
    is_judged = isinstance(question, ChoiceQuestion)  # The words on a judged move may tell of a pin.
    scene = played_scene(played, knows_pins=knows_pins and is_judged, every_pin=knows_pins and feedback.tells_pins)
    insect = played.finding.way.insect
    if is_judged and insect in COUNTING_INSECTS:
        scene = scene.marked(route_marks(played.finding.route, insect))
    if feedback.pointed:
        scene = scene.marked({scene.board.where[feedback.pointed]: mark_piece(scene.board, feedback.pointed)})
    return scene.marked(dict.fromkeys(feedback.open_hexes, _LEFT_OPEN))


def with_marks_given(scene: Scene, checked: CheckedMarks) -> Scene:
    """Return a scene with a wrong answer's marks: a tick where right, a cross where wrong, and a ring where missed."""
    marks = dict.fromkeys(checked.right, _RIGHT) | dict.fromkeys(checked.wrong, _WRONG)
    return scene.marked(marks | dict.fromkeys(checked.missed, _MISSED))
