language-name = Español
language-title = Idioma
language-unchecked = Las traducciones las hizo un modelo de IA. No las han revisado jugadores nativos.
language-not-fetched = No se pudo cargar este idioma: { $name }. Revisa tu conexión y vuelve a elegirlo.
language-sign = 文A { language-name }
