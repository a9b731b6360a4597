"""Pupils' wrong answers, as pictures that lead to the board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from tutor.activities import places
from tutor.drawing.svg_board import Box, board_svg
from tutor.errors import TutorError
from tutor.explainer.gist import formal_headline
from tutor.explainer.routine import explain
from tutor.notation.typed import parse_typed
from tutor.notation.yamlposition import parse_yaml_position
from tutor.progress.attempt import Attempt, Setting
from tutor.scenes.findings import proposed
from tutor.scenes.naming import beside
from tutor.scenes.positions import at_rest
from tutor.web.addresses import address_of

MOST_SHOWN = 12


class Slip(NamedTuple):
    address: str | None
    box: Box
    svg: Markup
    move: str
    verdict: str
    times: int


def shown_slips(found: Iterable[tuple[float, Attempt, Setting]]) -> list[Slip]:
    """The commonest first, and then the latest. They carry no names, so they can be projected."""
    counts, slips = Counter(setting for *_, setting in sorted(found, key=lambda slip: -slip[0])), []
    for setting, times in counts.most_common(MOST_SHOWN):
        with suppress(TutorError):  # one that is damaged is left out
            record = parse_yaml_position(setting.position)
            move = parse_typed(record.game.position, setting.move) if setting.move else None
            verdict = explain(record.game, move) if move else None
            said, ruling = (verdict.said, formal_headline(verdict)) if verdict else ("The position", "")
            scene = beside(proposed(verdict) if verdict else at_rest(record.game), said)
            picture = Box.holding(scene, margin=8), Markup(board_svg(scene, shared=True))
            slips.append(Slip(address_of(places.FreePlay(record, move)), *picture, said, ruling, times))
    return slips
