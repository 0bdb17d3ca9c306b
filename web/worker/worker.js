// Keeps one whole version of the site for offline play. The build fills in the two constants.
//
// A version's code is in a folder named for its contents, and its page names only that folder. So
// a page never runs with another version's files.

const APP = "{{app}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One origin may serve the game under several paths.
const FAMILY = `freecell ${worker.registration.scope} `;
const CACHE = FAMILY + APP;

/** Stores all of the version or none of it. */
async function install() {
  const page = await fetch("index.html", { cache: "reload" });
  const html = await page.text();
  if (!html.includes(APP)) throw new Error("The site is in the middle of a change of version.");
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(FILES);
    await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html" } }));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** The version before stays, for a page of it that is still loading. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const isPage = request.mode === "navigate" && ["", "index.html"].includes(path);
  const own = await caches.match(isPage ? "./" : request, { cacheName: CACHE, ignoreVary: true });
  const older = async () =>
    path.startsWith("app-") ? caches.match(request, { ignoreVary: true }) : undefined;
  return own ?? (await older()) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
