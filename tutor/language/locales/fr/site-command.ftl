build-needs-npm = Un site a besoin de Pyodide, et npm n'est pas installé pour le récupérer. Installez Node.js, ou lancez « npm pack { $package } » sur une autre machine et donnez ce fichier à --runtime.
build-fetching = Récupération de { $package } avec npm. Il est gardé pour la prochaine fois.
build-download-failed = npm n'a pas pu récupérer Pyodide. Lancez « npm pack { $package } » pour voir pourquoi, ou donnez ce paquet à --runtime.
build-not-the-runtime = Ce n'est pas Pyodide. Donnez le fichier produit par « npm pack { $package } », ou son dossier décompressé.
build-wrong-version = C'est Pyodide { $version }, et le site demande une autre version. Obtenez-la avec « npm pack { $package } ».
build-damaged-runtime = Son fichier { $name } est absent ou modifié. Obtenez une nouvelle copie avec « npm pack { $package } ».
build-folder-in-use = { $path } n'est ni vide ni un ancien site : rien n'a été écrit. Choisissez un nouveau dossier.
build-file-in-the-way = { $path } ne vient pas d'une construction précédente : rien n'a été écrit. Déplacez-le, ou choisissez un nouveau dossier.
build-cannot-write = Impossible d'écrire le site dans { $path } : { $reason }.
build-broken-lessons = Vos leçons ont { $count ->
    [1] un problème
   *[other] { $count } problèmes
} : rien n'a été écrit.
build-not-compiled = Node.js est absent ou n'a pas pu lancer Pyodide : le site n'est donc pas compilé. Il fonctionne, mais démarre environ trois fois plus lentement.
build-no-licence = { $library } a été installé sans sa licence, qu'un site doit inclure. Installez hive-tutor avec pip, dans un nouvel environnement virtuel.
build-done = Le site est dans { $path }. Mettez ce dossier sur n'importe quel hébergeur statique en HTTPS.
