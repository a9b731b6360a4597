// This file follows the keyboard. The view says which key gives which command.

import { messageOf } from "./controls.js";
import { cursor, stepCursor } from "./cursor.js";
import { moveAlong, moveToNextRow, screen } from "./focus.js";
import { board } from "./hexes.js";
import { noteKey, stampOfKey } from "./stamps.js";
import { fitAfresh, slide } from "./viewport.js";

/** @typedef {(message: import("./link.js").Message) => void} SendForKey */

/** @type {Record<string, string>} */
const KEY_NAMES = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", " ": "space" };
/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/**
 * This button has the focus only because it was clicked, so the view's own keys come before it.
 * @type {Element | null}
 */
let clickedButton = null;

/**
 * Return a key's name as views give it, such as "h", "H" or "escape".
 * @param {KeyboardEvent} event
 */
function nameOf({ key }) {
  if (key in KEY_NAMES) return KEY_NAMES[key];
  return key.length > 1 ? key.toLowerCase() : key;
}

/**
 * @param {string} key
 * @returns {string | undefined}
 */
function commandOf(key) {
  return key === "?" ? "help" : JSON.parse(screen().dataset.keys ?? "{}")[key];
}

/**
 * Act on a key, and return whether it was one of ours. The others are left to the browser.
 * @param {KeyboardEvent} event
 * @param {SendForKey} send
 */
function takeKey(event, send) {
  const key = nameOf(event);
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.matches("input, textarea") && key !== "escape") {
    return !event.isComposing && takeKeyInEntry(key, target, send);
  }
  const command = commandOf(key);
  const isPress = key === "enter" || key === "space";
  if (isPress && target.matches("button, a") && !(command && target === clickedButton)) {
    const message = messageOf(target);
    if (message) send(message);
    return Boolean(message);
  }
  if (command) send({ type: "chose", id: command, hex: cursor });
  else if (isPress && target === board()) send({ type: "hex", hex: cursor });
  else return takeKeyThatMoves(key, target);
  return true;
}

/**
 * In a line of text, Enter sends it, and up and down move among the choices that go with it.
 * @param {string} key
 * @param {Element} entry
 * @param {SendForKey} send
 */
function takeKeyInEntry(key, entry, send) {
  const message = messageOf(entry);
  if (!message) return false;
  if (key === "enter") send(message);
  else if (key === "up") moveAlong(entry, -1);
  else if (key === "down") moveAlong(entry, 1);
  else return false;
  return true;
}

/**
 * Act on a key that moves the cursor, the focus or the table, and so sends nothing itself.
 * @param {string} key
 * @param {Element} target
 */
function takeKeyThatMoves(key, target) {
  const [across, down] = ARROWS[key] ?? [0, 0];
  const zoomSpot = { x: innerWidth / 3, y: innerHeight / 3 };
  if (key in ARROWS && target === board()) stepCursor(across, down);
  else if (down && moveToNextRow(target, down)) return true;
  else if (key in ARROWS && target.matches("button")) moveAlong(target, across + down);
  else if (key in ZOOMS && board()) slide(zoomSpot, zoomSpot, ZOOMS[key]);
  else if (key === "0") fitAfresh();
  else return false;
  return true;
}

/**
 * Begin to follow the keyboard.
 * @param {import("./stamps.js").Send} send
 */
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
    const isOurs = takeKey(event, (message) => {
      const stamp = stampOfKey(event, message);
      if (stamp) send(message, stamp);
    });
    if (isOurs) event.preventDefault();
  });
}
