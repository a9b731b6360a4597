"""Every hint in a game has a reason, and the plain rules bear it out."""

from random import Random

import pytest

from tests import plain
from tests.coach.test_ideas import check, gaps, is_stuck
from tests.helpers.boards import setup
from tests.helpers.course import COURSE
from tests.helpers.seeds import seeds
from tutor.coach import ideas
from tutor.coach.merits import merits
from tutor.coach.suggestions import Outlook, _Adviser, hint_words, reason_words, suggestion
from tutor.course.files.pages import Proof
from tutor.language.catalogue import english
from tutor.notation.moves import parse_piece
from tutor.notation.typed import parse_typed
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import GAME_TYPES
from tutor.rules.position import PieceMove, Position
from tutor.search.budget import Budget
from tutor.search.opponent import Level, choose


def is_true(merit, before, move):
    (gain, piece), after, me, them = merit, before.after(move), before.side, before.other
    moved, to = move
    source, mine, theirs = before.at(moved), (me, "Q", 1), before.at((them, "Q", 1))

    def could_fill(table):
        fills = (table.after(one) for one in table.moves() if one and one[0] == piece)
        return any(len(gaps(filled, them)) < len(gaps(table, them)) for filled in fills)

    def could_be_pinned(table):
        return any(plain.pinned(table.after(one), piece) for one in table.moves())

    def is_nearer():
        return piece == moved and plain.distance(to, theirs) < plain.distance(source, theirs)

    def spots(table):
        return len({at for _, at in table.placements()})

    return {
        "queen_down": lambda: moved == mine and source is None,
        "makes_room": lambda: piece == mine and len(gaps(after, me)) > len(gaps(before, me)),
        "frees": lambda: is_stuck(before, piece) and piece in {one[0] for one in after.after(None).own_moves()},
        "climbs": lambda: is_nearer() and len(after.stacks[to]) > 1,
        "guards": lambda: piece == moved == (me, "P", 1) and to in plain.around(after.at(mine)),
        "new_attacker": lambda: piece == moved and source is None and could_fill(after.after(None)),
        "aims": lambda: could_fill(after.after(None)) and not could_fill(before),
        "denies": lambda: spots(after) < spots(before.after(None)),
        "dodges": lambda: could_be_pinned(before.after(None)) and not could_be_pinned(after),
        "approaches": is_nearer,
        "saves_ants": lambda: moved[1] != "A" and all(stack[0][0] == them for stack in before.stacks.values()),
        "develops": lambda: source is None,
    }[gain]()


def seeded_game(seed):
    random = Random(seed)
    game = GameState(Position(game_type=GAME_TYPES[-(seed % 2)]))
    while not game.position.result() and game.ply < 50:
        yield game
        game = game.after(choose(game, random.choice([Level.GENTLE, Level.STEADY]), random))


@pytest.mark.parametrize("seed", seeds(range(12), short=[1]))
def test_every_hint_has_a_true_reason(seed, request):
    stride = 1 if request.config.getoption("--thorough") else 5
    for game in list(seeded_game(seed))[::stride]:
        hint = suggestion(game, Budget(), is_lesson=seed % 3 == 2)
        move, table = hint.idea.action, plain.Table.of(game.position)
        assert move in table.moves()
        if move is None:
            continue
        reason = english(reason_words(hint))
        for shows_hex in (False, True):
            said = english(hint_words(hint, shows_hex=shows_hex))
            assert reason
            assert reason in said
            assert ("best guess" in said) is (hint.outlook is not Outlook.WINS)
        check(hint.idea)
        assert hint.merit is None or is_true(hint.merit, table, move)
        if hint.outlook in (Outlook.SAFE, Outlook.SAVES):
            assert not table.after(move).forces_win(table.other, 1)
        if hint.turns == 1:
            won = table.after(move if hint.outlook is Outlook.WINS else None)
            assert won.losers() == {table.other} or won.forces_win(table.other, 1)


@pytest.mark.parametrize("seed", seeds(range(8), short=[3]))
def test_every_merit_of_any_move_is_true(seed):
    random = Random(seed)
    gains = set()
    for game in seeded_game(seed):
        if move := random.choice(legal_actions(game.position)):
            for merit in merits(game.position, move):
                assert is_true(merit, plain.Table.of(game.position), move), (game.ply, merit)
                gains.add(merit.gain)
    assert len(gains) >= 3


@pytest.mark.parametrize(
    ("move", "climbs"), [("wB1 on wS1", True), ("wB1 on wQ", False), ("wB1 to x", False)], ids=["up", "away", "ground"]
)
def test_a_beetle_gains_by_climbing_only_onto_the_hive_and_towards_their_queen(move, climbs):
    record = setup("  wB1 X|wQ  wS1 bS1 bQ")
    position = record.game.position
    gains = [merit.gain for merit in merits(position, parse_typed(position, move, record.labels).action)]
    assert ("climbs" in gains) == climbs


def test_every_defence_against_a_win_in_one_has_a_true_fact(request):
    puzzles = [puzzle for puzzle in COURSE.puzzles if puzzle.theme == "stop-their-win"]
    for puzzle in puzzles[:: 1 if request.config.getoption("--thorough") else 8]:
        question = puzzle.page(Proof.NONE).exercise.question
        for answer in question.solutions():
            idea = ideas.defence(question.game.position, answer.action)
            assert idea.facts
            check(idea)


@pytest.mark.parametrize(("below", "is_shunned"), [("", False), ("|      wG3", True)])
def test_the_coach_shuns_filling_its_own_queens_fifth_side_but_not_her_fourth(below, is_shunned):
    record = setup(f"      wG1 wG2|bQ  wS1 wQ  X{below}")
    move = PieceMove(parse_piece("wA1"), record.labels["X"])
    assert _Adviser(record.game, Budget(), is_lesson=False)._earns_a_warning(move) == is_shunned
