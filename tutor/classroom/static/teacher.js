// The teacher's pages: each keeps its live part up to date.

import { morph } from "./morph.js";

const PAUSE = 2000; // milliseconds
const live = /** @type {HTMLElement} */ (document.querySelector("[data-live]"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));

async function refresh() {
  try {
    const response = await fetch(live.dataset.live ?? "");
    const reply = Object.assign(document.createElement("div"), { innerHTML: await response.text() });
    if (response.ok) morph(live, reply.querySelector("[data-live]") ?? reply);
    offline.hidden = true;
  } catch {
    offline.hidden = false;
  }
  setTimeout(refresh, PAUSE);
}

setTimeout(refresh, PAUSE);
