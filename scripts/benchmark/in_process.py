"""These rows time the rules, the explainer and the searches, inside this process."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter
from pathlib import Path
from random import Random
from statistics import mean, median

from row import Row, cases, percentile

import tutor
from tutor.coach.moments import search_game
from tutor.coach.turning.forecast import chances
from tutor.coach.turning.search import turning_points
from tutor.explainer.routine import explain
from tutor.notation.formats.uhp import format_game_string, move_texts, parse_game_string
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions, options, perft
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import Position
from tutor.search.budget import Budget
from tutor.search.opponent import Level, choose
from tutor.search.solver import Solver

COUNTING = "counting every line of 3 plies"


def seconds(work: Callable[[], object], best_of: int = 1) -> float:
    """Return how long some work takes, at best."""
    times = []
    for _ in range(best_of):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def real_games() -> list[GameState]:
    """Return the games of the reference data."""
    return [parse_game_string(case["game"]).game for case in cases("positions.jsonl")]


def explanations(_: Path) -> Iterator[Row]:
    """Measure the explanation of a random move for each piece of the side to move."""
    random = Random(1)
    ours = []
    plain = []
    for game in real_games():
        position = game.position
        board = position.board
        for piece in (piece for piece in board.where if piece.colour is position.to_move):
            proposal = Proposal(piece, random.choice([None, *board.border()]))
            ours.append(seconds(lambda game=game, proposal=proposal: explain(game, proposal).to_dict()))
        plain.append(seconds(partial(legal_actions, position)))
    measure = "One explanation with its fixes, 99th percentile"
    yield Row(
        measure, 1e3 * percentile(ours, 0.99), "ms", "listing the legal moves", 1e3 * percentile(plain, 0.99), most=16
    )


def legal_moves(_: Path) -> Iterator[Row]:
    """Measure the listing of legal moves, beside OpenSpiel's in the same positions."""
    import pyspiel

    ours = []
    theirs = []
    for game in (game for game in real_games() if 16 <= game.ply <= 60 and not game.position.result()):
        used = game.position.game_type.expansions
        expansions = {
            f"uses_{insect.name.lower()}": insect in used
            for insect in (Insect.MOSQUITO, Insect.LADYBUG, Insect.PILLBUG)
        }
        state = pyspiel.load_game("hive", {"board_size": 14, **expansions}).new_initial_state()
        for text in move_texts(game):
            state.apply_action(state.string_to_action(text))
        if not state.is_terminal():
            theirs.append(seconds(state.legal_actions, best_of=7))
            copies = [tutor.load(format_game_string(game)) for _ in range(7)]
            ours.append(min(seconds(copy.legal_moves) for copy in copies))
    measure = f"`Game.legal_moves()`, mean of {len(ours)} real mid-game positions"
    yield Row(measure, 1e6 * mean(ours), "µs", "OpenSpiel", 1e6 * mean(theirs), most_ratio=2.5)


def searches(_: Path) -> Iterator[Row]:
    """Measure the solver and the opponent."""
    yield from forced_wins()
    yield slowest_move()


def seconds_to_count_lines(position: Position) -> float:
    """Return the baseline of a search, which is the time to count every line of three plies."""
    return seconds(partial(perft, position, 3))


def forced_wins() -> Iterator[Row]:
    """Measure the solver on real forced wins."""
    wins = [(parse_game_string(case["game"]).game.position, case["plies"]) for case in cases("forced-wins.jsonl")]
    times = [seconds(partial(Solver().shortest, position, plies)) for position, plies in wins]
    short_wins = [(took, position) for took, (position, plies) in zip(times, wins, strict=True) if plies <= 3]
    slowest, hardest = max(short_wins, key=itemgetter(0))
    measure = "The slowest forced win of up to 3 plies"
    yield Row(measure, 1e3 * slowest, "ms", COUNTING, 1e3 * seconds_to_count_lines(hardest), most=300)
    counting = sum(seconds_to_count_lines(position) for position, _ in wins)
    yield Row(f"All {len(wins)} forced wins", sum(times), "s", COUNTING, counting, most=20)


def slowest_move() -> Row:
    """Measure the firm opponent on real positions."""
    games = [game for game in real_games() if not game.position.result()][::4]
    timed = [(seconds(partial(choose, game, Level.FIRM, Random(1))), game) for game in games]
    slowest, game = max(timed, key=itemgetter(0))
    measure = f"The firm opponent's slowest move in {len(games)} real positions"
    return Row(measure, 1e3 * slowest, "ms", COUNTING, 1e3 * seconds_to_count_lines(game.position), most=1000)


class Unpruned(Solver):
    """The search as it was first released, which tries every action at every ply but the last."""

    def options(self, position: Position, slot: int) -> dict[Piece, int]:
        """Return every piece's moves, with none pruned."""
        return options(position)

    def wins(self, position: Position, plies: int) -> bool:
        """Return whether the side to move wins within so many plies."""
        return self._wins_by_search(position, plies) if plies > 1 else super().wins(position, plies)


def moments(_: Path) -> Iterator[Row]:
    """Measure the search of whole games for missed and allowed wins."""
    games = [parse_game_string(case["game"]).game for case in cases("moments.jsonl")]
    pairs = [
        [seconds(partial(list, search_game(game, 2, solver()))) for solver in (Solver, Unpruned)] for game in games
    ]
    ours, theirs = map(mean, zip(*pairs, strict=True))
    measure = f"A game's missed and allowed wins, mean of {len(games)} real games"
    yield Row(measure, 1e3 * ours, "ms", "with no pruning", 1e3 * theirs, most_ratio=0.33)


def story(_: Path) -> Iterator[Row]:
    """Measure the whole review of real games: the chart's numbers, the moments, and both sides' turning points."""
    games = [parse_game_string(case["game"]).game for case in cases("moments.jsonl")[::5]]
    charts = [seconds(partial(chances, game)) for game in games]
    proofs = [seconds(partial(list, search_game(game, 2, Solver()))) for game in games]
    estimates = [seconds(partial(turning_points, game, Budget())) for game in games]
    whole = median(map(sum, zip(charts, proofs, estimates, strict=True)))
    baseline = "its missed and allowed wins"
    yield Row(f"A game's whole review, median of {len(games)} real games", whole, "s", baseline, median(proofs), most=3)
    yield Row("The numbers of its chart, median", 1e3 * median(charts), "ms", baseline, 1e3 * median(proofs), most=100)
