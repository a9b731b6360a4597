page-back = 返回
page-share-link = 分享链接
page-menu = 菜单
page-how-far = 完成进度
page-back-to-mistakes = 错题
page-not-you = 你是{ $name }。不是你？
page-board = 棋盘
page-board-keys = 在棋盘上请用方向键和Enter。
page-fit = 看全
page-hand = { SIDE($side) }手中的棋子
page-piece-in-hand = { SIDE($side) }的{ NOUN($insect) }，手中有{ $count }枚
page-insect = { NOUN($insect) }
page-checklist = 五步法
page-check = { $title }：{ $status ->
    [passed] 通过
    [failed] 未通过
    [skipped] 已跳过
    [not-reached] 未进行
   *[waiting] 待检查
}
page-list-of-moves = 走法
page-list-of-entries = 条目
page-choose = 请选择
page-help = 帮助
page-close = 关闭
page-paste-box = 棋谱或局面
page-choose-file = 选择文件
page-open-pasted = 打开
page-offline = 导师已停止运行。重新启动后，本页会继续。
page-needs-script = 移动棋子需要JavaScript。
page-opened-afresh = 本页刚重新打开，你最后一次点按可能没有生效。
page-copied = 已复制到剪贴板。
page-not-copied = 浏览器不肯复制。请自己复制文字，或存为文件。
page-link-copied = 链接已复制。发给朋友吧。
page-copy-link = 复制这个链接，发给朋友吧。
page-too-large = 这超过了浏览器{ $megabytes } MB的上限。请在终端应用里打开。
page-not-a-message = 这不是导师的消息。
page-not-an-event = 这不是导师的事件。
page-field-not-text = 消息的“{ $field }”必须是文本。
page-field-not-hexes = 消息的“{ $field }”必须是含1到{ $most }个格子的列表。
page-field-not-hex = 消息的“{ $field }”必须是一个格子。
spoken-hex = { LIST($parts, joiner: "comma") }
spoken-stack = { PIECE($top) }压着{ FORM($below) }
spoken-empty = 空格
spoken-empty-beside = 空格，在{ PIECE($piece) }{ $direction }边
spoken-empty-beside-blank = 空格，在{ FORM($tile) }的{ $direction }边
spoken-empty-far = 空格，不挨着蜂巢
spoken-star = 星星
spoken-hint = 提示
spoken-marked = 已标记
spoken-marked-with = 标着{ $sign }
spoken-chosen = 已选中
spoken-destination = 目的地
spoken-in-the-way = 挡路
spoken-on-the-way = 途经
address-too-long = 地址超过了{ GROUPED($limit) }个字符的上限。请改为粘贴棋谱。
address-leads-nowhere = { $path } 处没有内容。
address-not-a-number = 地址中的 { $text } 不是{ $digits }位以内的数字。
address-illegal-move = 地址中的 { $move } 不是合法的走法。
address-no-such-lesson = 没有叫 { $name } 的课。
address-no-such-puzzle = 没有叫 { $name } 的谜题。
address-no-such-topic = 没有叫 { $name } 的练习。
address-lesson-gone = 课程里已经没有那一课了。你在其中完成的仍然算数。
address-puzzle-gone = 那道谜题已经没有了。如果你解出过，仍然算数。
address-own-puzzles-gone = 那些谜题没有了：文件已丢失或损坏。
address-mistakes-gone = 那些失误已不在你的练习里。
address-mistake-gone = 你的练习里没有那次失误。那盘棋已被移除，或者是别人的。
address-game-gone = “你的对局”里没有那盘棋。它已被移除，或者是别人的。
