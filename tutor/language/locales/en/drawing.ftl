### What the pictures, the booklet and the worksheet themselves say.

# What may be written on a tile in the terminal, from the longest form to the shortest, with commas between. The first
# that fits is used. A tile has room for 10, 8, 6, 5 or 1 cells, and for one fewer if it also shows a number.
tile-names = { $insect ->
    [queen] QUEEN, Q
    [spider] Spider, Spidr, Spid, S
    [beetle] Beetle, Beetl, Beet, B
    [grasshopper] Grasshopper, Hopper, Hoppr, Hopp, G
    [ant] Ant, A
    [mosquito] Mosquito, Mosq, M
    [ladybug] Ladybug, Lady, L
   *[pillbug] Pillbug, Pill, P
}
