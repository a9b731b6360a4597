// Where hexes fall in the board's drawing. The sizes are those of drawing/shapes.py.

/** @typedef {[number, number]} Hex */
/** @typedef {{x: number, y: number}} Point */

const RADIUS = 46;
export const ACROSS = RADIUS * Math.sqrt(3);
const DOWN = RADIUS * 1.5;

/**
 * @param {Hex} hex
 * @returns {Point}
 */
export function centre([q, r]) {
  return { x: (q + r / 2) * ACROSS, y: r * DOWN };
}

/**
 * @param {Point} point
 * @returns {Hex}
 */
export function hexAt({ x, y }) {
  const nearest = [Math.floor(y / DOWN), Math.floor(y / DOWN) + 1].map((r) => {
    const hex = /** @type {Hex} */ ([Math.round(x / ACROSS - r / 2) + 0, r]);
    return { hex, distance: Math.hypot(centre(hex).x - x, centre(hex).y - y) };
  });
  return nearest.sort((a, b) => a.distance - b.distance)[0].hex;
}

/** @param {Hex} hex */
export function cellOf([q, r]) {
  return document.getElementById(`hex_${q}_${r}`);
}

/** @returns {SVGSVGElement | null} */
export function board() {
  return document.querySelector("svg#board");
}
