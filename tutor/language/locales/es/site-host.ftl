site-fault = Algo falló en el tutor, así que la página se abrió de nuevo. Tu progreso se conserva.
site-search-failed = El tutor no pudo terminar ese cálculo. Inténtalo de nuevo.
