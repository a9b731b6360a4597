build-needs-npm = Um site precisa do Pyodide, e o npm não está instalado para baixá-lo. Instale o Node.js, ou execute 'npm pack { $package }' em outro computador e indique o arquivo em --runtime.
build-fetching = Baixando { $package } com o npm. Ele fica guardado para a próxima vez.
build-download-failed = O npm não conseguiu baixar o Pyodide. Execute 'npm pack { $package }' para ver o motivo, ou indique esse pacote em --runtime.
build-not-the-runtime = Isto não é o Pyodide. Indique o arquivo que 'npm pack { $package }' cria, ou sua pasta descompactada.
build-wrong-version = Este é o Pyodide { $version }, e o site precisa de outra versão. Obtenha-a com 'npm pack { $package }'.
build-damaged-runtime = O arquivo { $name } falta ou foi alterado. Obtenha outra cópia com 'npm pack { $package }'.
build-folder-in-use = { $path } não está vazia nem é um site anterior, então nada foi gravado. Escolha uma pasta nova.
build-file-in-the-way = { $path } não veio de uma geração anterior do site, então nada foi gravado. Tire-o dali, ou escolha uma pasta nova.
build-cannot-write = Não é possível gravar o site em { $path }: { $reason }.
build-broken-lessons =
    Suas lições têm { $count ->
        [1] um problema
       *[other] { $count } problemas
    }, então nada foi gravado.
build-not-compiled = O Node.js falta ou não conseguiu executar o Pyodide, então o site não foi compilado. Ele funciona, mas leva cerca do triplo do tempo para iniciar.
build-no-licence = { $library } foi instalado sem a licença, que um site precisa incluir. Instale o hive-tutor com o pip, num ambiente virtual novo.
build-done = O site está em { $path }. Ponha essa pasta em qualquer hospedagem estática com HTTPS.
