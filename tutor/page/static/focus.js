// This file moves the keyboard's focus. Each view says where the next key most likely belongs.

/** @type {Record<string, string>} */
const TARGETS = { board: "#board", choices: ".choice.first", list: ".listing [aria-current]", entry: "[name=text]" };
const FALLBACKS = [".panel .words, .glance", "button"];

let lastReason = "";

/**
 * Return the view's outermost element, whose attributes tell of its keys and its focus.
 * @returns {HTMLElement}
 */
export function screen() {
  return document.querySelector(".screen") ?? document.body;
}

/** Return the part of the page that takes keys, which is the dialog if there is one. */
function front() {
  return document.querySelector(".dialog") ?? screen();
}

/**
 * Put the focus where a new view wants it, unless the learner's own choice still holds.
 * A finger gets no keyboard that it did not ask for, and keeps one that it did.
 * @param {boolean} isByTouch
 */
export function settleFocus(isByTouch) {
  const { focus = "", reason = "" } = screen().dataset;
  const active = document.activeElement;
  const isInFront = front().contains(active);
  const isOnFormerRow = active?.matches(".listing button:not([aria-current])");
  if (reason === lastReason && isInFront && !isOnFormerRow) return;
  lastReason = reason;
  if (isInFront && active?.matches(TARGETS.entry)) return;
  const wouldRaiseKeyboard = isByTouch && focus === "entry" && !front().querySelector(".panel .entry");
  if (isOnFormerRow) focusFirstOf([TARGETS.list, ...FALLBACKS]);
  else if (wouldRaiseKeyboard || !TARGETS[focus]) focusFirstOf(FALLBACKS);
  else focusFirstOf([TARGETS[focus], ...FALLBACKS]);
}

/** @param {string[]} selectors */
function focusFirstOf(selectors) {
  const target = selectors.map((selector) => front().querySelector(selector)).find(Boolean);
  if (target instanceof HTMLElement || target instanceof SVGElement) {
    target.focus({ preventScroll: !target.closest(".choices") });
  }
}

/**
 * Move along a row of buttons, or along a list, where a row is chosen as soon as it is moved to.
 * @param {Element} from
 * @param {number} count
 */
export function moveAlong(from, count) {
  const list = from.closest(".search") ? front().querySelector(".listing") : from.closest(".listing");
  if (list) chooseRow(list, from, count);
  else focusButton(from, count);
}

/**
 * @param {Element} list
 * @param {Element} from
 * @param {number} count
 */
function chooseRow(list, from, count) {
  const rows = [...list.querySelectorAll("button")];
  const current = list.querySelector("[aria-current]") ?? from;
  const index = rows.indexOf(/** @type {HTMLButtonElement} */ (current));
  rows[index + count]?.click();
}

/**
 * Focus another button of the same group. After the last comes the first again.
 * @param {Element} from
 * @param {number} count
 */
function focusButton(from, count) {
  const group = from.closest(".choices, .actions") ?? front();
  const buttons = [...group.querySelectorAll(".choice, .command")];
  const next = buttons.at((buttons.indexOf(from) + count) % buttons.length);
  if (next instanceof HTMLElement) next.focus();
}

/**
 * Focus the nearest choice above or below, in a menu whose choices stand side by side. Return whether there was one.
 * The rows of a list are left to follow their order, since that runs down each of its columns.
 * @param {Element} from
 * @param {number} down 1 for below, and -1 for above
 */
export function moveToNextRow(from, down) {
  if (from.matches(".row")) return false;
  const here = from.getBoundingClientRect();
  const choices = [...(from.closest(".choices")?.querySelectorAll("button") ?? [])];
  const ahead = choices
    .map((choice) => ({ choice, box: choice.getBoundingClientRect() }))
    .map(({ choice, box }) => ({ choice, rise: Math.round(box.top - here.top) * down, drift: box.left - here.left }))
    .filter(({ rise }) => rise > 0)
    .sort((first, second) => first.rise - second.rise || Math.abs(first.drift) - Math.abs(second.drift));
  ahead[0]?.choice.focus();
  return ahead.length > 0;
}
