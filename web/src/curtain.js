// The screen that covers the table while the game loads, and after an error that stops it.

import { canvas, element } from "./elements.js";
import { pageText } from "./language.js";

const PATIENCE_MS = 20_000;
const CRASHED = "freecell-crashed";

const curtain = element("curtain");
const progress = element("progress");
const words = [element("message"), element("retry")];
let hasFailed = false;
let stall = 0;

/** @param {number} bytes */
export function showProgress(bytes) {
  if (hasFailed) return;
  progress.setAttribute("value", String(bytes));
  for (const part of words) part.hidden = true;
  clearTimeout(stall);
  stall = setTimeout(() => hasFailed || tell("page-slow"), PATIENCE_MS);
}

/** Hides the loading screen, once the frame that is being drawn has been shown. */
export function reveal() {
  requestAnimationFrame(() => {
    if (hasFailed) return;
    curtain.hidden = true;
    clearTimeout(stall);
    canvas.focus();
    // The game assumes that it has the focus, so tell it if it does not.
    if (!document.hasFocus()) canvas.dispatchEvent(new FocusEvent("blur"));
    performance.mark("first-frame");
  });
}

/**
 * Shows an error. Only the first one is shown, because later ones usually follow from it.
 * @param {string} message the id of a message of the page
 */
export function fail(message) {
  if (hasFailed) return;
  hasFailed = true;
  [curtain.hidden, progress.hidden, canvas.inert] = [false, true, true];
  tell(message);
  element("retry").focus();
}

/** @param {string} message */
function tell(message) {
  element("message").textContent = pageText(message);
  for (const part of words) {
    part.hidden = false;
    part.className = "";
  }
  // An empty link would not reload an address that has a fragment.
  element("retry").onclick = (event) => {
    event.preventDefault();
    location.reload();
  };
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Whether the last run in this tab crashed. Asking clears the flag. */
export function hasCrashed() {
  const answer = inSession((storage) => storage.getItem(CRASHED) !== null);
  inSession((storage) => storage.removeItem(CRASHED));
  return answer ?? false;
}

function reportLostGraphics() {
  fail("page-graphics-lost");
}

export function reportCrash() {
  // The engine may crash on a lost context before the browser has reported the loss.
  if (/** @type {HTMLCanvasElement} */ (canvas).getContext("webgl2")?.isContextLost()) reportLostGraphics();
  if (hasFailed) return;
  inSession((storage) => storage.setItem(CRASHED, ""));
  fail("page-crashed");
}

export function watchForCrashes() {
  /** @param {unknown} error */
  const notice = (error) => error instanceof WebAssembly.RuntimeError && reportCrash();
  addEventListener("error", (event) => void notice(event.error));
  addEventListener("unhandledrejection", (event) => void notice(event.reason));
  canvas.addEventListener("webglcontextlost", reportLostGraphics);
}
