"""These scenes show a doubt at a real table. Every tile is blank, but for the insects that the player has named."""

from dataclasses import replace

from tutor.explainer.doubts.doubt import Doubt, Stage
from tutor.explainer.doubts.questions import Facts, Topic
from tutor.explainer.doubts.stand_ins import is_stand_in
from tutor.explainer.doubts.wording import Mask, gist_of, premises_of
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.steps import PLAIN_TITLES
from tutor.language.message import Message
from tutor.rules.board import Board
from tutor.rules.connectivity import groups
from tutor.rules.hexes import Hex
from tutor.scenes.findings import ASKED, COPIED, verdict_scene
from tutor.scenes.handouts import Booklet, Handout
from tutor.scenes.marks import CHOSEN
from tutor.scenes.positions import pin_marks
from tutor.scenes.scene import Mark, Scene, Tint
from tutor.scenes.walk import walk_of

_APART = Mark(Tint.ALARM, "#", Message("doubt-legend-apart"))
_IN_QUESTION = Mark(Tint.GROUP_3, "?")
_SENT_HERE = ASKED._replace(sign="○", legend="")


def unruled_scene(doubt: Doubt, facts: Facts) -> Scene:
    """Return a doubt as far as it has been given, with what the player is being asked for."""
    if doubt.stage in (Stage.SHAPE, Stage.PIECE, Stage.INSECT):
        board = Doubt(doubt.tiles).board()
    else:
        board = doubt.board(facts.carriers)
    scene = Scene(board, _marks(doubt, facts, board), shows_border=doubt.stage in (Stage.SHAPE, Stage.TARGET))
    return masked(scene, doubt, facts)


def _marks(doubt: Doubt, facts: Facts, board: Board) -> dict[Hex, Mark]:
    if doubt.stage is Stage.SHAPE:
        _, *apart = sorted(groups(board), key=len, reverse=True) or [[]]
        return {at: _APART for group in apart for at in group}
    marks = pin_marks(board) if doubt.stage is Stage.PIECE else {}
    if doubt.stage is not Stage.PIECE and doubt.source is not None:
        marks[doubt.source] = CHOSEN
    if doubt.stage is Stage.FACTS and doubt.target is not None:
        marks[doubt.target] = _SENT_HERE._replace(ghost=doubt.piece)
    question = facts.open_question
    if question and question.topic is Topic.CARRIER and question.about is not None:
        marks[question.about] = _IN_QUESTION
    return marks


def masked(scene: Scene, doubt: Doubt, facts: Facts) -> Scene:
    """Return a scene of the routine with its stand-ins drawn blank, and with no word about them.

    The player has not said where the insect that a Mosquito copies stands, so its mark goes.
    """
    mask = Mask(facts)
    pieces = {*scene.board.where, doubt.piece}
    return replace(
        scene,
        marks={at: mark._replace(legend=mask.words(mark.legend)) for at, mark in scene.marks.items() if mark != COPIED},
        labels=tuple(label._replace(words=mask.words(label.words)) for label in scene.labels),
        blanks={piece: None if is_stand_in(piece) else piece.insect for piece in pieces},
    )


def doubt_handout(doubt: Doubt, facts: Facts, verdict: Verdict) -> Handout:
    """Return a handout of the ruling on a doubt."""
    scene = verdict_scene(verdict)
    if doubt.target is not None and doubt.target not in scene.extent():
        scene = scene.marked({doubt.target: ASKED})
    gist = gist_of(doubt, facts, verdict)
    return Handout(masked(scene, doubt, facts), gist.headline, [gist.sentence, premises_of(doubt, facts)])


def doubt_booklet(doubt: Doubt, facts: Facts, verdict: Verdict) -> Booklet:
    """Return a booklet of the ruling on a doubt, with a page for each step of its walk."""
    pages = [doubt_handout(doubt, facts, verdict)]
    for beat in walk_of(verdict).beats:
        if beat.step is not None:
            scene = masked(beat.scenes[-1], doubt, facts)
            pages.append(Handout(scene, PLAIN_TITLES[beat.step], [Mask(facts).words(beat.text)]))
    return Booklet(pages)
