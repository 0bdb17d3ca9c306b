// Starts the worker that keeps the site for offline play.

import { notify } from "./inbox.js";

export async function workOffline() {
  try {
    const wasKept = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (wasKept) notify("page-new-version");
    });
    await navigator.serviceWorker.register("worker.js");
    navigator.serviceWorker.controller?.postMessage("The game has loaded.");
    // Browsers grant this to an installed app without asking, and then never clear its storage.
    if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
  } catch {
    // Plain HTTP and blocked storage do not allow a worker. The game still works online without
    // one.
  }
}

/**
 * Asks the worker to keep a language, once there is a worker.
 * @param {string} tag
 */
export async function keepLanguageOffline(tag) {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage({ language: tag });
  } catch {
    // There can be no worker here.
  }
}
