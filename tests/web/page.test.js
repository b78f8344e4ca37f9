// Input, and the page around the game.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { FLAGS, Game, SITE, eventually, launch, launchProfile, serve } from "./harness.js";

const { site, embed } = await serve();
const browser = await launch(FLAGS.webgl2);
after(() => browser.close());

test("the folder has at most 3 MiB, compressed", async (t) => {
  let total = 0;
  for (const name of await readdir(SITE, { recursive: true })) {
    if (/\.\w+$/.test(name)) total += gzipSync(await readFile(new URL(name, SITE))).length;
  }
  t.diagnostic(`${total} bytes`);
  assert.ok(total <= 3 * 2 ** 20);
});

test("a slow download shows its progress", async (t) => {
  const { page } = await Game.tab(t, browser);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.emulateNetworkConditions",
    { offline: false, latency: 0, downloadThroughput: 2e6, uploadThroughput: -1 });
  await page.goto(site, { waitUntil: "commit" });
  await page.waitForFunction(() => Math.abs(document.querySelector("progress")?.position - 0.5) < 0.4);
});

test("a failed download and an unknown game are explained", async (t) => {
  const { page } = await Game.tab(t, browser);
  await page.goto(`${site}?play=maze+<b>nowhere`);
  await page.getByText(/could not start: <b>nowhere: no such maze/).waitFor();
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(site);
  await page.getByText("the server answered 503").waitFor();
});

test("it plays in another site's iframe, and asks nothing of other hosts", async (t) => {
  const profile = await launchProfile(t, FLAGS.webgl2);
  const game = await new Game(await profile.newPage()).open(embed);
  await game.page.click("h1");
  await game.canvas.click({ position: { x: 950, y: 5 } });
  await game.keys(".", ".", "PageDown");
  await eventually("a save", () => game.save("dungeon-1"));
  await game.screenshot("iframe");
  assert.equal(await game.page.evaluate(() => scrollY), 0);
  assert.deepEqual(game.requests.filter((url) => url !== embed && !url.startsWith(site)), []);
});

test("an idle game runs no script", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  await game.keys(".", ".");
  await game.savesTurn(3);
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Performance.enable");
  const seconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration").value;
  };
  // The dungeon's motion rests five seconds after the last key.
  await sleep(6000);
  const before = await seconds();
  await sleep(5000);
  assert.equal((await seconds()) - before, 0);
});

test("the prompt takes keys, an input method and a paste", async (t) => {
  const game = await Game.tab(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  await game.open(`${site}?play=dungeon`);
  await game.page.evaluate(() => navigator.clipboard.writeText("pasted"));
  await game.keys("F6", "a", "B", "x", "Backspace");
  const session = await game.page.context().newCDPSession(game.page);
  const plain = await game.settled();
  await session.send("Input.imeSetComposition", { text: "ñé", selectionStart: 2, selectionEnd: 2 });
  await game.leaves(plain);
  await game.screenshot("input-method");
  await session.send("Input.insertText", { text: "日本" });
  await game.keys("Control+v", "Enter");
  await game.reports(/no command "ab日本pasted"/);
  await game.keys(".", ".");
  await game.savesTurn(3);
});

test("the prompt opens a game, whose quitting leads back", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  await game.keys("F6", ..."maze cellar", "Enter");
  await eventually("the maze", async () => /cellar/.test(await game.page.title()));
  await game.keys("q");
  await eventually("the dungeon", async () => /dungeon/.test(await game.page.title()));
});

test("quitting says so, and offers to start again", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=maze`);
  await game.keys("q");
  await game.page.getByText("The game has ended.").waitFor();
  await game.screenshot("ended");
  await game.page.click("text=Reload");
  await game.drawn();
});

test("F11 fills the screen, and the prompt still takes text there", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  await game.keys("F11");
  await game.page.waitForFunction(() => document.fullscreenElement?.id === "runegrid");
  await game.keys("F6");
  await game.page.keyboard.insertText("mode font");
  await game.keys("Enter", "F11");
  await game.remembers("settings.toml", 'mode = "font"');
  await game.page.waitForFunction(() => !document.fullscreenElement);
});

test("on a phone, a tap walks and the page's buttons are keys", async (t) => {
  const options = { viewport: { width: 800, height: 400 }, hasTouch: true, isMobile: true };
  const game = await (await Game.tab(t, browser, options)).open(`${site}?play=board+chess`);
  const before = await game.settled();
  await game.page.tap("text=Tiles or font");
  await game.remembers("settings.toml", 'mode = "font"');
  await game.leaves(before);
  await game.open(`${site}?play=dungeon`);
  const { width, height } = await game.canvas.boundingBox();
  for (const [x, y] of [[0.3, 0.4], [0.4, 0.4], [0.35, 0.3], [0.35, 0.5]]) {
    await game.canvas.tap({ position: { x: x * width, y: y * height } });
  }
  await eventually("a walk", () => game.save("dungeon-1"));
  await game.screenshot("phone");
});

test("a dropped maze opens, and the editor downloads it", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  const maze = await readFile(new URL("../../data/mazes/cellar.txt", import.meta.url));
  await game.drop("my maze.txt", maze);
  await eventually("the maze", async () => /my maze/.test(await game.page.title()));
  const { name, bytes } = await game.download(() => game.keys("e", "Control+s"));
  assert.deepEqual([name, bytes], ["my maze.txt", maze]);
});
