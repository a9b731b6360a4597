"""Every sentence that the explainer says, against transcripts that have been read beside their boards."""

from tests.helpers.boards import ALMOST, LINE, REFUSALS, THREAT, TWO_GATES, refusal, setup, why
from tests.helpers.samples import PGN, read
from tutor.explainer.gist import formal_headline, gist, what_works
from tutor.explainer.routine import explain
from tutor.explainer.wording import status
from tutor.language.catalogue import english
from tutor.notation.formats.diagram import format_diagram
from tutor.notation.moves import Proposal
from tutor.rules.ids import Rule

EVIDENCE = ("culprits", "route", "routes", "blocks", "region")
ROW = "wQ  wS1 bS1 bQ"
CARRYING = "  X   bA1|wQ  wP  bS1 bQ"
CLOSED = "  wQ  wG1 wS1|wG2 X   bG1|  bQ  bG2"
TOWERS = {"stacks": "[wB2 on wA1, bB1 on bA1]"}
SUBTLE = [  # diagram, move, other keys
    ("    wA1 wG1|  wS1 bQ  bA1|bA2 wQ  bG1|  bS1 wG2", "pass", {}),
    (ROW, "wS3 -wQ", {}),
    (ROW, "bA1 bQ-", {}),
    (ROW, "bQ bS1/", {"game": "Base+P"}),
    ("wQ  wM  bA1|      bS1 bQ", "bA1 -wQ", {"game": "Base+MP"}),
    (CARRYING, "bA1 bQ-", {"last-moved": "bA1"}),
    (CARRYING, "bS1 x", {}),
    ("  X   bA1|wS1 wP  bS1 bQ", "bA1 x", {}),
    ("  X   bA1|wQ  wP  bP  bQ", "bA1 x", {"last-moved": "wP"}),
    ("  X   bA1|wQ  wM  bP  bQ", "bA1 x", {"stacks": "wM on wS1"}),
    (CARRYING, "bA1 on wQ", {}),
    ("      X|wQ  bB1 bS1 bQ", "wQ x", {"stacks": "bB1 on wP"}),
    ("  X|wQ  bB2 bS1 bQ", "wA1 x", {"stacks": "bB2 on bB1 on wA1"}),
    ("  X|wQ  bB1 bQ", "wA1 x", {"stacks": "bB1 on wS1"}),
    ("wL  wQ  bS1 bQ", "wL on bS1", {}),
    ("wM  bM  wQ  bQ", "wM on bM", {}),
    ("wM  bA1 wQ  bQ", "wM on bA1", {}),
    ("  wB1|wM  bA1 wQ  bQ", "wM on wQ", {}),
    ("  wG1         X|wM  wQ  bS1 bQ", "wM x", {}),
    ("  wG1|wM  wQ      bQ  X|  wS1 bS1 bG1", "wM x", {}),
    ("  wS1     X|wM  wQ  bS1 bQ", "wM x", {}),
    ("  wL      X|wM  wQ  bS1 bQ", "wM x", {}),
    ("  wQ  wG1 wA1 wM|wG2 X   bG1 bQ|  bS1 bG2", "wM x", {}),
    (CLOSED, "wS1 x", {}),
    ("  wQ  wG1|wG2 wS1 bG1|  bQ  bG2 X", "wS1 x", {}),
    ("  wQ  wG1|wG2 wS1|  bQ  bG2", "wS1 -wG2", {}),
    ("  wQ  wG1|wG2 wS1|  bQ  bG2", "wS1", {}),
    ("  wQ  wG1|wG2 wA1     X|  bQ  bG2", "wA1 -wG2", {}),
    ("              wQ  wG1|wS1 bA1 bA2 wG2 X|              bQ  bG1", "wS1 x", {}),
    ("wG1 wQ  bQ", "wG1 wG1/", {}),
    ("wG1 wQ  bQ", "wG1 on bQ", {}),
    ("  wB2 wQ|wB1 bS1|  bB2 bQ", "wB1 on bS1", {"stacks": "[wB2 on wA1, bB2 on bB1 on bA1]"}),
    ("  wB2 wQ|bS1 wP  X|  bB1 bQ", "bS1 x", TOWERS),
    ("  wQ  wB2|bS1 wP  X|  bQ  bB1", "bS1 x", TOWERS),
    ("  bA1 bG1|bS1 wQ  X|  bG2 bQ  wB1|            bA2", "wB1 on bG1", {}),
    ("  bA1 bG1|bS1 wQ  X|  bG2 bQ  wB1", "wB1 on bG1", {}),
    ("wA1 X|  wQ  wS1 bQ", "wQ x", {}),
    ("wQ  bQ  wA1", "wA2", {}),
    ("wQ  bQ  wA1", "bA1", {"turn": "black"}),
    ("wQ  wS1 bS1 bQ", "wS1", {}),
    (CARRYING, "wP", {}),
    ("wP  wQ  bQ", "wP", {}),
    ("  bA1 bG1|bS1 wQ  X|  bG2 bQ  wA1 wS1", "wA1 on bQ", {}),
    ("  bA1 bG1     wA1|bS1 wQ  X   wS1|  bG2 bQ  wG1", "wA1 on bQ", {}),
    ("  wB1 wL|wQ  wM  bS1 bQ  bA1 X", "wM x", {}),
    ("  wB1 wL|wQ  wM  bS1 bQ  X", "wM x", {"stacks": "wB1 on wG1"}),
    ("  bQ  wL|wQ  X   wM|  bS1 wG1", "wM x", {}),
    ("wS1 wM          X|  wQ  bS1 bQ  bA1", "wM x", {}),
    ("wS1 wM      X|  wQ  bS1 bQ  bA1", "wM x", {}),
    ("  wG1 wG2 wS1|wA1         bG1|  wQ  X   bQ", "wQ", {}),
    ("  wG1 wG2|wA1 wQ  bG1|  wS1 bQ", "wQ", {}),
    ("  wG1 wG2|wA1 wQ  bG1|  wS1 bQ  bA1|    wS2", "wQ", {}),
    ("  wG1 wG2|wQ  wP  bG1|  bA1 bQ", "bA1", {"stacks": "[]"}),
    ("  wG1 wG2|wQ  wP  bG1|  bA1 bQ", "wP", {}),
    ("  X   wA1|wQ  bB1 wS1 bQ", "wQ x", {"stacks": "bB1 on wP"}),
    ("X       wG1|  wQ  bB1 wS1 bQ", "wG1 wQ/", {"stacks": "bB1 on wP"}),
    ("  wG1|wQ  bB1 wS1 bQ", "wG1 on wQ", {"stacks": "bB1 on wP"}),
    ("wQ  wS1 bS1 bQ", "wQ on wQ", {}),
    (THREAT, "wG1 on wG2", {}),
    (TWO_GATES, "wA1 x", {}),
    ("  X   bA1|wQ  wP  bS1 bQ|  wA1", "wP x", {}),
    ("wP  bQ  wQ|  bA1", "wP", {}),
    ("  wQ  wG1 wS1 wA1|wG2 X       bG1|  bQ  bG2 bS1", "wA1 x", {}),
    ("  wQ  wG1 wS1 X|wG2 wA1     bG1|  bQ  bG2 bS1", "wA1 x", {}),
    ("  wQ  wG1|wG2 wA1 bG1|  bQ  bG2 X", "wA1 x", {}),
    ("  wG1 wG2|wS1     bG1|  wQ  bQ", "wS1", {}),
]
WALKS = [
    ("", "wS1", {}),
    ("wS1 X", "bA1 x", {"turn": "black"}),
    ("X   wQ  bQ", "wA1 x", {}),
    ("  X|wA1 wQ  bQ", "wA1 bQ-", {}),
    ("wG1 wQ  bQ  X", "wG1 x", {}),
    ("wL  wQ  bQ  X", "wL x", {}),
    ("wB1 wQ  bQ", "wB1 on wQ", {}),
    ("  X|wQ  wB1 bQ", "wB1 x", {"stacks": "wB1 on bB1 on wS1"}),
    ("wQ  wM  bQ", "wM on bQ", {"stacks": "wM on wS1"}),
    ("wM  wG1 wQ  bQ  X", "wM x", {}),
    (CARRYING, "bA1 x", {}),
    ("  X   bA1|wQ  wM  bP  bQ", "bA1 x", {}),
    (CARRYING, "bA1", {}),
    ("  wA1|wQ  wP  bS1 bQ", "wQ", {}),
    ("      wQ  wG1|wA1 wG2|      bQ  bG1", "wA1", {}),
    ("wS1 wQ  bQ", "wS1", {}),
    ("wS1 wQ  bQ", "wS1 bQ/", {}),
    ("wB1 wQ  bQ", "wB1 wB1/", {}),
    ("wQ  bQ  wB1", "pass", {"turn": "black", "stacks": "wB1 on bA1"}),
    (ALMOST, "wA2 x", {}),
    ("wQ  bB1 bQ  wA1", "pass", {"turn": "black", "stacks": "bB1 on bS1"}),
    ("wP  bQ  wB1 wQ", "pass", {"turn": "black", "stacks": "wB1 on bP"}),
    ("wQ  bQ  wA1", "bQ", {"turn": "black"}),
]
DEEDS = [  # legal moves, each with something else to lead with
    ("  wA1|wQ  bQ  X   wA2|  bS1 bG1 wG1", "wA2 x", {}),
    ("  wA1|wQ  bQ  X|  bS1 bG1 wA2", "wA1 x", {}),
    ("wA1 wQ  bQ  X", "wA1 x", {}),
    ("      X|wA1 wQ  bQ  bS1", "wA1 wQ/", {}),
    ("wA1 wQ  bQ  bA1 X", "wA1 x", {}),
    ("wA1 wQ  bQ  bS1 X", "wA1 x", {}),
    ("wB1 wQ  bQ  bA1 wA1", "wA1 wQ/", {}),
    ("wQ  bA1 bQ|  wB1", "wB1 on bA1", {}),
    ("wQ  wB1 bQ|  X", "wB1 x", {"stacks": "wB1 on wS1"}),
    ("wQ  wM  bQ|  X", "wM x", {"stacks": "wM on wS1"}),
    ("X   wS1 bS1", "wQ x", {}),
    ("wG1 wQ  bQ  bS1 X", "wG1 x", {}),
    ("wL  wQ  bS1 bQ", "wL bS1/", {}),
    ("  X   wA1|wQ  wP  bS1 bQ", "wQ wP\\", {}),
    ("wS1 wQ  bS1 bQ", "wS1 bS1/", {}),
    (THREAT, "wA1 x", {}),
    ("    wA1 wG1|  wS1 bQ  bA1|bA2 wQ  X|  bS1 wG2 wA2", "wA2 x", {}),
    ("wA1 bQ  wQ  bG1|  bS1 bS2|X   wA2", "wA2 wA1/", {}),
]
PIN_ASIDE = [
    ("wQ  wG1|  X   wA1|bQ  bG1", "wA1 x"),
    ("  X|wQ  wA1 bQ", "wA1 x"),
    ("wQ  wA1 bQ", "wA1 on bQ"),
    ("  wG1|wQ  wB1 bQ", "wB1"),
]


