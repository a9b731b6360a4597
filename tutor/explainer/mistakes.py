"""A refusal at a glance is a headline that names the mistake, and one sentence that the picture proves.

A first lesson may meet any mistake of the base game, so those use no word that has to be taught, but for "pinned".
"""

from __future__ import annotations

from enum import Enum, auto

from tutor.explainer.relocations import OutOfReach, could_relocate, out_of_reach
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.steps import bare_name
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import PieceName, Voice
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Insect, Piece

HeadlineAndSentence = tuple[Message, Words]


class Lead(Enum):
    """A lead is how the sentence about a mistake opens. A message has a whole variant for each that it can take."""

    NONE = auto()
    PIN_ASIDE = auto()  # The sentence opens "The pin aside, ...".
    WHOSE_TURN = auto()  # The sentence opens "It is Black's turn, but ...", if it is about a relocation.


class Mistake:
    """A mistake is a refused proposal as the learner most likely meant it, ready to be put into words."""

    def __init__(self, verdict: Verdict, voice: Voice, lead: Lead) -> None:
        self._verdict = verdict
        self._voice = voice
        self._lead = lead
        self._finding = verdict.meant
        self._board = verdict.position.board
        self._mover = verdict.position.to_move

    def words(self) -> HeadlineAndSentence:
        """Return the headline and the sentence."""
        rule = self._finding.rule
        assert rule is not None
        piece = self._verdict.proposal.piece
        if rule is Rule.GAME_OVER:
            return Message("mistake-game-over"), self._why_it_is_over()
        if piece is None:
            side = self._voice.side(self._mover)
            return Message("mistake-pass", side=side), Message("mistake-pass-why", side=side)
        match rule.step:
            case Step.TURN:
                return self._turn(piece)
            case Step.PLACEMENT:
                return self._placement(piece)
            case Step.COUNT_GROUPS:
                return self._pin(piece)
            case Step.GATES:
                return self._gates(piece)
            case _ if rule in (Rule.MUST_MOVE, Rule.OCCUPIED, Rule.OFF_HIVE, Rule.RELOCATE_REACH):
                return self._landing(piece)
            case _:
                return self._movement(piece)

    @property
    def _culprit(self) -> PieceName:
        """The name of the piece that the refusal points at. Of a stack, that is the top one."""
        return self._voice.kind(self._finding.culprits[-1])

    def _why_it_is_over(self) -> Message:
        if len(self._finding.culprits) > 1:
            return Message("mistake-game-drawn-why")
        return Message("mistake-game-won-why", queen=self._culprit)

    def _turn(self, piece: Piece) -> HeadlineAndSentence:
        lead = self._lead
        mover = self._mover
        insect = piece.insect
        match self._finding.rule:
            case Rule.NOT_IN_GAME:
                game_type = str(self._verdict.position.game_type)
                why = Message("mistake-not-in-game-why", game_type=game_type, piece=bare_name(piece), insect=insect)
                return Message("mistake-not-in-game"), why
            case Rule.NO_SUCH_REFERENCE:
                why = Message("mistake-no-such-reference-why", anchor=self._finding.culprits[0])
                return Message("mistake-no-such-reference"), why
            case Rule.NOT_YOUR_PIECE if attempt := out_of_reach(self._verdict):
                return self._out_of_reach(attempt, piece)
            case Rule.NOT_YOUR_PIECE:
                return self._out_of_turn(piece), Message("mistake-out-of-turn-why", mover=mover, lead=lead)
            case Rule.QUEEN_NOT_PLACED:
                why = Message("mistake-queen-not-placed-why", side=self._voice.side(mover), lead=lead, mover=mover)
                return Message("mistake-queen-not-placed"), why
            case Rule.COVERED:
                why = Message("mistake-covered-why", top=self._culprit, insect=insect, lead=lead, mover=mover)
                return Message("mistake-covered", insect=insect), why
            case Rule.FROZEN:
                why = Message("mistake-frozen-why", side=self._voice.side(mover.opponent), insect=insect)
                return Message("mistake-frozen", insect=insect), why
            case Rule.RELOCATE_STACKED:
                return Message("mistake-stacked", insect=insect), Message("mistake-stacked-why", lead=lead, mover=mover)
            case Rule.RELOCATE_JUST_MOVED:
                why = Message("mistake-just-moved-why", lead=lead, mover=mover)
                return Message("mistake-just-moved", insect=insect), why
            case _:
                return self._carrier_unavailable(self._finding.culprits[0])

    def _carrier_unavailable(self, carrier: Piece) -> HeadlineAndSentence:
        name = self._voice.kind(carrier)
        if self._board.is_covered(carrier):
            why = Message("mistake-carrier-covered-why", carrier=name, lead=self._lead, mover=self._mover)
        elif self._board.height(self._board.where[carrier]) > 1:
            why = Message("mistake-carrier-on-top-why", carrier=name, lead=self._lead, mover=self._mover)
        else:
            why = Message("mistake-carrier-frozen-why", carrier=name, lead=self._lead, mover=self._mover)
        return Message("mistake-carrier-unavailable", insect=carrier.insect), why

    def _out_of_turn(self, piece: Piece) -> Message:
        """Return the headline for a piece of the side that is not to move, which may be the learner's own."""
        if self._voice.you is None:
            return Message("mistake-other-sides-piece", insect=piece.insect, owner=piece.colour)
        if self._voice.you is piece.colour:
            return Message("mistake-not-your-turn")
        return Message("mistake-not-yours", insect=piece.insect)

    def _out_of_reach(self, attempt: OutOfReach, piece: Piece) -> HeadlineAndSentence:
        """Return the words for a relocation that starts or ends too far from its carrier."""
        carrier = self._voice.kind(attempt.carrier)
        lead = self._lead
        if self._voice.you is not self._mover:
            # This learner may as well have lost track of the turn, and so is told of both.
            if attempt.is_start:
                why = Message("mistake-turn-and-far-start-why", carrier=carrier, lead=lead, mover=self._mover)
            else:
                why = Message("mistake-turn-and-far-landing-why", carrier=carrier, lead=lead, mover=self._mover)
            return self._out_of_turn(piece), why
        if attempt.is_start:
            why = Message("mistake-far-start-why", carrier=carrier, lead=lead)
            return Message("mistake-far-start", insect=piece.insect), why
        return self._far_landing(attempt.carrier)

    def _far_landing(self, carrier: Piece) -> HeadlineAndSentence:
        why = Message("mistake-far-landing-why", carrier=self._voice.kind(carrier), lead=self._lead, mover=self._mover)
        return Message("mistake-far-landing", insect=carrier.insect), why

    def _placement(self, piece: Piece) -> HeadlineAndSentence:
        side = self._voice.side(piece.colour)
        match self._finding.rule:
            case Rule.QUEEN_FIRST_TURN:
                return Message("mistake-queen-too-soon"), Message("mistake-queen-too-soon-why", side=side)
            case Rule.QUEEN_BY_FOURTH_TURN:
                return Message("mistake-queen-due"), Message("mistake-queen-due-why", side=side)
            case Rule.PLACE_ON_PIECE:
                return Message("mistake-hex-taken"), Message("mistake-place-on-piece-why", occupant=self._culprit)
            case Rule.PLACE_BESIDE_OPPONENT:
                headline = Message("mistake-touches-opponent", opponent=self._voice.side(piece.colour.opponent))
                return headline, Message("mistake-touches-opponent-why")
            case _:
                return Message("mistake-place-apart"), Message("mistake-place-apart-why")

    def _pin(self, piece: Piece) -> HeadlineAndSentence:
        assert self._verdict.lift is not None
        why: Words = Message("gist-lift-splits", count=len(self._verdict.lift.groups), insect=piece.insect)
        if self._lead is Lead.WHOSE_TURN:
            why = sentences(Message("mistake-out-of-turn-why", mover=self._mover, lead=Lead.NONE), why)
        return Message("gist-pinned", insect=piece.insect), why

    def _landing(self, piece: Piece) -> HeadlineAndSentence:
        """Return the words for a hex that is wrong in itself. A relocation can make these mistakes too."""
        match self._finding.rule:
            case Rule.MUST_MOVE:
                why = Message("mistake-goes-nowhere-why", lead=self._lead, mover=self._mover)
                return Message("mistake-goes-nowhere"), why
            case Rule.OCCUPIED:
                return Message("mistake-hex-taken"), self._why_not_on_top(piece)
            case Rule.OFF_HIVE:
                why = Message("mistake-off-hive-why", piece=self._voice.kind(piece), lead=self._lead, mover=self._mover)
                return Message("mistake-off-hive"), why
            case _:
                return self._far_landing(self._finding.culprits[0])

    def _why_not_on_top(self, piece: Piece) -> Message:
        if self._finding.way.carrier:
            return Message("mistake-relocated-on-top-why", lead=self._lead, mover=self._mover)
        if piece.insect is Insect.MOSQUITO:
            return Message("mistake-no-beetle-to-copy-why", piece=self._voice.kind(piece), lead=self._lead)
        return Message("mistake-cannot-climb-why", insect=piece.insect, occupant=self._culprit, lead=self._lead)

    def _movement(self, piece: Piece) -> HeadlineAndSentence:
        """Return the words for a hex that this insect's own movement does not lead to."""
        finding = self._finding
        lead = self._lead
        name = self._voice.kind(piece)
        insect = finding.way.insect or piece.insect
        is_copying = insect is not piece.insect
        source = self._board.where[piece]
        distance = source.distance(finding.target or source)
        match finding.rule:
            case Rule.ONE_STEP:
                why = Message("mistake-step-why", insect=insect, distance=distance, is_copying=is_copying, lead=lead)
                return Message("mistake-step", insect=insect), why
            case Rule.SPIDER_THREE_STEPS:
                count = len(finding.route) - 1
                why = Message("mistake-spider-why", count=count, is_copying=is_copying, lead=lead)
                return Message("mistake-spider", is_too_near=count < 3), why
            case Rule.ENCLOSED if source in finding.region:
                return Message("mistake-no-way-out"), Message("mistake-no-way-out-why", piece=name, lead=lead)
            case Rule.ENCLOSED:
                return Message("mistake-no-way-in"), Message("mistake-no-way-in-why", piece=name, lead=lead)
            case Rule.GRASSHOPPER_LINE:
                return Message("mistake-crooked"), Message("mistake-crooked-why", is_copying=is_copying, lead=lead)
            case Rule.GRASSHOPPER_JUMP if finding.routes:
                last_jumped = self._voice.kind(self._board.stacks[finding.routes[0][-2]][-1])
                why = Message("mistake-long-jump-why", last=last_jumped, is_copying=is_copying, lead=lead)
                return Message("mistake-long-jump"), why
            case Rule.GRASSHOPPER_JUMP:
                return Message("mistake-no-jump"), Message("mistake-no-jump-why", is_copying=is_copying, lead=lead)
            case Rule.LADYBUG_ROUTE:
                return Message("mistake-ladybug"), Message("mistake-ladybug-why", is_copying=is_copying, lead=lead)
            case Rule.MOSQUITO_NOTHING_TO_COPY:
                return Message("mistake-nothing-to-copy"), Message("mistake-nothing-to-copy-why", piece=name, lead=lead)
            case _:
                why = Message("mistake-mosquito-on-top-why", distance=distance, lead=lead)
                return Message("mistake-mosquito-on-top"), why

    def _gates(self, piece: Piece) -> HeadlineAndSentence:
        block = self._finding.blocks[0]
        lead = self._lead
        mover = self._mover
        if not block.is_gate:
            why = Message("mistake-loses-touch-why", piece=self._voice.kind(piece), lead=lead, mover=mover)
            return Message("mistake-loses-touch"), why
        name, posts = self._piece_and_posts(piece)
        if block.rule is Rule.GATE:
            return Message("mistake-gate"), Message("mistake-gate-why", piece=name, posts=posts, lead=lead, mover=mover)
        why = Message("mistake-high-gate-why", piece=name, posts=posts, lead=lead, mover=mover)
        return Message("mistake-high-gate"), why

    def _piece_and_posts(self, piece: Piece) -> tuple[PieceName, tuple[Message, ...]]:
        """Return the names of a piece and of the two posts of the gate that stops it."""
        assert self._verdict.lift is not None
        voice = self._voice
        first, second = (self._verdict.lift.board.stacks[flank][-1] for flank in sorted(self._finding.blocks[0].flanks))
        if _are_alike(piece, first) or _are_alike(piece, second):
            # Without their numbers, the piece would seem to be in its own way.
            return voice.name(piece), (voice.name(first), voice.name(second))
        if _are_alike(first, second):
            return voice.kind(piece), (Message("mistake-like-posts", piece=voice.kind(first)),)
        return voice.kind(piece), (voice.kind(first), voice.kind(second))


def _are_alike(piece: Piece, other: Piece) -> bool:
    return piece.colour is other.colour and piece.insect is other.insect


def relocation_advice(verdict: Verdict, voice: Voice) -> Words:
    """Return what a Pillbug or Mosquito can do instead, if it is pinned or was sent onto a neighbour."""
    board = verdict.position.board
    piece, target, _ = verdict.proposal
    movable = could_relocate(verdict)
    if piece is None or not movable:
        return ""
    neighbour = board.top(target) if target and target.distance(board.where[piece]) == 1 else None
    if neighbour and neighbour in movable:
        return Message("mistake-can-relocate-that", neighbour=voice.name(neighbour), insect=piece.insect)
    if neighbour:
        return Message("mistake-can-relocate-another", insect=piece.insect)
    if verdict.rule is Rule.ONE_HIVE:
        return Message("mistake-can-relocate", insect=piece.insect)
    return ""
