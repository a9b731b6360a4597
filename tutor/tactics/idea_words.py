"""An idea in words: told once the move is made, or hinted at beforehand."""

from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import deciding, try_ways
from tutor.explainer.wording.phrases import capital, listed, sentences
from tutor.explainer.wording.voice import Voice
from tutor.notation.moves import Proposal
from tutor.rules.ids import Rule
from tutor.rules.pieces import QUEENS, Colour, Insect
from tutor.rules.position import PieceMove
from tutor.tactics.ideas import Effect, Fact, Idea

_WORDS = {  # what a move did, to follow "That"; and how to hint at it
    Effect.SURROUNDS: ("fills the last hex", ""),
    Effect.SURROUNDS_OWN: ("surrounds {queen}, and loses at once", ""),
    Effect.DRAWS: ("surrounds both Queens, and draws", "Could you draw?"),
    Effect.FILLS: ("fills a hex beside {enemy}", "Fill a hex beside {enemy}, with the piece that you can spare."),
    Effect.CROWDS: ("fills a hex beside {queen}", ""),
    Effect.OPENS: ("opens a hex beside {queen}", "Make room beside {queen}."),
    Effect.MOVES_QUEEN: ("moves {queen} away", "Can {queen} get away?"),
    Effect.DRAGS_QUEEN: ("relocates {enemy}", "Could {enemy} be put somewhere worse?"),
    Effect.PINS: ("pins {piece}", "Look for a way to pin {piece}."),
    Effect.HANGS_ON: ("pins {piece}: {moved} hangs on {it} alone", "Find a hex that touches {piece} and nothing else."),
    Effect.CUTS_ROUTE: ("pins {piece}: the way round {it} is gone", "Take away the route that runs round {piece}."),
    Effect.KEEPS_STUCK: ("keeps {piece} where it is", "Do not set {piece} free."),
    Effect.COVERS: ("covers {piece}", "A covered piece can do nothing. Look at {piece}."),
    Effect.FREEZES: ("freezes {piece} for a turn", "A piece that is relocated must rest. Look at {piece}."),
    Effect.GATES: ("closes a gate on {piece}", "Follow the route of {piece}. Where could you close a gate?"),
    Effect.BLOCKS: ("keeps {piece} from that hex", "Follow the route of {piece}. What could spoil it?"),
    Effect.FREES: ("frees {piece}", "Look for a way to free {piece}."),
    Effect.LINKS: ("frees {piece}: {moved} links the groups too", "Link the groups that {piece} holds together."),
    Effect.UNLOADS: ("frees {piece}: nothing hangs on {it} now", "What hangs on {piece}? Could that move away?"),
    Effect.TAKES_OVER: (
        "takes over the pin on {piece}",
        "Bring another piece to a hex where it needs {piece} as its link.",
    ),
    Effect.SHUTS_OUT: ("leaves them no hex for a new piece", "Get beside every hex where they could place."),
    Effect.ADMITS: ("lets {piece} through", ""),
    Effect.IGNORES: ("does not stop {piece}", ""),
}
GAMES_MOVE = "The move in the game"  # a subject, for a defence whose merit is what it avoids
_STUCK = {Rule.ONE_HIVE: "is pinned", Rule.COVERED: "is covered", Rule.FROZEN: "is frozen", Rule.GATE: "is gated in"}
_WAYS = {Insect.GRASSHOPPER: "jump", Insect.BEETLE: "step", Insect.LADYBUG: "go over the top"}


def _filled(template: str, idea: Idea, fact: Fact, voice: Voice) -> str:
    mover = idea.position.to_move
    return template.format(
        piece=voice.name(fact.piece) if fact.piece else "",
        it="her" if fact.piece and fact.piece.insect is Insect.QUEEN else "it",
        moved=voice.name(idea.action.piece) if idea.action else "",
        queen=voice.kind(QUEENS[mover]),
        enemy=voice.kind(QUEENS[mover.opponent]),
    )


def effects(idea: Idea, you: Colour | None, subject: str = "That") -> str:
    """What the move does, as a sentence, or nothing."""
    voice, facts = Voice(idea.after.board, you), idea.facts
    if facts and facts[0].effect is Effect.SURROUNDS and facts[0].piece == QUEENS[idea.after.to_move]:
        return f"That drops {voice.kind(QUEENS[idea.after.to_move])} into a hole."
    clauses = [_filled(_WORDS[fact.effect][0], idea, fact, voice) for fact in facts]
    if clauses[1:] and any(fact.effect in (Effect.HANGS_ON, Effect.CUTS_ROUTE) for fact in facts):
        return f"That {clauses[0]}. It also {clauses[1]}."
    return f"{subject} {listed(clauses)}." if clauses else ""


def threat_words(threat: PieceMove, attacker: Colour, voice: Voice, verb: str = "threatens") -> str:
    if threat.piece.colour is not attacker:
        return f"{capital(voice.whose(attacker))} relocation of {voice.name(threat.piece)} {verb} to win."
    new = "" if threat.piece in voice.board.where else ", from the hand,"
    return f"{capital(voice.name(threat.piece))}{new} {verb} to fill the last hex."


def natural_words(natural: Verdict, you: Colour | None) -> str:
    piece = natural.proposal.piece
    assert piece is not None and natural.rule is not None
    name, it = Voice(natural.position.board, you).name(piece), "she" if piece.insect is Insect.QUEEN else "it"
    return f"{capital(name)} would {'run' if it == 'she' else 'make room'}, but {it} {_STUCK[natural.rule]}."


def told(idea: Idea, you: Colour | None) -> str:
    """The threat, what the move does, what it threatens in turn, and why the natural defence fails."""
    voice, mover = Voice(idea.after.board, you), idea.position.to_move
    return sentences(
        threat_words(idea.threat, mover.opponent, Voice(idea.position.board, you), "threatened") if idea.threat else "",
        effects(idea, you),
        threat_words(idea.follow_up, mover, voice) if idea.follow_up else "",
        natural_words(idea.natural, you) if idea.natural else "",
    )


def hinted(idea: Idea) -> str:
    """For the side to move. It names neither the piece to play nor, unless that is plain, its hex."""
    position, mover = idea.position, idea.position.to_move
    voice, fact = Voice.of_mover(position), next(iter(idea.facts), None)
    if fact and fact.effect is Effect.SURROUNDS:
        return _last_hex(idea)
    aim = _filled(_WORDS[fact.effect][1], idea, fact, voice) if fact else ""
    finisher = idea.follow_up.piece if idea.follow_up else None
    if finisher and idea.action and finisher != idea.action.piece and finisher.colour is mover and not idea.threat:
        aim = sentences(f"Keep {voice.name(finisher)} for the last hex.", aim or "First clear its way.")
    elif finisher and not aim:
        aim = "Do not fill a hex yet. First get a piece ready to."
    return sentences(threat_words(idea.threat, mover.opponent, voice) if idea.threat else "", aim)


def _last_hex(idea: Idea) -> str:
    assert idea.action is not None
    piece, target = idea.action
    insect, carrier = deciding(try_ways(idea.position, Proposal(piece, target), pinned=False)).way
    if carrier:
        return "A relocation wins. Look at each piece beside a Pillbug's power."
    if insect is None:
        return "Their Queen has one gap. Could a new piece go there?"
    return f"Their Queen has one gap. Which piece can {_WAYS.get(insect, 'slide')} there, and open no other?"
