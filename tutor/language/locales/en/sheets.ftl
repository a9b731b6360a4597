### What is shared or printed: the picture of a position or a verdict, a worksheet, and its key.

## A picture that is shared.

# This is a heading. $standing says who is to move or has won, and $game_type is such as "Base+MLP".
handout-position = { $standing } ({ $game_type })
handout-question = The question: { $question }
# $pairing names the two players.
handout-source = { $pairing }, after ply { $ply }.
# This is the heading of a booklet's last page.
handout-what-would-work = What would work

## A worksheet's title.

sheet-title-plain = Hive
sheet-title-general = Hive: know the rules
sheet-title-topics = Hive: { LIST($topics) }

## What the teacher is told when the topics have fewer questions than were asked for.

sheet-filled-up = { $count ->
    [1] The lesson's own questions ran out, so the last one is a drill on its rules.
   *[other] The lesson's own questions ran out, so the last { $count } are drills on its rules.
}
sheet-too-few = { $count ->
    [1] You asked for { $asked } questions, but there is only one for paper. Add a topic for more.
   *[other] You asked for { $asked } questions, but there are only { $count } for paper. Add a topic for more.
}

## What stands under a question's picture.

sheet-to-move = You are { SIDE($side) }, to move.
sheet-hand = { SIDE($side, form: "possessive") } hand: { LIST($pieces, joiner: "comma") }.
sheet-hand-empty = { SIDE($side, form: "possessive") } hand: empty.
sheet-hand-pieces = { $count ->
    [1] { NOUN($insect) }
   *[other] { NOUN($insect) } ×{ $count }
}
sheet-how-choose = Why?
# "Them" is the hexes or pieces that the question asks for.
sheet-how-mark = Circle them. How did you know?
sheet-how-move = Draw your answer. Why does it work?

## The key to a question that is answered by moves. Each $move is a phrase such as "move your Ant to X".

key-move = { CAPITAL($move) }.
# The learner's next move follows each of these two.
key-if-they-reply = If they { $move }, then:
key-then = Then:
# $is_beginning says whether more moves would have to follow.
key-other-move = { $is_beginning ->
    [yes] Or begin: { CAPITAL($move) }.
   *[no] Or: { CAPITAL($move) }.
}
key-more-moves = { $count ->
    [one] { $count } more move would do too.
   *[other] { $count } more moves would do too.
}

## The key to a question that is answered by circling hexes.

key-to-circle = { $count } to circle, ticked here.
key-none-to-circle = There are none.
key-pins = Lift any one of these, and the hive splits. With any other lifted, it stays whole.
# $reason is a sentence or two.
key-trap = Not the hex with ×: { UNCAPITAL($reason) }
# $title names an insect or another way of moving, and $text is a sentence about it, such as the three below.
key-way = { $title }: { $text }
key-way-queen = Slides one hex.
key-way-placing = Bringing a piece from your hand onto an empty hex that touches your colour and not the opponent's.
key-way-relocating = The Pillbug's power, also called throwing.

## The key to a question that is answered by choosing an option.

# $has_stop says whether the option ends in a full stop of its own.
key-option = { $is_quiz ->
    [yes] { $has_stop ->
        [yes] Answer: { $option }
       *[no] Answer: { $option }.
    }
   *[no] { $has_stop ->
        [yes] { $option }
       *[no] { $option }.
    }
}
key-not-pinned = Lifting the piece leaves the hive in one group.
key-wrong-option = { $option }? No.
