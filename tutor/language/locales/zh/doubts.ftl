doubt-lay = 照着摆出你的蜂巢形状。
doubt-lay-note = 每枚棋子选一格，也可以拖过这些格子。再选一次就叠上一枚。
doubt-erase = 选一枚棋子把它拿掉。
doubt-switch = { $is_erasing ->
    [yes] 摆棋子
   *[no] 拿掉棋子
}
doubt-done = 就是这个形状
doubt-tile-count = { $count }枚棋子
doubt-legend-apart = 没和其余棋子相连
doubt-too-many-tiles = 整副棋只有{ $most }枚棋子。
doubt-too-tall = 棋堆最高只能有{ $most }层。
doubt-too-few-tiles = 先摆出整个蜂巢。至少要有两格摆着棋子。
doubt-not-one-hive = 蜂巢总是连成一组。把标出的棋子和其余的连起来，或者拿掉它们。
doubt-not-a-hex = { $text } 不是格子。
doubt-address-damaged = 这个地址已损坏：其中的棋子和蜂巢对不上。
doubt-which-piece = 要动哪枚棋子？
doubt-pins = { $count ->
    [0] 没有棋子被牵制。
    [1] 标出的棋子被牵制：拿起它，蜂巢就会断开。
   *[other] 标出的棋子都被牵制：拿起任何一枚，蜂巢都会断开。
}
doubt-new-piece = 手中的新棋子
doubt-change-shape = 修改形状
doubt-which-insect = { $is_theirs ->
    [yes] 它是对方的哪种昆虫？
   *[no] 轮到你了。它是你的哪种昆虫？
}
doubt-insect = { NOUN($insect) }
doubt-buried = 它被压在下面
doubt-theirs = 它不是我的
doubt-where = { PIECE($piece) }要去哪里？
doubt-ask-expansions = 你们用哪些棋子？
doubt-ask-expansions-note = 导师会记住的。
doubt-ask-colours = 那一格挨着什么？
doubt-answer-colours = { $touches_theirs ->
    [yes] 至少一枚对方的棋子
   *[no] 只有我自己的棋子
}
doubt-only-the-top = 棋堆只看顶上的棋子。
doubt-ask-touched = 你的蚊子挨着其中哪一种吗？
doubt-either-colour = 哪种颜色都行。
doubt-ask-carrier = 标着“?”的是什么棋子？
doubt-ask-carrier-note = 它也许能搬运这一枚。被压住的潮虫不算。
doubt-answer-carrier = { $insect ->
    [mosquito] 我的蚊子，挨着潮虫
   *[pillbug] 我的潮虫
}
doubt-ask-last-moved = 对方上回合动了哪枚棋子？
doubt-ask-last-moved-note = 用潮虫搬运也算。放置新棋子不算。
doubt-answer-moved = { PIECE($piece) }
doubt-answer-none = { $topic ->
    [touched] 都没有
    [carrier] 别的棋子
   *[last-moved] 别的棋子，或没动
}
doubt-legal = 合法
doubt-assumptions = 前提是对局还没结束、轮到你走，而且你的蜂后已经放下。
doubt-premise-no-pillbug = 你们不用潮虫。
doubt-premise-no-carrier = 你说过，你没有棋子能把它搬到那里。
doubt-premise-unmoved = 你说过，对方上回合没有动{ PIECE($piece) }。
doubt-another-move = 换一步
doubt-name-every-piece = 指明每枚棋子
doubt-change-expansions = 我们用哪些棋子
doubt-frees-needs-all = 这要看每枚棋子是什么、是谁的。编辑器会保留这个形状，让你来填。
doubt-point-to-the-carried = 想问搬运，请指出要被搬运的棋子。
doubt-theirs-pinned = 你只能移动自己的棋子。而且它被牵制了，连潮虫也搬不了。
doubt-theirs-stacked = 你只能移动自己的棋子。而且它在棋堆上，连潮虫也搬不了。
doubt-copies = 它挨着{ NOUN($insect) }，所以能照着走。
doubt-mosquito-cannot = 蚊子到不了那里
doubt-touches-none = 要到那里，{ PIECE($piece) }得模仿{ LIST($insects, joiner: "or") }。可它没挨着这样的棋子。
doubt-an-insect = { NOUN($insect) }
doubt-no-insect-gets-there = 这盘棋里没有哪种昆虫能从那一格走到那里，所以{ PIECE($piece) }挨着什么都没用。
doubt-place-beside-opponent = 那一格挨着对方的棋子。新棋子只能挨着同色的棋子。
doubt-trace-start = 从任意一枚棋子出发，顺着相贴的边走。
doubt-legend-leads-here = 按走法能到这里
doubt-another-piece = 另一枚棋子
doubt-marked-pieces = 标出的两枚棋子
doubt-row-of-pieces = 那排棋子
doubt-some-pieces = { SPELLED($count) }枚棋子
