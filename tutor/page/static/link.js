// This file gives the form of messages and replies, and keeps messages in their order. replies.py describes a reply.

/** @typedef {{type: string, [key: string]: unknown}} Message */
/**
 * @typedef {object} Reply
 * @property {string} html
 * @property {string} language
 * @property {string} scriptWords
 * @property {string} tab
 * @property {string} view names the view, for the events that are made on it
 * @property {number} step
 * @property {string} address
 * @property {boolean} isAfresh whether the host had forgotten this tab
 * @property {boolean} [isAccountedFor] whether it has still acted on the message, or says why not
 * @property {boolean} isSearching
 * @property {{words: string, isWarning: boolean}[]} notices
 * @property {boolean} [clear]
 * @property {number | null} [wait]
 * @property {string} [copy]
 * @property {{name: string, text: string, isBase64?: boolean}} [download]
 */

const PAGE_ID = crypto.getRandomValues(new Uint32Array(2)).join("-"); // Plain HTTP has no `randomUUID`.

let serialCount = 0;

/** Return a name for one message. It is repeated when the message is, so that the message is acted on only once. */
export function nextSerial() {
  serialCount += 1;
  return `${PAGE_ID}-${serialCount}`;
}

/**
 * Return a function that queues its calls, so that each exchange ends before the next begins.
 * The body's `data-waiting` says how many have yet to end.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => Promise<void>} exchange
 * @returns {(...values: Arguments) => void}
 */
export function inOrder(exchange) {
  let lastExchange = Promise.resolve();
  let waiting = 0;
  /** @param {number} change */
  function countWaiting(change) {
    waiting += change;
    document.body.dataset.waiting = `${waiting}`;
  }
  return (...values) => {
    countWaiting(1);
    lastExchange = lastExchange
      .then(() => exchange(...values))
      .catch(reportError)
      .finally(() => countWaiting(-1));
  };
}