def at_a_glance(verdict):
    """As it is said to nobody in particular, to the mover and to the other side, where those differ."""
    mover = verdict.position.to_move
    lines = []
    for you in (None, mover, mover.opponent):
        glance = gist(verdict, you)
        lines.append(f"  {'!' if glance.is_notable else '='} {english(glance.headline)} | {english(glance.sentence)}")
    yield from dict.fromkeys(lines)
    if verdict.rule and verdict.examples and verdict.examples[0]:
        yield f"  ? {english(what_works(verdict, mover))}"


def lines_for(diagram, move, keys, *, whole=False, if_free=False):
    verdict = why(diagram, move, if_free, **keys)
    record = setup(diagram, **keys)
    facts = verdict.to_dict()
    yield ""
    yield from (f"    {row}" for row in format_diagram(verdict.position.board, record.labels))
    yield f"> {move} {keys or ''}".rstrip()
    yield f"{english(verdict.said)} [{verdict.rule or 'legal'}]"
    yield from at_a_glance(verdict)
    yield from filter(None, map(english, (verdict.summary, verdict.changes, verdict.advice)))
    yield (
        " ".join(f"{key}={facts[key]}" for key in ("gates", "fixes", "pins_made", "pins_released") if facts[key]) or "-"
    )
    if evidence := [f"{name}={len(value)}" for name in EVIDENCE if (value := getattr(verdict.meant, name))]:
        yield "evidence: " + " ".join(evidence)
    yield " ".join(step.status[0] for step in verdict.steps) + f", {len(facts['landings'])} landings"
    said = {english(verdict.summary)}
    for step in verdict.steps:
        if (step.status == "failed" or (whole and step.status != "not-reached")) and english(step.text) not in said:
            said.add(english(step.text))
            yield f"  {step.id}: " + english(step.text).replace("\n", " // ")


