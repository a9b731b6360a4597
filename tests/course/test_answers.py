"""What each kind of exercise accepts, against the plain rules. The task is read again from the file."""

import re
from functools import cache

import pytest
import yaml

from tests import plain
from tests.helpers.boards import setup
from tests.helpers.course import COURSE
from tests.helpers.samples import page_of
from tutor.course.exercises.legal_choice import choose_exercise
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.pages import Proof
from tutor.explainer.records import whole_game
from tutor.notation.moves import Proposal
from tutor.notation.typed import parse_stored
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece


@cache
def tasks():
    found = []
    for lesson in COURSE.lessons:
        sources = yaml.load(lesson.path.read_text(encoding="utf-8"), yaml.CBaseLoader)["pages"]
        found += zip(lesson_pages(lesson, Proof.NONE), sources, strict=True)
    for path in COURSE.puzzle_files:
        sources = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)["puzzles"][::12]
        found += [
            (next(puzzle for puzzle in COURSE.puzzles if puzzle.id == s["id"]).page(Proof.NONE), s) for s in sources
        ]
    return found


def of_kind(key):
    pages = [(page, source[key]) for page, source in tasks() if key in source]
    assert pages, f"No built-in lesson or puzzle has the task '{key}'."
    return [(page, plain.Table.of(page.game.position), page.exercise.question, task) for page, task in pages]


def piece_of(name):
    return (name[0].lower(), name[1].upper(), int(name[2:] or 1))


def move_of(page, text, position=None):
    piece, target, _ = parse_stored(position or page.game.position, text, page.labels)
    return piece and (piece, target)


def proposal_of(move):
    return Proposal(Piece(Colour(move[0][0]), Insect(move[0][1]), move[0][2]), Hex(*move[1])) if move else Proposal()


def is_legal(table, move):
    """Any piece in hand stands for the next of its kind, and on an empty table any hex will do."""
    if move is None or table.at(move[0]):
        return move in table.moves()
    return any(
        legal and legal[0][:2] == move[0][:2] and not table.at(legal[0]) and move[1] == legal[1]
        for legal in table.moves()
    )


def accepted(question):
    return [index for index in range(len(question.options)) if question.grade(index).correct]


def check_marks(question, table, wanted):
    """The right set passes, and fails with any one hex more or less."""
    assert question.grade(frozenset(Hex(*at) for at in wanted)).correct
    for at in {near for tile in table.stacks for near in (tile, *plain.around(tile))} - {question.start}:
        assert not question.grade(frozenset(Hex(*marked) for marked in wanted ^ {at})).correct


def test_try():
    for page, table, question, task in of_kind("try"):
        move = parse_stored(page.game.position, task, page.labels)
        feedback = question.grade(move)
        assert feedback.correct
        assert (feedback.game is not None) == (move.is_action and is_legal(table, move.action))
        others = [
            other
            for other in table.moves()
            if other and (other[0][:2], other[1]) != (move.piece and move.piece[:2], move.target)
        ]
        assert not any(question.grade(proposal_of(other)).correct for other in sorted(others)[::7])


def test_judge_and_which_rule():
    expected = {id(page): source.get("expect") for page, source in tasks()}
    for page, table, question, task in of_kind("judge"):
        move = move_of(page, task)
        legal = is_legal(table, move)
        assert [question.options[index].id for index in accepted(question)] == ["legal" if legal else "illegal"]
        which = question.grade(accepted(question)[0]).then
        assert (which is None) == legal
        if which:
            assert [which.options[index].id for index in accepted(which)] == [expected[id(page)]]
            is_pinned = bool(move) and move[0] in table.pins()
            assert which.label_of("one-hive") is None or is_pinned == (expected[id(page)] == "one-hive")


def test_choose():
    for page, table, question, task in of_kind("choose"):
        assert accepted(question) == [index for index, text in enumerate(task) if is_legal(table, move_of(page, text))]


