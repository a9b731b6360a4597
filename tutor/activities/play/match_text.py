"""What is said in a game against the tutor or a friend: on a turn, to a move that cannot be made, and at the end."""

from typing import NamedTuple

from tutor.activities.board.table import Table
from tutor.activities.board.verdict_text import CHECKLIST
from tutor.activities.core.effects import Notify
from tutor.activities.core.view import Role, Text
from tutor.coach.advice import situation
from tutor.coach.crowding import crowds_to
from tutor.coach.match import Match
from tutor.explainer.gist import result_words
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.status import last_action
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Side, Voice
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.pieces import QUEENS
from tutor.rules.position import Position


class LearnersMove(NamedTuple):
    """The learner's last move, with what the coach remarks on it. One that crowds their Queen earns no tick."""

    verdict: Verdict
    remark: Words

    @property
    def _is_crowding(self) -> bool:
        return crowds_to(self.verdict.position, self.verdict.proposal.action) > 0

    def text(self, table: Table) -> list[Text]:
        """Return what is said of the move while the opponent thinks."""
        if self._is_crowding:
            return [Text(table.gist(self.verdict).sentence), *self.reminder()]
        return table.verdict_text(self.verdict)

    def reminder(self) -> list[Text]:
        """Return what is still said of the move once the opponent has replied."""
        if self.remark:
            return [Text(self.remark)]
        return [] if self._is_crowding else [CHECKLIST]


def turn_text(table: Table, learners_move: LearnersMove | None, *, is_lesson: bool) -> list[Text]:
    """Return the routine of the learner's last move, the opponent's reply, and what the coach has to say."""
    game = table.game
    text = []
    if learners_move and table.checked_verdict is learners_move.verdict:
        text += learners_move.reminder()
    if game.previous:
        text.append(Text(_reply_words(table, game.previous)))
    if 1 <= len(game.position.board.where) <= 2:
        text.append(Text(Message("sparring-first-piece"), Role.QUIET))
    is_starting_out = is_lesson and _is_attack_yet_to_begin(game.position)
    usual_prompt = Message("sparring-first-advice") if is_starting_out else Message("sparring-your-move")
    return [*text, Text(situation(game.position, is_lesson=is_lesson) or usual_prompt, Role.PROMPT)]


def _is_attack_yet_to_begin(position: Position) -> bool:
    """Return whether both Queens are down, and none of the mover's pieces is beside the other side's."""
    board = position.board
    if any(queen not in board.where for queen in QUEENS.values()):
        return False
    beside = (board.stacks.get(hex_) for hex_ in board.where[QUEENS[position.to_move.opponent]].neighbours())
    return not any(stack and stack[-1].colour is position.to_move for stack in beside)


def friends_turn_text(table: Table, hint: list[Text]) -> list[Text]:
    """Return whose turn it is. Then comes any hint, or else what the rules force on them and what was last played."""
    position = table.position
    turn = Text(Message("friend-turn", side=position.to_move), Role.PROMPT)
    if hint:
        return [turn, *hint]
    text = [turn, Text(situation(position, is_lesson=False) or "")]
    if table.game.previous and position.placed(position.to_move):
        text.append(Text(last_action(table.game) or "", Role.QUIET))
    return text


def answer_proposal(table: Table, match: Match, proposal: Proposal) -> Verdict | None:
    """Return the verdict on a move that may be made. Anything else is answered on the table, or by a notice."""
    verdict = explain(table.game, proposal)
    if not verdict.aftermath:
        table.tell(verdict)
    elif match.resigned:
        table.out.ask(Notify(Message("match-already-resigned")))
    elif match.is_over:
        table.out.ask(Notify(Message("sparring-already-drawn")))
    else:
        return verdict
    return None


def _reply_words(table: Table, before_reply: GameState) -> Words:
    action = table.game.action
    if action is None:
        return Message("sparring-they-passed")
    reply = table.gist(explain(before_reply, Proposal.from_action(action)))
    return sentences(reply.sentence, reply.headline_sentence) if reply.is_notable else reply.sentence


def ending_text(match: Match) -> list[Text]:
    """Return how a finished match ended: by resignation, with a surrounded Queen, or else by repetition."""
    if match.resigned and match.you:
        return [Text(Message("match-you-resigned"), Role.PROMPT), Text(Message("match-is-kept"))]
    if match.resigned:
        headline = Message("gist-won", side=Side.of(match.resigned.opponent))
        return [Text(headline, Role.RIGHT), Text(Message("match-side-resigned", side=match.resigned))]
    position = match.game.position
    result = position.result()
    if result is None:
        return [Text(Message("sparring-draw"), Role.PROMPT), Text(Message("sparring-repetition"))]
    gist = result_words(result, Voice(position.board, match.you))
    is_good_news = result.winner is not None and match.you in (None, result.winner)
    return [Text(gist.headline, Role.RIGHT if is_good_news else Role.PROMPT), Text(gist.sentence)]
