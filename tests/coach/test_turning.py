"""Turning points. Every fact is checked against the plain rules, and no test depends on an exact estimate."""

import json
import pickle
import random
from collections import Counter
from functools import cache

import pytest

from tests import plain
from tests.helpers.boards import ALMOST, SHARED, THREAT, random_games, setup
from tests.helpers.samples import read
from tests.helpers.seeds import seeds
from tutor.cli.main import main
from tutor.coach.moments import search_game
from tutor.coach.turning import facts, words
from tutor.coach.turning.forecast import chances
from tutor.coach.turning.point import TurningFact, TurningIdea, TurningPoint
from tutor.coach.turning.search import _is_repeated, is_about_as_good, turning_points
from tutor.language.catalogue import language_of
from tutor.notation.formats.uhp import format_game_string
from tutor.notation.moves import parse_move
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import BASE, QUEENS, GameType, Insect
from tutor.scenes.turning import played_scene, turning_scene
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.solver import Solver

EVERY_EXPANSION = GameType(frozenset({Insect.MOSQUITO, Insect.LADYBUG, Insect.PILLBUG}))
ENGLISH = language_of("en")


@cache
def careless_game(seed, plies=20):
    *_, game = random_games(seed, EVERY_EXPANSION if seed % 2 else BASE, plies)
    return game


@cache
def points_of(seed):
    return turning_points(careless_game(seed), Budget())


def is_pinned(table, piece):
    return piece in table.pins()


def is_covered(table, piece):
    return table.at(piece) is not None and table.covered(piece)


def is_held(table, piece):
    return is_pinned(table, piece) or is_covered(table, piece)


def is_free(table, piece):
    return table.at(piece) is not None and not is_held(table, piece)


def filled_sides(table, queen):
    return len(table.tops(table.at(queen))) if table.at(queen) else 0


def could_be(holds, table, piece):
    return any(holds(table.after(reply), piece) for reply in table.moves())


def check_fact(fact, position, played_move, better_move, later):
    before = plain.Table.of(position)
    played, better = before.after(played_move), before.after(better_move)
    idea, piece, sides, is_lasting = fact
    is_own = piece.colour == before.side
    at_first, if_played, if_better = (filled_sides(table, piece) for table in (before, played, better))
    if sides:
        assert piece.insect == "Q"
    match idea:
        case "self-pin":
            assert is_own and is_free(before, piece) and is_pinned(played, piece) and is_free(better, piece)
        case "released-pin":
            assert not is_own and is_held(before, piece) and is_free(played, piece) and is_held(better, piece)
        case "missed-pin":
            assert not is_own and is_free(before, piece) and is_free(played, piece) and is_pinned(better, piece)
        case "missed-cover":
            assert not is_own and not is_covered(before, piece) and not is_covered(played, piece)
            assert is_covered(better, piece)
        case "missed-release":
            assert is_own and is_held(before, piece) and is_held(played, piece) and is_free(better, piece)
        case "missed-placement":
            assert is_own and better.at(piece) and not played.at(piece)
        case "allowed-pin" | "allowed-cover":
            holds = is_pinned if idea == "allowed-pin" else is_covered
            assert is_own and not holds(played, piece)
            assert could_be(holds, played, piece) and not could_be(holds, better, piece)
        case "crowded-queen":
            assert is_own and before.at(piece) and sides == if_played > max(at_first, if_better)
        case "eased-attack":
            assert not is_own and 0 < sides == if_played < min(at_first, if_better)
        case "missed-escape":
            assert is_own and 0 < sides == if_better < min(at_first, if_played)
        case _:
            assert idea == "missed-attack"
            assert not is_own and sides == if_better > max(at_first, if_played)
    if is_lasting:
        assert idea == "self-pin"
        assert {plain.Table.of(position).at(piece) for position in later} == {played.at(piece)}


