"""This module has the public ids of the routine's steps, and of the rules that they check."""

from enum import StrEnum


class Step(StrEnum):
    """A step is one part of the routine that judges a move. The steps are listed in the order they are taken."""

    TURN = "turn"
    IGNORE_DESTINATION = "ignore-destination"
    SELECT = "select"
    LIFT = "lift"
    TRACE = "trace"
    COUNT_GROUPS = "count-groups"
    PLACEMENT = "placement"
    MOVEMENT = "movement"
    GATES = "gates"

    @property
    def order(self) -> int:
        """The order is the step's place in the routine, counted from 0."""
        return _STEP_ORDER[self]


class Rule(StrEnum):
    """A rule is a reason to refuse a move. Where several are broken, the first listed is named."""

    GAME_OVER = "game-over"
    NOT_IN_GAME = "not-in-game"
    NO_SUCH_REFERENCE = "no-such-reference"
    NOT_YOUR_PIECE = "not-your-piece"
    PASS_NOT_ALLOWED = "pass-not-allowed"
    QUEEN_NOT_PLACED = "queen-not-placed"
    COVERED = "covered"
    FROZEN = "frozen"
    RELOCATE_UNAVAILABLE = "relocate-unavailable"
    RELOCATE_STACKED = "relocate-stacked"
    RELOCATE_JUST_MOVED = "relocate-just-moved"

    QUEEN_FIRST_TURN = "queen-first-turn"
    QUEEN_BY_FOURTH_TURN = "queen-by-fourth-turn"
    PLACE_ON_PIECE = "place-on-piece"
    PLACE_BESIDE_OPPONENT = "place-beside-opponent"
    PLACE_APART = "place-apart"

    ONE_HIVE = "one-hive"

    MUST_MOVE = "must-move"
    OCCUPIED = "occupied"
    OFF_HIVE = "off-hive"
    ONE_STEP = "one-step"
    SPIDER_THREE_STEPS = "spider-three-steps"
    ENCLOSED = "enclosed"
    GRASSHOPPER_LINE = "grasshopper-line"
    GRASSHOPPER_JUMP = "grasshopper-jump"
    LADYBUG_ROUTE = "ladybug-route"
    MOSQUITO_NOTHING_TO_COPY = "mosquito-nothing-to-copy"
    MOSQUITO_ON_TOP = "mosquito-on-top"
    RELOCATE_REACH = "relocate-reach"

    GATE = "gate"
    HEIGHT_GATE = "height-gate"
    LOST_CONTACT = "lost-contact"

    @property
    def order(self) -> int:
        """The order is the rule's place in the list, counted from 0."""
        return _RULE_ORDER[self]

    @property
    def step(self) -> Step:
        """The step is the one that checks this rule."""
        return next(step for first, step in _FIRST_RULES if self.order >= first.order)


_STEP_ORDER = {step: index for index, step in enumerate(Step)}
_RULE_ORDER = {rule: index for index, rule in enumerate(Rule)}
# Each step checks the rules from its first one up to the next step's. The last step comes first here.
_FIRST_RULES = (
    (Rule.GATE, Step.GATES),
    (Rule.MUST_MOVE, Step.MOVEMENT),
    (Rule.ONE_HIVE, Step.COUNT_GROUPS),
    (Rule.QUEEN_FIRST_TURN, Step.PLACEMENT),
    (Rule.GAME_OVER, Step.TURN),
)
FIVE_STEPS = (Step.IGNORE_DESTINATION, Step.SELECT, Step.LIFT, Step.TRACE, Step.COUNT_GROUPS)
RELOCATION_RULES = (Rule.RELOCATE_UNAVAILABLE, Rule.RELOCATE_STACKED, Rule.RELOCATE_JUST_MOVED, Rule.RELOCATE_REACH)
LEARNABLE = tuple(rule for rule in Rule if rule not in (Rule.NOT_IN_GAME, Rule.NO_SUCH_REFERENCE))
