"""The solver against a plain search, and the opponent against other players."""

from collections import Counter
from random import Random

import pytest

from tests.helpers.boards import LINE, THREAT, TWO, random_games, setup, shared_lines
from tests.helpers.samples import read
from tests.helpers.seeds import seeds
from tutor.cli.main import main
from tutor.coach.match import Match
from tutor.notation.moves import format_action
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions, options
from tutor.rules.pieces import BASE, FULL, Colour
from tutor.rules.position import Position, Result
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.opponent import Level, choose
from tutor.search.pruning import defences, openers
from tutor.search.solver import Solver


def forced(position, side, plies):
    if result := position.result():
        return result is Result.win_for(side)
    outcomes = (
        forced(position.after(action), side, plies - 1) for action in (legal_actions(position) if plies else ())
    )
    return plies > 0 and (any if position.to_move is side else all)(outcomes)


def plain_shortest(position, plies):
    for depth in range(1, plies + 1):
        if found := [
            action for action in legal_actions(position) if forced(position.after(action), position.to_move, depth - 1)
        ]:
            return depth, found
    return None


def endings(seed):
    """The last plies of a wild game or of a one-sided one, by turns."""
    *_, game = random_games(seed, FULL if seed % 3 else BASE, 160 if seed % 2 else 0)
    random = Random(seed)
    while not seed % 2 and game.ply < 160 and not game.position.result():
        game = game.after(choose(game, Level.GENTLE if game.ply % 2 else Level.STEADY, random))
    return game.history()[-4:-1] if game.position.result() else []


@pytest.mark.parametrize("first_seed", seeds([0, 100], short=[0]))
def test_the_solver_agrees_with_a_plain_search(first_seed, request):
    depths = set()
    played = range(first_seed, first_seed + (60 if request.config.getoption("--thorough") else 2))
    for game in [setup(TWO).game, *(game for seed in played for game in endings(seed))]:
        expected = plain_shortest(game.position, 3)
        assert Solver().shortest(game.position, 3) == expected
        depths.add(expected and expected[0])
    assert depths >= {None, 1, 3}


@pytest.mark.parametrize("seed", range(4))
def test_every_move_that_is_pruned_fails(seed, request):
    """In wild games, which are full of climbs, relocations and crowded Queens."""
    pruned = Counter()
    for more in range(25 if request.config.getoption("--thorough") else 1):
        for game in list(random_games(1000 + seed + 4 * more, FULL, 90))[8::3]:
            position = game.position
            for prune, side, plies in ((openers, position.to_move, 2), (defences, position.to_move.opponent, 1)):
                kept = {} if position.result() else prune(position)
                moves = [move for move in legal_actions(position) if move]
                cut = [move for move in moves if not kept.get(move.piece, 0) & position.board.grid.bit(move.target)]
                pruned[prune] += len(cut)
                for move in cut[:: 9 if prune is openers else 1]:
                    assert forced(position.after(move), side, plies) == (prune is defences)
    assert pruned[openers]


def test_pruning_changes_no_answer_near_the_ends_of_real_games(request):
    class Unpruned(Solver):
        def options(self, position, slot):
            return options(position)

    for case in shared_lines("cases/moments.jsonl")[:: 1 if request.config.getoption("--thorough") else 20]:
        for game in read(case["game"]).game.history()[-6:-1]:
            assert Solver().wins(game.position, 3) == Unpruned().wins(game.position, 3)
            assert Solver().winners(game.position, 3) == Unpruned().winners(game.position, 3)


HOLE = "    wG1 wG2|  wS1     wS2|    wQ  wP  bS1|          bQ"


