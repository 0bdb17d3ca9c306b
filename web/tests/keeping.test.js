// What is kept: across reloads, between tabs, and between the browser and the desktop.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import test from "node:test";
import zlib from "node:zlib";

import { desktop, root, useBrowser, visit } from "./harness.js";

useBrowser();

function scratch(t) {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/freecell-`);
  t.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

function drop(game, name, bytes) {
  return game.page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
}

async function exported(game) {
  await game.press("Menu");
  const [download] = await Promise.all([
    game.page.waitForEvent("download"),
    game.press("Settings", "Profile", "Export"),
  ]);
  return download.path();
}

test("a reload resumes, whatever the address names", async (t) => {
  const game = await (await visit(t)).open("?deal=617&game=bakers-game");
  await game.titled("Baker's Game #617");
  await game.type("2a");
  const cell = await game.cards("a");
  assert.equal(cell.length, 1);
  await game.reload();
  assert.deepEqual(await game.cards("a"), cell);
  assert.match(game.page.url(), /deal=617/);

  await game.page.keyboard.press("F3");
  await game.type("5\n1b");
  await game.reload();
  await game.titled("Baker's Game #5");
  assert.equal((await game.cards("b")).length, 1);
});

test("an old tab's address does not replace the game that another has begun", async (t) => {
  const { open } = await visit(t);
  const [old, other] = [await open("?deal=1"), await open("?deal=617")];
  await other.type("2a");
  await old.reload();
  assert.deepEqual([await old.page.title(), await old.cards("a")], ["FreeCell #617", await other.cards("a")]);
});

test("a reload after a win shows its result, and a fragment that is no link is passed over", async (t) => {
  const game = await (await visit(t)).open("?deal=1#top");
  await game.settle();
  assert.deepEqual(await game.page.locator("#mirror [role=alert]").allTextContents(), [
    "New to FreeCell? Learn it by playing.",
  ]);
  await game.win(1);
  await game.settle();
  await game.reload();
  await game.says("1 won of 1 played");
  await game.titled("FreeCell #1 - won");
});

test("a tab catches up with the other's moves and settings when it gets the focus", async (t) => {
  const { open } = await visit(t);
  const first = await open("?deal=617");
  await first.type("2a");
  const second = await open();
  const [canvas, keys] = [second.page.locator("#table"), first.page.keyboard];
  await canvas.blur();
  await keys.press("Control+z");
  // The third move passes the first tip, which changes a setting.
  await keys.type("1a3b");
  await first.page.waitForFunction(() =>
    localStorage.getItem("freecell/settings.ron").includes("tips_seen: 1"),
  );
  await first.page.locator("#table").blur();
  await canvas.focus();
  await second.says("has caught up");
  await second.pile("b").filter({ hasNotText: "empty" }).waitFor();
  assert.deepEqual(await second.cards("a"), await first.cards("a"));
  await second.says("Tip 2 of 3");
});

test("two tabs lose no result, and the files are the desktop's", async (t) => {
  const { open } = await visit(t);
  const [first, second] = [await open("?deal=1"), await open("?deal=617")];
  await second.type("2a");
  await first.win(1);
  await second.page.keyboard.press("Control+z");
  await second.win(617);
  const folder = scratch(t);
  for (const [key, text] of await second.page.evaluate(() => Object.entries(localStorage))) {
    fs.mkdirSync(`${folder}/${key}`.replace(/[^/]+$/, ""), { recursive: true });
    fs.writeFileSync(`${folder}/${key}`, text);
  }
  const { played, won } = JSON.parse(desktop(`${folder}/freecell`, "stats", "--json"));
  assert.deepEqual([played, won], [2, 2]);
});

for (const [fault, words, script] of [
  [
    "blocked",
    "Storage is blocked",
    () => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "indexedDB", "BroadcastChannel"])
        Object.defineProperty(window, name, { get });
    },
  ],
  [
    "full",
    "Storage is full",
    () => {
      for (let [size, key] = [2 ** 22, 0]; size >= 1;) {
        try {
          localStorage.setItem(`${key++}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    },
  ],
]) {
  test(`${fault} storage gives one notice, play goes on, and an export has the result`, async (t) => {
    const game = await (await visit(t, { script })).open("?deal=1");
    await game.says(words);
    await game.page.getByText(words).waitFor({ state: "detached" });
    await game.win(1);
    await game.page.keyboard.press("Space");
    await game.says("1 won of 1 played");
    assert.equal(await game.page.getByRole("alert").filter({ hasText: "Storage" }).count(), 0);
    await game.press("Close");
    const folder = scratch(t);
    desktop(folder, "profile", "import", await exported(game));
    assert.equal(JSON.parse(desktop(folder, "stats", "--json")).won, 1);
  });
}

