// This file is all that the scripts know of their host: how a message reaches it, and where an address is in a URL.

const RETRY_TIME = 1000; // milliseconds
const ROOT = new URL("..", import.meta.url); // This is the folder that holds static/.

/** Return the tutor's address that the address bar shows, such as "/lesson/the-bridge". */
export function addressInBar() {
  return `/${location.pathname.slice(ROOT.pathname.length)}${location.search}`;
}

/**
 * Return the URL that the address bar shows for one of the tutor's addresses.
 * @param {string} address
 */
export function urlOf(address) {
  return new URL(`.${address}`, ROOT).href;
}

/**
 * Send a message, and return the host's answer. While the host is away, a banner says so and the message is sent again.
 * @param {"event" | "wait"} route "event" gets a reply at once, and "wait" is answered when the tab's search ends
 * @param {object} message
 */
export async function post(route, message) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("offline"));
  while (true) {
    try {
      const response = await fetch(new URL(route, ROOT), { method: "POST", body: JSON.stringify(message) });
      const text = await response.text();
      banner.hidden = true;
      return { status: response.status, text };
    } catch {
      banner.hidden = false;
      await new Promise((resolve) => setTimeout(resolve, RETRY_TIME));
    }
  }
}
