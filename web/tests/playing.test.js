// Plays the game with each kind of input device.

import assert from "node:assert/strict";
import test from "node:test";

import { PHONE, solution, useBrowser, visit } from "./harness.js";

useBrowser();

const RANKS = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
const rank = (card) => RANKS.indexOf(card.split(" ")[0]);
const HOMES = { hearts: "u", clubs: "i", diamonds: "o", spades: "p" };

/** The cards that a move of the solution takes, and the key of the pile that they go to. */
async function read(game, [from, to]) {
  const source = await game.cards(from);
  if (to === "h") return { card: source[0], to: HOMES[source[0].split(" ").at(-1)] };
  const [onto] = /\d/.test(to) ? await game.cards(to) : [];
  // The solution moves only single cards to empty columns.
  return { card: source[onto ? rank(onto) - rank(source[0]) - 1 : 0], to };
}

test("the keyboard wins, with sounds, and the moves are announced", async (t) => {
  const script = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.secondsHeard = this.buffer.duration;
      start.call(this);
    };
  };
  const game = await (await visit(t, { script })).open("?deal=617");
  await game.titled("FreeCell #617");
  await game.type("2a");
  assert.match(await game.page.locator("[aria-live]").textContent(), /from column 2 to free cell 1/);
  await game.page.keyboard.press("Control+z");
  await game.win(617);
  await game.page.keyboard.press("Space");
  await game.says("You won!");
  // As on the desktop, in `src/coach/tests.rs`.
  await game.says(/^Par\W+41$/);
  assert.ok(await game.page.evaluate(() => window.secondsHeard > 0));
});

test("a finger enters a deal and wins it at 390×844", async (t) => {
  // Use a low pixel density, because software graphics would take four times as long on a dense
  // screen.
  const { open, context } = await visit(t, { ...PHONE, deviceScaleFactor: 1 });
  const game = await open();
  await game.press("Menu", "Select deal", "2", "6", "Deal");
  await game.titled("FreeCell #26");
  const browser = await context.newCDPSession(game.page);
  const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const move of solution("freecell-26")) {
    await game.settle();
    const { card, to } = await read(game, move);
    const from = await game.page.locator(`#mirror [aria-label^="${card} in"]`).boundingBox();
    const pile = await game.pile(to).boundingBox();
    const drop = { x: pile.x + pile.width / 2, y: pile.y + from.height * 1.1 };
    await game.frameAfter(() =>
      Promise.all([
        touch("touchStart", { x: from.x + 20, y: from.y + 8 }),
        touch("touchMove", drop),
        touch("touchEnd"),
      ]),
    );
  }
  await game.titled("FreeCell #26 - won");
  assert.deepEqual(await game.page.evaluate(() => [scrollY, visualViewport.scale, `${getSelection()}`]), [
    0,
    1,
    "",
  ]);
});

test("a tap plays, and the table follows a turn of the phone", async (t) => {
  const game = await (await visit(t, PHONE)).open("?deal=1");
  const size = await game.page.locator("canvas").evaluate(({ width, height }) => [width, height]);
  assert.deepEqual(size, [780, 1688]);
  await game.press("6 of spades in column 1");
  await game.named("6 of spades in free cell 1").waitFor();
  await game.page.setViewportSize({ width: 844, height: 390 });
  await game.page.waitForFunction(() => document.querySelector("canvas").width === 1688);
  await game.press("Undo");
  await game.named("6 of spades in column 1").waitFor();
});

function supplyPad() {
  let down;
  const buttons = () =>
    Array.from({ length: 17 }, (_, it) => ({ pressed: it === down, value: +(it === down) }));
  const vibrationActuator = { playEffect: async () => (window.hasRumbled = true) };
  const pad = {
    id: "Test pad",
    index: 0,
    connected: true,
    mapping: "standard",
    axes: [0, 0, 0, 0],
    vibrationActuator,
  };
  navigator.getGamepads = () => [{ ...pad, buttons: buttons() }, null];
  window.pressPad = async (button) => {
    for (down of [button, undefined]) await window.nextFrame();
  };
}

test("a gamepad wins", async (t) => {
  const game = await (await visit(t, { script: supplyPad })).open("?deal=26");
  const [A, Y, UP, LEFT, RIGHT] = [0, 3, 12, 14, 15];
  const push = (button) => game.page.evaluate((it) => window.pressPad(it), button);
  const cursor = () =>
    game.page.evaluate(() => {
      const id = document.querySelector("canvas").getAttribute("aria-activedescendant");
      return document.getElementById(id)?.textContent.match(/key (.)/)[1] ?? "1";
    });
  const rows = ["12345678", "abcduiop"];
  const rowOf = (key) => rows.findIndex((row) => row.includes(key));
  const steer = async (key, isHolding) => {
    for (let now, presses = 0; (now = await cursor()) !== key; presses++) {
      assert.ok(presses < 20, `the cursor never reached ${key}`);
      const ahead = (rows[rowOf(key)].indexOf(key) - rows[rowOf(now)].indexOf(now) + 8) % 8;
      await push(isHolding ? RIGHT : rowOf(now) !== rowOf(key) ? UP : ahead > 4 ? LEFT : RIGHT);
    }
  };
  for (const move of solution("freecell-26")) {
    await game.settle();
    const { to } = await read(game, move);
    await steer(move[0], false);
    // Y takes the first free cell, as the solution does.
    if (/[a-d]/.test(to)) await push(Y);
    else {
      await push(A);
      await steer(to, true);
      await push(A);
    }
  }
  await game.titled("FreeCell #26 - won");
  assert.ok(await game.page.evaluate(() => window.hasRumbled));
});

