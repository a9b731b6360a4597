// The learner's page. It sends events and shows the replies; the server decides everything.

import { cursor, settle } from "./cursor.js";
import { asBase64, download } from "./files.js";
import { settleFocus, watchKeys } from "./keys.js";
import { inOrder, post } from "./link.js";
import { morph } from "./morph.js";
import { stillness, withMotion } from "./motion.js";
import { watchPointers } from "./pointer.js";
import { refit } from "./viewport.js";

/** @typedef {import("./link.js").Message} Message */
/** @typedef {import("./link.js").Reply} Reply */

const REFRESH_TIME = 5000; // milliseconds between looks for newly set work, on a pupil's home screen

const root = /** @type {HTMLElement} */ (document.getElementById("tutor"));
const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));
const send = inOrder(exchange);
let tab = root.dataset.tab;
let isByTouch = matchMedia("(pointer: coarse)").matches;
let isAwaiting = false;
let timer = 0;
let timers = 0;

/** @param {string} words */
function notify(words, isWarning = true) {
  const notice = Object.assign(document.createElement("p"), {
    textContent: words,
    className: isWarning ? "warning" : "",
  });
  notices.append(notice);
  setTimeout(() => notice.remove(), Math.min(4000 + 50 * words.length, 15_000));
}

/** @param {Message} message */
async function exchange(message) {
  if (message.type === "tick" && message.timer !== timers) return;
  const address = location.pathname + location.search;
  const { status, text } = await post("/event", { address, ...message, tab, isStill: stillness.matches });
  if (status === 401) location.reload();
  else if (status !== 200) notify(text);
  else show(JSON.parse(text), message);
}

/**
 * @param {Reply} reply
 * @param {Message} message
 */
function show(reply, message) {
  tab = reply.tab;
  const wanted = Object.assign(document.createElement("div"), { innerHTML: reply.html });
  const said = root.querySelector(".panel .words")?.textContent;
  withMotion(() => morph(root, wanted), message.type === "drag");
  if (said !== root.querySelector(".panel .words")?.textContent)
    for (const part of root.querySelectorAll(".panel, .panel .words")) part.scrollTop = 0;
  document.title = root.querySelector(".screen")?.getAttribute("data-title") ?? "";
  refit(reply.isAfresh);
  settle();
  settleFocus(isByTouch);
  root.querySelector(".listing [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  root.querySelector(".words .hint")?.scrollIntoView({ block: "nearest" });
  const isNewStep = history.state?.step !== reply.step && !reply.isAfresh && !["start", "visit"].includes(message.type);
  history[isNewStep ? "pushState" : "replaceState"]({ tab, step: reply.step }, "", reply.address);
  carryOut(reply, message);
}

/**
 * @param {Reply} reply
 * @param {Message} message
 */
function carryOut(reply, message) {
  if (reply.clear || !["tick", "found", "refresh"].includes(message.type)) notices.replaceChildren();
  for (const { words, isWarning } of reply.notices) notify(words, isWarning);
  if (reply.isAfresh && message.type !== "visit")
    notify("This page had to be opened afresh. Your progress is kept.", false);
  if (reply.wait !== undefined) {
    clearTimeout(timer);
    const number = ++timers;
    if (reply.wait) timer = setTimeout(() => send({ type: "tick", timer: number }), 1000 * reply.wait);
  }
  if (reply.copy)
    navigator.clipboard?.writeText(reply.copy).catch(() => notify("The browser kept its clipboard shut."));
  if (reply.download) download(reply.download);
  document.body.toggleAttribute("data-searching", reply.isSearching);
  if (reply.isSearching && !isAwaiting) {
    isAwaiting = true;
    post("/wait", { tab }).then(() => {
      isAwaiting = false;
      send({ type: "found" });
    });
  }
}

/** @param {MouseEvent} event */
function clicked({ target }) {
  if (!(target instanceof Element)) return;
  const button = target.closest("button");
  if (button?.dataset.choose) send({ type: "chose", id: button.dataset.choose, hex: cursor });
  else if (button?.dataset.piece) send({ type: "piece", id: button.dataset.piece });
  else if (button?.matches(".fit")) refit(true);
}

/** @param {Event} event */
async function entered({ target }) {
  if (!(target instanceof HTMLInputElement)) return;
  const file = target.files?.[0];
  if (target.type !== "file") send({ type: "typing", text: target.value });
  else if (file && file.size > Number(root.dataset.mostBytes)) notify(root.dataset.tooLarge ?? "");
  else if (file) send({ type: "upload", id: file.name, data: await asBase64(file) });
  if (file) target.value = "";
}

/** @param {SubmitEvent} event */
function submitted(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const first = form.parentElement?.querySelector(".choice.first")?.getAttribute("data-choose");
  const text = `${new FormData(form).get("text")}`;
  if (text.length > Number(root.dataset.mostBytes)) notify(root.dataset.tooLarge ?? "");
  else if (!form.hasAttribute("data-filters")) send({ type: "typed", text });
  else if (first) send({ type: "chose", id: first });
}

root.addEventListener("click", clicked);
root.addEventListener("input", entered);
root.addEventListener("submit", submitted);
addEventListener("pointerdown", ({ target, pointerType }) => {
  isByTouch = pointerType === "touch";
  if (target instanceof Element && target.matches(".veil")) send({ type: "chose", id: "back" });
});
addEventListener("resize", () => refit(true));
addEventListener("popstate", ({ state }) => {
  send({ type: "visit", address: location.pathname + location.search, step: state?.tab === tab ? state.step : null });
});
setInterval(() => {
  const isQuiet = !document.hidden && document.body.dataset.waiting === "0";
  if (isQuiet && root.querySelector("[data-refreshes]")) send({ type: "refresh" });
}, REFRESH_TIME);
watchPointers(send);
watchKeys(send);
refit(true);
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
send({ type: "start", earlier: (navigation?.type === "reload" && history.state?.tab) || "" });
