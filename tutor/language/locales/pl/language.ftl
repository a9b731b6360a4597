language-name = Polski
language-title = Język
language-unchecked = Tłumaczenia wykonał model AI. Nie sprawdzili ich gracze, dla których to język ojczysty.
language-not-fetched = Nie udało się wczytać języka: { $name }. Sprawdź połączenie i wybierz go ponownie.
language-sign = 文A { language-name }
