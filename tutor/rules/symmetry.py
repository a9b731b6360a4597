"""Telling positions apart up to rotation, mirror, shift and colour."""

from tutor.rules.position import Position


def shape(position: Position) -> str:
    """A text that is equal for two positions exactly when one is a turned, mirrored or recoloured copy of the other."""
    cells = [
        (
            at.q,
            at.r,
            "".join(piece.insect if piece.colour is position.to_move else piece.insect.lower() for piece in stack),
        )
        for at, stack in position.board.stacks.items()
    ]
    views = []
    for _ in range(6):
        cells = [(q + r, -q, stack) for q, r, stack in cells]
        for view in (sorted(cells), sorted((r, q, stack) for q, r, stack in cells)):
            views.append([(q - view[0][0], r - view[0][1], stack) for q, r, stack in view])
    return str(min(views))
