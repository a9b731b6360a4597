"""Fit the evaluation's forecast to how games ended, and measure it on games that were left out of the fit.

Usage: python scripts/fit_evaluation.py CASES RECORDS

CASES is a file with a UHP game on each line. RECORDS is a JSON Lines file with one under "game" on each line.
The script adds games of self-play without the Pillbug, since few of people's are. It needs the `fit` extra, and it
rewrites tutor/search/weights/forecast.json.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from tutor.coach.match import Match
from tutor.notation.record import Record
from tutor.notation.sources import Source
from tutor.rules.game import GameState
from tutor.rules.pieces import BASE, Colour, GameType, Insect
from tutor.rules.position import Position
from tutor.search.counting import count_terms
from tutor.search.evaluation import PLAY, WEIGHTS_FOLDER, Weights, chance, is_decided
from tutor.search.opponent import Level, choose
from tutor.search.terms import Term

LEFT_OUT = 3  # The last of every three games is left out of the fit.
SELF_PLAY_GAMES = 300
SELF_PLAY_IMPORTANCE = 0.5  # The forecast is for people, so a game of self-play counts for less than one of theirs.
SELF_PLAY_TYPES = (BASE, BASE, BASE, GameType(frozenset({Insect.MOSQUITO, Insect.LADYBUG})))
LONGEST_GAME = 120  # A game of self-play is given up after this many plies.
USUAL_PLIES = 60  # A longer game counts for no more than one of this length.
LATE_PLIES = range(6, 16)  # The winner is to be named this many plies before the end.
FIFTHS = 5
STIFFNESS = 0.05  # This is scikit-learn's C. A game's positions are alike, so the weights are held back firmly.
TURN_SHARE = 0.5  # A term's two weights are held closer to each other than to zero, by this factor.


class Game(NamedTuple):
    """A finished game: its position after each ply, and White's score."""

    positions: list[Position]
    whites_score: float
    importance: float = 1


class Example(NamedTuple):
    """One position's terms, as the columns of the fit, and the score that its mover went on to get."""

    columns: dict[str, float]
    movers_score: float
    importance: float


def as_game(record: Record) -> Game:
    """Return a game in the form that the fit uses."""
    whites_score = 0.5 if record.winner is None else float(record.winner is Colour.WHITE)
    return Game([later.position for later in record.game.history()[1:]], whites_score)


def read_games(texts: Iterable[str]) -> list[Game]:
    """Return those of these UHP games that were played to the end."""
    records = (Source.from_text(text).record() for text in texts)
    return [as_game(record) for record in records if record.claimed or record.winner]


def self_play(seed: int) -> GameState:
    """Return a game of the steady level against itself. It blunders, as people do."""
    random = Random(seed)
    game = GameState(Position(game_type=SELF_PLAY_TYPES[seed % len(SELF_PLAY_TYPES)]))
    while game.ply < LONGEST_GAME and not Match(game).is_over:
        game = game.after(choose(game, Level.STEADY, random))
    return game


def self_played_games() -> list[Game]:
    """Return the games of self-play that were finished, which are the same on every run."""
    with ProcessPoolExecutor() as pool:
        states = list(pool.map(self_play, range(SELF_PLAY_GAMES), chunksize=10))
    finished = (state for state in states if Match(state).is_over)
    return [as_game(Record(state))._replace(importance=SELF_PLAY_IMPORTANCE) for state in finished]


def examples(game: Game) -> Iterator[Example]:
    """Yield each position that the terms decide. A term has a column for its worth, and one for the turn's effect."""
    importance = game.importance * min(1, USUAL_PLIES / len(game.positions))
    for position in game.positions:
        if is_decided(PLAY.score(position)):
            continue
        movers, waiters = (Counter(terms) for terms in count_terms(position))
        columns: dict[str, float] = {}
        for term in movers | waiters:
            columns[term] = movers[term] - waiters[term]
            columns[f"{term}/turn"] = TURN_SHARE * (movers[term] + waiters[term])
        movers_score = game.whites_score if position.to_move is Colour.WHITE else 1 - game.whites_score
        yield Example(columns, movers_score, importance)


def fit(games: list[Game]) -> dict[Term, list[float]]:
    """Return each term's two weights. Every position is given as a win and as a loss, weighted by the score."""
    rows = [example for game in games for example in examples(game)]
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(row.columns for row in rows)[[*range(len(rows))] * 2]
    as_wins = [row.importance * row.movers_score for row in rows]
    as_losses = [row.importance * (1 - row.movers_score) for row in rows]
    model = LogisticRegression(C=STIFFNESS, fit_intercept=False, max_iter=1000)
    model.fit(matrix, [True] * len(rows) + [False] * len(rows), sample_weight=as_wins + as_losses)
    fitted = dict(zip(vectorizer.feature_names_, model.coef_[0].tolist(), strict=True))
    table = {}
    for term in sorted(name for name in fitted if "/" not in name):
        by_turn = TURN_SHARE * fitted[f"{term}/turn"]
        table[Term(term)] = [round(fitted[term] + by_turn, 2), round(fitted[term] - by_turn, 2)]
    return table


def report(name: str, games: list[Game], weights: Weights) -> None:
    """Print how often the winner is named late in these games, and how well the chances are calibrated."""
    is_right = []
    fifths: list[list[tuple[float, float]]] = [[] for _ in range(FIFTHS)]
    for game in games:
        for plies_left, position in enumerate(reversed(game.positions)):
            whites_chance = chance(position, Colour.WHITE, weights)
            fifths[min(int(whites_chance * FIFTHS), FIFTHS - 1)].append((whites_chance, game.whites_score))
            if plies_left in LATE_PLIES and game.whites_score != 0.5:
                is_right.append((whites_chance > 0.5) == (game.whites_score == 1))
    errors = [sum(score - said for said, score in fifth) / len(fifth) for fifth in fifths if fifth]
    points = ", ".join(f"{100 * error:+.1f}" for error in errors)
    print(f"{name}, {len(games)} games: winner named in {sum(is_right) / len(is_right):.1%}. Calibration: {points}")


def main(cases: Path, records: Path) -> None:
    """Fit on two thirds of each set of games, save the weights, and report on the rest."""
    recorded = (json.loads(line).get("game") for line in records.read_text(encoding="utf-8").splitlines())
    sets = {
        "Games between people": read_games(cases.read_text(encoding="utf-8").splitlines()),
        "Records": read_games(filter(None, recorded)),
        "Self-play": self_played_games(),
    }
    table = fit([game for games in sets.values() for number, game in enumerate(games, 1) if number % LEFT_OUT])
    rows = ",\n".join(f'  "{term}": {json.dumps(pair)}' for term, pair in table.items())
    (WEIGHTS_FOLDER / "forecast.json").write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")
    for name, games in sets.items():
        report(name, games[LEFT_OUT - 1 :: LEFT_OUT], Weights(table))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
