build-needs-npm = Un sitio necesita Pyodide, y npm no está instalado para descargarlo. Instala Node.js, o ejecuta 'npm pack { $package }' en otro equipo e indica ese archivo con --runtime.
build-fetching = Descargando { $package } con npm. Se guarda para la próxima vez.
build-download-failed = npm no pudo descargar Pyodide. Ejecuta 'npm pack { $package }' para ver por qué, o indica ese paquete con --runtime.
build-not-the-runtime = Esto no es Pyodide. Indica el archivo que crea 'npm pack { $package }', o su carpeta descomprimida.
build-wrong-version = Esto es Pyodide { $version }, y el sitio necesita otra versión. Consíguela con 'npm pack { $package }'.
build-damaged-runtime = Su { $name } falta o se ha modificado. Consigue una copia nueva con 'npm pack { $package }'.
build-folder-in-use = { $path } no está vacía ni es un sitio anterior, así que no se escribió nada. Elige una carpeta nueva.
build-file-in-the-way = { $path } no procede de una generación anterior del sitio, así que no se escribió nada. Sácalo de ahí, o elige una carpeta nueva.
build-cannot-write = No se puede escribir el sitio en { $path }: { $reason }.
build-broken-lessons = Tus lecciones tienen { $count ->
    [1] un problema
   *[other] { $count } problemas
}, así que no se escribió nada.
build-not-compiled = Node.js falta o no pudo ejecutar Pyodide, así que el sitio no está compilado. Funciona, pero tarda unas tres veces más en iniciarse.
build-no-licence = { $library } se instaló sin su licencia, que el sitio debe incluir. Instala hive-tutor con pip, en un entorno virtual nuevo.
build-done = El sitio está en { $path }. Pon esa carpeta en cualquier alojamiento estático con HTTPS.
