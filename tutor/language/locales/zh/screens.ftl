screen-at-move = 第{ $number }回合：{ $cause }
screen-illegal-move = 这盘棋的第{ $number }回合不合法。
screen-plays-past-draw = 这盘棋在第{ $number }回合重复和棋之后仍继续进行。
screen-forced = 不管{ SIDE($loser) }第{ $number }回合怎么走，{ SIDE($winner) }都能在{ SPELLED($turns) }回合内取胜。
screen-repetition = 重复局面，和棋。
screen-repeats = 同一局面出现在{ $is_the_start ->
    [yes] 开始时，以及
   *[no] { "" }
}第{ LIST($moves) }回合之后。
screen-fewer-moves = 开头记的回合比实际走法多。文字可能不完整。
screen-no-game-type = 文字没有说明用哪些棋子。现按此读取：{ $pieces }。
screen-too-long = 这盘棋太长，读不了。上限是每方{ GROUPED($moves) }回合。
screen-nothing-to-read = 这里没有可读的内容。
screen-link-has-no-moves = 这个链接里没有走法，而导师是离线工作的。请从原网站下载棋谱，再打开那个文件。
screen-unknown-format = “{ $text }”不是导师能读的棋谱、链接或局面。
screen-position-too-long = 这作为局面太长了：最多{ GROUPED($limit) }个字符。
screen-position-never-closed = 这个局面中有一个“(”没有闭合。
screen-position-misplaced = 这个局面中，第{ $index }个字符处不能是“{ $text }”。
screen-position-too-many = 这个局面里{ SIDE($side) }多了一只{ NOUN($insect) }。
screen-not-in-game = 这盘棋没有{ $piece }。
screen-expansion-not-in-game = { NOUN($insect) }是扩展棋子，这盘棋不用它。
screen-not-in-set = { PIECE($piece) }不是这盘棋所用的棋子。
screen-picture-source = { $pairing }，第{ $number }回合。
