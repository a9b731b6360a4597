### The names of the rules, and of the steps of the routine.

# A rule in a few words, for a heading, a menu or a report.
# "It" is any piece, except in [relocate-unavailable], a Pillbug or a Mosquito, and in [mosquito-on-top], a Mosquito.
rule-title = { $rule ->
    [game-over] The game is over
    [not-in-game] Not in this game
    [no-such-reference] No such piece to go by
    [not-your-piece] Not your piece
    [pass-not-allowed] No passing by choice
    [queen-not-placed] No moves before the Queen
    [covered] Covered
    [frozen] Frozen for a turn
    [relocate-unavailable] It cannot relocate now
    [relocate-stacked] Stacks cannot be relocated
    [relocate-just-moved] It has just moved
    [queen-first-turn] No Queen on turn one
    [queen-by-fourth-turn] Queen by turn four
    [place-on-piece] No placing on top
    [place-beside-opponent] No placing beside the opponent
    [place-apart] New pieces join the hive
    [one-hive] One Hive
    [must-move] A move must go somewhere
    [occupied] The hex is taken
    [off-hive] Off the hive
    [one-step] One step only
    [spider-three-steps] Exactly three slides
    [enclosed] Walled off
    [grasshopper-line] Jumps go straight
    [grasshopper-jump] Jump to the first empty hex
    [ladybug-route] Two on top, one down
    [mosquito-nothing-to-copy] Nothing to copy
    [mosquito-on-top] On top it is a Beetle
    [relocate-reach] Out of the Pillbug's reach
    [gate] Freedom to Move: gate
    [height-gate] Freedom to Move: high gate
   *[lost-contact] Stay in contact
}

# A step as a heading.
# "It" is any piece, so agree with the word for a piece.
step-title = { $step ->
    [turn] May it be used now?
    [ignore-destination] Ignore the destination
    [select] Select the piece
    [lift] Lift it
    [trace] Trace the hive
    [count-groups] Count the groups
    [placement] May it go there?
    [movement] Does it move that way?
   *[gates] Does it fit?
}

# The heading of one of the five steps that test for a pin, with its number.
step-numbered-title = { $number } { step-title }

# A step as a line of the checklist beside the board.
step-check = { $step ->
    [turn] Turn
    [ignore-destination] Ignore the destination
    [select] Select the piece
    [lift] Lift it
    [trace] Trace the hive
    [count-groups] Count the groups
    [placement] Placement
    [movement] Movement
   *[gates] Gates
}

# The same in one short word, for where the whole checklist must fit on a line or two.
step-word = { $step ->
    [turn] Turn
    [ignore-destination] Ignore
    [select] Select
    [lift] Lift
    [trace] Trace
    [count-groups] Count
    [placement] Placement
    [movement] Movement
   *[gates] Gates
}
