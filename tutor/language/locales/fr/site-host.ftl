site-fault = Le tuteur a eu un problème, et cette page a été rouverte. Ta progression est gardée.
site-search-failed = Le tuteur n'a pas pu finir ce calcul. Réessaie.
