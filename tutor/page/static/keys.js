// The keyboard. The view says which key gives which command, and where the keys most likely belong.

import { messageOf } from "./controls.js";
import { cursor, step } from "./cursor.js";
import { board } from "./hexes.js";
import { noteKey, stampOfKey } from "./stamps.js";
import { refit, slide } from "./viewport.js";

/** @typedef {import("./link.js").Message} Message */

/** @type {Record<string, string>} */
const NAMES = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", " ": "space" };
/** @type {Record<string, [number, number]>} */
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };
/** @type {Record<string, string>} */
const TARGETS = { board: "#board", choices: ".choice.first", list: ".listing [aria-current]", entry: "[name=text]" };

let reason = "";
/** @type {Element | null} */
let clickedButton = null; // it has the focus only because it was clicked, so the view's own keys come first

/** @returns {HTMLElement} */
const screen = () => document.querySelector(".screen") ?? document.body;
const front = () => document.querySelector(".dialog") ?? screen();

/** After a new view. A finger gets no keyboard that it did not ask for, and keeps one that it did. */
export function settleFocus(isByTouch = false) {
  const { focus = "", reason: now = "" } = screen().dataset;
  const active = document.activeElement;
  const isStale = active?.matches(".listing button:not([aria-current])");
  if (now === reason && !isStale && front().contains(active)) return;
  reason = now;
  if (active?.matches("[name=text]") && front().contains(active)) return;
  const isUnasked = isByTouch && focus === "entry" && !front().querySelector(".panel .entry");
  const wanted = isStale ? TARGETS.list : isUnasked ? null : TARGETS[focus];
  const target = [wanted, ".panel .words", "button"]
    .map((selector) => selector && front().querySelector(selector))
    .find(Boolean);
  if (target instanceof HTMLElement || target instanceof SVGElement)
    target.focus({ preventScroll: !target.closest(".rows") });
}

/**
 * Arrows move along a row of buttons. In a list, a row is chosen as soon as it is moved to.
 * @param {Element} from
 * @param {number} count
 */
function moveAlong(from, count) {
  const list = from.closest(".listing") ?? (from.closest(".search") && front().querySelector(".listing"));
  const buttons = [
    ...(list ?? from.closest(".rows, .actions") ?? front()).querySelectorAll(list ? "button" : ".choice, .command"),
  ];
  const at = buttons.indexOf(list?.querySelector("[aria-current]") ?? from);
  const next = list ? buttons[at + count] : buttons.at((at + count) % buttons.length);
  if (next instanceof HTMLElement) list ? next.click() : next.focus();
}

/**
 * @param {KeyboardEvent} event
 * @param {(message: Message) => void} send
 * @returns {boolean} whether the key was one of ours
 */
function take(event, send) {
  const key = NAMES[event.key] ?? (event.key.length > 1 ? event.key.toLowerCase() : event.key);
  const target = event.target instanceof Element ? event.target : document.body;
  const command = key === "?" ? "help" : JSON.parse(screen().dataset.keys ?? "{}")[key];
  const [across, down] = STEPS[key] ?? [0, 0];
  const isOnBoard = target === board();
  const isPress = key === "enter" || key === "space";
  const ownMessage = messageOf(target);
  if (target.matches("input, textarea") && key !== "escape") {
    if (event.isComposing || !ownMessage) return false;
    if (key === "enter") send(ownMessage);
    else if (down) moveAlong(target, down);
    return key === "enter" || Boolean(down);
  }
  if (target.matches("button, a") && isPress && !(command && target === clickedButton)) {
    if (ownMessage) send(ownMessage);
    return Boolean(ownMessage);
  }
  if (command) send({ type: "chose", id: command, hex: cursor });
  else if (isOnBoard && (across || down)) step(across, down);
  else if (isOnBoard && isPress) send({ type: "hex", hex: cursor });
  else if (key in ZOOMS && board()) {
    const middle = { x: innerWidth / 3, y: innerHeight / 3 };
    slide(middle, middle, ZOOMS[key]);
  } else if (key === "0") refit(true);
  else if ((across || down) && target.matches("button")) moveAlong(target, across + down);
  else return false;
  return true;
}

/** @param {import("./stamps.js").Send} send */
export function watchKeys(send) {
  addEventListener("pointerdown", ({ target }) => {
    document.body.classList.remove("by-keys");
    clickedButton = target instanceof Element ? target.closest("button") : null;
  });
  addEventListener("focusin", ({ target }) => {
    if (target !== clickedButton) clickedButton = null;
  });
  addEventListener("keydown", (event) => {
    document.body.classList.add("by-keys");
    noteKey(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isOurs = take(event, (message) => {
      const stamp = stampOfKey(event, message);
      if (stamp) send(message, stamp);
    });
    if (isOurs) event.preventDefault();
  });
}
