// The built site in a real Chromium. It draws a few frames a second, so wait for state, not time.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { listen, sendFile } from "../tools/server.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = `${root}web/dist`;
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export function launch() {
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  return chromium.launch({ executablePath: process.env.CHROMIUM, args });
}

let browser;
export function useBrowser() {
  before(async () => (browser = await launch()));
  after(() => browser.close());
}

/** The desktop's program, with its files in a folder. */
export function desktop(folder, ...args) {
  const env = { ...process.env, FREECELL_DATA_DIR: folder };
  return execFileSync(process.env.FREECELL, args, { env, encoding: "utf8", stdio: "pipe" });
}

export function solution(name) {
  const text = fs.readFileSync(`${root}tests/fixtures/wins/${name}.txt`, "utf8");
  return text.replace(/#.*/g, "").trim().split(/\s+/);
}

/** Counts the frames that the game draws, and lets a test wait for the next. */
function countFrames() {
  const waiting = [];
  let isDrawing = false;
  window.framesDrawn = 0;
  window.nextFrame = () => new Promise((resolve) => waiting.push(resolve));
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...args) {
    if (!isDrawing) {
      isDrawing = true;
      queueMicrotask(() => {
        isDrawing = false;
        window.framesDrawn += 1;
        waiting.splice(0).forEach((resolve) => resolve());
      });
    }
    return drawArrays.apply(this, args);
  };
}

/**
 * A host and a visitor for one test, which fails on a console error or a call to another origin.
 * `host.folder` and `host.answer` can be changed as it goes.
 */
export async function visit(test, { base = "", script, expected = /$^/, ...options } = {}) {
  const host = { folder: DIST, answer: () => false };
  const server = await listen(0, (name, request, response) => {
    if (host.answer(name, response)) return;
    if (!name.startsWith(base)) return response.writeHead(404).end();
    return sendFile(host.folder, name.slice(base.length), request, response);
  });
  host.stop = () => (server.close(), server.closeAllConnections());
  const origin = `http://localhost:${server.address().port}`;
  const usual = {
    viewport: { width: 700, height: 500 },
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  };
  const context = await browser.newContext({ ...usual, ...options });
  context.setDefaultTimeout(60_000);
  await context.addInitScript(countFrames);
  if (script) await context.addInitScript(script);
  const problems = [];
  context.on("console", (line) => line.type() === "error" && problems.push(line.text()));
  context.on("weberror", (error) => problems.push(String(error.error())));
  context.on("request", (request) => request.url().includes(origin) || problems.push(request.url()));
  test.after(async () => {
    await context.close();
    host.stop();
    assert.deepEqual(
      problems.filter((problem) => !expected.test(problem)),
      [],
    );
  });
  const address = `${origin}/${base}`;
  const open = async (query = "", { waits = true } = {}) => {
    const game = new Game(await context.newPage());
    await game.page.goto(address + query);
    if (waits) await game.ready();
    return game;
  };
  return { host, context, address, open };
}

/** One tab, seen as a screen reader sees it. */
export class Game {
  constructor(page) {
    this.page = page;
  }

  async ready() {
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
    await this.pile("1").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  named(name) {
    return this.page.locator("#mirror").getByLabel(name, { exact: true });
  }

  pile(key) {
    return this.page.locator(`#mirror [aria-label*=", key ${key}:"]`);
  }

  /** A pile's cards, top first. */
  async cards(key) {
    const contents = (await this.pile(key).textContent()).split(": ")[1];
    return contents === "empty" ? [] : contents.split(", ");
  }

  says(words) {
    return this.page.locator("#mirror").getByText(words).first().waitFor();
  }

  titled(title) {
    return this.page.waitForFunction((wanted) => document.title === wanted, title);
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Presses controls in turn, each once it has appeared. */
  async press(...names) {
    for (const name of names) {
      await this.settle();
      const at = await this.centre(this.named(name).last());
      const isTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
      await this.frameAfter(() =>
        isTouch ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at),
      );
    }
  }

  async frameAfter(act) {
    const drawn = await this.page.evaluate(() => window.framesDrawn);
    await act();
    await this.page.waitForFunction((then) => window.framesDrawn > then, drawn);
  }

  /** Waits until the game has drawn nothing for a few of the browser's frames. */
  settle() {
    return this.page.evaluate(async () => {
      for (let [drawn, calm] = [-1, 0]; calm < 3; drawn = window.framesDrawn) {
        await new Promise(requestAnimationFrame);
        calm = drawn === window.framesDrawn ? calm + 1 : 0;
      }
    });
  }

  async type(keys) {
    await this.frameAfter(() => this.page.keyboard.type(keys));
    await this.settle();
  }

  async win(deal) {
    await this.page.keyboard.type(solution(`freecell-${deal}`).join(" "));
    await this.titled(`FreeCell #${deal} - won`);
  }

  stored(key) {
    return this.page.evaluate((name) => localStorage.getItem(`freecell/${name}`), key);
  }
}
