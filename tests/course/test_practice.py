"""Puzzles, drills and the schedule."""

import json
from collections import Counter
from random import Random

import pytest

from tests.helpers.boards import refusal, setup
from tests.helpers.course import COURSE
from tutor.activities.learn.task_supply import TaskSupply
from tutor.activities.menus.carry_on import DAILY
from tutor.cli.main import main
from tutor.course.files.contents import Course
from tutor.course.files.library import load_course
from tutor.course.files.pages import Proof
from tutor.course.files.puzzles import THEMES
from tutor.course.files.report import report_on
from tutor.course.generate.difficulty import tempting_tries
from tutor.course.generate.drills import JUDGEMENT, drill, judge_drill, lift_drill
from tutor.course.generate.find import FEW
from tutor.course.generate.near_misses import legal_twin
from tutor.notation.formats.uhp import format_game_string
from tutor.notation.moves import Proposal, parse_piece
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.rating import rating_after
from tutor.progress.storage.journal import Journal
from tutor.rules.board import Board
from tutor.rules.connectivity import is_pinned
from tutor.rules.faults import faults
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import LEARNABLE, Rule
from tutor.rules.moves import legal_actions
from tutor.rules.position import Position
from tutor.rules.symmetry import shape
from tutor.rules.wins import winning_actions
from tutor.search.budget import Budget
from tutor.search.opponent import Level, choose
from tutor.search.solver import Solver


def of_theme(theme):
    return [puzzle for puzzle in COURSE.puzzles if puzzle.theme == theme]


def test_a_shape_is_the_same_turned_mirrored_and_recoloured():
    position = COURSE.puzzles[0].page().game.position
    stacks = {
        Hex(q + r + 3, -r): tuple(p._replace(colour=p.colour.opponent) for p in stack)
        for (q, r), stack in position.board.stacks.items()
    }
    assert shape(Position(Board(stacks), to_move=position.to_move.opponent)) == shape(position)
    assert shape(position._replace(to_move=position.to_move.opponent)) != shape(position)


@pytest.mark.parametrize("theme", [theme for theme in THEMES if theme != "only-one-is-legal"])
def test_few_solutions_and_a_tempting_try_that_is_refuted_on_the_board(theme, request):
    stride = 4 if theme == "win-in-two" and not request.config.getoption("--thorough") else 1
    for puzzle in of_theme(theme)[: 2 if theme in ("win-in-three", "best-move") else None : stride]:
        question = puzzle.page(Proof.NONE).exercise.question
        solutions = [answer.action for answer in question.solutions()]
        assert 1 <= len(solutions) <= FEW
        wrong = question.grade(Proposal(*tempting_tries(question.game.position, solutions)[0]))
        assert (wrong.correct, wrong.broke, wrong.explanation.legal) == (False, None, True)
        assert wrong.reply or wrong.split or wrong.open_hexes or wrong.explanation.aftermath
        while question:
            feedback = question.grade(question.solutions()[-1])
            assert feedback.correct
            question = feedback.then
        assert not theme.startswith("win") or feedback.game.position.result()


def test_the_defence_is_the_most_stubborn():
    question = of_theme("win-in-three")[0].page(Proof.NONE).exercise.question
    answer = question.solutions()[0]
    after = question.game.position.after(answer.action)
    lengths = {reply: (Solver().shortest(after.after(reply), 3) or [0])[0] for reply in legal_actions(after)}
    assert lengths[question.grade(answer).reply.proposal.action] == max(lengths.values()) == 3


def test_the_sample_of_deep_proofs_rotates_and_a_false_claim_is_caught(tmp_path):
    slow = of_theme("win-in-two")[0].path.read_text().split("\n\n")[0]
    (tmp_path / "quicker.yaml").write_text(slow.replace("win-in: 2", "win-in: 3").replace("id: p", "id: q"))
    (tmp_path / "slower.yaml").write_text(slow.replace("win-in: 2", "win-in: 1"))
    quicker, slower = report_on(load_course([tmp_path])).problems
    assert ("fewer than 3" in quicker.message, "cannot be solved" in slower.message) == (True, True)
    wrong = slow.split("puzzles:\n")[1].replace("win-in: 2", "win-in: 3").replace("win-in-two", "win-in-three")
    (tmp_path / "deep.yaml").write_text(
        "format: 1\npuzzles:\n" + "\n".join(wrong.replace("id: p", f"id: p{n}") for n in range(6))
    )
    course = load_course([tmp_path / "deep.yaml"])
    assert len({problem.line for turn in (0, 1) for problem in report_on(course, turn=turn).problems}) == 6


