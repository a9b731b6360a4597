// This file shows how the tutor's start is going, and any trouble with it. shell.css draws each state.

import { keepForOffline, lookForUpdate } from "./versions.js";

const page = document.documentElement;
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("#loading progress"));
const storageTrouble = /** @type {HTMLElement} */ (document.getElementById("storage-trouble"));

/** @param {number} fraction of the download that has come */
export function showProgress(fraction) {
  if (Number.isFinite(fraction)) bar.value = fraction;
}

/** Say that the tutor has answered. The page is uncovered once that answer has been drawn. */
export function showReady() {
  if (page.hasAttribute("data-ready")) return;
  setTimeout(() => {
    page.toggleAttribute("data-ready", true);
    page.removeAttribute("data-failure");
    markVisited();
    keepForOffline();
  });
}

/**
 * Put a message and a way to try again in place of the tutor. Of several failures, the first is the cause.
 * @param {"unsupported" | "download" | "start"} kind
 */
export function showFailure(kind) {
  page.dataset.failure ??= kind;
  lookForUpdate(); // A newer version may be the cure.
}

/** @param {boolean} isTroubled whether the browser is failing to store the learner's progress */
export function showStorageTrouble(isTroubled) {
  storageTrouble.hidden = !isTroubled;
}

/** Leave the mark by which `first_look.js` knows not to show a new learner's home screen. */
function markVisited() {
  try {
    localStorage.setItem(`hive-tutor ${new URL(".", location.href).pathname} visited`, "yes");
  } catch {
    // A browser that refuses this keeps no progress either, so its learner is always a new one.
  }
}
