"""The last two steps of the routine ask whether a way of moving can take a lifted piece to a hex."""

from __future__ import annotations

from dataclasses import replace

from tutor.explainer import routes
from tutor.explainer.evidence import Block, Finding, Route, Way
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.movement import LANDINGS, relocation_landings
from tutor.rules.pieces import Insect, Piece
from tutor.rules.terrain import Terrain

_ONE_STEPPERS = (Insect.QUEEN, Insect.BEETLE, Insect.PILLBUG)
_MISCOUNTS = (1, 2, 4, 5)  # A Spider that can walk there in this many slides has most likely miscounted.


class MovementCheck:
    """A movement check tries one way of moving for one lifted piece.

    Where the piece can land comes from the rules' own move generator. All that is found here is evidence for that.
    """

    def __init__(self, board: Board, piece: Piece, way: Way) -> None:
        self.board = board
        self.piece = piece
        self.way = way
        self.source = board.where[piece]
        self.terrain = Terrain(board, self.source)
        # These are masks of hexes: the legal landings, the hexes on or beside the hive, and the landings that there
        # would be if gates and contact did not matter.
        self.real = self._landings(self.terrain)
        self.touching = board.grid.spread(self.terrain.ground)
        self.loose = self._landings(self.terrain.unhindered()) & self.touching

    def _landings(self, terrain: Terrain) -> int:
        if self.way.carrier is not None:
            return relocation_landings(terrain, self.board.where[self.way.carrier])
        return LANDINGS[self.way.insect](terrain) if self.way.insect in LANDINGS else 0

    def find(self, target: Hex | None) -> Finding:
        """Return the result of trying for a hex. With no hex, the question is whether there is any landing."""
        finding = self._anywhere() if target is None else self._to(target)
        return replace(finding, landings=tuple(self.board.grid.hexes(self.real)))

    def _anywhere(self) -> Finding:
        """Return where the piece can go or, if it is stuck, the finding for the hex that best shows why."""
        grid = self.board.grid
        if self.real:
            lost = (hex_ for hex_ in grid.hexes(self.loose & ~self.real) if not self._is_miscounted(hex_))
            return Finding(self.way, routes=self._real_routes(), region=tuple(lost))
        if self.way.insect is Insect.SPIDER:
            short_walks = [*routes.slides(self.terrain, self.source, 1), *routes.slides(self.terrain, self.source, 2)]
            if short_walks:
                longest = short_walks[-1]
                return self._to(longest[-1])
        candidates = self.loose
        if not candidates and (self.way.carrier or self.way.insect in _ONE_STEPPERS):
            centre = self.board.where[self.way.carrier or self.piece]
            candidates = grid.mask(centre.neighbours()) & ~self.terrain.start
        candidates = candidates or self.touching & ~(self.terrain.ground | self.terrain.start)
        return self._to(min(grid.hexes(candidates), key=self.source.distance))

    def _to(self, target: Hex) -> Finding:
        bit = self.board.grid.bit(target)
        if target == self.source:
            return Finding(self.way, Rule.MUST_MOVE, target)
        if bit & self.terrain.ground and self.way.insect is not Insect.BEETLE:
            return Finding(self.way, Rule.OCCUPIED, target, culprits=self.board.stacks[target][-1:])
        if not bit & self.touching:
            return Finding(self.way, Rule.OFF_HIVE, target)
        if bit & self.real:
            return Finding(self.way, None, target, route=self._routes(self.terrain, target)[0])
        if bit & self.loose and not self._is_miscounted(target):
            return self._blocked(target)
        return self._out_of_reach(target)

    def _is_miscounted(self, target: Hex) -> bool:
        is_spider = self.way.insect is Insect.SPIDER
        return is_spider and len(routes.shortest_slide(self.terrain, self.source, target)) - 1 in _MISCOUNTS

    def _barrier(self, target: Hex) -> Finding:
        """Return what keeps a Spider from a hex that no slides reach. It is what would keep an Ant from it."""
        as_ant = MovementCheck(self.board, self.piece, Way(Insect.ANT)).find(target)
        barrier = replace(as_ant, way=self.way, route=(), landings=())
        is_gated_in = not self.terrain.slide(self.terrain.start)
        if barrier.blocks and is_gated_in:
            exits = (hex_ for hex_ in self.source.neighbours() if hex_ not in self.board.stacks)
            blocks = tuple(block for hex_ in exits for block in routes.blocks_on(self.terrain, (self.source, hex_)))
            return replace(barrier, rule=blocks[0].rule, blocks=blocks)
        return barrier

    def _routes(self, terrain: Terrain, target: Hex) -> list[Route]:
        """Return the routes to a hex that this way of moving reaches on that terrain."""
        source = self.source
        if self.way.carrier is not None:
            return [(source, self.board.where[self.way.carrier], target)]
        match self.way.insect:
            case Insect.SPIDER:
                return [route for route in routes.slides(terrain, source, 3) if route[-1] == target]
            case Insect.LADYBUG:
                walks = routes.walks(terrain, source, on_top=(True, True, False))
                return [route for route in walks if route[-1] == target]
            case Insect.ANT if terrain is self.terrain:
                return [routes.shortest_slide(terrain, source, target)]
            case Insect.ANT:
                return routes.gated_slides(self.terrain, source, target)
            case Insect.GRASSHOPPER:
                return [_line(source, target)]
            case _:
                return [(source, target)]

    def _real_routes(self) -> tuple[Route, ...]:
        """Return a route to each legal landing, for the insects whose routes are few enough to show."""
        if self.way.insect not in (Insect.SPIDER, Insect.GRASSHOPPER):
            return ()
        return tuple(self._routes(self.terrain, landing)[0] for landing in self.board.grid.hexes(self.real))

    def _blocked(self, target: Hex) -> Finding:
        """Return the finding for a hex that only gates or lost contact keep the piece from."""
        candidates = self._routes(self.terrain.unhindered(), target)
        attempts = [(routes.blocks_on(self.terrain, route), route) for route in candidates]
        attempts.sort(key=lambda attempt: _severity(attempt[0]))
        blocks, route = attempts[0]
        gates = [block for route_blocks, _ in attempts for block in route_blocks if block.is_gate]
        return Finding(self.way, blocks[0].rule, target, route=route, blocks=tuple(dict.fromkeys([*blocks, *gates])))

    def _out_of_reach(self, target: Hex) -> Finding:
        """Return the finding for a hex that this way of moving would not reach even with no gates."""
        board = self.board
        source = self.source
        if self.way.carrier is not None:
            return Finding(self.way, Rule.RELOCATE_REACH, target, culprits=(self.way.carrier,))
        match self.way.insect:
            case Insect.MOSQUITO:
                touched = tuple(board.tops_beside(source))
                return Finding(self.way, Rule.MOSQUITO_NOTHING_TO_COPY, target, culprits=touched)
            case Insect.ANT:
                return self._walled_off(target)
            case Insect.SPIDER:
                walk = routes.shortest_slide(self.terrain, source, target)
                finding = Finding(self.way, Rule.SPIDER_THREE_STEPS, target, route=walk, routes=self._real_routes())
                return finding if walk else replace(finding, barrier=self._barrier(target))
            case Insect.LADYBUG:
                nearest = min(board.grid.hexes(self.real), key=target.distance, default=None)
                shown = (self._routes(self.terrain, nearest)[0],) if nearest else ()
                return Finding(self.way, Rule.LADYBUG_ROUTE, target, routes=shown)
            case Insect.GRASSHOPPER if direction := source.direction_to(target):
                jumps = tuple(route for route in self._real_routes() if route[1] == source.step(direction))
                return Finding(self.way, Rule.GRASSHOPPER_JUMP, target, route=_line(source, target), routes=jumps)
            case Insect.GRASSHOPPER:
                return Finding(self.way, Rule.GRASSHOPPER_LINE, target, routes=self._real_routes())
            case _ if self.piece.insect is Insect.MOSQUITO and board.height(source) > 1:
                return Finding(self.way, Rule.MOSQUITO_ON_TOP, target)
            case _:
                return Finding(self.way, Rule.ONE_STEP, target)

    def _walled_off(self, target: Hex) -> Finding:
        """Return the finding for an Ant that is inside a ring of pieces, or whose target is."""
        grid = self.board.grid
        ground = self.terrain.ground
        hollow = self._hollow(target) or self._hollow(self.source)
        wall = tuple(self.board.stacks[hex_][-1] for hex_ in grid.hexes(grid.spread(hollow) & ground))
        return Finding(self.way, Rule.ENCLOSED, target, culprits=wall, region=tuple(grid.hexes(hollow)))

    def _hollow(self, inside: Hex) -> int:
        """Return a mask of the empty hexes that join up with this one, or 0 if they run out to the open table."""
        grid = self.board.grid
        ground = self.terrain.ground
        region = grid.bit(inside)
        while (grown := grid.spread(region) & ~ground) != region:
            if grown & ~grid.inner:
                return 0
            region = grown
        return region


def _severity(blocks: list[Block]) -> tuple[int, int]:
    """Return a key that puts first the route that is easiest to explain: one with a gate, and then with few blocks."""
    return blocks[0].rule.order, len(blocks)


def _line(source: Hex, target: Hex) -> Route:
    """Return the straight route between two hexes that are in line."""
    direction = source.direction_to(target)
    assert direction is not None
    return tuple(source.step(direction, count) for count in range(source.distance(target) + 1))
