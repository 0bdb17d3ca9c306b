// Everything that the game imports from JavaScript. The Rust side is in `src/app/platform/web/`.

export { measure } from "./canvas.js";
export { copy, forgetLink, paste } from "./clipboard.js";
export { hasCrashed, reportCrash, reveal } from "./curtain.js";
export { chooseFile, download } from "./files.js";
export { onWake, takeMessages } from "./inbox.js";
export { downloadLanguage, locales, setLanguage } from "./language.js";
export { announce, beginMirror, endMirror, mirror } from "./mirror.js";
export { readPads, rumble, watchPads } from "./pads.js";
export { repeat } from "./slices.js";
export { allowSound, playSound } from "./sound.js";
export * from "./storage.js";

const VISITED = "visited";

/** The names and values of the address's query, in one flat list. */
export function address() {
  return [...new URLSearchParams(location.search)].flat();
}

export function site() {
  return location.href;
}

export function forgetAddress() {
  history.replaceState(history.state, "", location.pathname + location.hash);
}

/**
 * Whether the game has already run at this entry of the tab's history. This also marks the entry as
 * visited.
 */
export function isRevisit() {
  const answer = history.state === VISITED;
  history.replaceState(VISITED, "");
  return answer;
}

/** @param {string} query */
export function prefers(query) {
  return matchMedia(query).matches;
}

export function isApple() {
  return /Mac|iPhone|iPad/.test(navigator.platform);
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}
