fault-of-start = { $flaw ->
    [white-has-not-started] 白方先走，可桌上没有白方的棋子。
   *[black-has-not-started] 桌上没有黑方的棋子，所以白方只能有一枚，并且轮到黑方。
}
fault-split = 棋子分成了{ $groups }组，不是一个蜂巢：{ PIECE($stray) }和{ PIECE($other) }不相连。
fault-not-in-set = { $game_type } 对局里没有{ PIECE($piece) }。
fault-too-many-turns = { SIDE($opponent) }上场的棋子太多：{ SIDE($side) }还没放蜂后，所以走了{ $turns }回合；现在轮到{ SIDE($mover) }，那么{ SIDE($opponent) }走了{ $opponents_turns }回合。
fault-of-piece = { $flaw ->
    [cannot-climb] { PIECE($piece) }在别的棋子上面。只有甲虫或蚊子才可以。
    [climbed-too-soon] { PIECE($piece) }爬上去了，可是己方蜂后放下之前，棋子不能移动。
    [queen-overdue] { PIECE($piece) }过了期限：她必须是{ SIDE($piece) }前四枚棋子之一。
    [last-moved-absent] { PIECE($piece) }被标为刚动过，却不在桌上。
    [last-moved-covered] { PIECE($piece) }被标为刚动过，却被压住了。
    [last-moved-too-soon] { PIECE($piece) }被标为刚动过，可{ SIDE($opponent) }的蜂后还没放下。
   *[last-moved-by-nothing] { PIECE($piece) }被标为刚动过，可上回合是{ SIDE($opponent) }走的，而该方没有能把它搬到那里的潮虫或蚊子。
}
