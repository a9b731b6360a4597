// The learner's page. It sends events and shows the replies; the server decides everything.

import { addressInBar, forgetUnwritten, latestAddress, showAddress } from "./address.js";
import { copy, markOffered } from "./clipboard.js";
import { messageOf } from "./controls.js";
import { settle } from "./cursor.js";
import { asBase64, download } from "./files.js";
import { settleFocus, watchKeys } from "./keys.js";
import { inOrder, nextSerial, post } from "./link.js";
import { morph } from "./morph.js";
import { stillness, withMotion } from "./motion.js";
import { watchPointers } from "./pointer.js";
import { filledIn, noteAnswered, notePress, noteShown, stampNow, stampOfTap } from "./stamps.js";
import { refit } from "./viewport.js";

/** @typedef {import("./link.js").Message} Message */
/** @typedef {import("./link.js").Reply} Reply */
/** @typedef {import("./stamps.js").Stamp} Stamp */

const REFRESH_TIME = 5000; // milliseconds between looks for newly set work, on a pupil's home screen

const root = /** @type {HTMLElement} */ (document.getElementById("tutor"));
const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));
const send = inOrder(exchange);
let tab = root.dataset.tab;
let isByTouch = matchMedia("(pointer: coarse)").matches;
let isAwaiting = false;
let isRefreshDue = false;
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

/**
 * @param {Message} message
 * @param {Stamp} [stamp] of the view on which the learner made it. The script's own messages have none
 */
async function exchange(message, stamp) {
  if (message.type === "tick" && message.timer !== timers) return;
  if (message.type === "refresh") isRefreshDue = false;
  const madeOn = stamp && filledIn(stamp);
  const envelope = { tab, view: madeOn?.view, serial: nextSerial(), isStill: stillness.matches };
  const isTooLarge = `${message.text}`.length > Number(root.dataset.mostBytes);
  const { status, text } = isTooLarge
    ? { status: 413, text: root.dataset.tooLarge ?? "" }
    : await post("/event", { address: latestAddress(), ...message, ...envelope });
  noteAnswered(message);
  if (status === 401) location.reload();
  else if (status !== 200) notify(text);
  else {
    show(JSON.parse(text), message);
    if (madeOn && madeOn.tab !== tab)
      notify("This page had to be opened afresh, so your last tap may not have counted.", false);
  }
}

/**
 * @param {Reply} reply
 * @param {Message} message
 */
function show(reply, message) {
  tab = reply.tab;
  const wanted = Object.assign(document.createElement("div"), { innerHTML: reply.html });
  markOffered(wanted, reply.copy);
  const said = root.querySelector(".panel .words")?.textContent;
  withMotion(() => morph(root, wanted), message.type === "drag");
  noteShown({ view: reply.view, tab: reply.tab });
  if (said !== root.querySelector(".panel .words")?.textContent)
    for (const part of root.querySelectorAll(".panel, .panel .words")) part.scrollTop = 0;
  document.title = root.querySelector(".screen")?.getAttribute("data-title") ?? "";
  refit(reply.isAfresh);
  settle();
  settleFocus(isByTouch);
  root.querySelector(".listing [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  root.querySelector(".words .hint")?.scrollIntoView({ block: "nearest" });
  showAddress(reply, !reply.isAfresh && !["start", "visit"].includes(message.type));
  carryOut(reply, message);
}

/**
 * @param {Reply} reply
 * @param {Message} message
 */
function carryOut(reply, message) {
  if (reply.clear || !["tick", "found", "refresh"].includes(message.type)) notices.replaceChildren();
  for (const { words, isWarning } of reply.notices) notify(words, isWarning);
  if (reply.wait !== undefined) {
    clearTimeout(timer);
    const number = ++timers;
    if (reply.wait) timer = setTimeout(() => send({ type: "tick", timer: number }), 1000 * reply.wait);
  }
  if (reply.copy) copyAndSaySo(reply.copy);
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

/** @param {string} text */
async function copyAndSaySo(text) {
  if (await copy(text)) notify("Copied to the clipboard.", false);
  else notify("The browser would not copy this. Copy the text yourself, or save it as a file.");
}

/** Catch up with what has been done elsewhere, such as in another tab. */
function refresh() {
  if (document.hidden || isRefreshDue) return;
  isRefreshDue = true;
  send({ type: "refresh" });
}

/** @param {MouseEvent} event */
function clicked(event) {
  const control = event.target instanceof Element ? event.target.closest("button, a, label") : null;
  if (!control) return;
  const message = messageOf(control);
  const name = message ? `${message.type} ${message.id}` : `${control.textContent}`;
  const isByPointer = event.detail > 0;
  const stamp = isByPointer ? stampOfTap(event, name) : stampNow();
  if (!stamp) event.preventDefault();
  else if (message) send(message, stamp);
  else if (control.matches(".fit")) refit(true);
}

/** @param {PointerEvent} event */
function pressed(event) {
  isByTouch = event.pointerType === "touch";
  notePress(event);
  if (!(event.target instanceof Element && event.target.matches(".veil"))) return;
  const stamp = stampOfTap(event, "veil");
  if (stamp) send({ type: "chose", id: "back" }, stamp);
}

/** @param {Event} event */
async function entered({ target }) {
  if (!(target instanceof HTMLInputElement)) return;
  const file = target.files?.[0];
  const stamp = stampNow();
  if (target.type !== "file") send({ type: "typing", text: target.value }, stamp);
  else if (file && file.size > Number(root.dataset.mostBytes)) notify(root.dataset.tooLarge ?? "");
  else if (file) send({ type: "upload", id: file.name, data: await asBase64(file) }, stamp);
  if (file) target.value = "";
}

/** @param {SubmitEvent} event */
function submitted(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  send({ type: "typed", text: `${new FormData(form).get("text")}` }, stampNow());
}

root.addEventListener("click", clicked);
root.addEventListener("input", entered);
root.addEventListener("submit", submitted);
addEventListener("pointerdown", pressed);
addEventListener("focus", refresh);
document.addEventListener("visibilitychange", refresh);
addEventListener("resize", () => refit(true));
addEventListener("popstate", ({ state }) => {
  forgetUnwritten();
  send({ type: "visit", address: addressInBar(), step: state?.tab === tab ? state.step : null });
});
setInterval(() => {
  if (document.body.dataset.waiting === "0" && root.querySelector("[data-refreshes]")) refresh();
}, REFRESH_TIME);
watchPointers(send);
watchKeys(send);
refit(true);
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
send({ type: "start", earlier: (navigation?.type === "reload" && history.state?.tab) || "" });
