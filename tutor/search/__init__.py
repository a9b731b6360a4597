"""The searches that look ahead: the exact solver, the evaluation, and the built-in opponent.

For speed, a set of hexes is often an int with one bit for each hex of the board's `Grid`. So `a & b` is the hexes in
both, `-1` is every hex, and `grid.spread(a)` is the hexes of `a` with all their neighbours.
"""
