step-not-reached = 未进行：这步棋已经不成立了。
step-skipped-for-pass = 已跳过：停一手不动任何棋子。
step-skipped-for-placement = 已跳过：放置不用拿起棋子，不会让蜂巢断开。
step-pin-aside = 先不管牵制。
step-suppose = 假设它要去{ $place }。
step-way-relocated = 由{ PIECE($carrier) }搬运：{ $text }
step-way-copying = 模仿{ NOUN($insect) }：{ $text }
step-way-own = 自己走：{ $text }
step-turn-in-hand = 现在轮到{ SIDE($side) }，{ PIECE($piece) }在手中。
step-turn-carrier = 现在轮到{ SIDE($side) }，{ PIECE($carrier) }在{ PIECE($piece) }旁边，而且能够搬运。
step-turn-free = 现在轮到{ SIDE($side) }，{ SIDE($side) }的蜂后已经放下，{ PIECE($piece) }也没被压住。
step-must-pass = { $side }必须停一手。
step-nowhere-to-place = { $side }的棋子旁边，每个空格都挨着{ $opponent }的棋子。
step-hand-empty = 手中没有棋子了。
step-stuck-pieces = { $rule ->
    [queen-not-placed] 要等蜂后上场
    [covered] 被压住
    [frozen] 被冻结
   *[one-hive] 被牵制
}：{ SIDE($side) }的{ LIST($pieces) }。
step-pieces-without-landing = 无处可去：{ SIDE($side) }的{ LIST($pieces) }。
step-nothing-to-relocate = 没有棋子可以搬运。
step-bare-piece = { $number ->
    [0] { NOUN($piece) }
   *[other] { NOUN($piece) }{ $number }号
}
step-ignore-landings = 先别找落点。先问{ PIECE($piece) }到底能不能离开它的格子。
step-ignore-destination = 先别想目的地。只要不能拿起，落在哪里都不行。
step-select-on-stack = 只看一格。{ PIECE($piece) }在棋堆顶上，下面是{ LIST($below) }。
step-select-alone = 只看一格。{ PIECE($piece) }独占这一格，下面没有棋子。
step-lift-from-stack = 拿起{ PIECE($piece) }。这一格没有空，因为{ PIECE($below) }还在。
step-lift-from-table = 把{ PIECE($piece) }从桌上拿起。它的格子空了，而空格什么也连不起来。
step-trace-start = 从{ PIECE($start) }出发，顺着相贴的边走。
step-trace-stops = 有棋子的格子共{ $occupied }个，追踪只到了{ $reached }个。
step-trace-whole = 追踪到了每个有棋子的格子。
step-one-group = 一组：没有{ PIECE($piece) }，蜂巢也不会断，所以它可以拿起。
step-several-groups = 有{ $count }组，到此为止：{ PIECE($piece) }独自站在桥上，被牵制了。
step-small-group = 第{ $number }组：{ LIST($pieces) }。
step-large-group = 第{ $number }组：{ PIECE($first) }和另外{ $others }枚。
step-place-first = 桌面是空的，第一枚棋子放哪里都行。
step-place-second = { SIDE($side) }的第一枚棋子可以放在{ SIDE($opponent) }那枚旁边的任意一格。只有这时，新棋子才能挨着另一种颜色。
step-place-anywhere = 它需要一个空格：挨着{ SIDE($side) }的颜色，不挨着{ SIDE($opponent) }的颜色。这样的格子有{ $count }个。
step-place-there = 这一格是空的，挨着{ SIDE($side) }的颜色，不挨着{ SIDE($opponent) }的颜色。
step-how-it-moves = { $insect ->
    [queen] 蜂后滑一格。
    [spider] 蜘蛛正好滑三步。
    [beetle] 甲虫走一步，还能爬高。
    [grasshopper] 蚱蜢沿直线跳过棋子，落在第一个空格。
    [ant] 蚂蚁想滑几步就滑几步。
    [mosquito] 蚊子照它挨着的棋子那样走。
    [ladybug] 瓢虫在蜂巢顶上走两步，再下来一步。
   *[pillbug] 潮虫滑一格。
}
step-how-it-copies = 它挨着{ PIECE($model) }，所以能模仿{ INSECT($model) ->
    [queen] 蜂后：滑一格。
    [spider] 蜘蛛：正好滑三步。
    [beetle] 甲虫：走一步，还能爬高。
    [grasshopper] 蚱蜢：沿直线跳过棋子，落在第一个空格。
    [ant] 蚂蚁：想滑几步就滑几步。
    [ladybug] 瓢虫：在蜂巢顶上走两步，再下来一步。
   *[pillbug] 潮虫：滑一格。
}
step-how-it-moves-on-top = 蚊子在蜂巢顶上就是甲虫：走一步，还能爬高。
step-how-it-is-relocated = { PIECE($carrier) }{ INSECT($carrier) ->
    [mosquito] 模仿潮虫，
   *[pillbug] { "" }
}把{ PIECE($piece) }举过自己头顶，放到相邻的空格上。
step-hexes-to-check = 这样有{ $count }格要检查。
step-leads-somewhere = 先不管窄口和接触，这样走有地方可去。
step-gets-there = 这样能到那里。
step-gets-there-but-for-gates = 先不管窄口和接触，这样能到那里。
step-gates-jumped = 蚱蜢是跳着走的，不受窄口和接触的限制。
step-gates-rule-out-none = 没有阻碍，共有{ $left }个落点。
step-gates-rule-out = 窄口和接触的限制排除了{ $lost }格，还剩{ $left }个落点。
step-gates-clear-on-top = { $steps ->
    [1] 这一步
   *[other] 每一步都
}畅通：没有从两个比起点和落点都高的棋堆之间穿过。
step-gates-clear = { $steps ->
    [1] 这一步
   *[other] 每一步都
}过得了缝隙，也一直挨着蜂巢。
