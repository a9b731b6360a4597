// This file runs the learner's page. It sends events and shows the replies, and Python decides everything.

import { forgetUnwritten, latestAddress, showAddress } from "./address.js";
import { copy } from "./clipboard.js";
import { messageOf } from "./controls.js";
import { settleCursor } from "./cursor.js";
import { asBase64, download } from "./files.js";
import { settleFocus } from "./focus.js";
import { addressInBar, post } from "./host.js";
import { watchKeys } from "./keys.js";
import { inOrder, nextSerial } from "./link.js";
import { morph } from "./morph.js";
import { stillness, withMotion } from "./motion.js";
import { clearNotices, notify } from "./notices.js";
import { showWetPaint, wipeAnswered } from "./paint.js";
import { watchPointers } from "./pointer.js";
import { shareLink } from "./sharing.js";
import { filledIn, noteAnswered, notePress, noteShown, stampNow, stampOfTap } from "./stamps.js";
import { fitAfresh, fitIfNeeded } from "./viewport.js";
import { takeWords, words } from "./words.js";

/** @typedef {import("./link.js").Message} Message */
/** @typedef {import("./link.js").Reply} Reply */
/** @typedef {import("./stamps.js").Stamp} Stamp */

const REFRESH_TIME = 5000; // A pupil's home screen looks for newly set work every so many milliseconds.
const UNPROMPTED = ["tick", "found", "refresh"]; // The learner did nothing to send these, so their notices stay.
const IN_PLACE = ["start", "visit"]; // The browser has already made a step of history for these.
const OK = 200;
const SIGNED_OUT = 401;

const root = /** @type {HTMLElement} */ (document.getElementById("tutor"));
const mostBytes = Number(root.dataset.mostBytes);
const send = inOrder(exchange);
const documentStamp = stampNow(); // Events that are made before the first reply have this stamp.
let tab = root.dataset.tab;
let isByTouch = matchMedia("(pointer: coarse)").matches;
let isAwaitingSearch = false;
let isRefreshQueued = false;
let timer = 0;
let timerNumber = 0; // A tick that was queued by an earlier timer is dropped.

/**
 * Send one message, and show its reply.
 * @param {Message} message
 * @param {Stamp} [stamp] of the view on which the learner made it. The script's own messages have none
 */
async function exchange(message, stamp) {
  if (message.type === "tick" && message.timer !== timerNumber) return;
  if (message.type === "refresh") isRefreshQueued = false;
  if (stamp === documentStamp && !stamp.tab && hasOpenedElsewhere()) {
    noteAnswered(message);
    return;
  }
  const madeOn = stamp && filledIn(stamp);
  if (typeof message.text === "string" && message.text.length > mostBytes) {
    noteAnswered(message);
    notify(words("tooLarge"));
    return;
  }
  const language = document.documentElement.lang;
  const envelope = { tab, language, view: madeOn?.view, serial: nextSerial(), isStill: stillness.matches };
  const { status, text } = await post("event", { address: latestAddress(), ...message, ...envelope });
  noteAnswered(message);
  wipeAnswered(message);
  if (status === SIGNED_OUT) {
    location.reload();
  } else if (status === OK) {
    const reply = JSON.parse(text);
    takeReply(reply, message);
    if (madeOn && madeOn.tab !== tab && !reply.isAccountedFor) notify(words("openedAfresh"), { isWarning: false });
  } else {
    notify(text);
  }
}

/** Return whether the tab is not at the document's screen. A site's document is the home screen at any address. */
function hasOpenedElsewhere() {
  return tab !== root.dataset.tab && latestAddress() !== root.dataset.address;
}

/**
 * @param {Reply} reply
 * @param {Message} message
 */
function takeReply(reply, message) {
  tab = reply.tab;
  if (reply.scriptWords) takeWords(reply.scriptWords);
  showView(reply, message);
  showAddress(reply, !reply.isAfresh && !IN_PLACE.includes(message.type));
  carryOutEffects(reply, message);
}

function panelText() {
  return root.querySelector(".panel .words")?.textContent;
}

/**
 * @param {Reply} reply
 * @param {Message} message
 */
