card-title = Hive规则速览
card-search = 搜索规则
card-box-title = 棋子
card-box = 每方：1只蜂后、2只蜘蛛、2只甲虫、3只蚱蜢、3只蚂蚁。
card-start-title = 开局
card-start = 没有棋盘。白方先放一枚棋子，黑方再挨着它放一枚。
card-turn-title = 回合
card-turn = 放置一枚棋子，或移动自己的一枚。无棋可走才能停一手。
card-placing-title = 放置
card-placing = 从第2回合起，放在挨着己方、不挨着对方的空格上。
card-deadline-title = 期限
card-deadline = 蜂后要在第2、3或4回合放下。在那之前不能移动棋子。
card-one-hive-title = 单一蜂巢
card-one-hive = 拿起一枚棋子会让蜂巢断开，它就被牵制，不能移动。
card-gates-title = 窄口
card-gates = 自由移动规则：滑行要贴着蜂巢，不能从两枚棋子之间挤过。两侧棋堆都够到它经过的那一层时，爬高的棋子也过不去。
card-stacks-title = 棋堆
card-stacks = 只有顶上的棋子能动，棋堆的颜色也由它决定。
card-win-title = 获胜
card-win = 把对方蜂后的六面全围住，用哪方的棋子都算。
card-draw-title = 和棋
card-draw = 两只蜂后同时被围住，或同一局面出现三次。
card-insects = 走法（*为扩展棋子，每方一枚）
card-insect = { $is_expansion ->
    [yes] { NOUN($insect) }*
   *[no] { NOUN($insect) }
}
card-move = { $insect ->
    [spider] 正好滑三格，同一格不能经过两次。
    [beetle] 走一步：在地面走，或爬上、横越、爬下蜂巢。
    [grasshopper] 沿直线跳过一枚或多枚棋子，落在第一个空格。
    [ant] 想滑几格就滑几格。
    [mosquito] 模仿相邻的棋子，蚊子除外。在顶上时就是甲虫。
    [ladybug] 在蜂巢顶上走两步，再下来一步。
    [pillbug] 滑一格，或把一枚独占一格、未被牵制的相邻棋子（不分颜色）搬到自己旁边的空格。上回合换过格子的棋子，本回合不能移动、搬运或被搬运。
   *[queen] 滑一格。
}
card-routine = 它能动吗？五步法
card-outcome = 两组或更多：它被牵制。一组：它能这样走吗？过得去吗？
