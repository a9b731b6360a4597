// This file keeps the live part of a teacher's page up to date. It is served beside the page's own scripts.

import { morph } from "./morph.js";

const PAUSE = 2000; // milliseconds
const FORBIDDEN = 403; // The server answers so once a pupil has joined in this browser.
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));

/**
 * Make the live part like the one that was fetched. What the teacher has unfolded stays open, and the focus stays.
 * @param {HTMLElement} live
 * @param {Element} wanted
 */
function show(live, wanted) {
  const unfolded = new Set([...live.querySelectorAll("details[open]")].map((one) => one.getAttribute("data-key")));
  for (const details of wanted.querySelectorAll("details")) {
    details.open = unfolded.has(details.getAttribute("data-key"));
  }
  const focused = document.activeElement;
  morph(live, wanted);
  // An element loses the focus when it is moved within its list.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/**
 * Return whether the teacher has chosen another language since this page was loaded, as they may in another tab.
 * @param {Response} response
 */
function isInAnotherLanguage(response) {
  const code = response.headers.get("Content-Language");
  return code !== null && code !== document.documentElement.lang;
}

/**
 * Fetch the live part again. The reply is either that part alone, or a whole page that holds it.
 * @param {HTMLElement} live
 */
async function refresh(live) {
  try {
    const response = await fetch(live.dataset.live ?? "");
    const reply = document.createElement("div");
    reply.innerHTML = await response.text();
    // A redirection means that what the page showed has gone.
    if (response.redirected) location.replace(response.url);
    else if (response.status === FORBIDDEN || isInAnotherLanguage(response)) location.reload();
    else if (response.ok) show(live, reply.querySelector("[data-live]") ?? reply);
    offline.hidden = response.ok;
  } catch {
    offline.hidden = false;
  }
  setTimeout(refresh, PAUSE, live);
}

const livePart = document.querySelector("[data-live]");
if (livePart) setTimeout(refresh, PAUSE, livePart);
