gist-legal-result = 合法。结果：{ $headline }
gist-ruling = { $is_legal ->
    [yes] 合法：{ $headline }
   *[no] 不合法：{ $headline }
}
gist-headline-as-sentence = { $headline }。
gist-draw = 和棋
gist-repetition = 重复局面，和棋
gist-lost = 你输了
gist-won = { $side }赢了
gist-both-surrounded = 两只蜂后都被围住了。
gist-surrounded = { PIECE($queen) }被围住了。
gist-stood-three-times = 同一局面已经出现三次。
gist-pinned = 这只{ NOUN($insect) }被牵制了
gist-not-pinned = 这只{ NOUN($insect) }没有被牵制
gist-would-split = 这会让蜂巢断开
gist-lift-splits = 拿起它，蜂巢就分成{ SPELLED($count) }组。
gist-lift-holds = 拿起它，蜂巢仍是一组。
gist-pin-aside-clear = 如果不管牵制，这里没有别的阻碍。
gist-nowhere-to-go = 这只{ NOUN($insect) }无处可去
gist-places-to-go = { PIECE($piece) }有{ $count }个地方可去
gist-places-marked = 都已经标出来了。
gist-can-be-relocated = { PIECE($carrier) }可以搬运它。
gist-gaps-left = { PIECE($queen) }还剩{ $count }个空位
gist-must-pass = { $side }必须停一手
gist-covered = { PIECE($piece) }被压住了
gist-now-pinned = { PIECE($piece) }现在被牵制了
gist-no-longer-pinned = { PIECE($piece) }不再被牵制
gist-relocated = { PIECE($piece) }被搬运了
gist-moved = { PIECE($piece) }移动了
gist-placed = { PIECE($piece) }放好了
gist-passed = { $side }停了一手
gist-nothing-else-to-do = 没有别的棋可走。
deed-passed = { $is_reply ->
    [yes] 作为回应，
   *[no] { "" }
}{ $side }停了一手。
deed-placed-queen = { $is_reply ->
    [yes] 作为回应，
   *[no] { "" }
}{ $side }放下了蜂后。
deed-placed = { $is_reply ->
    [yes] 作为回应，
   *[no] { "" }
}{ $side }放下了一只{ NOUN($insect) }。
deed-relocated = { $is_reply ->
    [yes] 作为回应，
   *[no] { "" }
}{ PIECE($carrier) }搬运了{ PIECE($piece) }。
deed-jumped = { $is_reply ->
    [yes] 作为回应，
   *[no] { "" }
}{ PIECE($piece) }{ $is_copying ->
    [yes] 模仿蚱蜢，
   *[no] { "" }
}跳过了{ $count }枚棋子。
deed-went-over = { $is_reply ->
    [yes] 作为回应，
   *[no] { "" }
}{ PIECE($piece) }{ $is_copying ->
    [yes] 模仿瓢虫，
   *[no] { "" }
}从顶上翻了过去。
deed-climbed = { $is_reply ->
    [yes] 作为回应，
   *[no] { "" }
}{ PIECE($piece) }{ $is_copying ->
    [yes] 模仿甲虫，
   *[no] { "" }
}爬到了{ PIECE($below) }背上。
deed-stepped-onto = { $is_reply ->
    [yes] 作为回应，
   *[no] { "" }
}{ PIECE($piece) }走到了{ PIECE($below) }背上。
deed-came-down = { $is_reply ->
    [yes] 作为回应，
   *[no] { "" }
}{ PIECE($piece) }爬了下来。
deed-slid = { $is_reply ->
    [yes] 作为回应，
   *[no] { "" }
}{ PIECE($piece) }{ $is_copying ->
    [yes] 模仿{ NOUN($insect) }，
   *[no] { "" }
}滑到了{ PIECE($neighbour) }旁边。
gist-play-instead = 把{ PIECE($other) }{ $is_placement ->
    [yes] 放在
   *[no] 移到
}标记处。
gist-play-to-free = 把{ PIECE($other) }{ $is_placement ->
    [yes] 放在
   *[no] 移到
}标记处，{ PIECE($piece) }就解放了。
gist-can-go-where-marked = { PIECE($piece) }可以去标记的地方。
gist-loses-at-once = 但那样会立刻输棋。
