// The hex that the keys and a screen reader are at.

import { board, cellOf, centre } from "./hexes.js";
import { keepInSight } from "./viewport.js";

/** @typedef {import("./hexes.js").Hex} Hex */

/** @type {Hex} */
export let cursor = [0, 0];
let wanted = "";

/** @param {Hex} hex */
export function point(hex) {
  cursor = hex;
  const svg = board();
  svg?.querySelector('[aria-selected="true"]')?.removeAttribute("aria-selected");
  svg?.querySelector(".far")?.remove();
  const cell = cellOf(hex) ?? farCell(hex);
  cell?.setAttribute("aria-selected", "true");
  svg?.setAttribute("aria-activedescendant", cell?.id ?? "");
}

/**
 * Any hex may be aimed at, but the page lists only those near the hive.
 * @param {Hex} hex
 */
function farCell(hex) {
  const model = board()?.querySelector(".cell");
  const cell = model?.cloneNode();
  if (!(cell instanceof SVGElement)) return null;
  cell.id = `hex_${hex[0]}_${hex[1]}`;
  cell.dataset.key = "far";
  cell.setAttribute("class", "cell far");
  cell.setAttribute("aria-label", "Empty, away from the hive");
  cell.setAttribute("transform", `translate(${centre(hex).x} ${centre(hex).y})`);
  model?.parentNode?.append(cell);
  return cell;
}

/** After a new view: go where it says, if that has changed. */
export function settle() {
  const svg = board();
  if (!svg) return;
  const now = `${svg.dataset.setting} ${svg.dataset.cursor}`;
  point(now === wanted ? cursor : JSON.parse(svg.dataset.cursor ?? "[0, 0]"));
  wanted = now;
}

/**
 * Rows are staggered, so up and down zigzag to stay in one column.
 * @param {number} across
 * @param {number} down
 */
export function step(across, down) {
  const [q, r] = cursor;
  point([q + across + Math.floor(r / 2) - Math.floor((r + down) / 2), r + down]);
  keepInSight(centre(cursor));
}
