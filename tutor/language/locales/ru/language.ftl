language-name = Русский
language-title = Язык
language-unchecked = Переводы сделаны моделью ИИ. Игроки — носители языка их не проверяли.
language-not-fetched = Не удалось загрузить язык: { $name }. Проверь соединение и выбери его снова.
language-sign = 文A { language-name }
