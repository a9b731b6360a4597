// This file decides which part of the table is in sight. It fits, pans and zooms.
//
// The table is fixed to the screen, and not to the board's element, whose size changes with the text beside it. It
// moves only when a hex that may be aimed at has gone out of sight, and then it leaves room for the hive to grow.

import { grown, heightOf, holds, middleOf, overlap, union, widthOf } from "./boxes.js";
import { ACROSS, board } from "./hexes.js";

/** @typedef {import("./hexes.js").Point} Point */
/** @typedef {import("./boxes.js").Box} Box */

const LARGEST_FITTED_TILE = 124; // A fitted tile is at most so many pixels across, on a screen of the usual height.
const USUAL_HEIGHT = 800;
const SMALLEST_TILE = 12; // These are the limits of zooming by hand, in pixels across a tile.
const LARGEST_TILE = 260;
const SMALLEST_ROOMY_TILE = 32; // No room is left to grow at the cost of tiles that are smaller than this.
const ROOM_TO_GROW = ACROSS; // This much of the table is left on each side of a hive that has outgrown the view.
const SMALLEST_BUILDING_TILE = 21; // The same holds for the room ahead of a hive that is being built.
const ROOMS_AHEAD = [3, 2, 1]; // Such a hive is given so many hexes, the most that fit, on the side where it grows.
const MAY_BE_CUT_OFF = ACROSS * 0.35; // The frame's outer hexes are empty, and can be aimed at with this much hidden.
const WORTH_ENLARGING = 1.5; // The board is fitted again if that would make it so many times larger.
const MUCH_TALLER = 1.25; // The board's element is so many times taller once a long text beside it has gone.

let origin = { x: 0, y: 0 }; // The table's origin is at this point of the screen.
let scale = 1; // There are so many pixels to a unit of the drawing.
let fittedSetting = "";
let isMovedByHand = false;
/** @type {Box} This part of the table holds every frame of this board so far. */
let usedTable = new DOMRect();
/** @type {Box} This was the frame of the view before. */
let lastFrame = new DOMRect();
/** @type {Box} The board's element has had this part of the screen throughout. */
let steadyScreen = new DOMRect();

/**
 * Return the part of the table that the view wants in sight.
 * @param {SVGSVGElement} svg
 * @returns {Box}
 */
function frameOf(svg) {
  const [left, top, width, height] = (svg.dataset.box ?? "").split(" ").map(Number);
  return new DOMRect(left, top, width, height);
}

/**
 * Return the part of the table that is in sight.
 * @param {SVGSVGElement} svg
 * @returns {Box}
 */
function sightOf(svg) {
  const { left, top, width, height } = svg.getBoundingClientRect();
  return new DOMRect((left - origin.x) / scale, (top - origin.y) / scale, width / scale, height / scale);
}

/**
 * Return whether every hex of a frame can be aimed at.
 * @param {SVGSVGElement} svg
 * @param {Box} frame
 */
function isInSight(svg, frame) {
  return holds(sightOf(svg), grown(frame, -MAY_BE_CUT_OFF));
}

/** @param {SVGSVGElement} svg */
function apply(svg) {
  const sight = sightOf(svg);
  svg.setAttribute("viewBox", `${sight.left} ${sight.top} ${widthOf(sight)} ${heightOf(sight)}`);
  document.body.classList.toggle("is-panned", isMovedByHand);
}

/**
 * Return the scale at which a part of the table fills a part of the screen.
 * @param {Box} table
 * @param {Box} screen
 */
function scaleToFill(table, screen) {
  const largest = (LARGEST_FITTED_TILE * Math.max(1, innerHeight / USUAL_HEIGHT)) / ACROSS;
  return Math.min(widthOf(screen) / widthOf(table), heightOf(screen) / heightOf(table), largest);
}

/**
 * Return the scale that leaves a part of the table room to grow, as far as its tiles stay large enough to tap.
 * @param {Box} table
 * @param {Box} screen
 */
function roomyScale(table, screen) {
  const least = Math.min(scaleToFill(table, screen), SMALLEST_ROOMY_TILE / ACROSS);
  return Math.max(scaleToFill(grown(table, ROOM_TO_GROW), screen), least);
}

/**
 * Show the table that has been used in the middle of the steady part of the screen.
 * @param {number} newScale
 */
