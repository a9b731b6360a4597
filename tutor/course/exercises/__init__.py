"""The kinds of exercise. Each is a chain of questions, answered by a move, a choice or a set of hexes."""
