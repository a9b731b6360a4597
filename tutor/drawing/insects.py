"""The insects are seen from above, in a box from -50 to 50. Each has its own outline, so none needs colour."""

from typing import NamedTuple

from tutor.rules.pieces import Insect


class _Drawing(NamedTuple):
    """A drawing holds the paths of an insect's right half, which is mirrored."""

    body: str
    limbs: str
    markings: str = ""  # These lines are cut out of the body.
    wings: str = ""


def _oval(y: float, across: float, down: float, x: float = 0) -> str:
    """Return the path of an oval with these two radii, round the point (x, y)."""
    return f"M{x - across} {y}a{across} {down} 0 1 0 {2 * across} 0a{across} {down} 0 1 0 {-2 * across} 0"


_DRAWINGS = {
    Insect.QUEEN: _Drawing(
        body=_oval(-24, 9, 8) + _oval(-7, 11, 11) + "M0 3C19 3 18 30 0 45Z M0-33H11L14-47L6-40L0-50Z",
        limbs="",
        markings="M0 15H15M0 26H12",
        wings="M9-10C26-34 50-24 46-10C42 2 22 0 9-10Z",
    ),
    Insect.ANT: _Drawing(
        body=_oval(-25, 10, 9) + _oval(-4, 6, 11) + _oval(27, 13, 18),
        limbs="M4-31L11-44L22-42M4-9L20-16L27-27M5-3L24 0L34 9M4 3L22 19L27 38",
    ),
    Insect.SPIDER: _Drawing(
        body=_oval(-10, 9, 9) + _oval(14, 15, 17),
        limbs="M5-15L16-30L12-45M7-11L30-22L38-36M8-6L32-2L43 12M7-2L27 18L28 42",
    ),
    Insect.BEETLE: _Drawing(
        body=_oval(-16, 13, 9) + "M0-6H19C25 18 17 41 0 43Z",
        limbs="M6-22C21-30 18-43 6-46M18-2L31-10M20 13L34 14M16 29L29 39",
        markings="M0-5V43",
    ),
    Insect.GRASSHOPPER: _Drawing(
        body=_oval(-28, 7, 8) + "M0-22C11-20 10 20 0 44Z M5 16L23-22L29-19L11 20Z",
        limbs="M3-34L12-48M5-17L15-28M26-20L30 38L38 42",
    ),
    Insect.MOSQUITO: _Drawing(
        body=_oval(-19, 5, 5) + _oval(-7, 7, 8) + "M0-2C6 2 5 30 0 42Z",
        limbs="M0-22V-49M5-11L17-25L22-42M4 0L16 24L19 45",
        wings="M5-7C22-14 47-2 45 8C41 17 16 6 5-7Z",
    ),
    Insect.LADYBUG: _Drawing(
        body=_oval(-27, 14, 11) + _oval(8, 32, 32),
        limbs="M6-36L13-45",
        markings="M0-20V40M-13-22H13" + _oval(-4, 2.5, 2.5, 14) + _oval(12, 2.5, 2.5, 20) + _oval(26, 2, 2, 11),
    ),
    Insect.PILLBUG: _Drawing(
        body="M0-36C20-36 24-20 24 2S20 42 0 42Z",
        limbs="M8-34L18-44L28-41M23-12L31-14M24 3H32M23 18L31 21",
        markings="M0-23Q12-23 22-19M0-10Q13-10 25-6M0 3Q13 3 25 7M0 16Q13 16 24 20M0 29Q10 29 19 32",
    ),
}


def insect_svg(insect: Insect, ink: str, paper: str) -> str:
    """Return an insect's picture in `ink`, with its markings in `paper`."""
    drawing = _DRAWINGS[insect]
    line = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    layers = (
        (drawing.wings, f'fill="{ink}" fill-opacity=".5" stroke="none"'),
        (drawing.limbs, f'{line} stroke="{ink}" stroke-width="4.5"'),
        (drawing.body, f'fill="{ink}" stroke="{ink}"'),
        (drawing.markings, f'{line} stroke="{paper}" stroke-width="4"'),
    )
    return "".join(
        f'<path d="{path}" {paint}/><path d="{path}" {paint} transform="scale(-1 1)"/>'
        for path, paint in layers
        if path
    )
