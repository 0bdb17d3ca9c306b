// Keeps one whole version of the site for offline play. The build fills in the constants.
//
// A version's code is in a folder named for its contents, and its page names only that folder. So
// a page never runs with another version's files.

const APP = "{{app}}";
/**
 * Each entry is a file name and, for code, a hash. Pictures have no hash, because a host may
 * recompress them.
 */
const FILES = "{{files}}".split(" ").map((file) => file.split("#"));

/** The hash of each language's file, by its tag. Only the languages that have been used are kept. */
const LANGUAGES = new Map(
  "{{languages}}".split(" ").map((file) => /** @type {[string, string]} */ (file.split("#"))),
);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One origin may serve the game under several paths.
const FAMILY = `freecell ${worker.registration.scope} `;
const CACHE = FAMILY + APP;

/**
 * Caches all of the version or none of it. A file that is only half uploaded fails its hash check.
 */
async function store() {
  const page = await fetch("index.html", { cache: "reload" });
  const html = await page.text();
  if (!html.includes(APP)) throw new Error("The site is in the middle of a change of version.");
  const cache = await caches.open(CACHE);
  /** @param {RequestCache} mode */
  const addAll = (mode) =>
    cache.addAll(FILES.map(([name = "", integrity = ""]) => new Request(name, { integrity, cache: mode })));
  try {
    await addAll("default").catch(() => addAll("reload"));
    await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html" } }));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** @param {string} tag */
async function storeLanguage(tag) {
  const [name, integrity] = [`${APP}/${tag}.ftl`, LANGUAGES.get(tag)];
  const cache = await caches.open(CACHE);
  if (integrity && !(await cache.match(name))) await cache.add(new Request(name, { integrity }));
}

/** A new version keeps the languages that the older ones kept. */
async function storeLanguagesInUse() {
  for (const name of (await caches.keys()).filter((name) => name.startsWith(FAMILY))) {
    const requests = await (await caches.open(name)).keys();
    await Promise.all(requests.flatMap(({ url }) => url.match(/[\w-]+(?=\.ftl$)/) ?? []).map(storeLanguage));
  }
}

async function install() {
  await store();
  await storeLanguagesInUse();
  await worker.skipWaiting();
}

/**
 * Fills the cache again if it is gone. Another app of the same origin may have emptied every cache.
 */
async function restore() {
  if (!(await caches.match("./", { cacheName: CACHE }))) await store();
}

/**
 * Deletes old caches. The previous version is kept, because one of its pages may still be loading.
 */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function stored(request) {
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const isPage = request.mode === "navigate" && ["", "index.html"].includes(path);
  const own = await caches.match(isPage ? "./" : request, { cacheName: CACHE, ignoreVary: true });
  const older = async () =>
    path.startsWith("app-") ? caches.match(request, { ignoreVary: true }) : undefined;
  return own ?? older();
}

/** @param {Request} request */
async function answer(request) {
  return (await stored(request).catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const language = event.data?.language;
  event.waitUntil((language ? storeLanguage(language) : restore()).catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
