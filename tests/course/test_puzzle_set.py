"""The shipped puzzles: many, unlike each other, and worth solving."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from tests import plain
from tests.helpers.course import COURSE
from tutor.course.files.pages import Proof
from tutor.course.files.puzzles import THEMES
from tutor.rules.symmetry import shape
from tutor.search.solver import Solver


@cache
def pages():
    return {puzzle: puzzle.page(Proof.NONE) for puzzle in COURSE.puzzles}


def tiles(page):
    stacks = page.game.position.board.stacks
    return [
        (at, (piece.colour, piece.insect, level)) for at, stack in stacks.items() for level, piece in enumerate(stack)
    ]


def test_the_set_is_large_and_has_small_puzzles_of_every_kind_and_no_copies():
    positions = [page.game.position for page in pages().values()]
    assert len(set(map(shape, positions))) == len(positions) >= 400
    assert [puzzle.is_small for puzzle in pages()] == [len(tiles(page)) <= 10 for page in pages().values()]
    assert sum(puzzle.is_small for puzzle in pages()) >= 80
    assert min(Counter(puzzle.theme for puzzle in pages())[theme] for theme in THEMES) >= 20
    assert sum(puzzle.is_base for puzzle in pages()) >= len(positions) / 3


def differ_by(one, other):
    """The tiles of the larger that lie otherwise, when the two are turned, mirrored, shifted and recoloured to fit."""
    best = 0
    for turn in range(12):
        other = [((r, q) if turn == 6 else (q + r, -q), kind) for (q, r), kind in other]
        shifts = Counter((a[0] - b[0], a[1] - b[1], x[0] == y[0]) for a, x in one for b, y in other if x[1:] == y[1:])
        best = max(best, *shifts.values())
    return max(len(one), len(other)) - best


def test_no_two_large_puzzles_are_within_three_tiles(request):
    large = [some for some in map(tiles, pages().values()) if len(some) > 10]
    assert differ_by(large[0], [((r + 2, q), kind) for (q, r), kind in large[0][2:]]) == 2
    counts = [Counter(kind[1:] for _, kind in some) for some in large]
    pairs = [
        (a, b)
        for (a, x), (b, y) in combinations(zip(large, counts, strict=True), 2)
        if max(len(a), len(b)) - (x & y).total() <= 3
    ]
    assert min(differ_by(*pair) for pair in pairs[:: 1 if request.config.getoption("--thorough") else 60]) > 3


@pytest.mark.parametrize("theme", [theme for theme in THEMES if not theme.startswith(("win", "only", "best"))])
def test_every_solution_is_worth_playing(theme):
    for puzzle, page in (pair for pair in pages().items() if pair[0].theme == theme):
        position, goal = page.game.position, str(getattr(puzzle.source.value.get("goal"), "value", ""))
        for answer in page.exercise.question.solutions():
            assert not Solver().action_loses(position, answer.action, 3)
            after = plain.Table.of(position).after(answer.action)
            if goal.startswith("gate"):
                assert all(not move or move[1] != page.labels["X"] for move in after.moves())
            if goal.startswith(("free", "relieve")):
                assert goal.split()[1] in {str(piece) for piece, _ in after.after(None).own_moves()}


def test_difficulty_is_not_mostly_the_theme():
    """Among the puzzles of one move, the themes' means leave most of the spread unexplained."""
    rated = [puzzle for puzzle in pages() if puzzle.theme not in ("win-in-two", "win-in-three", "best-move")]

    def spread(puzzles):
        mean = sum(puzzle.difficulty for puzzle in puzzles) / max(len(puzzles), 1)
        return sum((puzzle.difficulty - mean) ** 2 for puzzle in puzzles)

    assert sum(spread([one for one in rated if one.theme == theme]) for theme in THEMES) > spread(rated) / 2
