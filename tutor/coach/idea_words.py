"""An idea in words: told once the move is made, or hinted at beforehand."""

from tutor.coach.ideas import Fact, Idea, MoveEffect, Threat
from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import deciding, try_ways
from tutor.explainer.wording.phrases import capital, listed, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.rules.ids import Rule
from tutor.rules.pieces import QUEENS, Colour, Insect

_WORDS = {  # what a move did, to follow "That"; and how to hint at it
    MoveEffect.SURROUNDS: ("fills the last hex", ""),
    MoveEffect.SURROUNDS_OWN: ("surrounds {queen}, and loses at once", ""),
    MoveEffect.DRAWS: ("surrounds both Queens, and draws", "Could you draw?"),
    MoveEffect.FILLS: ("fills a hex beside {enemy}", "Fill a hex beside {enemy}, with the piece that you can spare."),
    MoveEffect.CROWDS: ("fills a hex beside {queen}", ""),
    MoveEffect.OPENS: ("opens a hex beside {queen}", "Make room beside {queen}."),
    MoveEffect.MOVES_QUEEN: ("takes {queen} away", "Can {queen} get away?"),
    MoveEffect.DRAGS_QUEEN: ("relocates {enemy}", "Could {enemy} be put somewhere worse?"),
    MoveEffect.PINS: ("pins {piece}", "Look for a way to pin {piece}."),
    MoveEffect.HANGS_ON: (
        "pins {piece}: {moved} hangs on {it} alone",
        "Find a hex that touches {piece} and nothing else.",
    ),
    MoveEffect.CUTS_ROUTE: ("pins {piece}: the way round {it} is gone", "Take away the route that runs round {piece}."),
    MoveEffect.KEEPS_STUCK: ("keeps {piece} where it is", "Do not set {piece} free."),
    MoveEffect.COVERS: ("covers {piece}", "A covered piece can do nothing. Look at {piece}."),
    MoveEffect.FREEZES: ("freezes {piece} for a turn", "A piece that is relocated must rest. Look at {piece}."),
    MoveEffect.GATES: ("closes a gate on {piece}", "Follow the route of {piece}. Where could you close a gate?"),
    MoveEffect.BLOCKS: (
        "keeps {piece} from the hex that it needs",
        "Where would {piece} go, and what could spoil that?",
    ),
    MoveEffect.FREES: ("frees {piece}", "Look for a way to free {piece}."),
    MoveEffect.LINKS: ("frees {piece}: {moved} links the groups too", "Link the groups that {piece} holds together."),
    MoveEffect.UNLOADS: ("frees {piece}: nothing hangs on {it} now", "What hangs on {piece}? Could that move away?"),
    MoveEffect.TAKES_OVER: (
        "takes over the pin on {piece}",
        "Bring another piece to a hex where it needs {piece} as its link.",
    ),
    MoveEffect.SHUTS_OUT: ("leaves them no hex for a new piece", "Get beside every hex where they could place."),
    MoveEffect.ADMITS: ("lets {piece} reach a hex that it could not before", ""),
    MoveEffect.IGNORES: ("does not stop {piece}", ""),
}
_CARRIED = {  # the same, where the piece would be relocated
    MoveEffect.GATES: (
        "closes a gate, so {carrier} cannot carry {piece} where it needs to",
        "Where would {carrier} put {piece}? Could a gate stop that?",
    ),
    MoveEffect.BLOCKS: (
        "keeps {carrier} from relocating {piece} to the hex that it needs",
        "Where would {carrier} put {piece}, and what could spoil that?",
    ),
    MoveEffect.ADMITS: ("lets {carrier} relocate {piece} to a hex that it could not before", ""),
    MoveEffect.IGNORES: ("does not stop {carrier} from relocating {piece}", ""),
}
_WITH_A_REASON = (
    MoveEffect.HANGS_ON,
    MoveEffect.CUTS_ROUTE,
    MoveEffect.LINKS,
    MoveEffect.UNLOADS,
)  # "and" cannot follow these
GAMES_MOVE = "The move in the game"  # a subject, for a defence whose merit is what it avoids
_STUCK = {Rule.ONE_HIVE: "is pinned", Rule.COVERED: "is covered", Rule.FROZEN: "is frozen", Rule.GATE: "is gated in"}
_WAYS = {Insect.GRASSHOPPER: "jump", Insect.BEETLE: "step", Insect.LADYBUG: "go over the top"}