function centreAt(newScale) {
  const onTable = middleOf(usedTable);
  const onScreen = middleOf(steadyScreen);
  scale = newScale;
  origin = { x: onScreen.x - onTable.x * scale, y: onScreen.y - onTable.y * scale };
  isMovedByHand = false;
}

/**
 * Bring a frame into sight, with all that earlier frames held, so that the view need never move back.
 * @param {Box} frame
 * @param {Box} screen
 * @param {boolean} hasGrown whether the frame reaches further than any before it
 */
function makeRoom(frame, screen, hasGrown) {
  const bestScale = scaleToFill(frame, screen);
  if (bestScale > scaleToFill(usedTable, steadyScreen) * WORTH_ENLARGING) {
    usedTable = frame;
    steadyScreen = screen;
  }
  const wanted = hasGrown ? roomyScale(usedTable, steadyScreen) : scaleToFill(usedTable, steadyScreen);
  centreAt(Math.min(wanted, scale));
}

/**
 * Bring a hive that is being built into sight, with room on the side where it has outgrown the view.
 * @param {Box} frame
 * @param {Box} sight
 */
function makeRoomAhead(frame, sight) {
  const across = Number(frame.right > sight.right) - Number(frame.left < sight.left);
  const down = Number(frame.bottom > sight.bottom) - Number(frame.top < sight.top);
  const rooms = ROOMS_AHEAD.map((hexes) => {
    const left = frame.left + across * hexes * ACROSS;
    const top = frame.top + down * hexes * ACROSS;
    return union(frame, new DOMRect(left, top, widthOf(frame), heightOf(frame)));
  });
  usedTable = rooms.find((room) => scaleToFill(room, steadyScreen) * ACROSS >= SMALLEST_BUILDING_TILE) ?? frame;
  centreAt(Math.min(scaleToFill(usedTable, steadyScreen), scale));
}

/** @param {boolean} isForced */
function fit(isForced) {
  const svg = board();
  if (!svg) return;
  const screen = svg.getBoundingClientRect();
  if (!screen.width || !screen.height) return;
  const frame = frameOf(svg);
  const isNewBoard = fittedSetting !== svg.dataset.setting;
  const isBuilding = "building" in svg.dataset;
  const isFarTooSmall = !isBuilding && roomyScale(frame, screen) > scale * WORTH_ENLARGING;
  const isMuchTaller = heightOf(screen) > heightOf(steadyScreen) * MUCH_TALLER;
  const hasRoomAgain = isMuchTaller && scaleToFill(frame, screen) > scale * WORTH_ENLARGING;
  if (isForced || isNewBoard || ((isFarTooSmall || hasRoomAgain) && !isMovedByHand)) {
    usedTable = frame;
    steadyScreen = screen;
    centreAt(scaleToFill(frame, screen));
  } else {
    const hasGrown = !holds(usedTable, frame);
    // A learner who has panned away from the hive is left there, but a mere nudge must not hide the room to build.
    const isLookingAway = isMovedByHand && !(isBuilding && isInSight(svg, lastFrame));
    usedTable = union(usedTable, frame);
    steadyScreen = overlap(steadyScreen, screen);
    if (!isInSight(svg, frame) && !isLookingAway) {
      if (isBuilding) makeRoomAhead(frame, sightOf(svg));
      else makeRoom(frame, screen, hasGrown);
    }
  }
  lastFrame = frame;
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
  const { x, y } = new DOMPoint(onScreen.x, onScreen.y).matrixTransform(board()?.getScreenCTM()?.inverse());
  return { x, y };
}

/**
 * Zoom, and bring what was under one point of the screen under another.
 * @param {Point} from
 * @param {Point} to
 */
export function slide(from, to, zoom = 1) {
  const held = toTable(from);
  scale = Math.min(Math.max(scale * zoom, SMALLEST_TILE / ACROSS), LARGEST_TILE / ACROSS);
  origin = { x: to.x - held.x * scale, y: to.y - held.y * scale };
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
  const sight = sightOf(svg);
  const middle = middleOf(sight);
  const across = overhang(point.x - middle.x, widthOf(sight));
  const down = overhang(point.y - middle.y, heightOf(sight));
  if (Math.hypot(across, down) > 1) slide({ x: across * scale, y: down * scale }, { x: 0, y: 0 });
}
