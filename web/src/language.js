// The page's language, and the download of the game's.

import { element } from "./elements.js";
import { deliver, notify, wake } from "./inbox.js";
import languages from "./languages.js";
import { keepLanguageOffline } from "./offline.js";

/** The player's choice is also in the game's settings, but the page needs it before the game runs. */
const CHOSEN = "freecell-language";

let current = "en";

/**
 * A message of the page, such as "page-retry".
 * @param {string} id
 */
export function pageText(id) {
  return languages[current]?.page[id] ?? languages["en"]?.page[id] ?? "";
}

export function locales() {
  return [...navigator.languages];
}

/** @param {string} tag */
function show(tag) {
  document.documentElement.lang = current = tag;
  element("table").setAttribute("aria-label", pageText("page-table"));
  element("progress").setAttribute("aria-label", pageText("page-loading"));
  element("retry").textContent = pageText("page-retry");
}

/**
 * @param {string} tag the language in use
 * @param {string | undefined} chosen the one that the player has chosen in place of the browser's
 */
export function setLanguage(tag, chosen) {
  show(tag);
  try {
    if (chosen) localStorage.setItem(CHOSEN, chosen);
    else localStorage.removeItem(CHOSEN);
  } catch {
    // The loading screen then follows the browser's language.
  }
}

/** The language that the game will choose. */
function expectedLanguage() {
  const wanted = locales();
  try {
    wanted.unshift(localStorage.getItem(CHOSEN) ?? "");
  } catch {
    // Without storage, the player has made no choice.
  }
  const tags = Object.keys(languages);
  /** @param {string} tag */
  const base = (tag) => tag.split("-")[0]?.toLowerCase();
  /** @param {string} locale */
  const nearest = (locale) =>
    tags.includes(locale) ? locale : tags.find((tag) => base(tag) === base(locale));
  return wanted.map(nearest).find(Boolean) ?? "en";
}

/** @param {string} tag */
async function download(tag) {
  const integrity = languages[tag]?.integrity;
  if (!integrity) return;
  const response = await fetch(new URL(`${tag}.ftl`, import.meta.url), { integrity });
  deliver({ kind: "language", text: tag, bytes: new Uint8Array(await response.arrayBuffer()) });
  void keepLanguageOffline(tag);
}

/** @param {string} tag */
export function downloadLanguage(tag) {
  download(tag).catch(() => {
    deliver({ kind: "no-language", text: tag });
    notify("page-language-failed");
  });
}

/**
 * Puts the page in the player's language at once. It resolves when the game's text has come, or has
 * failed to. The game then asks for it again.
 */
export function openLanguage() {
  show(expectedLanguage());
  addEventListener("languagechange", wake);
  return download(current).catch(() => {});
}
