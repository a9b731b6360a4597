// Notices are passing messages over the view. A longer one stays for longer.

const LEAST_TIME = 4000; // milliseconds
const TIME_PER_LETTER = 50;
const MOST_TIME = 15_000;

const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));

/** @param {string} text */
export function notify(text, { isWarning = true } = {}) {
  const notice = document.createElement("p");
  notice.textContent = text;
  notice.className = isWarning ? "warning" : "";
  notices.append(notice);
  const letters = text.replace(/\p{Script=Han}/gu, "xxx").length; // A Chinese character takes as long to read as three.
  setTimeout(() => notice.remove(), Math.min(LEAST_TIME + TIME_PER_LETTER * letters, MOST_TIME));
}

export function clearNotices() {
  notices.replaceChildren();
}