@pytest.mark.parametrize(("legal", "pointed_out"), [("wQ x", ["wQ"]), ("wA1 x", [])])
def test_the_hint_at_the_legal_moves_piece_points_it_out_if_it_is_on_the_table(legal, pointed_out):
    record = setup("  X|wQ  wS1 bS1 bQ")
    position = record.game.position
    moves = [parse_stored(position, text, record.labels) for text in (legal, "wS1 x")]
    _, at_piece, at_hex = choose_exercise(whole_game(record), record.labels, moves).question.ladder
    assert at_piece.hexes == tuple(position.board.where[piece_of(name)] for name in pointed_out)
    assert at_hex.hexes == (moves[0].target,)


def test_mark():
    for page, table, question, task in of_kind("mark"):
        kind, *words = task.split()
        if kind == "pins":
            wanted = {table.at(piece) for piece in table.pins()}
        elif kind == "landings":
            piece = piece_of(words[1])
            wanted = {at for move in table.moves() if move and is_legal(table, (piece, at := move[1]))}
        elif kind == "group":
            parts = plain.parts(plain.heights(table, piece_of(words[3])))
            wanted = next(part for part in parts if table.at(piece_of(words[1])) in part)
        else:
            wanted = posts_that_block(table, *move_of(page, " ".join(words[1:])))
        check_marks(question, table, wanted)


def posts_that_block(table, piece, target):
    """The one pair of pieces whose gap, if it were wide enough, would let the move through."""
    tall, found = plain.heights(table, piece), []
    assert (piece, target) not in table.moves()
    steps = {(a, b) for at in tall for a in (at, *plain.around(at)) for b in plain.around(a)}
    obstacle = plain.obstacle
    for posts in {frozenset(plain.flanks(a, b)) for a, b in steps if obstacle(tall, a, b) in ("gate", "height-gate")}:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                plain,
                "obstacle",
                lambda t, a, b, posts=posts: None if plain.flanks(a, b) == posts else obstacle(t, a, b),
            )
            found += [posts] if (piece, target) in table.moves() else []
    (posts,) = found
    return set(posts)


def test_routine():
    for page, table, lift, task in of_kind("routine"):
        piece, _ = move_of(page, task)
        source, left = table.at(piece), plain.heights(table, piece)
        assert [lift.options[index].id for index in accepted(lift)] == ["occupied" if source in left else "empty"]
        trace = lift.grade(accepted(lift)[0]).then
        group = next(part for part in plain.parts(left) if trace.start in part)
        check_marks(trace, table, group)
        count = trace.grade(frozenset(group)).then
        assert accepted(count) == [len(plain.parts(left)) - 1]


def meets(page, game, goal, move):
    table = plain.Table.of(game.position)
    after, (word, *rest) = table.after(move), goal.split()
    piece = piece_of(rest[0]) if rest and re.fullmatch(r"[wb][A-Z]\d?", rest[0]) else None
    is_move = bool(move and table.at(move[0]))
    match word:
        case "legal":
            return True
        case "win":
            return after.losers() == {table.other}
        case "draw":
            return len(after.losers()) == 2 or stands_a_third_time(game, after)
        case "survive":
            return not after.forces_win(table.other, 1)
        case "no":
            return all(pin[0] != table.side for pin in after.pins() - table.pins())
        case "shut":
            return not after.placements()
        case "force":
            return after.moves() == {None}
        case "place":
            return bool(move) and not is_move and (not rest or move[0][1] == rest[0][0].upper())
        case "move":
            return is_move and piece in (None, move[0])
        case "relocate":
            return move in table.relocations() and move[0] == piece
        case "reach":
            return (
                bool(move)
                and move[1] == move_of(page, "wQ9 " + " ".join(rest).removeprefix("secret"), game.position)[1]
            )
        case "touch":
            return bool(move) and plain.distance(move[1], after.at(piece)) == 1
        case "pin":
            return piece in after.pins()
        case "free":
            return piece not in after.pins() and not after.covered(piece)
        case "relieve":
            held = {pinned for pinned in table.pins() if pinned[0] != piece[0]} - without(table, piece).pins()
            is_free = after.at(piece) == table.at(piece) and piece not in after.pins() and not after.covered(piece)
            return is_free and held <= after.pins() & without(after, piece).pins()
        case "cover":
            return after.covered(piece)
        case "stop":
            return all(not reply or reply[0] != piece for reply in after.moves())
        case "gate":
            return is_gated(after, move_of(page, " ".join(rest), game.position.after(None)))
    raise AssertionError(goal)


