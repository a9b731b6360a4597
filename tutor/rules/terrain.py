"""Freedom to Move: the one test that every step of every insect but the Grasshopper must pass.

With the mover lifted, take the heights of the hex it leaves, the hex it enters and the two that touch both.
A gate blocks the step when both of those two are taller than the start and the landing.
The step loses contact when all four are empty.
"""

from __future__ import annotations

from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule


class Terrain:
    """The hive as a lifted piece finds it. `_open` holds, for each direction, the hexes that it may leave that way."""

    __slots__ = ("_open", "grid", "ground", "start")

    def __init__(self, board: Board, source: Hex) -> None:
        grid = self.grid = board.grid
        self.start = grid.bits[source]
        layers = board.layers.copy()
        layers[len(board.stacks[source]) - 1] ^= self.start
        ground = self.ground = layers[0]
        e, ne, nw, w, sw, se = grid.facing(ground)
        # On the ground a step needs exactly one flank: two are a gate, and none loses contact. A climb is free of both.
        to_e, to_ne, to_nw = ground | e | se ^ ne, ground | ne | e ^ nw, ground | nw | ne ^ w
        to_w, to_sw, to_se = ground | w | nw ^ sw, ground | sw | w ^ se, ground | se | sw ^ e
        # Higher up it is gated if, at some height, both flanks are there and its start and its landing are not.
        for layer in layers[1:]:
            if not layer & layer - 1:  # a gate takes two posts
                break
            e, ne, nw, w, sw, se = grid.facing(layer)
            if (e | w) & (nw | ne | sw | se) or (ne | nw) & (se | sw):  # two posts are beside one hex
                to_e ^= to_e & se & ne & ~(layer | e)
                to_ne ^= to_ne & e & nw & ~(layer | ne)
                to_nw ^= to_nw & ne & w & ~(layer | nw)
                to_w ^= to_w & nw & sw & ~(layer | w)
                to_sw ^= to_sw & w & se & ~(layer | sw)
                to_se ^= to_se & sw & e & ~(layer | se)
        self._open = to_e, to_ne, to_nw, to_w, to_sw, to_se

    def step(self, hexes: int) -> int:
        """Where one step leads from any of these hexes, at any height."""
        e, ne, nw, w, sw, se = self._open
        width = self.grid.width
        return (
            (hexes & e) << 1
            | (hexes & w) >> 1
            | ((hexes & ne) << 1 | hexes & nw) >> width
            | ((hexes & sw) >> 1 | hexes & se) << width
        )

    def slide(self, hexes: int) -> int:
        """The empty hexes that one step leads to."""
        return self.step(hexes) & ~self.ground

    def roam(self) -> int:
        """The empty hexes that any number of slides lead to. `step` is written out, since most time goes here."""
        e, ne, nw, w, sw, se = self._open
        front, width = self.start, self.grid.width
        unseen = empty = self.grid.spread(self.grid.spread(self.ground)) & ~(self.ground | front)
        while front := unseen & (
            (front & e) << 1
            | (front & w) >> 1
            | ((front & ne) << 1 | front & nw) >> width
            | ((front & sw) >> 1 | front & se) << width
        ):
            unseen ^= front
        return empty ^ unseen

    def obstacle(self, source: Hex, target: Hex) -> Rule | None:
        """What stops the step between two neighbouring hexes."""
        grid = self.grid
        if self.step(grid.bit(source)) & grid.bit(target):
            return None
        if grid.mask((source, target)) & self.ground:
            return Rule.HEIGHT_GATE
        return Rule.GATE if grid.mask(source.flanks(target)) & self.ground else Rule.LOST_CONTACT

    def unhindered(self) -> Terrain:
        """The same hive with gates and contact set aside, as far out as any route that comes back can stray."""
        terrain = Terrain.__new__(Terrain)
        terrain.grid, terrain.ground, terrain.start = self.grid, self.ground, self.start
        terrain._open = self.grid.facing(self.grid.spread(self.grid.spread(self.ground)))
        return terrain
