// This file measures and combines rectangles, whether of the table or of the screen.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @param {Box} box */
export function widthOf(box) {
  return box.right - box.left;
}

/** @param {Box} box */
export function heightOf(box) {
  return box.bottom - box.top;
}

/** @param {Box} box */
export function middleOf(box) {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function grown(box, margin) {
  return { left: box.left - margin, top: box.top - margin, right: box.right + margin, bottom: box.bottom + margin };
}

/**
 * Return the smallest box that holds both.
 * @param {Box} first
 * @param {Box} second
 * @returns {Box}
 */
export function union(first, second) {
  return {
    left: Math.min(first.left, second.left),
    top: Math.min(first.top, second.top),
    right: Math.max(first.right, second.right),
    bottom: Math.max(first.bottom, second.bottom),
  };
}

/**
 * Return the box that lies in both.
 * @param {Box} first
 * @param {Box} second
 * @returns {Box}
 */
export function overlap(first, second) {
  return {
    left: Math.max(first.left, second.left),
    top: Math.max(first.top, second.top),
    right: Math.min(first.right, second.right),
    bottom: Math.min(first.bottom, second.bottom),
  };
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
export function holds(outer, inner) {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}
