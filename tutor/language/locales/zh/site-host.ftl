site-fault = 导师出了点问题，本页已重新打开。你的进度还在。
site-search-failed = 导师没能算完。请重试。
