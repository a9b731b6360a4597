"""Every claim of the describer, over the puzzles and the moments of real games, against the plain rules."""

from collections import Counter

import pytest

from tests import plain
from tests.helpers.boards import setup, shared_lines
from tests.helpers.course import COURSE
from tests.helpers.samples import read
from tutor.coach import idea_words, ideas
from tutor.coach.idea_hints import hint_at
from tutor.coach.moments import search_game
from tutor.course.exercises.goal_question import GoalQuestion
from tutor.course.files.pages import Proof
from tutor.course.generate.difficulty import tempting_tries
from tutor.language.catalogue import english
from tutor.notation.moves import Proposal
from tutor.rules.hexes import Hex
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import PieceMove
from tutor.scenes.ideas import idea_scene
from tutor.search.solver import Solver


def gaps(table, side):
    at = table.at((side, "Q", 1))
    return {near for near in plain.around(at) if near not in table.stacks} if at else set()


def is_stuck(table, piece):
    return table.covered(piece) or piece in table.pins()


def wins_at_once(table, move):
    return move in table.moves() and table.after(move).losers() == {table.other}


def is_credited(table, piece, to, carrier):
    """A carrier is named just when the piece cannot get there alone, and is one that stands beside both hexes."""
    if carrier is None:
        return (piece, to) in table.own_moves() | table.placements()
    is_beside = {table.at(piece), to} <= set(plain.around(table.at(carrier)))
    return (piece, to) not in table.own_moves() and is_beside and carrier[0] == table.side and carrier[1] in "PM"


def is_gated(table, piece, to):
    """It could be lifted, and some route would take it there if gates were no obstacle."""
    tall, start = plain.heights(table, piece), table.at(piece)

    def onward(at):
        return [
            near for near in plain.around(at) if near not in tall and plain.obstacle(tall, at, near) != "lost-contact"
        ]

    is_carried = piece[0] != table.side
    climbs = piece[1] in "BLM" or is_carried
    return not is_stuck(table, piece) and ((max(tall.values()) > 1 and climbs) or to in plain.flood(start, onward))


def holds(fact, before, move):
    (effect, piece, at, _), after, me, them = fact, before.after(move), before.side, before.other
    waiting, (moved, to) = before.after(None), move
    lifted = plain.heights(before, moved)

    def pins():
        return piece in after.pins() and not is_stuck(before, piece)

    def frees():
        return is_stuck(before, piece) and not is_stuck(after, piece)

    def is_bridge_once_lifted():
        return len(plain.parts(set(lifted) - {before.at(piece)})) > 1

    def stops():
        return (piece, at) in waiting.moves() and (piece, at) not in after.moves()

    def takes_over():
        def is_held_without(table, lifted_piece):
            return len(plain.parts(set(plain.heights(table, lifted_piece)) - {table.at(piece)})) > 1

        own = [stack[-1] for stack in before.stacks.values() if stack[-1][0] == me and stack[-1] != moved]
        relieved = (
            lifted_piece
            for lifted_piece in own
            if not is_stuck(after, lifted_piece) and not is_held_without(before, lifted_piece)
        )
        return piece in after.pins() and any(is_held_without(after, lifted_piece) for lifted_piece in relieved)

    return {
        "surrounds": lambda: after.losers() == {them} and (piece, at) == move,
        "surrounds_own": lambda: after.losers() == {me},
        "draws": lambda: after.losers() == {me, them},
        "fills": lambda: (
            at == to and gaps(before, them) - gaps(after, them) == {to} and not gaps(after, them) - gaps(before, them)
        ),
        "crowds": lambda: at == to and to in gaps(before, me) and len(gaps(after, me)) < len(gaps(before, me)),
        "opens": lambda: at in gaps(after, me) - gaps(before, me) and len(gaps(after, me)) > len(gaps(before, me)),
        "moves_gap": lambda: gaps(before, me) == {to} and gaps(after, me) == {at} == {before.at(moved)},
        "shares_gap": lambda: wins_at_once(waiting, (piece, at)) and after.after((piece, at)).losers() == {me, them},
        "moves_queen": lambda: moved == (me, "Q", 1) and before.at(moved),
        "drags_queen": lambda: moved == (them, "Q", 1),
        "pins": pins,
        "hangs_on": lambda: pins() and after.tops(to) == [piece],
        "cuts_route": lambda: pins() and is_bridge_once_lifted(),
        "keeps_stuck": lambda: is_stuck(before, piece) and is_stuck(after, piece),
        "covers": lambda: after.covered(piece) and not before.covered(piece),
        "freezes": lambda: (
            piece == moved and piece[0] == them and all(not reply or reply[0] != piece for reply in after.moves())
        ),
        "gates": lambda: stops() and is_gated(after, piece, at),
        "blocks": stops,
        "frees": frees,
        "links": lambda: frees() and is_bridge_once_lifted(),
        "unloads": lambda: frees() and not is_bridge_once_lifted(),
        "takes_over": takes_over,
        "shuts_out": lambda: waiting.placements() and not after.placements(),
        "admits": lambda: (piece, at) in after.moves() - waiting.moves(),
        "ignores": lambda: wins_at_once(waiting, (piece, at)) and wins_at_once(after, (piece, at)),
    }[effect]()


