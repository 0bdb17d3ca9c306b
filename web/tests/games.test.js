// Plays games other than FreeCell, and one that a player has written.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { root, solution, useBrowser, visit } from "./harness.js";

useBrowser();

test("Spider is one press away in the picker, and its deal of a row is saved", async (t) => {
  const game = await (await visit(t)).open("?deal=1");
  await game.press("Menu", "Choose a game", "Go to Spider");
  await game.says("5 deals");
  await game.type("s");
  await game.says("4 deals");
  await game.reload();
  await game.says("4 deals");
  assert.match(await game.page.title(), /^Spider/);
});

test("Golf is won from a link", async (t) => {
  const game = await (await visit(t)).open("?game=golf&deal=4");
  await game.page.keyboard.type(solution("golf-4").join(" "));
  await game.titled("Golf #4 - won");
});

test("a game's file is chosen and played, and the game keeps its rules after a reload", async (t) => {
  const game = await (await visit(t)).open("?deal=1");
  await game.press("Menu", "Choose a game");
  const [chooser] = await Promise.all([
    game.page.waitForEvent("filechooser"),
    game.press("Add a game's file"),
  ]);
  const text = fs.readFileSync(`${root}assets/games/golf.ron`, "utf8").replace('"Golf"', '"Putting"');
  await chooser.setFiles({ name: "putting.ron", mimeType: "text/plain", buffer: Buffer.from(text) });
  await game.says("Putting is now among your games");
  await game.press("Play");
  await game.page.waitForFunction(() => document.title.startsWith("Putting #"));
  await game.type("s");
  const [title, column] = [await game.page.title(), await game.cards("1")];
  await game.reload();
  assert.deepEqual([await game.page.title(), await game.cards("1")], [title, column]);
});
