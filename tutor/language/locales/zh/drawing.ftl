tile-names = { $insect ->
    [queen] 蜂后, Q
    [spider] 蜘蛛, S
    [beetle] 甲虫, B
    [grasshopper] 蚱蜢, G
    [ant] 蚂蚁, A
    [mosquito] 蚊子, M
    [ladybug] 瓢虫, L
   *[pillbug] 潮虫, P
}
tile-on = 压
tile-via = 经
tile-height = { $height }层
tile-blank = 棋子
tile-owner = { $colour ->
    [white] 白方
   *[black] 黑方
}
drawing-board = 棋盘
booklet-begin = 逐步看
booklet-next = 下一步
booklet-previous = 上一步
booklet-start-again = 从头再来
booklet-page = { $number }/{ $count }
worksheet-name = 姓名
worksheet-answers = 答案：{ $title }
worksheet-seed = 种子 { $seed }
blank-tile = 一枚棋子
blank-insect = 一只{ NOUN($insect) }
blank-stack = { $height }层的棋堆
blank-stack-on = { FORM($top) }压着{ FORM($below) }