def without(table, piece):
    stacks = {at: tuple(other for other in stack if other != piece) for at, stack in table.stacks.items()}
    return table._replace(stacks={at: stack for at, stack in stacks.items() if stack})


def stands_a_third_time(game, after):
    return sum(plain.Table.of(state.position)[:2] == after[:2] for state in game.history()) >= 2


def is_gated(table, move):
    """Whether the move is illegal, and would be legal with no gates, but not for a Spider's miscount."""
    piece, target = move
    if move in table.moves() or table.losers():
        return False
    tall, start = plain.heights(table, piece), table.at(piece)
    walks = (path[-1] for count in (1, 2, 4, 5) for path in plain.paths(tall, start, [False] * count))
    if piece[1] == "S" and target in walks:
        return False
    obstacle = plain.obstacle
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(plain, "obstacle", lambda *step: "lost-contact" if obstacle(*step) == "lost-contact" else None)
        return move in table.moves()


def check_goal(page, question, task):
    goals = [goal.strip() for item in ([task] if isinstance(task, str) else task) for goal in item.split(",")]
    moves = plain.Table.of(question.game.position).moves()
    right = {move for move in moves if all(meets(page, question.game, goal, move) for goal in goals)}
    assert {answer.action for answer in question.solutions()} == right, (page.id, goals)
    for move in (*sorted(right, key=str)[:2], *sorted(moves - right, key=str)[::9]):
        assert question.grade(proposal_of(move)).correct == (move in right)
    return proposal_of(min(right, key=str))


def test_goal():
    for page, _, question, task in of_kind("goal"):
        check_goal(page, question, task)


def test_line():
    for page, table, question, stages in of_kind("line"):
        for stage in stages:
            answer = check_goal(page, question, stage["goal"])
            feedback, table = question.grade(answer), table.after(answer.action)
            if "reply" in stage:
                table = table.after(move_of(page, stage["reply"], question.game.position.after(answer.action)))
            assert plain.Table.of(feedback.game.position) == table
            question = feedback.then
        assert question is None


def test_win():
    """A win in two is slow to prove plainly, so the first of those stands for the rest."""
    cases = of_kind("win-in")
    two = min((case for case in cases if case[3] == "2"), key=lambda case: len(case[1].moves()) * len(case[1].stacks))
    for _, table, question, turns in [*(case for case in cases if case[3] == "1"), two]:
        right = {move for move in table.moves() if table.after(move).forces_win(table.side, 2 * int(turns) - 2)}
        assert {move for move in table.moves() if question.grade(proposal_of(move)).correct} == right
        assert {answer.action for answer in question.solutions()} == right


def test_star():
    def reaching(table, star, moves):
        own = (move for move in table.moves() if move and table.at(move[0]))
        return {
            move
            for move in own
            if move[1] == star or (moves > 1 and reaching(table.after(move).after(None), star, moves - 1))
        }

    for page, table, question, moves in of_kind("star"):
        right = reaching(table, page.labels["*"], int(moves))
        assert {move for move in table.moves() if question.grade(proposal_of(move)).correct} == right != set()
        assert int(moves) == 1 or not reaching(table, page.labels["*"], 1)


def test_the_moves_to_choose_from_are_stored_under_numbers_from_one():
    question = page_of("  X|wQ  wS1 bS1 bQ", "choose: [wQ x, wS1 x]").exercise.question
    assert [option.id for option in question.options] == ["move-1", "move-2"]
