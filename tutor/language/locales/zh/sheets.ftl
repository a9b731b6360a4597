handout-position = { $standing }（{ $game_type }）
handout-question = 问题：{ $question }
handout-source = { $pairing }，第{ $ply }手之后。
handout-what-would-work = 怎样才行
sheet-title-plain = Hive
sheet-title-general = Hive：掌握规则
sheet-title-topics = Hive：{ LIST($topics) }
sheet-filled-up = 这一课自带的题用完了，所以最后{ $count }题是其规则的专项题。
sheet-too-few = 你要了{ $asked }题，但适合纸上作答的只有{ $count }题。添加专题可得到更多。
sheet-to-move = 你是{ SIDE($side) }，轮到你走。
sheet-hand = { SIDE($side) }手中：{ LIST($pieces) }。
sheet-hand-empty = { SIDE($side) }手中：无。
sheet-hand-pieces = { $count ->
    [1] { NOUN($insect) }
   *[other] { NOUN($insect) }×{ $count }
}
sheet-how-choose = 为什么？
sheet-how-mark = 把它们圈出来。你是怎么知道的？
sheet-how-move = 画出你的答案。它为什么行得通？
key-move = { $move }。
key-if-they-reply = 如果对方{ $move }，那么：
key-then = 然后：
key-other-move = { $is_beginning ->
    [yes] 或者先：
   *[no] 或者：
}{ $move }。
key-more-moves = 另有{ $count }种走法也可以。
key-to-circle = 要圈{ $count }个，图中已打勾。
key-none-to-circle = 一个也没有。
key-pins = 拿起其中任何一枚，蜂巢都会断开。拿起别的棋子，蜂巢仍然完整。
key-trap = 标着×的格子不行：{ $reason }
key-way = { $title }：{ $text }
key-way-queen = 滑一格。
key-way-placing = 把手中的棋子放到挨着己方、不挨着对方的空格上。
key-way-relocating = 潮虫的本领，也叫“扔”。
key-option = { $is_quiz ->
    [yes] 答案：
   *[no] { "" }
}{ $option }{ $has_stop ->
    [yes] { "" }
   *[no] 。
}
key-not-pinned = 拿起这枚棋子，蜂巢仍是一组。
key-wrong-option = { $option }？不对。
