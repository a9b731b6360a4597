summary-nowhere-to-go = { PIECE($piece) }没有被牵制，但无处可去。
summary-nowhere-to-place = { PIECE($piece) }哪里都不能放。
summary-pin-aside-stopped = 就算不管牵制，这里也还有别的阻碍。
summary-pin-aside-landings = 如果不管牵制，按它的走法这里能到{ $count }格。
summary-pin-aside-clear = 如果不管牵制，这步在这里没有别的阻碍。
summary-placements = { PIECE($piece) }有{ $count }格可以放。
summary-relocations = { PIECE($piece) }可以被搬到{ $count }个格子。
summary-landings = { PIECE($piece) }没有被牵制，有{ $count }格可去。
summary-landings-with-relocations = { PIECE($piece) }没有被牵制，算上搬运，有{ $count }格可去。
summary-hive-holds = 没有{ PIECE($piece) }，蜂巢也不会断。
summary-jumps = { PIECE($piece) }离开时蜂巢不会断，它{ $is_borrowed ->
    [yes] 模仿蚱蜢，
   *[no] { "" }
}跳过{ $count }个有棋子的格子，落在第一个空格。
summary-walks-over = { PIECE($piece) }离开时蜂巢不会断，它{ $is_borrowed ->
    [yes] 模仿瓢虫，
   *[no] { "" }
}从{ LIST($crossed) }背上走过，再爬下来。
summary-steps-onto = { PIECE($piece) }离开时蜂巢不会断，它{ $is_borrowed ->
    [yes] 模仿甲虫，
   *[no] { "" }
}走到{ PIECE($below) }背上。
summary-steps-down = { PIECE($piece) }离开时蜂巢不会断，它{ $is_borrowed ->
    [yes] 模仿甲虫，
   *[no] { "" }
}爬到地面上。
summary-slides = { PIECE($piece) }离开时蜂巢不会断，它{ $is_borrowed ->
    [yes] 模仿{ NOUN($insect) }，
   *[no] { "" }
}滑{ $count }步就到。
instead-nothing-frees = 现在没有哪一步能单独解放{ PIECE($piece) }。
instead-freeing-moves = { $count ->
    [1] 有一步能解放{ PIECE($piece) }：{ $move }。
   *[other] 有{ $count }种走法能解放{ PIECE($piece) }，比如{ $move }。
}
instead-of-passing = 比如，{ $side }可以{ $move }。
instead-place-queen = 先放下{ SIDE($side) }的蜂后。
instead-other-opening = 换任何别的棋子开局都行。
instead-only-places = { PIECE($piece) }只能去{ LIST($places, joiner: "or") }。
instead-nearest-places = { PIECE($piece) }有{ $count }格可去。最近的：{ LIST($places, joiner: "or") }。
instead-some-places = { PIECE($piece) }有{ $count }格可去。比如：{ LIST($places, joiner: "or") }。
instead-place-if-relocated = { $place }（靠搬运）
instead-all-lose = 但那样会输棋，不是现在就是下回合。
instead-relocate = 它不用移动，{ $is_refused ->
    [yes] 仍然
   *[no] 还
}可以搬运{ LIST($movable, joiner: "or") }。
change-pinned = { LIST($pieces) }现在被牵制了。
change-self-pinned = 自我牵制：{ LIST($pieces) }现在被牵制了。
change-released = { LIST($pieces) }不再被牵制。
change-no-pins = 没有产生或解除牵制。
change-second-time = 这步让一个局面第二次出现。出现第三次就是和棋。
change-must-pass = { $side }没有合法的放置或移动，必须停一手。
