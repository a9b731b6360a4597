game-type-base = 基础版
game-type-with = 加上{ LIST($insects) }
editor-heading = 编辑器
editor-empty = 桌面是空的
editor-sound = 局面没问题
editor-unsound = 还没摆好
editor-advice = 从手中取一枚棋子，放在任意位置。
editor-propose = 试走一步
editor-settings = 设置
editor-settings-help = 设置刚动过的棋子或所用棋子，或清空桌面
editor-to-move = 轮到{ SIDE($side) }（更改）
editor-left-to-name = 还有{ $count }枚待指明
editor-name-tile = 标出的是哪枚棋子？从手中选出来。
editor-name-level = 从下往上指明这个棋堆。共{ $height }层，第{ $level }层是哪枚？
editor-remove-tile = 移除这枚棋子
editor-name-first = 请先指明或移除所有空白棋子。
editor-last-moved = 刚动过：{ PIECE($piece) }
editor-none-last-moved = 刚动过：无
editor-game-type = 棋子：{ $pieces }
editor-clear = 清空桌面
editor-ask-last-moved = 上回合哪枚棋子换了格子？只在有潮虫时才有影响。
editor-no-piece = 没有
editor-ask-game-type = 这盘棋用哪些棋子？
editor-share = 这个局面
editor-changed = 局面后来改动过。撤销即可回去。
editor-too-far = 那一格离其他棋子太远了。
editor-no-such-piece = 哪套棋里都没有{ PIECE($piece) }。
editor-mend-first = 请先改正。{ $fault }
free-play-heading = 自由对弈
free-play-welcome = 两方都由你走。选任意棋子，再选任意一格。
new-match-heading = 和导师下棋
new-match-how = 选中一项设置即可更改。
new-match-resume = 继续你的对局（第{ $turn }回合）
new-match-start = 开始
new-match-start-another = 开始新对局
new-match-opponent = 对手：{ $opponent ->
    [gentle] 温和
    [steady] 稳健
    [firm] 顽强
    [strong] 高手
   *[engine] 引擎
}
new-match-side = 你是：{ SIDE($side) }
new-match-warnings = { $warnings ->
    [losses] 提醒我：蜂后有危险
    [all] 提醒我：蜂后有危险，或自我牵制
   *[none] 提醒我：不提醒
}
new-match-pieces = 棋子：{ $pieces }
new-match-friend = 改为从这里和朋友下
new-match-which-pieces = 用哪些棋子？
new-match-nothing-to-resume = 你没有可以继续的对局。
new-match-damaged = 你没下完的对局已损坏，打不开。它另存在你的进度文件里。
sparring-heading = 你是{ SIDE($side) }
sparring-your-move = 该你走了
sparring-first-advice = 把你的棋子调到对方蜂后旁边。
sparring-first-piece = 只有每方的第一枚棋子可以挨着另一种颜色放。
sparring-they-passed = 对方无棋可走，停了一手。
sparring-they-think = 对方在思考…
sparring-seeking-hint = 思考中…
sparring-hint-lead = 提示：
sparring-their-turn = 现在轮到对方。请在面板里选择。
sparring-already-drawn = 这步合法，但这盘棋已因局面重复成了和棋。
sparring-gone-on = 这盘棋后来又往下走了。这是现在的局面。
sparring-remove = 移除这盘没下完的棋
sparring-are-you-sure = 确定吗？
sparring-take-back = 悔棋
sparring-play-anyway = 就这么走
sparring-stop-self-pin-warnings = 不再提醒自我牵制
sparring-no-engine = 这盘棋的对手是引擎。要继续，请用 --engine COMMAND 启动导师。
sparring-engine-failed = 引擎没有走棋
sparring-game-is-kept = 你的对局已保存。
sparring-ask-again = 再问一次
sparring-firm-instead = 换成顽强级对手继续
sparring-paused = 已暂停。
sparring-let-them-move = 让对方走
sparring-draw = 和棋
sparring-repetition = 同一局面出现了三次。
sparring-onward = 继续学课程
sparring-review = 复盘
sparring-again = 再下一盘
sparring-home = 首页
friend-heading = 双人对局
friend-turn = 轮到{ SIDE($side) }
friend-must-pass = { SIDE($side) }无棋可走，必须停一手。
match-resign-or-remove = 认输或移除这盘棋…
match-resign-heading = 要认输吗？
match-resign-warning = 认输的一方输掉这盘棋。它会保存在“你的对局”里。
match-keep-playing = 不，接着下
match-resign = 是的，认输
match-side-resigns = { SIDE($side) }认输
match-you-resigned = 你认输了
match-is-kept = 这盘棋已保存在“你的对局”里。
match-side-resigned = { SIDE($side) }认输了。
match-already-resigned = 这步合法，但这盘棋已经有一方认输了。
player-learner = { $is_first ->
    [yes] 你
   *[no] 你
}
player-friend = { SIDE($side) }
player-opponent = { $is_first ->
    [yes] { $opponent ->
        [gentle] 温和级导师
        [steady] 稳健级导师
        [firm] 顽强级导师
        [strong] 高手级导师
       *[engine] 引擎
    }
   *[no] { $opponent ->
        [gentle] 温和级导师
        [steady] 稳健级导师
        [firm] 顽强级导师
        [strong] 高手级导师
       *[engine] 引擎
    }
}
kept-game-missing = “你的对局”里没有那盘棋。它已被移除，或者是别人的。
kept-game-damaged = 那盘棋已损坏，打不开。它仍留在你的进度文件里。
kept-game-reading = 读取中…
kept-game-unnamed = 一盘棋
kept-game-moves = { $moves }回合
kept-game-with-a-friend = 和朋友
kept-game-facts = { $date } · { $result } · { kept-game-moves }
kept-game-earlier-facts = { $date } · { $title }
kept-game-you-won = 你赢了
kept-game-you-lost = { $is_resigned ->
    [yes] 你认输了
   *[no] 你输了
}
kept-game-won = { $is_resigned ->
    [yes] { SIDE($loser) }认输
   *[no] { SIDE($winner) }获胜
}
kept-game-no-winner = { $outcome ->
    [illegal-move] 止于不合法走法
    [cut-off] 记录中断
    [draw] 和棋
   *[no-winner] 无结果
}
kept-game-undated = 无日期
kept-game-today = 今天
kept-game-date = { $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}{ $day }日
kept-game-date-and-year = { $year }年{ kept-game-date }
kept-mistake-from-pairing = 出自{ $pairing }，第{ $number }回合。
kept-mistake-from-unnamed = 出自一盘{ kept-game-moves }的棋，第{ $number }回合。
review-heading = 复盘
review-own-line = 正在试别的走法
review-illegal-move = { SIDE($side) }的第{ $number }回合不合法
review-welcome = 逐手回看这盘棋，随时可以试别的走法。
review-how-to-ask = 想问某步棋，就选任意棋子，再选任意一格。
review-return = 回到对局
review-remove = 从“你的对局”移除这盘棋
review-row-start = 开局
review-row-piece = { $number } { $side ->
    [white] 白方
   *[black] 黑方
}{ $is_new ->
    [yes] 新
   *[no] { "" }
}{ $insect ->
    [queen] 蜂后
    [spider] 蜘蛛
    [beetle] 甲虫
    [grasshopper] 蚱蜢
    [ant] 蚂蚁
    [mosquito] 蚊子
    [ladybug] 瓢虫
   *[pillbug] 潮虫
}
review-row-relocation = { review-row-mover }搬运
review-row-pass = { review-row-mover }停一手
review-row-repetition = { review-row-mover }重复局面
review-row-illegal = { review-row-mover }走法不合法
review-row-missed = { review-row-mover }错过胜机
review-row-allowed = { review-row-mover }送出胜机
review-row-lost = { review-row-mover }输棋
review-row-notation = { review-row-mover } { $notation }
review-row-mover = { $number } { SIDE($side) }
review-coach-heading = 教练
review-coach-searching = 正在找{ SPELLED($turns) }回合的胜机：第{ $number }/{ $moves }回合
review-coach-still-looking = 还在找。
review-coach-no-moment = 教练在那一步没发现失误。
review-coach-practice-note = 你练过的失误会在每日练习里再出现。
review-coach-next-mistake = 转到下一个失误
review-coach-practise = 练习我的失误
review-coach-practise-as = 练习我的失误：我是{ SIDE($side) }
review-coach-other-side = 我是{ SIDE($side) }，不是{ SIDE($other) }
review-coach-forced-win = 看必胜走法
review-coach-deeper = 往后算{ SPELLED($turns) }回合
review-coach-stop = 停止查找
review-coach-back = 回到对局
line-heading-solver = 求解器
line-heading-from-move = 从{ SIDE($side) }的第{ $number }回合起
line-heading-after-move = { SIDE($side) }的第{ $number }回合之后
line-searching = 搜索中…
line-wins-in = { SIDE($side) }{ SPELLED($turns) }回合取胜
line-longest-defence = 下面是面对最顽强防守时的赢法。
line-game-move = 对局中的走法
line-attack-goes-on = 进攻继续
line-no-defence = 怎么防都防不住
line-better-move = 改走这步，对手{ SPELLED($turns) }回合内就赢不了
line-same-attack = 同样的进攻
line-answer = 现在有办法应对了
line-no-win = { SIDE($side) }没有{ SPELLED($turns) }回合内必胜的走法
line-not-settled = 没有结论
line-out-of-time = 搜索时间用完了，不排除有更长的赢法。
line-next = 下一步
line-done = 完成
line-stop = 停止
line-return = 回到这路变化
