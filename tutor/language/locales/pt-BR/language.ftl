language-name = Português (Brasil)
language-title = Idioma
language-unchecked = As traduções foram feitas por um modelo de IA. Jogadores nativos não as revisaram.
language-not-fetched = Não foi possível carregar este idioma: { $name }. Confira a conexão e escolha-o de novo.
language-sign = 文A { language-name }
