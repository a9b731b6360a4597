feedback-right = 答对了
feedback-not-yet = 还差一点
feedback-wrong-option = 不是这个
hint-answer-option = 答案：{ $option }。
hint-checks-in-order = 按顺序问：这枚棋子现在能用吗？能拿起吗？能这样走吗？过得去吗？
quiz-prompt = 选一个
quiz-hint = 对照棋盘，逐个试试。
choose-prompt = 只有一步是合法的。哪一步？
choose-hint-piece = 重点看{ PIECE($piece) }。
choose-hint-hex = 它能到图示的格子吗？
judge-prompt = { $move }。这合法吗？
judge-option-legal = 合法
judge-option-illegal = 不合法
judge-wrong = 不对哦
judge-is-legal = 这步合法。
judge-is-illegal = 这步不合法。
judge-rule-prompt = 它违反了哪条规则？
judge-rule-is = 规则是：{ $title }。
judge-hint-piece = 先看{ PIECE($piece) }和它挨着的棋子。
judge-hint-hexes = 仔细看棋盘上标出的地方。
marks-missed = 你漏了{ $missed }个
marks-wrong = 标错了{ $wrong }个
marks-wrong-and-missed = 标错了{ $wrong }个，还漏了{ $missed }个
hint-nothing-to-mark = 答案：一个也没有。不做标记，直接检查。
hint-count-to-mark = 一共要标{ $count }个。
hint-one-to-mark = 这是其中一个。
hint-answer-marked = 答案已显示在棋盘上。
mark-pins-prompt = 标出双方所有被牵制的棋子
mark-pins-hint = 在心里逐个拿起棋子。其余的还连成一组吗？
mark-pins-none = 没有棋子被牵制。
mark-pins-empty-hex = 你标了一个空格。只有棋子才会被牵制。
mark-pins-missed = { PIECE($piece) }被牵制了。
mark-pins-on-stack = { PIECE($piece) }没有被牵制。它在棋堆上，拿起后格子上仍有棋子。
mark-pins-free = { PIECE($piece) }没有被牵制。拿起它，其余的仍是一组。
mark-landings-prompt = 标出{ PIECE($piece) }能去的所有格子
mark-landings-hint = 它能拿起吗？再试试它能走的每条路。
mark-placements-prompt = 标出能放置{ PIECE($piece) }的所有格子
mark-placements-hint = 哪些空格只挨着你的颜色？
mark-landings-missed-one = o是你漏掉的格子。
mark-landings-missed-several = o是你漏掉的格子之一。
mark-landings-look-on = 看看{ PIECE($piece) }上的那个标记。
mark-landings-look-at = 看看{ $place }的那个标记。
mark-group-lifted = { PIECE($piece) }被拿起了。
mark-group-prompt = 标出仍和{ PIECE($piece) }相连的所有棋子（如果有）
mark-group-hint = 先标它的邻居，再标邻居的邻居。不能跨过空格。
mark-group-empty-hex = 你标了一个空格。追踪只能经过棋子。
mark-group-not-joined = 现在顺着相贴的边，从{ PIECE($piece) }连不到{ PIECE($start) }。
mark-group-missed = 顺着相贴的边还能连到{ PIECE($piece) }。
mark-group-count = 没有它，蜂巢{ $groups ->
    [1] 仍是一组
   *[other] 就分成{ $groups }组
}。
mark-gate-prompt = { $move }？有个窄口挡着。标出窄口的两根门柱
mark-gate-hint = 每一步都看看同时挨着起点和落点的那两格。
practise-lift-prompt = { $move }？第1到3步：不看目的地，选定棋子，拿起它。这时它的格子怎样了？
practise-lift-option-empty = 空了
practise-lift-option-occupied = 仍有棋子
practise-lift-hint = 这枚棋子是独占一格，还是在棋堆顶上？
practise-lift-wrong = 再看看
practise-lift-occupied = 拿起{ PIECE($piece) }后，它下面的棋子还占着那一格。
practise-lift-empty = 拿起{ PIECE($piece) }后，它的格子空了，什么也连不起来。
practise-trace-step = 第4步：追踪蜂巢。
practise-trace-right = 追踪只能到这些棋子。
practise-count-prompt = 第5步：一共有几组？
practise-count-option = { $groups ->
    [1] 一组：可以拿起
    [2] 两组：它被牵制
   *[3] 三组：它被牵制
}
practise-count-hint = 追踪到每一枚棋子了吗？如果没有，就从漏掉的一枚再追踪。
practise-count-right = 答对了：{ $groups }组
practise-count-wrong = 再数一遍
practise-count-wrong-reason = 拿起后剩{ $groups }组。
practise-pinned = 它被牵制了。
practise-free = { $is_legal ->
    [yes] 它可以拿起。
   *[no] 它可以拿起，但这步过不了后面的检查。
}
hint-any-move = 看看每枚能动的棋子，也看看手中的。什么走法都可以试。
hint-use-piece = 用{ PIECE($piece) }。
hint-relocate-piece = 搬运{ PIECE($piece) }。
hint-piece-in-hand = 从手中拿出{ PIECE($piece) }。
hint-put-on-star = 让{ PIECE($piece) }落在星星上。
hint-put-on-mark = 让{ PIECE($piece) }落在标记处。
hint-answer-move = 答案：{ $move }。
hint-answer-where = 答案：选中{ PIECE($piece) }，问它能去哪里。
try-prompt = 试一试：{ $move }
try-ask-prompt = 问一问：{ $move }
try-hint = 放心试吧：不管合不合法，什么走法都可以试。
try-other-move = 这是另一步
try-other-legal = 这步合法，但不是要你走的那步。
try-other-also = 另外，你试的也不是要你走的那步。
star-prompt = { $moves ->
    [1] 走到星星上
   *[other] 用{ SPELLED($moves) }回合走到星星上
}
star-last-prompt = 再走一次
star-hint = 先选你的一枚棋子，再选它要去的地方。
star-on-the-way = 很好
star-reached = 你到星星上了
star-too-far = 这步合法，但现在离星星太远了。
star-missed = 这步合法，但没到星星上。
star-not-a-move = 这步合法，但这里只有移动才算。
win-prompt = { $turns ->
    [1] 一回合取胜
   *[other] 不管对方怎么走，{ SPELLED($turns) }回合取胜
}
win-won = 你赢了
win-too-slow = 对方抢先了
win-no-threat = 这还构不成取胜的威胁
win-stopped = 对方挡得住
win-threatened = 你这步威胁要{ $is_relocation ->
    [yes] 搬运
   *[no] 用
}{ PIECE($piece) }取胜。
win-every-reply-loses = 你这步没有直接威胁，但对方怎么应你都能赢。
win-by-their-own-move = 对方不管怎么走，都会围住自己的蜂后。
win-out-of-reach = { $turns ->
    [1] 这样你下回合就赢不了了。
   *[other] 这样你再走{ SPELLED($turns) }回合也赢不了。
}
best-move-prompt = 找出最佳走法
best-move-hint = 数数两只蜂后旁边的空格。哪些棋子能到那里？
best-move-found = { $device ->
    [pin] 借助牵制，
    [gate] 借助窄口，
   *[none] { "" }
}{ $merit ->
    [win-in-two] 两回合取胜
    [win-in-three] 三回合取胜
   *[only-defence] 唯一的防守
}
best-move-slower = 这也能赢，但还有更快的
best-move-missed = 还有更好的走法
best-move-others-lose = 其他走法都会在{ SPELLED($turns) }回合内输棋。
defend-prompt = 找一步棋，让对方{ SPELLED($turns) }回合内赢不了
defend-they-win = 对方{ SPELLED($turns) }回合就能赢
defend-safe = 这步之后，对方无法在{ SPELLED($turns) }回合内强行取胜。
defend-hint = 对局中那步之后，对方会先{ $is_relocation ->
    [yes] 搬运
   *[no] 走
}{ PIECE($piece) }，由此取胜。要做好准备。
defend-answer-ready = 如果对方接着{ $is_attack_a_relocation ->
    [yes] 搬运
   *[no] 走
}{ PIECE($attacker) }，你可以{ $is_answer_a_relocation ->
    [yes] 搬运
   *[no] 用
}{ PIECE($defender) }来应对。
