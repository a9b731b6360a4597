error-at = { $place }：{ $cause }
did-you-mean = 你是想说“{ $guess }”吗？
system-reason = { $code ->
    [ENOENT] 没有这个文件或文件夹
    [EACCES] 没有权限
    [EISDIR] 这是一个文件夹
    [ENOSPC] 设备空间不足
   *[other] { $reason }
}
stored-words-lost = 这条说明无法显示。