def check(idea):
    before = plain.Table.of(idea.position)
    after = before.after(idea.action)
    for fact in idea.facts:
        assert holds(fact, before, idea.action), (fact, english(idea_words.describe(idea, None)))
        if fact.effect in ("gates", "blocks", "admits", "ignores"):
            assert is_credited(before.after(None) if fact.effect in ("gates", "blocks") else after, *fact[1:])
    for table, threat in ((before.after(None), idea.threat), (after.after(None), idea.follow_up)):
        assert not threat or (wins_at_once(table, threat[:2]) and is_credited(table, *threat))
    if idea.natural:
        table, piece, rule = plain.Table.of(idea.natural.position), idea.natural.proposal.piece, idea.natural.rule
        assert piece[0] == table.side == after.side
        assert plain.distance(table.at(piece), table.at((table.side, "Q", 1))) <= 1
        assert all(not move or move[0] != piece for move in table.moves())
        reasons = {"one-hive": piece in table.pins(), "covered": table.covered(piece), "frozen": table.last == piece}
        assert reasons.get(rule, not is_stuck(table, piece))
        at = table.at(piece)
        tall = {**plain.heights(table), at: table.stacks[at].index(piece)}
        tall = {hex_: height for hex_, height in tall.items() if height}
        insects = [top[1] for top in table.tops(at)] if piece[1] == "M" else piece[1]
        assert any(plain.landings(tall, at, insect) for insect in insects) == (rule != "gate")
    assert bool(idea_words.describe(idea, None)) >= idea.is_specific
    assert idea_scene(idea).board == idea.after.board


def step(request, short):
    return 1 if request.config.getoption("--thorough") else short


def test_puzzles(request):
    """The puzzles that ask which move is legal are told by the explainer, and count here as having no idea."""
    specific = Counter()
    mixed = [puzzle for puzzle in COURSE.puzzles if puzzle.theme == "best-move"]
    themed = [puzzle for puzzle in COURSE.puzzles if puzzle.theme != "best-move"]
    for puzzle in themed[:: step(request, 5)] + mixed[:: step(request, 40)]:
        question = puzzle.page(Proof.NONE).exercise.question
        if not isinstance(question, GoalQuestion):
            specific[False] += 1
            continue
        solutions = [answer.action for answer in question.solutions()]
        found = [question.idea(action) for action in solutions]
        specific[all(idea.is_specific for idea in found)] += 1
        wrong = question.grade(Proposal(*tempting_tries(question.game.position, solutions)[0]))
        for idea in filter(None, (*found, wrong.idea)):
            check(idea)
    print(specific)
    assert specific[True] >= 0.9 * specific.total()


