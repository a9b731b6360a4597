"""A ruling from the shape and true answers alone is the ruling on the whole position."""

import re
from random import Random

import pytest

from tests import plain
from tests.helpers.boards import random_games, shared_lines
from tutor.explainer.doubts import steps
from tutor.explainer.doubts.doubt import Doubt
from tutor.explainer.doubts.questions import Topic, facts_of
from tutor.explainer.doubts.ruling import verdict_on
from tutor.explainer.doubts.wording import gist_of
from tutor.language.catalogue import english
from tutor.notation.formats.uhp import parse_game_string
from tutor.rules.hexes import Hex
from tutor.rules.pieces import BASE, FULL, GAME_TYPES, Insect
from tutor.scenes.doubts import doubt_booklet

NAMES = {insect: insect.name.title() for insect in Insect}


def fits_the_assumptions(table):
    return not table.losers() and table.at((table.side, "Q", 1)) is not None


def doubt_about(table, piece, target):
    """Return what a player at this table would give, before any question."""
    tiles = tuple(at for at, stack in table.stacks.items() for _ in stack)
    source = table.at(piece)
    doubt = steps.with_piece(Doubt(tiles), source, Hex(*target))
    doubt = doubt._replace(is_theirs=piece[0] != table.side, is_buried=bool(source) and table.covered(piece))
    assert Insect(piece[1]) in steps.possible_insects(doubt)
    return steps.with_insect(doubt, Insect(piece[1]))


def true_answer(table, piece, doubt, question):
    match question.topic:
        case Topic.COLOURS:
            return "yes" if any(top[0] != table.side for top in table.tops(doubt.target)) else "no"
        case Topic.TOUCHED:
            return next((top[1] for top in table.tops(doubt.source) if top[1] in question.answers), "no")
        case Topic.CARRIER:
            side, insect, _ = table.stacks[question.about][-1]
            has_power = insect == "P" or (insect == "M" and "P" in [top[1] for top in table.tops(question.about)])
            return insect if side == table.side and has_power else "no"
    if table.last == piece:
        return "piece"
    return "carrier" if question.about and table.last == table.stacks[question.about][-1] else "no"


def answered(position, piece, target):
    table = plain.Table.of(position)
    doubt = doubt_about(table, piece, target)
    while question := facts_of(doubt).open_question:
        if question.topic is Topic.EXPANSIONS:
            doubt = doubt._replace(game_type=position.game_type)
            continue
        answer = true_answer(table, piece, doubt, question)
        assert answer in question.answers, "the truth is not on offer"
        doubt = steps.with_answer(doubt, answer)
    return doubt


def is_ruled_legal(doubt):
    return verdict_on(doubt, facts_of(doubt)).legal


def proposals(table, random, refusals):
    """Return every legal action, every move that only the last one forbids, and a sample of the other refusals."""
    found = (table.moves() | table._replace(last=None).moves()) - {None}
    hexes = sorted({near for at in table.stacks for near in (at, *plain.around(at))})
    pieces = [piece for stack in table.stacks.values() for piece in stack]
    in_hand = sorted({piece for piece, _ in table.placements()})
    for piece in random.choices(pieces + in_hand[:2], k=refusals):
        source = table.at(piece)
        near = [at for at in hexes if not source or plain.distance(at, source) <= 2]
        found.add((piece, random.choice(random.choice([near, hexes]))))
    return sorted(found)


def check_legality(position, random, *, is_whole):
    """Check a position. Unless `is_whole`, most plain moves of the base game's insects are left out."""
    table = plain.Table.of(position)
    legal = table.moves()
    relocations = table.relocations()
    for move in proposals(table, random, 40 if is_whole else 6):
        piece, target = move
        is_plain = move in legal and move not in relocations
        if is_whole or not is_plain or random.random() < 0.05:
            assert is_ruled_legal(answered(position, piece, target)) is (move in legal), (position, move)


def own_positions(every):
    for seed, game_type in enumerate([FULL, BASE, FULL, *GAME_TYPES[3:7]]):
        for game in list(random_games(seed, game_type, 60))[8::every]:
            if fits_the_assumptions(plain.Table.of(game.position)):
                yield game.position


def test_rulings_in_our_own_games(request):
    is_thorough = request.config.getoption("--thorough")
    for position in own_positions(1 if is_thorough else 9):
        check_legality(position, Random(1), is_whole=is_thorough)


