// This file says which view an event belongs to. An event whose view has gone is ignored.
// A quick second tap, or a key that bounces or is held, belongs to the view on which the first was made.

import { distance } from "./hexes.js";

/** @typedef {import("./hexes.js").Point} Point */
/** @typedef {import("./link.js").Message} Message */
/**
 * The view on which an event was made. It is empty for a view that has yet to arrive, and `filledIn` completes it.
 * @typedef {{view?: string, tab?: string}} Stamp
 */
/** @typedef {(message: Message, stamp: Stamp) => void} Send */
/** @typedef {{time: number, control: string, stamp: Stamp}} Gesture */

export const REPEAT_TIME = 500; // milliseconds
const SAME_SPOT = 32; // Two taps within so many pixels, which is about a fingertip, are on the same spot.
const RETREATS = ["back", "previous"]; // These commands skip and answer nothing, so their keys may always repeat.

/** @type {Stamp} */
let shown = {};
let press = { time: 0, spot: { x: 0, y: 0 }, stamp: shown };
/** @type {(Gesture & {spot: Point}) | null} */
let lastTap = null;
/** @type {(Gesture & {key: string}) | null} */
let lastKey = null;
/** @type {Set<Message>} */
const unansweredKeys = new Set();

/** @param {Stamp} stamp of the view that has just been drawn */
export function noteShown(stamp) {
  shown = stamp;
}

/** @param {Message} message which has been dealt with */
export function noteAnswered(message) {
  unansweredKeys.delete(message);
}

/** Return the stamp of the view that is on screen. */
export function stampNow() {
  return shown;
}

/**
 * Complete a stamp as its event is sent. Every event that shares the stamp then belongs to the same view.
 * @param {Stamp} stamp
 */
export function filledIn(stamp) {
  return stamp.tab ? stamp : Object.assign(stamp, shown);
}

/**
 * Note that a finger or the mouse has gone down. A tap or a drag belongs to the view on which it begins.
 * @param {PointerEvent} event
 */
export function notePress(event) {
  press = { time: event.timeStamp, spot: { x: event.clientX, y: event.clientY }, stamp: shown };
  lastKey = null;
}

/**
 * Return the stamp of the tap that is ending, or null if it is a second tap on a control that has just appeared.
 * @param {Event} event
 * @param {string} control a name for what was tapped
 * @param {(spot: Point) => string} controlAt names what is now at a spot, where neighbours touch as hexes do
 * @returns {Stamp | null}
 */
export function stampOfTap(event, control, controlAt = () => control) {
  const first = lastTap;
  const { spot } = press;
  const isRepeat = first !== null && press.time - first.time < REPEAT_TIME && distance(spot, first.spot) <= SAME_SPOT;
  if (!isRepeat) {
    lastTap = { time: event.timeStamp, spot, control, stamp: press.stamp };
    return press.stamp;
  }
  first.time = event.timeStamp;
  const isSameControl = control === first.control || controlAt(first.spot) === first.control;
  return isSameControl ? first.stamp : null;
}

/**
 * Return the stamp of a touch that lays tiles. However soon and near it follows another such touch, it counts.
 * @param {Event} event
 */
export function stampOfPaint(event) {
  return stampOfTap(event, "paint");
}

/**
 * Return the stamp of a key, or null if it is a repeat that has come to mean something else.
 * A key typed ahead of the reply to another key is meant for the view that the other leads to.
 * @param {KeyboardEvent} event
 * @param {Message} message what the key would send
 * @returns {Stamp | null}
 */
export function stampOfKey(event, message) {
  const control = `${message.type} ${message.id ?? message.hex}`;
  const isRetreat = RETREATS.includes(`${message.id}`) && event.key !== "Enter" && event.key !== " ";
  const isSoon = lastKey !== null && event.timeStamp - lastKey.time < REPEAT_TIME;
  if (lastKey?.key === event.key && !isRetreat && (event.repeat || isSoon)) {
    lastKey.time = event.timeStamp;
    if (control !== lastKey.control) return null;
  } else {
    const isTypedAhead = unansweredKeys.size > 0;
    lastKey = { time: event.timeStamp, key: event.key, control, stamp: isTypedAhead ? {} : shown };
  }
  unansweredKeys.add(message);
  return lastKey.stamp;
}

/** @param {KeyboardEvent} event any key, which ends a run of another */
export function noteKey(event) {
  if (event.key !== lastKey?.key) lastKey = null;
  lastTap = null;
}
