// This file takes the place of the page's own host.js. Its host is a worker, and addresses go after the "#".

import { jobEnded } from "./searches.js";
import { ask } from "./tutor.js";

/** Return the tutor's address that the address bar shows, such as "/lesson/the-bridge". */
export function addressInBar() {
  return `/${location.hash.replace(/^#\/?/, "")}`;
}

/**
 * Return the URL that the address bar shows for one of the tutor's addresses. The home screen's is the site's own.
 * @param {string} address
 */
export function urlOf(address) {
  const url = new URL(location.href);
  url.hash = address === "/" ? "" : address;
  return url.href;
}

/**
 * Send a message, and return the host's answer.
 * @param {"event" | "wait"} route "event" gets a reply at once, and "wait" is answered when the tab's search ends
 * @param {object} message
 */
export async function post(route, message) {
  if (route === "event") return ask(/** @type {import("./link.js").Message} */ (message));
  await jobEnded();
  return { status: 200, text: "{}" };
}
