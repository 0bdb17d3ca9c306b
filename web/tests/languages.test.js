// The site in other languages: following the browser, changing, failing, and playing offline.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { root, useBrowser, visit } from "./harness.js";

useBrowser();

/** A message that is one line of plain text. */
function message(tag, id) {
  const text = fs.readFileSync(`${root}assets/languages/${tag}.ftl`, "utf8");
  return text.match(new RegExp(`^${id} = (.+)$`, "m"))[1];
}

function recordDownloads(host) {
  const tags = [];
  host.answer = (name) => void tags.push(...(name.match(/[\w-]+(?=\.ftl$)/) ?? []));
  return tags;
}

async function speaks(game, tag) {
  await game.page.locator("#curtain").waitFor({ state: "hidden" });
  await game.named(message(tag, "menu")).waitFor();
  await game.page.locator(`html[lang=${tag}]`).waitFor({ state: "attached" });
}

test("it follows the browser, downloads one language, and keeps the player's choice", async (t) => {
  const { host, open } = await visit(t, { locale: "ru-RU" });
  const downloads = recordDownloads(host);
  const game = await open("?deal=1", { waits: false });
  await speaks(game, "ru");
  assert.deepEqual(downloads, ["ru"]);

  await game.press(message("ru", "menu"), message("ru", "settings"), message("ru", "language-title"));
  await game.press(`${message("de", "language-name")}, ${message("ru", "language-model-translated")}`);
  await game.says(message("de", "language-system"));
  assert.deepEqual(downloads, ["ru", "de"]);

  downloads.length = 0;
  await game.page.reload();
  await speaks(game, "de");
  assert.ok(!downloads.includes("ru"));
});

test("a language that is not shipped gets English, and no download", async (t) => {
  const { host, open } = await visit(t, { locale: "ja-JP" });
  const downloads = recordDownloads(host);
  await speaks(await open(), "en");
  assert.deepEqual(downloads, []);
});

test("an error before the game has loaded is in the browser's language", async (t) => {
  const script = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const { page } = await (await visit(t, { script, locale: "pt-PT" })).open("", { waits: false });
  await page.getByText(message("pt-BR", "page-no-webgl")).waitFor();
  await page.getByRole("link", { name: message("pt-BR", "page-retry") }).waitFor();
});

test("a language that cannot be downloaded leaves the game in English, and says so", async (t) => {
  const { host, open } = await visit(t, { locale: "de-DE", expected: /404|integrity|digest|\.ftl/ });
  host.answer = (name, response) => name.endsWith(".ftl") && response.writeHead(404).end();
  await (await open()).says(message("en", "page-language-failed"));
});

test("the choice of a language that cannot be downloaded is undone", async (t) => {
  const { host, open } = await visit(t, { locale: "ru-RU", expected: /404|integrity|digest|\.ftl/ });
  host.answer = (name, response) => name.endsWith("de.ftl") && response.writeHead(404).end();
  const game = await open("?deal=1", { waits: false });
  await speaks(game, "ru");
  await game.press(message("ru", "menu"), message("ru", "settings"), message("ru", "language-title"));
  await game.press(`${message("de", "language-name")}, ${message("ru", "language-model-translated")}`);
  await game.says(message("ru", "page-language-failed"));
  await game.page.reload();
  await speaks(game, "ru");
});

test("the language in use is kept for offline play, and no other is", async (t) => {
  const { host, open } = await visit(t, {
    locale: "pl",
    serviceWorkers: "allow",
    expected: /fetching the script/,
  });
  const downloads = recordDownloads(host);
  const game = await open("", { waits: false });
  await speaks(game, "pl");
  const isKept = () =>
    game.page.evaluate(async () => {
      const kept = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return (
        navigator.serviceWorker.controller !== null && kept.flat().some(({ url }) => url.endsWith("/pl.ftl"))
      );
    });
  for (let tries = 0; !(await isKept()); tries++) {
    assert.ok(tries < 240, "the language was not stored");
    await game.page.waitForTimeout(250);
  }
  assert.deepEqual([...new Set(downloads)], ["pl"]);
  host.stop();
  await game.page.reload();
  await speaks(game, "pl");
});
