// This file follows fingers and the mouse on the board. They tap, drag a piece, paint, pan and pinch.

import { moveCursorTo } from "./cursor.js";
import { between, board, cellOf, distance, hexAt } from "./hexes.js";
import { beginStroke, extendStroke, messageOfStroke, takesPaint, wipe } from "./paint.js";
import { REPEAT_TIME, stampOfPaint, stampOfTap } from "./stamps.js";
import { slide, toTable } from "./viewport.js";

/** @typedef {import("./hexes.js").Point} Point */
/** @typedef {import("./link.js").Message} Message */
/** @typedef {import("./paint.js").Stroke} Stroke */
/** @typedef {import("./stamps.js").Send} Send */
/**
 * A gesture lasts from the first finger's going down until the last is lifted.
 * @typedef {object} Gesture
 * @property {Point} start
 * @property {Element | null} piece the tile or the button of a hand on which it began
 * @property {boolean} hasMoved
 * @property {boolean} isPinch
 * @property {Stroke[]} strokes one for each finger, on a board that takes paint, unless they have begun to pinch
 * @property {number} lastDown the time at which the latest finger went down
 */

const TAP_SLOP = 9; // A tap may wander so many pixels.
const LONGEST_TAP = 300; // Fingers that overlap but lie still, and lift within so many milliseconds, have each tapped.
const MOST_WHEEL_DELTA = 60; // One notch of a wheel counts for no more than this, whatever the device reports.
const WHEEL_SLOWNESS = 300;

/** @type {Map<number, Point>} */
const pointersDown = new Map();
/** @type {Gesture | null} */
let gesture = null;
/** @type {SVGSVGElement | null} */
let carried = null;
/** @type {{time: number, spot: Point, hex: import("./hexes.js").Hex} | null} */
let lastTap = null;

/** @param {MouseEvent} event */
function spotOf(event) {
  return { x: event.clientX, y: event.clientY };
}

/** @param {Point} onScreen */
function hexUnder(onScreen) {
  return hexAt(toTable(onScreen));
}

/** @param {Point} onScreen */
function nameOfHexUnder(onScreen) {
  return `hex ${hexUnder(onScreen)}`;
}

/** @param {Point} onScreen */
function tileUnder(onScreen) {
  const cell = cellOf(hexUnder(onScreen));
  return cell && document.querySelector(`#board .tile[transform="${cell.getAttribute("transform")}"]`);
}

/** @param {Element} piece a tile, or a button of a hand */
function floatingCopyOf(piece) {
  const copy = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  copy.setAttribute("class", "carried");
  copy.setAttribute("viewBox", "-44 -48 88 96");
  const drawing = piece.querySelector("svg") ?? piece;
  for (const part of drawing.children) copy.append(part.cloneNode(true));
  return document.body.appendChild(copy);
}

function stopAiming() {
  document.querySelector(".aimed")?.classList.remove("aimed");
}

/**
 * Show a piece under the pointer, and mark the hex that it would be dropped on.
 * @param {Element} piece
 * @param {Point} spot
 */
function carry(piece, spot) {
  carried ??= floatingCopyOf(piece);
  carried.style.left = `${spot.x}px`;
  carried.style.top = `${spot.y}px`;
  stopAiming();
  cellOf(hexUnder(spot))?.classList.add("aimed");
}

function letGo() {
  carried?.remove();
  carried = null;
  stopAiming();
}

/**
 * Return the hex on which a stroke begins. A double tap stays on one hex, even if the board has shifted under it.
 * @param {PointerEvent} event
 */
function startOfStroke(event) {
  const spot = spotOf(event);
  const last = lastTap;
  const isRepeat = last && event.timeStamp - last.time < REPEAT_TIME && distance(spot, last.spot) <= TAP_SLOP;
  const hasShifted = isRepeat && `${hexUnder(last.spot)}` !== `${last.hex}`;
  return hasShifted ? last.hex : hexUnder(spot);
}

/** @param {PointerEvent} event */
function onDown(event) {
  const target = event.target instanceof Element ? event.target.closest("#board, [data-piece]") : null;
  if (!target || event.button > 0) return;
  const spot = spotOf(event);
  if (event.isPrimary) pointersDown.clear();
  pointersDown.set(event.pointerId, spot);
  if (gesture && pointersDown.size > 1) {
    gesture.isPinch = true;
    gesture.lastDown = event.timeStamp;
    letGo();
    if (gesture.hasMoved || target !== board()) wipeStrokes(gesture);
    else if (gesture.strokes.length > 0) gesture.strokes.push(beginStroke(hexUnder(spot)));
  } else {
    if (gesture) wipeStrokes(gesture);
    const piece = target === board() ? tileUnder(spot) : target;
    const strokes = target === board() && takesPaint() ? [beginStroke(startOfStroke(event))] : [];
    gesture = { start: spot, piece, hasMoved: false, isPinch: false, strokes, lastDown: event.timeStamp };
  }
}

/** @param {Gesture} abandoned */
function wipeStrokes(abandoned) {
  for (const stroke of abandoned.strokes.splice(0)) wipe(stroke);
}

