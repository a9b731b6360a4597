// This runs a Python file under a built site's own runtime and program, with the test helpers beside them.
// Usage: node in_node.mjs RUNTIME_FOLDER PYTHON_FILE ZIP...
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, script, ...zips] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide();
for (const zip of zips) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(zip)), "zip", { extractDir: "/app" });
}
try {
  pyodide.runPython("import sys; sys.path.insert(0, '/app')");
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
