// This file looks after one worker: it calls it, notices when it has crashed or stalled, and starts another.

/** @typedef {"unsupported" | "download" | "start"} Failure */

const TICK_TIME = 1000; // milliseconds
// Patience is counted in ticks at which the page was in view, so time spent hidden or frozen does not count.
const TICKS_TO_BE_HEARD = 5; // An idle worker acknowledges a call before it does anything else.
const TICKS_TO_START = 60;
const TICKS_TO_WORK = 20;

/** This error says that a worker has been ended, and that its call will not be answered. */
export class WorkerLost extends Error {
  /**
   * @param {Failure} failure
   * @param {string} detail
   */
  constructor(failure, detail) {
    super(detail);
    this.failure = failure;
  }
}

/** A supervisor has at most one worker, which takes one call at a time. */
export class Supervisor {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<void> | null} */
  #started = null;
  /** @type {{resolve: (result: any) => void, reject: (error: Error) => void, patience: number} | null} */
  #call = null;
  #ticksLeft = 0;
  #ticker = 0;
  #isDownloading = false;
  #slowness = 1; // This doubles at each stall, in case the device is only slow.
  #script;
  #listeners;

  /**
   * @param {string} script the name of the worker's file
   * @param {object} [listeners]
   * @param {(fraction: number) => void} [listeners.onProgress] is told how much of the download has come
   * @param {() => void} [listeners.onLoss] is told when a worker has been ended, even one with no call in hand
   */
  constructor(script, listeners = {}) {
    this.#script = new URL(script, import.meta.url);
    this.#listeners = listeners;
  }

  /** Start a worker unless there is one, and wait until it is ready. Rejects with WorkerLost. */
  start() {
    this.#started ??= this.#startWorker();
    return this.#started;
  }

  /**
   * Call a function of the worker, which has been started, and return its result. Rejects with WorkerLost.
   * @param {string} name
   * @param {object} request
   */
  call(name, request) {
    return this.#send(name, request, TICKS_TO_BE_HEARD, TICKS_TO_WORK);
  }

  /**
   * End the worker, and reject any call that it has in hand.
   * @param {string} detail says why, for the console
   * @param {Failure} [failure]
   */
  end(detail, failure = "start") {
    console.warn(`${this.#script.pathname} was ended: ${detail}`);
    this.#worker?.terminate();
    this.#worker = null;
    this.#started = null;
    this.#listeners.onLoss?.();
    this.#takeCall()?.reject(new WorkerLost(failure, detail));
  }

  async #startWorker() {
    if (typeof Worker !== "function" || typeof WebAssembly !== "object") {
      throw new WorkerLost("unsupported", "There are no workers, or there is no WebAssembly.");
    }
    const worker = new Worker(this.#script, { type: "module" });
    this.#worker = worker;
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      // An error without a message is a script that could not be fetched.
      if (worker === this.#worker) this.end(event.message ?? "", event.message ? "start" : "download");
    };
    await this.#send("start", {}, TICKS_TO_START, TICKS_TO_START);
  }

  /**
   * @param {string} name
   * @param {object} request
   * @param {number} ticksToBeHeard
   * @param {number} patience how many ticks may pass between two signs of life
   * @returns {Promise<any>}
   */
  #send(name, request, ticksToBeHeard, patience) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) throw new WorkerLost("start", "The worker has gone.");
      this.#call = { resolve, reject, patience };
      this.#ticksLeft = ticksToBeHeard * this.#slowness;
      this.#ticker = setInterval(() => this.#tick(), TICK_TIME);
      this.#worker.postMessage({ name, request });
    });
  }

  #tick() {
    if (!document.hidden) this.#ticksLeft -= 1;
    if (this.#ticksLeft > 0) return;
    this.#slowness *= 2;
    this.end("It has stalled.", this.#isDownloading ? "download" : "start");
  }

  /** @param {{kind: string, result?: unknown, fraction?: number, failure?: Failure, detail?: string}} news */
  #hear({ kind, result, fraction, failure, detail }) {
    if (kind === "failure") this.end(detail ?? "", failure);
    else if (kind === "result") this.#takeCall()?.resolve(result);
    else if (this.#call) this.#ticksLeft = this.#call.patience * this.#slowness;
    if (fraction === undefined) return;
    this.#isDownloading = fraction < 1;
    this.#listeners.onProgress?.(fraction);
  }

  #takeCall() {
    const call = this.#call;
    this.#call = null;
    clearInterval(this.#ticker);
    return call;
  }
}
