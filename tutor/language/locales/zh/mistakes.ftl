mistake-game-over = 对局已经结束
mistake-game-drawn-why = 两只蜂后都被围住了，谁也不能再走。
mistake-game-won-why = { PIECE($queen) }被围住了，谁也不能再走。
mistake-pass = { $side }不能停一手
mistake-pass-why = { $side }还能放置或移动，所以必须走。
mistake-not-in-game = 这盘棋没有这枚棋子
mistake-not-in-game-why = 这盘棋（{ $game_type }）没有{ $piece }。
mistake-no-such-reference = 没有这个位置
mistake-no-such-reference-why = 它是按{ PIECE($anchor) }来指定的，可这枚棋子不在桌上。
mistake-other-sides-piece = 这只{ NOUN($insect) }是{ SIDE($owner) }的
mistake-not-your-turn = 还没轮到你
mistake-not-yours = 这只{ NOUN($insect) }不是你的
mistake-out-of-turn-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}现在{ $lead ->
    [pin-aside] 也是
   *[none] 是
}{ SIDE($mover) }的回合。
mistake-turn-and-far-start-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}现在{ $lead ->
    [pin-aside] 也是
   *[none] 是
}{ SIDE($mover) }的回合，而{ PIECE($carrier) }只能搬运它挨着的棋子。
mistake-turn-and-far-landing-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}现在{ $lead ->
    [pin-aside] 也是
   *[none] 是
}{ SIDE($mover) }的回合，而{ PIECE($carrier) }只能把棋子放在自己旁边。
mistake-queen-not-placed = 蜂后还没放下
mistake-queen-not-placed-why = { $lead ->
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}{ SIDE($side) }的蜂后放下之前，棋子都不能移动。
mistake-covered = 这只{ NOUN($insect) }被压住了
mistake-covered-why = { $lead ->
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}{ PIECE($top) }压在它背上。
mistake-frozen = 这只{ NOUN($insect) }被冻结了
mistake-frozen-why = { $side }上回合搬运了它。
mistake-stacked = 这只{ NOUN($insect) }在棋堆上
mistake-stacked-why = { $lead ->
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}只有独占一格的棋子才能被搬运。
mistake-just-moved = 这只{ NOUN($insect) }刚刚动过
mistake-just-moved-why = { $lead ->
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}上回合动过的棋子不能被搬运。
mistake-carrier-unavailable = { NOUN($insect) }现在不能搬运
mistake-carrier-covered-why = { $lead ->
    [pin-aside] 就算不管牵制，
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}{ PIECE($carrier) }被压住了。
mistake-carrier-on-top-why = { $lead ->
    [pin-aside] 就算不管牵制，
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}{ PIECE($carrier) }在蜂巢顶上。
mistake-carrier-frozen-why = { $lead ->
    [pin-aside] 就算不管牵制，
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}{ PIECE($carrier) }被冻结了。
mistake-far-start = 够不着这只{ NOUN($insect) }
mistake-far-start-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ PIECE($carrier) }只能搬运它挨着的棋子。
mistake-far-landing = 离{ NOUN($insect) }太远了
mistake-far-landing-why = { $lead ->
    [pin-aside] 就算不管牵制，
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}{ PIECE($carrier) }只能把棋子放在自己旁边。
mistake-can-relocate-that = 它仍然可以搬运{ PIECE($neighbour) }：先选那枚棋子，再选落点。
mistake-can-relocate-another = 它仍然可以搬运别的相邻棋子：先选那枚棋子，再选落点。
mistake-can-relocate = 它仍然可以搬运相邻的棋子。
mistake-queen-too-soon = 放蜂后还太早
mistake-queen-too-soon-why = 她不能是{ SIDE($side) }的第一枚棋子。{ queen-first-is-tournament-rule }
mistake-queen-due = 蜂后不能再等了
mistake-queen-due-why = 这是{ SIDE($side) }的第四回合，现在必须放下她。
mistake-touches-opponent = 那里挨着{ SIDE($opponent) }的棋子
mistake-touches-opponent-why = 新棋子只能挨着同色的棋子。
mistake-place-apart = 那里太远了
mistake-place-apart-why = 新棋子必须挨着蜂巢。
mistake-hex-taken = 那里已经有棋子了
mistake-place-on-piece-why = 新棋子不能放在{ PIECE($occupant) }背上。
mistake-relocated-on-top-why = { $lead ->
    [pin-aside] 就算不管牵制，
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}被搬运的棋子必须放在桌面上。
mistake-no-beetle-to-copy-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ PIECE($piece) }没挨着可模仿的甲虫，不能停在顶上。
mistake-cannot-climb-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ NOUN($insect) }不能停在{ PIECE($occupant) }背上。
mistake-goes-nowhere = 这等于没动
mistake-goes-nowhere-why = { $lead ->
    [pin-aside] 就算不管牵制，
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}棋子不能停在出发的地方。
mistake-off-hive = 这会离开蜂巢
mistake-off-hive-why = { $lead ->
    [pin-aside] 就算不管牵制，
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}{ PIECE($piece) }到了那里就挨不着任何棋子了。
mistake-step = { NOUN($insect) }走不了这么远
mistake-step-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ $is_copying ->
    [yes] 模仿{ NOUN($insect) }时，它
   *[no] { NOUN($insect) }
}只能走一步，而那里有{ $distance }步远。
mistake-spider = { $is_too_near ->
    [yes] 对蜘蛛来说太近了
   *[no] 对蜘蛛来说太远了
}
mistake-spider-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ $is_copying ->
    [yes] 模仿蜘蛛时，它
   *[no] 蜘蛛
}必须正好走3步，而到那里是{ $count }步。
mistake-no-way-out = 没有路出去
mistake-no-way-out-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ PIECE($piece) }被围在里面，而它只能在地面走。
mistake-no-way-in = 没有路进去
mistake-no-way-in-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}那个洞四周都封着，而{ PIECE($piece) }只能在地面走。
mistake-crooked = 这不是直线
mistake-crooked-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ $is_copying ->
    [yes] 模仿蚱蜢时，它
   *[no] 蚱蜢
}只能朝自己的某条边直着跳出去。
mistake-long-jump = 跳得太远了
mistake-long-jump-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ $is_copying ->
    [yes] 模仿蚱蜢时，它
   *[no] 蚱蜢
}一遇到空格就得停，也就是刚跳过{ PIECE($last) }的地方。
mistake-no-jump = 没有棋子可跳
mistake-no-jump-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ $is_copying ->
    [yes] 模仿蚱蜢时，它
   *[no] 蚱蜢
}必须跳过它挨着的棋子。
mistake-ladybug = 瓢虫到不了那里
mistake-ladybug-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ $is_copying ->
    [yes] 模仿瓢虫时，它
   *[no] 瓢虫
}必须在顶上正好走两步，再下来一步。
mistake-nothing-to-copy = 没有可模仿的
mistake-nothing-to-copy-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}{ PIECE($piece) }只挨着另一只蚊子。
mistake-mosquito-on-top = 在顶上走不了这么远
mistake-mosquito-on-top-why = { $lead ->
    [pin-aside] 就算不管牵制，
   *[none] { "" }
}蚊子在蜂巢顶上只能走一步，而那里有{ $distance }步远。
mistake-loses-touch = 这一步会脱离蜂巢
mistake-loses-touch-why = { $lead ->
    [pin-aside] 就算不管牵制，
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}{ PIECE($piece) }在半路上没有棋子可以扶着。
mistake-gate = 缝隙太窄了
mistake-gate-why = { $lead ->
    [pin-aside] 就算不管牵制，
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}{ PIECE($piece) }没法从{ LIST($posts) }之间挤过去。
mistake-high-gate = 两边的棋堆太高了
mistake-high-gate-why = { $lead ->
    [pin-aside] 就算不管牵制，
    [whose-turn] 现在轮到{ SIDE($mover) }，但
   *[none] { "" }
}{ PIECE($piece) }没法从{ LIST($posts) }所在的两个棋堆之间通过。
mistake-like-posts = { SIDE($piece) }的两只{ NOUN($piece) }
