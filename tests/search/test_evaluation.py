"""The evaluation's terms against a plain count, and the search by estimate against a plain search."""

from collections import Counter

import pytest

from tests import plain
from tests.helpers.boards import THREAT, TWO, random_games, setup, shared_text
from tests.helpers.seeds import seeds
from tutor.notation.formats.uhp import parse_game_string
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import BASE, FULL, Colour, Insect
from tutor.search.budget import Budget
from tutor.search.candidates import promising
from tutor.search.counting import count_terms
from tutor.search.evaluation import FORECAST, PLAY, chance, is_decided
from tutor.search.lookahead import Lookahead
from tutor.search.terms import GUARD, GUARD_WITH_ROOM

NAMES = {insect.value: insect.name.lower() for insect in Insect}


class PlainCount:
    """One side's terms, counted from their descriptions in terms.py with sets and loops."""

    def __init__(self, table, side):
        self.table, self.side = table, side
        self.own = table.at((side, "Q", 1))
        self.theirs = table.at(("b" if side == "w" else "w", "Q", 1))
        self.pieces = [piece for stack in table.stacks.values() for piece in stack if piece[0] == side]
        self.in_hand = sum(plain.COPIES.get(insect, 1) for insect in table.insects) - len(self.pieces)
        self.pins = table.pins()
        border = {near for at in table.stacks for near in self.empty_round(at)}
        self.placing = {at for at in border if self.in_hand and all(top[0] == side for top in table.tops(at))}

    def empty_round(self, at):
        return {near for near in plain.around(at) if near not in self.table.stacks} if at else set()

    def has_room(self, at):
        empty = self.empty_round(at)
        return any(plain.distance(one, other) == 1 for one in empty for other in empty)

    def away(self, piece, queen):
        return plain.distance(self.table.at(piece), queen) if queen else 99

    def is_alone(self, piece):
        return len(self.table.stacks[self.table.at(piece)]) == 1

    def is_free(self, piece):
        can_leave = piece[1] not in "QASP" or self.has_room(self.table.at(piece))
        return self.is_alone(piece) and piece not in self.pins and can_leave

    def touched(self, piece):
        return [top[1] for top in self.table.tops(self.table.at(piece))]

    def of_piece(self, piece):
        name, away, home = NAMES[piece[1]], self.away(piece, self.theirs), self.away(piece, self.own)
        if self.table.covered(piece):
            return {f"covered-{name}": 1}
        if not self.is_alone(piece):
            on_top = {f"climber-at-{min(away, 3)}": 1, "on-own-queen": home == 0, "climber-at-home": home == 1}
            return on_top | {"own-neighbour": home == 1}
        state = "arrived" if away == 1 else "free" if self.is_free(piece) else "stuck"
        name_if_free = name if state == "free" else ""
        jumps = plain.landings(plain.heights(self.table, piece), self.table.at(piece), "G")
        return {
            f"{state}-{name}": 1,
            "own-neighbour": home == 1,
            f"beetle-at-{away}": name == "beetle" and self.is_free(piece) and away <= 3,
            "aimed-grasshopper": name_if_free == "grasshopper" and bool(jumps & self.empty_round(self.theirs)),
            "near-ladybug": name_if_free == "ladybug" and away <= 4,
            "mosquito-as-ant": name_if_free == "mosquito" and "A" in self.touched(piece),
            "mosquito-as-beetle": name_if_free == "mosquito" and "B" in self.touched(piece),
        }

    def of_attack(self, terms):
        attackers = sum(count for term, count in terms.items() if term.startswith(("free-", "climber-at-")))
        attackers -= terms["free-pillbug"] + terms["climber-at-home"]
        short = len(self.empty_round(self.theirs)) - attackers
        return {
            f"attackers-{attackers}": attackers < 3,
            f"attackers-short-{short}": bool(self.theirs) and 0 <= short < 4,
            "spare-attacker": bool(self.theirs) and short < 0,
            "too-few-attackers": bool(self.theirs) and short > (self.in_hand if self.placing else 0),
            "no-free-ant": not terms["free-ant"] and not terms["mosquito-as-ant"],
            f"placing-hexes-{len(self.placing)}": self.in_hand > 0 and len(self.placing) < 3,
            "drop": len(self.placing & self.empty_round(self.theirs)),
        }

    def of_queen(self):
        if not self.own:
            return {"queen-in-hand": 1}
        queen, gaps = (self.side, "Q", 1), self.empty_round(self.own)
        filled = 6 - len(gaps)
        beside = [piece for piece in self.pieces if self.away(piece, self.own) == 1 and self.is_alone(piece)]
        guards = [piece for piece in beside if piece[1] == "P" or (piece[1] == "M" and "P" in self.touched(piece))]
        has_room = any(self.empty_round(self.table.at(guard)) - gaps for guard in guards)
        is_liftable = self.is_alone(queen) and queen not in self.pins
        has_pillbug = "P" in self.table.insects and (self.side, "P", 1) not in self.pieces
        return {
            f"queen-sides-{filled}": filled > 0,
            "free-queen": self.is_free(queen),
            "crowded-free-queen": self.is_free(queen) and filled >= 3,
            "boxed-queen": is_liftable and not self.is_free(queen),
            "loose-neighbour": any(map(self.is_free, beside)),
            "crowded-loose-neighbour": any(map(self.is_free, beside)) and filled >= 4,
            "sheltered-gap": sum(not self.has_room(gap) for gap in gaps),
            "guard": bool(guards),
            "guard-with-room": has_room,
            "rescue": has_room and is_liftable,
            "guard-in-hand": has_pillbug and bool(self.placing & gaps),
        }

    def terms(self):
        terms = Counter(turn=self.side == self.table.side)
        for piece in self.pieces:
            terms.update(self.of_piece(piece) if piece[1] != "Q" else {})
        terms.update(self.of_attack(terms) | self.of_queen())
        return +terms


