// Times the first frame of the built site. Usage: node bench.js CHROMIUM SITE

import { serveToChromium } from "./chromium.js";

const RUNS = 3;
const { browser, address, close } = await serveToChromium();

/**
 * Milliseconds from the request to the loading screen, and to the first frame with cards.
 * @param {import("playwright-core").Page} page
 */
async function load(page) {
  await page.goto(`${address}?deal=617`);
  await page.locator("#curtain").waitFor({ state: "hidden", timeout: 120_000 });
  const times = (/** @type {string[]} */ names) =>
    names.map((it) => performance.getEntriesByName(it)[0]?.startTime ?? NaN);
  return page.evaluate(times, ["first-contentful-paint", "first-frame"]);
}

/** @type {Record<string, number[][]>} */
const results = {};
for (let run = 0; run < RUNS; run++) {
  for (const megabits of [0, 20]) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
    const page = await context.newPage();
    const network = await context.newCDPSession(page);
    const speed = {
      offline: false,
      latency: 40,
      downloadThroughput: megabits * 125_000,
      uploadThroughput: -1,
    };
    await network.send("Network.enable");
    if (megabits) await network.send("Network.emulateNetworkConditions", speed);
    (results[megabits ? `First visit at ${megabits} Mbit/s` : "First visit on localhost"] ??= []).push(
      await load(page),
    );
    if (!megabits) {
      await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
      (results["Later visit"] ??= []).push(await load(page));
    }
    await context.close();
  }
}
for (const [name, runs] of Object.entries(results)) {
  const median = (/** @type {number} */ part) => {
    const sorted = runs.map((it) => it[part] ?? NaN).sort((a, b) => a - b);
    return sorted[RUNS >> 1]?.toFixed();
  };
  console.log(`${name}: loading screen at ${median(0)} ms, first frame at ${median(1)} ms`);
}
await close();