def check_points(game, points):
    history = game.history()
    proved = {moment.ply for ply in search_game(game, 2, Solver()) for moment in ply.moments}
    assert [point.ply for point in points] == sorted({point.ply for point in points} - proved)
    assert max(Counter(point.side for point in points).values(), default=0) <= 3
    assert len({(point.side, point.better) for point in points}) == len(points)
    for point in points:
        assert (point.position, point.played) == (history[point.ply - 1].position, history[point.ply].action)
        assert point.better in plain.Table.of(point.position).moves() - {point.played}
        assert not Solver().action_loses(point.position, point.better, 3)
        assert 0.15 <= point.cost <= 1
        assert point.idea in ([fact.idea for fact in point.facts] or [None])
        later = [state.position for state in history[point.ply + 1 :]]
        for fact in point.facts:
            check_fact(fact, point.position, point.played, point.better, later)


@pytest.mark.parametrize("seed", seeds(range(12), short=[1]))
def test_the_points_of_a_careless_game_are_true(seed):
    check_points(careless_game(seed), points_of(seed))


@pytest.mark.thorough
@pytest.mark.parametrize("part", range(10))
def test_the_points_of_real_games_are_true(part):
    path = SHARED / "cases" / "human-games.txt"
    if not path.exists():
        pytest.skip("the reference data ../shared/cases/human-games.txt is not beside this checkout")
    games = [read(line).game for line in path.read_text(encoding="utf-8").splitlines()[part:60:10]]
    found = [turning_points(game, Budget()) for game in games]
    assert any(found)
    for game, points in zip(games, found, strict=True):
        check_points(game, points)


@pytest.mark.parametrize("seed", seeds(range(0, 60, 6), short=[0]))
def test_every_kind_of_fact_is_true_of_any_two_moves(seed):
    """Facts are checked whatever they weigh, so that the rare ones are met too."""
    chance = random.Random(seed)
    met = Counter()
    for number in range(seed, seed + 6):
        history = careless_game(number, 44).history()
        for ply in range(8, len(history)):
            position, played = history[ply - 1].position, history[ply].action
            later = [state.position for state in history[ply + 1 :]]
            better = chance.choice(legal_actions(position))
            if better == played or any(position.after(move).result() for move in (played, better)):
                continue
            options = [facts.Option(move, any_reply(position.after(move), chance)) for move in (played, better)]
            for fact, _ in facts.Comparison(position, *options, later).weighed_facts():
                met[fact.idea] += 1
                if met[fact.idea] <= 8:
                    check_fact(fact, position, played, better, later)
    assert len(met) >= (len(TurningIdea) if seed == 0 else 9)


def any_reply(position, chance):
    replies = legal_actions(position)
    climbs = [reply for reply in replies if reply and position.board.height(reply.target)]
    return position.after(chance.choice(climbs or replies))


def test_a_side_has_the_same_points_alone_and_in_another_process():
    side = points_of(1)[0].side
    own = [point for point in points_of(1) if point.side is side]
    assert pickle.loads(pickle.dumps(turning_points(careless_game(1), Budget(), [side]))) == own


def test_a_search_that_is_called_off_gives_no_short_list():
    with pytest.raises(OutOfTimeError):
        turning_points(careless_game(1), Budget(is_cancelled=lambda: True))


def test_a_chance_does_not_depend_on_later_moves():
    game = careless_game(1)
    assert chances(game)[:10] == chances(game.history()[10])
    assert len(chances(game)) == game.ply
    assert chances(setup(ALMOST, moves="wA2 bQ-").game) == [1]


def test_a_move_passes_if_it_is_as_good_and_never_if_it_loses():
    position = setup(ALMOST).game.position
    win, played, other = (parse_move(position, text).action for text in ("wA2 bQ-", "wA2 bS1/", "wA2 -wQ"))
    point = TurningPoint(1, position, played, other, 0.2, None, ())
    assert [is_about_as_good(point, move, Budget()) for move in (other, win, played)] == [True, True, False]

    position = setup(THREAT).game.position
    table = plain.Table.of(position)
    losing = [move for move in legal_actions(position) if table.after(move).forces_win("b", 1)]
    point = TurningPoint(1, position, losing[0], losing[1], 0.2, None, ())
    assert not is_about_as_good(point, losing[2], Budget())


@pytest.mark.thorough
def test_most_moves_do_not_pass_for_the_better_one():
    point = max(points_of(1), key=lambda point: point.cost)
    tried = legal_actions(point.position)[::4]
    assert sum(is_about_as_good(point, move, Budget()) for move in tried) < len(tried) / 2


