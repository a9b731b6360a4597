"""This module writes and reads the query that holds a whole doubt, so that its answer can be bookmarked."""

from __future__ import annotations

from tutor.activities.doubts.memory import GAME_TYPES_BY_NAME
from tutor.errors import TutorError
from tutor.explainer.doubts import steps
from tutor.explainer.doubts.doubt import Doubt, Stage
from tutor.explainer.doubts.shapes import format_hexes, parse_hex, parse_shape
from tutor.language.message import Message
from tutor.page.query import Query

_NEW_PIECE = "hand"
_NO_PIECE_YET = "none"


def query_of(doubt: Doubt) -> dict[str, object]:
    """Return what has been given of a doubt, by name."""
    query: dict[str, object] = {"tiles": format_hexes(doubt.tiles), "game": doubt.game_type}
    if doubt.stage is Stage.PIECE:
        query["from"] = _NO_PIECE_YET
    elif doubt.stage is not Stage.SHAPE:
        query["from"] = _NEW_PIECE if doubt.source is None else format_hexes([doubt.source])
        query["theirs"] = doubt.is_theirs
        query["buried"] = doubt.is_buried
        query["insect"] = doubt.stage is not Stage.INSECT and doubt.insect
        query["to"] = doubt.target and format_hexes([doubt.target])
        query["answers"] = "_".join(doubt.answers)
    return query


def doubt_in(query: Query) -> Doubt:
    """Return the doubt in a query, by taking the steps that a player would. Raises TutorError if it is damaged."""
    doubt = Doubt(parse_shape(query.get("tiles", "")), game_type=GAME_TYPES_BY_NAME.get(query.get("game", "")))
    if "from" not in query:
        return doubt
    if query["from"] == _NO_PIECE_YET:
        return steps.with_shape_done(doubt)
    source = None if query["from"] == _NEW_PIECE else parse_hex(query["from"])
    height = 0 if source is None else doubt.heights[source]
    if (source is not None and not height) or ("buried" in query and height <= 1):
        raise TutorError(Message("doubt-address-damaged"))
    doubt = steps.with_piece(doubt, source, parse_hex(query["to"]) if "to" in query else None)
    doubt = doubt._replace(is_theirs="theirs" in query and source is not None, is_buried="buried" in query)
    if "insect" not in query:
        return doubt
    insects = {insect.value: insect for insect in steps.possible_insects(doubt)}
    if query["insect"] not in insects:
        raise TutorError(Message("doubt-address-damaged"))
    answers = tuple(filter(None, query.get("answers", "").split("_")))
    return steps.with_insect(doubt, insects[query["insect"]])._replace(answers=answers)
