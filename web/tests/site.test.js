// The page around the game: loading, failing, addresses, offline play and new versions.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import test from "node:test";

import { DIST, PHONE, useBrowser, visit } from "./harness.js";

useBrowser();

const APP = fs.readdirSync(DIST).find((name) => name.startsWith("app-"));
const WASM = fs.readFileSync(`${DIST}/${APP}/freecell_bg.wasm`);

const failure = (game, words) => game.page.locator("#message").filter({ hasText: words }).waitFor();

async function retry(game) {
  await Promise.all([
    game.page.waitForEvent("load"),
    game.page.getByRole("link", { name: "Try again" }).click(),
  ]);
  await game.ready();
}

/** A graphics card with this limit. */
function limitTextures(limit) {
  return `{
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? ${limit} : getParameter.call(this, name);
    };
  }`;
}

test("the bar shows the share that has come, and a broken download can be tried again", async (t) => {
  const { host, open } = await visit(t, { expected: /net::ERR_/ });
  const half = Math.floor(WASM.length / 2);
  let stalled;
  host.answer = (name, response) => {
    if (!name.endsWith(".wasm")) return false;
    (stalled = response).writeHead(200, { "Content-Length": WASM.length }).write(WASM.subarray(0, half));
    return true;
  };
  const game = await open("", { waits: false });
  await game.page.waitForFunction(() => Math.abs(document.querySelector("progress").position - 0.5) < 0.01);
  stalled.destroy();
  await failure(game, "could not be downloaded");
  host.answer = () => false;
  await retry(game);
});

test("a damaged download is not taken from the cache again, and its type does not matter", async (t) => {
  const { host, open } = await visit(t);
  const send = (bytes) => (name, response) =>
    name.endsWith(".wasm") && response.writeHead(200, { "Cache-Control": "max-age=999" }).end(bytes);
  host.answer = send(WASM.subarray(0, 999));
  const game = await open("", { waits: false });
  await failure(game, "was damaged");
  host.answer = send(WASM);
  await retry(game);
});

test("a browser with no WebGL2 is told so", async (t) => {
  const script = () => (HTMLCanvasElement.prototype.getContext = () => null);
  await failure(await (await visit(t, { script })).open("", { waits: false }), "needs WebGL2");
});

test("a lost graphics context gets a message, and the game goes on after it", async (t) => {
  // The engine logs errors when the context is lost, and those are expected.
  const game = await (
    await visit(t, { expected: /wgpu|glow|rendering error|RuntimeError|WebGL/ })
  ).open("?deal=1");
  await game.type("1a");
  await game.page
    .locator("canvas")
    .evaluate((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await failure(game, "took the graphics away");
  await retry(game);
  assert.deepEqual(await game.cards("a"), ["6 of spades"]);
});

test("a window over the graphics card's limit is filled, and clicks land", async (t) => {
  const script = limitTextures(2048);
  const game = await (await visit(t, { script, viewport: { width: 2600, height: 600 } })).open("?deal=1");
  const canvas = game.page.locator("canvas");
  assert.ok((await canvas.evaluate((it) => it.width)) <= 2048);
  assert.equal(Math.round((await canvas.boundingBox()).width), 2600);
  await game.press("Select deal");
  await game.says("Deal number");
});

test("a dense phone with a small graphics card starts, even if it reports its size late", async (t) => {
  const { open, context } = await visit(t, { ...PHONE, deviceScaleFactor: 3, script: limitTextures(4096) });
  await context.addInitScript(() => {
    const { observe } = ResizeObserver.prototype;
    ResizeObserver.prototype.observe = function (...args) {
      void window.nextFrame().then(() => observe.apply(this, args));
    };
  });
  assert.equal(await (await open()).page.locator("canvas").evaluate((it) => it.height), 3 * 844);
});

test("graphics that keep failing get a message", async (t) => {
  const script = `{
    const { getProgramParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getProgramParameter = function (program, name) {
      return name === this.LINK_STATUS ? false : getProgramParameter.call(this, program, name);
    };
  }`;
  const { open } = await visit(t, { script, expected: /wgpu|graphics failed|RuntimeError/ });
  await failure(await open("", { waits: false }), "stopped unexpectedly");
});

test("a bad address gets a message, and its text stays text", async (t) => {
  const game = await (await visit(t)).open(`?game=${encodeURIComponent("<img src=x onerror=alert(1)>")}`);
  await game.says("game=<img src=x onerror=alert(1)>, but the games are freecell");
  assert.equal(await game.page.locator("img").count(), 0);
  assert.match(await game.page.title(), /^FreeCell #\d+$/);
});

test("under a sub-path it installs, plays offline, and takes a new version whole", async (t) => {
  const options = {
    base: "games/cards/",
    serviceWorkers: "allow",
    expected: /fetching the script|404|integrity/,
  };
  const { host, context, open } = await visit(t, options);
  const game = await open("?deal=1");
  await game.type("1a");
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (
    await context.newCDPSession(game.page)
  ).send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  const next = fs.mkdtempSync(`${os.tmpdir()}/freecell-`);
  t.after(() => fs.rmSync(next, { recursive: true }));
  fs.cpSync(DIST, next, { recursive: true, filter: (name) => !/(html|worker\.js)\.(br|gz)$/.test(name) });
  for (const name of [`${next}/index.html`, `${next}/worker.js`]) {
    fs.writeFileSync(name, fs.readFileSync(name, "utf8").replaceAll(APP, "app-next"));
  }
  const update = () =>
    game.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing")
        await new Promise((resolve) => (installing.onstatechange = resolve));
    });
  const folders = () =>
    game.page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap((it) => it.name.match(/app-\w+/) ?? [])),
    ]);

  // The new page has been uploaded, but not yet its code.
  host.folder = next;
  await update();
  await game.reload();
  assert.deepEqual(await folders(), [APP]);

  // Then half of its code, which the browser is free to cache.
  fs.renameSync(`${next}/${APP}`, `${next}/app-next`);
  host.answer = (name, response) =>
    name.endsWith("next/freecell_bg.wasm") &&
    response.writeHead(200, { "Cache-Control": "max-age=999" }).end(WASM.subarray(0, 999));
  await update();
  assert.equal((await game.page.evaluate(() => caches.keys())).length, 1);

  host.answer = () => false;
  await update();
  await game.says("A new version is ready");
  await game.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.reload();
  const isStored = () => game.page.evaluate(async () => (await caches.match("./")) !== undefined);
  for (let tries = 0; !(await isStored()); tries++) {
    assert.ok(tries < 240, "the site was not stored again");
    await game.page.waitForTimeout(250);
  }
  host.stop();
  await game.reload();
  assert.deepEqual(await folders(), ["app-next"]);
  assert.deepEqual(await game.cards("a"), ["6 of spades"]);
  await game.page.close();
  await (await open("?deal=617&game=seahaven")).titled("Seahaven Towers #617");
});
