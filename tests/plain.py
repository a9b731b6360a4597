"""The rules once more, as plainly as they can be written, to check the product against."""

SIDES = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]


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
