"""Views as HTML. The templates escape all text."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tutor.activities.core.view import Choice, View
from tutor.drawing.svg_board import insect_defs, piece_svg
from tutor.page.picture import OUTLINE, drawn
from tutor.progress.summary.work import work_title

_NEARBY = 150  # rows of a list, each side of the one selected


def _nearby(view: View) -> list[tuple[bool, Choice]]:
    """Each with whether it is selected. A game's plies can be thousands long."""
    first = max((view.selected or 0) - _NEARBY, 0)
    return [(index == view.selected, row) for index, row in enumerate(view.listing[first : first + 2 * _NEARBY], first)]


def _keys(view: View) -> str:
    return json.dumps({key: one.id for one in reversed(view.commands) if one.is_enabled for key in one.keys})


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader([Path(__file__).parents[1] / part / "templates" for part in ("page", "classroom")]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {
        "drawn": drawn,
        "work_title": work_title,
        "nearby": _nearby,
        "keys_of": _keys,
        "outline": OUTLINE,
        "insect_defs": Markup(insect_defs()),
        "piece_svg": lambda piece: Markup(piece_svg(piece, shared=True)),
    }
    return templates


def render(template: str, /, **values: object) -> str:
    return _templates().get_template(f"{template}.html").render(values)
