"""This package has the rules of the game. It needs only the standard library, and holds no words for people.

A "set of hexes" here is an integer with one bit for each hex, as `grid.py` explains. Every search runs on this code,
so measure before making it slower.
"""
