## What `hive-tutor site` prints. $package is a name and a version, such as pyodide@314.0.8.

build-needs-npm = A site needs Pyodide, and npm is not installed to fetch it. Install Node.js, or run 'npm pack { $package }' on another machine and give that file as --runtime.
build-fetching = Fetching { $package } with npm. It is kept for next time.
build-download-failed = npm could not fetch Pyodide. Run 'npm pack { $package }' to see why, or give that package as --runtime.
build-not-the-runtime = This is not Pyodide. Give the file that 'npm pack { $package }' makes, or its unpacked folder.
build-wrong-version = This is Pyodide { $version }, and the site needs another version. Get it with 'npm pack { $package }'.
build-damaged-runtime = Its { $name } is missing or has been changed. Get a new copy with 'npm pack { $package }'.
build-folder-in-use = { $path } is neither empty nor an earlier site, so nothing was written. Choose a new folder.
build-file-in-the-way = { $path } was not put there by an earlier build, so nothing was written. Move it away, or choose a new folder.
build-cannot-write = The site cannot be written to { $path }: { $reason }.
build-broken-lessons = { $count ->
    [1] Your lessons have a problem, so nothing was written.
   *[other] Your lessons have { $count } problems, so nothing was written.
}
build-not-compiled = Node.js is missing or could not run Pyodide, so the site is not compiled. It works, but takes about three times as long to start.
build-no-licence = { $library } was installed without its licence, which a site must carry. Install hive-tutor with pip, in a new virtual environment.
build-done = The site is in { $path }. Put that folder on any static host that uses HTTPS.
