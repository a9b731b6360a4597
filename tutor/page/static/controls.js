// This file says what the page's buttons and entries send.

import { cursor } from "./cursor.js";

/**
 * Return the message that a control sends, or null if the browser or the script works it without one.
 * @param {Element} control
 * @returns {import("./link.js").Message | null}
 */
export function messageOf(control) {
  const choice = control.getAttribute("data-choose");
  const piece = control.getAttribute("data-piece");
  if (choice) return { type: "chose", id: choice, hex: cursor };
  if (piece) return { type: "piece", id: piece };
  if (control instanceof HTMLInputElement && control.type === "text") return { type: "typed", text: control.value };
  return null;
}