/** @param {Point} spot */
function isOnBoard(spot) {
  return Boolean(document.elementFromPoint(spot.x, spot.y)?.closest("#board"));
}

/**
 * Paint along the pointer's way. A browser may report several of its moves at once.
 * @param {Stroke} stroke
 * @param {PointerEvent} event
 */
function paint(stroke, event) {
  const spots = [...(event.getCoalescedEvents?.() ?? []), event].map(spotOf);
  for (const spot of spots.filter(isOnBoard)) extendStroke(stroke, toTable(spot));
}

/**
 * Send what a gesture has painted, unless it was called off.
 * @param {Gesture} ended
 * @param {PointerEvent} event
 * @param {Send} send
 */
function sendStrokes(ended, event, send) {
  const isIdlePinch = ended.isPinch && event.timeStamp - ended.lastDown > LONGEST_TAP;
  const stamp = isIdlePinch ? null : stampOfPaint(event);
  if (!stamp) {
    wipeStrokes(ended);
    return;
  }
  const isTap = !ended.hasMoved && !ended.isPinch;
  lastTap = isTap ? { time: event.timeStamp, spot: ended.start, hex: ended.strokes[0].last } : null;
  for (const stroke of ended.strokes) {
    moveCursorTo(stroke.last);
    send(messageOfStroke(stroke), stamp);
  }
}

/**
 * @param {Point} from where one finger was
 * @param {Point} to where it is now
 * @param {Point} otherFinger
 */
function pinch(from, to, otherFinger) {
  const zoom = distance(to, otherFinger) / (distance(from, otherFinger) || 1);
  slide(between(from, otherFinger, 0.5), between(to, otherFinger, 0.5), zoom);
}

/** @param {PointerEvent} event */
function onMove(event) {
  const earlierSpot = pointersDown.get(event.pointerId);
  if (!gesture || !earlierSpot) return;
  const spot = spotOf(event);
  if (gesture.isPinch && gesture.strokes.length > 0) {
    if (distance(spot, earlierSpot) <= TAP_SLOP) return;
    wipeStrokes(gesture);
  }
  gesture.hasMoved ||= distance(spot, gesture.start) > TAP_SLOP;
  const [, otherFinger] = [...pointersDown].find(([id]) => id !== event.pointerId) ?? [];
  if (!otherFinger && !gesture.hasMoved) return;
  if (otherFinger) pinch(earlierSpot, spot, otherFinger);
  else if (gesture.strokes.length > 0) paint(gesture.strokes[0], event);
  else if (gesture.piece && !gesture.isPinch) carry(gesture.piece, spot);
  else slide(earlierSpot, spot);
  pointersDown.set(event.pointerId, spot);
}

/**
 * Return the messages of a tap or a drag that has ended on the board.
 * @param {Gesture} ended
 * @param {Point} end
 * @returns {Message[]}
 */
function messagesOf({ start, piece, hasMoved }, end) {
  const source = hexUnder(start);
  const hex = hexUnder(end);
  const pieceInHand = piece?.getAttribute("data-piece");
  if (pieceInHand) {
    const isHeldAlready = piece?.getAttribute("aria-pressed") === "true";
    const taking = isHeldAlready ? [] : [{ type: "piece", id: pieceInHand }];
    return [...taking, { type: "hex", hex }];
  }
  if (hasMoved && `${source}` !== `${hex}`) return [{ type: "drag", source, hex }];
  return [{ type: "hex", hex: source }];
}

/**
 * @param {PointerEvent} event
 * @param {Send} send
 */
function onRelease(event, send) {
  const wasDown = pointersDown.delete(event.pointerId);
  if (wasDown && gesture && event.type === "pointercancel") wipeStrokes(gesture);
  if (!wasDown || !gesture || pointersDown.size > 0) return;
  const ended = gesture;
  const end = spotOf(event);
  gesture = null;
  letGo();
  if (ended.strokes.length > 0) {
    sendStrokes(ended, event, send);
    return;
  }
  const isPan = ended.hasMoved && !ended.piece;
  if (ended.isPinch || isPan || !isOnBoard(end) || event.type === "pointercancel") return;
  const pieceInHand = ended.piece?.getAttribute("data-piece");
  const control = pieceInHand ? `piece ${pieceInHand}` : nameOfHexUnder(ended.start);
  moveCursorTo(hexUnder(end));
  const stamp = stampOfTap(event, control, nameOfHexUnder);
  if (!stamp) return;
  for (const message of messagesOf(ended, end)) send(message, stamp);
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (!(event.target instanceof Element && event.target.closest("#board"))) return;
  event.preventDefault();
  const delta = Math.max(-MOST_WHEEL_DELTA, Math.min(event.deltaY, MOST_WHEEL_DELTA));
  slide(spotOf(event), spotOf(event), Math.exp(-delta / WHEEL_SLOWNESS));
}

/**
 * Begin to follow fingers and the mouse.
 * @param {Send} send
 */
export function watchPointers(send) {
  addEventListener("pointerdown", onDown);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", (event) => onRelease(event, send));
  addEventListener("pointercancel", (event) => onRelease(event, send));
  addEventListener("wheel", onWheel, { passive: false });
}
