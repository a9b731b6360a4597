// Moving tiles: along the route that the view gives, or else straight to their new hexes.

import { board, centre } from "./hexes.js";

/** @typedef {import("./hexes.js").Point} Point */
/** @typedef {{piece: string, route: import("./hexes.js").Hex[], isStopped: boolean}} Journey */

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const STEP_TIME = 130; // milliseconds
const LONGEST_TIME = 750;

/** @returns {Map<string, {tile: SVGGElement, at: Point}>} */
function tiles() {
  const all = /** @type {NodeListOf<SVGGElement>} */ (document.querySelectorAll("#board .tile"));
  return new Map(
    [...all].map((tile) => {
      const [x, y] = (tile.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number);
      return [tile.dataset.key ?? "", { tile, at: { x, y } }];
    }),
  );
}

/**
 * A copy travels over the other tiles, while the tile itself waits unseen.
 * @param {SVGGElement} tile
 * @param {Point[]} points
 */
function travel(tile, points) {
  const duration = Math.min(STEP_TIME * (points.length + 0.5), LONGEST_TIME);
  const copy = /** @type {SVGGElement} */ (tile.cloneNode(true));
  copy.setAttribute("class", "travelling");
  copy.dataset.key = "travelling";
  board()?.querySelector('[data-key="notes"]')?.append(copy);
  const frames = points.map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
  const waiting = tile.animate({ opacity: [0, 0] }, duration);
  copy.animate(frames, { duration, easing: "ease-in-out" }).onfinish = () => copy.remove();
  return { copy, waiting };
}

/** @param {Journey} journey */
function pointsOf({ route, isStopped }) {
  const points = route.map(centre);
  if (!isStopped) return points;
  const [before, beyond] = points.slice(-2);
  const bump = { x: before.x + (beyond.x - before.x) * 0.35, y: before.y + (beyond.y - before.y) * 0.35 };
  const way = points.slice(0, -1);
  return [...way, bump, before, bump, before, ...way.reverse()];
}

/** @type {ReturnType<typeof travel>[]} */
let moving = [];

/**
 * Change the page, and show how the tiles got to where they now are.
 * @param {() => void} change
 * @param {boolean} isDropped whether the learner has just carried the piece there
 */
export function withMotion(change, isDropped) {
  const before = tiles();
  const { setting, journey: earlier } = { ...board()?.dataset };
  change();
  const svg = board();
  moving = moving.filter(({ waiting }) => waiting.playState === "running");
  for (const { copy } of moving) svg?.querySelector('[data-key="notes"]')?.append(copy);
  if (!svg || svg.dataset.setting !== setting || stillness.matches) return;
  /** @type {Journey | null} */
  const journey = svg.dataset.journey === earlier ? null : JSON.parse(svg.dataset.journey ?? "null");
  for (const [piece, { tile, at }] of tiles()) {
    const was = before.get(piece)?.at;
    const hasMoved = was && (was.x !== at.x || was.y !== at.y);
    if (journey?.piece === piece && (journey.isStopped || (hasMoved && !isDropped))) {
      moving.push(travel(tile, pointsOf(journey)));
    } else if (hasMoved && !isDropped) moving.push(travel(tile, [was, at]));
  }
}
