// The line to the server. Messages go one at a time, in order, and wait while it is away.

/** @typedef {{type: string, [key: string]: unknown}} Message */
/**
 * @typedef {object} Reply
 * @property {string} html
 * @property {string} tab
 * @property {string} view names the view, for the events that are made on it
 * @property {number} step
 * @property {string} address
 * @property {boolean} isAfresh whether the server had forgotten this tab
 * @property {boolean} isSearching
 * @property {{words: string, isWarning: boolean}[]} notices
 * @property {boolean} [clear]
 * @property {number | null} [wait]
 * @property {string} [copy]
 * @property {{name: string, text: string}} [download]
 */

const RETRY_TIME = 1000; // milliseconds
const PAGE_ID = crypto.getRandomValues(new Uint32Array(2)).join("-"); // plain HTTP has no `randomUUID`

let serials = 0;

/** A name for one message. It is repeated when the message is, so that the server acts only once. */
export function nextSerial() {
  serials += 1;
  return `${PAGE_ID}-${serials}`;
}

/**
 * @param {string} path
 * @param {object} body
 */
export async function post(path, body) {
  const banner = document.getElementById("offline");
  for (;;) {
    try {
      const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
      const text = await response.text();
      if (banner) banner.hidden = true;
      return { status: response.status, text };
    } catch {
      if (banner) banner.hidden = false;
      await new Promise((resolve) => setTimeout(resolve, RETRY_TIME));
    }
  }
}

/**
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => Promise<void>} exchange
 * @returns {(...values: Arguments) => void}
 */
export function inOrder(exchange) {
  let last = Promise.resolve();
  let waiting = 0;
  return (...values) => {
    document.body.dataset.waiting = `${++waiting}`;
    last = last
      .then(() => exchange(...values))
      .catch(reportError)
      .finally(() => {
        document.body.dataset.waiting = `${--waiting}`;
      });
  };
}
