// The part of the table that is in sight: fitting, panning and zooming.

import { ACROSS, board } from "./hexes.js";

/** @typedef {import("./hexes.js").Point} Point */

const LARGEST = 124; // pixels across a tile, when fitted to a screen of up to 800 pixels high
const ZOOMS = [12, 260]; // the least and the most, when zoomed by hand

let view = { x: 0, y: 0, scale: 1 }; // the point in the middle, and pixels to a unit
let setting = "";
let isByHand = false;

/** @param {SVGSVGElement} svg */
function frameOf(svg) {
  const [left, top, width, height] = (svg.dataset.box ?? "").split(" ").map(Number);
  return { x: left + width / 2, y: top + height / 2, width, height };
}

/** @param {SVGSVGElement} svg */
function apply(svg) {
  const { width, height } = svg.getBoundingClientRect();
  const [across, down] = [width / view.scale, height / view.scale];
  svg.setAttribute("viewBox", `${view.x - across / 2} ${view.y - down / 2} ${across} ${down}`);
  document.body.classList.toggle("is-panned", isByHand);
}

/** A view stays while it holds the picture's frame, so that a walk never jumps. */
export function refit(always = false) {
  const svg = board();
  if (!svg) return;
  const [frame, { width, height }] = [frameOf(svg), svg.getBoundingClientRect()];
  if (!width || !height) return;
  const largest = (LARGEST * Math.max(1, innerHeight / 800)) / ACROSS;
  const scale = Math.min(width / frame.width, height / frame.height, largest);
  const isHeld =
    Math.abs(frame.x - view.x) + frame.width / 2 <= width / view.scale / 2 + 1 &&
    Math.abs(frame.y - view.y) + frame.height / 2 <= height / view.scale / 2 + 1;
  const isAfresh = always || setting !== svg.dataset.setting;
  if (isAfresh || (!isByHand && (!isHeld || scale > view.scale * 1.3))) {
    view = { x: frame.x, y: frame.y, scale };
    isByHand = false;
  }
  setting = svg.dataset.setting ?? "";
  apply(svg);
}

/**
 * @param {Point} onScreen
 * @returns {Point}
 */
export function toTable(onScreen) {
  const box = board()?.getBoundingClientRect() ?? new DOMRect();
  return {
    x: view.x + (onScreen.x - box.left - box.width / 2) / view.scale,
    y: view.y + (onScreen.y - box.top - box.height / 2) / view.scale,
  };
}

/**
 * Zoom, and bring what was under one point of the screen under another.
 * @param {Point} from
 * @param {Point} to
 */
export function slide(from, to, zoom = 1) {
  const [svg, held] = [board(), toTable(from)];
  view.scale = Math.min(Math.max(view.scale * zoom, ZOOMS[0] / ACROSS), ZOOMS[1] / ACROSS);
  const under = toTable(to);
  view = { x: view.x + held.x - under.x, y: view.y + held.y - under.y, scale: view.scale };
  isByHand = true;
  if (svg) apply(svg);
}

/** @param {Point} point on the table */
export function keepInSight(point) {
  const svg = board();
  if (!svg) return;
  const { width, height } = svg.getBoundingClientRect();
  /** @type {(offset: number, room: number) => number} */
  const excess = (offset, room) =>
    Math.sign(offset) * Math.max(Math.abs(offset) + ACROSS / 2 - room / view.scale / 2, 0);
  const [dx, dy] = [excess(point.x - view.x, width), excess(point.y - view.y, height)];
  if (Math.hypot(dx, dy) > 1) slide({ x: dx * view.scale, y: dy * view.scale }, { x: 0, y: 0 });
}
