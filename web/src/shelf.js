// The "shelf" is an IndexedDB store for large files that seldom change. All of it is read when the
// game starts.

const STORE = "files";
/** A browser may never answer a request to open the database, and the game must start anyway. */
const PATIENCE_MS = 5000;

/** @type {Map<string, string | Uint8Array>} */
export const shelved = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;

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

function connect() {
  const opening = indexedDB.open("freecell", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  return answer(opening);
}

async function load() {
  // Where storage is blocked, Firefox refuses this too.
  otherTabs = new BroadcastChannel("freecell-shelf");
  otherTabs.addEventListener("message", ({ data }) => remember(data[0], data[1]));
  const opened = await connect();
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
 * @param {string} key
 * @param {string | Uint8Array | undefined} value
 * @returns {Promise<void>}
 */
function write(key, value) {
  return new Promise((resolve, reject) => {
    if (!database) throw new Error("There is no database.");
    const change = database.transaction(STORE, "readwrite", { durability: "strict" });
    const files = change.objectStore(STORE);
    if (value === undefined) files.delete(key);
    else files.put(value, key);
    change.oncomplete = () => resolve();
    change.onabort = () => reject(change.error);
  });
}

/**
 * Stores a value, or removes it if `value` is undefined. Resolves to whether that has reached the
 * disk.
 * @param {string} key
 * @param {string | Uint8Array | undefined} value
 */
export async function shelve(key, value) {
  remember(key, value);
  otherTabs?.postMessage([key, value]);
  try {
    await write(key, value).catch(async (error) => {
      if (!database) throw error;
      // A phone closes the connection of a page in the background, so connect again.
      database = await connect();
      await write(key, shelved.get(key));
    });
    return true;
  } catch {
    return false;
  }
}
