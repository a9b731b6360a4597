// This file moves tiles: along the route that the view gives, or else straight to their new hexes.

import { between, board, centre, distance } from "./hexes.js";

/** @typedef {import("./hexes.js").Point} Point */
/** @typedef {{piece: string, route: import("./hexes.js").Hex[], isStopped: boolean}} Journey */

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const STEP_TIME = 130; // milliseconds
const LONGEST_TIME = 750;
const BUMP = 0.35; // A piece that is stopped gets this share of the way into its last step.
const NUMBER = /-?[\d.]+/g; // It matches each number in "translate(-39.8 69)".

/** @type {{copy: SVGGElement, hiding: Animation}[]} */
let travelling = [];

/** Return each tile on the board with its place, by the code of its piece. */
function tilesByPiece() {
  /** @type {Map<string, {tile: SVGGElement, at: Point}>} */
  const tiles = new Map();
  for (const tile of /** @type {NodeListOf<SVGGElement>} */ (document.querySelectorAll("#board .tile"))) {
    const [x, y] = (tile.getAttribute("transform")?.match(NUMBER) ?? []).map(Number);
    tiles.set(tile.dataset.key ?? "", { tile, at: { x, y } });
  }
  return tiles;
}

function topLayer() {
  return board()?.querySelector('[data-key="notes"]');
}

/**
 * Send a copy of a tile along some points, over the other tiles. The tile itself is hidden meanwhile.
 * @param {SVGGElement} tile
 * @param {Point[]} points
 */
function travel(tile, points) {
  const duration = Math.min(STEP_TIME * (points.length + 0.5), LONGEST_TIME);
  const copy = /** @type {SVGGElement} */ (tile.cloneNode(true));
  copy.setAttribute("class", "travelling");
  copy.dataset.key = "travelling";
  topLayer()?.append(copy);
  const frames = points.map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
  const hiding = tile.animate({ opacity: [0, 0] }, duration);
  copy.animate(frames, { duration, easing: "ease-in-out" }).onfinish = () => copy.remove();
  travelling.push({ copy, hiding });
}

/** Put back the copies that are still on their way, which a change of the page has removed. */
function keepTravelling() {
  travelling = travelling.filter(({ hiding }) => hiding.playState === "running");
  for (const { copy } of travelling) topLayer()?.append(copy);
}

/**
 * Return the points of a journey. A piece that is stopped bumps twice against the obstacle, and goes back.
 * @param {Journey} journey
 */
function pointsOf({ route, isStopped }) {
  const points = route.map(centre);
  if (!isStopped) return points;
  const [before, beyond] = points.slice(-2);
  const bump = between(before, beyond, BUMP);
  const wayThere = points.slice(0, -1);
  const wayBack = [...wayThere].reverse();
  return [...wayThere, bump, before, bump, before, ...wayBack];
}

/**
 * Change the page, and show how the tiles got to where they now are.
 * @param {() => void} change
 * @param {boolean} isDropped whether the learner has just carried the piece there
 */
export function withMotion(change, isDropped) {
  const earlierTiles = tilesByPiece();
  const earlier = { ...board()?.dataset };
  change();
  keepTravelling();
  const svg = board();
  if (!svg || svg.dataset.setting !== earlier.setting || stillness.matches) return;
  /** @type {Journey | null} */
  const journey = svg.dataset.journey === earlier.journey ? null : JSON.parse(svg.dataset.journey ?? "null");
  for (const [piece, { tile, at }] of tilesByPiece()) {
    const from = earlierTiles.get(piece)?.at ?? at;
    const mustTravel = distance(from, at) > 0 && !isDropped;
    if (journey?.piece === piece && (journey.isStopped || mustTravel)) travel(tile, pointsOf(journey));
    else if (mustTravel) travel(tile, [from, at]);
  }
}
