site-fault = Algo deu errado no tutor, e esta página foi reaberta. Seu progresso está guardado.
site-search-failed = O tutor não conseguiu terminar esse cálculo. Tente de novo.
