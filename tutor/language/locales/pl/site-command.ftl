build-needs-npm = Witryna wymaga Pyodide, a brak npm, by go pobrać. Zainstaluj Node.js albo uruchom 'npm pack { $package }' na innym komputerze i podaj ten plik jako --runtime.
build-fetching = Pobieranie { $package } przez npm. Pakiet zostanie zachowany na później.
build-download-failed = npm nie zdołał pobrać Pyodide. Uruchom 'npm pack { $package }', by poznać przyczynę, albo podaj ten pakiet jako --runtime.
build-not-the-runtime = To nie jest Pyodide. Podaj plik, który tworzy 'npm pack { $package }', lub jego rozpakowany folder.
build-wrong-version = To Pyodide { $version }, a witryna wymaga innej wersji. Pobierz ją przez 'npm pack { $package }'.
build-damaged-runtime = Pliku { $name } brakuje lub został zmieniony. Pobierz nową kopię przez 'npm pack { $package }'.
build-folder-in-use = Folder { $path } nie jest pusty ani nie jest wcześniejszą witryną, więc nic nie zapisano. Wybierz nowy folder.
build-file-in-the-way = { $path } nie pochodzi z wcześniejszego budowania, więc nic nie zapisano. Przenieś to lub wybierz nowy folder.
build-cannot-write = Nie można zapisać witryny w { $path }: { $reason }.
build-broken-lessons = Twoje lekcje mają { $count ->
    [one] { $count } problem
    [few] { $count } problemy
   *[other] { $count } problemów
}, więc nic nie zapisano.
build-not-compiled = Brak Node.js lub nie uruchomił on Pyodide, więc witryna nie jest skompilowana. Działa, ale startuje około trzy razy dłużej.
build-no-licence = Bibliotekę { $library } zainstalowano bez licencji, którą witryna musi zawierać. Zainstaluj hive-tutor przez pip w nowym środowisku wirtualnym.
build-done = Witryna jest w { $path }. Umieść ten folder na dowolnym statycznym hostingu z HTTPS.
