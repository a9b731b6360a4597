"""Over seeded games, for every piece and every hex near the hive, the explainer tells the truth."""

from itertools import pairwise

import pytest

from tests import plain
from tests.helpers.boards import random_games
from tests.helpers.seeds import seeds
from tutor.explainer.routine import explain
from tutor.language.catalogue import english
from tutor.notation.moves import Proposal, format_proposal, parse_move
from tutor.notation.typed import parse_typed
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import BASE, FULL, QUEENS, Colour
from tutor.scenes.walk import walk_of


def check_turn(finding, position, piece):
    board, mover, carrier = position.board, position.to_move, finding.way.carrier
    surrounded = [
        queen
        for queen in QUEENS.values()
        if queen in board.where and set(plain.around(board.where[queen])) <= set(board.stacks)
    ]
    stack = board.stacks.get(board.where.get(piece), ())
    if carrier:
        assert carrier.colour is mover
        assert plain.distance(board.where[carrier], board.where[piece]) == 1
        assert carrier.insect == "P" or "P" in [top.insect for top in board.tops_beside(board.where[carrier])]
    facts = {
        "game-over": surrounded and list(finding.culprits) == surrounded,
        "not-your-piece": piece.colour is not mover,
        "queen-not-placed": QUEENS[mover] not in board.where,
        "covered": stack and stack[-1] != piece and stack[-1] in finding.culprits,
        "frozen": piece == position.last_moved and piece.colour is mover,
        "relocate-unavailable": carrier
        and (len(board.stacks[board.where[carrier]]) > 1 or carrier == position.last_moved),
        "relocate-stacked": len(stack) > 1,
        "relocate-just-moved": piece == position.last_moved,
    }
    return facts.get(finding.rule, True)


def check_placement(finding, position, piece):
    board, target = position.board, finding.target
    down = [other for other in board.where if other.colour is piece.colour]
    touched = [board.stacks[at][-1] for at in plain.around(target) if at in board.stacks] if target else []
    facts = {
        "queen-first-turn": piece.insect == "Q" and not down,
        "queen-by-fourth-turn": piece.insect != "Q" and len(down) == 3 and QUEENS[piece.colour] not in down,
        "place-on-piece": target in board.stacks,
        "place-beside-opponent": finding.culprits
        and set(finding.culprits) == {p for p in touched if p.colour is not piece.colour},
        "place-apart": not touched,
    }
    return facts.get(finding.rule, True)


def check_movement(finding, board, piece):
    tall, source, target, insect = plain.heights(board, piece), board.where[piece], finding.target, finding.way.insect
    if finding.way.carrier:
        over = board.where[finding.way.carrier]
        real = {path[2] for path in plain.paths(tall, source, [True, False]) if path[1] == over}
    else:
        real = plain.landings(tall, source, insect)
        beside = [top.insect for top in board.tops_beside(source)]
        assert insect is piece.insect or (insect == "B" if source in tall else insect in beside)
    assert set(finding.landings) == real
    if target is None:
        return real
    assert (target in real) == (finding.rule is None)
    if finding.route:
        assert (finding.route[0], finding.route[-1]) == (source, target)
        assert all(plain.distance(a, b) == 1 for a, b in pairwise(finding.route))
        stops = [plain.obstacle(tall, a, b) for a, b in pairwise(finding.route)] if insect != "G" else []
        assert finding.rule in stops if finding.blocks else not any(stops)
    for block in finding.blocks:
        assert plain.obstacle(tall, block.source, block.target) == block.rule
        assert set(block.flanks) == plain.flanks(block.source, block.target)
    for route in finding.routes:
        assert route[-1] in real
        assert insect != "S" or route in plain.paths(tall, source, [False] * 3)
    dq, dr = target[0] - source[0], target[1] - source[1]
    in_line = 0 in (dq, dr, dq + dr)
    facts = {
        "must-move": lambda: target == source,
        "occupied": lambda: target in tall and insect != "B",
        "off-hive": lambda: not {target, *plain.around(target)} & set(tall),
        "one-step": lambda: insect in "QBP" and plain.distance(source, target) > 1,
        "spider-three-steps": lambda: (
            insect == "S"
            and len(finding.route) != 4
            and bool(finding.route) == (target in plain.landings(tall, source, "A"))
        ),
        "enclosed": lambda: (
            (source in finding.region) != (target in finding.region)
            and all(at in tall or at in finding.region for inside in finding.region for at in plain.around(inside))
        ),
        "grasshopper-line": lambda: not in_line,
        "grasshopper-jump": lambda: in_line,
        "ladybug-route": lambda: (
            target not in [path[-1] for path in plain.paths(tall, source, [True, True, False], free=True)]
        ),
        "mosquito-nothing-to-copy": lambda: beside == ["M"],
        "mosquito-on-top": lambda: source in tall and plain.distance(source, target) > 1,
        "relocate-reach": lambda: plain.distance(over, target) > 1,
    }
    if insect == "S" and finding.blocks:
        assert all(path[-1] != target for count in (1, 2, 4, 5) for path in plain.paths(tall, source, [False] * count))
    return facts.get(finding.rule, lambda: finding.rule is None or finding.blocks)()


