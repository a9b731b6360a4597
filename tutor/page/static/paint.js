// This file follows a stroke on a board that takes paint, and shows its tiles until the view has them.

import { ACROSS, between, board, centre, distance, hexAt } from "./hexes.js";

/** @typedef {import("./hexes.js").Hex} Hex */
/** @typedef {import("./hexes.js").Point} Point */
/** @typedef {import("./link.js").Message} Message */
/**
 * A stroke holds each hex that a finger or the mouse has crossed, once.
 * @typedef {object} Stroke
 * @property {Hex[]} hexes
 * @property {Hex} last
 * @property {SVGGElement} preview
 * @property {Message} [message] which it was sent as
 */

const SVG = "http://www.w3.org/2000/svg";
const REACH = ACROSS * 0.44; // A stroke must come this near to a hex's centre, so that it may cut a corner.
const NUDGE = 0.01; // A line that runs along a side is moved so far, to fall in one of the two hexes.

/** @type {Set<Stroke>} These strokes are being made, or are waiting for their replies. */
const wetStrokes = new Set();

/** Return the most hexes that one stroke may hold, which is 0 if the board takes no paint. */
function mostPainted() {
  return Number(board()?.dataset.mostPainted ?? 0);
}

/** Return whether a drag on the board paints. */
export function takesPaint() {
  return mostPainted() > 0;
}

/**
 * @param {Stroke} stroke
 * @param {Hex} hex
 */
function add(stroke, hex) {
  stroke.last = hex;
  if (stroke.hexes.length >= mostPainted() || stroke.hexes.some((earlier) => `${earlier}` === `${hex}`)) return;
  stroke.hexes.push(hex);
  const { x, y } = centre(hex);
  const tile = document.createElementNS(SVG, "polygon");
  tile.setAttribute("points", board()?.querySelector(".cell")?.getAttribute("points") ?? "");
  tile.setAttribute("transform", `translate(${x} ${y}) scale(.96)`);
  stroke.preview.append(tile);
}

/** Show the wet strokes under the board's own tiles. A change of the page removes them. */
export function showWetPaint() {
  if (takesPaint()) for (const { preview } of wetStrokes) board()?.prepend(preview);
}

/** @param {Hex} hex on which it begins */
export function beginStroke(hex) {
  const preview = document.createElementNS(SVG, "g");
  preview.setAttribute("class", "wet");
  preview.dataset.key = "wet";
  /** @type {Stroke} */
  const stroke = { hexes: [], last: hex, preview };
  add(stroke, hex);
  wetStrokes.add(stroke);
  showWetPaint();
  return stroke;
}

/**
 * Go on to a point of the table. A fast pointer skips hexes, so those on the straight way there are added too.
 * @param {Stroke} stroke
 * @param {Point} point
 */
export function extendStroke(stroke, point) {
  const target = hexAt(point);
  if (distance(centre(target), point) > REACH) return;
  const from = centre(stroke.last);
  const across = target[0] - stroke.last[0];
  const down = target[1] - stroke.last[1];
  const length = Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
  for (let count = 1; count <= length; count += 1) {
    const { x, y } = between(from, centre(target), count / length);
    add(stroke, hexAt({ x: x + NUDGE, y }));
  }
}

/**
 * Return the message of a stroke that has ended. One that never left its hex is a tap.
 * @param {Stroke} stroke
 * @returns {Message}
 */
export function messageOfStroke(stroke) {
  const { hexes } = stroke;
  stroke.message = hexes.length > 1 ? { type: "paint", hexes } : { type: "hex", hex: hexes[0] };
  return stroke.message;
}

/** @param {Stroke} stroke which is no longer to be shown */
export function wipe(stroke) {
  stroke.preview.remove();
  wetStrokes.delete(stroke);
}

/** @param {Message} message which has been answered, so that the view shows whatever came of it */
export function wipeAnswered(message) {
  for (const stroke of wetStrokes) if (stroke.message === message) wipe(stroke);
}
