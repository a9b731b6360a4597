"""The names of the kinds of exercise."""

from enum import StrEnum


class ExerciseKind(StrEnum):
    """What sort of task an exercise sets. Each value is stored with the learner's attempts, so it never changes."""

    TRY = "try"
    JUDGE = "judge"
    CHOOSE = "choose"
    QUIZ = "quiz"
    ROUTINE = "routine"
    STAR = "star"
    GOAL = "goal"
    LINE = "line"
    WIN = "win"
    DEFEND = "defend"
    PINS = "pins"
    LANDINGS = "landings"
    GROUP = "group"
    GATE = "gate"