/** A pad as Chromium shows one that it does not know, with its D-pad as a hat on axis 9. */
function supplyNumberedPad() {
  const AT_REST = 9 / 7;
  const HAT = { up: -1, right: -3 / 7, down: 1 / 7, left: 5 / 7 };
  let down;
  const pad = { id: "USB Joystick (Vendor: 0079 Product: 0006)", index: 0, connected: true, mapping: "" };
  navigator.getGamepads = () => [
    {
      ...pad,
      buttons: Array.from({ length: 12 }, (_, it) => ({ pressed: it === down, value: +(it === down) })),
      axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, HAT[down] ?? AT_REST],
    },
  ];
  window.pressPad = async (part) => {
    for (down of [part, undefined]) await window.nextFrame();
  };
}

test("a gamepad without the standard mapping is set up, and then plays", async (t) => {
  const game = await (await visit(t, { script: supplyNumberedPad })).open("?deal=1");
  const push = async (...parts) => {
    for (const part of parts) await game.page.evaluate((it) => window.pressPad(it), part);
  };
  const [CONFIRM, MENU] = [2, 9];
  await push(0);
  await game.says("Set up this gamepad");
  await push("up", "down", "left", "right", CONFIRM, MENU, ...Array(9).fill(CONFIRM));
  await push("right", "right", "left", CONFIRM, CONFIRM);
  await game.named("9 of clubs in free cell 1").waitFor();
});

test("with Sound off the page holds no sound device", async (t) => {
  const script = () => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      window.soundContext = this;
      return resume.call(this);
    };
  };
  const game = await (await visit(t, { script })).open("?deal=1");
  await game.type("1a");
  await game.page.waitForFunction(() => window.soundContext?.state === "running");
  await game.page.keyboard.press("Escape");
  await game.press("Settings");
  // In so small a window the switch is scrolled out of a pointer's reach.
  await game.named("Sound").last().dispatchEvent("click");
  await game.page.waitForFunction(() =>
    localStorage.getItem("freecell/settings.ron").includes("sound: false"),
  );
  await game.page.keyboard.press("Escape");
  await game.page.waitForFunction(() => window.soundContext.state === "suspended", null, { timeout: 15_000 });
});

test("only F3 is taken from the browser, and a paste needs no permission", async (t) => {
  const game = await (await visit(t)).open("?deal=1");
  const isTaken = (init) =>
    game.page.evaluate((it) => {
      const send = (type) =>
        document.activeElement.dispatchEvent(new KeyboardEvent(type, { ...it, cancelable: true }));
      return [!send("keydown"), send("keyup")][0];
    }, init);
  for (const key of ["F1", "F5", "F6", "F11", "F12", "Tab"]) assert.equal(await isTaken({ key }), false, key);
  for (const key of "rltfp") assert.equal(await isTaken({ key, ctrlKey: true }), false, key);
  assert.equal(await isTaken({ key: "y", metaKey: true }), false);
  assert.equal(await isTaken({ key: "я", code: "KeyZ", ctrlKey: true }), true);
  assert.equal(await isTaken({ key: "F3", code: "F3" }), true);
  await game.named("Deal").waitFor();
  await game.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "FreeCell #31465");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await game.says("31465");
  await game.page.keyboard.press("Enter");
  await game.titled("FreeCell #31465");
});

test("an idle table draws nothing, and a screen reader can play it", async (t) => {
  const game = await (await visit(t)).open("?deal=1");
  const framesInTwoSeconds = () =>
    game.page.evaluate(async () => {
      const drawn = window.framesDrawn;
      await new Promise((resolve) => setTimeout(resolve, 2000));
      return window.framesDrawn - drawn;
    });
  for (let tries = 0; (await framesInTwoSeconds()) > 0; tries++) assert.ok(tries < 20, "it never rested");
  for (const key of "1b") await game.pile(key).dispatchEvent("click");
  await game.named("6 of spades in free cell 2").waitFor();
  // Now the clock runs, which needs one frame a second until the tab is left.
  for (let tries = 0; (await framesInTwoSeconds()) > 3; tries++) assert.ok(tries < 20, "it never slowed");
  await game.page.evaluate(() => document.activeElement.blur());
  for (let tries = 0; (await framesInTwoSeconds()) > 0; tries++) assert.ok(tries < 20, "it never stopped");
});

test("the coach gives a hint, and rewinds a lost game", async (t) => {
  const game = await (await visit(t)).open("?deal=1");
  await game.says(/^Winnable$/);
  await game.type("1a1b1c1d");
  await game.says("No longer winnable");
  await game.press("Rewind");
  await game.says("This move lost the game");
  await game.page.keyboard.press("h");
  await game.named("Play it").waitFor();
  await game.page.keyboard.type("h".repeat(150));
  await game.titled("FreeCell #1 - won");
});
