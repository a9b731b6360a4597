coach-gauge = { SIDE($side) }的蜂后{ "\u00A0" }{ $dots }
coach-both-gauges = { $theirs }{ "   " }{ $yours }
coach-place-a-piece = 从手中放置一枚棋子。
coach-place-the-queen = 现在必须放置你的蜂后。
coach-can-win-now = 你现在就能赢。
coach-careful = 小心！
coach-must-pass = 你必须停一手。
coach-winning-piece = 你能{ SPELLED($turns) }回合取胜：{ $how ->
    [placement] 放置{ PIECE($piece) }。
    [relocation] 搬运{ PIECE($piece) }（标着h）。
   *[move] 移动{ PIECE($piece) }（标着h）。
}
coach-chosen-piece = 教练估计最好是{ $how ->
    [placement] 放置{ PIECE($piece) }。
    [relocation] 搬运{ PIECE($piece) }（标着h）。
   *[move] 移动{ PIECE($piece) }（标着h）。
}
coach-winning-move = 你能{ SPELLED($turns) }回合取胜：{ $how ->
    [placement] 把{ PIECE($piece) }放在标记处。
    [relocation] 把{ PIECE($piece) }（标着h）搬到另一个标记处。
   *[move] 把{ PIECE($piece) }（标着h）移到另一个标记处。
}
coach-chosen-move = 教练估计最好是{ $how ->
    [placement] 把{ PIECE($piece) }放在标记处。
    [relocation] 把{ PIECE($piece) }（标着h）搬到另一个标记处。
   *[move] 把{ PIECE($piece) }（标着h）移到另一个标记处。
}
coach-ask-again = 再问一次，就能看到位置。
coach-merit = { $gain ->
    [queen-down] 放下{ PIECE($piece) }后，你的棋子就可以移动了。
    [makes-room] 这步给{ PIECE($piece) }腾出更多空间。
    [frees] 这步能解放{ PIECE($piece) }。
    [climbs] 这步让{ PIECE($piece) }从蜂巢顶上靠近对方的蜂后。
    [guards] 这步让{ PIECE($piece) }守在你的蜂后旁边。
    [new-attacker] 这步添了一名进攻者，它下一步有机会走到对方蜂后旁边。
    [aims] 这步之后，{ PIECE($piece) }有机会走到对方蜂后旁边。
    [denies] 这步让对方能放置的格子变少。
    [dodges] 这步让{ PIECE($piece) }下回合免遭牵制。
    [approaches] 这步让{ PIECE($piece) }更靠近对方的蜂后。
    [saves-ants] 第一枚棋子常常动不了，这步把蚂蚁留到以后用。
   *[develops] 这步让你多一枚棋子上场。
}
coach-would-threaten = 这样你就威胁要{ $is_relocation ->
    [yes] 搬运
   *[no] 用
}{ PIECE($piece) }取胜。
coach-outlook = { $outlook ->
    [wins] 已经证明：不管对方怎么应，你都能赢。
    [saves] 对方威胁要{ SPELLED($turns) }回合取胜，这步能挡住。
    [loses] 不管你怎么走，对方都能在{ SPELLED($turns) }回合内强行取胜。
   *[safe] 这步之后，对方无法在{ SPELLED($turns) }回合内强行取胜。
}
caution-surrounds-own = 这会围住你自己的蜂后，立刻输棋。
caution-can-now-win = 对方现在能{ $is_relocation ->
    [yes] 搬运
   *[no] 用
}{ PIECE($piece) }取胜。
caution-can-still-win = 对方仍然能{ $is_relocation ->
    [yes] 搬运
   *[no] 用
}{ PIECE($piece) }取胜。
caution-crowds = 这样你的蜂后只剩一个空位（标着o）。对方填上它，你就输了。
caution-crowded = 你这步让自己的蜂后只剩{ SPELLED($gaps) }个空位。
caution-self-pin = 这会牵制{ LIST($pieces) }。不过也许值得。
moment-missed = { SIDE($side) }错过了{ SPELLED($turns) }回合取胜的机会
moment-allowed = { SIDE($side) }给了对手{ SPELLED($turns) }回合取胜的机会
moment-surrounded-own = { SIDE($side) }围住了自己的蜂后
moment-missed-and-allowed = { SIDE($side) }错过了{ SPELLED($missed) }回合取胜的机会，还让对手能{ SPELLED($allowed) }回合取胜
moment-missed-and-lost = { SIDE($side) }错过了{ SPELLED($missed) }回合取胜的机会，还立刻输了棋
moments-none = { $is_yours ->
    [yes] 你
   *[no] 双方都
}没有错过或送出{ SPELLED($turns) }回合取胜的机会。
moments-summary = 往后算{ SPELLED($turns) }回合来看，{ LIST($tallies, joiner: "semicolon") }。
moments-tally-missed = { SIDE($side) }错过了{ $missed }
moments-tally-allowed = { SIDE($side) }送出了{ $allowed }
moments-tally-both = { SIDE($side) }错过了{ $missed }，送出了{ $allowed }
moments-wins = { $count }次胜机
moments-forced = 不管{ SIDE($loser) }第{ $ply }手怎么走，{ SIDE($winner) }都能在{ SPELLED($turns) }回合内取胜。
moments-cleared = 按这个深度来看，{ LIST($moves) }没有改变结果。
moments-numbered-move = { SIDE($side) }的第{ $number }回合
