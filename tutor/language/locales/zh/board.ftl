board-move-placeholder = { typed-example-beside }
board-which-move = 你指的是哪一种？
board-relocate = 搬运{ PIECE($piece) }
board-climb-onto = 爬到{ PIECE($piece) }背上
board-move-carrier = 改为移动{ PIECE($piece) }
board-choose-piece-first = 先选一枚棋子，再问它能去哪里。
board-point-at-stack = 先指向一个棋堆：它的顶角标着高度。
board-stack-heading = 从上到下排列。选一枚棋子试试。
board-stack-level = { $level }{ "  " }{ PIECE($piece) }
board-what-would-work = 怎样才行
board-what-frees-it = 怎样解放它
board-go-on = 继续
board-try-again = 再试一次
board-put-back = 放回去
board-ask-where = 问它能去哪里
board-go-nowhere = 试试原地不动的走法
board-look-inside = 查看它的棋堆
check-groups-counted = 计数：{ $count }组
check-nothing-lifted = 没有拿起棋子
check-no-lift = 无需拿起
routine-folded-move = { $is_yours ->
    [yes] 你这步没有让蜂巢断开。
   *[no] 这步没有让蜂巢断开。
}
routine-folded-placement = { $is_yours ->
    [yes] 你放置了一枚棋子。
   *[no] 放置了一枚棋子。
}
routine-folded-pass = { $is_yours ->
    [yes] 你只能停一手。
   *[no] 只能停一手。
}
session-too-many-screens = 已经层层打开了{ $most }个页面，达到上限。请先返回。
session-lessons-left-out = 有些课未载入。{ $problem } 运行“hive-tutor check PATH”可列出所有问题。
board-second-time-lead = 局面重复。
board-second-time = 这个局面已出现两次。出现第三次就是和棋。
board-second-time-before-reply = 你这步让一个局面第二次出现。出现第三次就是和棋。
