// IndexedDB, for what is large and seldom changes. All of it is read when the game starts.

const STORE = "files";
/** A browser may leave a request to open unanswered, and the game must start regardless. */
const PATIENCE_MS = 5000;

/** @type {Map<string, string | Uint8Array>} */
export const shelved = new Map();
/** @type {IDBDatabase | undefined} */
let database;
const otherTabs = new BroadcastChannel("freecell-shelf");

otherTabs.addEventListener("message", ({ data }) => remember(data[0], data[1]));

/**
 * @param {string} key
 * @param {string | Uint8Array | undefined} value
 */
function remember(key, value) {
  if (value === undefined) shelved.delete(key);
  else shelved.set(key, value);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function load() {
  const opening = indexedDB.open("freecell", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const opened = await answer(opening);
  const files = opened.transaction(STORE).objectStore(STORE);
  const [keys, values] = await Promise.all([answer(files.getAllKeys()), answer(files.getAll())]);
  keys.forEach((key, index) => shelved.set(String(key), values[index]));
  database = opened;
}

export async function openShelf() {
  await Promise.race([load().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

export function hasShelf() {
  return database !== undefined;
}

/**
 * Stores a value, or with none removes it. It resolves to whether that has reached the disk.
 * @param {string} key
 * @param {string | Uint8Array | undefined} value
 * @returns {Promise<boolean>}
 */
export function shelve(key, value) {
  remember(key, value);
  otherTabs.postMessage([key, value]);
  return new Promise((resolve) => {
    if (!database) throw new Error("There is no database.");
    const change = database.transaction(STORE, "readwrite", { durability: "strict" });
    const files = change.objectStore(STORE);
    if (value === undefined) files.delete(key);
    else files.put(value, key);
    change.oncomplete = () => resolve(true);
    change.onabort = () => resolve(false);
  }).catch(() => false);
}
