// This file keeps the live part of a teacher's page up to date. It is served beside the page's own scripts.

import { morph } from "./morph.js";

const PAUSE = 2000; // milliseconds
const live = /** @type {HTMLElement} */ (document.querySelector("[data-live]"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));

/** Fetch the live part again. The reply is either that part alone, or a whole page that holds it. */
async function refresh() {
  try {
    const response = await fetch(live.dataset.live ?? "");
    const reply = document.createElement("div");
    reply.innerHTML = await response.text();
    if (response.ok) morph(live, reply.querySelector("[data-live]") ?? reply);
    offline.hidden = true;
  } catch {
    offline.hidden = false;
  }
  setTimeout(refresh, PAUSE);
}

setTimeout(refresh, PAUSE);
