// This worker runs searches, one at a time, so that the tutor's own worker is always free for a tap.

import { answerCalls, beat, callPython, startPython } from "./python_worker.js";

/** @type {import("./python_worker.js").Pyodide} */
let pyodide;
/** @type {any} This is the module worker/searches.py. */
let searches;

async function start() {
  ({ pyodide } = await startPython());
  searches = pyodide.pyimport("tutor.site.worker.searches");
  searches.import_usual_jobs();
}

/**
 * Return whether the page has revoked a blob's URL. A busy worker gets no messages, but it can ask this.
 * @param {string} url
 */
function isRevoked(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  try {
    request.send();
  } catch {
    return true;
  }
  return request.status !== 200;
}

/**
 * Return a job's pickled outcome, or nothing if its permit was revoked. A job without a permit runs to its end.
 * @param {{pickled: Uint8Array, permit: string}} request
 */
function run({ pickled, permit }) {
  return callPython(pyodide, searches.run_pickled, pickled, () => {
    beat();
    return permit !== "" && isRevoked(permit);
  });
}

answerCalls({ start, run });
