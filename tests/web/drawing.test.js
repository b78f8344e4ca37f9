// What depends on the graphics API, checked on both.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { PNG } from "pngjs";

import { FLAGS, Game, eventually, launch, serve } from "./harness.js";
import * as rule from "./pixel-rule.js";

const { site } = await serve();
const dungeon = `${site}?play=dungeon+--seed+7`;

// Keeps each WebGPU device where a test can reach it.
function exposeDevices() {
  const request = globalThis.GPUAdapter?.prototype.requestDevice;
  if (!request) return;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    return (globalThis.device = await request.call(this, descriptor));
  };
}

async function loseDevice() {
  const extension = document.querySelector("canvas").getContext("webgl2")?.getExtension("WEBGL_lose_context");
  if (extension) extension.loseContext();
  else globalThis.device.destroy();
  await new Promise((resolve) => setTimeout(resolve, 300));
  extension?.restoreContext();
}

for (const api of ["webgpu", "webgl2"]) {
  describe(api, () => {
    let browser;
    before(async () => (browser = await launch(FLAGS[api])));
    after(() => browser.close());

    test("a dropped sheet is drawn by the pixel rule", async (t) => {
      const game = await (await Game.tab(t, browser)).open(dungeon);
      assert.ok(await game.canvas.evaluate((canvas, api) => canvas.getContext(api) !== null, api));
      await game.drop("rule_16x16.png", rule.sheet());
      await game.remembers("settings.toml", "rule_16x16.png");
      const { cells, colors, wrong } = rule.check(await game.settled(), 2);
      await game.screenshot(`${api}-pixel-rule`);
      t.diagnostic(`${cells} cells in ${colors} pairs of colours`);
      assert.ok(cells >= 30 && colors >= 10);
      assert.equal(wrong, 0);
    });

    test("F2 shows the font, and then the same tiles again", async (t) => {
      const game = await (await Game.tab(t, browser)).open(dungeon);
      const tiles = await game.settled();
      await game.screenshot(`${api}-dungeon`);
      await game.keys("F2");
      assert.ok(!(await game.settled()).data.equals(tiles.data));
      await game.screenshot(`${api}-font`);
      await game.keys("F2");
      await game.shows(tiles);
    });

    test("the canvas follows its element", async (t) => {
      const game = await (await Game.tab(t, browser)).open(dungeon);
      await game.page.setViewportSize({ width: 1301, height: 433 });
      await eventually("the new size", () => game.canvas.evaluate((it) => it.width === 1301 && it.height === 401));
      const fresh = await (await Game.tab(t, browser, { viewport: { width: 1301, height: 433 } })).open(dungeon);
      const sidebar = ({ data, width }) => data.filter((_, at) => (at >> 2) % width > width - 200);
      await eventually("the new layout", async () => sidebar(await game.pixels()).equals(sidebar(await fresh.pixels())));
    });

    test("F12 downloads the picture", async (t) => {
      const game = await (await Game.tab(t, browser)).open(dungeon);
      const shown = await game.settled();
      const { name, bytes } = await game.download(() => game.keys("F12"));
      assert.equal(name, "runegrid.png");
      assert.ok(PNG.sync.read(bytes).data.equals(shown.data));
    });

    test("a lost device is replaced", async (t) => {
      const game = await Game.tab(t, browser);
      await game.page.addInitScript(exposeDevices);
      await game.open(dungeon);
      const tiles = await game.settled();
      await game.page.evaluate(loseDevice);
      await game.shows(tiles);
      await game.keys("F2");
      await game.leaves(tiles);
    });

    test("the page opens on the menu, and an effect is drawn in a game from there", async (t) => {
      const game = await (await Game.tab(t, browser)).open(site);
      assert.match(await game.page.title(), /games/);
      await game.screenshot(`${api}-menu`);
      await game.keys("Enter");
      await eventually("the dungeon", async () => /dungeon/.test(await game.page.title()));
      const plain = await game.settled();
      await game.keys("F6", ..."effect crt", "Enter");
      await game.remembers("settings.toml", "crt");
      assert.ok(!(await game.settled()).data.equals(plain.data));
      await game.screenshot(`${api}-effect`);
      assert.deepEqual(game.errors, []);
    });

    test("the maze and the boards draw", async (t) => {
      const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
      for (const [link, title] of [["Maze", /garden/], ["Boards", /^runegrid: \w/]]) {
        await Promise.all([game.page.waitForURL(/play=/), game.page.click(`text=${link}`)]);
        await game.drawn();
        assert.match(await game.page.title(), title);
        await game.screenshot(`${api}-${link.toLowerCase()}`);
      }
    });
  });
}

test("the canvas has the device's pixels", async (t) => {
  const browser = await launch([...FLAGS.webgl2, "--force-device-scale-factor=2", "--window-size=900,600"]);
  const game = await Game.tab(t, browser, { viewport: null });
  t.after(() => browser.close());
  await game.open(dungeon);
  await game.screenshot("twice-the-pixels");
  assert.equal(await game.canvas.evaluate((it) => it.width / it.clientWidth), 2);
});

test("a browser with no graphics API gets a plain message", async (t) => {
  const browser = await launch(FLAGS.none);
  const game = await Game.tab(t, browser);
  t.after(() => browser.close());
  await game.page.goto(site);
  assert.match(await game.page.getByRole("alert").textContent(), /needs WebGPU or WebGL2/);
  await game.screenshot("no-graphics");
});
