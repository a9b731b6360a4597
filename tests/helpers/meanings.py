"""What a stored page asks and accepts, as plain values that no change of wording can touch."""

from hashlib import sha256

from tutor.notation.moves import Proposal


def _spelt(answer):
    if isinstance(answer, Proposal):
        return f"{answer.piece}@{answer.target and tuple(answer.target)}"
    return str(sorted(map(tuple, answer)) if isinstance(answer, frozenset) else answer)


def meaning(page):
    """The kind, the rule, the move asked about with its verdict, and the count and digest of the right answers."""
    exercise = page.exercise
    verdict = exercise.verdict and f"{_spelt(exercise.verdict.proposal)} {exercise.verdict.rule or 'legal'}"
    answers = sorted(map(_spelt, exercise.question.solutions()))
    if exercise.kind == "routine":  # The releases first asked for the hex of the piece, which is now pointed out.
        answers = [_spelt(frozenset([page.game.position.board.where[exercise.question.shown.piece]]))]
    return [exercise.kind, exercise.rule, verdict, len(answers), sha256(str(answers).encode()).hexdigest()[:12]]
