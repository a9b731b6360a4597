site-fault = W tutorze coś poszło nie tak, więc stronę otwarto od nowa. Twoje postępy są zachowane.
site-search-failed = Tutor nie zdołał dokończyć obliczeń. Spróbuj ponownie.
