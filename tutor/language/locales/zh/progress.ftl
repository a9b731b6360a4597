exam-title = 规则考试
exam-score = { $right }/{ $total }
work-own-puzzles = 老师的谜题
work-theme = { $theme }：{ $count }道谜题
work-heading-puzzles = 谜题
work-heading-exam = 考试
work-state = { $state ->
    [begun] 已开始
    [done] 已完成
    [skipped] 已跳过
   *[not_begun] 未开始
}
work-how-far = 已完成{ $done }/{ $total }
work-how-well = 一次做对{ $right }/{ $tried }
work-scores = { $count ->
    [1] 成绩{ LIST($scores, joiner: "comma") }
   *[other] 成绩依次为{ LIST($scores, joiner: "comma") }
}
work-far-and-well = { $far } · { $well }
work-ticked = ✓ { $well }
mastery-level = { $level ->
    [shaky] 值得再看看
    [learning] 正在掌握
    [mastered] 已掌握
   *[new] 还没遇到
}
name-advice = 最多用{ $longest }个汉字、字母、数字、空格、连字符或撇号。
progress-unfit-profile-name = “{ $name }”不能用作档案名。
progress-locked = 进度未能保存：{ $path } 被别的程序锁定了。你可以继续。
progress-from-newer-release = 进度未能保存：{ $path } 由更新版的hive-tutor写入，所以没有动它。升级后才能使用。你可以继续。
progress-unwritable = 进度未能保存：无法写入 { $path }（{ $cause }）。你可以继续。
progress-damaged = 进度未能保存：无法写入 { $path }（文件已损坏）。你可以继续。
progress-set-aside = 进度文件已损坏。它被另存为 { $path }，并已新建一份。
progress-no-such-file = 没有这个文件。
progress-not-a-progress-file = 这不是进度文件。
progress-unreadable = 这不是进度文件，或者已损坏，或者来自更新的版本。
progress-cannot-copy = { $cause }。
progress-class-already-served = 另一个hive-tutor已在运行这个班级。请用那一个，或先停掉它。
progress-class-folder-unusable = 班级文件夹无法使用（{ $cause }）。
exam-not-stored = 你的进度里没有那场考试。它可能是别人的。
exam-damaged = 那场考试的记录已损坏，打不开。
