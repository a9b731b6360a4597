"""This module has Freedom to Move, the one test that every step of every insect but the Grasshopper must pass.

With the mover lifted, take the heights of the hex it leaves, the hex it enters and the two flanks that touch both.
A gate blocks the step when both flanks are taller than the start and the landing.
The step loses contact when all four are empty.
"""

from __future__ import annotations

from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule


class Terrain:
    """A terrain is the hive as a lifted piece finds it.

    `start` is the set of the one hex that the piece has left, and `ground` the set of those still occupied. `_open`
    holds, for each direction, the set of hexes that the piece may leave that way.
    """

    __slots__ = ("_open", "grid", "ground", "start")

    def __init__(self, board: Board, source: Hex) -> None:
        grid = board.grid
        self.grid = grid
        self.start = grid.bits[source]
        layers = board.layers.copy()
        layers[len(board.stacks[source]) - 1] ^= self.start
        ground = layers[0]
        self.ground = ground
        # Each of these is the set of hexes that have an occupied neighbour in that direction.
        e, ne, nw, w, sw, se = grid.facing(ground)
        # On the ground a step needs exactly one flank: two are a gate, and none loses contact. A climb is free of both.
        to_e = ground | e | (se ^ ne)
        to_ne = ground | ne | (e ^ nw)
        to_nw = ground | nw | (ne ^ w)
        to_w = ground | w | (nw ^ sw)
        to_sw = ground | sw | (w ^ se)
        to_se = ground | se | (sw ^ e)
        # Higher up it is gated if, at some height, both flanks are there and its start and its landing are not.
        for layer in layers[1:]:
            if not layer & (layer - 1):  # A gate takes two posts.
                break
            e, ne, nw, w, sw, se = grid.facing(layer)
            if (e | w) & (nw | ne | sw | se) or (ne | nw) & (se | sw):  # Two posts are beside one hex.
                to_e ^= to_e & se & ne & ~(layer | e)
                to_ne ^= to_ne & e & nw & ~(layer | ne)
                to_nw ^= to_nw & ne & w & ~(layer | nw)
                to_w ^= to_w & nw & sw & ~(layer | w)
                to_sw ^= to_sw & w & se & ~(layer | sw)
                to_se ^= to_se & sw & e & ~(layer | se)
        self._open = to_e, to_ne, to_nw, to_w, to_sw, to_se

    def step(self, hexes: int) -> int:
        """Return the set of hexes that one step leads to from any of these, at any height."""
        e, ne, nw, w, sw, se = self._open
        width = self.grid.width
        return (
            (hexes & e) << 1
            | (hexes & w) >> 1
            | ((hexes & ne) << 1 | hexes & nw) >> width
            | ((hexes & sw) >> 1 | hexes & se) << width
        )

    def slide(self, hexes: int) -> int:
        """Return the set of empty hexes that one step leads to from any of these."""
        return self.step(hexes) & ~self.ground

    def roam(self) -> int:
        """Return the set of empty hexes that any number of slides lead to."""
        e, ne, nw, w, sw, se = self._open
        width = self.grid.width
        front = self.start
        empty = self.grid.spread(self.grid.spread(self.ground)) & ~(self.ground | front)
        unseen = empty
        # This is `step`, written out because a search spends most of its time here.
        while front := unseen & (
            (front & e) << 1
            | (front & w) >> 1
            | ((front & ne) << 1 | front & nw) >> width
            | ((front & sw) >> 1 | front & se) << width
        ):
            unseen ^= front
        return empty ^ unseen

    def obstacle(self, source: Hex, target: Hex) -> Rule | None:
        """Return the rule that stops the step between two neighbouring hexes, if one does."""
        grid = self.grid
        if self.step(grid.bit(source)) & grid.bit(target):
            return None
        if grid.mask((source, target)) & self.ground:
            return Rule.HEIGHT_GATE
        return Rule.GATE if grid.mask(source.flanks(target)) & self.ground else Rule.LOST_CONTACT

    def unhindered(self) -> Terrain:
        """Return the same hive with gates and contact set aside, as far out as a route that comes back can stray."""
        terrain = Terrain.__new__(Terrain)
        terrain.grid = self.grid
        terrain.ground = self.ground
        terrain.start = self.start
        terrain._open = self.grid.facing(self.grid.spread(self.grid.spread(self.ground)))
        return terrain
