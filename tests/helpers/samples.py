"""Small lesson files and game records of our own."""

import textwrap

from tests.helpers.boards import yaml_of
from tutor.coach.turning.point import TurningFact, TurningIdea, TurningPoint
from tutor.course.files.pages import Proof, read_pages
from tutor.notation.moves import parse_move
from tutor.notation.sources import Source
from tutor.notation.yaml.tree import parse_yaml
from tutor.rules.pieces import QUEENS, Colour

SOUND = """\
format: 1
id: club
title: Club night
teaches: [one-hive]
pages:
  - id: first
    say: Try it.
    position:
      board: |
        .   X   wA1
          wS1 bG1 bQ
        wQ
    try: wS1 to x
    expect: one-hive
  - id: second
    say: Free it.
    goal: free wS1
"""


SCRIPTED = "line:\n      - {goal: move wA1, reply: bQ ne of bG1}\n      - goal: legal"

PGN = '[GameType "Base"]\n[White "first"]\n[Black "second"]\n[Result "*"]\n\n'


PGN += "1. wS1\n2. bG1 wS1-\n3. wQ -wS1\n4. bQ bG1-\n"
OPENING = (
    "; P0[0 Start P0]\n; P0[1 pick W 4 wS1]\n; P0[2 dropb wS1 N 13 .]\n; P0[3 done]\n; P1[4 move B bG1 O 13 wS1-]\n"
    "; P1[5 done]\n; P0[6 dropb wQ M 13 -wS1]\n; P0[7 done]\n; P1[8 movedone B bQ P 13 bG1-]\n"
)
NASTY = '[b]x[/b] <script>&amp; \x1b[31m\x07 "q" \\'
RELOCATING = "Base+P;wP;bS1 wP-;wQ -wP;bQ bS1-;wA1 wQ/;bA1 bQ-;wQ wP\\;bA1 bS1/"


def sgf(*actions, opening=OPENING, setup="hive 2 0 101"):
    more = "".join(f"; {action[:2]}[{number} {action[3:]}]\n" for number, action in enumerate(actions, 9))
    header = f'GM[27]VV[1]\nSU[{setup}]\nRE[Partie an second]\nP0[id "first"]\nP1[id "second"]\n'
    return f" (;\n{header}{opening}{more};\nP0[time 0:01:00 ]\n)\n"


def read(text, number=None):
    return Source.from_text(text).record(number)


def page_of(diagram, task):
    """A page that has been read, but not proved. After a ';' the task may give a key of the position."""
    task, _, more = task.partition("; ")
    position = textwrap.indent(yaml_of(diagram) + more, "    ")
    return read_pages(parse_yaml(f"- id: page\n  say: Words.\n  {task}\n  position:\n{position}"), Proof.NONE)[0]


# White opens with three Ants, and then walls in their own Queen. Their Grasshopper fills her fifth side at ply 13.
WALLED_IN = (
    r"wA1;bG1 wA1-;wA2 \wA1;bB1 bG1\;wA3 -wA2;bS1 bB1-;wQ /wA3;bQ /bB1;"
    r"wS1 -wA1;bA1 bG1-;wS2 -wA3;bA1 /wS1;wG1 -wQ;bB2 /bA1;wB1 -wG1;bB2 -bA1"
)


def walled_in_point():
    """That move as a turning point, whatever the evaluation makes of it."""
    before, after = read(WALLED_IN).game.history()[12:14]
    fact = TurningFact(TurningIdea.CROWDED_QUEEN, QUEENS[Colour.WHITE], sides=5)
    better = parse_move(before.position, "wA2 /bQ").action
    return TurningPoint(13, before.position, after.action, better, 0.25, fact.idea, (fact,))