def test_mining_finds_the_win_that_was_missed(tmp_path, capsys):
    random, game = Random(5), GameState(Position())
    while not any(winning_actions(game.position)):
        game = game.after(choose(game, Level.GENTLE if game.ply % 2 else Level.FIRM, random))
    wins = list(winning_actions(game.position))
    game = game.after(next(action for action in legal_actions(game.position) if action not in wins))
    (tmp_path / "game.txt").write_text(format_game_string(game))
    assert main(["mine", str(tmp_path / "game.txt"), "--output", str(tmp_path / "mine.yaml")]) == 0
    assert f"At ply {game.ply}, White missed this win." in (tmp_path / "mine.yaml").read_text()
    assert main(["check", str(tmp_path / "mine.yaml"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["puzzles"] >= 2


@pytest.mark.parametrize("rule", LEARNABLE)
def test_a_drill_is_fresh_sound_and_about_its_rule(rule):
    pages = [drill(rule, Random(seed)) for seed in range(8)]
    assert len({page.game.position for page in pages}) >= (7 if rule != "queen-first-turn" else 3)
    assert {page.exercise.verdict.rule for page in pages if page.exercise.verdict} <= {rule, None}
    for page in pages:
        question = page.exercise.question
        assert not faults(page.game.position)
        assert question.grade(question.solutions()[0]).correct
        assert not question.grade(question.mistake()).correct


def test_about_half_are_legal():
    random = Random(1)
    verdicts = [judge_drill(rule, random, Budget()).exercise.verdict.legal for rule in JUDGEMENT * 4]
    lifts = [lift_drill(random, Budget()) for _ in range(80)]
    assert 0.38 < sum(verdicts) / len(verdicts) < 0.62
    assert 0.35 < sum(is_pinned(game.position.board, piece) for game, piece in lifts) / len(lifts) < 0.65


@pytest.mark.parametrize("seed", range(3))
def test_a_weak_rule_comes_more_often_and_then_less(seed):
    now = [1.8e9]
    journal, weak = Journal(clock=lambda: now[0]), Rule.GATE
    for rule in (*JUDGEMENT[:11], weak):
        journal.record(Attempt("lesson/page", "judge", rule, True))

    def days(count, *, erring):
        given = Counter()
        for _ in range(count):
            now[0] += 86_400
            practice = TaskSupply(Course(), journal, Random(now[0] + seed))
            for _ in range(DAILY):
                now[0] += 40
                given[topic := practice.next().topic] += 1
                journal.record(Attempt("drill", "judge", topic, not (erring and topic == weak)))
        return given

    erring = days(10, erring=True)
    assert erring[weak] > 2 * max(count for topic, count in erring.items() if topic != weak)
    days(20, erring=False)
    assert days(10, erring=False)[weak] < erring[weak] * 0.6


def test_puzzle_difficulty_follows_results():
    journal = Journal()

    def offered(rating):
        journal.remember("rating", str(rating))
        return TaskSupply(COURSE, journal, Random(1), ("pin-that-piece",)).next().puzzle.difficulty

    assert rating_after(800, 800, 0) < 800 < rating_after(800, 800, 1) < rating_after(800, 1200, 1)
    assert offered(400) < offered(1500)


@pytest.mark.parametrize(("rule", "insect"), [(Rule.SPIDER_THREE_STEPS, "S"), (Rule.RELOCATE_STACKED, None)])
def test_the_legal_half_is_about_the_rule_too(rule, insect):
    random = Random(2)
    for verdict in (judge_drill(rule, random, Budget()).exercise.verdict for _ in range(12)):
        assert verdict.finding.way.insect == insect


def test_the_legal_twin_of_a_covered_piece_is_a_move_from_the_top_of_a_stack():
    """Without a stack, no move shows any knowledge of the rule."""
    stacked = refusal("covered")
    assert legal_twin(setup("wQ  wB1 bS1 bQ").game.position, stacked.proposal, Rule.COVERED, Random(1)) is None
    position = setup("wQ  wB1 bS1 bQ", stacks="wB1 on wA1").game.position
    assert legal_twin(position, stacked.proposal, Rule.COVERED, Random(1)).piece == parse_piece("wB1")


def test_a_placement_is_a_legal_twin_for_one_hive_but_not_for_a_gate():
    """Both of White's pieces on the table are pinned, so every legal move is a placement."""
    position = setup("bS1 wQ  wS1 bQ").game.position
    miss = refusal("one-hive").proposal
    assert legal_twin(position, miss, Rule.ONE_HIVE, Random(1)).piece not in position.board.where
    assert legal_twin(position, miss, Rule.GATE, Random(1)) is None
