more-heading = 更多
more-last-answer = 上一个答案：{ $headline }
more-edit = 在编辑器里修改局面
more-play-on = 从这里接着下：和导师或朋友
more-solve = 让求解器找必胜走法
more-copy-answer = 把答案复制为文字
more-save-answer-picture = 把答案存为图片
more-save-picture = 把局面存为图片
more-formats = 其他保存或复制方式…
more-handed-over = 已请浏览器保存 { $name }。请到下载里查看。
more-formats-heading = 保存或复制
more-save-answer-steps = 保存逐步讲解（HTML）
more-copy-hop = 把局面复制为一行（HOP）
more-copy-page = 把局面复制为课程页
more-save-yaml = 保存局面（YAML）
more-copy-game = 复制目前的棋谱（UHP）
more-save-game = 保存目前的棋谱（PGN）
copy-heading = 复制
copy-done = 完成
copy-save = 存为文件
copy-terminal-asked = 已请终端复制这段文字。有些终端（如macOS的“终端”）不会理会。
copy-or-save = 如果粘贴不出来，就存为文件。
copy-or-select = 如果粘贴不出来，就按住Shift在这里选中它，或存为文件。
copied-answer =
    { $sign }{ $question }
    { $sign }{ $ruling }
    { $position }
text-file = { $text }{ "\u000A" }
