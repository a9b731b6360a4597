"""The rules exam: what it asks, and what follows from the answers."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson, rules_taught
from tutor.rules.ids import Rule


class Item(NamedTuple):
    rule: Rule
    is_legal: bool


_ANY_GAME = "one-hive gate lost-contact height-gate covered spider-three-steps grasshopper-jump enclosed"
_ANY_GAME += " place-beside-opponent queen-by-fourth-turn queen-not-placed"
_BASE_ONLY = "one-hive grasshopper-line one-step occupied"
_EXPANSIONS = "ladybug-route mosquito-on-top mosquito-nothing-to-copy relocate-stacked relocate-just-moved frozen"
_LEGAL = "one-hive gate spider-three-steps place-beside-opponent height-gate"


def paper(random: Random, *, expansions: bool) -> list[Item]:
    """Each rule is shown broken, so that it must be named. Some legal moves that look the same keep it honest."""
    broken = f"{_ANY_GAME} {_EXPANSIONS if expansions else _BASE_ONLY}".split()
    legal = [*_LEGAL.split(), *(["relocate-stacked"] if expansions else [])]
    items = [*(Item(Rule(name), False) for name in broken), *(Item(Rule(name), True) for name in legal)]
    return random.sample(items, len(items))


def skippable(course: Course, known: Collection[Rule]) -> list[Lesson]:
    """The lessons that lead with a known rule, and teach no other. In an expansion's chapter, its own rules too."""
    found, special = list[Lesson](), set(map(Rule, _EXPANSIONS.split()))
    for _, _, lessons in course.chapters().values():
        if all(rule in known for rule in rules_taught(lessons) & special):
            found += (
                one for one in lessons if one.teaches and one.teaches[0] in known and rules_taught([one]) <= {*known}
            )
    return found
