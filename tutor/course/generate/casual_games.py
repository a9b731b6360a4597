"""Believable positions for drills, from quick games that lean towards the rule to be drilled."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from random import Random

from tutor.notation.formats.diagram import is_compact
from tutor.rules.game import GameState
from tutor.rules.ids import RELOCATION_RULES, Rule, Step
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import QUEENS, GameType, Insect
from tutor.rules.position import Action, PieceMove, Position
from tutor.search.budget import Budget

_OPENING_RULES = (Rule.QUEEN_FIRST_TURN, Rule.QUEEN_BY_FOURTH_TURN, Rule.QUEEN_NOT_PLACED)
_STACK_RULES = (Rule.COVERED, Rule.HEIGHT_GATE, Rule.MOSQUITO_ON_TOP, Rule.RELOCATE_STACKED, Rule.RELOCATE_UNAVAILABLE)
# These rules are met in the first chapter, so their hives are smaller.
_EARLY_RULES = (
    Rule.ONE_STEP,
    Rule.SPIDER_THREE_STEPS,
    Rule.GRASSHOPPER_LINE,
    Rule.GRASSHOPPER_JUMP,
    Rule.OCCUPIED,
    *(rule for rule in Rule if rule.step is Step.PLACEMENT),
)
_EXPANSION_NEEDED = {
    Rule.LADYBUG_ROUTE: Insect.LADYBUG,
    Rule.MOSQUITO_NOTHING_TO_COPY: Insect.MOSQUITO,
    Rule.MOSQUITO_ON_TOP: Insect.MOSQUITO,
    Rule.FROZEN: Insect.PILLBUG,
    **dict.fromkeys(RELOCATION_RULES, Insect.PILLBUG),
}
# These rules seldom or never come up among few pieces.
_CROWDED_RULES = (
    Rule.GAME_OVER,
    Rule.ENCLOSED,
    Rule.HEIGHT_GATE,
    Rule.RELOCATE_STACKED,
    Rule.RELOCATE_UNAVAILABLE,
    Rule.MOSQUITO_NOTHING_TO_COPY,
)
_FEW_PIECES = 8
_GAMES_AT_EACH_SIZE = 2
_OPENING_PLIES = 8
_MOST_PLIES = 60
_TRIES = 4  # A game is given up if this many moves in a row would each make the hive too wide.


def positions(rule: Rule, random: Random, budget: Budget, *, is_small: bool = False) -> Iterator[GameState]:
    """Yield positions without end, each small enough to take in at a glance. Only the budget stops the search.

    With `is_small` they have few pieces, unless the rule hardly ever comes up among so few. They grow slowly for as
    long as none is taken, since a gate among eight pieces can take hundreds of games to find.
    """
    is_small = is_small and rule not in _CROWDED_RULES
    expansions = {_EXPANSION_NEEDED[rule]} if rule in _EXPANSION_NEEDED else set()
    last_ply = _OPENING_PLIES if rule in _OPENING_RULES else _MOST_PLIES
    for games_played in count():
        most_pieces = _FEW_PIECES + games_played // _GAMES_AT_EACH_SIZE
        game = GameState(Position(game_type=GameType.from_insects(expansions)))
        first_ply = _first_ply(rule, random, is_small=is_small)
        while game.ply < last_ply and (later := _after_a_casual_move(game, rule, random, budget)):
            game = later
            if is_small and len(game.position.board.where) > most_pieces:
                break
            is_over = bool(game.position.result())
            if game.ply >= first_ply and is_over == (rule is Rule.GAME_OVER):
                yield game


def _first_ply(rule: Rule, random: Random, *, is_small: bool) -> int:
    """Return the ply from which a game's positions are full enough for a drill."""
    if rule in _OPENING_RULES:
        return 1
    if is_small:
        return random.randint(5, 7)
    return random.randint(6, 13) if rule in _EARLY_RULES else random.randint(9, 22)


def _after_a_casual_move(game: GameState, rule: Rule, random: Random, budget: Budget) -> GameState | None:
    """Return the game one move on, or None if it is over or no move that was tried keeps the hive compact."""
    actions = legal_actions(game.position)
    if not actions:
        return None
    budget.check()
    likings = [_liking(game.position, action, rule) for action in actions]
    for action in random.choices(actions, likings, k=_TRIES):
        later = game.after(action)
        if is_compact(later.position.board, small=True):
            return later
    return None


def _liking(position: Position, action: Action, rule: Rule) -> float:
    """Return how likely a casual player is to do this, leaning to play in which the rule comes up."""
    if action is None:
        return 1
    board = position.board
    piece, target = action
    neighbours = board.tops_beside(target)
    if rule is Rule.MOSQUITO_NOTHING_TO_COPY and all(tile.insect is Insect.MOSQUITO for tile in (piece, *neighbours)):
        return 300
    queen_hex = board.where.get(QUEENS[position.to_move.opponent])
    is_beside_queen = queen_hex is not None and queen_hex.distance(target) == 1
    liking = 1.0 + len(neighbours) ** 2 / 3 + (4 if is_beside_queen else 0)
    if piece not in board.where:
        return liking * _placing_weight(position, action, rule)
    if piece.colour is not position.to_move:
        return liking * 25  # Relocations are rare, and a Pillbug is only in the game for their sake.
    if target in board.stacks:
        return liking * (12 if rule in _STACK_RULES else 2)
    if piece.insect is Insect.ANT or board.height(board.where[piece]) > 1:
        return liking / 3  # An Ant's many moves would swamp the rest, and coming down undoes a stack.
    return liking


def _placing_weight(position: Position, move: PieceMove, rule: Rule) -> float:
    """Return a weight that brings in early the insects that a rule needs, and holds the Queen back in openings."""
    insect = move.piece.insect
    if insect in position.game_type.expansions or (insect is Insect.BEETLE and rule in _STACK_RULES):
        return 8
    if insect is Insect.QUEEN and rule in _OPENING_RULES:
        return 0.2
    return 1.5