def _filled(idea: Idea, fact: Fact, voice: Voice, *, is_hint: bool = False) -> str:
    mover, (deed, hint) = idea.position.to_move, (_CARRIED if fact.carrier else _WORDS)[fact.effect]
    return (hint if is_hint else deed).format(
        carrier=voice.name(fact.carrier) if fact.carrier else "",
        piece=voice.actor(fact.piece) if fact.piece else "",
        it="her" if fact.piece and fact.piece.insect is Insect.QUEEN else "it",
        moved=voice.name(idea.action.piece) if idea.action else "",
        queen=voice.kind(QUEENS[mover]),
        enemy=voice.kind(QUEENS[mover.opponent]),
    )


def effects(idea: Idea, you: Colour | None, subject: str = "That") -> str:
    """What the move does, as a sentence, or nothing."""
    voice, facts = Voice(idea.after.board, you), idea.facts
    if facts and facts[0].effect is MoveEffect.SURROUNDS and facts[0].piece == QUEENS[idea.after.to_move]:
        return f"{subject} drops {voice.kind(QUEENS[idea.after.to_move])} into a hole."
    clauses = [_filled(idea, fact, voice) for fact in facts]
    if clauses[1:] and any(fact.effect in _WITH_A_REASON for fact in facts):
        return f"{subject} {clauses[0]}. It also {clauses[1]}."
    return f"{subject} {listed(clauses)}." if clauses else ""


def threat_words(threat: Threat, voice: Voice, verb: str = "threatens") -> str:
    if threat.carrier:
        return f"{capital(voice.name(threat.carrier))} {verb} to win by relocating {voice.name(threat.piece)}."
    new = "" if threat.piece in voice.board.where else ", from the hand,"
    queen = voice.kind(QUEENS[threat.piece.colour.opponent])
    return f"{capital(voice.name(threat.piece))}{new} {verb} to surround {queen}."


def means(threat: Threat, voice: Voice) -> str:
    """To follow a verb such as "win"."""
    return f"by relocating {voice.name(threat.piece)}" if threat.carrier else f"with {voice.actor(threat.piece)}"


def natural_words(natural: Verdict, you: Colour | None) -> str:
    piece = natural.proposal.piece
    assert piece is not None and natural.rule is not None
    name, it = Voice(natural.position.board, you).name(piece), "she" if piece.insect is Insect.QUEEN else "it"
    return f"{capital(name)} would {'run' if it == 'she' else 'make room'}, but {it} {_STUCK[natural.rule]}."


def told(idea: Idea, you: Colour | None, deed: str = "") -> str:
    """The threat, the deed if one is given, what it does and threatens in turn, and why the natural defence fails."""
    return sentences(
        threat_words(idea.threat, Voice(idea.position.board, you), "threatened") if idea.threat else "",
        deed,
        effects(idea, you, "This move" if idea.threat and not deed else "That"),
        threat_words(idea.follow_up, Voice(idea.after.board, you)) if idea.follow_up else "",
        natural_words(idea.natural, you) if idea.natural else "",
    )


def hinted(idea: Idea) -> str:
    """For the side to move. It names neither the piece to play nor, unless that is plain, its hex."""
    position, mover = idea.position, idea.position.to_move
    voice, fact = Voice.of_mover(position), next(iter(idea.facts), None)
    if fact and fact.effect is MoveEffect.SURROUNDS:
        return _last_hex(idea)
    aim = _filled(idea, fact, voice, is_hint=True) if fact else ""
    finisher = idea.follow_up.piece if idea.follow_up else None
    if finisher and idea.action and finisher != idea.action.piece and finisher.colour is mover and not idea.threat:
        aim = sentences(f"Keep {voice.actor(finisher)} for the last hex.", aim or "First clear its way.")
    elif finisher and not aim:
        aim = "Do not fill a hex yet. Set up a threat first."
    return sentences(threat_words(idea.threat, voice) if idea.threat else "", aim)


def _last_hex(idea: Idea) -> str:
    assert idea.action is not None
    piece, target = idea.action
    insect, carrier = deciding(try_ways(idea.position, Proposal(piece, target), pinned=False)).way
    if carrier:
        return "A relocation wins. Look at each piece beside a Pillbug's power."
    if insect is None:
        return "Their Queen has one gap. Could a new piece go there?"
    return f"Their Queen has one gap. Which piece can {_WAYS.get(insect, 'slide')} there, and open no other?"