test("a profile too large for localStorage goes from the desktop to the browser and back", async (t) => {
  const [home, back] = [scratch(t), scratch(t)];
  const sample = fs.readFileSync(`${root}tests/fixtures/profile/version-1.ron`, "utf8");
  const steps = "1a@0 ".repeat(12_000);
  const entry = (id) =>
    `(number: 0, id: ${id}, won: false, assisted: false, time_ms: 1, moves: 1, ended: 1, record: (rules: "freecell", start: Deal(1), steps: "${steps}", cursor: 0)),`;
  const games = Array.from({ length: 100 }, (_, id) => entry(id)).join("");
  fs.writeFileSync(`${home}/large.ron`, sample.replace("history: [", `history: [${games}`));
  desktop(home, "profile", "import", `${home}/large.ron`);
  desktop(home, "profile", "export", `${home}/out.ron`);

  const { open, address } = await visit(t);
  const game = await open();
  await drop(game, "out.ron", fs.readFileSync(`${home}/out.ron`));
  await game.press("Replace them");
  await game.says("102 new results");
  await game.reload();
  await game.titled("FreeCell #3");
  desktop(back, "profile", "import", await exported(game));
  for (const command of [["stats", "--json"], ["saved"]])
    assert.equal(desktop(back, ...command), desktop(home, ...command));

  // If the pages in IndexedDB cannot be read, other games are still saved, and an export fails.
  await game.page.addInitScript(() => (IDBFactory.prototype.open = () => null));
  await game.page.goto(`${address}?game=eight-off&deal=1`);
  await game.ready();
  await game.type("1e");
  await game.page.keyboard.press("F3");
  await game.type("2\n1e");
  await game.reload();
  assert.deepEqual([await game.page.title(), (await game.cards("e")).length], ["Eight Off #2", 1]);
  assert.match(await game.stored("games/eight-off/statistics.ron"), /played: 1/);
  await game.press("Menu", "Settings", "Profile", "Export");
  await game.says("could not be exported");
});

/** A zip of one stored file. */
function zip(name, text) {
  const [path, data] = [Buffer.from(name), Buffer.from(text)];
  const words = (...numbers) => Buffer.from(new Uint32Array(numbers).buffer);
  // A gzip file ends with the checksum and the length.
  const sums = zlib.gzipSync(data).subarray(-8);
  const facts = Buffer.concat([
    Buffer.from([10, 0]),
    words(0, 0x210000),
    sums,
    words(data.length, path.length),
  ]);
  const file = Buffer.concat([words(0x04034b50), facts, path, data]);
  const index = Buffer.concat([words(0x02014b50), Buffer.from([10, 0]), facts, Buffer.alloc(14), path]);
  return Buffer.concat([
    file,
    index,
    words(0x06054b50, 0, 0x10001, index.length, file.length),
    Buffer.alloc(2),
  ]);
}

test("a zipped theme is dropped or chosen, and is kept until it is removed", async (t) => {
  const game = await (await visit(t)).open("?deal=1");
  await drop(game, "broken.zip", zip("theme.ron", "(table: Color)"));
  await game.says("could not be installed");
  await drop(game, "plum.zip", zip("plum/theme.ron", '(title: "Plum", table: Colour("#402060"))'));
  await game.says('"Plum" is installed');
  await game.press("Menu", "Themes");
  const [chooser] = await Promise.all([
    game.page.waitForEvent("filechooser"),
    game.press("Add a zipped theme…"),
  ]);
  const buffer = zip("theme.ron", '(title: "Sky", extend: "plum")');
  await chooser.setFiles({ name: "sky.zip", mimeType: "application/zip", buffer });
  await game.says('"Sky" is installed');
  await game.settle();
  await game.reload();
  await game.press("Menu", "Themes");
  await game.named("Plum").waitFor();
  assert.equal(await game.named("Sky").getAttribute("aria-checked"), "true");
  assert.equal(await game.page.locator("#mirror [role=alert]").count(), 0);
  await game.press("Remove", "Remove it");
  await game.named("Sky").waitFor({ state: "detached" });
  await game.reload();
  await game.press("Menu", "Themes");
  await game.named("Plum").waitFor();
  assert.equal(await game.named("Sky").count(), 0);
  assert.equal(await game.page.locator("#mirror [role=alert]").count(), 0);
});

test("two tabs each add an Archive.zip, and both themes are kept", async (t) => {
  const { open } = await visit(t);
  const tabs = { Plum: await open("?deal=1"), Pear: await open("?deal=2") };
  for (const [title, tab] of Object.entries(tabs)) {
    await tab.page.bringToFront();
    await drop(tab, "Archive.zip", zip("theme.ron", `(title: "${title}")`));
    await tab.says(`"${title}" is installed`);
    await tab.settle();
  }
  await tabs.Pear.reload();
  await tabs.Pear.press("Menu", "Themes");
  for (const title of Object.keys(tabs)) await tabs.Pear.named(title).waitFor();
});

test("a link from the desktop opens at its position, and the browser's own link is a whole address", async (t) => {
  const folder = scratch(t);
  fs.cpSync(`${root}tests/fixtures/store/version-1`, folder, { recursive: true });
  fs.writeFileSync(
    `${folder}/side.ron`,
    fs.readFileSync(`${folder}/side.ron`, "utf8").replace("None", "Some(2)"),
  );
  const { open, address } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const game = await open(`#${desktop(folder, "saved", "--link").trim()}`);
  await game.titled("FreeCell #5");
  await game.type("2b");
  await game.reload();
  assert.deepEqual([(await game.cards("a")).length, (await game.cards("b")).length], [1, 1]);
  await game.page.keyboard.press("Control+c");
  await game.says("The link is copied");
  assert.ok((await game.page.evaluate(() => navigator.clipboard.readText())).startsWith(`${address}#fc1-`));

  await game.page.goto(
    `${address}#${fs.readFileSync(`${root}tests/fixtures/links/version-1.txt`, "utf8").trim()}`,
  );
  await game.says("A friend won FreeCell #617");
  await game.reload();
  await game.press("Race it");
  await game.says("Friend: 0 cards home");
  await game.reload();
  await game.says("Friend: 0 cards home");
});