def test_every_refusal(transcript):
    assert set(REFUSALS) == set(Rule)
    transcript("refusals", [line for case in REFUSALS.values() for line in lines_for(*case)])


def test_the_subtler_refusals(transcript):
    transcript("subtle-refusals", [line for case in SUBTLE for line in lines_for(*case)])


def test_whole_walks(transcript):
    lines = [line for case in WALKS for line in lines_for(*case, whole=True)]
    transcript("walks", lines + [line for case in PIN_ASIDE for line in lines_for(*case, {}, whole=True, if_free=True)])


def test_how_a_game_stands():
    def last(diagram, **keys):
        return english(status.last_action(setup(diagram, **keys).game))

    assert status.last_action(setup(ROW).game) is None
    assert last(ROW, **{"last-moved": "bQ"}) == "Black's Queen was played last"
    assert last("wA1 bP  wQ  bQ", **{"last-moved": "wA1"}) == "Black relocated White's Ant 1"
    assert last("wQ  bQ  wA1", turn="black", moves="pass") == "Black passed"
    assert last(ROW, moves="wA1 -wQ") == "White's Ant 1 was placed"
    assert english(status.standing(setup(ROW).game.position)) == "White to move"
    won = setup(ALMOST, moves="wA2 bQ-")
    lost = setup(ALMOST.translate(str.maketrans("wb", "bw")), turn="black", moves="bA2 wQ-")
    assert english(status.standing(won.game.position)) == "Black's Queen is surrounded: White wins"
    assert english(status.ending(lost)) == "White's Queen is surrounded: Black wins."
    assert [english(status.ending(read(PGN + end))) for end in ("", "1-0", "0-1", "½-½", "resigns", "5. pass 1-0")] == [
        "",
        "The record gives a win for White, with neither Queen surrounded.",
        "The record gives a win for Black, with neither Queen surrounded.",
        "The record gives a draw, with neither Queen surrounded.",
        "White resigned.",
        "",
    ]
    board = setup("wB1 bB1 bQ", stacks="[wB1 on wQ, bB1 on bB2 on wS1]").game.position.board
    assert list(map(english, status.tall_stacks(board, 3))) == [
        "Stack: Black's Beetle 1 on Black's Beetle 2 on White's Spider 1."
    ]
    assert "after plies 2, 6 and 10." in english(status.repetition((2, 6, 10, 14)))


