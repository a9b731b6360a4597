"""The rules exam: what it asks, and what follows from the answers."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson, rules_taught
from tutor.rules.ids import Rule

_BROKEN_IN_ANY_GAME = (
    Rule.ONE_HIVE,
    Rule.GATE,
    Rule.LOST_CONTACT,
    Rule.HEIGHT_GATE,
    Rule.COVERED,
    Rule.SPIDER_THREE_STEPS,
    Rule.GRASSHOPPER_JUMP,
    Rule.ENCLOSED,
    Rule.PLACE_BESIDE_OPPONENT,
    Rule.QUEEN_BY_FOURTH_TURN,
    Rule.QUEEN_NOT_PLACED,
)
_BROKEN_WITHOUT_EXPANSIONS = (Rule.ONE_HIVE, Rule.GRASSHOPPER_LINE, Rule.ONE_STEP, Rule.OCCUPIED)
_EXPANSION_RULES = (
    Rule.LADYBUG_ROUTE,
    Rule.MOSQUITO_ON_TOP,
    Rule.MOSQUITO_NOTHING_TO_COPY,
    Rule.RELOCATE_STACKED,
    Rule.RELOCATE_JUST_MOVED,
    Rule.FROZEN,
)
_KEPT_IN_ANY_GAME = (Rule.ONE_HIVE, Rule.GATE, Rule.SPIDER_THREE_STEPS, Rule.PLACE_BESIDE_OPPONENT, Rule.HEIGHT_GATE)


class Item(NamedTuple):
    """One question of the exam: a move that breaks a rule, or a legal one that looks as if it might."""

    rule: Rule
    is_legal: bool


def paper(random: Random, *, expansions: bool) -> list[Item]:
    """Return the questions, shuffled. Each rule is shown broken, and some legal moves keep the exam honest."""
    broken = [*_BROKEN_IN_ANY_GAME, *(_EXPANSION_RULES if expansions else _BROKEN_WITHOUT_EXPANSIONS)]
    kept = [*_KEPT_IN_ANY_GAME, Rule.RELOCATE_STACKED] if expansions else _KEPT_IN_ANY_GAME
    items = [Item(rule, is_legal=False) for rule in broken] + [Item(rule, is_legal=True) for rule in kept]
    return random.sample(items, len(items))


def skippable(course: Course, known: Collection[Rule]) -> list[Lesson]:
    """Return the lessons that a learner who knows these rules can skip.

    In a chapter about an expansion, no lesson is skipped unless all that the exam asks of that chapter is known.
    """
    lessons = []
    for chapter in course.chapters().values():
        if all(rule in known for rule in rules_taught(chapter.lessons).intersection(_EXPANSION_RULES)):
            lessons += [lesson for lesson in chapter.lessons if _teaches_only(lesson, known)]
    return lessons


def _teaches_only(lesson: Lesson, known: Collection[Rule]) -> bool:
    """Return whether a lesson is mainly about one of these rules, and teaches no rule besides them."""
    return bool(lesson.teaches) and lesson.teaches[0] in known and rules_taught([lesson]).issubset(known)
