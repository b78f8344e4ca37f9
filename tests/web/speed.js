// Times the page that `scripts/web --build` has made: `node tests/web/speed.js`.

import { setTimeout as sleep } from "node:timers/promises";

import { FLAGS, Game, launch, serve } from "./harness.js";

const STEPS = 40;
const VIEWPORTS = [{ width: 1100, height: 672 }, { width: 3480, height: 2120 }];

const { site } = await serve();
console.log("| API | Window | Until the canvas is ready, ms | Script for a step, ms |\n|---|---|---|---|");
for (const api of ["webgpu", "webgl2"]) {
  const browser = await launch(FLAGS[api]);
  for (const viewport of VIEWPORTS) {
    const page = await browser.newPage({ viewport });
    await page.addInitScript(() => localStorage.setItem("runegrid/settings.toml", 'motion = "off"'));
    await page.goto(`${site}?play=dungeon+--seed+3`);
    await page.waitForSelector("canvas[aria-label][width]");
    const ready = await page.evaluate(() => performance.now());
    const [game, session] = [new Game(page), await page.context().newCDPSession(page)];
    await game.drawn();
    await session.send("Performance.enable");
    const seconds = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ScriptDuration").value;
    };
    const before = await seconds();
    for (let step = 0; step < STEPS; step++) {
      await game.keys("hl"[step % 2]);
      await sleep(300);
    }
    const script = (((await seconds()) - before) * 1000) / STEPS;
    console.log(`| ${api} | ${viewport.width}x${viewport.height} | ${ready.toFixed(0)} | ${script.toFixed(1)} |`);
    await page.close();
  }
  await browser.close();
}
