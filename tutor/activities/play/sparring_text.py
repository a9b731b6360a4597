"""What the panel says in a game against the tutor, on the learner's turn and at the end."""

from tutor.activities.board.table import Table
from tutor.activities.board.verdict_text import CHECKLIST
from tutor.activities.core.view import Role, Text
from tutor.coach.advice import situation
from tutor.coach.match import Match
from tutor.explainer.gist import result_words
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState


def turn_text(table: Table, learners_move: Verdict | None, *, is_lesson: bool) -> list[Text]:
    """Return the routine of the learner's last move, the opponent's reply, and what the coach has to say."""
    game = table.game
    text = []
    if learners_move and table.checked_verdict is learners_move:
        text.append(CHECKLIST)
    if game.previous:
        text.append(Text(_reply_words(table, game.previous)))
    if 1 <= len(game.position.board.where) <= 2:
        text.append(Text(Message("sparring-first-piece"), Role.QUIET))
    is_starting_out = is_lesson and learners_move is None
    usual_prompt = Message("sparring-first-advice") if is_starting_out else Message("sparring-your-move")
    return [*text, Text(situation(game.position, is_lesson=is_lesson) or usual_prompt, Role.PROMPT)]


def _reply_words(table: Table, before_reply: GameState) -> Words:
    action = table.game.action
    if action is None:
        return Message("sparring-they-passed")
    reply = table.gist(explain(before_reply, Proposal.from_action(action)))
    return sentences(reply.sentence, reply.headline_sentence) if reply.is_notable else reply.sentence


def ending_text(match: Match) -> list[Text]:
    """Return how a finished match ended: with a surrounded Queen, or else by repetition."""
    position = match.game.position
    result = position.result()
    if result is None:
        return [Text(Message("sparring-draw"), Role.PROMPT), Text(Message("sparring-repetition"))]
    gist = result_words(result, Voice(position.board, match.learner))
    return [Text(gist.headline, Role.RIGHT if result.winner is match.learner else Role.PROMPT), Text(gist.sentence)]