@pytest.mark.parametrize(
    ("diagram", "keys", "moves"),
    [
        (HOLE, {}, ["bQ -wS2"]),
        (HOLE, {"last-moved": "bQ"}, []),
        ("  wG1 X   wB1|bS1 wQ  bQ  wS1|  bG1 bG2 bS2", {"stacks": "wB1 on wA1"}, []),
    ],
    ids=["relocating-the-queen", "unless-she-just-moved", "a-double-surround-is-no-win"],
)
def test_rare_wins_in_one(diagram, keys, moves):
    position = setup(diagram, **keys).game.position
    win = Solver().shortest(position, 1)
    assert [format_action(position.board, action) for action in (win.actions if win else [])] == moves


def test_running_out_is_not_reported_as_no_win(capsys):
    assert main(["solve", LINE, "--plies", "15", "--seconds", "0.05", "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, "ran out of time" in err) == ("", True)
    assert main(["solve", LINE, "--plies", "3", "--json"]) == 1
    assert capsys.readouterr().out == '{"plies": null, "winning_moves": [], "line": null}\n'
    with pytest.raises(OutOfTimeError):
        Solver(Budget(is_cancelled=lambda: True)).shortest(setup("wQ  bQ").game.position, 9)


def winner(players, seed, game_type):
    random, game = Random(seed), GameState(Position(game_type=game_type))
    while not Match(game).is_over and game.ply < 300:
        action = players[game.position.to_move](game, random)
        assert action in legal_actions(game.position)
        game = game.after(action)
    return game.position.result()


def wins(player, rival, games):
    sides = [list(Colour)[seed % 2] for seed in range(games)]
    results = (
        winner({side: player, side.opponent: rival}, seed, FULL if seed % 4 > 1 else BASE)
        for seed, side in enumerate(sides)
    )
    return sum(result is Result.win_for(side) for result, side in zip(results, sides, strict=True))


def level_player(level, effort=None):
    return lambda game, random: choose(game, level, random, effort=effort)


def test_the_firm_level_beats_random_play(request):
    games = 100 if request.config.getoption("--thorough") else 2
    won = wins(level_player(Level.FIRM), lambda game, random: random.choice(legal_actions(game.position)), games)
    assert won >= 0.95 * games


def test_the_steady_level_beats_the_gentle_one():
    assert wins(level_player(Level.STEADY), level_player(Level.GENTLE), 8) >= 6


@pytest.mark.parametrize("seed", range(4))
def test_the_steady_level_stops_a_win_in_one(seed):
    game = setup(THREAT).game
    assert forced(game.position.after(None), Colour.BLACK, 1)
    assert not forced(game.position.after(choose(game, Level.STEADY, Random(seed))), Colour.BLACK, 1)


@pytest.mark.parametrize("seed", range(4))
def test_the_strong_level_opens_with_a_cheap_piece_and_has_its_queen_down_by_the_third_turn(seed):
    random, game = Random(seed), GameState(Position(game_type=FULL if seed % 2 else BASE))
    for _ in range(6):
        game = game.after(choose(game, Level.STRONG, random, effort=100))
    assert {state.action.piece.insect for state in game.history()[1:3]} <= set("GSL")
    assert [piece.insect for piece in game.position.board.where].count("Q") == 2


def test_the_strong_level_takes_a_win_in_two_and_avoids_a_loss():
    game = setup(TWO).game
    assert forced(game.position.after(choose(game, Level.STRONG, Random(1))), Colour.WHITE, 2)
    game = setup(THREAT).game
    assert not forced(game.position.after(choose(game, Level.STRONG, Random(1), effort=100)), Colour.BLACK, 1)


def first_chapter(game, random):
    """Fill a hex beside their Queen without leaving one, or else bring in a piece. It looks no further."""
    position = game.position

    def merit(action):
        after = position.after(action)
        theirs, own = (
            6 if hexes is None else hexes.bit_count()
            for hexes in map(after.liberties, (after.to_move, position.to_move))
        )
        return own > 0, -theirs, after.last_moved is None, random.random()

    return max(legal_actions(position), key=merit)


def test_the_gentle_level_loses_to_what_the_first_chapter_teaches():
    assert wins(first_chapter, level_player(Level.GENTLE), 20) >= 14