def test_rulings_in_real_positions(request):
    is_thorough = request.config.getoption("--thorough")
    for number, case in enumerate(shared_lines("cases/positions.jsonl")):
        position = parse_game_string(case["game"]).game.position
        table = plain.Table.of(position)
        has_frozen_piece = table.last is not None and table.last[0] == table.side
        if fits_the_assumptions(table) and (is_thorough or has_frozen_piece or number % 20 == 0):
            check_legality(position, Random(number), is_whole=is_thorough)


def reachable_verdicts(doubt):
    """Return the verdicts that the open questions can lead to, and check that each question could change it."""
    question = facts_of(doubt).open_question
    if question is None:
        return {is_ruled_legal(doubt)}
    onward = [steps.with_answer(doubt, answer) for answer in question.answers]
    if question.topic is Topic.EXPANSIONS:
        onward = [doubt._replace(game_type=game_type) for game_type in GAME_TYPES]
    verdicts = set().union(*map(reachable_verdicts, onward))
    assert verdicts == {True, False}, (doubt, question)
    return verdicts


def sample_of_proposals(every, count):
    random = Random(2)
    for position in own_positions(every):
        table = plain.Table.of(position)
        moves = proposals(table, random, 40)
        for piece, target in [*random.sample(moves, count), *sorted(table.relocations())[:1]]:
            yield position, piece, target


def test_no_question_is_asked_that_could_not_change_the_verdict():
    for position, piece, target in sample_of_proposals(20, 5):
        reachable_verdicts(doubt_about(plain.Table.of(position), piece, target))


def test_nothing_is_named_or_drawn_that_was_not_given(request):
    every = 2 if request.config.getoption("--thorough") else 14
    for position, piece, target in sample_of_proposals(every, 8):
        doubt = answered(position, piece, target)
        facts = facts_of(doubt)
        given = {NAMES[Insect(letter)] for letter in (piece[1], *doubt.answers) if letter in "QSBGAMLP"}
        for page in doubt_booklet(doubt, facts, verdict_on(doubt, facts)).pages:
            scene = page.scene
            signs = [*(mark.legend for mark in scene.legend()), *(label.words for label in scene.labels)]
            text = " ".join(map(english, [page.heading, *page.paragraphs, *signs])).replace("your Queen is", "")
            assert not re.search("White|Black", text), text
            assert set(re.findall(r"(?:[Yy]our|[Tt]heir|[Tt]hat|The) (?!Pillbug)([A-Z]\w+)", text)) <= given, text
            assert "Mosquito" in given or "Mosquito" not in text, text
            assert set(scene.blanks) >= set(scene.board.where)
            assert {NAMES[insect] for insect in scene.blanks.values() if insect} <= given


ROW = (Hex(0, 0), Hex(1, 0), Hex(2, 0))


@pytest.mark.parametrize(("game_type", "topic"), [(None, Topic.EXPANSIONS), (FULL, Topic.LAST_MOVED), (BASE, None)])
def test_the_expansions_decide_whether_the_last_move_matters(game_type, topic):
    doubt = steps.with_insect(steps.with_piece(Doubt(ROW, game_type=game_type), Hex(0, 0), Hex(3, 0)), Insect.ANT)
    question = facts_of(doubt).open_question
    assert (question and question.topic) is topic


@pytest.mark.parametrize(
    ("tiles", "source", "game_type", "reason"),
    [
        (ROW, ROW[0], BASE, "You move only your own pieces."),
        (ROW, ROW[0], FULL, "no relocation can end on that hex."),
        (ROW, ROW[1], FULL, "It is pinned too, so even a Pillbug could not relocate it."),
        ((*ROW, ROW[0]), ROW[0], FULL, "It is on a stack, so even a Pillbug could not relocate it."),
    ],
)
def test_an_opposing_piece_is_refused_with_what_keeps_a_pillbug_from_it(tiles, source, game_type, reason):
    doubt = steps.with_piece(Doubt(tiles, game_type=game_type), source, Hex(3, 0))._replace(is_theirs=True)
    doubt = steps.with_insect(doubt, Insect.BEETLE)
    facts = facts_of(doubt)
    assert english(gist_of(doubt, facts, verdict_on(doubt, facts)).sentence).endswith(reason)
