"""The rules once more, as plainly as they can be written, to check the product against."""

from typing import NamedTuple

SIDES = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]
COPIES = {"S": 2, "B": 2, "G": 3, "A": 3}


def around(at):
    return [(at[0] + dq, at[1] + dr) for dq, dr in SIDES]


def distance(a, b):
    dq, dr = a[0] - b[0], a[1] - b[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def heights(board, without=None):
    counts = {at: sum(piece != without for piece in stack) for at, stack in board.stacks.items()}
    return {at: count for at, count in counts.items() if count}


def flood(start, onward):
    seen, todo = {start}, [start]
    while todo:
        new = set(onward(todo.pop())) - seen
        seen |= new
        todo += new
    return seen


def parts(hexes):
    found = []
    for start in hexes:
        if not any(start in part for part in found):
            found.append(flood(start, lambda at: [near for near in around(at) if near in hexes]))
    return found


def pinned(board, piece):
    return len(parts(heights(board, piece))) > 1


def flanks(a, b):
    return set(around(a)) & set(around(b))


def obstacle(tall, a, b):
    s, d, left, right = (tall.get(at, 0) for at in (a, b, *flanks(a, b)))
    if min(left, right) > max(s, d):
        return "height-gate" if s or d else "gate"
    return None if s or d or left or right else "lost-contact"


def paths(tall, start, levels, free=False):
    """Routes with no hex twice; each level says whether that step ends on a piece."""
    found = [(start,)]
    for on_top in levels:
        found = [
            (*path, to)
            for path in found
            for to in around(path[-1])
            if to not in path and (to in tall) == on_top and (free or not obstacle(tall, path[-1], to))
        ]
    return found


def landings(tall, start, insect):
    if insect == "G":
        ends = set()
        for dq, dr in SIDES:
            count = next(n for n in range(1, 40) if (start[0] + n * dq, start[1] + n * dr) not in tall)
            ends |= {(start[0] + count * dq, start[1] + count * dr)} if count > 1 else set()
        return ends
    if insect == "A":
        return flood(start, lambda at: [path[1] for path in paths(tall, at, [False])]) - {start}
    shapes = {"S": [[False] * 3], "L": [[True, True, False]], "B": [[True], [False]], "M": []}.get(insect, [[False]])
    return {path[-1] for levels in shapes for path in paths(tall, start, levels)}


class Table(NamedTuple):
    """A position. Pieces are (colour, insect, number), and a move is (piece, hex), or None for a pass."""

    stacks: dict
    side: str
    last: tuple | None
    insects: str
    queen_first: bool = False

    @classmethod
    def of(cls, position):
        insects = "QSBGA" + "".join(position.game_type.expansions)
        return cls(dict(position.board.stacks), position.to_move, position.last_moved, insects, position.queen_first)

    @property
    def other(self):
        return "b" if self.side == "w" else "w"

    def at(self, piece):
        return next((at for at, stack in self.stacks.items() if piece in stack), None)

    def tops(self, at):
        return [self.stacks[near][-1] for near in around(at) if near in self.stacks]

    def covered(self, piece):
        return self.stacks[self.at(piece)][-1] != piece

    def pins(self):
        return {stack[0] for stack in self.stacks.values() if len(stack) == 1 and pinned(self, stack[0])}

    def losers(self):
        return {side for side in "wb" if (at := self.at((side, "Q", 1))) and len(self.tops(at)) == 6}

    def placements(self):
        down = [piece for stack in self.stacks.values() for piece in stack]
        own = [piece for piece in down if piece[0] == self.side]
        spots = {near for at in self.stacks for near in around(at)} - set(self.stacks) or {(0, 0)}
        spots = {at for at in spots if len(down) < 2 or all(top[0] == self.side for top in self.tops(at))}
        hand = []
        for insect in self.insects:
            copies = ((self.side, insect, number + 1) for number in range(COPIES.get(insect, 1)))
            hand += [piece for piece in copies if piece not in down][:1]
        if not own and not self.queen_first:
            hand = [piece for piece in hand if piece[1] != "Q"]
        if len(own) >= 3 and (self.side, "Q", 1) not in own:
            hand = [(self.side, "Q", 1)]
        return {(piece, at) for piece in hand for at in spots}

    def _liftable(self):
        if self.at((self.side, "Q", 1)) is None:
            return {}
        tops = {at: stack[-1] for at, stack in self.stacks.items()}
        return {at: top for at, top in tops.items() if top != self.last and not pinned(self, top)}

    def own_moves(self):
        found = set()
        for at, piece in self._liftable().items():
            if piece[0] == self.side:
                copied = "B" if len(self.stacks[at]) > 1 else [top[1] for top in self.tops(at)]
                for insect in copied if piece[1] == "M" else piece[1]:
                    found |= {(piece, to) for to in landings(heights(self, piece), at, insect)}
        return found

    def relocations(self):
        found = set()
        for over, (carrier, *above) in self.stacks.items():
            has_power = carrier[1] == "P" or (carrier[1] == "M" and "P" in [top[1] for top in self.tops(over)])
            if has_power and carrier[0] == self.side and not above and carrier != self.last:
                for at, piece in self._liftable().items():
                    if len(self.stacks[at]) == 1:
                        routes = paths(heights(self, piece), at, [True, False])
                        found |= {(piece, route[2]) for route in routes if route[1] == over}
        return found

    def moves(self):
        return set() if self.losers() else self.placements() | self.own_moves() | self.relocations() or {None}

    def after(self, move):
        if move is None:
            return self._replace(side=self.other, last=None)
        piece, to = move
        stacks = {at: rest for at, stack in self.stacks.items() if (rest := tuple(p for p in stack if p != piece))}
        stacks[to] = (*stacks.get(to, ()), piece)
        return self._replace(stacks=stacks, side=self.other, last=piece if self.at(piece) else None)

    def forces_win(self, side, plies):
        if losers := self.losers():
            return side not in losers
        outcomes = (self.after(move).forces_win(side, plies - 1) for move in (self.moves() if plies else ()))
        return plies > 0 and (any if self.side == side else all)(outcomes)
