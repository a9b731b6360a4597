"""The terms of the evaluation: things about one side that a player could count at the table.

A piece is **free** if it is uncovered, is not pinned, and has room to slide if sliding is how it moves. An **attacker**
is a piece that could still fill a hex beside the opposing Queen: one on top of the hive, or a free one that is not
beside her yet, and is no Queen or Pillbug. A **gap** is an empty hex beside a Queen. A piece in hand has no term.
"""

from typing import NewType

from tutor.rules.pieces import Insect

Term = NewType("Term", str)  # These are not an enum, whose members are slow to look up inside a search.


def _for_each_insect(state: str) -> dict[Insect, Term]:
    return {insect: Term(f"{state}-{insect.name.lower()}") for insect in Insect if insect is not Insect.QUEEN}


def _for_each_count(name: str, counts: range) -> dict[int, Term]:
    return {count: Term(f"{name}-{count}") for count in counts}


TURN = Term("turn")  # It is this side's turn.

# Each piece on the table but the Queen has one of these five.
FREE = _for_each_insect("free")
STUCK = _for_each_insect("stuck")  # It is pinned, or has no room to slide.
ARRIVED = _for_each_insect("arrived")  # It is on the ground beside the opposing Queen.
COVERED = _for_each_insect("covered")
FAR = 3  # A distance of this or more is counted as this.
CLIMBER_AT = _for_each_count("climber-at", range(FAR + 1))  # It is on top, this far from the opposing Queen.

# A piece may have some of these as well.
BEETLE_AT = _for_each_count("beetle-at", range(1, FAR + 1))  # It is free on the ground, this far from their Queen.
AIMED_GRASSHOPPER = Term("aimed-grasshopper")  # It is free, and a jump of its own would fill one of their gaps.
NEAR_LADYBUG = Term("near-ladybug")  # It is free, and within four hexes of their Queen.
MOSQUITO_AS_ANT = Term("mosquito-as-ant")  # It is free, and touches an Ant.
MOSQUITO_AS_BEETLE = Term("mosquito-as-beetle")
OWN_NEIGHBOUR = Term("own-neighbour")  # It is beside its own Queen.
ON_OWN_QUEEN = Term("on-own-queen")
CLIMBER_AT_HOME = Term("climber-at-home")  # It is on top, beside its own Queen.

# These tell how the side's attack stands.
ATTACKERS = _for_each_count("attackers", range(3))  # It has only this many attackers.
ATTACKERS_SHORT = _for_each_count("attackers-short", range(4))  # It has this many fewer than their Queen has gaps.
SPARE_ATTACKER = Term("spare-attacker")  # It has more attackers than she has gaps.
TOO_FEW_ATTACKERS = Term("too-few-attackers")  # It is short even with every piece that it could still place.
NO_FREE_ANT = Term("no-free-ant")  # No attacker on the ground moves as an Ant.
PLACING_HEXES = _for_each_count("placing-hexes", range(3))  # It has a piece in hand, and only this many hexes for it.
DROP = Term("drop")  # It could place a piece in one of their gaps. This counts once for each such gap.

# These tell how its own Queen stands.
QUEEN_IN_HAND = Term("queen-in-hand")
QUEEN_SIDES = _for_each_count("queen-sides", range(1, 6))  # This many of her six sides are filled.
FREE_QUEEN = Term("free-queen")
CROWDED_FREE_QUEEN = Term("crowded-free-queen")  # She is free, with three or more sides filled.
BOXED_QUEEN = Term("boxed-queen")  # She is neither pinned nor covered, but has no room to slide.
LOOSE_NEIGHBOUR = Term("loose-neighbour")  # A free piece of her own is beside her, and could open a gap by leaving.
CROWDED_LOOSE_NEIGHBOUR = Term("crowded-loose-neighbour")  # The same, with four or more sides filled.
SHELTERED_GAP = Term("sheltered-gap")  # No piece could slide into this gap of hers. This counts once for each.
GUARD = Term("guard")  # Her Pillbug, or her Mosquito that touches a Pillbug, is uncovered on the ground beside her.
GUARD_WITH_ROOM = Term("guard-with-room")  # A guard has an empty hex that is not one of her gaps.
RESCUE = Term("rescue")  # The same, and she is neither pinned nor covered, so it may be able to carry her there.
GUARD_IN_HAND = Term("guard-in-hand")  # Her Pillbug could be placed beside her.
