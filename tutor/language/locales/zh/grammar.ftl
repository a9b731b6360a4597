### Chinese has no case, gender, article or plural, so the functions need no options of their own.
### A possessive is the side followed by 的, and a place in moves.ftl is a noun phrase that can follow 在 or 到.

piece = { whose }{ $is_new ->
    [yes] 新{ insect }
   *[no] { insect }{ $number ->
        [none] { "" }
       *[other] { $number }号
    }
}
insect = { insect-name }
insect-name = { $insect ->
    [queen] 蜂后
    [spider] 蜘蛛
    [beetle] 甲虫
    [grasshopper] 蚱蜢
    [ant] 蚂蚁
    [mosquito] 蚊子
    [ladybug] 瓢虫
   *[pillbug] 潮虫
}
gender = n
side = { $form ->
    [possessive] { whose }
    [standalone] { whose }
   *[subject] { $side ->
        [you] 你
        [they] 对方
        [white] 白方
       *[black] 黑方
    }
}
whose = { $side ->
    [you] 你的
    [they] 对方的
    [white] 白方的
   *[black] 黑方的
}
direction = { $direction ->
    [east] 东
    [north-east] 东北
    [north-west] 西北
    [west] 西
    [south-west] 西南
   *[south-east] 东南
}
list-separator = { $joiner ->
    [sentence] { "" }
    [line] { "\u000A" }
    [comma] ，
    [semicolon] ；
    [dot] { " · " }
    [or] { $is_last ->
        [yes] 或
       *[no] 、
    }
   *[and] { $is_last ->
        [yes] 和
       *[no] 、
    }
}
sentences = { LIST($parts, joiner: "sentence") }
lines = { LIST($parts, joiner: "line") }
spelled-number = { $number ->
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[other] { $number }
}
thousands-separator = ,
