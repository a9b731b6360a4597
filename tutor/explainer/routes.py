"""Finding the routes that show why a way of moving works, or where it is stopped."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.explainer.evidence import Block, Route
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.terrain import Terrain

_COSTS = {None: 1, Rule.GATE: 1_000, Rule.LOST_CONTACT: 1_000_000}


def walks(terrain: Terrain, start: Hex, on_top: Sequence[bool]) -> Iterator[Route]:
    """Every route with no hex twice whose steps end, in turn, on top of the hive or on the ground."""
    if not on_top:
        yield (start,)
        return
    grid, level = terrain.grid, terrain.ground if on_top[-1] else ~terrain.ground
    for route in walks(terrain, start, on_top[:-1]):
        for hex_ in grid.hexes(terrain.step(grid.bit(route[-1])) & level):
            if hex_ not in route:
                yield (*route, hex_)


def slides(terrain: Terrain, start: Hex, count: int) -> Iterator[Route]:
    return walks(terrain, start, [False] * count)


def shortest_slide(terrain: Terrain, start: Hex, target: Hex) -> Route:
    """A route of the fewest slides, or none."""
    grid, goal = terrain.grid, terrain.grid.bit(target)
    fronts, seen = [grid.bit(start)], grid.bit(start)
    while not fronts[-1] & goal:
        fronts.append(terrain.slide(fronts[-1]) & ~seen)
        if not fronts[-1]:
            return ()
        seen |= fronts[-1]
    route = [target]
    for front in reversed(fronts[:-1]):
        route.append(grid.hexes(terrain.slide(grid.bit(route[-1])) & front)[0])
    return tuple(reversed(route))


def blocks_on(terrain: Terrain, route: Route) -> list[Block]:
    """The forbidden steps of a route, gates first."""
    found = [Block(rule, a, b) for a, b in pairwise(route) if (rule := terrain.obstacle(a, b))]
    return sorted(found, key=lambda block: block.rule.order)


def gated_slides(terrain: Terrain, start: Hex, target: Hex) -> list[Route]:
    """For a hex that no slides reach: the least blocked route there, then one through each other way in."""
    routes: list[Route] = []
    closed: set[tuple[Hex, Hex]] = set()
    while route := _least_blocked(terrain, start, target, closed):
        blocks = blocks_on(terrain, route)
        if routes and not blocks[-1].is_gate:
            break
        routes.append(route)
        closed |= {(block.source, block.target) for block in blocks}
    return routes


def _least_blocked(terrain: Terrain, start: Hex, target: Hex, closed: set[tuple[Hex, Hex]]) -> Route:
    grid, loose = terrain.grid, terrain.unhindered()
    queue: list[tuple[int, Route]] = [(0, (start,))]
    done = 0
    while queue:
        cost, route = heapq.heappop(queue)
        here = route[-1]
        if here == target:
            return route
        bit = grid.bit(here)
        if not bit & done:
            done |= bit
            for there in grid.hexes(loose.slide(bit) & ~done):
                if (here, there) not in closed:
                    heapq.heappush(queue, (cost + _COSTS[terrain.obstacle(here, there)], (*route, there)))
    return ()
