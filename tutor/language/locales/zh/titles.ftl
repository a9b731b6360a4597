rule-title = { $rule ->
    [game-over] 对局已经结束
    [not-in-game] 这盘棋没有它
    [no-such-reference] 参照的棋子不在
    [not-your-piece] 不是你的棋子
    [pass-not-allowed] 不能随意停一手
    [queen-not-placed] 先放蜂后才能移动
    [covered] 被压住
    [frozen] 冻结一回合
    [relocate-unavailable] 它现在不能搬运
    [relocate-stacked] 棋堆不能被搬运
    [relocate-just-moved] 它刚刚动过
    [queen-first-turn] 第一回合不放蜂后
    [queen-by-fourth-turn] 蜂后最晚第四回合放
    [place-on-piece] 不能放在棋子上
    [place-beside-opponent] 不能挨着对方放
    [place-apart] 新棋子要连着蜂巢
    [one-hive] 单一蜂巢
    [must-move] 移动必须换格子
    [occupied] 格子已被占
    [off-hive] 离开了蜂巢
    [one-step] 只能走一步
    [spider-three-steps] 正好滑三步
    [enclosed] 被围墙隔开
    [grasshopper-line] 要沿直线跳
    [grasshopper-jump] 跳到第一个空格
    [ladybug-route] 顶上两步，下来一步
    [mosquito-nothing-to-copy] 没有可模仿的
    [mosquito-on-top] 在顶上就是甲虫
    [relocate-reach] 潮虫够不着
    [gate] 自由移动：窄口
    [height-gate] 自由移动：高处窄口
   *[lost-contact] 保持接触
}
step-title = { $step ->
    [turn] 现在能用它吗？
    [ignore-destination] 不看目的地
    [select] 选定棋子
    [lift] 拿起它
    [trace] 追踪蜂巢
    [count-groups] 数数有几组
    [placement] 能放在那里吗？
    [movement] 它能这样走吗？
   *[gates] 过得去吗？
}
step-numbered-title = { $number } { step-title }
step-check = { $step ->
    [turn] 回合
    [ignore-destination] 不看目的地
    [select] 选定棋子
    [lift] 拿起它
    [trace] 追踪蜂巢
    [count-groups] 数数有几组
    [placement] 放置
    [movement] 走法
   *[gates] 窄口
}
step-word = { $step ->
    [turn] 回合
    [ignore-destination] 不看
    [select] 选定
    [lift] 拿起
    [trace] 追踪
    [count-groups] 计数
    [placement] 放置
    [movement] 走法
   *[gates] 窄口
}
