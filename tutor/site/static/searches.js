// This file has the search worker run the one job that the tutor wants, and keeps its outcome for the next message.

import { Supervisor, WorkerLost } from "./supervisor.js";

/**
 * A job, or the outcome of the job with that number.
 * @typedef {{number: number, pickled: Uint8Array}} Parcel
 */

const GRACE_TIME = 2000; // A job that is called off has so many milliseconds to stop by itself.
const MOST_TRIES = 3;
const IDLE_TIME = 4000; // The worker is started ahead of need once the learner has paused for so long.
const LEAST_GIGABYTES = 2; // A device with less memory starts it only when it is needed.

const worker = new Supervisor("search_worker.js");
/** @type {{number: number, stop: AbortController, ended: Promise<void>} | null} */
let wanted = null;
/** @type {Parcel | undefined} */
let outcome;
let lastRun = Promise.resolve();
let idleTimer = 0;
let canReadPermits = true;

/**
 * Run this job, unless it has begun already, and call off any other.
 * @param {Parcel | undefined} job
 */
export function wantJob(job) {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(startAhead, IDLE_TIME);
  if (job?.number === wanted?.number) return;
  wanted?.stop.abort();
  wanted = null;
  outcome = undefined;
  if (!job) return;
  const stop = new AbortController();
  lastRun = lastRun.then(() => run(job, stop.signal));
  const calledOff = new Promise((resolve) => stop.signal.addEventListener("abort", resolve));
  wanted = { number: job.number, stop, ended: Promise.race([lastRun, calledOff]) };
}

/** Wait until the wanted job has ended or been called off. */
export async function jobEnded() {
  await wanted?.ended;
}

/** Return the outcome of the wanted job, if it has one. Its pickle is empty if no worker could finish the job. */
export function jobOutcome() {
  return outcome;
}

function startAhead() {
  const { deviceMemory = LEAST_GIGABYTES } = /** @type {{deviceMemory?: number}} */ (navigator);
  // The supervisor logs a failure here, and the first job tries again.
  if (!document.hidden && deviceMemory >= LEAST_GIGABYTES) worker.start().catch(() => {});
}

/**
 * @param {Parcel} job
 * @param {AbortSignal} signal
 */
async function run(job, signal) {
  let pickled;
  for (let tries = 0; tries < MOST_TRIES && !pickled && !signal.aborted; tries += 1) {
    try {
      await worker.start();
      if (!signal.aborted) pickled = await runOnce(job, signal);
    } catch (error) {
      if (!(error instanceof WorkerLost)) reportError(error);
    }
  }
  if (!signal.aborted) outcome = { number: job.number, pickled: pickled ?? new Uint8Array() };
}

/**
 * Give the worker a job, with a permit that it looks at as it goes. A job that outlasts its permit costs the worker.
 * @param {Parcel} job
 * @param {AbortSignal} signal
 * @returns {Promise<Uint8Array | undefined>}
 */
async function runOnce({ pickled }, signal) {
  const permit = canReadPermits ? URL.createObjectURL(new Blob(["go on"])) : "";
  let graceTimer = 0;
  function callOff() {
    URL.revokeObjectURL(permit);
    graceTimer = setTimeout(() => worker.end("Its job was called off, and did not stop."), GRACE_TIME);
  }
  signal.addEventListener("abort", callOff);
  try {
    const result = await worker.call("run", { pickled, permit });
    if (!result && !signal.aborted) canReadPermits = false; // This browser keeps blobs from its workers.
    return result;
  } finally {
    signal.removeEventListener("abort", callOff);
    clearTimeout(graceTimer);
    URL.revokeObjectURL(permit);
  }
}
