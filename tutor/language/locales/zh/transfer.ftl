transfer-link = { $can_import ->
    [yes] 导出或导入进度
   *[no] 导出进度
}
transfer-title = { $can_import ->
    [yes] 导出或导入
   *[no] 导出进度
}
transfer-about = 你的进度可以存成一个文件。可以留作备份、带到别的设备，或交给老师。
transfer-export = 导出到文件
transfer-import = 从文件导入
transfer-reading = 正在读取文件…
transfer-imported = 你的进度已替换。
transfer-question = 替换进度？
transfer-in-file = { $name } 中
transfer-in-copy = 以前的进度中
transfer-here = 现在这里
transfer-holdings = 学完{ $lessons }课，作答{ GROUPED($answers) }次，对局{ GROUPED($games) }盘。{ $is_used ->
    [yes] 上次使用：{ $date }。
   *[no] { "" }
}
transfer-what-happens = 两份进度不会合并。现在这份会另外保存，你可以再恢复它。
transfer-decline = 不，保留现在的
transfer-replace = { $is_copy ->
    [yes] 是的，恢复以前的进度
   *[no] 是的，用文件替换
}
transfer-copies = 恢复以前的进度
transfer-copy = 替换于：{ $date }
transfer-copy-answers = 作答{ GROUPED($answers) }次
transfer-refused = { $error }你的进度没有改动。
transfer-file-empty = 这个文件是空的。
transfer-file-cut-off = 这个文件不完整。请重新复制或导出。
transfer-file-damaged = 这个文件已损坏。请重新复制或导出。
transfer-file-newer = 这个文件由更新版的hive-tutor写入。请先更新再导入。
transfer-file-too-large = 这个文件超过了{ $megabytes } MB的上限。
transfer-not-saving = 现在无法保存进度，所以不能导入。请稍后再试。
keep-safe-reminder = 保管好你的进度
keep-safe-title = 保管好进度
keep-safe-why = 你的进度只存在这个浏览器里。空间不足或你一周没来时，浏览器可能会清除它。
keep-safe-how = 安装导师或把它添加到主屏幕，就不太容易被清除。导出的文件则不受浏览器影响。
keep-safe-dismiss = 以后再说
