home-motto = 学习Hive的规则。随便试一步，看看为什么。
home-start = 从这里开始
home-continue = 继续
home-course-finished = 你已学完课程
home-daily = 今日练习
home-resume = { $is_with_a_friend ->
    [yes] 你和朋友的对局
   *[no] 你和导师的对局
}
home-resume-exam = 规则考试，第{ $number }/{ $count }题
home-play = 和导师下棋
home-why-not = 为何不行？
home-why-not-note = 检查走法
home-practise = 练习
home-practise-note = { $due ->
    [0] 谜题、专项
   *[other] { $due }项待复习
}
home-practise-done = ✓ 今日已完成
home-play-door = 下棋
home-play-note = { $has_unfinished ->
    [yes] 有棋没下完
   *[no] 导师或朋友
}
home-course = 课程
home-chapter-finished = 已完成
home-chapter-begun = { $finished }/{ $count }
home-chapter-size = { $count }课
home-games = 你的对局
home-rules = 规则
home-progress = 你的进度
home-set-work = 老师的作业
home-own-work = 自己学
why-not-introduction = 给导师看一个局面，再试走一步。它会告诉你合不合法，以及为什么。
why-not-table = 解决桌上的疑问
why-not-table-note = 只需摆出形状
why-not-last-shape = 上次的形状
why-not-set-up = 摆一个局面
why-not-set-up-note = 一枚一枚摆
why-not-free = 自由对弈
why-not-free-note = 两方都由你走
why-not-open = 打开棋谱
why-not-open-note = 粘贴或选文件
practise-daily-note = { $due ->
    [0] { $count }题
   *[other] { $count }题，{ $due }项待复习
}
practise-daily-done = ✓ 今日练习完成了
practise-daily-again = 再来一轮
practise-puzzles = 谜题
practise-puzzles-note = 等级分{ $rating }
practise-drills = 专项练习
practise-drills-note = 牵制、落点、规则
practise-sprint = 五秒挑战
practise-sprint-note = { $best ->
    [0] 被牵制了吗？
   *[other] 最高分：{ $best }
}
practise-exam = 规则考试
practise-exam-note = 测测自己
practise-exam-unfinished = 进行中
practise-exam-score = 上次：{ $right }/{ $count }
play-menu-new-game = 选择对手
play-menu-opponent = { $opponent ->
    [gentle] 温和
    [steady] 稳健
    [firm] 顽强
    [strong] 高手
   *[engine] 引擎
}
play-menu-opponent-note = { $opponent ->
    [gentle] 适合刚入门
    [steady] 也会防守
    [firm] 会往后算
    [strong] 导师的全力
   *[engine] 你自己的程序
}
play-menu-friend = 和朋友下棋
play-menu-friend-pieces = 和朋友下棋用的棋子
play-menu-settings = 和导师下棋的选项
chapter-list-row = { $sign } { $label }
chapter-list-drill = 专项练习本章规则
chapter-list-changed = 开始后有改动
chapter-list-new = 本章新增
puzzle-menu-rating = 谜题（你的等级分：{ $rating }）
puzzle-menu-level = 难度：{ $level }
puzzle-menu-any-level = 难度：接近你的等级分
puzzle-menu-own = 你自己的（{ $count }）
puzzle-menu-left-out = 有些谜题未载入。{ $problem }
drill-menu-judge = 是否合法，为什么
free-menu-heading = 自由对弈：用哪些棋子？
free-menu-last = 继续上一盘
progress-screen-heading = 你的进度
progress-screen-today = 今天：解出{ $count }题，其中{ $unaided }题独立完成。
progress-screen-week = 最近七天：解出{ $count }题，其中{ $unaided }题独立完成。
progress-screen-finished-lately = 学完了“{ $lesson }”
progress-screen-nothing-lately = 最近七天没有解题。一课只要一两分钟。
progress-screen-next-lesson = 下一课
progress-screen-went-wrong = 值得再看看
progress-screen-to-master = 还没掌握
progress-screen-practise = 练习“{ $rule }”
progress-screen-so-far = 到目前为止
progress-screen-lessons = 课
progress-screen-rules = 规则
progress-screen-rules-note = { $mastered ->
    [0] 遇到{ $met }条
   *[other] 掌握{ $mastered }条
}
progress-screen-solved = 解出{ $count }道
progress-by-rule-heading = 你遇到过的规则
progress-by-rule-level = { $level }
progress-by-rule-empty = 还没有。答过某条规则的题，它就会出现在这里。
progress-by-theme-first-time = 一次做对{ $right }/{ $tried }
progress-by-theme-all = 所有主题
game-list-heading = 你的对局
game-list-empty = 你下完或复盘过的对局会保存在这里。
game-list-mistakes = 练习我的失误（{ $count }）
game-list-unfinished = { $date } · 未下完 · 第{ $turn }回合
game-list-rename = 给对局改名
game-list-rename-which = 哪一盘？
game-list-newer = 较新的对局
game-list-older = 较早的对局
rename-game-heading = 给对局起名
rename-game-limit = 最多{ $limit }个字符
rename-game-placeholder = 对局名称
rename-game-save = 保存名称
rename-game-too-long = 名称太长了。最多{ $limit }个字符。
lookup-heading = 规则和术语
lookup-placeholder = 输入关键词搜索
lookup-filler = 的 了 吗 呢 啊 吧 我 我们 你 它 是 能 可以 应该 怎么 怎样 如何 什么 什么时候 哪里 哪个 谁 为什么 在 如果 会 意思 请 请问
lookup-asked-as = { $topic ->
    [goal] 赢 获胜 取胜 胜利 赢家 输 失败 目标 目的 结束 蜂巢 游戏
    [start] 开始 开局 准备 先手 先走 第一步 第一 回合 玩家 玩 棋盘 白方 黑方 蜂巢 游戏
    [hand] 盒子 棋子 多少 几枚 几个 每方
    [placing] 放 放置 摆 新 添加 棋子
    [queen-timing] 蜂后 期限 放 放置 必须 最晚 上场
    [queen-first-turn] 第一 第一步 先 放 放置 开局 开始
    [forced-pass] 停一手 跳过 弃权 回合 不能 无棋可走 没法 走
    [repetition] 和棋 平局 僵局 重复 相同 局面 游戏
    [surrounds] 和棋 平局 双方 同时 两只 蜂后 围住 包围 游戏
   *[other] { "" }
}
lookup-asked-of-insect = 走 移动 走法
lookup-no-match = 没有匹配的内容。
lookup-lesson = 课：{ $lesson }
lookup-drill = 专项练习
palette-placeholder = 查找命令或课
palette-no-match = 没有匹配的内容。
palette-command = { $command }（{ $key }）
palette-theme = { $is_dark ->
    [yes] 浅色主题
   *[no] 深色主题
}
palette-animation = { $is_animated ->
    [yes] 关闭动画
   *[no] 开启动画
}
palette-walk = { $walks_first ->
    [yes] 走法被拒时：先给答案
   *[no] 走法被拒时：总是逐步看
}
palette-exam = 规则考试
palette-quit = 退出
palette-lesson = 课：{ $lesson }
profiles-heading = 谁在学习？
profiles-placeholder = 按Tab，输入新名字
profiles-bad-name = 这不能用作档案名。{ $advice }
open-heading = { $in_browser ->
    [yes] 粘贴棋谱、链接或局面，或者选一个文件。
   *[no] 粘贴棋谱、链接或局面，或输入文件名。也可以在下面选。
}
open-placeholder = 比如 hivegame.com 或 Boardspace 的棋谱
open-reading = 读取中…
open-editor = 手动摆一个局面
open-last-review = 回到上一盘，第{ $number }回合
open-folder = 位于 { $path }
open-folder-unreadable = { $reason }。
open-which-game = 哪一盘？
open-game-row = { $number }. { $title }
open-later-games = 要打开后面的对局，请用：hive-tutor open FILE --game N
save-dialog-heading = 另存为
save-dialog-save = 保存（Enter）
save-dialog-rename = 换个名字
save-dialog-replace = 替换它
save-dialog-saved = 已保存 { $path }
