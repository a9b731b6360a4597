build-needs-npm = Сайту нужен Pyodide, а npm для его загрузки не установлен. Установите Node.js или выполните 'npm pack { $package }' на другом компьютере и укажите этот файл в --runtime.
build-fetching = Загрузка { $package } через npm. Пакет сохранится на следующий раз.
build-download-failed = npm не смог загрузить Pyodide. Выполните 'npm pack { $package }', чтобы узнать причину, или укажите этот пакет в --runtime.
build-not-the-runtime = Это не Pyodide. Укажите файл, который создаёт 'npm pack { $package }', или его распакованную папку.
build-wrong-version = Это Pyodide { $version }, а сайту нужна другая версия. Получите её командой 'npm pack { $package }'.
build-damaged-runtime = Его файл { $name } отсутствует или изменён. Получите новую копию командой 'npm pack { $package }'.
build-folder-in-use = { $path } — не пустая папка и не прежний сайт, поэтому ничего не записано. Выберите новую папку.
build-file-in-the-way = { $path } создан не прежней сборкой, поэтому ничего не записано. Уберите его или выберите новую папку.
build-cannot-write = Не удаётся записать сайт в { $path }: { $reason }.
build-broken-lessons = В ваших уроках { $count ->
    [1] есть проблема
   *[other] { $count } { $count ->
        [one] проблема
        [few] проблемы
       *[other] проблем
    }
}, поэтому ничего не записано.
build-not-compiled = Node.js отсутствует или не смог запустить Pyodide, поэтому сайт не скомпилирован. Он работает, но запускается примерно втрое дольше.
build-no-licence = Библиотека { $library } установлена без лицензии, а сайт обязан её содержать. Установите hive-tutor через pip в новом виртуальном окружении.
build-done = Сайт находится в { $path }. Выложите эту папку на любой статический хостинг с HTTPS.
