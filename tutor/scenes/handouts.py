"""The pictures that can be shared: a position, or a verdict."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.explainer.gist import formal_headline, gist
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.status import standing, tall_stacks
from tutor.explainer.wording.steps import TITLES
from tutor.language.message import Words
from tutor.notation.record import Record
from tutor.scenes.findings import proposed, verdict_scene
from tutor.scenes.naming import beside
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene
from tutor.scenes.walk import walk_of


class Handout(NamedTuple):
    scene: Scene
    heading: Words
    paragraphs: list[Words]


class Booklet(NamedTuple):
    """A verdict and then its walk, a page to each step."""

    pages: list[Handout]


Content = Words | Handout | Booklet  # of a file


def _handout(scene: Scene, heading: Words, paragraphs: Iterable[Words]) -> Handout:
    words = [one for one in paragraphs if one]
    return Handout(beside(scene, [*words, *(mark.legend for mark in scene.legend())]), heading, words)


def position_handout(record: Record, *, pins: bool) -> Handout:
    position = record.game.position
    scene = at_rest(record.game, pins=pins).lettered(record.labels)
    return _handout(
        scene, f"{standing(position)} ({position.game_type})", [_source(record), *tall_stacks(position.board, 2)]
    )


def verdict_handout(verdict: Verdict, record: Record | None = None) -> Handout:
    """`record` is the game up to the position that was asked about."""
    notes = [*tall_stacks(verdict.position.board, 2), _source(record) if record else ""]
    scene, target = verdict_scene(verdict), verdict.proposal.target
    if target is not None and target not in scene.extent():  # away from the board, nobody knows where it was sent
        scene = scene.marked({target: proposed(verdict).marks[target]})
    words = gist(verdict).sentence, f"The question: {verdict.said.rstrip('?')}?", verdict.advice
    return _handout(scene, formal_headline(verdict), [*words, *notes])


def walk_booklet(verdict: Verdict, record: Record | None = None) -> Booklet:
    walk, last = walk_of(verdict), formal_headline(verdict)
    steps = (
        _handout(
            beat.scenes[-1],
            TITLES[beat.step].lstrip("12345 ") if beat.step else last if index == walk.verdict else "What would work",
            [beat.text],
        )
        for index, beat in enumerate(walk.beats)
    )
    return Booklet([verdict_handout(verdict, record), *steps])


def _source(record: Record) -> str:
    return f"{record.pairing}, after ply {record.game.ply}." if record.pairing else ""
