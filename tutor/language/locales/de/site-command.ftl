build-needs-npm = Eine Website braucht Pyodide, und zum Herunterladen fehlt npm. Installiere Node.js, oder führe 'npm pack { $package }' auf einem anderen Rechner aus und gib die Datei als --runtime an.
build-fetching = Hole { $package } mit npm. Es bleibt fürs nächste Mal gespeichert.
build-download-failed = npm konnte Pyodide nicht holen. 'npm pack { $package }' zeigt den Grund. Oder gib das Paket als --runtime an.
build-not-the-runtime = Das ist nicht Pyodide. Gib die Datei an, die 'npm pack { $package }' erzeugt, oder ihren entpackten Ordner.
build-wrong-version = Das ist Pyodide { $version }, und die Website braucht eine andere Version. Hol sie mit 'npm pack { $package }'.
build-damaged-runtime = Darin fehlt { $name } oder wurde verändert. Hol eine neue Kopie mit 'npm pack { $package }'.
build-folder-in-use = { $path } ist weder leer noch eine frühere Website, darum wurde nichts geschrieben. Wähle einen neuen Ordner.
build-file-in-the-way = { $path } stammt nicht von einem früheren Build, darum wurde nichts geschrieben. Verschiebe es oder wähle einen neuen Ordner.
build-cannot-write = Die Website lässt sich nicht nach { $path } schreiben: { $reason }.
build-broken-lessons = Deine Lektionen haben { $count ->
    [1] ein Problem
   *[other] { $count } Probleme
}, darum wurde nichts geschrieben.
build-not-compiled = Node.js fehlt oder konnte Pyodide nicht ausführen, darum ist die Website nicht kompiliert. Sie läuft, braucht zum Start aber etwa dreimal so lange.
build-no-licence = { $library } wurde ohne die Lizenz installiert, die eine Website enthalten muss. Installiere hive-tutor mit pip in einer neuen virtuellen Umgebung.
build-done = Die Website liegt in { $path }. Leg den Ordner auf einen beliebigen statischen Host mit HTTPS.
