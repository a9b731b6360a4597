// This file remembers the latest messages that changed the screen, such as picking a piece up.
// A new worker is given them again, so that it shows what the lost one did, and the tap in hand means the same.

/** @typedef {import("./link.js").Message} Message */
/** @typedef {import("./link.js").Reply} Reply */

const MOST_STEPS = 24;
const SERIALS = / data-(key|reason|setting)="[^"]*"/g; // These hold serials, which differ between two tabs that show the same.

/** @type {{screen: string, message: Message}[]} Each step is a message, and the screen on which it was sent. */
let steps = [];
/** @type {Reply | null} */
let latest = null;

/** @param {Reply} reply */
function screenOf(reply) {
  return reply.html.replace(SERIALS, "");
}

/**
 * Note a reply that the learner is about to see.
 * @param {Message} message
 * @param {Reply} reply
 */
export function noteReply(message, reply) {
  if (!latest || reply.isAfresh) steps = [];
  else if (reply.html !== latest.html) steps = [...steps, { screen: screenOf(latest), message }].slice(-MOST_STEPS);
  latest = reply;
}

/**
 * Return the steps that lead from a tab that was opened afresh to a message, which is the last of them.
 * There are none if the way is not known, or the message was made on a view that had gone.
 * @param {Reply} opened
 * @param {Message} message
 */
export function stepsFrom(opened, message) {
  if (!latest || (message.view && message.view !== latest.view)) return [];
  const all = [...steps, { screen: screenOf(latest), message }];
  const first = all.findLastIndex((step) => isOnScreen(step, opened));
  return first < 0 ? [] : all.slice(first);
}

/**
 * Return whether a reply shows the screen on which a step was taken.
 * @param {{screen: string}} step
 * @param {Reply} reply
 */
export function isOnScreen({ screen }, reply) {
  return screen === screenOf(reply);
}
