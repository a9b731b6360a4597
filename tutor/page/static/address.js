// The address bar and the history. Browsers ration changes to them, so they may lag behind the page for a while.

/** @typedef {{tab: string, step: number, address: string}} Place */

const RETRY_TIME = 1000; // milliseconds

let latest = addressInBar();
/** @type {(Place & {isNewStep: boolean}) | null} */
let unwritten = null;
let retry = 0;

export function addressInBar() {
  return location.pathname + location.search;
}

/** The address of what is on screen, whatever the bar says. */
export function latestAddress() {
  return latest;
}

/**
 * @param {Place} place
 * @param {boolean} mayAddStep whether a change of step is one that Back should undo
 */
export function showAddress({ tab, step, address }, mayAddStep) {
  const isOwed = mayAddStep || Boolean(unwritten?.isNewStep);
  latest = address;
  unwritten = { tab, step, address, isNewStep: isOwed && history.state?.step !== step };
  write();
}

/** The learner has gone back or forward, so what was waiting must not be written over the step that they reached. */
export function forgetUnwritten() {
  unwritten = null;
}

/** @param {Place} place */
function isWritten({ tab, step, address }) {
  const isSameState = history.state?.tab === tab && history.state?.step === step;
  return isSameState && new URL(address, location.href).href === location.href;
}

function write() {
  clearTimeout(retry);
  if (!unwritten) return;
  const { tab, step, address, isNewStep } = unwritten;
  try {
    if (!isWritten(unwritten)) history[isNewStep ? "pushState" : "replaceState"]({ tab, step }, "", address);
  } catch {
    // Safari throws after 100 changes in 30 seconds. Chromium ignores the call instead.
  }
  if (isWritten(unwritten)) unwritten = null;
  else retry = setTimeout(write, RETRY_TIME);
}
