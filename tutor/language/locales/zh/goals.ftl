goal-prompt = { LIST($aims, joiner: "comma") }
goal-legal = 走任意一步合法的棋
goal-ends-the-game = 这步合法，但它让对局结束了。
goal-win = 围住对方的蜂后
goal-win-gaps-left = 这步合法，但对方的蜂后还有{ $gaps }个空位。
goal-win-missed = 这步合法，但没有赢。
goal-draw = 下成和棋
goal-draw-missed = 这步合法，但不是和棋。
goal-draw-met = 这样就和棋了。
goal-survive = 阻止对方下回合取胜
goal-survive-lost = 这步合法，但会立刻输棋。
goal-survive-missed = 这步合法，但对方接着就能用{ PIECE($piece) }取胜。
goal-survive-met = 对方下回合赢不了。
goal-shut-out = 让对方无处可放
goal-shut-out-missed = 这步合法，但对方还能放在标着o的格子上。
goal-shut-out-met = 对方无处可放了。
goal-force-pass = 逼对方停一手
goal-force-pass-missed = 这步合法，但对方不必停一手。
goal-force-pass-met = 对方必须停一手。
goal-place-any = 从手中放置一枚棋子
goal-place-any-there = 从手中拿一枚棋子放在{ $place }
goal-place-any-missed = 这步合法，但没有放置棋子。
goal-place = 放置{ $is_unique ->
    [yes] { PIECE($piece) }
   *[no] 一只{ NOUN($piece) }
}
goal-place-there = 把{ $is_unique ->
    [yes] { PIECE($piece) }
   *[no] 一只{ NOUN($piece) }
}放在{ $place }
goal-place-missed = 这步合法，但没有放置{ $is_unique ->
    [yes] { PIECE($piece) }
   *[no] { NOUN($piece) }
}。
goal-move-any = 移动桌上的一枚棋子
goal-move-any-there = 把桌上的一枚棋子移到{ $place }
goal-move-any-missed = 这步合法，但没有移动桌上的棋子。
goal-move = 移动{ PIECE($piece) }
goal-move-there = 把{ PIECE($piece) }移到{ $place }
goal-move-missed = 这步合法，但没有移动{ PIECE($piece) }。
goal-relocate = 搬运{ PIECE($piece) }
goal-relocate-there = 把{ PIECE($piece) }搬到{ $place }
goal-relocate-missed = 这步合法，但没有搬运{ PIECE($piece) }。
goal-relocate-unaided = 这步合法，但{ PIECE($piece) }是自己走过去的，不是被搬运的。
goal-on-named-hex = { $hex }处
goal-beside = { PIECE($piece) }旁边
goal-where-the-text-says = 文中所说的位置
goal-both-places = 既在{ $first }又在{ $second }的位置
goal-reach = 让一枚棋子落在{ $place }
goal-reach-missed = 这步合法，但没有落在{ $place }。
goal-reach-secret-missed = 这步合法，但落在了别的格子上。
goal-no-self-pin = 不给自己的棋子添新的牵制
goal-no-self-pin-missed = 这步合法，但{ LIST($pieces) }被牵制了。
goal-pin = 牵制{ PIECE($piece) }
goal-keep-pinned = 保持对{ PIECE($piece) }的牵制
goal-pin-covered = 这步合法，但{ PIECE($piece) }是被压住，不是被牵制。
goal-pin-missed = 这步合法，但{ PIECE($piece) }没有被牵制。
goal-pin-met = { PIECE($piece) }被牵制了。
goal-free = 解放{ PIECE($piece) }
goal-keep-free = 别让{ PIECE($piece) }被牵制
goal-free-covered = 这步合法，但走完后{ PIECE($piece) }是被压住的。
goal-free-pinned = 这步合法，但走完后{ PIECE($piece) }是被牵制的。
goal-free-met = { PIECE($piece) }没有被牵制。
goal-relieve = 接手对{ LIST($prisoners) }的牵制，让{ PIECE($piece) }能离开
goal-relieve-left = 这步合法，但在别的棋子接手牵制之前，{ PIECE($piece) }应该留在原处。
goal-relieve-stuck = 这步合法，但{ PIECE($piece) }动不了。
goal-relieve-missed = 这步合法，但要是没有{ PIECE($piece) }，{ LIST($prisoners) }就不会被牵制。
goal-relieve-met = { PIECE($piece) }可以离开了。
goal-cover = 压住{ PIECE($piece) }
goal-cover-missed = 这步合法，但{ PIECE($piece) }背上没有棋子。
goal-cover-met = { PIECE($piece) }被压住了。
goal-stop = 让{ PIECE($piece) }无路可走
goal-stop-missed = 这步合法，但{ PIECE($piece) }还能动，请看棋盘。
goal-stop-met = { PIECE($piece) }这回合无路可走。
goal-to-named-hex = { $hex }处
goal-to-hex = { $place }的格子
goal-gate = 封成窄口，让{ PIECE($piece) }到不了{ $destination }
goal-gate-open = 这步合法，但{ PIECE($piece) }还是能到{ $destination }。
goal-gate-climbed = 这步合法，但{ PIECE($piece) }能爬到你摆在那里的棋子背上。
goal-gate-missed = 这步合法，但挡住{ PIECE($piece) }的不是窄口。
goal-gate-met = 现在窄口让{ PIECE($piece) }到不了{ $destination }。
goal-price = 代价：{ LIST($pieces) }现在被牵制了。
