// A server for target/web, and a page in Chromium to play it in.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const SITE = new URL("../../target/web/", import.meta.url);
const SCREENSHOTS = new URL("../../target/web-screenshots/", import.meta.url);
// Nothing is served from the root, so every test also shows that the page works from a sub-path.
const SUB_PATH = "/games/html/1234/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

const WEBGL = ["--enable-unsafe-swiftshader"];
export const FLAGS = {
  webgl2: WEBGL,
  webgpu: [...WEBGL, "--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader", "--enable-features=Vulkan",
    "--use-vulkan=swiftshader", "--use-angle=swiftshader"],
  none: ["--disable-gpu", "--disable-3d-apis"],
};

// Serves the site, and at /embed a page of another origin that holds it in an iframe.
export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (pathname === "/embed") {
      response.setHeader("Content-Type", "text/html");
      return response.end(`<body style="height: 300vh"><h1>A game jam</h1><iframe width=960 height=600
        allow="fullscreen" src="http://localhost:${server.address().port}${SUB_PATH}index.html?play=dungeon"></iframe>`);
    }
    const name = pathname.startsWith(SUB_PATH) && (pathname.slice(SUB_PATH.length) || "index.html");
    const body = name && (await readFile(new URL(`./${name}`, SITE)).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name || "")] ?? "text/plain" });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  const { port } = server.address();
  return { site: `http://localhost:${port}${SUB_PATH}`, embed: `http://127.0.0.1:${port}/embed` };
}

function launchOptions(args) {
  const found = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return { executablePath: process.env.CHROMIUM ?? found(), args };
}

// A browser whose tabs are private windows.
export function launch(flags) {
  return chromium.launch(launchOptions(flags));
}

// An ordinary window, for one test, in which an iframe of another site may use its storage.
export async function launchProfile(t, flags) {
  const folder = await mkdtemp(join(tmpdir(), "runegrid-"));
  const preferences = { profile: { cookie_controls_mode: 0, block_third_party_cookies: false } };
  await mkdir(join(folder, "Default"));
  await writeFile(join(folder, "Default", "Preferences"), JSON.stringify(preferences));
  const profile = await chromium.launchPersistentContext(folder, launchOptions(flags));
  t.after(async () => {
    await profile.close();
    await rm(folder, { recursive: true });
  });
  return profile;
}

// Calls `probe` until it gives something true, and returns that.
export async function eventually(what, probe) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(100)) {
    const result = await probe();
    if (result) return result;
  }
  assert.fail(`timed out waiting for ${what}`);
}

// One tab with the game in it.
export class Game {
  // The errors that the game has shown to its player.
  errors = [];
  exceptions = [];
  requests = [];

  constructor(page) {
    this.page = page;
    this.frame = page.mainFrame();
    page.on("console", (message) => message.type() === "warning" && message.args().length && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.exceptions.push(error.message));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  // The tab is closed at the end of the test, and must not have thrown anything.
  static async tab(t, browser, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1100, height: 672 }, ...options });
    const game = new Game(await context.newPage());
    t.after(async () => {
      await context.close();
      assert.deepEqual(game.exceptions, []);
    });
    return game;
  }

  async open(url) {
    await this.page.goto(url);
    this.frame = this.page.frames().at(-1);
    await this.drawn();
    return this;
  }

  async reload() {
    await this.open(this.page.url());
  }

  get canvas() {
    return this.frame.locator("canvas");
  }

  async drawn() {
    await this.frame.waitForSelector("canvas[aria-label][width]");
    await eventually("a frame", async () => new Set((await this.pixels()).data).size > 16);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async pixels() {
    return PNG.sync.read(await this.page.screenshot({ clip: await this.canvas.boundingBox() }));
  }

  // The picture once it has stayed the same for longer than a notice lasts.
  async settled() {
    let [last, since] = [await this.pixels(), Date.now()];
    return eventually("a still picture", async () => {
      const now = await this.pixels();
      if (!now.data.equals(last.data)) [last, since] = [now, Date.now()];
      return Date.now() - since > 3000 && last;
    });
  }

  // Waits until the picture is, or is no longer, the given one.
  shows(picture) {
    return eventually("the same picture", async () => (await this.pixels()).data.equals(picture.data));
  }

  leaves(picture) {
    return eventually("another picture", async () => !(await this.pixels()).data.equals(picture.data));
  }

  reports(pattern) {
    return eventually(`an error like ${pattern}`, () => this.errors.some((error) => pattern.test(error)));
  }

  async screenshot(name) {
    await mkdir(SCREENSHOTS, { recursive: true });
    await this.page.screenshot({ path: fileURLToPath(new URL(`${name}.png`, SCREENSHOTS)) });
  }

  async drop(name, bytes) {
    const dataTransfer = await this.frame.evaluateHandle(([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
      return transfer;
    }, [name, Buffer.from(bytes).toString("base64")]);
    await this.canvas.dispatchEvent("drop", { dataTransfer });
  }

  stored(name) {
    return this.frame.evaluate((key) => localStorage.getItem(key), `runegrid/${name}`);
  }

  remembers(name, text) {
    return eventually(`${text} in ${name}`, async () => (await this.stored(name))?.includes(text));
  }

  // The state in a save, which follows eight bytes of time and a line that names the format.
  async save(name) {
    const entry = await this.stored(`saves/${name}.save`);
    return entry && JSON.parse(gunzipSync(Buffer.from(entry, "latin1").subarray(8)).toString().split("\n")[1]);
  }

  savesTurn(turn, name = "dungeon-1") {
    return eventually(`turn ${turn} in ${name}`, async () => (await this.save(name))?.dungeon.game.turn === turn);
  }

  // The file that an action downloads.
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
}
