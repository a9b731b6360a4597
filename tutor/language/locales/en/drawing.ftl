### What the pictures, the booklet and the worksheet themselves say.

# What may be written on a tile in the terminal: the insect's name, then any shorter names, and last one letter, with
# commas between. Each name is a whole word, never a clipped one.
# - A tile has room for 10, 8, 6 or 1 cells, and a Chinese character takes two. Tiles show names only where each of the
#   first five insects has one that fits, so give those a name of 6 cells or fewer if your language has one. Otherwise
#   they show letters, and a legend gives the first name of each.
# - The eight letters must differ, and take one cell each, so Chinese keeps the notation's: Q S B G A M L P. None may be
#   the notation's letter for another insect, such as S for a Beetle. If yours cannot keep to that, use the notation's.
tile-names = { $insect ->
    [queen] QUEEN, Q
    [spider] Spider, S
    [beetle] Beetle, B
    [grasshopper] Grasshopper, Hopper, G
    [ant] Ant, A
    [mosquito] Mosquito, M
    [ladybug] Ladybug, L
   *[pillbug] Pillbug, P
}

# This is written under the name on a stack, before the pieces that are buried: "Beetle on Q". It has room for 2 cells.
tile-on = on
# This is written above the name of a piece that carries another: "via Pillbug". It has room for 3 cells.
tile-via = via
# This is written on a stack of blank tiles. Where it has no room, "≡2" is written.
tile-height = { $height } high
# This stands where a blank tile would be, or was. It has room for 5 cells.
tile-blank = tile
# With no colour, this is written under a tile's name. It has room for 7 cells.
tile-owner = { $colour ->
    [white] white
   *[black] black
}

# A screen reader says this of a picture.
drawing-board = The board

## The booklet shows one move's walk, a step to each page.

booklet-begin = Step by step
booklet-next = Next
booklet-previous = Previous
booklet-start-again = Start again
booklet-page = { $number } of { $count }

## The worksheet.

# A line follows, on which the pupil writes their name.
worksheet-name = Name
worksheet-answers = Answers. { $title }
# The same seed gives the same sheet.
worksheet-seed = Seed { $seed }

## Blank tiles, whose owners are not known.

blank-tile = a tile
blank-insect = { NOUN($insect, article: "a") }
blank-stack = a stack of { $height }
blank-stack-on = { FORM($top) } on { FORM($below) }
