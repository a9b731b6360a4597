// This file takes a message to the tutor's worker, and gives back the reply once all that it changed has been stored.
// A lost worker has stored nothing, so its message can be given to the next one without being acted on twice.

import { nextSerial } from "./link.js";
import { catchUp, changeFiles, currentFiles, hasUnsaved, save } from "./progress.js";
import { jobOutcome, wantJob } from "./searches.js";
import { showFailure, showProgress, showReady } from "./status.js";
import { withLock } from "./storage.js";
import { Supervisor, WorkerLost } from "./supervisor.js";
import { isOnScreen, noteReply, stepsFrom } from "./trail.js";
import { readyToDownload } from "./versions.js";

/** @typedef {import("./link.js").Message} Message */
/** @typedef {import("./link.js").Reply} Reply */
/** @typedef {{status: number, text: string}} Response */

const OK = 200;
const FAULT = 500;
const MOST_LOSSES = 3; // After so many workers have been lost over one message, the page gives up.
const SAVE_RETRY_TIME = 5000; // milliseconds

const worker = new Supervisor("tutor_worker.js", {
  onProgress: (fraction) => isReady || showProgress(fraction),
  onLoss,
});
let isReady = false;
let hasLostTab = false;
/** @type {import("./storage.js").Files | null} These are the files as the worker has them. */
let workersFiles = null;
/** @type {Promise<unknown>} */
let lastTurn = readyToDownload;
let saveTimer = 0;

/**
 * Return the tutor's response to a message. If there can be none, the page says so, and this never returns.
 * @param {Message} message
 * @returns {Promise<Response>}
 */
export async function ask(message) {
  for (let losses = 1; ; losses += 1) {
    try {
      const response = await inTurn(() => (hasLostTab ? resume(message) : deliver(message)));
      if (response.status === FAULT && !isReady) return giveUp("start");
      if (!isReady) showReady();
      isReady = true;
      return response;
    } catch (error) {
      if (!(error instanceof WorkerLost)) worker.end(`${error}`);
      const failure = error instanceof WorkerLost ? error.failure : "start";
      if (failure !== "start" || losses === MOST_LOSSES) return giveUp(failure);
    }
  }
}

/**
 * @param {import("./supervisor.js").Failure} failure
 * @returns {Promise<never>}
 */
function giveUp(failure) {
  showFailure(failure);
  return new Promise(() => {});
}

/** @type {import("./progress.js").Merge} */
function merge(sides) {
  return worker.call("merge", sides);
}

/**
 * Do some work on the latest progress, and store what it changes. No other work, here or in another tab, overlaps it.
 * @template Result
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
function inTurn(work) {
  const turn = lastTurn.then(async () => {
    await worker.start();
    return withLock(async () => {
      await catchUp(merge);
      const result = await work();
      await save(merge).catch(console.warn); // Even if a merge loses the worker, the work must not be done again.
      return result;
    });
  });
  lastTurn = turn.then(saveLater, saveLater);
  return turn;
}

function onLoss() {
  hasLostTab = isReady;
  workersFiles = null;
  wantJob(undefined);
}

function saveLater() {
  clearTimeout(saveTimer);
  if (hasUnsaved()) saveTimer = setTimeout(() => inTurn(async () => {}), SAVE_RETRY_TIME);
}

/**
 * Give the worker a message, and take in the files and the job that come with its answer.
 * @param {Message} message
 * @param {boolean} [isReplay] whether a lost worker has acted on it already, so that what it writes now is dropped
 */
async function callWorker(message, isReplay = false) {
  const files = currentFiles() === workersFiles ? undefined : currentFiles();
  const answer = await worker.call("answer", { text: JSON.stringify(message), files, outcome: jobOutcome() });
  if (!isReplay) changeFiles(answer.written, answer.removed);
  workersFiles = isReplay ? null : currentFiles();
  wantJob(answer.job);
  /** @type {Response} */
  const response = answer.response;
  /** @type {Reply | null} */
  const reply = response.status === OK ? JSON.parse(response.text) : null;
  return { response, reply };
}

/** @param {Message} message */
async function deliver(message) {
  const { response, reply } = await callWorker(message);
  if (reply) noteReply(message, reply);
  return response;
}

/**
 * Open the tab in a new worker, lead it back to what is on screen, and give it the message.
 * If it cannot be led there, the message is dropped, and the script says that the tap may not have counted.
 * @param {Message} message
 * @returns {Promise<Response>}
 */
async function resume(message) {
  const { address, isStill } = message;
  let answer = await callWorker({ type: "start", tab: "", earlier: "", address, isStill });
  let isAccountedFor = false;
  for (const step of answer.reply ? stepsFrom(answer.reply, message) : []) {
    if (!answer.reply || !isOnScreen(step, answer.reply)) break;
    const { tab, view } = answer.reply;
    isAccountedFor = step.message === message;
    answer = await callWorker({ ...step.message, tab, view, step: null, serial: nextSerial() }, !isAccountedFor);
  }
  hasLostTab = false;
  if (!answer.reply) return answer.response;
  const reply = { ...answer.reply, isAfresh: true, isAccountedFor };
  noteReply(message, reply);
  return { status: OK, text: JSON.stringify(reply) };
}
