round-plain = 练习
round-today = 今日练习
round-any-rule = 任意规则
round-mistakes = 你的失误
round-own = 你自己的
round-pins = 标出牵制
round-landings = 标出落点
task-you-play = 你是{ SIDE($side) }
task-you-play-black = 这次你是黑方。
task-tried-illegal = 不合法：{ $headline }
task-working = 正在计算。
task-making = 正在出题。
task-choose-piece-first = 先选一枚棋子，再选它要去的地方。
task-already-solved = 这题你已经解过，不再重复计分。
task-hint-lead = 提示：
task-check = 检查
task-show-steps = 逐步演示
task-try-again = 再试一次
task-restart = 重做这一页
task-next = 下一个
lesson-broken = 这一课有错误。{ $problem }
lesson-keys = 也可以用方向键和Enter。
lesson-page-gone = 这一课已经没有那一页了，所以从另一页开始。
lesson-changed = 你开始学之后，这一课有了改动。之前完成的仍然算数。
lesson-number = 第{ $number }/{ $count }课
lesson-number-and-status = 第{ $number }/{ $count }课 · { $status }
lesson-play = 开始对局
lesson-skip-game = 跳过对局
lesson-next-lesson = 下一课：{ $lesson }
lesson-finish = 完成
lesson-end-finished = 学完了：{ $lesson }
lesson-end-unaided = { $count ->
    [1] 这课的练习题你一次就做对了。
   *[other] { $count }题中你一次做对了{ $right }题。
}
lesson-end-share = 本章共{ $count }课，你已完成{ $done }课。
lesson-end-unfinished = { $count ->
    [0] “{ $lesson }”还没学完。
   *[other] “{ $lesson }”还没学完：还有{ $count }道练习题。
}
chapter-end-heading = 课程
chapter-end-finished = 本章完成：{ $chapter }
chapter-end-share = { $left ->
    [0] 这是最后一章：你学完了整个课程。
   *[other] 共{ $count }章，你已完成{ $done }章。
}
round-end-today = 今日练习完成了
round-end-finished = 本轮结束
round-end-tally = { $answered }题中你一次做对了{ $right }题。
round-end-tally-with-skips = { $answered }题中你一次做对了{ $right }题，另跳过了{ $skipped }题。
round-end-rating = 你的谜题等级分从{ $before }变为{ $after }。
round-end-unfinished = { $count }题中你跳过了{ $skipped }题，所以本轮不算完成。
round-end-another = 再来一轮
end-next-lesson = 下一课
end-next-in-chapter = 下一课，在“{ $chapter }”中
end-go-back = 还没学完
end-go-on = 接着学：{ $lesson }
end-play = 来下盘棋
end-stop = 先到这里
end-home-with-work = 回首页，看老师的作业
practice-puzzle-title = { $theme } · { $level }
practice-mistake-title = 你的一次失误
practice-finish = 完成
practice-rating = 等级分 { $before } → { $after }
practice-tally = 一次做对{ $right }/{ $answered }
practice-side-and-score = { $side } · { $score }
practice-drill-gone = 那道专项题已经没有了。这是一道同类题。
practice-level-used-up = “{ $theme }”里没有新的{ $level ->
    [easy] 简单
    [medium] 中等
   *[hard] 困难
}谜题了，给你换个难度。
practice-puzzle-broken = 有一道谜题有错误，已略过。{ $problem }
practice-mistake-damaged = 它已损坏。
exam-introduction = 在全新的局面里判断大约二十步棋，每题只能答一次，没有提示。考完会告诉你哪些规则弄错了，哪些课大概可以跳过。
exam-begin-base = 基础版
exam-begin-full = 加上蚊子、瓢虫和潮虫
exam-last-result = 查看上次成绩
exam-resume = 继续考试，第{ $number }/{ $count }题
exam-or-begin-again = 或重新开始
exam-has-gone-on = 那道题已经过去了。这是你现在考到的地方。
exam-see-result = 查看成绩
exam-result = 答对{ $right }/{ $total }
exam-skipped = 你跳过了{ $count }题。
exam-helped = 有{ $count }题你是先在棋盘上试走才作答的。
exam-wrong-rules = 你弄错的规则，以及对应的课
exam-skippable-lessons = 你大概可以跳过的课
exam-mark-finished = { $count ->
    [1] 把它标为已完成
   *[other] 把这{ $count }课标为已完成
}
exam-skippable-lesson = { "  " }{ $lesson }
exam-marked-finished = 已把{ $count }课标为完成。
sprint-title = 五秒挑战
sprint-rules = 标出的棋子被牵制了吗？在心里拿起它，追踪，再数有几组。共{ $questions }题，每题{ $seconds }秒。错{ $lives }题就提前结束。
sprint-score = 得分{ $score }（最高{ $best }）
sprint-misses = 答错{ $misses }/{ $lives }
sprint-ready = 准备。
sprint-question = 这只{ NOUN($insect) }被牵制了吗？
sprint-time-up = 时间到。
sprint-wrong = 不对哦。
sprint-was-pinned = 它被牵制了：拿起后剩{ $groups }组。
sprint-was-not-pinned = 它没有被牵制：剩下的是一组。
sprint-over = 挑战结束，得分{ $score }。
sprint-start = 开始
sprint-pinned = 被牵制
sprint-not-pinned = 没被牵制
sprint-go-on = 继续
sprint-again = 再来一次
sprint-done = 完成
better-heading = 第{ $number }回合：{ $headline }
better-show-missed = 看错过的胜机
better-show-allowed = 看送出的胜机
better-back-to-game = 回到对局
better-next-mistake = 下个失误
preview-heading = { $title } · { $page }
preview-back-to-start = 回到开头
preview-line = 第{ $line }行：
preview-whole-file = 文件：
preview-checking = 检查中…
preview-proved = ✓ 已验证
preview-problems = { $count }个问题
