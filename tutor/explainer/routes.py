"""This module finds the routes that show why a way of moving works, or where it is stopped."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.explainer.evidence import Block, Route
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.terrain import Terrain

# A route through any number of gates is a better one to show than a route that loses contact once.
_COSTS = {None: 1, Rule.GATE: 1_000, Rule.LOST_CONTACT: 1_000_000}


def walks(terrain: Terrain, start: Hex, on_top: Sequence[bool]) -> Iterator[Route]:
    """Yield every route with no hex twice whose steps end, in turn, on top of the hive or on the ground."""
    if not on_top:
        yield (start,)
        return
    grid = terrain.grid
    level = terrain.ground if on_top[-1] else ~terrain.ground
    for route in walks(terrain, start, on_top[:-1]):
        for hex_ in grid.hexes(terrain.step(grid.bit(route[-1])) & level):
            if hex_ not in route:
                yield (*route, hex_)


def slides(terrain: Terrain, start: Hex, count: int) -> Iterator[Route]:
    """Yield every route of exactly this many slides along the ground, with no hex twice."""
    return walks(terrain, start, [False] * count)


def shortest_slide(terrain: Terrain, start: Hex, target: Hex) -> Route:
    """Return a route of the fewest slides, or an empty one if no slides lead there."""
    grid = terrain.grid
    goal = grid.bit(target)
    seen = grid.bit(start)
    fronts = [seen]  # Each is a mask of the hexes that are one slide further off than the last.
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
    """Return the forbidden steps of a route, with the gates first."""
    blocks = [Block(rule, here, there) for here, there in pairwise(route) if (rule := terrain.obstacle(here, there))]
    return sorted(blocks, key=lambda block: block.rule.order)


def gated_slides(terrain: Terrain, start: Hex, target: Hex) -> list[Route]:
    """Return the least blocked route to a hex that no slides reach, and then one through each other way in."""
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
    """Return the cheapest route that takes none of the closed steps, by Dijkstra's method. It may be empty."""
    grid = terrain.grid
    unhindered = terrain.unhindered()
    queue: list[tuple[int, Route]] = [(0, (start,))]
    visited = 0
    while queue:
        cost, route = heapq.heappop(queue)
        here = route[-1]
        if here == target:
            return route
        bit = grid.bit(here)
        if not bit & visited:
            visited |= bit
            for there in grid.hexes(unhindered.slide(bit) & ~visited):
                if (here, there) not in closed:
                    heapq.heappush(queue, (cost + _COSTS[terrain.obstacle(here, there)], (*route, there)))
    return ()
