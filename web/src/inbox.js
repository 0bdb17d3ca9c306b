// A queue of messages for the game to read in its next frame.

/**
 * `text` is a file's name, the pasted text, the page's address, the id of what was clicked, the id of a
 * notice's message, or a language's tag.
 * @typedef {{ kind: "file" | "paste" | "address" | "click" | "notice" | "language" | "no-language", text: string, bytes?: Uint8Array }} PageMessage
 */

/** @type {PageMessage[]} */
const waiting = [];
let ring = () => {};

/** @param {() => void} callback */
export function onWake(callback) {
  ring = callback;
}

export function wake() {
  ring();
}

/** @param {PageMessage} message */
export function deliver(message) {
  waiting.push(message);
  wake();
}

/** @param {string} id the id of a message of the page */
export function notify(id) {
  deliver({ kind: "notice", text: id });
}

/** @param {PageMessage["kind"]} kind */
export function isWaiting(kind) {
  return waiting.some((message) => message.kind === kind);
}

export function takeMessages() {
  return waiting.splice(0);
}
