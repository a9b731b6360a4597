record-pairing = { $white } 对 { $black }
record-no-such-ply = 没有第{ $ply }手：请在0到{ $last }之间选。
record-damage-at = 第{ $ply }手：{ $cause }
record-too-many-plies = 这盘棋超过了{ GROUPED($limit) }手的上限。
record-too-many-games = 这里的对局超过了{ GROUPED($limit) }盘的上限。请拆分文件。
record-text-skipped = 已略过走法前后的文字：“{ $text }”{ $stretches ->
    [1] { "" }
   *[other] 等
}。
record-no-skipped-move-played = 其中的走法都没有算作已走。
record-out-of-order = 棋子没有按编号顺序放置。这不违反规则；导出时会重新编号。
record-queen-first = 这盘棋以蜂后开局，有些规则书允许这样，所以照此读取。
record-plays-past-draw = 完整棋谱在第{ $ply }手重复和棋之后仍继续进行。
record-resigned = { SIDE($side) }认输
record-won-on-time = { SIDE($side) }因对手超时获胜
record-draw-agreed = 双方同意和棋
game-string-bad-type = “{ $text }”不是对局类型：请写 Base，或 Base+ 加上 M、L、P 中的任意几个。
game-string-bad-state = 对局字符串开头的“{ $text }”不是状态。
game-string-bad-turn = 对局字符串开头的“{ $text }”不是“White[3]”这样的回合。
game-string-has-no-moves = 这个局面是摆出来的，不是下出来的，所以没有走法可写。请用HOP或YAML。
record-damage-on-line = 第{ $line }行：{ $cause }
tiles-unreadable = “{ $text }”不是编辑器里的局面。
hop-too-long = 这作为HOP局面太长了：最多{ GROUPED($limit) }个字符。
hop-unreadable = “{ $text }”不是HOP局面。格式应为 [type,]walk,side，其中 side 是 w 或 b。
hop-dragonfly = 这个局面里有蜻蜓，导师不认识。请去掉它再试。
hop-not-turned = 局面按原样显示，没有旋转或镜像。
hop-never-closed = HOP路径中有一个“(”没有闭合。
hop-no-such-piece = HOP路径中，第{ $index }个字符处的“{ $text }”指向第{ $number }枚棋子，但这个范围内只有{ $count }枚。
hop-misplaced = HOP路径中，第{ $index }个字符处不能是“{ $text }”。
hop-occupied = HOP路径中，第{ $index }个字符处的“{ $text }”走到了已有棋子的格子上。
hop-too-many = HOP路径中，第{ $index }个字符处的“{ $text }”让{ SIDE($side) }多了一只{ NOUN($insect) }。
sgf-another-game = 这份SGF棋谱是别的游戏：GM为“{ $text }”，而Hive的是27。
sgf-no-setup = 这份SGF棋谱没有 SU[hive...] 来说明用哪些棋子。
sgf-ultimate = 这是玩家自选棋子的Hive-Ultimate，导师只认识标准套装。请改在编辑器里摆出局面。
sgf-unknown-variant = 不支持变体“{ $text }”。导师能读 hive，以及 hive- 加上 p、l、m 中的任意几个。
sgf-black-first = 这份棋谱是黑方先走，导师不支持。请改在编辑器里摆出局面。
sgf-too-deep = 棋谱嵌套超过了{ $limit }层的上限。
sgf-too-many-properties = 这盘棋的属性超过{ GROUPED($properties) }个。上限是{ GROUPED($plies) }手。
sgf-too-far = “{ $text }”被放在离蜂巢超过{ $limit }格的地方。
sgf-cut-off = 棋谱不完整：缺少结尾的“)”。
sgf-branches = 棋谱分出了变着。导师无法跟进，所以对局到此为止。
sgf-unreadable-action = 第{ $ply }手：{ stop-unreadable-action }
sgf-unsupported-action = 第{ $ply }手：{ stop-unsupported-action }
pasted-nothing = 这里没有可读的内容。“Base”表示空桌面。
pasted-link-has-no-moves = 这个链接里没有走法，而导师是离线工作的。请把对局下载为PGN再打开，或用带有“?uhp=”或“?hop=”的链接。
pasted-only-pieces = “{ $text }”提到了棋子，但没有导师能读的对局。对局以单写白方第一枚棋子开头，记法如下：“wS1;bG1 wS1-;wQ -wS1”。
pasted-unknown-format = “{ $text }”不是对局字符串、链接、PGN、SGF、HOP或YAML局面。
pasted-black-first = 这里是黑方先走，而棋谱应从白方开始。请改为摆出局面。
pasted-link-too-long = 链接超过了{ GROUPED($limit) }个字符的上限。
pasted-too-much-talk = 连续超过{ GROUPED($limit) }个字符没有对局内容，已达上限。请删掉它们。
pasted-too-many-tags = 有一盘棋的标签超过了{ $limit }个的上限。
pasted-broken-tag = “{ $text }”既不是完整标签的开头，也不是走法的开头。
pasted-unclear-comment = 下一条{ "{" }注释{ "}" }的花括号不成对，分不清其中的走法和对局的走法。请删掉它。
pasted-cut-off-in-comment = 棋谱在一条{ "{" }注释{ "}" }中间断了。
pasted-unclear-sign = 第{ $ply }手：{ stop-unclear-sign }
pasted-unclear-number = “{ $move }”可能是“{ $first }”，也可能是“{ $second }”。请写出棋子的编号。
pasted-misfit-cut-off = 第{ $ply }手：{ stop-cut-off }
pasted-misfit-before-junk = 第{ $ply }手：{ stop-before-junk }
pasted-misfit-two-lines = 第{ $ply }手：{ stop-two-lines }
pasted-misfit-numbers-jump = 第{ $ply }手：{ stop-numbers-jump }
pasted-misfit-hidden-move = 第{ $ply }手：{ stop-hidden-move }
stop-unreadable-action = 无法读取操作“{ $text }”。
stop-unsupported-action = { $action ->
    [undo] 棋谱里有悔棋。
    [swap] 棋谱里有交换颜色。
    [edit] 棋谱里有编辑操作。
   *[unknown] 棋谱里有未知操作“{ $action }”。
}导师无法跟进，所以对局到此为止。
stop-unclear-sign = “{ $move }”下面的符号可能是它的一部分。
stop-cut-off = “{ $move }”对不上：文字似乎在那里断了。
stop-before-junk = “{ $move }”对不上：它后面的“{ $next }”不是走法。
stop-two-lines = “{ $move }”对不上：它是两行拼成的。
stop-numbers-jump = “{ $move }”对不上：序号从{ $before }跳到了{ $after }，可能少了一步。
stop-hidden-move = “{ $move }”对不上：“{ $text }”里可能藏着一步。
pasted-no-game-type = 没有给出对局类型，所以按 { $game_type } 读取。
pasted-fewer-moves = 开头记的回合比实际走法多：它记到第{ $promised }手之后，而走法到第{ $plies }手就结束了。文字可能不完整。
pasted-no-numbers = 有些棋子没有编号，都按唯一可能的那枚来读。
pasted-no-backslash = 文字里没有反斜杠。如果是聊天软件或shell把它们去掉了，请重新粘贴。