def positions(seed, every):
    games = list(random_games(seed, FULL if seed % 3 else BASE, 90))
    return [game.position for game in games[1::every] if not game.position.result()]


@pytest.mark.parametrize("seed", seeds(range(30), short=(0, 1)))
def test_the_terms_agree_with_a_plain_count(seed):
    for position in positions(seed, every=3):
        table = plain.Table.of(position)
        counted = [Counter(terms) for terms in count_terms(position)]
        assert counted == [PlainCount(table, side).terms() for side in (table.side, table.other)]


@pytest.mark.parametrize("weights", [FORECAST, PLAY])
def test_a_score_is_the_movers_worths_less_the_opponents(weights):
    undecided = [position for position in positions(1, every=3) if not is_decided(weights.score(position))]
    assert undecided
    for position in undecided:
        mover, waiter = (weights.worths(position, side) for side in (position.to_move, position.to_move.opponent))
        assert weights.score(position) == pytest.approx(sum(mover.values()) - sum(waiter.values()))
        assert chance(position, Colour.WHITE, weights) + chance(position, Colour.BLACK, weights) == pytest.approx(1)


def test_only_a_finished_game_is_certain():
    threatened = setup(THREAT).game.position.after(None)
    assert 0.95 < chance(threatened, Colour.BLACK) < 1
    endings = [threatened.after(action) for action in legal_actions(threatened)]
    won = next(ending for ending in endings if plain.Table.of(ending).losers() == {"w"})
    assert (chance(won, Colour.BLACK), chance(won, Colour.WHITE)) == (1, 0)


@pytest.mark.thorough
def test_the_forecast_names_the_winner_of_games_that_were_left_out_of_its_fit():
    lines = shared_text("cases/human-games.txt").splitlines()[2::3]
    named = []
    for line in lines:
        if winner := {"WhiteWins": Colour.WHITE, "BlackWins": Colour.BLACK}.get(line.split(";")[1]):
            late = parse_game_string(line).game.history()[-16:-6]
            named += [chance(game.position, winner) > 0.5 for game in late]
    assert sum(named) / len(named) >= 0.81


def test_the_lookahead_at_two_plies_is_the_worst_promising_reply():
    for position in positions(2, every=15):
        action = legal_actions(position)[0]
        after = position.after(action)
        worst = min(PLAY.score(after.after(reply)) for reply in promising(after))
        if not is_decided(worst) and not is_decided(PLAY.score(after)):
            assert Lookahead(Budget()).score(position, action, 2) == pytest.approx(worst)


def test_the_lookahead_finds_a_win_in_two():
    position = setup(TWO).game.position
    best = Lookahead(Budget(positions=3000)).best(position, legal_actions(position))
    assert is_decided(best.score)
    assert plain.Table.of(position.after(best.action)).forces_win("w", 2)


def test_the_lookahead_gives_a_legal_action_with_no_budget_at_all():
    position = setup(TWO).game.position
    assert Lookahead(Budget(positions=0)).best(position, legal_actions(position)).action in legal_actions(position)


@pytest.mark.parametrize(
    ("diagram", "has_room"), [("      bA1|wQ  wP  bQ", True), ("      bA1|wQ  wP  bQ|      bG1", False)]
)
def test_a_guard_has_room_only_if_a_hex_away_from_its_queen_is_empty(diagram, has_room):
    white, _ = count_terms(setup(diagram).game.position)
    assert (GUARD in white, GUARD_WITH_ROOM in white) == (True, has_room)