def check_fixes(explanation, legal, freeing):
    position, (piece, target, _) = explanation.position, explanation.proposal
    assert set(explanation.fixes) <= legal
    if explanation.rule == "one-hive":
        if piece not in freeing:
            boards = {move: position.after(move).board for move in legal if move and move.piece != piece}
            freeing[piece] = {
                m for m, board in boards.items() if not board.is_covered(piece) and not plain.pinned(board, piece)
            }
        assert set(explanation.fixes) == freeing[piece]
    elif explanation.rule and target:
        own = sorted(plain.distance(move.target, target) for move in legal if move and move.piece == piece)
        assert sorted(plain.distance(fix.target, target) for fix in explanation.fixes) == own[:3]


def check_position(game):
    position, board, seen, freeing = game.position, game.position.board, set(), {}
    legal = set(legal_actions(position))
    assert legal == plain.Table.of(position).moves()
    near = {Hex(*far) for at in board.stacks for close in plain.around(at) for far in plain.around(close)}
    hand = [*position.next_in_hand(position.to_move)[:2], *position.next_in_hand(position.to_move.opponent)[:1]]
    assert explain(game, Proposal()).legal == (None in legal)
    for piece in [*board.where, *hand]:
        left = sorted(sorted(part) for part in plain.parts(plain.heights(board, piece)))
        for target in [None, *sorted(near)]:
            explanation = explain(game, Proposal(piece, target))
            allowed = (piece, target) in legal if target else any(move and move.piece == piece for move in legal)
            assert explanation.legal == allowed
            statuses = [step.status for step in explanation.steps]
            assert [step.id for step in explanation.steps if step.status == "failed"] == (
                [] if allowed else [explanation.rule.step]
            )
            assert allowed or set(statuses[statuses.index("failed") + 1 :]) <= {"not-reached"}
            for finding in explanation.findings:
                assert check_turn(finding, position, piece), english(explanation.summary)
                assert check_placement(finding, position, piece), english(explanation.summary)
                if piece in board.where and finding.reaches(Rule.MUST_MOVE.step):
                    assert check_movement(finding, board, piece), english(explanation.summary)
            if explanation.lift:
                assert sorted(sorted(group) for group in explanation.lift.groups) == left
                assert (explanation.rule == "one-hive") == (len(left) > 1)
            check_fixes(explanation, legal, freeing)
            if explanation.rule not in seen or target is None:
                assert all(beat.text for beat in walk_of(explanation).beats)
                assert explain(game, Proposal(piece, target), if_free=True).to_dict()["rule"] == explanation.rule
            seen.add(explanation.rule)
    return seen


@pytest.mark.parametrize("seed", seeds(range(6), short=(0, 1, 3, 5)))
def test_every_proposal_is_explained_truly(seed, request):
    stride, seen = 1 if request.config.getoption("--thorough") else 30, set()
    for game in random_games(seed, FULL if seed else BASE, 90):
        if game.ply and (game.ply % stride == 5 * seed % stride or game.ply < 8 or game.position.surrounded()):
            seen |= check_position(game)
    assert len(seen) >= 15


@pytest.mark.parametrize("seed", seeds(range(3), short=[0]))
def test_any_proposal_can_be_written_and_read_back(seed):
    *_, game = random_games(seed, FULL, 40)
    position = game.position
    for piece in [*list(position.board.where)[::5], *position.hand(Colour.WHITE)[:1]]:
        for target in (Hex(q, r) for q in range(-7, 8) for r in range(-7, 8)):
            proposal = Proposal(piece, target)
            assert parse_typed(position, format_proposal(position.board, proposal))[:2] == proposal[:2]
            assert (
                parse_typed(position, english(explain(game, proposal).said).replace("to its own hex", f"on {piece}"))[
                    :2
                ]
                == proposal[:2]
            )
    for action in legal_actions(position):
        assert parse_move(position, format_proposal(position.board, Proposal.from_action(action))).action == action
