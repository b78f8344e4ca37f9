// What survives a reload, and what happens when the browser's storage fails.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import { FLAGS, Game, eventually, launch, serve } from "./harness.js";
import * as rule from "./pixel-rule.js";

const { site } = await serve();
const browser = await launch(FLAGS.webgl2);
after(() => browser.close());
const smooth = await readFile(new URL("../../tilesets/smooth.png", import.meta.url));
const entries = (game) => game.page.evaluate(() => ({ ...localStorage }));
const savedAs = async (game, scene) => Object.keys(await entries(game)).some((key) => key.includes(`saves/${scene}-`));

test("a game survives a reload that comes right after a move", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  const title = await game.page.title();
  await game.keys(".", ".", ".");
  await game.reload();
  assert.equal(await game.page.title(), title);
  await game.keys(".");
  await game.savesTurn(5);
});

test("a new dungeon has a new seed", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  const title = await game.page.title();
  await game.reload();
  assert.notEqual(await game.page.title(), title);
});

test("the maze and a dragged piece are saved", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=maze`);
  await game.keys("ArrowLeft");
  await eventually("the maze's save", () => savedAs(game, "maze"));
  await game.open(`${site}?play=board+chess`);
  const { mouse } = game.page;
  await mouse.move(377, 510);
  await mouse.down();
  await mouse.move(377, 370);
  await mouse.up();
  await eventually("the board's save", () => savedAs(game, "board"));
  const moved = await game.settled();
  await game.reload();
  await game.shows(moved);
  await game.screenshot("board-moved");
  const { name, bytes } = await game.download(() => game.keys("s"));
  assert.equal(name, "chess.ppn");
  await game.drop("mine.ppn", bytes);
  await eventually("the dropped game", async () => (await game.page.title()) === "runegrid: mine");
});

test("a picked tileset and the settings survive a reload", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon+--seed+7`);
  const before = await game.settled();
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.page.click("#pick")]);
  await chooser.setFiles({ name: `<img src=x onerror="throw 1"> é.png`, mimeType: "image/png", buffer: smooth });
  await game.remembers("settings.toml", "onerror");
  await game.screenshot("picked");
  await game.keys("F4");
  await game.remembers("settings.toml", "accents");
  const chosen = await game.settled();
  assert.ok(!chosen.data.equals(before.data));
  await game.reload();
  await game.shows(chosen);
  assert.deepEqual(game.errors, []);
});

test("a tileset that is dropped on the menu goes to the game, and Esc leaves the menu open", async (t) => {
  const game = await (await Game.tab(t, browser)).open(site);
  await game.drop("rule_16x16.png", rule.sheet());
  await game.remembers("settings.toml", "rule_16x16.png");
  await game.keys("Escape", "Enter");
  await eventually("the dungeon's choice", async () => /dungeon\]\s+tileset.*rule_16x16/.test(await game.stored("settings.toml")));
});

test("a dropped colour scheme survives a reload", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon+--seed+7`);
  const before = await game.settled();
  await game.drop("colors.txt", await readFile(new URL("../../data/palettes/ember.txt", import.meta.url)));
  await game.remembers("settings.toml", 'palette = "colors.txt"');
  const chosen = await game.settled();
  assert.ok(!chosen.data.equals(before.data));
  await game.reload();
  await game.shows(chosen);
});

test("a bad file is explained, and replaces nothing", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  await game.drop("mine.png", smooth);
  await game.remembers("settings.toml", "mine.png");
  const before = await entries(game);
  await game.drop("mine.png", smooth.subarray(0, 999));
  await game.reports(/mine.png: the image is cut off or damaged/);
  await game.drop("notes.txt", "some words");
  await game.reports(/notes.txt: not a BMP, PNG or GIF image/);
  assert.deepEqual(await entries(game), before);
});

test("a file that no setting names gives up its room", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  for (const name of ["a.png", "b.png", "c.png"]) {
    await game.drop(name, smooth);
    await game.remembers("settings.toml", name);
  }
  assert.equal(await game.stored("files/a.png"), null);
  assert.equal((await game.stored("files/c.png")).length, smooth.length);
});

test("full storage is shown, and loses nothing", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  await game.drop("first.png", smooth);
  await game.keys(".", ".");
  await game.savesTurn(3);
  await game.page.evaluate(() => {
    let filler = "";
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.filler = filler + "x".repeat(step);
        filler = localStorage.filler;
      } catch {}
    }
  });
  const before = await entries(game);
  await game.drop("second.png", rule.sheet());
  await game.reports(/This choice was not saved. second.png: the browser's storage has no room/);
  await game.screenshot("storage-full");
  assert.deepEqual(await entries(game), before);
  await game.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await game.keys(".");
  await game.reports(/Your work was not saved.*no room/);
  await game.reload();
  await game.savesTurn(3);
  await game.remembers("settings.toml", "first.png");
});

test("with storage blocked, the game says so and plays on", async (t) => {
  const game = await Game.tab(t, browser);
  await game.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  });
  await game.open(`${site}?play=dungeon`);
  await game.reports(/lets this page store nothing/);
  await game.screenshot("storage-blocked");
  await game.keys(".", ".");
  await game.reports(/Your work was not saved/);
});

test("a damaged save is kept", async (t) => {
  const game = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  await game.page.evaluate(() => localStorage.setItem("runegrid/saves/dungeon-1.save", "damaged"));
  await game.reload();
  await game.reports(/dungeon-1.save is kept, but not resumed/);
  await game.keys(".", ".");
  await game.savesTurn(3, "dungeon-2");
  assert.equal(await game.stored("saves/dungeon-1.save"), "damaged");
});

test("two tabs do not overwrite each other's game", async (t) => {
  const first = await (await Game.tab(t, browser)).open(`${site}?play=dungeon`);
  await first.keys(".", ".");
  await first.savesTurn(3);
  const second = await new Game(await first.page.context().newPage()).open(`${site}?play=dungeon`);
  await second.keys(".", ".");
  await second.savesTurn(5);
  await first.keys(".");
  await first.savesTurn(4, "dungeon-2");
  await first.savesTurn(5);
});
