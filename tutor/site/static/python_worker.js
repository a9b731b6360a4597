// This file is what both workers share: it fetches and starts Python, and answers the calls of supervisor.js.

/** @typedef {{runtime: string, sizes: Record<string, number>, languages: string[], language: string | null}} Settings */
/** @typedef {"unsupported" | "download" | "start"} Failure */
/** @typedef {any} Pyodide The runtime's own types are not in this repository. */

const APP = new URL("..", import.meta.url);
const BUNDLE = "tutor.zip";
const COUNTED_RUNTIME_FILES = ["pyodide.asm.wasm", "python_stdlib.zip"];
const WASM_TYPE = "application/wasm";

const plainFetch = fetch.bind(self);

/** Tell the page that this worker is slow, and not stalled. */
export function beat() {
  postMessage({ kind: "beat" });
}

/**
 * Answer the page's calls, each of which names one of these functions. The page makes one call at a time.
 * @param {Record<string, (request: any) => unknown>} functions
 */
export function answerCalls(functions) {
  addEventListener("message", async ({ data: { name, request } }) => {
    beat();
    try {
      postMessage({ kind: "result", result: await functions[name](request) });
    } catch (error) {
      fail("start", error);
    }
  });
}

/**
 * Tell the page that this worker is of no more use.
 * @param {Failure} failure
 * @param {unknown} error
 */
function fail(failure, error) {
  postMessage({ kind: "failure", failure, detail: `${error}` });
}

/**
 * Report a step's failure, and go no further. Pyodide would swallow some errors, and hang.
 * @template Value
 * @param {Failure} failure
 * @param {Promise<Value>} step
 * @returns {Promise<Value>}
 */
function orFail(failure, step) {
  return step.catch((error) => new Promise(() => fail(failure, error)));
}

/**
 * Fetch a file, and reject if the host does not have it.
 * @param {string | URL} url which may be relative to the app's folder
 * @param {RequestInit} [options]
 */
export async function fetchFile(url, options) {
  const response = await plainFetch(new URL(url, APP), options);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return response;
}

/**
 * Fetch the large files all at once, and report how much of them has come. Return their responses by URL.
 * @param {string[]} paths
 * @param {Settings} settings
 */
function fetchCounted(paths, { sizes }) {
  const total = paths.reduce((sum, path) => sum + sizes[path], 0);
  let received = 0;
  /** @param {Response} response */
  async function count(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      postMessage({ kind: "beat", fraction: Math.min(received / total, 1) });
    }
  }
  /** @param {string} path */
  async function begin(path) {
    const response = await orFail("download", fetchFile(path));
    return { response, whole: orFail("download", count(response.clone())) };
  }
  return new Map(paths.map((path) => [new URL(path, APP).href, begin(path)]));
}

/**
 * Have Pyodide use the downloads that have begun, and report what it would pass over in silence.
 * @param {ReturnType<typeof fetchCounted>} downloads
 */
function interceptRuntime(downloads) {
  self.fetch = async (url) => (await downloads.get(`${url}`))?.response ?? orFail("download", fetchFile(`${url}`));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    const isTyped = response.headers.get("Content-Type") === WASM_TYPE; // Some hosts do not know the type.
    const typed = isTyped ? response : new Response(response.body, { headers: { "Content-Type": WASM_TYPE } });
    return instantiate(typed, imports).catch(async (error) => {
      await (await downloads.get(response.url))?.whole; // A download that broke off is reported as that.
      return orFail("unsupported", Promise.reject(error));
    });
  };
}

/**
 * Start Python, with the tutor on its path.
 * @returns {Promise<{pyodide: Pyodide, settings: Settings}>}
 */
export async function startPython() {
  /** @type {Settings} */
  const settings = await orFail(
    "download",
    fetchFile("settings.json").then((response) => response.json()),
  );
  const runtime = new URL(settings.runtime, APP).href;
  const downloads = fetchCounted([BUNDLE, ...COUNTED_RUNTIME_FILES.map((name) => settings.runtime + name)], settings);
  interceptRuntime(downloads);
  const imports = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(runtime + name));
  const [{ loadPyodide }] = await Promise.all(imports).catch((error) =>
    orFail(error instanceof SyntaxError ? "unsupported" : "download", Promise.reject(error)),
  );
  const pyodide = await loadPyodide({ indexURL: runtime });
  beat();
  const bundle = await /** @type {Promise<{response: Response}>} */ (downloads.get(new URL(BUNDLE, APP).href));
  unpack(pyodide, await orFail("download", bundle.response.arrayBuffer()));
  downloads.clear();
  pyodide.runPython("import sys; sys.path.insert(0, '/app'); sys.dont_write_bytecode = True");
  beat();
  return { pyodide, settings };
}

/**
 * Add a zip's files to the tutor's.
 * @param {Pyodide} pyodide
 * @param {ArrayBuffer} zip
 */
export function unpack(pyodide, zip) {
  pyodide.unpackArchive(zip, "zip", { extractDir: "/app" });
}

/**
 * Call a Python function with copies of plain values, and return a copy of its result. Nothing is left to be freed.
 * @param {Pyodide} pyodide
 * @param {(...values: unknown[]) => any} pythonFunction
 * @param {unknown[]} values
 */
export function callPython(pyodide, pythonFunction, ...values) {
  const copies = values.map((value) => pyodide.toPy(value));
  const result = pythonFunction(...copies);
  const plain = result?.toJs ? result.toJs({ dict_converter: Object.fromEntries }) : result;
  for (const proxy of [result, ...copies]) proxy?.destroy?.();
  return plain;
}