def test_what_legal_moves_lead_with(transcript):
    lines = []
    for diagram, move, keys in DEEDS:
        verdict = why(diagram, move, **keys)
        assert verdict.legal, (diagram, move)
        lines += ["", *(f"    {row}" for row in diagram.split("|")), f"> {move}: {english(formal_headline(verdict))}"]
        lines += [*at_a_glance(verdict), "  before pins: " + english(gist(verdict, knows_pins=False).headline)]
    transcript("deeds", lines)


def test_a_pin_is_not_named_before_it_is_taught():
    assert english(gist(refusal("one-hive"), knows_pins=False).headline) == "That would split the hive"
    assert english(formal_headline(refusal("one-hive"))) == "Illegal: That Ant is pinned"
    assert english(formal_headline(why(ROW, "wS1"))) == "That Spider is pinned"


def test_a_repetition_and_a_fix_that_loses_are_said():
    game = read(LINE + r";wQ \wS1;bQ bG1/;wQ -wS1;bQ bG1-" * 2).game
    drawn = gist(explain(game.previous, Proposal.from_action(game.action)))
    assert english(drawn.headline) == "A draw by repetition"
    assert drawn.is_notable
    doomed = why(THREAT, "wS1 x")
    assert english(what_works(doomed)).endswith("But that loses at once.")
