// This file decides which part of the table is in sight. It fits, pans and zooms.

import { ACROSS, board } from "./hexes.js";

/** @typedef {import("./hexes.js").Point} Point */

const LARGEST_FITTED_TILE = 124; // A fitted tile is at most so many pixels across, on a screen of the usual height.
const USUAL_HEIGHT = 800;
const SMALLEST_TILE = 12; // These are the limits of zooming by hand, in pixels across a tile.
const LARGEST_TILE = 260;
const WORTH_ENLARGING = 1.3; // The board is fitted again if that would make it so many times larger.

let middle = { x: 0, y: 0 }; // This point of the table is in the middle of the board's element.
let scale = 1; // There are so many pixels to a unit of the drawing.
let fittedSetting = "";
let isMovedByHand = false;

/**
 * Return the part of the table that the view wants in sight, by its middle and its size.
 * @param {SVGSVGElement} svg
 */
function frameOf(svg) {
  const [left, top, width, height] = (svg.dataset.box ?? "").split(" ").map(Number);
  return { x: left + width / 2, y: top + height / 2, width, height };
}

/**
 * Return the size of the part of the table that is in sight, in units of the drawing.
 * @param {SVGSVGElement} svg
 */
function sizeInSight(svg) {
  const { width, height } = svg.getBoundingClientRect();
  return { width: width / scale, height: height / scale };
}

/** @param {SVGSVGElement} svg */
function apply(svg) {
  const { width, height } = sizeInSight(svg);
  svg.setAttribute("viewBox", `${middle.x - width / 2} ${middle.y - height / 2} ${width} ${height}`);
  document.body.classList.toggle("is-panned", isMovedByHand);
}

/** @param {SVGSVGElement} svg */
function isFrameInSight(svg) {
  const frame = frameOf(svg);
  const sight = sizeInSight(svg);
  const fitsAcross = Math.abs(frame.x - middle.x) + frame.width / 2 <= sight.width / 2 + 1;
  const fitsDown = Math.abs(frame.y - middle.y) + frame.height / 2 <= sight.height / 2 + 1;
  return fitsAcross && fitsDown;
}

/** @param {boolean} isForced */
function fit(isForced) {
  const svg = board();
  if (!svg) return;
  const { width, height } = svg.getBoundingClientRect();
  if (!width || !height) return;
  const frame = frameOf(svg);
  const largestScale = (LARGEST_FITTED_TILE * Math.max(1, innerHeight / USUAL_HEIGHT)) / ACROSS;
  const fittedScale = Math.min(width / frame.width, height / frame.height, largestScale);
  const isNewBoard = fittedSetting !== svg.dataset.setting;
  const isPoorFit = !isFrameInSight(svg) || fittedScale > scale * WORTH_ENLARGING;
  if (isForced || isNewBoard || (isPoorFit && !isMovedByHand)) {
    middle = { x: frame.x, y: frame.y };
    scale = fittedScale;
    isMovedByHand = false;
  }
  fittedSetting = svg.dataset.setting ?? "";
  apply(svg);
}

/** Fit the view's frame to the screen, whatever the learner has panned or zoomed to. */
export function fitAfresh() {
  fit(true);
}

/** Fit a new view. The table stays where it is for as long as it holds the frame, so that a walk never jumps. */
export function fitIfNeeded() {
  fit(false);
}

/**
 * Return the point of the table that is under a point of the screen.
 * @param {Point} onScreen
 * @returns {Point}
 */
export function toTable(onScreen) {
  const box = board()?.getBoundingClientRect() ?? new DOMRect();
  return {
    x: middle.x + (onScreen.x - box.left - box.width / 2) / scale,
    y: middle.y + (onScreen.y - box.top - box.height / 2) / scale,
  };
}

/**
 * Zoom, and bring what was under one point of the screen under another.
 * @param {Point} from
 * @param {Point} to
 */
export function slide(from, to, zoom = 1) {
  const held = toTable(from);
  scale = Math.min(Math.max(scale * zoom, SMALLEST_TILE / ACROSS), LARGEST_TILE / ACROSS);
  const under = toTable(to);
  middle = { x: middle.x + held.x - under.x, y: middle.y + held.y - under.y };
  isMovedByHand = true;
  const svg = board();
  if (svg) apply(svg);
}

/**
 * Return how far a tile sticks out of sight along one axis, with the sign of its side.
 * @param {number} offset of the tile from the middle
 * @param {number} lengthInSight
 */
function overhang(offset, lengthInSight) {
  return Math.sign(offset) * Math.max(Math.abs(offset) + ACROSS / 2 - lengthInSight / 2, 0);
}

/**
 * Pan just far enough to show the whole tile at a point of the table.
 * @param {Point} point
 */
export function keepInSight(point) {
  const svg = board();
  if (!svg) return;
  const { width, height } = sizeInSight(svg);
  const across = overhang(point.x - middle.x, width);
  const down = overhang(point.y - middle.y, height);
  if (Math.hypot(across, down) > 1) slide({ x: across * scale, y: down * scale }, { x: 0, y: 0 });
}