@pytest.mark.parametrize("idea", TurningIdea)
def test_only_the_learner_is_called_you(idea):
    point = points_of(1)[0]
    point = point._replace(idea=idea, facts=(TurningFact(idea, QUEENS[point.side], 3),))
    own, theirs, neutral = (ENGLISH.text(words.describe(point, you)) for you in (point.side, point.side.opponent, None))
    assert ("your Queen" in own, "their Queen" in theirs, "estimates" in neutral) == (True, True, True)
    assert "you" not in theirs + neutral
    assert bool(words.harm(point, None)) != ("The better move" in own)


def test_each_idea_has_its_own_title_and_a_point_with_none_says_so():
    assert len({ENGLISH.text(words.title(idea)) for idea in TurningIdea}) == len(TurningIdea)
    assert "no simple reason" in ENGLISH.text(words.describe(points_of(1)[0]._replace(idea=None, facts=()), None))


def test_both_moves_are_drawn_but_only_one_before_the_learner_has_tried():
    for point in points_of(1):
        marks = turning_scene(point).marks
        assert marks[point.better.target].ghost == point.better.piece
        assert point.played.target in marks
        assert set(played_scene(point).marks) <= {
            point.played.target,
            point.position.board.where.get(point.played.piece),
        }


def test_review_prints_the_story_as_an_estimate(tmp_path, capsys, monkeypatch):
    game, points = careless_game(1), points_of(1)
    monkeypatch.setattr("tutor.cli.story.turning_points", lambda *_: points)
    path = tmp_path / "game.txt"
    path.write_text(format_game_string(game))
    assert main(["review", str(path), "--coach", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert len(report["chances"]) == report["plies"]
    for printed, point in zip(report["turning_points"], points, strict=True):
        assert list(printed) == ["ply", "cost", "better", "idea"]
        assert (printed["ply"], printed["idea"]) == (point.ply, point.idea)
        assert parse_move(point.position, printed["better"]).action == point.better

    main(["review", str(path), "--coach"])
    lines = capsys.readouterr().out.splitlines()
    assert "Estimated, not proved" in lines[1]
    axis = lines[5].split()[0]
    assert [ply for ply, sign in enumerate(axis, 1) if sign == "?"] == [point.ply for point in points]
    assert sum("Likely mistake at ply" in line for line in lines) == len(points)


def test_review_out_of_time_never_reads_as_finding_no_turning_point(tmp_path, capsys):
    path = tmp_path / "game.txt"
    path.write_text(format_game_string(careless_game(1)))
    main(["review", str(path), "--coach", "--seconds", "1e-9", "--json"])
    assert json.loads(capsys.readouterr().out)["turning_points"] is None
    main(["review", str(path), "--coach", "--seconds", "1e-9"])
    assert "found no likely mistake" not in capsys.readouterr().out


def test_two_turning_points_repeat_each_other_if_their_main_idea_is_about_one_piece():
    position = setup(THREAT).game.position
    played, better, other_better = legal_actions(position)[:3]

    def point(better, piece):
        return TurningPoint(
            9, position, played, better, 0.3, TurningIdea.SELF_PIN, (TurningFact(TurningIdea.SELF_PIN, piece),)
        )

    one, another = list(position.board.where)[:2]
    assert _is_repeated(point(better, one), point(other_better, one))
    assert not _is_repeated(point(better, one), point(other_better, another))


@pytest.mark.parametrize(("better", "is_missed"), [("wB1 -wQ", True), ("wA1 /wQ", False)])
def test_a_placement_is_missed_only_if_the_better_piece_is_in_hand(better, is_missed):
    position = setup("  wA1|wQ  wS1 bS1 bQ").game.position
    moves = [parse_move(position, text).action for text in ("wQ -wA1", better)]
    options = [facts.Option(move, position.after(move)) for move in moves]
    found = {fact.idea for fact, _ in facts.Comparison(position, *options, []).weighed_facts()}
    assert (TurningIdea.MISSED_PLACEMENT in found) == is_missed
