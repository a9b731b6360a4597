"""The exercise of judging whether a move is legal and, if it is not, which rule it breaks."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from tutor.course.exercises.distractors import unbroken_rules
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.move_words import in_a_line, movers_gist, phrase_with_labels
from tutor.course.exercises.question import RIGHT, ChoiceOption, ChoiceQuestion, Exercise, Feedback, Hint, Question
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.refusals import title
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.symmetry import shape

_LEGAL = ChoiceOption("legal", Message("judge-option-legal"))
_ILLEGAL = ChoiceOption("illegal", Message("judge-option-illegal"))
_OPTIONS = (_LEGAL, _ILLEGAL)
_MOST_WRONG_RULES = 3


@dataclass(frozen=True, kw_only=True)
class _WhichRuleQuestion(ChoiceQuestion):
    """A question about which rule a move breaks. `among` picks its options, from the rules that the learner has met."""

    broken: Rule
    unbroken: tuple[Rule, ...]

    def among(self, met: Collection[Rule]) -> Question | None:
        wrong_rules = [rule for rule in self.unbroken if rule in met][:_MOST_WRONG_RULES]
        if self.broken not in met or not wrong_rules:
            return None
        rules = [self.broken, *wrong_rules]
        Random(f"{shape(self.game.position)} {self.broken}").shuffle(rules)
        options = tuple(ChoiceOption(rule.value, title(rule)) for rule in rules)
        return replace(self, options=options, right=rules.index(self.broken))


def _ladder(verdict: Verdict) -> tuple[Hint, ...]:
    where = verdict.position.board.where
    piece = verdict.proposal.piece
    hints = [Hint(Message("hint-checks-in-order"))]
    if piece is not None and piece in where:
        name = Voice.of_mover(verdict.position).name(piece)
        hints.append(Hint(Message("judge-hint-piece", piece=name), (where[piece],)))
    if hexes := _deciding_hexes(verdict):
        hints.append(Hint(Message("judge-hint-hexes"), hexes))
    return tuple(hints)


def _deciding_hexes(verdict: Verdict) -> tuple[Hex, ...]:
    """Return the hexes that settle a verdict: a group that is cut off, what is in the way, the route, or the target."""
    if verdict.rule is Rule.ONE_HIVE and verdict.lift:
        smallest_group = min(verdict.lift.groups, key=len)
        return tuple(smallest_group)
    where = verdict.position.board.where
    finding = verdict.finding
    culprits = [where[culprit] for culprit in finding.culprits if culprit in where]
    flanks = [flank for block in finding.blocks for flank in block.flanks]
    if culprits or flanks:
        return (*culprits, *flanks)
    if len(finding.route) > 1:
        return tuple(finding.route[1:])  # The hint before this one shows where the route starts.
    return () if finding.target is None else (finding.target,)


def _reason(verdict: Verdict) -> Words:
    """Return why a move is legal or illegal, in words that agree with the rule that the learner must name."""
    if verdict.legal:  # How the piece moved is the reason, and what that achieved is an aside.
        words = movers_gist(verdict)
        return sentences(words.sentence, words.headline_sentence) if words.is_notable else words.sentence
    return in_a_line(verdict) if verdict.mistake is verdict.rule else verdict.reason


def judge_exercise(game: GameState, labels: Labels, move: Proposal) -> Exercise:
    """Return the exercise of judging a move. For an illegal one, a second question asks for the rule."""
    verdict = explain(game, move)
    reason = _reason(verdict)
    ladder = _ladder(verdict)
    if_right = Feedback(True, RIGHT, reason, verdict)

    def correction(truth: Message) -> Feedback:
        return Feedback(False, Message("judge-wrong"), sentences(truth, reason), verdict)

    if verdict.rule is not None:
        which_rule = _WhichRuleQuestion(
            game=game,
            labels=labels,
            prompt=Message("judge-rule-prompt"),
            shown=move,
            options=(),
            right=0,
            if_right=if_right,
            if_wrong=correction(Message("judge-rule-is", title=title(verdict.rule))),
            ladder=ladder,
            broken=verdict.rule,
            unbroken=unbroken_rules(verdict),
        )
        if_right = replace(if_right, then=which_rule.among(list(Rule)))
    question = ChoiceQuestion(
        game=game,
        labels=labels,
        prompt=Message("judge-prompt", move=phrase_with_labels(game, move, labels)),
        shown=move,
        options=_OPTIONS,
        right=_OPTIONS.index(_LEGAL if verdict.legal else _ILLEGAL),
        if_right=if_right,
        if_wrong=correction(Message("judge-is-legal") if verdict.legal else Message("judge-is-illegal")),
        ladder=ladder,
    )
    return Exercise(ExerciseKind.JUDGE, question, verdict.rule, verdict)
