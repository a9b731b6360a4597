language-name = 简体中文
language-title = 语言
language-unchecked = 译文由AI模型生成，未经母语玩家校对。
language-not-fetched = 无法加载这种语言：{ $name }。请检查网络后再选一次。
language-sign = 文A { language-name }