function showView(reply, message) {
  const wanted = document.createElement("div");
  wanted.innerHTML = reply.html;
  const earlierText = panelText();
  withMotion(() => morph(root, wanted), message.type === "drag");
  showWetPaint();
  noteShown({ view: reply.view, tab: reply.tab });
  if (panelText() !== earlierText) {
    for (const part of root.querySelectorAll(".panel, .panel .words")) part.scrollTop = 0;
  }
  document.title = root.querySelector(".screen")?.getAttribute("data-title") ?? "";
  if (document.documentElement.lang !== reply.language) document.documentElement.lang = reply.language;
  if (reply.isAfresh) fitAfresh();
  else fitIfNeeded();
  settleCursor();
  settleFocus(isByTouch);
  root.querySelector(".listing [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  root.querySelector(".words .hint")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Reply} reply
 * @param {Message} message
 */
function carryOutEffects(reply, message) {
  if (reply.clear || !UNPROMPTED.includes(message.type)) clearNotices();
  for (const notice of reply.notices) notify(notice.words, { isWarning: notice.isWarning });
  if (reply.wait !== undefined) setTimer(reply.wait);
  if (reply.copy) copyAndSaySo(reply.copy);
  if (reply.download) download(reply.download);
  document.body.toggleAttribute("data-searching", reply.isSearching);
  if (reply.isSearching && !isAwaitingSearch) awaitSearch();
}

/**
 * Send a tick after so many seconds, in place of any that is due. With no time, only call that one off.
 * @param {number | null} seconds
 */
function setTimer(seconds) {
  clearTimeout(timer);
  timerNumber += 1;
  const tick = { type: "tick", timer: timerNumber };
  if (seconds) timer = setTimeout(() => send(tick), 1000 * seconds);
}

/** Wait for the tab's search outside the queue, so that taps go on being answered, and then ask for its outcome. */
async function awaitSearch() {
  isAwaitingSearch = true;
  await post("wait", { tab });
  isAwaitingSearch = false;
  send({ type: "found" });
}

/** @param {string} text */
async function copyAndSaySo(text) {
  if (await copy(text)) notify(words("copied"), { isWarning: false });
  else notify(words("notCopied"));
}

/** Catch up with what has been done elsewhere, such as in another tab. */
function refresh() {
  if (document.hidden || isRefreshQueued) return;
  isRefreshQueued = true;
  send({ type: "refresh" });
}

function refreshIfAsked() {
  const isIdle = document.body.dataset.waiting === "0";
  if (isIdle && root.querySelector("[data-refreshes]")) refresh();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element ? event.target.closest("button, a, label, [data-choose]") : null;
  if (!control) return;
  const message = messageOf(control);
  const name = message ? `${message.type} ${message.id}` : `control ${control.getAttribute("data-key")}`;
  const isByPointer = event.detail > 0;
  const stamp = isByPointer ? stampOfTap(event, name) : stampNow();
  if (!stamp) event.preventDefault();
  else if (message) send(message, stamp);
  else if (control.matches(".fit")) fitAfresh();
  else if (control.matches("[data-link]")) shareLink(`${control.getAttribute("data-link")}`);
}

/**
 * Note where a tap begins. One on the veil round a dialog closes the dialog.
 * @param {PointerEvent} event
 */
function onPointerDown(event) {
  isByTouch = event.pointerType === "touch";
  notePress(event);
  if (!(event.target instanceof Element && event.target.matches(".veil"))) return;
  const stamp = stampOfTap(event, "veil");
  if (stamp) send({ type: "chose", id: "back" }, stamp);
}

/** @param {Event} event */
function onInput({ target }) {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.type === "file") upload(target);
  else send({ type: "typing", text: target.value }, stampNow());
}

/** @param {HTMLInputElement} input */
async function upload(input) {
  const file = input.files?.[0];
  if (!file) return;
  const stamp = stampNow();
  if (input.dataset.progressBytes) {
    const data = file.size > Number(input.dataset.progressBytes) ? undefined : await asBase64(file);
    send({ type: "progress", id: file.name, data }, stamp);
  } else if (file.size > mostBytes) {
    notify(words("tooLarge"));
  } else {
    send({ type: "upload", id: file.name, data: await asBase64(file) }, stamp);
  }
  input.value = ""; // Otherwise the same file could not be chosen again.
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  send({ type: "typed", text: `${new FormData(form).get("text")}` }, stampNow());
}

/** @param {PopStateEvent} event */
function onBackOrForward({ state }) {
  forgetUnwritten();
  send({ type: "visit", address: addressInBar(), step: state?.tab === tab ? state.step : null });
}

/** Return the id of the tab that this page had before it was reloaded, or an empty text. */
function tabBeforeReload() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "reload" ? (history.state?.tab ?? "") : "";
}

root.addEventListener("click", onClick);
root.addEventListener("input", onInput);
root.addEventListener("submit", onSubmit);
addEventListener("pointerdown", onPointerDown);
addEventListener("focus", refresh);
document.addEventListener("visibilitychange", refresh);
addEventListener("resize", fitAfresh);
addEventListener("popstate", onBackOrForward);
setInterval(refreshIfAsked, REFRESH_TIME);
watchPointers(send);
watchKeys(send);
fitAfresh();
send({ type: "start", earlier: tabBeforeReload() });
