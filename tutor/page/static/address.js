// This file keeps the address bar and the history. Browsers ration changes to them, so they may lag for a while.

import { addressInBar, urlOf } from "./host.js";

/** @typedef {{tab: string, step: number, address: string}} Place */

const RETRY_TIME = 1000; // milliseconds

let latest = addressInBar();
/** @type {(Place & {isNewStep: boolean}) | null} */
let unwritten = null;
let retryTimer = 0;

// A browser looks for the icon again whenever the address changes, when a relative URL would lead elsewhere.
const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
icon.setAttribute("href", icon.href);

/** Return the address of what is on screen, whatever the bar says. */
export function latestAddress() {
  return latest;
}

/**
 * Put a place in the address bar, now or as soon as the browser allows.
 * @param {Place} place
 * @param {boolean} mayAddStep whether a change of step is one that Back should undo
 */
export function showAddress({ tab, step, address }, mayAddStep) {
  const isStepOwed = mayAddStep || Boolean(unwritten?.isNewStep);
  latest = address;
  unwritten = { tab, step, address, isNewStep: isStepOwed && history.state?.step !== step };
  write();
}

/** Drop what was waiting. The learner has gone back or forward, and it must not overwrite the step they reached. */
export function forgetUnwritten() {
  unwritten = null;
}

/** @param {Place} place */
function isWritten({ tab, step, address }) {
  const isSameState = history.state?.tab === tab && history.state?.step === step;
  return isSameState && urlOf(address) === location.href;
}

function write() {
  clearTimeout(retryTimer);
  if (!unwritten) return;
  const { tab, step, address, isNewStep } = unwritten;
  const method = isNewStep ? "pushState" : "replaceState";
  try {
    if (!isWritten(unwritten)) history[method]({ tab, step }, "", urlOf(address));
  } catch {
    // Safari throws after 100 changes in 30 seconds. Chromium ignores the call instead.
  }
  if (isWritten(unwritten)) unwritten = null;
  else retryTimer = setTimeout(write, RETRY_TIME);
}
