// Plays the daily set and a live race.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import test from "node:test";

import { desktop, root, useBrowser, visit } from "./harness.js";

useBrowser();

test("400 dates have the sets that they have on a desktop, and the address opens today's", async (t) => {
  const { context, open } = await visit(t);
  await context.clock.setSystemTime(new Date(2027, 0, 3, 12));
  const script = context.waitForEvent("request", (request) => request.url().endsWith("/freecell.js"));
  const game = await open("?daily&game=spider");
  const fixture = fs.readFileSync(`${root}tests/fixtures/daily-sets.txt`, "utf8");
  await game.titled(`Spider #${fixture.match(/^2027-01-03 \d+ \d+ (\d+)/m)[1]}`);
  const summarise = async ([script, dates]) => {
    const engine = await import(script);
    return dates.map((date) => engine.daily_summary(date)).join("");
  };
  const sets = await game.page.evaluate(summarise, [(await script).url(), fixture.match(/^\S+/gm)]);
  assert.equal(sets, fixture);
});

test("the keys win a race against the mouse, which was reloaded on the way", async (t) => {
  const game = await (await visit(t, { viewport: { width: 900, height: 560 } })).open("?deal=1");
  await game.press("Menu", "Live race", "Join as Pink");
  await game.type(" ");
  await game.press("Start");
  await game.named("Undo for Pink").waitFor();
  const [, deal] = (await game.page.title()).match(/#(\d+) - race$/);
  await game.page.reload();
  await game.says("Paused");
  const [clock] = (await game.stored("race.ron")).match(/clock_ms: \d+,/);
  await game.press("Resume");
  // The clock stands still until the countdown is over.
  await game.page.waitForFunction((then) => !localStorage["freecell/race.ron"].includes(then), clock);
  const win = JSON.parse(desktop(os.tmpdir(), "solve", deal, "--short", "--json")).standard;
  await game.page.keyboard.type(win);
  await game.titled(`FreeCell #${deal} - race - won`);
  await game.press("Result");
  await game.says("Blue wins!");
  assert.equal(await game.stored("games/freecell/statistics.ron"), null);
});
