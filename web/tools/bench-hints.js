// Times the coach's searches in the built site. Usage: node bench-hints.js CHROMIUM SITE

import { serveToChromium } from "./chromium.js";

const [FIRST_DEAL, DEALS, STRAYS] = [500_001, 60, 8];

/** A script that adds up the time of the slices, and records when the last one ended. */
const TIME_SLICES = `{
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.assign(window, { spent: 0, lastSlice: 0 });
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(slice) {
      if (!new Error().stack.includes("slices.js")) return set.call(this, slice);
      set.call(this, () => {
        const began = performance.now();
        slice();
        spent += (lastSlice = performance.now()) - began;
      });
    },
  });
}`;

const TAKE_TIME = `(async () => {
  for (let calm = 0; calm < 5; calm = performance.now() - lastSlice > 50 ? calm + 1 : 0) {
    await new Promise(requestAnimationFrame);
  }
  return [spent, (spent = 0)][0];
})()`;

const { browser, address, close } = await serveToChromium();
const page = await browser.newPage({ viewport: { width: 480, height: 360 }, reducedMotion: "reduce" });
await page.addInitScript(TIME_SLICES);
await page.goto(address);
await page.locator("#curtain").waitFor({ state: "hidden", timeout: 120_000 });

/** @type {number[]} */
const times = [];
/** @param {string} keys */
async function timeSearchAfter(keys) {
  await page.keyboard.type(keys);
  const time = Number(await page.evaluate(TAKE_TIME));
  // A refused move, or one to a known position, starts no search.
  if (time > 0 && !(await page.title()).includes("won")) times.push(time);
}

await page.evaluate(TAKE_TIME);
for (let deal = FIRST_DEAL; deal < FIRST_DEAL + DEALS; deal++) {
  await page.keyboard.press("F3");
  await timeSearchAfter(`${deal}\n`);
  // Follow three hints, and then move an arbitrary card to a free cell.
  for (let stray = 0; stray < STRAYS; stray++) {
    if (await page.locator("#mirror").getByText("No longer winnable").count()) break;
    await timeSearchAfter(`hhhhhh${((deal + stray * 3) % 8) + 1}0`);
  }
}
times.sort((a, b) => a - b);
const at = (/** @type {number} */ share) => `${times[Math.floor((times.length - 1) * share)]?.toFixed()} ms`;
console.log(
  `Hints in ${times.length} positions: median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}`,
);
await close();
