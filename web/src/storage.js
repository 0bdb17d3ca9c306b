// The game's files. They are in localStorage, which is synchronous and shared by every tab. That
// holds only about 5 MB, so themes and the history's full pages are in IndexedDB (see shelf.js).

import { notify } from "./inbox.js";
import { hasShelf, openShelf, shelve, shelved } from "./shelf.js";

const PREFIX = "freecell/";
/** A key with this prefix and a history's folder marks that some of its pages are in IndexedDB. */
const SHELVED = "freecell-shelved/";
const THEME = /^themes\/(.+)\.zip$/;
const HISTORY_PAGE = /^(.+\/history)\/\d+\.ron$/;

/** Once IndexedDB has refused a page, no more pages are moved there. */
let hasRefusedPage = false;

export function hasStorage() {
  try {
    localStorage.getItem(PREFIX);
    return true;
  } catch {
    return false;
  }
}

export async function openStorage() {
  await openShelf();
  if (hasStorage()) shelveFullPages({ waits: true });
}

function localKeys() {
  const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return own.map((key) => key.slice(PREFIX.length));
}

/** @param {string | undefined} key */
function historyOf(key) {
  return key?.match(HISTORY_PAGE)?.[1];
}

/**
 * Moves the full pages of each history to IndexedDB. Only the last page is ever written again.
 * @param {{ waits: boolean }} options whether a page stays in localStorage until IndexedDB has it
 */
function shelveFullPages({ waits }) {
  if (!hasShelf() || hasRefusedPage) return;
  const pages = localKeys().filter(historyOf).sort();
  for (const key of pages.filter((page, index) => historyOf(page) === historyOf(pages[index + 1]))) {
    const page = localStorage.getItem(PREFIX + key) ?? "";
    if (!waits) giveUpRoom(key);
    void shelve(key, page).then((isSafe) => {
      hasRefusedPage ||= !isSafe;
      if (isSafe && localStorage.getItem(PREFIX + key) === page) giveUpRoom(key);
      if (!isSafe && !waits) takeBack(key, page);
    });
  }
}

/**
 * Replaces a page in localStorage with a mark. The mark is smaller, so it fits even if storage is
 * full.
 * @param {string} key
 */
function giveUpRoom(key) {
  localStorage.removeItem(PREFIX + key);
  localStorage.setItem(SHELVED + historyOf(key), "");
}

let hasToldOfLoss = false;

/**
 * @param {string} key
 * @param {string} page
 */
function takeBack(key, page) {
  try {
    localStorage.setItem(PREFIX + key, page);
  } catch {
    if (!hasToldOfLoss) notify("page-games-not-kept");
    hasToldOfLoss = true;
  }
}

/** @param {unknown} error */
export function isFullError(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** @param {string} key */
export function readStored(key) {
  const value = localStorage.getItem(PREFIX + key) ?? shelved.get(key);
  return typeof value === "string" ? value : undefined;
}

/**
 * @param {string} key
 * @param {string} value
 */
export function writeStored(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch (error) {
    if (!isFullError(error)) throw error;
    shelveFullPages({ waits: false });
    localStorage.setItem(PREFIX + key, value);
  }
}

/** @param {string} key */
export function removeStored(key) {
  localStorage.removeItem(PREFIX + key);
  if (shelved.has(key)) void shelve(key, undefined);
}

/** @param {string} folder */
export function storedKeys(folder) {
  // Fail if some pages are in IndexedDB and it did not open. Otherwise an export would silently
  // lack them.
  if (!hasShelf() && localStorage.getItem(SHELVED + folder) !== null)
    throw new Error("The shelf did not open.");
  return [...localKeys(), ...shelved.keys()];
}

/** @returns {import("./inbox.js").PageMessage[]} */
export function keptThemes() {
  return [...shelved].flatMap(([key, bytes]) => {
    const text = key.match(THEME)?.[1];
    return text && typeof bytes !== "string" ? [{ kind: "file", text, bytes }] : [];
  });
}

/**
 * @param {string} name
 * @param {Uint8Array} zip a view of the game's memory, which lasts only for this call
 */
export function keepTheme(name, zip) {
  void shelve(`themes/${name}.zip`, zip.slice()).then((isSafe) => {
    if (!isSafe) notify("page-theme-not-kept");
  });
}

/** @param {string} name */
export function forgetTheme(name) {
  void shelve(`themes/${name}.zip`, undefined);
}
