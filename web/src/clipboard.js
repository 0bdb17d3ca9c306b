// Passes text to and from the game: the clipboard, and a game's code at the end of the address.

import { deliver, isWaiting, notify } from "./inbox.js";
import { pageText } from "./language.js";

/** The game refuses more than this many bytes, so the rest need not be copied to it. */
const LONGEST_PASTE = 1_000_000;

/** @param {string} text */
function receive(text) {
  deliver({ kind: "paste", text: text.slice(0, LONGEST_PASTE + 1) });
}

/** The fragment that the game was last sent. */
let delivered = "";

function openFragment() {
  delivered = location.hash;
  // Remove the line breaks and quoting that a mail program adds, which arrive percent-encoded.
  const text = location.href.replace(/%(0A|0D|09|20|3E)/gi, "").slice(0, LONGEST_PASTE + 1);
  if (delivered) deliver({ kind: "address", text });
}

/** Removes the fragment from the address, once the game has read it. */
export function forgetLink() {
  if (!delivered || delivered !== location.hash || isWaiting("address")) return;
  delivered = "";
  history.replaceState(history.state, "", location.pathname + location.search);
}

export function listenForText() {
  addEventListener("paste", (event) => receive(event.clipboardData?.getData("text/plain") ?? ""));
  addEventListener("hashchange", openFragment);
  openFragment();
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(pageText("page-copy-here"), text);
  }
}

export async function paste() {
  try {
    receive(await navigator.clipboard.readText());
  } catch {
    const text = prompt(pageText("page-paste-here"));
    if (text) receive(text);
    else notify("page-nothing-pasted");
  }
}
