refusal-game-drawn = 两只蜂后都被围住了，对局以和棋结束。谁也不能再走。
refusal-game-won = { PIECE($queen) }六面都被围住了，所以{ $winner }赢了。谁也不能再走。
refusal-expansion-not-in-game = { NOUN($insect) }是扩展棋子，这盘棋（{ $game_type }）不用它。
refusal-no-such-piece = { PIECE($piece) }不存在：每方只有{ SPELLED($count) }只{ NOUN($piece) }。
refusal-no-such-reference = { PIECE($piece) }的位置是按{ PIECE($anchor) }来指定的，可后者不在桌上。
refusal-whose-turn = 现在轮到{ SIDE($side) }，而那是{ PIECE($piece) }。
refusal-own-hand-only = 你只能放置自己手中的棋子。
refusal-own-pieces-only = 你只能移动自己的棋子。
refusal-no-relocation-there = 你只能移动自己的棋子，而且搬运也到不了那一格。
refusal-mosquito-cannot-relocate = { PIECE($mosquito) }在它旁边，但没挨着未被压住的潮虫，所以什么也搬不了。
refusal-no-pillbug-beside = 只有潮虫的本领能挪动对手的棋子，而它旁边没有{ $side }能用这个本领的棋子。
refusal-pass = { $side }还有合法的棋可走，所以必须走。完全无棋可走时才能停一手。
refusal-queen-not-placed = { SIDE($side) }的蜂后还在手中，所以{ PIECE($piece) }不能{ $is_relocation ->
    [yes] 被搬运
   *[no] 移动
}。放下她之前，{ $side }只能放置。
refusal-covered = { LIST($above) }压在{ PIECE($piece) }背上。被压住的棋子只能待在原地。
refusal-frozen = { $opponent }上回合搬运了{ PIECE($piece) }，所以它被冻结了：这回合不能移动，也不能被搬运。
refusal-carrier-covered = { PIECE($carrier) }被{ PIECE($top) }压住了，不能搬运{ PIECE($piece) }。
refusal-carrier-on-top = { PIECE($carrier) }在蜂巢顶上，在那里它只是甲虫，不能搬运{ PIECE($piece) }。
refusal-carrier-frozen = { PIECE($carrier) }上回合被{ $opponent }搬运过，所以被冻结了，不能搬运{ PIECE($piece) }。
refusal-relocate-stacked = { PIECE($piece) }在{ PIECE($below) }背上。{ PIECE($carrier) }只能搬起独占一格的棋子。
refusal-relocate-just-moved = { PIECE($piece) }上回合换了格子，所以{ PIECE($carrier) }这回合不能搬运它。
refusal-queen-first-turn = { PIECE($piece) }不能是{ SIDE($side) }的第一枚棋子。她要在第二、三或四回合上场。{ queen-first-is-tournament-rule }
queen-first-is-tournament-rule = 这是比赛规则：有些规则书允许用蜂后开局。
refusal-queen-by-fourth-turn = 这是{ SIDE($side) }的第四回合，蜂后还在手中。现在必须放下她，所以{ PIECE($piece) }得等一等。
refusal-hex-taken = { PIECE($occupant) }在那一格上。
refusal-place-on-piece = 新棋子必须放在空格上。
refusal-place-climber-on-piece = 新棋子必须放在空格上，{ NOUN($insect) }也不例外。
refusal-place-beside-opponent = 那一格挨着{ LIST($touched) }。新棋子只能挨着同色的棋子。
refusal-colour-of-stack = 棋堆的颜色就是顶上棋子的颜色。
refusal-place-apart = 那一格不和任何棋子的边相贴，{ PIECE($piece) }会孤零零的。新棋子必须挨着蜂巢。
refusal-one-hive = { PIECE($piece) }被牵制了：拿起它，蜂巢就断成{ $count }组。
refusal-rejoining = 落在那里虽然能把它们重新连上，但蜂巢一刻也不能断开。
refusal-must-move = { PIECE($piece) }会停在出发的格子上。移动必须换一个格子。
refusal-relocated-on-top = 被搬运的棋子必须放在空格上。
refusal-mosquito-climbs-as-beetle = 蚊子只有模仿甲虫才能停在顶上{ $touches_beetle ->
    [yes] { "" }
   *[no] ，而这只蚊子没挨着未被压住的甲虫
}。
refusal-ladybug-comes-down = 瓢虫能从蜂巢顶上走过，但必须下到空格上。
refusal-cannot-climb = { NOUN($insect) }不能停在别的棋子背上。
refusal-off-hive = { PIECE($piece) }到了那一格就挨不着任何棋子。{ $is_beside_old_hex ->
    [yes] 它原来的格子会空出来。
   *[no] { "" }
}每枚棋子走完都必须连着蜂巢。
refusal-one-step = 那一格离{ PIECE($piece) }有{ $distance }格远。{ NOUN($insect) }只能走一格。
refusal-spider-miscounted = { PIECE($piece) }到那里要滑{ SPELLED($count) }步，不是三步。蜘蛛必须正好滑三步，同一格不能经过两次。
refusal-spider-stops-short = 这里每条路都滑不满三步。
refusal-spider-loses-touch = 不管滑几步，{ PIECE($piece) }都没法在不脱离蜂巢的情况下到达那一格。
refusal-spider-gated = 不管滑几步，{ PIECE($piece) }都到不了那一格：{ LIST($posts) }在路上形成了窄口。
refusal-walled-in = { PIECE($piece) }被{ $count }枚棋子围在里面。它只能在地面滑行，没有路出去。
refusal-walled-out = 那一格被{ $count }枚棋子围在里面。{ PIECE($piece) }只能在地面滑行，没有路进去。
refusal-grasshopper-line = 那一格不在从{ PIECE($piece) }出发的直线上。蚱蜢只能朝六条边中的一条直着跳出去。
refusal-nothing-to-jump = { PIECE($piece) }{ $direction }边的格子是空的，没有棋子可跳。蚱蜢必须跳过身旁的棋子。
refusal-jump-too-long = 往{ $direction }跳时，{ PIECE($piece) }必须落在第一个空格，也就是刚跳过{ PIECE($last) }的地方。它不能跳过空格。
refusal-ladybug-route = 瓢虫要在蜂巢顶上正好走两步，再下来一步。没有这样的路线能让{ PIECE($piece) }到那一格。
refusal-nothing-to-copy = { PIECE($piece) }只挨着{ LIST($touched) }。蚊子没有自己的走法，所以没有可模仿的。
refusal-mosquito-on-top = 在蜂巢顶上，不管挨着什么，{ PIECE($piece) }都只能像甲虫一样走。那一格有{ $distance }步远，不是1步。
refusal-relocate-reach = 那一格不在{ PIECE($carrier) }旁边，而它只能把{ PIECE($piece) }放在自己旁边的空格上。
refusal-gated-in = { PIECE($piece) }被窄口困住，一步也滑不了：{ LIST($posts) }之间的缝隙太窄。
refusal-gate = { LIST($posts) }形成了窄口：中间的缝隙太窄，{ PIECE($piece) }滑不过去。
refusal-equal-stacks = 两个棋堆形成了窄口：顶上是{ LIST($posts) }，都有{ $height }层高。
refusal-unequal-stacks = 两个棋堆形成了窄口：顶上是{ LIST($posts) }，分别有{ $first }层和{ $second }层高。
refusal-step-heights = 拿起{ PIECE($piece) }后，这一步的起点高{ $start }层，落点高{ $end }层。两根门柱都比它们高。
refusal-relocation-heights = 拿起{ PIECE($piece) }后，它{ $is_up ->
    [yes] 上去
   *[no] 下来
}那一步的起点高{ $start }层，落点高{ $end }层。两根门柱都比它们高。
refusal-lost-contact = 滑这一步时，{ PIECE($piece) }会脱离蜂巢：没有棋子同时挨着它离开的格子和进入的格子。
refusal-lost-contact-on-route = 滑第{ $number }步时，{ PIECE($piece) }会脱离蜂巢：没有棋子同时挨着它离开的格子和进入的格子。
refusal-no-other-way = { $insect ->
    [spider] 换别的路滑三步也到不了。
    [ladybug] 换别的路走三步也到不了。
   *[ant] 换别的路也到不了。
}
