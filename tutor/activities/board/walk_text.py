"""What a walk says at each of its stops, in the voice of the verdict."""

from tutor.activities.board.verdict_text import CHECKLIST, gist_text
from tutor.activities.board.walk_player import WalkPlayer
from tutor.activities.core.view import Role, Text
from tutor.explainer.gist import Gist, what_works
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.voiced import in_voice
from tutor.language.message import Message
from tutor.language.voice import Voice
from tutor.rules.ids import Rule
from tutor.rules.pieces import Colour


def walk_text(walk: WalkPlayer, gist: Gist, you: Colour | None) -> list[Text]:
    """Return the paragraphs for the current stop of a walk. `you` is the learner's side, if they have one."""
    verdict = walk.verdict
    voice = Voice(verdict.position.board, you)
    piece = verdict.proposal.piece
    headline, sentence = gist_text(gist, is_good=verdict.legal)
    headline = headline._replace(words=gist.beforehand)
    if walk.is_at_fixes:
        return fixes_text(verdict, you)
    if not walk.is_at_end:
        subject = None if verdict.rule is Rule.NOT_IN_GAME else piece  # An "Ant 4" is refused for its very number.
        return [headline, CHECKLIST, Text(in_voice(walk.words, voice, subject))]
    text = [headline, sentence, CHECKLIST]
    if piece and verdict.rule is Rule.ONE_HIVE and not verdict.examples:
        text.append(Text(Message("instead-nothing-frees", piece=voice.kind(piece))))
    return text


def fixes_text(verdict: Verdict, you: Colour | None) -> list[Text]:
    """Return the paragraphs for beside the picture of what would work after a refusal."""
    heading = Message("board-what-would-work")
    if verdict.proposal.piece and verdict.rule is Rule.ONE_HIVE:
        heading = Message("board-what-frees-it", insect=verdict.proposal.piece.insect)
    return [Text(heading, Role.PROMPT), Text(what_works(verdict, you))]
