// The teacher's page: it keeps its live part up to date.

import { morph } from "./morph.js";

const PAUSE = 2000; // milliseconds
const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));

async function refresh() {
  try {
    const response = await fetch("/teacher/live");
    if (response.ok) morph(live, Object.assign(document.createElement("div"), { innerHTML: await response.text() }));
    offline.hidden = true;
  } catch {
    offline.hidden = false;
  }
  setTimeout(refresh, PAUSE);
}

setTimeout(refresh, PAUSE);
