// The cursor is the hex that the keys and a screen reader are at.

import { board, cellId, cellOf, centre } from "./hexes.js";
import { keepInSight } from "./viewport.js";
import { words } from "./words.js";

/** @typedef {import("./hexes.js").Hex} Hex */

/** @type {Hex} */
export let cursor = [0, 0];
let lastRequest = ""; // This says where the last view wanted the cursor, and on which board.

/** @param {Hex} hex */
export function moveCursorTo(hex) {
  cursor = hex;
  const svg = board();
  svg?.querySelector('[aria-selected="true"]')?.removeAttribute("aria-selected");
  svg?.querySelector(".far")?.remove();
  const cell = cellOf(hex) ?? addFarCell(hex);
  cell?.setAttribute("aria-selected", "true");
  svg?.setAttribute("aria-activedescendant", cell?.id ?? "");
}

/**
 * Add a cell for a hex that has none. Any hex may be aimed at, but a view has cells only for those near the hive.
 * @param {Hex} hex
 */
function addFarCell(hex) {
  const model = board()?.querySelector(".cell");
  const cell = model?.cloneNode();
  if (!(cell instanceof SVGElement)) return null;
  const { x, y } = centre(hex);
  cell.id = cellId(hex);
  cell.dataset.key = "far";
  cell.setAttribute("class", "cell far");
  cell.setAttribute("aria-label", words("farHex"));
  cell.setAttribute("transform", `translate(${x} ${y})`);
  model?.parentNode?.append(cell);
  return cell;
}

/** Show the cursor on a new view. It stays where it was, unless the view wants it somewhere new. */
export function settleCursor() {
  const svg = board();
  if (!svg) return;
  const request = `${svg.dataset.setting} ${svg.dataset.cursor}`;
  moveCursorTo(request === lastRequest ? cursor : JSON.parse(svg.dataset.cursor ?? "[0, 0]"));
  lastRequest = request;
}

/**
 * Move the cursor as an arrow key does. Rows are staggered, so up and down zigzag to stay in one column.
 * @param {number} across
 * @param {number} down
 */
export function stepCursor(across, down) {
  const [q, r] = cursor;
  const stagger = Math.floor(r / 2) - Math.floor((r + down) / 2);
  moveCursorTo([q + across + stagger, r + down]);
  keepInSight(centre(cursor));
}
