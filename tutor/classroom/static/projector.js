// This file steps through the projector's slides: a question, its answer, and then the next question.

const DOUBLE_TAP = 400; // A press within so many milliseconds of the last is ignored, since it could give an answer away.
const ON_KEYS = [" ", "Enter", "ArrowRight", "ArrowDown", "PageDown"]; // A presenter's remote sends the page keys.
const BACK_KEYS = ["ArrowLeft", "ArrowUp", "PageUp"];

const slides = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".slide")]);
const onButton = /** @type {HTMLButtonElement} */ (document.getElementById("on"));
const backButton = /** @type {HTMLButtonElement} */ (document.getElementById("back"));
let current = 0;
let isAnswered = false;
let pressedAt = -Infinity;

function show() {
  const stage = isAnswered ? "answer" : "question";
  for (const [index, slide] of slides.entries()) slide.hidden = index !== current;
  for (const part of document.querySelectorAll("[data-stage]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-stage") !== stage);
  }
  onButton.textContent = onButton.dataset[stage] ?? "";
  onButton.disabled = isAnswered && current === slides.length - 1;
  backButton.disabled = !isAnswered && current === 0;
}

/** @param {Event} event */
function goOn(event) {
  if (onButton.disabled || event.timeStamp - pressedAt < DOUBLE_TAP) return;
  pressedAt = event.timeStamp;
  if (isAnswered) current += 1;
  isAnswered = !isAnswered;
  show();
}

/** Hide the answer, or else return to the question before. */
function goBack() {
  if (!isAnswered) current = Math.max(current - 1, 0);
  isAnswered = false;
  show();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isBack = BACK_KEYS.includes(event.key);
  if (event.altKey || event.ctrlKey || event.metaKey || !(isBack || ON_KEYS.includes(event.key))) return;
  if (event.target === backButton && [" ", "Enter"].includes(event.key)) return; // These press the button.
  event.preventDefault();
  if (event.repeat) return;
  if (isBack) goBack();
  else goOn(event);
}

if (slides.length) {
  addEventListener("keydown", onKey);
  document.querySelector(".slides")?.addEventListener("click", goOn);
  onButton.addEventListener("click", goOn);
  backButton.addEventListener("click", goBack);
}
