notation-not-a-piece = “{ $text }”不是棋子。先写 w 或 b，再写 Q S B G A M L P 之一，最后是编号：wA1、bQ。
notation-needs-a-number = “{ $text }”需要编号。你是想说“{ $guess }”吗？
notation-not-on-table = { $piece } 不在桌上。
notation-not-a-move = “{ $text }”不是走法。
notation-needs-a-place = “{ $text }”需要位置，比如“{ $example }”。
notation-backslash-escaped = 反斜杠被当成了转义符：请用单引号把文字括起来。
notation-how-to-write = 请写棋子和位置，比如“wA1 -bQ”或“wA1 bQ/”，走法之间用“;”隔开。
typed-example-beside = 蚂蚁到黑方蜂后东边
typed-example-on-top = 甲虫到白方蜂后背上
typed-too-long = “{ $text }”作为走法太长了：最多{ $limit }个字符。
typed-which = “{ $text }”指的是哪一种？
typed-choice = { "  " }{ $notation }{ "   " }（{ $move }）
typed-cannot-read = 看不懂走法“{ $text }”
typed-backslash-escaped = { typed-cannot-read }：反斜杠被当成了转义符。请用单引号把走法括起来。
typed-none-in-hand = { typed-cannot-read }：{ SIDE($side) }手中没有{ NOUN($insect) }了。
typed-none-on-table = { typed-cannot-read }：桌上没有{ SIDE($side) }的{ NOUN($insect) }。
typed-not-in-line = { typed-cannot-read }：这两枚棋子不在一条直线上。请说出落点。
typed-no-such-label = { typed-cannot-read }：{ $is_star ->
    [yes] 这里没有星星。
   *[no] 这里没有标着{ $letter }的格子。
}
typed-too-far = { typed-cannot-read }：太远了。最多{ $limit }格。
typed-too-vague = { typed-cannot-read }：这可能是好几个格子。请指明一个方向。
typed-table-empty = { typed-cannot-read }：桌面是空的。只写第一枚棋子就行，比如“wS1”。
typed-no-such-kind = { typed-cannot-read }：桌上没有{ $side ->
    [white] 白方的
    [black] 黑方的
   *[either] { "" }
}{ NOUN($insect) }。
typed-no-such-piece = { typed-cannot-read }：桌上没有{ $side ->
    [white] 白方的
    [black] 黑方的
   *[either] { "" }
}{ NOUN($insect) }{ $number }号。
typed-name-another = 请用桌上的棋子来指定位置，比如 { $example }。
typed-ends-early = { typed-cannot-read }：还缺少{ $wanted ->
    [direction] 方向
    [anchor] 作参照的棋子
   *[piece] 棋子
}。
typed-misplaced-word = { typed-cannot-read }：“{ $word }”所在的地方应该是{ $wanted ->
    [direction] 方向
    [end] 走法的结尾
   *[piece] 棋子
}。
typed-unknown-word = { typed-cannot-read }：导师不认识“{ $word }”。
typed-unclear = { typed-cannot-read }：不清楚哪枚棋子要去哪里。
typed-how-to-write = 请写棋子和位置，比如“wA1 -bQ”或“{ typed-example-beside }”。
