// This file says where hexes fall in the board's drawing. The sizes are those of drawing/shapes.py.

/** @typedef {[number, number]} Hex its axial coordinates, q and r */
/** @typedef {{x: number, y: number}} Point */

const RADIUS = 46;
export const ACROSS = RADIUS * Math.sqrt(3); // This is the distance from one hex to the next in a row.
const DOWN = RADIUS * 1.5; // This is the distance from one row to the next.

/**
 * @param {Point} first
 * @param {Point} second
 */
export function distance(first, second) {
  return Math.hypot(first.x - second.x, first.y - second.y);
}

/**
 * Return the point that lies a share of the way from one point to another.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
export function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * @param {Hex} hex
 * @returns {Point}
 */
export function centre([q, r]) {
  return { x: (q + r / 2) * ACROSS, y: r * DOWN };
}

/**
 * @param {number} r
 * @param {number} x
 * @returns {Hex}
 */
function nearestInRow(r, x) {
  return [Math.round(x / ACROSS - r / 2) + 0, r]; // Adding 0 turns -0 into 0.
}

/**
 * Return the hex that a point of the drawing lies in.
 * @param {Point} point
 * @returns {Hex}
 */
export function hexAt(point) {
  const rowAbove = Math.floor(point.y / DOWN);
  const above = nearestInRow(rowAbove, point.x);
  const below = nearestInRow(rowAbove + 1, point.x);
  return distance(centre(above), point) <= distance(centre(below), point) ? above : below;
}

/** @param {Hex} hex */
export function cellId([q, r]) {
  return `hex_${q}_${r}`;
}

/**
 * Return the element by which a hex is pointed at, if the view has one for it.
 * @param {Hex} hex
 */
export function cellOf(hex) {
  return document.getElementById(cellId(hex));
}

/** @returns {SVGSVGElement | null} */
export function board() {
  return document.querySelector("svg#board");
}