def test_moments(request):
    specific = Counter()
    for case in [case for case in shared_lines("cases/moments.jsonl") if case["moments"]][:: step(request, 4)]:
        for moment in (moment for ply in search_game(read(case["game"]).game, 2, Solver()) for moment in ply.moments):
            position = moment.before
            if moment.kind == "missed-win":
                told = [ideas.attack(position, moment.better[0])]
                others = [ideas.attack(position, move) for move in moment.better[1:4]]
            else:
                line = Solver().winning_line(position.after(moment.played), 2)
                told = [ideas.blunder(position, moment.played, line), ideas.defence(position, moment.better[0], line)]
                others = [ideas.defence(position, move, line) for move in moment.better[1:]]
                if line[1:]:
                    others.append(ideas.vain_defence(position.after(moment.played).after(line[0]), line[1], line[2:]))
                told += [ideas.attack(position.after(moment.played), move) for move in line[:1]]
            specific[any(idea.is_specific for idea in told)] += 1
            for idea in (*told, *others):
                check(idea)
    print(specific)
    assert specific[True] >= 0.9 * specific.total()


@pytest.mark.parametrize("theme", ["win-in-two", "stop-their-win", "pin-two", "hand-over-a-pin", "free-your-piece"])
def test_hints_come_from_the_position(theme):
    pages = (puzzle.page(Proof.NONE) for puzzle in COURSE.puzzles if puzzle.theme == theme)
    firsts = {english(page.exercise.question.hints(page.hint)[0].text) for page in list(pages)[::3]}
    assert len(firsts) >= 3


def test_a_fact_with_a_reason_ends_its_sentence():
    position = setup("wQ  wB1 bQ").game.position
    queen, beetle, _ = position.board.where
    idea = ideas.Idea(
        position, None, (ideas.Fact(ideas.MoveEffect.UNLOADS, beetle), ideas.Fact(ideas.MoveEffect.FREES, queen))
    )
    words = "That frees your Beetle: nothing hangs on it now. It also frees your Queen."
    assert english(idea_words.effects(idea, position.to_move)) == words


def test_no_effect_is_told_or_hinted_at_in_the_words_of_another():
    """A message falls back on its default variant, so an effect with no words of its own would be told falsely."""
    position = setup("wA1 wQ  bQ  bA1").game.position
    ant = Piece(Colour.BLACK, Insect.ANT, 1)
    move = legal_actions(position)[0]
    each_idea = [ideas.Idea(position, move, (ideas.Fact(effect, ant),)) for effect in ideas.MoveEffect]
    descriptions = {english(idea_words.effects(idea, Colour.WHITE)) for idea in each_idea}
    hints = [english(hint) for hint in map(hint_at, each_idea) if hint is not None]
    assert len(descriptions) == len(ideas.MoveEffect)
    assert len(set(hints)) == len(hints)


def test_a_neighbour_that_steps_into_the_last_gap_moves_the_gap():
    """Black's Beetle can still go to X, but only on top, and the hex that White's Beetle left is open."""
    position = setup("  wG1 wB1|bS1 wQ  X|  bG1 bQ  bB1").game.position
    white, black = (Piece(colour, Insect.BEETLE, 1) for colour in (Colour.WHITE, Colour.BLACK))
    (gap,) = gaps(plain.Table.of(position), "w")
    idea = ideas.defence(position, PieceMove(white, Hex(*gap)), (PieceMove(black, Hex(*gap)),))
    assert idea.facts == (ideas.Fact(ideas.MoveEffect.MOVES_GAP, hex=position.board.where[white]),)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (ideas.MoveEffect.DRAWS, "That surrounds both Queens, and draws."),
        (ideas.MoveEffect.CROWDS, "That fills a hex beside your Queen."),
    ],
)
def test_an_effect_on_the_game_names_no_piece_and_one_on_a_queen_names_her(effect, words):
    position = setup("wQ  wB1 bQ").game.position
    assert english(idea_words.effects(ideas.Idea(position, None, (ideas.Fact(effect),)), Colour.WHITE)) == words


def test_the_hint_at_a_win_by_a_grasshopper_speaks_of_a_jump():
    position = setup("      wA1 wA2|wG1 wQ  bQ  X|      bS1 bG1").game.position
    (gap,) = gaps(plain.Table.of(position), "b")
    idea = ideas.attack(position, PieceMove(Piece(Colour.WHITE, Insect.GRASSHOPPER, 1), Hex(*gap)))
    assert "Which piece can jump there" in english(hint_at(idea))
