"""A handout is a picture that can be shared, of a position or of a verdict."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from tutor.explainer.gist import formal_headline, gist
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.status import standing, tall_stacks
from tutor.explainer.wording.steps import PLAIN_TITLES
from tutor.language.message import Message, Words
from tutor.notation.record import Record
from tutor.scenes.findings import proposed, verdict_scene
from tutor.scenes.naming import beside
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene
from tutor.scenes.walk import walk_of


class Handout(NamedTuple):
    """A handout has all the words that its picture needs to be understood by itself."""

    scene: Scene
    heading: Words
    paragraphs: list[Words]


class Booklet(NamedTuple):
    """A booklet has a verdict and then its walk, with a page to each step."""

    pages: list[Handout]


Content: TypeAlias = Words | Handout | Booklet  # This is anything that can be saved as a file.


def position_handout(record: Record, *, pins: bool) -> Handout:
    """Return a handout of the position that a record ends on."""
    position = record.game.position
    scene = at_rest(record.game, pins=pins).lettered(record.labels)
    heading = Message("handout-position", standing=standing(position), game_type=str(position.game_type))
    return _handout(scene, heading, [_source(record), *tall_stacks(position.board, 2)])


def verdict_handout(verdict: Verdict, record: Record | None = None) -> Handout:
    """Return a handout of a verdict. `record` is the game up to the position that was asked about."""
    scene = verdict_scene(verdict)
    target = verdict.proposal.target
    if target is not None and target not in scene.extent():  # Away from the board, nobody knows where it was sent.
        scene = scene.marked({target: proposed(verdict).marks[target]})
    paragraphs = [
        gist(verdict).sentence,
        verdict.warning,
        Message("handout-question", question=verdict.question),
        verdict.advice,
        *tall_stacks(verdict.position.board, 2),
        _source(record),
    ]
    return _handout(scene, formal_headline(verdict), paragraphs)


def walk_booklet(verdict: Verdict, record: Record | None = None) -> Booklet:
    """Return a booklet of a verdict. `record` is the game up to the position that was asked about."""
    walk = walk_of(verdict)
    pages = [verdict_handout(verdict, record)]
    for index, beat in enumerate(walk.beats):
        heading: Words
        if beat.step:
            heading = PLAIN_TITLES[beat.step]
        elif index == walk.verdict:
            heading = formal_headline(verdict)
        else:
            heading = Message("handout-what-would-work")
        pages.append(_handout(beat.scenes[-1], heading, [beat.text]))
    return Booklet(pages)


def _handout(scene: Scene, heading: Words, paragraphs: Iterable[Words]) -> Handout:
    """Return a handout with no empty paragraph, whose tiles show the numbers that its words use."""
    shown = [paragraph for paragraph in paragraphs if paragraph]
    return Handout(beside(scene, [*shown, *(mark.legend for mark in scene.legend())]), heading, shown)


def _source(record: Record | None) -> Words:
    """Return a line that says whose game the position is from, if that is known."""
    if record is None or not any(record.players):
        return ""
    return Message("handout-source", pairing=record.pairing, ply=record.game.ply)
