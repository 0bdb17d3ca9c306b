// Stops some of the browser's default responses to input. All others still work.

import { canvas } from "./elements.js";
import { hasDialog } from "./mirror.js";
import { unlockSound } from "./sound.js";

/**
 * Whether the key stands for this letter. As in the game, a key that types no Latin letter, digit or
 * comma stands for the letter at its place on a US keyboard.
 * @param {KeyboardEvent} event
 * @param {string} letter in upper case
 */
function standsFor({ key, code }, letter) {
  return /^[a-z0-9,]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;
}

/** @param {KeyboardEvent} event */
function isTheGames(event) {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (altKey) return false;
  // A dialog's text field selects its own text, and not the page's.
  if ((ctrlKey || metaKey) && !shiftKey && standsFor(event, "A")) return hasDialog();
  if (ctrlKey || metaKey) return standsFor(event, "Z") || (standsFor(event, "Y") && ctrlKey && !shiftKey);
  // Unless a dialog is open, Tab moves the focus out of the game, as it does elsewhere on a page.
  return key === "F3" || (key === "Tab" && hasDialog());
}

export function guardInput() {
  /** @param {Event} event */
  const prevent = (event) => event.preventDefault();
  canvas.addEventListener("keydown", (event) => {
    if (isTheGames(event)) prevent(event);
  });
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener("contextmenu", prevent);
  // Safari zooms and shows its magnifier in spite of touch-action.
  canvas.addEventListener("touchstart", prevent, { passive: false });
  addEventListener("gesturestart", prevent);
  for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, unlockSound);
}
