idea-subject = { $subject ->
    [this-move] 这步棋
    [games-move] 对局中的那步
   *[that] 这步
}
idea-effects = { idea-subject }{ LIST($effects, joiner: "comma") }。
idea-effects-apart = { idea-subject }{ $first }。它还{ $second }。
idea-drops-queen = { idea-subject }把{ PIECE($queen) }丢进了洞里。
idea-effect-on-game = { $effect ->
    [draws] 同时围住两只蜂后，下成和棋
    [shuts-out] 让对方没有格子放新棋子
   *[surrounds] 填上了最后一个空位
}
idea-effect-on-queen = { $effect ->
    [surrounds-own] 围住了{ PIECE($queen) }，立刻输棋
    [crowds] 占了{ PIECE($queen) }旁边的一格
    [opens] 空出了{ PIECE($queen) }旁边的一格
    [moves-gap] 让{ PIECE($queen) }旁边最后的空位换了地方
    [moves-queen] 让{ PIECE($queen) }走开了
    [drags-queen] 搬走了{ PIECE($queen) }
   *[fills] 填上了{ PIECE($queen) }旁边的一格
}
idea-effect-on-piece = { $effect ->
    [cuts-route] 牵制了{ PIECE($piece) }：绕过它的路没有了
    [keeps-stuck] 让{ PIECE($piece) }仍然动不了
    [covers] 压住了{ PIECE($piece) }
    [freezes] 把{ PIECE($piece) }冻结一回合
    [gates] 用窄口挡住了{ PIECE($piece) }
    [blocks] 让{ PIECE($piece) }到不了它要去的格子
    [frees] 解放了{ PIECE($piece) }
    [unloads] 解放了{ PIECE($piece) }：现在没有棋子挂在它身上了
    [shares-gap] 把用{ PIECE($piece) }取胜的走法变成了和棋
    [takes-over] 接手了对{ PIECE($piece) }的牵制
    [admits] 让{ PIECE($piece) }能到原来到不了的格子
    [ignores] 没有挡住{ PIECE($piece) }
   *[pins] 牵制了{ PIECE($piece) }
}
idea-effect-by-moved = { $effect ->
    [links] 解放了{ PIECE($piece) }：{ PIECE($moved) }也把各组连了起来
   *[hangs-on] 牵制了{ PIECE($piece) }：{ PIECE($moved) }只挂在它身上
}
idea-effect-on-relocation = { $effect ->
    [gates] 封成窄口，让{ PIECE($carrier) }没法把{ PIECE($piece) }搬到所需的格子
    [admits] 让{ PIECE($carrier) }能把{ PIECE($piece) }搬到原来到不了的格子
    [ignores] 没能阻止{ PIECE($carrier) }搬运{ PIECE($piece) }
   *[blocks] 让{ PIECE($carrier) }没法把{ PIECE($piece) }搬到所需的格子
}
threat-by-move = { PIECE($piece) }{ $is_past ->
    [yes] 刚才
   *[no] 正
}威胁要围住{ PIECE($queen) }。
threat-from-hand = { PIECE($piece) }{ $is_past ->
    [yes] 刚才
   *[no] 正
}威胁要从手中上场，围住{ PIECE($queen) }。
threat-by-relocation = { PIECE($carrier) }{ $is_past ->
    [yes] 刚才
   *[no] 正
}威胁要搬运{ PIECE($piece) }取胜。
idea-queen-cannot-run = { PIECE($queen) }想逃，可她{ $rule ->
    [covered] 被压住了
    [frozen] 被冻结了
    [gate] 被窄口困住了
   *[one-hive] 被牵制了
}。
idea-guard-cannot-leave = { PIECE($piece) }想让出位置，可它{ $rule ->
    [covered] 被压住了
    [frozen] 被冻结了
    [gate] 被窄口困住了
   *[one-hive] 被牵制了
}。
idea-hint-draw = 能不能下成和棋？
idea-hint-shut-out = 挨住对方能放置的每一格。
idea-hint-on-queen = { $effect ->
    [opens] 在{ PIECE($queen) }旁边腾出空间。
    [moves-gap] { PIECE($queen) }旁边最后的空位能换个地方吗？
    [moves-queen] { PIECE($queen) }能逃走吗？
    [drags-queen] 能把{ PIECE($queen) }搬到更糟的地方吗？
   *[fills] 用你抽得出的棋子，填上{ PIECE($queen) }旁边的一格。
}
idea-hint-on-piece = { $effect ->
    [hangs-on] 找一个只挨着{ PIECE($piece) }的格子。
    [cuts-route] 切断绕过{ PIECE($piece) }的那条路。
    [keeps-stuck] 别把{ PIECE($piece) }放走。
    [covers] 被压住的棋子什么也做不了。看看{ PIECE($piece) }。
    [freezes] 被搬运的棋子必须休息。看看{ PIECE($piece) }。
    [gates] 顺着{ PIECE($piece) }的路线看。哪里能封成窄口？
    [blocks] { PIECE($piece) }想去哪里？怎样才能让它去不成？
    [frees] 想办法解放{ PIECE($piece) }。
    [links] 把靠{ PIECE($piece) }相连的各组连起来。
    [unloads] 什么棋子挂在{ PIECE($piece) }身上？挂着的棋子能走开吗？
    [shares-gap] 能让用{ PIECE($piece) }取胜的那步同时围住两只蜂后吗？
    [takes-over] 再调一枚棋子来，让它只靠{ PIECE($piece) }连着蜂巢。
   *[pins] 想办法牵制{ PIECE($piece) }。
}
idea-hint-on-relocation = { PIECE($carrier) }会把{ PIECE($piece) }搬到哪里？{ $effect ->
    [gates] 窄口能挡住吗？
   *[blocks] 怎样才能阻止这次搬运？
}
idea-hint-keep = 把{ PIECE($piece) }留给最后一个空位。
idea-hint-clear-way = 先给它开路。
idea-hint-threaten-first = 先别填格子，先制造威胁。
idea-hint-win-by-relocation = 搬运就能赢。看看每枚能被搬运的棋子。
idea-hint-win-by-placement = 对方的蜂后只剩一个空位。新棋子能放在那里吗？
idea-hint-win-by-move = 对方的蜂后只剩一个空位。哪枚棋子能{ $insect ->
    [grasshopper] 跳
    [beetle] 一步走
    [ladybug] 从顶上翻
   *[other] 滑
}到那里，又不空出别的位置？
