"""The short cuts that find a repetition in a long game, against the definition taken ply by ply."""

from random import Random

import pytest

from tutor.notation.formats.uhp import parse_game_string
from tutor.rules.moves import legal_actions
from tutor.rules.repetition import all_occurrences, identity, occurrences


@pytest.mark.parametrize("seed", range(3))
def test_a_small_hive_that_wanders_across_grids_repeats_where_the_definition_says(seed):
    random = Random(seed)
    game = parse_game_string("Base+P;InProgress;White[3];wP;bA1 wP-;wQ -wP;bQ bA1-").game
    while game.ply < 200:
        position = game.position
        moves = [move for move in legal_actions(position) if move is None or move.piece in position.board.where]
        game = game.after(random.choice(moves or [None]))
    identities = [identity(state.position) for state in game.history()]
    expected = [[ply for ply, other in enumerate(identities) if other == own] for own in identities]
    assert max(map(len, expected)) > 1
    assert all_occurrences(game) == expected
    for state, plies in zip(game.history(), expected, strict=True):
        assert occurrences(state) == [ply for ply in plies if ply <= state.ply]


@pytest.mark.parametrize(("further", "notes"), [([], []), (["wQ \\wS1"], ["record-plays-past-draw"])])
def test_a_record_plays_past_a_draw_only_if_a_move_follows_the_third_time(further, notes):
    there_and_back = ["wQ \\wS1", "bQ bS1/", "wQ -wS1", "bQ bS1-"]
    moves = ["wS1", "bS1 wS1-", "wQ -wS1", "bQ bS1-", *there_and_back * 2, *further]
    record = parse_game_string(";".join(["Base", *moves]))
    assert record.game.ply == len(moves)
    assert [note.id for note in record.notes] == notes
