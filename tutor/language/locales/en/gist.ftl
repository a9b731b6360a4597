### A verdict at a glance: a headline with no full stop, and a sentence under it. mistakes.ftl has the refusals.
### $side is a colour, "you" or "they". $carrier is a piece that relocates another.

## Other ways of showing a headline.

# This stands beside the board as it was before the move.
gist-legal-result = Legal. Result: { $headline }
# $headline is one of the headlines of this file or of mistakes.ftl.
gist-ruling = { $is_legal ->
    [yes] Legal: { $headline }
   *[no] Illegal: { $headline }
}
# This stands in a paragraph, with other sentences.
gist-headline-as-sentence = { $headline }.

## The end of a game. The headlines come first.

gist-draw = A draw
gist-repetition = A draw by repetition
gist-lost = You lost
# $side is a colour, "you" or "they". Select on it where the verb must agree, as refusal-game-won does.
gist-won = { CAPITAL($side) } won
gist-both-surrounded = Both Queens are surrounded.
gist-surrounded = { CAPITAL($queen) } is surrounded.
gist-stood-three-times = The same position has now occurred three times.

## Pins. The headlines come first.

gist-pinned = That { NOUN($insect) } is pinned
gist-not-pinned = That { NOUN($insect) } is not pinned
# This is for a learner who has not yet met the word "pinned".
gist-would-split = That would split the hive
# "It" is the piece, which is an $insect. $count is 2 or 3.
gist-lift-splits = Lift it, and the hive is in { SPELLED($count) } groups.
# "It" is the piece, which is an $insect.
gist-lift-holds = Lift it, and the hive is still one group.
# "It" is the piece, which is an $insect.
gist-pin-aside-clear = The pin aside, nothing else stops it here.

## Where a piece can go. The headlines come first.

gist-nowhere-to-go = That { NOUN($insect) } has nowhere to go
gist-places-to-go = { $count ->
    [one] { CAPITAL($piece) } has { $count } place to go
   *[other] { CAPITAL($piece) } has { $count } places to go
}
# "It" and "they" are the places.
gist-places-marked = { $count ->
    [1] It is marked.
   *[other] They are marked.
}
# "It" is the piece, which is an $insect.
gist-can-be-relocated = { CAPITAL($carrier) } can relocate it.

## Headlines for what a legal action achieved.

gist-gaps-left = { $count ->
    [1] { CAPITAL($queen) } has one gap left
   *[other] { CAPITAL($queen) } has { $count } gaps left
}
gist-must-pass = { CAPITAL($side) } must pass
gist-covered = { CAPITAL($piece) } is covered
gist-now-pinned = { CAPITAL($piece) } is now pinned
gist-no-longer-pinned = { CAPITAL($piece) } is no longer pinned
gist-relocated = { CAPITAL($piece) } is relocated
gist-moved = { CAPITAL($piece) } moved
gist-placed = { CAPITAL($piece) } is placed
gist-passed = { CAPITAL($side) } passed
# This sentence goes under the headline of a pass.
gist-nothing-else-to-do = There was nothing else to do.

## Sentences for what a legal action did. With $is_copying, the piece is a Mosquito.

deed-passed = { $is_reply ->
    [yes] In reply, { $side } passed.
   *[no] { CAPITAL($side) } passed.
}
deed-placed-queen = { $is_reply ->
    [yes] In reply, { $side } placed the Queen.
   *[no] { CAPITAL($side) } placed the Queen.
}
deed-placed = { $is_reply ->
    [yes] In reply, { $side } placed { NOUN($insect, article: "a") }.
   *[no] { CAPITAL($side) } placed { NOUN($insect, article: "a") }.
}
deed-relocated = { $is_reply ->
    [yes] In reply, { PIECE($carrier) } relocated { PIECE($piece) }.
   *[no] { CAPITAL($carrier) } relocated { PIECE($piece) }.
}
deed-jumped = { $is_copying ->
    [yes] { $count ->
        [one] { $is_reply ->
            [yes] In reply, { PIECE($piece) }, copying a Grasshopper, jumped over { $count } piece.
           *[no] { CAPITAL($piece) }, copying a Grasshopper, jumped over { $count } piece.
        }
       *[other] { $is_reply ->
            [yes] In reply, { PIECE($piece) }, copying a Grasshopper, jumped over { $count } pieces.
           *[no] { CAPITAL($piece) }, copying a Grasshopper, jumped over { $count } pieces.
        }
    }
   *[no] { $count ->
        [one] { $is_reply ->
            [yes] In reply, { PIECE($piece) } jumped over { $count } piece.
           *[no] { CAPITAL($piece) } jumped over { $count } piece.
        }
       *[other] { $is_reply ->
            [yes] In reply, { PIECE($piece) } jumped over { $count } pieces.
           *[no] { CAPITAL($piece) } jumped over { $count } pieces.
        }
    }
}
deed-went-over = { $is_copying ->
    [yes] { $is_reply ->
        [yes] In reply, { PIECE($piece) }, copying a Ladybug, went over the top.
       *[no] { CAPITAL($piece) }, copying a Ladybug, went over the top.
    }
   *[no] { $is_reply ->
        [yes] In reply, { PIECE($piece) } went over the top.
       *[no] { CAPITAL($piece) } went over the top.
    }
}
deed-climbed = { $is_copying ->
    [yes] { $is_reply ->
        [yes] In reply, { PIECE($piece) }, copying a Beetle, climbed onto { PIECE($below) }.
       *[no] { CAPITAL($piece) }, copying a Beetle, climbed onto { PIECE($below) }.
    }
   *[no] { $is_reply ->
        [yes] In reply, { PIECE($piece) } climbed onto { PIECE($below) }.
       *[no] { CAPITAL($piece) } climbed onto { PIECE($below) }.
    }
}
deed-stepped-onto = { $is_reply ->
    [yes] In reply, { PIECE($piece) } stepped onto { PIECE($below) }.
   *[no] { CAPITAL($piece) } stepped onto { PIECE($below) }.
}
deed-came-down = { $is_reply ->
    [yes] In reply, { PIECE($piece) } came down.
   *[no] { CAPITAL($piece) } came down.
}
# $neighbour is a piece that it touches at the end.
deed-slid = { $is_copying ->
    [yes] { $is_reply ->
        [yes] In reply, { PIECE($piece) }, copying { NOUN($insect, article: "a") }, slid next to { PIECE($neighbour) }.
       *[no] { CAPITAL($piece) }, copying { NOUN($insect, article: "a") }, slid next to { PIECE($neighbour) }.
    }
   *[no] { $is_reply ->
        [yes] In reply, { PIECE($piece) } slid next to { PIECE($neighbour) }.
       *[no] { CAPITAL($piece) } slid next to { PIECE($neighbour) }.
    }
}

## Sentences for beside the picture of what would work after a refusal. $other is the piece that can be played.

gist-play-instead = { $is_placement ->
    [yes] Place { PIECE($other) } where the mark is.
   *[no] Move { PIECE($other) } where the mark is.
}
gist-play-to-free = { $is_placement ->
    [yes] Place { PIECE($other) } where the mark is, and { PIECE($piece) } is free.
   *[no] Move { PIECE($other) } where the mark is, and { PIECE($piece) } is free.
}
gist-can-go-where-marked = { CAPITAL($piece) } can go where it is marked.
# "That" is the move which would work.
gist-loses-at-once = But that loses at once.
