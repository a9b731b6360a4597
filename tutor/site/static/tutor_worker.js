// This worker runs the tutor. It stores nothing itself, so all that it was doing can be done again if it is lost.

import { answerCalls, beat, callPython, fetchFile, startPython, unpack } from "./python_worker.js";

/** @typedef {Record<string, Uint8Array>} Files */

const FOLDER = "/progress";
const LANGUAGE_TIME = 15_000; // A language has so many milliseconds in which to arrive.
const LANGUAGE_RETRY_TIME = 60_000;

/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** @type {any} This is the SiteHost of worker/host.py. */
let host;
/** @type {Map<string, number>} */
const languageFailureTimes = new Map();

async function start() {
  python = await startPython();
  python.pyodide.FS.mkdirTree(FOLDER);
  python.pyodide.FS.chdir(FOLDER);
  python.pyodide.pyimport("tutor.site.worker.host");
}

/** @param {Files} files */
function openHost(files) {
  const { pyodide, settings } = python;
  const values = [files, settings.languages, [...navigator.languages], settings.language ?? ""];
  return pyodide.pyimport("tutor.site.worker.host").SiteHost(...values.map((value) => pyodide.toPy(value)));
}

/**
 * Fetch a language, and give it to the host. If it does not come, the host goes on without it.
 * @param {string} code
 */
async function fetchLanguage(code) {
  try {
    const response = await fetchFile(`language-${code}.zip`, { signal: AbortSignal.timeout(LANGUAGE_TIME) });
    unpack(python.pyodide, await response.arrayBuffer());
    host.take_language(code);
  } catch (error) {
    console.warn(`The language ${code} could not be fetched.`, error);
    languageFailureTimes.set(code, performance.now());
  }
  beat();
}

/** Fetch the language that is wished for, if need be, and change to it. Return whether the language has changed. */
async function followLanguage() {
  const code = host.missing_language();
  const failedAt = languageFailureTimes.get(code) ?? -Infinity;
  if (code && performance.now() - failedAt > LANGUAGE_RETRY_TIME) await fetchLanguage(code);
  return host.follow_language();
}

/**
 * Answer a message. `files` come at first and when they have changed elsewhere, and `outcome` when a job has ended.
 * @param {{text: string, files?: Files, outcome?: {number: number, pickled: Uint8Array}}} request
 */
async function answer({ text, files, outcome }) {
  const { pyodide } = python;
  if (!host) host = openHost(/** @type {Files} */ (files));
  else if (files) callPython(pyodide, host.load, files);
  if (outcome) callPython(pyodide, host.finish_search, outcome.number, outcome.pickled);
  const chosen = host.language_chosen_by(text);
  if (chosen) await fetchLanguage(chosen);
  await followLanguage();
  let response = callPython(pyodide, host.answer, text);
  // A message that comes twice is acted on once, so this only shows its reply in the language that it chose.
  if (await followLanguage()) response = callPython(pyodide, host.answer, text);
  return { response, ...callPython(pyodide, host.take_consequences) };
}

/** @param {{base: Files, ours: Files, theirs: Files}} request */
function merge({ base, ours, theirs }) {
  const { pyodide } = python;
  return callPython(pyodide, pyodide.pyimport("tutor.site.worker.merging").merged_files, base, ours, theirs);
}

answerCalls({ start, answer, merge });
