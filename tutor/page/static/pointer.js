// Fingers and the mouse: tap, drag a piece, pan and pinch.

import { point } from "./cursor.js";
import { board, cellOf, hexAt } from "./hexes.js";
import { stampOfTap } from "./stamps.js";
import { slide, toTable } from "./viewport.js";

/** @typedef {import("./hexes.js").Point} Point */
/** @typedef {import("./link.js").Message} Message */

const SLOP = 9; // pixels that a tap may wander

/** @type {Map<number, Point>} */
const down = new Map();
/** @type {{start: Point, piece: Element | null, isMoved: boolean, isPinch: boolean} | null} */
let press = null;
/** @type {SVGSVGElement | null} */
let carried = null;

/** @param {Point} onScreen */
const hexUnder = (onScreen) => hexAt(toTable(onScreen));

/** @param {Point} onScreen */
const nameOfHexUnder = (onScreen) => `hex ${hexUnder(onScreen)}`;

/** @param {Point} onScreen */
function tileUnder(onScreen) {
  const cell = cellOf(hexUnder(onScreen));
  return cell && document.querySelector(`#board .tile[transform="${cell.getAttribute("transform")}"]`);
}

/**
 * @param {Element} piece a tile, or a button of a hand
 * @param {Point} at
 */
function carry(piece, at) {
  if (!carried) {
    carried = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    carried.setAttribute("class", "carried");
    carried.setAttribute("viewBox", "-44 -48 88 96");
    carried.append(...[...(piece.querySelector("svg") ?? piece).children].map((part) => part.cloneNode(true)));
    document.body.append(carried);
  }
  Object.assign(carried.style, { left: `${at.x}px`, top: `${at.y}px` });
  document.querySelector(".aimed")?.classList.remove("aimed");
  cellOf(hexUnder(at))?.classList.add("aimed");
}

function letGo() {
  carried?.remove();
  carried = null;
  document.querySelector(".aimed")?.classList.remove("aimed");
}

/** @param {PointerEvent} event */
function pressed(event) {
  const target = event.target instanceof Element ? event.target.closest("#board, [data-piece]") : null;
  if (!target || event.button > 0) return;
  const at = { x: event.clientX, y: event.clientY };
  if (event.isPrimary) down.clear();
  down.set(event.pointerId, at);
  if (press && down.size > 1) {
    press.isPinch = true;
    letGo();
  } else press = { start: at, piece: target === board() ? tileUnder(at) : target, isMoved: false, isPinch: false };
}

/** @param {PointerEvent} event */
function moved(event) {
  const [was, at] = [down.get(event.pointerId), { x: event.clientX, y: event.clientY }];
  if (!press || !was) return;
  press.isMoved ||= Math.hypot(at.x - press.start.x, at.y - press.start.y) > SLOP;
  const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
  if (other) {
    const zoom = Math.hypot(at.x - other.x, at.y - other.y) / (Math.hypot(was.x - other.x, was.y - other.y) || 1);
    slide(
      { x: (was.x + other.x) / 2, y: (was.y + other.y) / 2 },
      { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 },
      zoom,
    );
  } else if (!press.isMoved) return;
  else if (press.piece && !press.isPinch) carry(press.piece, at);
  else slide(was, at);
  down.set(event.pointerId, at);
}

/**
 * @param {PointerEvent} event
 * @returns {Message[]}
 */
function released(event) {
  if (!down.delete(event.pointerId) || !press || down.size) return [];
  const { start, piece, isMoved, isPinch } = press;
  const at = { x: event.clientX, y: event.clientY };
  const [source, hex, inHand] = [hexUnder(start), hexUnder(at), piece?.getAttribute("data-piece")];
  const isOnBoard = document.elementFromPoint(at.x, at.y)?.closest("#board");
  press = null;
  letGo();
  if (isPinch || event.type === "pointercancel" || !isOnBoard || (isMoved && !piece)) return [];
  point(hex);
  if (inHand) {
    const taking = piece?.getAttribute("aria-pressed") === "true" ? [] : [{ type: "piece", id: inHand }];
    return [...taking, { type: "hex", hex }];
  }
  return [
    isMoved && `${source}` !== `${hex}` ? { type: "drag", source, hex } : { type: "hex", hex: isMoved ? hex : source },
  ];
}

/**
 * @param {PointerEvent} event
 * @param {import("./stamps.js").Send} send
 */
function finish(event, send) {
  const inHand = press?.piece?.getAttribute("data-piece");
  const control = inHand ? `piece ${inHand}` : press && nameOfHexUnder(press.start);
  const messages = released(event);
  const stamp = control && messages.length > 0 && stampOfTap(event, control, nameOfHexUnder);
  if (stamp) for (const message of messages) send(message, stamp);
}

/** @param {import("./stamps.js").Send} send */
export function watchPointers(send) {
  addEventListener("pointerdown", pressed);
  addEventListener("pointermove", moved);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => finish(event, send));
  }
  addEventListener(
    "wheel",
    (event) => {
      if (!(event.target instanceof Element && event.target.closest("#board"))) return;
      event.preventDefault();
      const at = { x: event.clientX, y: event.clientY };
      slide(at, at, Math.exp(-Math.max(-60, Math.min(event.deltaY, 60)) / 300));
    },
    { passive: false },
  );
}
