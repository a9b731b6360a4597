"""This module compiles Python ahead of time, which is most of what makes a site start quickly.

Bytecode suits only the version of Python that made it. So the work is done by the site's own runtime, under Node.
"""

import shutil
import subprocess
import tempfile
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from tutor.site.building.cache import cache_path, keep
from tutor.site.building.files import Files, content_hash, unzipped, zipped

_COMPILER = Path(__file__).with_name("in_pyodide.py")
_SECONDS = 600
_SCRIPT = """
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// The same source is to give the same bytes. Tracebacks keep their lines, but not their columns, which weigh much.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/source.zip", readFileSync("source.zip"));
pyodide.runPython(readFileSync("compiler.py", "utf8"));
pyodide.runPython("compile_zip('/source.zip', '/compiled.zip')");
writeFileSync("compiled.zip", pyodide.FS.readFile("/compiled.zip"));
"""


class CannotCompileError(Exception):
    """Node is missing, or could not run Pyodide. The site can still be built, from source."""


def compiled(files: Files, runtime: Files) -> Files:
    """Return these files with bytecode in place of Python's source. Raises CannotCompileError."""
    node = shutil.which("node")
    if node is None:
        raise CannotCompileError
    inputs = _programs() | {"source.zip": zipped(files)}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            for name, content in (runtime | inputs).items():
                Path(folder, name).write_bytes(content)
            subprocess.run(
                [node, "run.mjs"],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=_SECONDS,
            )
            return unzipped(Path(folder, "compiled.zip").read_bytes())
        except (OSError, subprocess.SubprocessError) as error:
            raise CannotCompileError from error


def compiled_once(files: Files, runtime: Files) -> Files:
    """Do as `compiled` does, for files that seldom change. The result is kept in the cache for later builds."""
    name = f"bytecode-{content_hash(files | runtime | _programs())}.zip"
    with suppress(OSError, zipfile.BadZipFile, zlib.error):
        return unzipped(cache_path(name).read_bytes())
    result = compiled(files, runtime)
    keep(name, zipped(result))
    return result


def _programs() -> Files:
    return {"run.mjs": _SCRIPT.encode(), "compiler.py": _COMPILER.read_bytes()}
